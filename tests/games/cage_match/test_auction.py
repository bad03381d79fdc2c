"""Calling a challenge and bidding in it."""

import pytest

from companion.errors import Refusal
from companion.games.cage_match.rules.auction import (
    Bid,
    Challenge,
    CorrectChallenger,
    CorrectSpeaker,
    DropOut,
    Peek,
)
from companion.games.cage_match.rules.beads import Give, Green
from companion.games.cage_match.rules.showdown import Declare, LetStand, RecordChallenge, Rewrite
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, PASS


def asked(table):
    return table.scene.prompted.seat


def test_the_books_example_auction(table):
    table.tell(4)
    table.will_roll("112345", "122345", "666541", "612345")
    table.play(MICHELLE, Challenge())
    for seat, move in [
        (MICHELLE, Bid(beads=3)),
        (JOHN, Bid(beads=5)),
        (KATE, Bid(beads=6)),
        (JAMES, DropOut()),
        (MICHELLE, Bid(beads=7)),
        (JOHN, Bid(beads=10)),
        (KATE, DropOut()),
        (MICHELLE, Bid(beads=11)),
        (JOHN, DropOut()),
    ]:
        table.play(seat, move)
    table.play(MICHELLE, Declare(lucky=6))

    assert table.last_said == "Michelle wins the challenge."
    assert table.scene.middle.pot.reason == "Michelle has three 6s; the next best is one 6."
    assert table.state.auction.counts == {MICHELLE: 3, JOHN: 1, KATE: 0}
    assert table.beads() == [50, 50, 39, 50]
    table.play(MICHELLE, Rewrite())
    assert (asked(table), table.state.round) == (KATE, 2)


def test_c13_a_sentence_is_open_while_the_next_is_being_told(told):
    told.play(JOHN, Challenge())

    assert told.last_said == "John challenges Kate."


def test_c13_a_sentence_closes_when_the_next_is_finished(told):
    told.tell()

    options = told.offer(JOHN, Challenge).fields["sentence"].options

    assert [option.seat for option in options] == [JAMES, MICHELLE]


def test_a_challenge_before_next_is_pressed_finishes_that_turn(told):
    told.play(JOHN, Challenge(sentence="telling"))

    said = [one.text for one in told.table.journal().latest(2)]
    assert said == ["John challenges James.", "James’s sentence is under challenge."]
    assert told.state.turn == MICHELLE


def test_the_speaker_can_be_corrected_until_the_bidding_opens(told):
    told.play(JOHN, Challenge())
    told.play(HOST, CorrectSpeaker())

    assert (told.state.sentence.speaker, told.state.turn) == (JAMES, MICHELLE)
    told.bid(1)
    assert told.refusal(HOST, CorrectSpeaker()) == "The bidding has opened."


def test_c14_nobody_challenges_their_own_sentence(told):
    assert "own sentence" in told.refusal(KATE, Challenge(sentence="told"))
    assert "own sentence" in told.refusal(JAMES, Challenge(sentence="telling"))
    told.play(JOHN, Challenge())
    assert "own sentence" in told.refusal(KATE, CorrectChallenger())


@pytest.mark.parametrize(("winner", "then"), [(KATE, None), (JOHN, Rewrite()), (JOHN, LetStand())])
def test_c15_a_sentence_is_challenged_only_once(told, winner, then):
    told.play(JOHN, RecordChallenge(price=1, winner=winner))
    if then:
        told.play(winner, then)

    assert "only once" in told.refusal(MICHELLE, Challenge(sentence="told"))
    assert "only once" in told.refusal(MICHELLE, RecordChallenge(sentence="told", price=1))


def test_a_late_call_for_a_settled_challenge_does_not_land_on_the_next_sentence(told):
    about = told.offer(MICHELLE, Challenge).about
    told.play(JOHN, RecordChallenge(sentence="told", price=1, winner=KATE))

    with pytest.raises(Refusal, match="moved on"):
        told.table.play(MICHELLE, Challenge(), about=about)


def test_c16_the_caller_nearest_the_speakers_left_takes_the_call_over(told):
    told.play(JOHN, Challenge())
    dice = told.state.auction.dice
    told.play(MICHELLE, Challenge())

    assert asked(told) == MICHELLE and told.state.auction.dice == dice
    assert told.refusal(JOHN, Challenge()) == "Michelle’s challenge is being settled."
    assert told.refusal(KATE, Challenge()) == "Michelle’s challenge is being settled."


@pytest.mark.parametrize("move", [Bid(beads=1), Peek()])
def test_c16_the_race_is_over_at_the_next_move(told, move):
    told.play(JOHN, Challenge())
    told.play(JOHN, move)

    assert told.refusal(JAMES, Challenge()) == "John’s challenge is being settled."


def test_c16_the_host_may_override_precedence(told):
    told.play(JAMES, Challenge())
    told.play(JOHN, CorrectChallenger())

    assert asked(told) == JOHN
    assert told.refusal(JAMES, Challenge())


def test_c17_the_challenger_must_open_and_a_mis_tap_is_undone(told):
    told.play(JOHN, Challenge())
    assert "must open" in told.refusal(JOHN, DropOut())

    told.table.undo()

    assert (told.state.auction, told.state.sentence.status) == (None, "open")


