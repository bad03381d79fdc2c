"""The challenge loop runs some 25 times a night, so every tap in it is counted."""

import pytest

from companion_ui.console.secret_blocks import DiceView

SPOKEN = ("main",)
CALLED = (*SPOKEN, "Challenge", "option 3")
OPENED = (*CALLED, "main")
CLOSED = (*OPENED, "AllPass")


@pytest.mark.parametrize(
    ("before", "taps", "budget", "said"),
    [
        ((), ["main"], 1, "Noor adds a sentence."),
        ((), ["seat 4"], 1, "The turn moves on to Kwame."),
        (SPOKEN, ["Challenge", "option 3"], 2, "Imogen challenges Noor."),
        ((), ["Challenge", "seat 3"], 2, "Imogen challenges Noor."),
        (OPENED, ["main"], 1, "Kwame bids 2."),
        (OPENED, ["DropOut"], 1, "Kwame passes."),
        (OPENED, ["any", "option 37"], 3, "Kwame bids 37."),
        (OPENED, ["AllPass"], 1, "Imogen wins the auction and pays 1."),
        ((*CLOSED, "option 0"), ["main"], 1, "Imogen retells it."),
        ((*CLOSED, "option 0"), ["LetStand"], 1, "Imogen lets the sentence stand."),
        (CLOSED, ["option 0"], 1, "Imogen wins the challenge."),
        (
            SPOKEN,
            ["RecordChallenge", "option 2", "option 17", "option 5", "main"],
            5,
            "Yuki retells it.",
        ),
        (OPENED, ["Green", "option 5"], 2, "Yuki seizes the auction with a green bead."),
        (SPOKEN, ["Black", "option 5"], 2, "Noor’s sentence is struck out."),
        (OPENED, ["White", "option 5", "option 6"], 3, "Rafa wins the challenge."),
        (OPENED, ["Give", "option 1", "option 4", "option 12"], 4, "Noor gives Kwame 12 beads."),
        ((), ["Give", "option 1", "option 4", "option green"], 4, "Noor gives Kwame a green bead."),
        ((), ["Fate", "option 6"], 2, "Pip dies."),
        (("Fate", "option 6"), ["Fate", "option 6"], 2, "Pip is back among the living."),
    ],
)
def test_an_action_fits_its_budget(playing, before, taps, budget, said):
    playing.click(*before)
    playing.taps = 0

    playing.click(*taps)

    assert playing.last_deed == said
    assert playing.taps <= budget


def test_looking_at_my_dice_is_one_key_and_a_hold(playing):
    playing.click(*CALLED)

    playing.press("D")
    playing.hold()

    assert [list(tray.dice.faces) for tray in playing.showing(DiceView)] == [
        playing.state.auction.dice[3]
    ]


@pytest.mark.parametrize(
    ("scenario", "before", "keys", "budget", "said"),
    [
        ("destroy-all-buildings", (), "J2", 2, "Bo’s human dies."),
        ("destroy-all-buildings", ("Enter",) * 12, "V1", 2, "Ana’s monster comes into full view."),
        ("pantheon", "K1", ("I", "Enter"), 2, "Ana brings in a new god."),
        ("pantheon", "K2", "O2", 2, "Bo will not bring in a new god."),
        ("boardroom-blitz", (), "K123", 4, "3% of the stock goes from Angela to Mercedes."),
    ],
)
def test_a_scenario_s_own_move_fits_its_budget(host, scenario, before, keys, budget, said):
    host.start(scenario, "Ana, Bo, Cy")
    host.begin()
    host.press(*before)
    host.taps = 0

    host.press(*keys)

    assert host.last_said == said
    assert host.taps <= budget


def test_a_challenge_settled_aloud_takes_five_keys(playing):
    playing.press("A", "2", "1", "7", "Enter")

    assert playing.last_said == "Tomas wins the challenge."
    assert playing.state.players[2].beads == 33


def test_real_dice_need_one_count_each_or_just_the_winner(playing):
    playing.click("main", "Challenge", "dice real", "option 3", "main", "main", "AllPass")
    playing.press("4", "2", "3")  # lucky number 4; Kwame has two, Imogen three

    assert playing.last_said == "Imogen wins the challenge."

    playing.press("Enter", "Enter", "C", "1", "Enter", "R", "N", "Enter")  # the choice has stuck

    assert playing.last_said == "Noor wins the challenge."


def test_the_shout_can_be_for_the_sentence_being_told(playing):
    playing.press("Enter", "C", "Q", "4")

    assert playing.last_deed == "Kwame challenges Tomas."


def test_a_claim_is_one_tap_and_a_dispute_is_settled_in_one(playing):
    playing.press("K", "2", "K", "3", "K", "4", "K", "5", "K", "6", *["Enter"] * 4, "Y", "Enter")
    line = playing.table.sheet().checklist.rows[0].line

    playing.click(f"tick {line} 3")
    assert playing.last_said == "Imogen claims +7."

    playing.press("O", "3")
    playing.click("option no")
    assert playing.find(f"tick {line} 3").cell.count == 0
