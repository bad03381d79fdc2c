import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.errors import Refusal
from companion.games.cage_match.rules.auction import AllPass, Bid, Challenge
from companion.games.cage_match.rules.showdown import Declare
from companion.games.cage_match.rules.turns import Speak
from companion.rules.offers import Choice, Number, Offer, Option, Text, tidy
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, KATE

ORDER = Offer(
    label="Order",
    fields={
        "drink": Choice(
            ask="Which drink?",
            default="water",
            options=(
                Option(value="water", label="Water"),
                Option(value="rum", label="Rum", refused="The rum is gone."),
                Option(
                    value="tea", label="Tea", then={"lumps": Number(ask="Lumps?", low=0, high=3)}
                ),
            ),
        ),
        "note": Text(ask="Anything else?", optional=True),
    },
)


def test_defaults_fill_in_and_an_option_brings_its_own_fields():
    assert ORDER.checked({}) == {"drink": "water", "note": ""}
    assert ORDER.checked({"drink": "tea", "lumps": 3}) == {"drink": "tea", "note": "", "lumps": 3}


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"drink": "rum"}, "The rum is gone"),
        ({"drink": "tea"}, "“Lumps\\?” needs an answer"),
        ({"drink": "tea", "lumps": 4}, "from 0 to 3"),
        ({"lumps": 1}, "does not ask for lumps"),
    ],
)
def test_an_answer_outside_the_offer_is_refused(answers, cause):
    with pytest.raises(Refusal, match=cause):
        ORDER.checked(answers)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(st.characters()), st.booleans())
def test_tidied_text_can_be_stored_and_stays_as_it_is(text, lines):
    tidied = tidy(text, lines=lines)
    assert b"\0" not in tidied.encode()
    assert tidy(tidied, lines=lines) == tidied
    assert lines or len(tidied.splitlines()) <= 1


def test_only_its_own_seat_is_shown_which_faces_a_private_offer_refuses(sit):
    sitting = sit()
    sitting.will_roll("111111", "123444")
    for seat, move in [(KATE, Speak()), (JAMES, Challenge()), (JAMES, Bid(beads=1))]:
        sitting.play(seat, move)
    sitting.play(HOST, AllPass())

    def open_faces(viewer):
        lucky = sitting.table.actions(viewer)["Declare"].offers[JAMES].fields["lucky"]
        return [option.value for option in lucky.options if option.value and not option.refused]

    assert open_faces(None) == open_faces(KATE) == [1, 2, 3, 4, 5, 6]
    assert open_faces(JAMES) == [4]
    with pytest.raises(Refusal, match="rolled most often"):
        sitting.play(JAMES, Declare(lucky=1))


def test_a_curtained_offer_is_made_only_to_its_own_seat(sit):
    table = sit().table
    assert list(table.actions(None)["ShareNotes"].offers) == []
    assert list(table.actions(JAMES)["ShareNotes"].offers) == [JAMES]
