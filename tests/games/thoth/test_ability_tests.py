"""The four tests, the doom dice, hard moves and slow actions."""

from fractions import Fraction

import pytest

from companion.games.thoth.odds import TESTS, Target, target_for
from tests.support.expedition import ASH, MARL, ZENOBIA

# Of 216 throws of three dice, how many come to 3, 4, ... 18.
WAYS = dict(enumerate((1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1), 3))


@pytest.mark.parametrize("number", range(3, 19))
def test_the_odds_are_the_exact_figures_for_three_dice(number):
    low = Fraction(sum(ways for total, ways in WAYS.items() if total <= number), 216)
    high = Fraction(sum(ways for total, ways in WAYS.items() if total >= number), 216)

    assert [target_for(test, number, 0).chance for test in ("Defend", "Stunt")] == [low, high]
    assert [target_for(test, 0, number).chance for test in ("Cunning", "Rank")] == [low, high]


def test_odds_are_never_rounded_to_a_certainty():
    odds = [Target(number=n, low=False).odds for n in (3, 4, 10, 11, 12, 13, 15, 18)]

    assert odds == ["100%", "99.5%", "63%", "50%", "38%", "26%", "9%", "0.5%"]


def test_each_offer_spells_out_target_direction_and_odds(trip):
    notes = [trip.offer(trip.state.gm, test).fields["explorer"].find(MARL).note for test in TESTS]

    assert notes == ["11 or less · 63%", "11 or more · 50%", "14 or less · 91%", "14 or more · 16%"]


@pytest.mark.parametrize(
    ("test", "passes", "misses"),
    [
        ("Defend", "155", "156"),
        ("Stunt", "155", "154"),
        ("Cunning", "266", "366"),
        ("Rank", "266", "166"),
    ],
)
def test_the_target_itself_succeeds_and_a_miss_earns_a_hard_move(trip, test, passes, misses):
    trip.will_roll(passes, misses)
    trip.gm(test, explorer=MARL)
    assert (trip.scene.outcome.verdict, trip.state.owed) == ("Success", 0)
    trip.gm(test, explorer=MARL)

    assert (trip.scene.outcome.verdict, trip.state.owed) == ("The GM moves", 1)
    assert "fail" not in " ".join(trip.said).lower()


def test_the_house_rule_swaps_the_status_tests(folding):
    trip = folding(swap_status_tests=True).set_out()
    trip.will_roll("111", "111")
    trip.gm("Rank", explorer=MARL)
    assert trip.scene.outcome.good
    trip.gm("Cunning", explorer=MARL)
    assert not trip.scene.outcome.good


def test_a_change_of_armour_counts_at_once(trip):
    trip.host("CorrectExplorer", explorer=ASH, what="armour", number=9)
    trip.will_roll("333")
    trip.gm("Stunt", explorer=ASH)

    assert (trip.scene.outcome.detail, trip.state.owed) == ("Needs 9 or more · 74%", 0)


def test_a_player_rolls_for_their_own_explorers_only(trip):
    owner = trip.explorer(ZENOBIA).owner
    trip.play(owner, "Stunt", explorer=ZENOBIA)

    assert "is not one of the answers" in trip.refusal(owner, "Stunt", explorer=MARL)


def test_real_dice_give_their_total(trip):
    trip.play(trip.explorer(MARL).owner, "SwitchDice")
    trip.gm("Defend", explorer=MARL, total=12)

    assert (trip.scene.outcome.dice, trip.scene.outcome.total, trip.state.owed) == ((), 12, 1)


def test_undo_cannot_fish_for_a_better_roll(trip):
    trip.gm("Stunt", explorer=MARL, doom=True)
    first = trip.scene.outcome.dice, trip.state.doom
    trip.table.undo()
    trip.gm("Rank", explorer=ASH, doom=True)

    assert (trip.scene.outcome.dice, trip.state.doom) == first


def test_a_matching_pair_leaves_the_tray_and_the_rest_stay(trip):
    trip.will_roll(*"1234563")
    for _ in range(6):
        trip.host("Doom")
    assert (trip.scene.tray.dice, trip.state.owed) == ((1, 2, 3, 4, 5, 6), 0)
    trip.host("Doom")

    assert (trip.scene.tray.dice, trip.state.owed) == ((1, 2, 4, 5, 6), 1)


def test_a_miss_and_a_match_together_are_two_hard_moves(trip):
    trip.will_roll("4", "666", "4")
    trip.host("Doom")
    trip.gm("Defend", explorer=MARL, doom=True)

    assert trip.state.owed == 2
    assert ["Defend" in trip.said[0], "A match!" in trip.said[1]] == [True, True]


def test_real_doom_dice_need_no_mirroring(trip):
    trip.host("SwitchDoomDice")
    trip.will_roll("111")
    trip.gm("Defend", explorer=MARL, doom=True)
    assert trip.said[-1] == "Roll a doom die into the middle of the table."
    trip.host("Doom")

    assert (trip.state.doom, trip.state.owed) == ([], 1)


def test_a_hard_move_is_used_waived_or_labelled_as_following_from_the_story(trip):
    trip.host("CorrectOwed", owed=2)
    trip.gm("HardMove", which="Separate them")
    assert trip.said == ["A hard move: Separate them."]
    trip.gm("Waive")
    trip.gm("HardMove")

    assert trip.state.owed == 0 and trip.said[0].startswith("It follows from the story")


def test_badness_needs_a_card_uses_it_up_and_outlasts_the_level(trip):
    assert trip.refusal(trip.state.gm, "Deliver") == "No badness has been announced."
    trip.host("CorrectOwed", owed=1)
    trip.gm("Announce", omen="A giant footprint")
    assert trip.state.owed == 0
    trip.gm("GoDown")
    assert trip.scene.badness == ("A giant footprint",)
    trip.gm("Deliver")

    assert trip.scene.badness == ()


@pytest.mark.parametrize("handed_on", [False, True])
def test_a_cards_meaning_reaches_the_next_gm_only_if_its_author_agrees(trip, handed_on):
    trip.gm("Announce", omen="Singing")
    trip.gm("NoteMeaning", meaning="Sirens", handed_on=handed_on)
    trip.gm("GoDown")

    assert trip.table.view(trip.state.gm).screen.meanings == (("Singing", "Sirens"),) * handed_on


def test_slow_work_in_a_fight_needs_a_six_and_costs_one_doom_die(trip):
    assert "Outside a fight" in trip.refusal(trip.state.gm, "SlowAction", explorer=MARL)
    trip.meet("Bat")
    trip.will_roll("2", "5", "6", "666", "3")
    trip.gm("SlowAction", explorer=MARL, task="Rank")
    trip.gm("SlowAction", explorer=MARL)
    assert (trip.state.doom, trip.state.owed, trip.scene.party[0].pill) == ([], 0, "Slow")
    trip.gm("SlowAction", explorer=MARL)

    assert "rolls 18 for Rank" in trip.said[1]
    assert (trip.state.doom, trip.explorer(MARL).task) == ([3], None)


@pytest.mark.parametrize(
    ("move", "answers", "told"),
    [
        ("GiveUp", {}, "undone"),
        ("Hurt", {"explorer": MARL, "source": "exact", "amount": 9}, "undone"),
        ("EndFight", {}, "finishes"),
    ],
)
def test_slow_work_rolls_its_doom_die_however_it_ends(trip, move, answers, told):
    trip.meet("Bat")
    trip.will_roll("1", "4")
    trip.gm("SlowAction", explorer=MARL)
    trip.gm(move, **answers)

    assert told in trip.said[-2] and trip.state.doom == [4]
