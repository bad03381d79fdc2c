"""Doom dice, the hard moves that they and failures earn, and future badness."""

from typing import Any

from companion.errors import Refusal
from companion.games.thoth.gm_moves import HARD_MOVES
from companion.games.thoth.rules.facts import DoomMatched, MovedHard
from companion.games.thoth.rules.questions import SecretMove
from companion.games.thoth.state import Badness, DoomRoll, Expedition, Outcome
from companion.rules.happenings import Cue
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Offer, Option, Text
from companion.rules.questions import either, one_of, pick
from companion.rules.seats import HOST, Seat
from companion.rules.wording import counted

MOST_BADNESS = 12
DOOM_FALLS = Cue(kind="doom")


def show(trip: Expedition, heading: str, **outcome: Any) -> None:
    """Put an outcome on the stage, over the map."""
    trip.outcome = Outcome(heading=heading, step=trip.step, **outcome)
    trip.uncover_map()


def roll_doom(trip: Expedition, play: Play) -> None:
    if trip.real_doom:
        play.say("Roll a doom die into the middle of the table.")
        return
    face = play.roll_openly("dice doom", seat=HOST)[0]
    matched = face in trip.doom
    trip.doom = sorted(set(trip.doom) ^ {face})  # T-26
    trip.doom_roll = DoomRoll(face=face, matched=matched, step=trip.step)
    trip.owed += matched
    told = f"Doom die: {face}." + " A match! The GM is owed a hard move." * matched
    play.say(told, data=DoomMatched(face=face) if matched else None, cue=DOOM_FALLS)


def spend_hard_move(trip: Expedition) -> str:
    """Pay for a hard move, and say what kind it was: no tool of the GM's is locked (T-30)."""
    if not trip.owed:
        return "It follows from the story"
    trip.owed -= 1
    return "A hard move"


def lapse_hard_moves(trip: Expedition, play: Play) -> None:
    """They are the GM's, and end with that GM's time in the chair (T-29)."""
    if owed := trip.owed:
        trip.owed = 0
        play.say(f"{counted(owed, 'owed hard move')} {'lapses' if owed == 1 else 'lapse'}.")


def warning_of_lapse(trip: Expedition) -> str:
    return f"{counted(trip.owed, 'owed hard move')} may lapse" if trip.owed else ""


def cost(trip: Expedition) -> str:
    return "Pays one owed" if trip.owed else "If it must follow"


class Doom(Move[Expedition]):
    title = "Doom die"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        if trip.real_doom:
            return Offer(label="The doom dice matched", hint="The GM is owed a hard move")
        hint = "For anything slow or loud, or for dithering"  # T-24, T-28
        return Offer(label="Roll a doom die", hint=hint)

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.uncover_map()
        if trip.real_doom:
            trip.owed += 1
            play.say(
                "The doom dice match! The GM is owed a hard move.", data=DoomMatched(face=None)
            )
        else:
            roll_doom(trip, play)


class SwitchDoomDice(Move[Expedition]):
    title = "Switch the doom dice"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("unfolding", "exploring")
        return Offer(label=f"Use {'the app’s' if trip.real_doom else 'real'} doom dice")

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.real_doom, trip.doom_roll = not trip.real_doom, None
        play.say(f"The doom dice are {'on the table' if trip.real_doom else 'in the tray'}.")


class HardMove(Move[Expedition]):
    title = "Hard move"
    key = "X"

    which: str = ""

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        kinds = {"": "As told aloud"} | {name: name for name in HARD_MOVES}
        which = one_of("Which move?", kinds, default="")
        return Offer(label="Hard move", hint=cost(trip), fields={"which": which})

    def apply(self, trip: Expedition, play: Play) -> None:
        why = spend_hard_move(trip)
        show(trip, self.which or f"{play.name} makes a move", detail=why, good=False)
        move = MovedHard(what="move", words=self.which)
        play.say(f"{why}: {(self.which or 'the GM tells what happens')}.", data=move)


class Waive(Move[Expedition]):
    title = "Waive a hard move"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        if not trip.owed:
            raise Refusal("No hard move is owed.")
        return Offer(label="Waive a hard move")

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.owed -= 1
        play.say(f"{play.name} lets a hard move go.")


def which_badness(trip: Expedition) -> Choice:
    options = (Option(value=card.number, label=card.title) for card in trip.badness)
    return pick("Which card?", options, "No badness has been announced.")  # T-34


def badness(trip: Expedition, number: int) -> Badness:
    return next(card for card in trip.badness if card.number == number)


class Announce(Move[Expedition]):
    title = "Future badness"
    key = "B"

    omen: str = ""

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        if len(trip.badness) >= MOST_BADNESS:
            raise Refusal(f"{MOST_BADNESS} cards are out. Deliver one first.")
        ideas = trip.ideas("badness", trip.step)
        omen = Text(ask="What sign do they see?", optional=True, longest=60, suggestions=ideas)
        return Offer(label="Announce badness", hint=cost(trip), fields={"omen": omen})

    def apply(self, trip: Expedition, play: Play) -> None:
        title = self.omen or "Something is coming"
        trip.badness.append(Badness(number=trip.step, title=title, author=play.seat))
        trip.uncover_map()
        omen = MovedHard(what="omen", words=self.omen)
        play.say(f"{spend_hard_move(trip)}: badness is on its way.", quote=title, data=omen)


class Deliver(Move[Expedition]):
    title = "Deliver badness"

    card: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        return Offer(label="Deliver badness", hint=cost(trip), fields={"card": which_badness(trip)})

    def apply(self, trip: Expedition, play: Play) -> None:
        card, why = badness(trip, self.card), spend_hard_move(trip)
        trip.badness.remove(card)
        show(trip, card.title, detail=why, verdict="It is here", good=False)
        arrival = MovedHard(what="badness", words=card.title)
        play.say(f"{why}: the badness arrives.", quote=card.title, data=arrival)


class NoteMeaning(SecretMove):
    title = "Note what a card means"

    card: int
    meaning: str = ""
    handed_on: bool = False

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")

        def fields(card: Badness) -> Fields:
            handed_on = either("May later GMs read it?", "Mine alone", "Hand it on", quiet=False)
            return {
                "meaning": Text(ask="What is really coming?", default=card.meaning, optional=True),
                "handed_on": handed_on.model_copy(update={"default": card.handed_on}),
            }

        own = (card for card in trip.badness if card.author == seat)
        options = (Option(value=card.number, label=card.title, then=fields(card)) for card in own)
        card = pick("Which card?", options, "None of the badness is yours.")
        return Offer(label=NoteMeaning.title, fields={"card": card}, curtained=True)

    def apply(self, trip: Expedition, play: Play) -> None:
        card = badness(trip, self.card)
        card.meaning, card.handed_on = self.meaning, self.handed_on
        play.say(f"{play.name} makes a note.")


def may_read(trip: Expedition, card: Badness, viewer: Seat | None) -> bool:
    return viewer is not None and (viewer == card.author or (card.handed_on and viewer == trip.gm))
