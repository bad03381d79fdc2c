"""The lucky number, the winner and the replacement."""

import pytest

from companion.games.cage_match.rules.auction import Challenge, Reroll, SwitchDice
from companion.games.cage_match.rules.beads import Green
from companion.games.cage_match.rules.showdown import (
    Declare,
    LetStand,
    NameWinner,
    RecordChallenge,
    ReportCount,
    Rewrite,
)
from companion.games.cage_match.rules.turns import Speak
from companion.rules.seats import HOST
from companion.table.table import Table
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, PASS


def outcome(table):
    pot = table.scene.middle.pot
    return pot.who.seat, pot.reason


def dice(table):
    return [table.table.view(seat).my_dice for seat in table.state.seated]


@pytest.mark.parametrize("lucky", [2, 4])
def test_c29_the_lucky_number_is_a_most_frequent_face_and_the_owner_picks_in_a_tie(told, lucky):
    told.will_roll("123456", "224416")
    told.auction(JAMES, 1)
    for face in (1, 3, 5, 6):
        assert "rolled most often" in told.refusal(JAMES, Declare(lucky=face))
    assert told.refusal(KATE, Declare(lucky=2)) == "James won the auction."

    told.play(JAMES, Declare(lucky=lucky))

    assert told.scene.middle.pot.number == lucky


def test_the_best_face_can_be_declared_without_looking(told):
    told.will_roll("123456", "333166", "124566")
    told.auction(JAMES, 1, 2, PASS, PASS, 3)
    told.play(JAMES, Declare())

    assert outcome(told) == (JAMES, "James has three 3s; no other bidder has any.")


def test_c30_a_tie_goes_to_the_highest_last_bid_even_if_it_lost_the_auction(told):
    told.will_roll("123456", "555123", "555124", "551234")
    told.play(JAMES, Challenge())
    told.bid(1, 2, 3, PASS, 4, PASS, 5, PASS)
    told.play(JOHN, Declare(lucky=5))

    assert outcome(told) == (JAMES, "Tied on three 5s; James bid higher than Michelle.")


def test_c30_greens_player_wins_a_tie(told):
    told.will_roll("551234", "551234")
    told.auction(JAMES, 40)
    told.play(KATE, Green())
    told.play(KATE, Declare(lucky=5))

    assert outcome(told) == (KATE, "Tied on two 5s; Kate’s green bead breaks the tie.")


def test_c30_a_tie_above_greens_player_goes_by_the_bids(told):
    told.will_roll("551234", "555123", "555123")
    told.auction(JAMES, 1, 2)
    told.play(KATE, Green())
    told.play(KATE, Declare(lucky=5))

    assert outcome(told)[0] == MICHELLE


def test_c31_when_the_speaker_wins_the_sentence_stands(told):
    told.will_roll("666666", "123456", "123456", "123456")
    told.auction(JOHN, 1, 2)
    told.play(KATE, Declare(lucky=6))

    assert told.refusal(KATE, Rewrite(text="Something better."))
    assert told.story == ["Venn drops the anchor."]
    assert told.scene.prompt == "James: add a sentence"


def test_c32_another_winner_may_let_the_original_stand(told):
    told.play(JOHN, RecordChallenge(price=5))
    assert told.refusal(KATE, LetStand()) == "John won the challenge."

    told.play(JOHN, LetStand())

    assert (told.story, told.beads(JOHN)) == (["Venn drops the anchor."], [45])


def test_c33_the_replacements_constraints_are_shown_but_not_policed(told):
    told.play(JOHN, RecordChallenge(price=5))
    assert "noun or verb" in told.scene.middle.reminder

    told.play(JOHN, Rewrite(text="It rains."))

    assert told.story == ["It rains."]


@pytest.mark.parametrize("rewriter", [JAMES, JOHN])
def test_c35_play_goes_on_from_the_original_speakers_left(told, rewriter):
    told.play(rewriter, RecordChallenge(price=5))
    assert told.refusal(JAMES, Speak()) == "A challenge is being settled."

    told.play(rewriter, Rewrite())

    assert told.scene.prompt == "James: add a sentence"


