"""Seats change in every phase, and at every stage of a challenge."""

from random import Random

import pytest

from companion.games.cage_match.rules.auction import Bid, Challenge
from companion.games.cage_match.rules.beads import Give, Green, White
from companion.games.cage_match.rules.casting import Pick
from companion.games.cage_match.rules.ending import TheEnd
from companion.games.cage_match.rules.pregame import (
    AdmitSeen,
    Begin,
    ChooseFirst,
    ReadSheet,
    SkipSetup,
)
from companion.games.cage_match.rules.scoring import LookCloser
from companion.games.cage_match.rules.showdown import Declare, RecordChallenge, ReportCount
from companion.games.cage_match.rules.votes import CastVote, Dispute, VoteOnDeath
from companion.rules.seating import AddSeat, ChangeChair, ComeBack, Leave, StepAway
from companion.rules.seats import HOST
from tests.support.self_play import random_move
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, NAMES, NOOR, PASS


def asked(table):
    return table.scene.prompted.seat


def test_c11_a_latecomer_sits_anywhere_with_the_mean_pile_rounded_down(told):
    told.play(KATE, RecordChallenge(price=13))

    told.play(HOST, AddSeat(name="Noor", after=JAMES))

    mat = told.mat(NOOR)
    assert (mat.beads, mat.white, mat.black, mat.green) == (46, 1, 1, 1)
    told.tell()
    assert asked(told) == NOOR
    told.play(NOOR, Pick(character="Pip"))
    assert told.mat(NOOR).character == "Pip"


def test_c11_a_latecomer_takes_no_part_in_an_auction_already_rolled(told):
    told.play(JAMES, Challenge())
    told.play(HOST, AddSeat(name="Noor", after=JAMES))
    told.bid(1)

    assert asked(told) == MICHELLE
    assert told.refusal(NOOR, Green()) == "Noor was not here for the roll."


def test_c12_one_who_is_away_is_skipped_passes_by_default_and_keeps_their_beads(table):
    table.play(JAMES, StepAway())
    table.tell()
    assert asked(table) == MICHELLE
    table.play(JOHN, Challenge())
    table.play(MICHELLE, StepAway())
    table.bid(2, PASS)

    assert table.last_said == "John wins the auction and pays 2."
    table.play(JAMES, ComeBack())
    assert table.beads(JAMES) == [50]


def test_c12_a_leavers_beads_leave_play_and_their_character_is_no_survivor_but_may_score(told):
    told.play(JAMES, Leave())
    assert (asked(told), told.beads(JAMES), told.state.spent) == (MICHELLE, [0], 0)
    told.go_on_to("review")
    assert told.totals == [4, 0, 4, 4]

    told.claim(JAMES, "Asked the horror for its ticket")
    told.claim(JAMES, "Knock back")
    told.go_on_to("result")

    assert told.result[0] == ("James", 7, 1)


def test_c12_voters_are_recounted(table):
    table.play(JAMES, VoteOnDeath())
    table.play(KATE, CastVote(ballot="yes"))
    assert "sits this out" in table.refusal(JAMES, CastVote(ballot="no"))

    table.play(JOHN, Leave())
    table.play(JAMES, CastVote(ballot="no"))
    table.play(MICHELLE, StepAway())

    assert table.mat(JAMES).dead


@pytest.mark.parametrize("going", [StepAway(), Leave()])
def test_a_challenge_lapses_if_its_challenger_goes_before_opening(told, going):
    told.play(JOHN, Challenge())
    told.play(JOHN, going)

    assert (told.scene.prompt, told.story) == ("James: add a sentence", ["Venn drops the anchor."])


def test_when_the_high_bidder_leaves_those_who_passed_on_their_price_are_asked_again(told):
    told.play(JAMES, Challenge())
    told.bid(1, 40, PASS, PASS)

    told.play(MICHELLE, Leave())

    assert told.scene.prompt == "John: bid 2 or more, or pass"


def test_a_high_bidder_who_steps_away_still_wins_and_pays(told):
    told.play(JAMES, Challenge())
    told.bid(5)
    told.play(JAMES, StepAway())
    told.bid(PASS, PASS, PASS)
    told.play(JAMES, Declare())

    assert (told.state.auction.winner, told.beads(JAMES)) == (JAMES, [45])


def test_bidding_follows_a_change_of_chairs(told):
    told.play(JAMES, Challenge())
    told.play(JAMES, Bid(beads=1))

    told.play(KATE, ChangeChair(after=JAMES))

    assert asked(told) == KATE


@pytest.mark.parametrize("declared", [False, True])
def test_the_sentence_stands_if_the_one_it_waits_on_leaves(told, declared):
    told.auction(JOHN, 5)
    if declared:
        told.play(JOHN, Declare())

    told.play(JOHN, Leave())

    assert (told.scene.prompt, told.story) == ("James: add a sentence", ["Venn drops the anchor."])


def test_a_count_is_not_awaited_from_one_who_has_left(told):
    told.play(JAMES, Challenge(dice="real"))
    told.bid(1, 2, 3, PASS, PASS, PASS)
    told.play(JOHN, Declare(lucky=2))
    told.play(JOHN, ReportCount(count=2))
    told.play(JAMES, ReportCount(count=3))

    told.play(MICHELLE, Leave())

    assert told.scene.prompt == "James: tell it your way"