def test_c18_a_broke_challenger_opens_with_nothing_and_can_win(told):
    told.play(JOHN, Give(to=JAMES, beads=50))
    told.will_roll("123456", "223456", "123456", "112345")
    told.play(JOHN, Challenge())
    told.bid(0, 1, PASS, PASS, PASS)
    told.play(KATE, Declare(lucky=1))

    assert told.last_said == "John wins the challenge."


@pytest.mark.parametrize("opening", [0, 5])
def test_c19_each_later_bid_is_strictly_higher(told, opening):
    told.play(JOHN, Challenge())
    told.bid(opening)

    assert f"from {opening + 1} to 50" in told.refusal(KATE, Bid(beads=opening))


def test_c19_a_broke_player_gets_in_only_by_green(told):
    told.play(KATE, Give(to=JAMES, beads=50))
    told.play(JOHN, Challenge())
    told.bid(0)

    assert told.refusal(KATE, Bid(beads=0)) == "Kate needs 1 bead to raise, and has 0."
    told.play(KATE, Green())
    assert KATE in told.state.auction.contenders


def test_c20_a_broke_speakers_dice_do_not_count(told):
    told.play(KATE, Give(to=JAMES, beads=50))
    told.will_roll("666666", "123456", "123456", "661234")
    told.auction(JOHN, 0)
    told.play(JOHN, Declare(lucky=6))

    assert told.last_said == "John wins the challenge."


@pytest.mark.parametrize("beads", [51, -1, 2.5, True, "green", "3"])
def test_c21_a_bid_is_whole_regular_beads_that_one_holds(told, beads):
    told.play(JOHN, Challenge())

    with pytest.raises(Refusal, match="whole number from 0 to 50"):
        told.table.send(JOHN, "Bid", {"beads": beads})


def test_c22_bids_go_round_from_the_challengers_left_speaker_included(told):
    told.play(MICHELLE, Challenge())
    order = []
    for beads in range(5):
        order.append(asked(told))
        told.bid(beads)

    assert order == [MICHELLE, JOHN, KATE, JAMES, MICHELLE]
    assert told.refusal(KATE, Bid(beads=9)) == "It is John’s bid."


def test_c23_a_passer_is_not_asked_again(told):
    told.play(JAMES, Challenge())
    told.bid(1, PASS, 2, PASS, 3)

    assert asked(told) == JOHN
    told.bid(PASS)
    assert told.last_said == "James wins the auction and pays 3."


def test_c23_by_house_rule_passers_return_until_a_full_lap_of_passes(sit):
    table = sit(passers_may_return=True)
    table.tell()
    table.play(JAMES, Challenge())
    table.bid(1, PASS, 2, PASS, PASS)
    assert asked(table) == MICHELLE

    table.bid(3, PASS, PASS)
    assert asked(table) == JAMES
    table.bid(PASS)

    assert table.last_said == "Michelle wins the auction and pays 3."


def test_c24_one_who_bid_and_dropped_out_pays_nothing_and_can_win(told):
    told.will_roll("123456", "444456", "441235", "123456")
    told.play(JAMES, Challenge())
    told.bid(4, 9, PASS, PASS, PASS)
    told.play(MICHELLE, Declare(lucky=4))

    assert told.last_said == "James wins the challenge."
    assert told.beads(JAMES) == [50]


def test_c25_one_who_cannot_raise_is_still_asked_and_a_bribe_lets_them(told):
    told.play(JAMES, Challenge())
    told.bid(50)
    assert (asked(told), told.table.sheet().main) == (MICHELLE, "DropOut")

    told.play(JOHN, Give(to=MICHELLE, beads=1))
    told.bid(51)

    assert told.state.auction.bids == {JAMES: 50, MICHELLE: 51}


def test_c26_an_unopposed_challenger_pays_and_wins_after_a_pause_for_specials(told):
    told.play(JAMES, Challenge())
    told.bid(4, PASS, PASS, PASS)
    actions = told.table.actions()
    assert told.beads(JAMES) == [46] and told.state.auction.winner is None
    assert KATE in actions["Green"].offers and KATE in actions["White"].offers

    told.play(JAMES, Declare())

    assert told.last_said == "James wins the challenge."


def test_c27_the_auctions_winner_alone_pays_even_if_the_dice_go_against_them(told):
    told.will_roll("123456", "222345", "221345", "123456")
    told.auction(JAMES, 3, 8)
    told.play(MICHELLE, Declare(lucky=2))

    assert (told.state.auction.winner, told.beads()) == (JAMES, [50, 50, 42, 50])


def test_c28_beads_are_reserved_while_highest_and_paid_at_the_close(told):
    told.play(JAMES, Challenge())
    told.bid(30)
    assert (told.beads(JAMES), told.offer(JAMES, Give).fields["beads"].high) == ([50], 20)

    told.bid(31)
    assert told.offer(JAMES, Give).fields["beads"].high == 50

    told.bid(PASS, PASS, PASS)
    assert told.beads() == [50, 50, 19, 50]


def test_the_stage_says_who_has_looked_at_their_dice(told):
    told.play(JAMES, Challenge())
    told.play(JOHN, Peek())

    assert told.table.view().note == "John looks at their dice."
    assert [mat.tray.lid for mat in told.scene.mats] == ["Secret", "Secret", "Secret", "Looked"]