def test_c36_real_dice_need_only_the_lucky_face_and_each_bidders_count(told):
    told.play(JAMES, Challenge(dice="real"))
    told.bid(1, 2, PASS, PASS, PASS)
    assert dice(told) == [()] * 4
    told.play(MICHELLE, Declare(lucky=3))
    assert "no dice to count" in told.refusal(JOHN, ReportCount(count=6))
    assert "from 1 to 6" in told.refusal(MICHELLE, ReportCount(count=0))

    told.play(MICHELLE, ReportCount(count=2))
    told.play(JAMES, ReportCount(count=3))

    assert outcome(told) == (JAMES, "James has three 3s; the next best is two 3s.")


def test_c36_or_just_the_winner_who_must_have_bid(told):
    told.play(JAMES, Challenge(dice="real"))
    told.bid(1, 2, PASS, PASS, PASS)
    assert told.offer(HOST, NameWinner).fields["winner"].default == MICHELLE
    assert "did not bid" in told.refusal(HOST, NameWinner(winner=JOHN))

    told.play(HOST, NameWinner(winner=JAMES))

    assert told.scene.prompt == "James: tell it your way"


def test_the_apps_dice_cannot_be_overruled_by_naming_a_winner(told):
    told.auction(JAMES, 1, 2)

    assert "no real dice" in told.refusal(HOST, NameWinner(winner=JAMES))


def test_real_and_app_dice_mix_in_one_challenge(told):
    told.play(JAMES, SwitchDice())
    told.will_roll("123456", "441235", "123456")
    told.auction(JAMES, 1, 2)
    told.play(MICHELLE, Declare(lucky=4))
    assert told.scene.prompt == "James: how many 4s?"

    told.play(JAMES, ReportCount(count=2))

    assert outcome(told) == (MICHELLE, "Tied on two 4s; Michelle bid higher than James.")


def test_a_spoken_challenge_is_a_payer_a_price_and_a_winner_who_defaults_to_the_payer(told):
    assert "from 0 to 50" in told.refusal(JOHN, RecordChallenge(price=51))

    told.play(JOHN, RecordChallenge(price=12))

    assert (told.beads(), told.scene.prompted.seat) == ([50, 50, 50, 38], JOHN)


def test_a_spoken_challenge_can_be_won_by_green_while_one_is_held(told):
    told.play(JOHN, RecordChallenge(price="green", winner=KATE))
    told.tell()

    assert told.beads() == [50] * 4
    assert told.refusal(JOHN, RecordChallenge(price="green")) == "John has no green bead."


def test_an_auction_begun_in_the_app_can_be_finished_aloud(told):
    told.play(JAMES, Challenge())
    told.bid(3, 4)

    told.play(JOHN, RecordChallenge(price=9))

    assert (told.beads(), told.state.challenges) == ([50, 50, 50, 41], 1)


def test_undo_is_no_way_to_fish_for_dice(told):
    told.play(JAMES, Challenge())
    rolled = dice(told)
    told.table.undo()

    told.play(JOHN, Challenge())

    assert dice(told) == rolled
    assert told.refusal(HOST, Reroll()) == "These dice have not been shown."


@pytest.mark.parametrize("back_before_the_call", [False, True])
def test_undoing_a_showdown_offers_one_public_re_roll(told, back_before_the_call):
    before = told.state.step
    told.auction(JAMES, 1, 2)
    shown = dice(told)
    told.play(MICHELLE, Declare())
    told.table.undo()
    if back_before_the_call:
        told.table.go_to(before)
        told.play(JOHN, Challenge())
    assert dice(told) == shown
    assert any("Reroll" in shelf.moves for shelf in told.table.sheet().shelves)

    told.play(HOST, Reroll())

    fresh = dice(told)
    assert all(new != old for new, old in zip(fresh, shown, strict=True))
    assert "rolls again" in told.table.view().note
    assert told.refusal(HOST, Reroll()) == "These dice have not been shown."
    told.table.undo()
    told.play(HOST, Reroll())
    assert dice(told) == fresh


def test_the_re_roll_is_still_offered_after_reopening_the_game(told):
    told.auction(JAMES, 1)
    told.play(JAMES, Declare())
    told.table.undo()

    assert Table.open(told.campaign).actions()["Reroll"].offers


def test_the_challenge_after_a_showdown_has_fresh_dice_and_no_re_roll(told):
    told.auction(JAMES, 1)
    shown = dice(told)
    told.play(JAMES, Declare())
    told.play(JAMES, Rewrite())
    told.tell()

    told.play(JOHN, Challenge())

    assert dice(told) != shown
    assert told.refusal(HOST, Reroll()) == "These dice have not been shown."
