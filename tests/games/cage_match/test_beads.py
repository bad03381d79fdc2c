"""Green, white and black beads, and gifts."""

import pytest

from companion.games.cage_match.rules.auction import Challenge
from companion.games.cage_match.rules.beads import Black, Give, Green, White
from companion.games.cage_match.rules.ending import CloseStory, TheEnd
from companion.games.cage_match.rules.showdown import Declare, RecordChallenge, Rewrite
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, PASS


@pytest.fixture
def bidding(told):
    """James has challenged Kate and bid 3, Michelle has bid 7, and John is asked."""
    told.will_roll("123456", "661234", "666123", "666612")
    told.play(JAMES, Challenge())
    told.bid(3, 7)
    return told


@pytest.fixture
def paid(bidding):
    """Michelle has won the auction and paid 7."""
    bidding.bid(PASS, PASS, PASS)
    return bidding


@pytest.fixture
def shown(paid):
    """Michelle has won on the dice, and is about to rewrite."""
    paid.play(MICHELLE, Declare(lucky=6))
    return paid


def test_c37_white_beats_green_and_black_beats_both(bidding):
    bidding.play(JOHN, Green())
    bidding.play(KATE, White(to=JAMES))
    assert bidding.scene.prompt == "James: tell it your way"
    assert bidding.refusal(MICHELLE, Green())

    bidding.play(JOHN, Black())

    assert (bidding.story, bidding.scene.prompt) == ([], "James: add a sentence")


def test_c37_a_race_of_greens_goes_to_the_seat_nearest_the_speakers_left(bidding):
    bidding.play(KATE, Green())
    bidding.play(JOHN, Green())
    bidding.play(JAMES, Green())

    assert bidding.scene.prompt == "James: name your lucky number"


def test_c38_green_is_open_from_the_roll(told):
    assert told.refusal(JOHN, Green()) == "No sentence is being challenged."
    told.play(JAMES, Challenge())

    told.play(JOHN, Green())

    assert told.scene.prompt == "John: name your lucky number"


def test_c38_green_after_the_auction_repays_its_winner(paid):
    paid.play(JOHN, Green())

    assert (paid.beads(), paid.specials(JOHN)["green"]) == ([50] * 4, 0)


def test_c38_green_is_closed_once_the_lucky_number_is_declared(shown):
    assert "before the lucky number" in shown.refusal(JOHN, Green())


def test_c39_green_leaves_in_its_player_and_the_bidders_and_can_still_lose(bidding):
    bidding.play(KATE, Green())
    bidding.play(KATE, Declare(lucky=6))

    assert bidding.state.auction.counts == {KATE: 1, JAMES: 2, MICHELLE: 3}
    assert bidding.last_said == "Michelle wins the challenge."


def test_c39_the_challenger_is_in_even_before_opening_and_green_uses_its_own_dice(told):
    told.will_roll("123456", "222345", "123456", "221345")
    told.play(JAMES, Challenge())
    told.play(JOHN, Green())
    assert "most often" in told.refusal(JOHN, Declare(lucky=3))

    told.play(JOHN, Declare(lucky=2))

    assert told.last_said == "James wins the challenge."


@pytest.mark.parametrize("seat", [JOHN, MICHELLE], ids=["passer", "high bidder"])
def test_c40_a_passer_or_the_high_bidder_may_play_green_and_nobody_pays(bidding, seat):
    bidding.bid(PASS)
    bidding.play(seat, Green())
    bidding.play(seat, Declare(lucky=6))

    assert (bidding.state.auction.winner, bidding.beads()) == (seat, [50] * 4)


def test_c41_a_second_green_is_refused_and_kept(bidding):
    bidding.play(JAMES, Green())

    assert "Only one green" in bidding.refusal(JOHN, Green())
    assert bidding.specials(JOHN)["green"] == 1


def test_c41_the_green_that_loses_a_race_is_kept(bidding):
    bidding.play(JOHN, Green())
    bidding.play(JAMES, Green())

    assert [mat.green for mat in bidding.scene.mats] == [1, 0, 1, 1]


