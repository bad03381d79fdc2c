"""Every kind of score line, and what the ticks come to."""

import pytest

from companion.games.cage_match.rules.beads import Give
from companion.games.cage_match.rules.scoring import Claim
from companion.games.cage_match.scenarios.model import Node, Scenario
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, NAMES

POOL = "Had a seat in the lifeboat"
FOG = "Blamed something on the fog"
ENGINES, STEERED = "Got the engines going again", "and steered into something"
UNSINKABLE, WET = "Swore that the ship could not sink", "and were wet within the round"
ONE, TWO, ROWED = (
    "The only one left alive",
    "One of two left alive",
    "and you made the other one row",
)


def test_c70_a_plain_line_scores_once_however_often_it_is_claimed(review):
    review.claim(KATE, "Complained about the soup")
    review.claim(KATE, "Complained about the soup")
    review.claim(JOHN, "Complained about the soup")

    assert review.totals == [2, 0, 0, 2]
    twice = Claim(line=review.line("Complained about the soup"), count=2)
    assert "from 0 to 1" in review.refusal(KATE, twice)


def test_c70_a_counted_line_scores_each_time(review):
    review.claim(KATE, FOG, 5)
    assert (review.totals[0], review.last_said) == (5, "Kate claims +5.")

    review.claim(KATE, FOG, 3)

    assert review.totals[0] == 3


def test_c70_each_line_under_a_stem_scores_separately_and_the_stem_not_at_all(review):
    review.claim(KATE, "Opened the crate in the hold")
    review.claim(KATE, "Opened up Cabin 13")

    assert review.totals[0] == 6
    assert review.refusal(KATE, Claim(line=review.line("Things best left shut")))


def test_c71_one_deed_scores_every_line_that_it_fits(review):
    review.claim(KATE, "Announced that all was well")
    review.claim(KATE, "Said it was probably nothing")

    assert review.totals[0] == 5


def test_c71_a_line_of_an_exclusive_group_replaces_its_rivals_and_their_bonuses(review):
    review.claim(KATE, ROWED)
    review.claim(JOHN, ROWED)
    review.claim(KATE, ONE)
    review.uphold_doubted_claims()
    assert review.totals == [12, 0, 0, 11]

    review.claim(KATE, ROWED)
    review.uphold_doubted_claims()

    assert review.totals == [11, 0, 0, 11]


def test_a_bonus_ticks_its_parent_and_clearing_the_parent_clears_the_bonus(review):
    review.claim(KATE, ROWED)
    review.claim(KATE, ROWED, 0)
    review.uphold_doubted_claims()
    assert review.totals[0] == 8

    review.claim(KATE, ROWED)
    review.claim(KATE, TWO, 0)

    assert review.totals[0] == 0


def test_a_negative_rider_adds_to_its_parent(review):
    review.claim(KATE, STEERED)

    assert review.totals[0] == 4 - 6


def test_a_condition_is_worth_nothing_alone_and_goes_with_its_last_line(review):
    assert review.refusal(KATE, Claim(line=review.line(UNSINKABLE)))
    review.claim(KATE, WET)
    assert review.totals[0] == 5
    assert [row.text for row in review.scene.claimants[0].claims] == [f"{UNSINKABLE} › {WET}"]

    review.claim(KATE, WET, 0)

    assert review.state.scoring.claims == {}


def test_a_characters_lines_are_barred_to_others_and_absent_if_nobody_plays_them(review):
    log = Claim(line=review.line("Put a lie in the ship’s log"))
    assert review.refusal(JAMES, log)

    review.play(KATE, log)

    assert review.totals == [4, 0, 0, 0]
    assert not any(line.who == "Pip" for line in review.state.score_sheet.lines.values())