def test_white_repays_nothing_to_one_who_has_left(told):
    told.play(JOHN, RecordChallenge(price=9, winner=MICHELLE))
    told.play(JOHN, Leave())
    told.play(KATE, White(to=JAMES))

    assert told.beads(JOHN) == [0]


def test_one_who_left_can_return_to_their_character_with_the_mean_pile(table):
    table.play(JOHN, Give(to=KATE, beads=30))
    table.play(JOHN, Leave())
    table.play(HOST, AddSeat(name="John"))

    assert (table.mat(JOHN).character, table.mat(JOHN).beads) == ("Bram the stoker", 60)
    assert JOHN in table.state.survivors


def test_going_home_after_the_ending_does_not_change_who_survived(table):
    table.kill(KATE, JAMES)
    table.end()
    table.play(JOHN, Leave())
    table.open_sheet()

    assert table.totals == [6, 0, 8, 8]


def test_arriving_after_the_ending_makes_nobody_a_survivor_or_a_loser(table):
    table.kill(KATE, JAMES, MICHELLE)
    table.end()
    table.play(HOST, AddSeat(name="Noor"))
    table.go_on_to("result")

    assert table.result == [("John", 12, 1), ("Kate", 6, 2), ("James", 0, 3), ("Michelle", 0, 3)]


def test_someone_seated_only_for_the_scoring_is_scored_once_they_claim(review):
    review.play(HOST, AddSeat(name="Noor"))
    review.claim(NOOR, "Knock back")
    review.go_on_to("result")

    assert review.result[0] == ("Noor", 3, 1)


def test_a_change_of_chairs_does_not_move_the_review_to_someone_else(review):
    review.play(JAMES, LookCloser())
    review.play(JOHN, ChangeChair(after=KATE))

    assert review.scene.reviewed.seat == JAMES


def every_moment(table):
    """Plays one game, pausing wherever the table can be kept waiting."""
    yield "first"
    table.play(HOST, ChooseFirst(first=KATE))
    yield "setup"
    table.play(HOST, SkipSetup())
    yield "cast"
    for seat, character in zip(table.state.seated, table.state.setup.cast, strict=False):
        table.play(seat, Pick(character=character))
    table.play(HOST, Begin())
    yield "opening"
    table.play(HOST, Begin())
    table.tell()
    yield "turn"
    table.play(JAMES, Challenge(dice="real"))
    yield "called"
    table.bid(1, 2)
    yield "bidding"
    table.bid(PASS, PASS, PASS)
    yield "declaring"
    table.play(JOHN, Green())
    yield "green"
    table.play(JOHN, Declare(lucky=1))
    yield "counting"
    for seat in (JOHN, JAMES, MICHELLE):
        table.play(seat, ReportCount(count=seat))
    yield "rewriting"
    table.play(JAMES, White(to=KATE))
    yield "stood"
    table.play(JAMES, VoteOnDeath())
    yield "vote"
    table.play(KATE, CastVote(ballot="yes"))
    table.play(JOHN, CastVote(ballot="yes"))
    table.kill(KATE, JOHN)
    yield "ending"
    table.end()
    yield "closing"
    table.play(KATE, AdmitSeen())
    table.play(HOST, ReadSheet())
    yield "preview"
    while table.state.preview is not None:
        table.play(HOST, ReadSheet())
    table.play(HOST, TheEnd())
    yield "facts"
    table.open_sheet(aloud=True)
    yield "pages"
    table.play(MICHELLE, Dispute(line=table.line("The only one left alive")))
    yield "dispute"
    table.play(KATE, CastVote(ballot="yes"))
    table.play(JOHN, CastVote(ballot="yes"))
    table.go_on_to("review")
    yield "review"
    table.claim(KATE, "Knock back")
    table.claim(JOHN, "Knock back")
    yield "clash"
    table.claim(JOHN, "Knock back", 0)
    table.go_on_to("result")
    yield "result"


@pytest.mark.parametrize(
    "change",
    [
        lambda seat: [(seat, StepAway())],
        lambda seat: [(seat, Leave())],
        lambda seat: [(seat, ChangeChair(after=(seat + 1) % 4 + 1))],
        lambda seat: [(HOST, AddSeat(name="Noor", after=seat))],
        lambda seat: [(seat, Leave()), (HOST, AddSeat(name=NAMES[seat - 1]))],
    ],
    ids=["away", "leave", "move", "join", "leave and return"],
)
def test_any_seat_can_change_at_any_moment_and_play_goes_on(sit, change):
    sitting, random = sit(begin=False), Random(1)
    table = sitting.table
    for moment in every_moment(sitting):
        here = table.state.step
        for seat in (KATE, JAMES, MICHELLE, JOHN):
            for mover, move in change(seat):
                table.play(mover, move)
            assert table.view().scene, (moment, seat)
            only_main = dict.fromkeys(table.game.moves, 0) | {table.sheet().main: 1}
            mover, name, answers, _ = random_move(table, random, only_main)
            table.send(mover, name, answers)
            assert table.view().scene and table.sheet().main, (moment, seat)
            table.go_to(here)
