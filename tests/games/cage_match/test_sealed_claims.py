import pytest

from companion.errors import Refusal
from companion.games.cage_match.rules import claims, sealed_claims
from companion.games.cage_match.rules.auction import Challenge
from companion.games.cage_match.rules.scoring import CollectClaims, HandIn
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE


@pytest.fixture
def game(sit):
    game = sit()
    game.open_sheet(aloud="phones")
    return game


def claimed(match, seat):
    return [line.number for line in claims.claimed_by(match, seat)]


def parent_and_bonus(match):
    parent = next(line for line in match.score_sheet.scoring if line.children)
    return parent.number, parent.children[0].number


def test_claims_are_shown_together_when_the_last_is_handed_in(game):
    parent, bonus = parent_and_bonus(game.state)
    game.play(KATE, HandIn(ticks=f"{parent}:1"))
    game.play(KATE, HandIn(ticks=f"{bonus}:1"))
    for seat in (JAMES, MICHELLE):
        game.play(seat, HandIn())
    assert claimed(game.state, KATE) == []

    game.play(JOHN, HandIn())

    assert game.state.scoring.stage == "review"
    assert claimed(game.state, KATE) == [parent, bonus]


def test_the_table_need_not_wait_and_keeps_what_the_console_ticked(game):
    parent, _ = parent_and_bonus(game.state)
    last = game.state.score_sheet.pages[1].lines[-1].number
    game.play(KATE, HandIn(ticks=f"{parent}:1"))
    game.table.send(KATE, "Claim", {"line": last})

    game.play(HOST, CollectClaims())

    assert {parent, last} <= set(claimed(game.state, KATE))
    assert "on the table now" in game.refusal(JAMES, HandIn())


def test_a_draft_forgets_a_bonus_whose_parent_was_cleared(game):
    parent, bonus = parent_and_bonus(game.state)

    _, draft = sealed_claims.drafted(game.state, KATE, f"{bonus}:1 {parent}:0 {parent}:1")

    assert draft == f"{parent}:1"
    assert claimed(game.state, KATE) == []


def test_ticks_that_a_seat_could_not_make_count_for_nothing(game):
    parent, _ = parent_and_bonus(game.state)
    lines = game.state.score_sheet.scoring
    anothers = next(line for line in lines if not claims.may_claim(game.state, line, KATE))

    _, draft = sealed_claims.drafted(
        game.state, KATE, f"x 9999:1 -1:1 {anothers.number}:1 {parent}:99"
    )

    assert draft == f"{parent}:1"


def test_c16_a_racing_call_may_still_carry_its_answers_but_not_for_another_sentence(sit):
    game = sit()
    game.tell()
    game.play(JOHN, Challenge(sentence="told", dice="app"))
    dice = game.state.auction.dice

    with pytest.raises(Refusal, match="John’s challenge is being settled"):
        game.play(MICHELLE, Challenge(sentence="telling", dice="app"))
    game.play(MICHELLE, Challenge(sentence="told", dice="real"))

    assert (game.state.auction.challenger, game.state.auction.dice) == (MICHELLE, dice)