def test_a_characters_rider_in_a_common_section_is_theirs_alone(sit):
    table = sit("boardroom-blitz", NAMES[:6])
    table.go_on_to("review")
    (rider,) = table.state.score_sheet.lines[table.line("Own the luxury hotels")].children
    before = table.totals
    assert table.refusal(KATE, Claim(line=rider.number))

    table.play(table.state.played_by["Buck"], Claim(line=rider.number))

    assert table.totals == [*before[:5], before[5] + 10]


def test_a_blind_only_line_scores_in_a_blind_game(review):
    review.claim(KATE, "Took Cabin 13 its tea")

    assert review.totals[0] == 4


def test_conditions_in_a_group_exclude_each_other_but_never_clash(sit):
    def ending(name):
        lines = (Node(text=f"{name} bravely", points=2), Node(text=f"{name} at dawn", points=3))
        return Node(text=name, group="end", lines=lines)

    part = Node(text="Firsts", mode="sole", lines=(ending("Fled"), ending("Fell")))
    table = sit(Scenario(title="Conditions", sheet=(part,)))
    table.go_on_to("review")
    table.claim(KATE, "Fled bravely")
    table.claim(JOHN, "Fled at dawn")
    assert (table.totals, table.scene.kind) == ([2, 0, 0, 3], "review")

    table.claim(KATE, "Fell at dawn")

    assert table.totals == [3, 0, 0, 3]


@pytest.mark.parametrize(
    ("dead", "totals"),
    [
        ([], [0, 0, 0, 0]),
        ([JAMES], [4, 6, 4, 4]),
        ([JOHN, JAMES], [8, 0, 8, 6]),
        ([KATE, JOHN, JAMES], [6, 0, 12, 0]),
    ],
)
def test_survivors_and_the_first_death_are_pre_ticked(table, dead, totals):
    table.kill(*dead)
    table.open_sheet()

    assert table.totals == totals


def test_a_pre_tick_can_be_cleared(table):
    table.kill(JAMES)
    table.open_sheet()
    table.claim(JAMES, "The first to die", 0)

    assert table.totals == [4, 0, 4, 4]


@pytest.mark.parametrize(("claimants", "share"), [(1, 0), (2, 6), (3, 4), (5, 2)])
def test_c77_a_pool_needs_two_and_is_rounded_down(sit, claimants, share):
    table = sit(names=NAMES[:6])
    table.open_sheet()
    for seat in table.state.seated[:claimants]:
        table.claim(seat, POOL)

    assert table.totals == [share] * claimants + [0] * (6 - claimants)
    assert table.last_said.endswith("claims a share of 12.")


def test_c77_a_lone_claimant_is_shown_why_a_pool_scores_nothing(table):
    def written():
        rows = (*table.scene.rows, *table.table.sheet().checklist.rows)
        return [row.text.split(POOL)[1] for row in rows if POOL in row.text]

    table.open_sheet()
    table.claim(KATE, POOL)
    assert written() == [" (needs two to score)"] * 2

    table.claim(JOHN, POOL)
    assert written() == [""] * 2


def test_c76_equal_totals_share_the_win_negatives_stand_and_beads_are_worthless(table):
    table.play(KATE, Give(to=MICHELLE, beads=40))
    table.go_on_to("review")
    table.claim(KATE, ENGINES)
    table.claim(JOHN, FOG, 4)
    table.claim(JAMES, "Called it all a dream")
    table.go_on_to("result")

    assert table.result == [("Kate", 4, 1), ("John", 4, 1), ("Michelle", 0, 3), ("James", -5, 4)]
    assert table.scene.headline == "Kate and John share the win"


def test_a_players_best_line_is_never_a_penalty(review):
    review.claim(KATE, "Called it all a dream")
    review.claim(KATE, "Put a lie in the ship’s log")
    review.claim(JAMES, "Called it all a dream")
    review.go_on_to("result")

    best = {
        placing.who.seat: (placing.best, placing.best_points) for placing in review.scene.placings
    }
    assert (best[KATE], best[JAMES]) == (("Put a lie in the ship’s log", 4), ("", 0))
