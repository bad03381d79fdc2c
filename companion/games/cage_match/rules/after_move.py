"""Automatic changes that follow any move, above all a change of seats."""

from companion.games.cage_match.rules import claims
from companion.games.cage_match.rules.aftereffects import drop_answered
from companion.games.cage_match.rules.ending import ending_due, signature
from companion.games.cage_match.rules.facts import Cues
from companion.games.cage_match.rules.pregame import note_if_a_reader, notice_who_has_seen
from companion.games.cage_match.rules.showdown import close_auction, decide_on_dice
from companion.games.cage_match.rules.turns import pass_turn
from companion.games.cage_match.rules.votes import close_if_decided
from companion.games.cage_match.state import (
    BEFORE_THE_STORY,
    SPECIALS,
    Auction,
    Character,
    Match,
    Player,
)
from companion.rules.happenings import Cue
from companion.rules.moves import Play
from companion.rules.seats import Seat
from companion.rules.wording import counted


def settle(match: Match, play: Play) -> None:
    for place in match.seats:
        player = match.players.get(place.seat)
        if place.status != "gone" and (player is None or player.left):
            _welcome(match, play, place.seat)
        elif place.status == "gone" and player and not player.left:
            _see_off(match, play, place.seat)
    if match.phase == "story" and match.turn not in match.present:
        pass_turn(match)
    if match.undecided:
        _move_challenge_on(match, play, match.undecided)
    close_if_decided(match, play)
    drop_answered(match)
    holders = [seat for seat in match.seated if match.players[seat].beads]
    if holders:
        match.last_holder = holders[0] if len(holders) == 1 else None
    if match.declined and not match.undecided:
        due = ending_due(match)
        match.declined = match.declined if due and signature(due) == match.declined else ""
    if match.phase not in ("facts", "scoring"):  # the sheet can no longer steer a finished story
        notice_who_has_seen(match, play)
    if not match.seen:
        match.preview = None
    if match.scoring and match.scoring.stage == "review":
        pages = claims.review_pages(match, match.scoring.reviewed)
        match.scoring.page = min(match.scoring.page, len(pages) - 1)


def new_player(match: Match, beads: int) -> Player:
    return Player(
        beads=beads,
        specials=dict.fromkeys(SPECIALS, 1),
        characters=[Character()],
        second=Character() if match.rules.second_character else None,
        revealed=not match.rules.hidden_turns,
    )


def _welcome(match: Match, play: Play, seat: Seat) -> None:
    """A latecomer has the table's mean pile and three specials (C11)."""
    others = [player for player in match.players.values() if not player.left]
    beads = sum(player.beads for player in others) // len(others)
    if match.phase in BEFORE_THE_STORY:
        beads = match.setup.house.starting_beads
    if seat not in match.players:
        match.players[seat] = new_player(match, beads)
        match.players[seat].part = "onlooker"
    player = match.players[seat]
    if player.part == "onlooker":
        player.turns = _turns_missed(match, seat)
    if not match.ending:
        player.part = "player"
    player.beads, player.specials, player.left = beads, dict.fromkeys(SPECIALS, 1), False
    player.own_dice = all(other.own_dice for other in others)
    note_if_a_reader(match, play, seat)
    if match.scoring or match.preview is not None:
        play.note_seen(seat, match.setup.scenario.key)
    if not match.scoring:
        play.say(f"{match.name(seat)} starts with {counted(beads, 'bead')}.", seat=seat)


def _turns_missed(match: Match, seat: Seat) -> int:
    """A latecomer's count of turns keeps step with the table's round."""
    ring = match.ring_from(match.first)
    passed_by = match.phase == "story" and ring.index(seat) < ring.index(match.turn)
    return match.round - 1 + passed_by


def _see_off(match: Match, play: Play, seat: Seat) -> None:
    """Their beads leave play and their character becomes a supporting one (C12)."""
    player = match.players[seat]
    if (beads := player.beads) and not match.scoring:
        cue = Cue(kind=Cues.PAY, seat=seat, count=beads)
        play.say(f"{match.name(seat)}’s beads leave play.", seat=seat, cue=cue)
    player.beads, player.specials, player.left = 0, dict.fromkeys(SPECIALS, 0), True
    if match.phase in BEFORE_THE_STORY:  # their character is free for someone else
        player.part, player.characters = "onlooker", [Character()]
    elif not match.ending:
        player.part = "supporting"
    if match.vote and match.vote.on == "death" and match.vote.seat == seat:
        match.vote = None
    if auction := match.undecided:
        if auction.stage == "bidding" and seat == auction.high_bidder:
            auction.passed = []  # they passed on a price that no longer stands
        auction.dice.pop(seat, None)
        auction.bids.pop(seat, None)
        auction.counts.pop(seat, None)
        awaited = auction.winner if auction.stage == "rewriting" else auction.payer
        if seat == awaited:
            _lapse(match, play)


def _move_challenge_on(match: Match, play: Play, auction: Auction) -> None:
    if auction.stage == "counting":
        decide_on_dice(match, play, auction)
    if auction.stage != "bidding":
        return
    high = auction.high_bidder
    if high is None:
        if auction.challenger not in match.present or auction.challenger not in auction.dice:
            _lapse(match, play)
        return
    *others, _ = match.clockwise(high)  # C22
    asked = [seat for seat in others if seat in auction.dice and seat not in auction.passed]
    auction.passed += [seat for seat in asked if seat not in match.present]  # C12
    auction.waiting = [seat for seat in asked if seat in match.present]
    if not auction.waiting:
        close_auction(match, play, auction, high, auction.bids[high])


def _lapse(match: Match, play: Play) -> None:
    assert match.sentence is not None
    match.sentence.status, match.auction = "stands", None
    play.say(
        "The challenge lapses, and the sentence stands.",
        seat=match.sentence.speaker,
        topic="decided",
    )
