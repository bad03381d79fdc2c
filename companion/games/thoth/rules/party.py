"""The explorers: unfolding, naming, questions, dealing, swapping and replacing them."""

from companion.errors import Refusal
from companion.games.thoth.rules import folds
from companion.games.thoth.rules.questions import in_charge_of, which_explorer
from companion.games.thoth.state import FOLDS, MOST_EXPLORERS, Expedition, Explorer, Item
from companion.games.thoth.tables import ARMOURS, likely_tag
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option, Text
from companion.rules.questions import one_of, pick
from companion.rules.seats import LONGEST_NAME, Seat
from companion.rules.wording import counted, listed, unlisted

MOST_ANSWERS = 8
_ROLLED = 0


def deal(trip: Expedition) -> list[Explorer]:
    """Each explorer whom nobody plays goes to whoever has fewest (T-15)."""
    spares = trip.held_by(None) if trip.players else []
    for explorer in spares:
        explorer.owner = min(trip.players, key=lambda seat: len(trip.held_by(seat)))
    return spares


def has_someone(trip: Expedition, seat: Seat) -> bool:
    return any(e.fate == "up" and not trip.elsewhere(e) for e in trip.held_by(seat))


def who_plays(trip: Expedition) -> str:
    hands = {seat: [explorer.label for explorer in trip.held_by(seat)] for seat in trip.seated}
    return " ".join(f"{trip.name(seat)}: {listed(hand)}." for seat, hand in hands.items() if hand)


def name_field(trip: Expedition, explorer: Explorer) -> Text:
    return Text(
        ask="What are they called?",
        default=explorer.name,
        optional=True,
        longest=LONGEST_NAME,
        suggestions=folds.name_ideas(trip, explorer),
    )


def give_name(trip: Expedition, explorer: Explorer, name: str = "") -> None:
    explorer.name = name or explorer.name or folds.name_ideas(trip, explorer)[0]


def _in_spotlight(trip: Expedition) -> Explorer:
    trip.require_phase("unfolding")
    if trip.spotlight is None:
        raise Refusal("Every explorer has been met.")
    return trip.explorer(trip.spotlight)


def require_room(trip: Expedition) -> None:
    if len(trip.living) >= MOST_EXPLORERS:
        raise Refusal(f"A party has room for {MOST_EXPLORERS} explorers.")


class Unfold(Move[Expedition]):
    title = "Unfold the explorers"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("folding")
        if left := sum(sheet.holder is not None for sheet in trip.sheets):
            raise Refusal(f"{counted(left, 'explorer')} still to be finished.")
        return Offer(label=Unfold.title, hint="Everyone sees them, one at a time")

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.phase, trip.explorers, trip.sheets = "unfolding", trip.sheets, []  # T-11
        trip.spotlight = trip.explorers[0].number if trip.explorers else None
        play.say("The explorers are unfolded.")


class NextExplorer(Move[Expedition]):
    title = "Next explorer"
    by_host = True

    name: str = ""

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        explorer = _in_spotlight(trip)
        name = name_field(trip, explorer)
        return Offer(
            label="Name them and go on",
            hint=f"Left blank, they are {explorer.name or name.suggestions[0]}",
            about=str(explorer.number),
            fields={"name": name},
        )

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = _in_spotlight(trip)
        give_name(trip, explorer, self.name)
        later = (other.number for other in trip.explorers if other.number > explorer.number)
        trip.spotlight = next(later, None)
        play.say(f"{explorer.name} joins the party.", quote=explorer.feature)


