import pytest

from companion.chronicle.statistics import chance_of, record_of
from companion.games.cage_match.rules.auction import AllPass, Bid, Challenge
from companion.games.cage_match.rules.showdown import Declare
from companion.games.cage_match.rules.turns import Speak
from companion.rules.seats import HOST
from tests.support.expedition import Trip
from tests.support.gods import Gods
from tests.support.sitting import JAMES, KATE


def test_only_dice_that_were_shown_and_still_stand_are_counted(sit, campaign):
    sitting = sit()
    sitting.will_roll("112345", "222345", "666666", "666666")
    for seat, move in [
        (KATE, Speak()),
        (JAMES, Challenge()),
        (JAMES, Bid(beads=3)),
        (HOST, AllPass()),
    ]:
        sitting.play(seat, move)
    assert sum(record_of(campaign).dice) == 0

    sitting.play(JAMES, Declare())
    record = record_of(campaign)
    assert record.dice == (0, 3, 1, 1, 1, 0)
    assert [player.name for player in record.players if sum(player.dice)] == ["James"]

    sitting.table.undo()
    assert sum(record_of(campaign).dice) == 0


def test_a_heros_die_counts_if_the_app_rolled_it(campaign):
    gods = Gods(campaign)
    gods.begin()
    gods.roll(1)
    assert sum(record_of(campaign).dice) == 0
    gods.roll(0)
    assert record_of(campaign).dice[gods.state.action.die - 1] == 1


def test_a_doom_die_is_the_tables_and_no_players(campaign):
    trip = Trip(campaign)
    trip.set_out()
    trip.will_roll("4")
    trip.host("Doom")
    record = record_of(campaign)
    assert (record.dice, sum(sum(p.dice) for p in record.players)) == ((0, 0, 0, 1, 0, 0), 0)


@pytest.mark.parametrize(
    ("counts", "chance"),
    [
        ([10] * 6, 1),
        ([1235, 1000, 1000, 1000, 1000, 765], 0),
        # Chi-squared of 11.07 and 15.09 on five degrees are the tables' 5% and 1% points.
        ([10_235, 9_765, 10_000, 10_000, 10_000, 10_000], 0.0505),
        ([10_275, 9_725, 10_000, 10_000, 10_000, 10_000], 0.0098),
    ],
)
def test_the_chance_of_such_dice_agrees_with_the_printed_tables(counts, chance):
    assert chance_of(counts) == pytest.approx(chance, abs=0.0005)


def test_too_few_dice_are_not_judged():
    assert chance_of([29, 0, 0, 0, 0, 0]) is None
