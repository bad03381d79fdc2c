import pytest

from companion.errors import Refusal
from companion.games.cage_match.rules.turns import Speak
from companion.rules.seating import AddSeat, ChangeChair, ComeBack, Leave, Rename, StepAway
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, NAMES, NOOR


def test_a_latecomer_sits_where_they_choose_in_a_free_colour(sit, campaign):
    table = sit()
    table.play(HOST, AddSeat(name="Noor", after=KATE))
    table.play(HOST, AddSeat(name="Tomas"))
    assert table.state.names(table.state.seated) == "Kate, Noor, James, Michelle, John and Tomas"
    assert len({place.colour for place in table.state.seats}) == len(campaign.players()) == 6


def test_someone_away_is_skipped_until_they_are_back(sit):
    table = sit()
    table.play(JAMES, StepAway())
    table.play(KATE, Speak())
    assert table.state.turn == MICHELLE
    table.play(JAMES, ComeBack())
    assert table.state.left_of(KATE) == JAMES


def test_someone_who_left_returns_to_their_own_seat(sit):
    table = sit()
    table.play(JAMES, Leave())
    assert table.state.seated == [KATE, MICHELLE, JOHN]
    table.play(HOST, AddSeat(name="james"))
    assert [place.seat for place in table.state.seats] == [KATE, MICHELLE, JOHN, JAMES]


def test_changing_chairs_changes_who_speaks_next(sit):
    table = sit()
    table.play(JOHN, ChangeChair(after=KATE))
    table.play(KATE, Speak())
    assert (table.state.seated, table.state.turn) == ([KATE, JOHN, JAMES, MICHELLE], JOHN)


@pytest.mark.parametrize(
    ("seats", "moves", "cause"),
    [
        (8, [(HOST, AddSeat(name="Ninth"))], "full at 8"),
        (4, [(HOST, AddSeat(name="KATE"))], "is taken"),
        (4, [(HOST, AddSeat(name="Noor", after=NOOR))], "not one of the answers"),
        (4, [(KATE, Rename(name="james"))], "is taken"),
        (4, [(KATE, ChangeChair(after=KATE))], "their own left"),
        (4, [(KATE, ComeBack())], "not away"),
        (4, [(KATE, Leave()), (KATE, StepAway())], "has left"),
        (2, [(KATE, Leave())], "needs 2 players"),
        (2, [(KATE, StepAway()), (JAMES, StepAway())], "has to stay"),
        (3, [(KATE, StepAway()), (JAMES, StepAway()), (MICHELLE, Leave())], "has to stay"),
        (
            8,
            [
                *((seat, Leave()) for seat in (KATE, JAMES, JOHN)),
                *((HOST, AddSeat(name=name)) for name in ("Ninth", "Tenth", "Eleventh")),
            ],
            "room for 10",
        ),
    ],
)
def test_a_seating_that_cannot_be_is_refused(sit, seats, moves, cause):
    table = sit(names=NAMES[:seats])
    for seat, move in moves[:-1]:
        table.play(seat, move)
    with pytest.raises(Refusal, match=cause):
        table.play(*moves[-1])