def test_c42_white_may_follow_the_showdown(shown):
    shown.play(KATE, White(to=JOHN))

    assert shown.scene.prompt == "John: tell it your way"


def test_c42_white_may_overturn_a_sentence_that_has_just_stood(told):
    told.play(KATE, RecordChallenge(price=4))
    told.play(JAMES, White(to=JOHN))

    assert (told.scene.prompt, told.beads(KATE)) == ("John: tell it your way", [50])


def test_c42_white_is_too_late_after_the_replacement(shown):
    shown.play(MICHELLE, Rewrite())

    assert shown.refusal(KATE, White(to=JOHN)) == "No sentence is being challenged."


@pytest.mark.parametrize("to", [KATE, MICHELLE, JOHN], ids=["speaker", "bidder", "non-bidder"])
def test_c43_white_wins_it_for_any_other_player(bidding, to):
    assert "someone else" in bidding.refusal(JAMES, White(to=JAMES))

    bidding.play(JAMES, White(to=to))

    assert bidding.state.auction.winner == to
    assert bidding.table.sheet().main == ("Speak" if to == KATE else "Rewrite")


def test_c44_white_in_mid_auction_stops_it_unpaid_with_the_dice_hidden(bidding):
    bidding.play(KATE, White(to=JOHN))

    assert bidding.beads() == [50] * 4
    assert not bidding.table.actions()["Bid"].offers
    assert [mat.tray.dice for mat in bidding.scene.mats] == [()] * 4


@pytest.mark.parametrize("to", [JOHN, MICHELLE])
def test_c45_white_repays_the_bid_even_to_its_beneficiary_and_stays_spent(shown, to):
    shown.play(KATE, White(to=to))

    assert (shown.beads(), shown.specials(KATE)["white"]) == ([50] * 4, 0)


def test_c45_white_returns_a_green_and_repays_nobody_twice(paid):
    paid.play(JOHN, Green())
    paid.play(KATE, White(to=JOHN))

    assert (paid.beads(), paid.specials(JOHN)["green"]) == ([50] * 4, 1)


def test_c46_the_first_white_is_final_and_the_second_is_kept(bidding):
    bidding.play(JOHN, White(to=MICHELLE))

    assert bidding.refusal(JAMES, White(to=KATE)) == "The first white bead is final."
    assert bidding.specials(JAMES)["white"] == 1


def test_c47_black_reaches_only_the_latest_sentence(told):
    told.tell(text="Quill sulks.")
    told.play(JOHN, Black())

    assert "has been struck out" in told.refusal(MICHELLE, Black())
    assert told.story == ["Venn drops the anchor."]


def test_c48_black_in_mid_auction_voids_the_challenge_and_nobody_pays(bidding):
    bidding.play(JOHN, Black())

    assert (bidding.beads(), bidding.story, bidding.state.auction) == ([50] * 4, [], None)


def test_c48_a_green_already_played_stays_spent(bidding):
    bidding.play(JOHN, Green())
    bidding.play(JAMES, Black())

    assert bidding.specials(JOHN)["green"] == 0


@pytest.mark.parametrize("finished", [False, True])
def test_c49_the_speaker_may_strike_out_a_replacement_and_both_versions_go(told, finished):
    told.play(JAMES, RecordChallenge(price=7))
    if finished:
        told.play(JAMES, Rewrite(text="Venn drops off."))

    told.play(KATE, Black())

    assert told.last_said == "James’s sentence is struck out."
    assert (told.story, told.beads(JAMES), told.state.turn) == ([], [43], JAMES)


def test_c50_black_strikes_a_sentence_that_survived_with_no_refund(told):
    told.play(KATE, RecordChallenge(price=9))
    told.play(JOHN, Black())

    assert (told.story, told.beads(KATE)) == ([], [41])


