"""What was tracked around a sentence that is then replaced or struck out (C34)."""

import pytest

from companion.games.cage_match.rules.aftereffects import SettleChange
from companion.games.cage_match.rules.beads import Black
from companion.games.cage_match.rules.fates import Fate, NeverDied, SecondFate
from companion.games.cage_match.rules.showdown import LetStand, RecordChallenge, Rewrite
from companion.games.cage_match.rules.stock import CompanyFate, MoveStock
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE

STILL_DEAD = "Is Bram the stoker still dead?"


def headline(table):
    return table.table.sheet().headline


def strike(table):
    table.play(MICHELLE, Black())


def overturn(table, then=Rewrite):
    table.play(MICHELLE, RecordChallenge(price=1, winner=MICHELLE))
    table.play(MICHELLE, then())


@pytest.mark.parametrize("lose", [strike, overturn])
@pytest.mark.parametrize("entered", ["while it was told", "afterwards"])
def test_a_death_goes_with_its_sentence_and_so_does_dying_first(table, lose, entered):
    table.tell(int(entered == "afterwards"))
    table.kill(JOHN)
    table.tell(int(entered != "afterwards"))
    lose(table)
    assert headline(table) == table.scene.middle.title == STILL_DEAD

    table.play(HOST, SettleChange(stands=False))

    assert JOHN in table.state.survivors and table.state.deaths == []
    assert headline(table) == "James is speaking"


def test_a_death_from_another_sentence_stands(told):
    told.kill(JOHN)
    strike(told)
    told.play(HOST, SettleChange(stands=True))

    assert told.state.deaths == [JOHN] and headline(told) == "James is speaking"


def test_nothing_is_asked_of_an_old_death_or_a_sentence_that_stands(told):
    told.kill(JOHN)
    overturn(told, LetStand)
    assert headline(told) == "James is speaking"
    told.tell(4)
    strike(told)
    assert headline(told) == "James is speaking"


def test_the_question_comes_before_the_ending_that_the_deaths_would_bring(told):
    told.kill(JAMES, MICHELLE, JOHN)
    strike(told)
    assert headline(told) == STILL_DEAD
    for stands in (False, True, False):
        told.play(HOST, SettleChange(stands=stands))

    assert told.state.survivors == [KATE, JAMES, JOHN] and told.state.deaths == [MICHELLE]


def test_putting_it_right_by_hand_answers_it(told):
    told.kill(JOHN)
    strike(told)
    told.play(JOHN, NeverDied())
    told.kill(JOHN)

    assert headline(told) == "James is speaking"


def test_a_revival_goes_with_its_sentence(table):
    table.kill(JOHN)
    table.tell(2)
    table.play(JOHN, Fate(alive=True))
    strike(table)
    assert headline(table) == "Is Bram the stoker still alive?"
    table.play(HOST, SettleChange(stands=False))

    assert JOHN not in table.state.survivors and table.state.deaths == [JOHN]


def test_a_second_character_s_death_goes_with_its_sentence(sit):
    table = sit("destroy-all-buildings")
    table.tell()
    table.play(JOHN, SecondFate(alive=False))
    strike(table)
    table.play(HOST, SettleChange(stands=False))

    assert table.state.players[JOHN].second.alive


def test_stock_and_the_company_go_back_with_their_sentence(sit):
    table = sit("boardroom-blitz")
    before = dict(table.state.stock)
    table.tell()
    table.play(HOST, MoveStock(giver="Angela", taker="Todd", percent=5))
    table.play(HOST, CompanyFate())
    strike(table)
    assert headline(table) == "Is D-MAC still gone?"
    table.play(HOST, SettleChange(stands=False))
    assert headline(table) == "Does Todd keep 5% from Angela?"
    table.play(HOST, SettleChange(stands=False))

    assert table.state.stock == before and not table.state.company_gone


def test_a_real_death_takes_neither_the_place_nor_the_epitaph_of_one_that_never_happened(told):
    lines = told.table.told

    def deaths():
        return [(one.teller, one.words) for one in lines.occasions() if one.kind == "death"]

    told.kill(JOHN)
    lines.write(lines.occasions()[-1].key, JOHN, "He floated, briefly.")
    told.play(JOHN, NeverDied())
    told.kill(JAMES, JOHN)
    assert deaths() == [(JAMES, ""), (JOHN, "")]

    for _ in range(3):
        told.table.undo()
    assert deaths() == [(JOHN, "He floated, briefly.")]
