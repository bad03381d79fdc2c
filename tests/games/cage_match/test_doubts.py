"""Claims that go against what the app tracked."""

import pytest

from companion.games.cage_match.rules.doubts import SettleDoubt
from companion.games.cage_match.rules.scoring import GoOn, Reopen
from companion.games.cage_match.rules.stock import MoveStock
from companion.games.cage_match.rules.votes import Nominate, ShowOfHands
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE

TWO = "One of two left alive"


@pytest.fixture
def two_left(table):
    """John died first, then Michelle. The claims are under review."""
    table.kill(JOHN, MICHELLE)
    table.go_on_to("review")
    assert table.totals == [8, 8, 0, 6]
    return table


def test_c78_a_dead_character_does_not_win_as_one_of_two_left_alive(two_left):
    two_left.claim(JOHN, "and you made the other one row")

    question = two_left.scene.question
    assert (question.text, question.tally) == ("Does John earn it?", "Bram the stoker is dead.")
    assert two_left.totals == [8, 8, 0, 6]
    assert two_left.refusal(HOST, GoOn()) == "The table must settle this doubt first."

    two_left.play(HOST, SettleDoubt(stands=False))
    two_left.go_on_to("result")
    assert two_left.result == [("Kate", 8, 1), ("James", 8, 1), ("John", 6, 3), ("Michelle", 0, 4)]


def test_the_table_outranks_the_facts_and_is_asked_once(two_left):
    two_left.claim(JOHN, TWO)
    two_left.play(HOST, SettleDoubt(stands=True))
    two_left.go_on_to("result")
    two_left.play(HOST, Reopen())

    assert two_left.scene.kind == "review" and two_left.totals == [8, 8, 0, 14]


def test_a_refused_claim_gives_back_the_line_that_it_had_cleared(two_left):
    two_left.claim(KATE, "The only one left alive")
    assert two_left.scene.question.tally == "2 characters survived."
    two_left.play(HOST, SettleDoubt(stands=False))

    assert two_left.totals == [8, 8, 0, 6]


def test_a_false_first_death_is_questioned_before_it_can_clash(two_left):
    two_left.claim(MICHELLE, "The first to die")
    assert two_left.scene.question.tally == "Bram the stoker died first."
    two_left.play(HOST, SettleDoubt(stands=False))

    assert two_left.scene.kind == "review" and two_left.totals == [8, 8, 0, 6]


def test_a_vote_is_ruling_enough(two_left):
    two_left.play(MICHELLE, Nominate(line=two_left.line(TWO)))
    two_left.play(HOST, ShowOfHands(result="yes"))

    assert two_left.scene.kind == "review" and two_left.totals == [8, 8, 8, 6]


def test_a_result_that_was_named_before_claims_were_questioned_stands(two_left):
    two_left.claim(JOHN, TWO)
    two_left.state.scoring.stage = "result"

    assert two_left.result[0] == ("John", 14, 1)


@pytest.mark.parametrize(
    ("text", "count", "asked"),
    [
        ("Each 1% of D-MAC you hold at the end", 90, "Does James earn it?"),
        ("At least 51% of D-MAC is yours", 1, "Does James earn it?"),
        ("Each 1% less than you began with", 0, "Does James escape it?"),
    ],
)
def test_stock_is_held_to_the_ledger(sit, text, count, asked):
    table = sit("boardroom-blitz")
    giver = table.state.players[JAMES].character.cast
    table.play(HOST, MoveStock(giver=giver, taker="Others", percent=2))
    table.go_on_to("review")
    tracked = table.totals

    table.claim(JAMES, text, count)
    assert table.scene.question.text == asked
    assert table.scene.question.tally == f"{giver} holds {table.state.stock[giver]}%."
    table.play(HOST, SettleDoubt(stands=False))

    assert table.totals == tracked


def test_only_the_dead_claim_a_death_unquestioned(two_left):
    for seat in (JOHN, KATE):
        two_left.claim(seat, "Died halfway through naming the culprit")
    question = two_left.scene.question
    assert (question.text, question.tally) == ("Does Kate earn it?", "Captain Venn never died.")
    two_left.play(HOST, SettleDoubt(stands=False))

    assert two_left.totals == [8, 8, 0, 11]


def test_what_a_heading_needs_holds_for_the_lines_under_it(sit):
    table = sit("the-big-hole")
    table.go_on_to("review")
    table.claim(KATE, "Died with the money in your hands")

    assert table.scene.question.tally.endswith("never died.")