class NoteAnswer(Move[Expedition]):
    """Questions are asked aloud (T-10); this keeps an answer worth keeping."""

    title = "Note an answer"
    key = "N"
    by_host = True

    explorer: int
    answer: str

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("unfolding", "exploring")
        shown = [trip.explorer(trip.spotlight)] if trip.spotlight else trip.living
        explorers = (explorer for explorer in shown if len(explorer.answers) < MOST_ANSWERS)
        fields: Fields = {
            "explorer": which_explorer("About whom?", explorers, "There is no room on the sheet."),
            "answer": Text(ask="What did you learn?", longest=160),
        }
        return Offer(label="Note an answer", hint="If it is worth keeping", fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        explorer.answers.append(self.answer)
        play.say(f"Something is learned of {explorer.label}.", quote=self.answer)


class CopyExplorer(Move[Expedition]):
    title = "Copy an explorer from paper"
    key = "C"
    by_host = True

    name: str = ""
    armour: int
    hp: int
    status: int
    items: str = ""

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("unfolding", "exploring")
        require_room(trip)
        fields: Fields = {
            "name": name_field(trip, Explorer(number=folds.next_explorer_number(trip))),
            "armour": one_of("Armour", {n: f"{name} {n}" for n, name in ARMOURS.items()}),
            "hp": Number(ask="Hit points", low=2, high=12, default=7),
            "status": Number(ask="Status", low=3, high=18, default=10),
            "items": Text(ask="Equipment, with commas between", optional=True, longest=240),
        }
        return Offer(label="Copy one from paper", fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = Explorer(
            number=folds.next_explorer_number(trip),
            step=FOLDS,
            armour=self.armour,
            hp=self.hp,
            most_hp=self.hp,
            status=self.status,
            items=[Item(name=name, tag=likely_tag(name)) for name in unlisted(self.items)],
        )
        give_name(trip, explorer, self.name)
        trip.explorers.append(explorer)
        play.say(f"{explorer.name} joins the party.")


class RollParty(Move[Expedition]):
    """When there is nobody to play: all are dead (T-56), or none was written."""

    title = "Roll a new party"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("unfolding", "exploring")
        if trip.living:
            raise Refusal("There are still explorers alive.")
        return Offer(label="Roll a new party", hint="One each, and a die’s worth more")

    def apply(self, trip: Expedition, play: Play) -> None:
        count = len(trip.seated) + play.roll("dice party")[0]
        names = [folds.rolled_explorer(trip, play).name for _ in range(count)]
        play.say(f"A new party of {count} is hired.", quote=listed(names))


class TakeSpare(Move[Expedition]):
    title = "Take a spare explorer"
    key = "E"
    who = "Who needs an explorer?"

    explorer: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        if seat not in trip.players:
            raise Refusal(f"{trip.name(seat)} is not playing an explorer now.")
        if has_someone(trip, seat):
            raise Refusal(f"{trip.name(seat)} has an explorer on their feet.")
        ready = [e for e in trip.living if e.fate == "up" and not trip.elsewhere(e)]
        options = [
            Option(value=e.number, label=e.label, note=f"HP {e.hp}/{e.most_hp}", seat=e.owner)
            for e in ready
            if sum(other.owner == e.owner for other in ready) > 1
        ]
        if len(trip.living) < MOST_EXPLORERS:
            options.append(Option(value=_ROLLED, label="Someone new", note="Rolled for you"))
        explorer = pick(
            f"Whom does {trip.name(seat)} take?", options, "Nobody has an explorer to spare."
        )
        return Offer(label=f"An explorer for {trip.name(seat)}", fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        rolled = self.explorer == _ROLLED
        explorer = folds.rolled_explorer(trip, play) if rolled else trip.explorer(self.explorer)
        explorer.owner = play.seat
        play.say(f"{play.name} now plays {explorer.label}.", quote=explorer.feature)


class HandOver(Move[Expedition]):
    title = "Hand an explorer over"
    by_host = True

    explorer: int
    to: Seat

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        if len(trip.players) < 2:
            raise Refusal("One player has the whole party.")

        def takers(explorer: Explorer) -> Fields:
            others = (other for other in trip.players if other != explorer.owner)
            options = tuple(Option(value=o, label=trip.name(o), seat=o) for o in others)
            return {"to": Choice(ask="Who plays them now?", look="seat", options=options)}

        explorer = which_explorer("Which explorer?", trip.living, then=takers)
        return Offer(label=HandOver.title, fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        explorer.owner = self.to
        play.say(f"{trip.name(self.to)} now plays {explorer.label}.", seat=self.to)


class Swap(Move[Expedition]):
    title = "Swap explorers"
    by_host = True

    explorer: int
    other: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")

        def partners(explorer: Explorer) -> Fields:
            others = (other for other in trip.living if other.owner != explorer.owner)
            return {"other": which_explorer("For whom?", others, "One player has the whole party.")}

        explorer = which_explorer("Swap whom?", trip.living, then=partners)
        return Offer(label="Swap explorers", fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        one, other = trip.explorer(self.explorer), trip.explorer(self.other)
        one.owner, other.owner = other.owner, one.owner
        play.say(f"{one.label} and {other.label} change hands.")


class ShowExplorer(Move[Expedition]):
    title = "Show an explorer’s sheet"
    by_host = True

    explorer: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("unfolding", "exploring")
        explorer = which_explorer("Whose sheet?", trip.living, "There is no explorer to show.")
        return Offer(label="Show a sheet on the TV", fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.spotlight, trip.city_shown = self.explorer, False
        play.say(f"The table looks at {trip.explorer(self.explorer).label}.")


class SplitParty(Move[Expedition]):
    title = "Stay behind, or rejoin"

    explorer: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        explorer = which_explorer(
            "Who parts from the rest, or rejoins them?",
            in_charge_of(trip, seat),
            note=lambda e: "Rejoins the party" if e.stays else "Stays on this level",
        )
        return Offer(label=SplitParty.title, fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        explorer.stays = None if explorer.stays else trip.here
        does = "will stay on this level" if explorer.stays else "rejoins the party"
        play.say(f"{explorer.label} {does}.", seat=explorer.owner)
