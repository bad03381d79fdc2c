"""Moves that correct any count by hand, in public."""

from typing import Literal

from companion.errors import Refusal
from companion.games.cage_match.state import (
    BEFORE_THE_STORY,
    IN_THE_STORY,
    SPECIALS,
    Match,
    Special,
)
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Number, Offer, Option
from companion.rules.questions import which_seat
from companion.rules.seats import Seat
from companion.rules.wording import counted

MOST_BEADS = 1999
MOST_SPECIALS = 10


class CorrectBeads(Move[Match]):
    title = "Correct beads"
    who = "Whose beads are wrong?"

    colour: Special | Literal["regular"] = "regular"
    count: int

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase(*BEFORE_THE_STORY, *IN_THE_STORY)
        match.require_seated(seat)
        player = match.players[seat]

        def pile(colour: str, low: int, now: int, most: int) -> Option:
            ask = f"How many {colour} beads has {match.name(seat)}?"
            count = Number(ask=ask, low=low, high=max(most, now), default=now)
            icon = colour if colour in SPECIALS else ""
            return Option(
                value=colour, label=colour.title(), note=str(now), icon=icon, then={"count": count}
            )

        options = (
            pile("regular", player.beads - match.free_beads(seat), player.beads, MOST_BEADS),
            *(pile(colour, 0, player.specials[colour], MOST_SPECIALS) for colour in SPECIALS),
        )
        colour = Choice(ask="Which beads?", look="card", options=options, default="regular")
        return Offer(label="Correct beads", fields={"colour": colour})

    def apply(self, match: Match, play: Play) -> None:
        player = match.players[play.seat]
        if self.colour == "regular":
            was, player.beads = player.beads, self.count
        else:
            was, player.specials[self.colour] = player.specials[self.colour], self.count
        beads = counted(self.count, f"{self.colour} bead")
        play.say(f"Corrected: {play.name} has {beads}, not {was}.")


class CorrectTurns(Move[Match]):
    title = "Correct turns taken"
    who = "Whose count of turns is wrong?"

    turns: int

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        if not match.rules.hidden_turns:
            raise Refusal("In this scenario nothing depends on the count of turns.")
        match.require_phase(*IN_THE_STORY)
        match.require_seated(seat)
        now = match.players[seat].turns
        ask = f"How many turns has {match.name(seat)} had?"
        turns = Number(ask=ask, low=0, high=now + 20, default=now)
        return Offer(label="Correct turns taken", fields={"turns": turns})

    def apply(self, match: Match, play: Play) -> None:
        match.players[play.seat].turns = self.turns
        play.say(f"Corrected: {play.name} has had {counted(self.turns, 'turn')}.")


class CorrectRound(Move[Match]):
    title = "Correct the round"
    by_host = True

    round: int

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase("story")
        number = Number(ask="Which round is it?", low=1, high=match.round + 20, default=match.round)
        return Offer(label="Correct the round", fields={"round": number})

    def apply(self, match: Match, play: Play) -> None:
        match.round = self.round
        play.say(f"Corrected: it is round {self.round}.")


class CorrectFirstDeath(Move[Match]):
    title = "Correct who died first"
    by_host = True

    first: Seat

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase(*IN_THE_STORY)
        if len(set(match.deaths).intersection(match.seated)) < 2:
            raise Refusal("There is no doubt about who died first.")

        def require_death(other: Seat) -> None:
            if other not in match.deaths:
                raise Refusal(f"{match.character_of(other)} has not died.")

        first = which_seat(match, "Whose character died first?", require_death)
        return Offer(label="Correct who died first", fields={"first": first})

    def apply(self, match: Match, play: Play) -> None:
        match.deaths.remove(self.first)
        match.deaths.insert(0, self.first)
        play.say(f"Corrected: {match.character_of(self.first)} died first.", seat=self.first)