def test_c51_black_after_white_leaves_the_refund_and_returns_nothing(shown):
    shown.play(KATE, White(to=JOHN))
    shown.play(JAMES, Black())

    assert shown.beads() == [50] * 4
    assert (shown.specials(KATE)["white"], shown.specials(JAMES)["black"]) == (0, 0)


def test_c52_black_costs_this_turn_and_not_the_next(table):
    table.play(JOHN, Black(sentence="telling"))
    assert table.state.turn == JAMES

    table.tell(3)

    assert table.state.turn == KATE


def test_c53_black_cannot_hit_ones_own_sentence_or_another_black(told):
    assert "own sentence" in told.refusal(KATE, Black(sentence="told"))
    assert "own sentence" in told.refusal(JAMES, Black(sentence="telling"))
    told.play(JOHN, Black())
    assert "has been struck out" in told.refusal(MICHELLE, Black(sentence="told"))


def test_c53_nor_ones_own_sentence_under_challenge_or_ones_own_replacement(paid):
    assert "own sentence" in paid.refusal(KATE, Black())
    paid.play(MICHELLE, Declare())
    assert "own sentence" in paid.refusal(MICHELLE, Black())
    paid.play(MICHELLE, Rewrite())
    assert "own sentence" in paid.refusal(MICHELLE, Black(sentence="told"))


def test_c54_black_strikes_a_bought_closing_sentence_with_no_refund(table):
    table.end()
    table.play(KATE, CloseStory(text="Dawn."))
    table.play(KATE, CloseStory(text="Venn is knighted."))

    table.play(JOHN, Black())

    assert (table.story, table.beads(KATE)) == (["Dawn."], [40])


def test_c54_by_house_rule_closing_sentences_are_safe_but_no_others(sit):
    table = sit(black_cancels_ending=False)
    table.play(JAMES, Black(sentence="telling"))
    table.end()
    table.play(JAMES, CloseStory(text="Dawn."))

    assert "house rule" in table.refusal(JOHN, Black())


@pytest.mark.parametrize(
    ("colour", "move"), [("green", Green()), ("white", White(to=KATE)), ("black", Black())]
)
def test_a_special_bead_must_be_held_to_be_played(bidding, colour, move):
    bidding.play(JOHN, Give(to=JAMES, beads=colour))

    assert bidding.refusal(JOHN, move) == f"John has no {colour} bead."


def test_c55_a_gift_is_immediate_and_public_and_leaves_the_auction_as_it_was(bidding):
    auction = bidding.state.auction

    bidding.play(KATE, Give(to=JOHN, beads=5))

    assert bidding.table.view().note == "Kate gives John 5 beads."
    assert (bidding.beads(), bidding.state.auction) == ([45, 50, 50, 55], auction)


def test_c55_reserved_beads_cannot_be_given(bidding):
    assert "from 1 to 43" in bidding.refusal(MICHELLE, Give(to=JOHN, beads=44))


def test_c55_gifts_run_from_sitting_down_until_scoring(sit):
    table, gift = sit(begin=False), Give(to=JOHN, beads=1)
    table.play(KATE, gift)
    table.begin()
    table.end()
    table.play(KATE, gift)
    table.play(HOST, TheEnd())
    table.play(KATE, gift)
    table.open_sheet()

    assert table.refusal(KATE, gift) == "The story is over."
    assert table.beads(JOHN) == [53]


def test_c56_two_of_a_colour_may_be_held_and_both_played(told):
    told.play(KATE, Give(to=JOHN, beads="black"))
    assert told.mat(JOHN).black == 2

    told.play(JOHN, Black())
    told.play(JOHN, Black(sentence="telling"))

    assert (told.mat(JOHN).black, told.state.turn) == (0, MICHELLE)


@pytest.mark.parametrize("viewer", [None, JOHN])
def test_c57_everyone_sees_every_pile(paid, viewer):
    assert [mat.beads for mat in paid.table.view(viewer).scene.mats] == [50, 50, 43, 50]
