"""People arrive late, step out, leave early and change chairs, in any phase of any game."""

from companion.errors import Refusal
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Field, Offer, Option, Text
from companion.rules.questions import anyone_but, which_seat
from companion.rules.seats import (
    FEWEST_SEATS,
    HOST,
    LONGEST_NAME,
    MOST_PLACES,
    MOST_SEATS,
    Seat,
    called,
)
from companion.rules.state import State

NOTES = "notes"  # the name of a seat's draft, and of the entry that shares it
LONGEST_NOTES = 20_000


class AddSeat(Move[State]):
    """Seat a latecomer, or someone who had left."""

    title = "Add a player"
    by_host = True

    name: str
    after: Seat = HOST

    @staticmethod
    def offer(state: State, seat: Seat) -> Offer:
        if len(state.seated) >= MOST_SEATS:
            raise Refusal(f"The table is full at {MOST_SEATS} seats.")
        gone = tuple(place.name for place in state.seats if place.status == "gone")
        name: Field = Text(
            ask="Who is joining?",
            longest=LONGEST_NAME,
            taken=state.seated_names,
            suggestions=gone,
        )
        if len(state.seats) >= MOST_PLACES:
            ask = (
                f"A game has room for {MOST_PLACES} players, counting those who left. Who is back?"
            )
            name = Choice(ask=ask, options=tuple(Option(value=n, label=n) for n in gone))
        after = which_seat(state, "On whose left do they sit?", default=state.seated[-1])
        return Offer(label="Add a player", fields={"name": name, "after": after})

    def apply(self, state: State, play: Play) -> None:
        place = play.place_for(self.name)
        if back := called(self.name, (p for p in state.seats if p.status == "gone")):
            place.seat = back.seat
        state.seats = [other for other in state.seats if other.seat != place.seat]
        state.seats.insert(state.seats.index(state.place(self.after)) + 1, place)
        play.say(f"{place.name} sits down on {state.name(self.after)}’s left.", seat=place.seat)


class StepAway(Move[State]):
    title = "Step away"
    who = "Who is stepping away?"

    @staticmethod
    def offer(state: State, seat: Seat) -> Offer:
        state.require_present(seat)
        _require_another_present(state, seat)
        return Offer(label="Step away", hint="Skipped until they are back")

    def apply(self, state: State, play: Play) -> None:
        state.place(play.seat).status = "away"
        play.say(f"{play.name} steps away.")


class ComeBack(Move[State]):
    title = "Come back"
    who = "Who is back?"

    @staticmethod
    def offer(state: State, seat: Seat) -> Offer:
        if state.place(seat).status != "away":
            raise Refusal(f"{state.name(seat)} is not away.")
        return Offer(label="Come back")

    def apply(self, state: State, play: Play) -> None:
        state.place(play.seat).status = "present"
        play.say(f"{play.name} is back.")


class Leave(Move[State]):
    title = "Leave the game"
    who = "Who is leaving?"

    @staticmethod
    def offer(state: State, seat: Seat) -> Offer:
        state.require_seated(seat)
        if len(state.seated) <= FEWEST_SEATS:
            raise Refusal(f"A game needs {FEWEST_SEATS} players.")
        _require_another_present(state, seat)
        return Offer(label="Leave the game")

    def apply(self, state: State, play: Play) -> None:
        state.place(play.seat).status = "gone"
        play.say(f"{play.name} leaves the game.")


class ChangeChair(Move[State]):
    title = "Change chairs"
    who = "Who is changing chairs?"

    after: Seat

    @staticmethod
    def offer(state: State, seat: Seat) -> Offer:
        state.require_seated(seat)
        others = anyone_but(seat, "Nobody sits on their own left.")
        after = which_seat(state, "On whose left do they sit now?", others)
        return Offer(label="Change chairs", fields={"after": after})

    def apply(self, state: State, play: Play) -> None:
        place = state.place(play.seat)
        state.seats.remove(place)
        state.seats.insert(state.seats.index(state.place(self.after)) + 1, place)
        play.say(f"{play.name} moves to {state.name(self.after)}’s left.")


class Rename(Move[State]):
    title = "Correct a name"
    who = "Whose name is wrong?"

    name: str

    @staticmethod
    def offer(state: State, seat: Seat) -> Offer:
        state.require_seated(seat)
        name = Text(
            ask="What is their name?",
            default=state.name(seat),
            longest=LONGEST_NAME,
            taken=tuple(place.name for place in state.seats if place.seat != seat),
        )
        return Offer(label="Correct a name", fields={"name": name})

    def apply(self, state: State, play: Play) -> None:
        play.say(f"{play.name} is now {self.name}.")
        state.place(play.seat).name = self.name


class ShareNotes(Move[State]):
    """Notes are kept outside the steps; this puts a copy where everyone can search it."""

    title = "Share my notes"

    notes: str

    @staticmethod
    def offer(state: State, seat: Seat) -> Offer:
        notes = Text(ask="Your notes", longest=LONGEST_NOTES, lines=True)
        confirm = "Show all of your notes to everyone? Undo cannot make them forget."
        return Offer(
            label="Share with the table", fields={"notes": notes}, confirm=confirm, curtained=True
        )

    def apply(self, state: State, play: Play) -> None:
        play.say(f"{play.name} shares their notes.", quote=self.notes, entry=f"{NOTES}:{play.seat}")


SEATING: tuple[type[Move[State]], ...] = (AddSeat, StepAway, ComeBack, ChangeChair, Rename, Leave)


def _require_another_present(state: State, seat: Seat) -> None:
    if state.present == [seat]:
        raise Refusal("Someone has to stay at the table.")
