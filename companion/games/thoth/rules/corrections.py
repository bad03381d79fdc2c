"""Moves that correct any count or mark by hand, in public."""

from typing import Literal

from companion.errors import Refusal
from companion.games.thoth.rules import doom, party
from companion.games.thoth.rules.fold_moves import LONGEST_TITLE
from companion.games.thoth.rules.gear import which_item
from companion.games.thoth.rules.harm import death_of, set_hp
from companion.games.thoth.rules.questions import which_explorer
from companion.games.thoth.state import Expedition, Explorer, Item
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option, Text
from companion.rules.questions import one_of
from companion.rules.seats import LONGEST_NAME, Seat
from companion.rules.wording import counted

_FIGURES = {
    "hp": ("HP", 0, 30),
    "most_hp": ("Full HP", 1, 30),
    "armour": ("Armour", 3, 18),  # T-21
    "status": ("Status", 3, 18),
}
_WORDS = {"name": LONGEST_NAME, "feature": LONGEST_TITLE, "origin": LONGEST_TITLE}


def _what_is_wrong(explorer: Explorer) -> Fields:
    options = []
    for name, (label, low, high) in _FIGURES.items():
        now, high = getattr(explorer, name), explorer.most_hp if name == "hp" else high
        number = Number(ask=f"{explorer.label}’s {label}", low=low, high=high, default=now)
        options.append(Option(value=name, label=label, note=str(now), then={"number": number}))
    for name, longest in _WORDS.items():
        text = Text(ask=f"Their {name}", default=getattr(explorer, name), longest=longest)
        options.append(Option(value=name, label=name.title(), then={"text": text}))
    return {"what": Choice(ask="What should change?", options=tuple(options))}


class CorrectExplorer(Move[Expedition]):
    title = "Correct an explorer"
    by_host = True

    explorer: int
    what: Literal["hp", "most_hp", "armour", "status", "name", "feature", "origin"]
    number: int = 0
    text: str = ""

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        none = "There are no explorers to correct."
        explorer = which_explorer("Which explorer?", trip.living, none, then=_what_is_wrong)
        return Offer(label=CorrectExplorer.title, fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        label, value = (
            (_FIGURES[self.what][0], self.number)
            if self.what in _FIGURES
            else (self.what, self.text)
        )
        play.say(f"Corrected: {explorer.label}’s {label} is {value}.", seat=explorer.owner)
        setattr(explorer, self.what, value)
        set_hp(trip, explorer, explorer.hp, play)


class SetCondition(Move[Expedition]):
    title = "Mark a condition"
    by_host = True

    explorer: int
    condition: str = ""

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")

        def condition(explorer: Explorer) -> Fields:
            usual = ("Poisoned", "Paralysed", "Held", "Terrified")  # T-47
            ask, now = "Their condition, or blank for none", explorer.condition
            text = Text(ask=ask, default=now, optional=True, longest=24, suggestions=usual)
            return {"condition": text}

        explorer = which_explorer("Which explorer?", trip.living, then=condition)
        return Offer(label=SetCondition.title, fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        explorer.condition = self.condition
        play.say(f"{explorer.label}: {self.condition or 'back to normal'}.", seat=explorer.owner)


class Revive(Move[Expedition]):
    title = "Not dead after all"
    by_host = True

    explorer: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        dead = (explorer for explorer in trip.explorers if explorer.fate == "dead")
        explorer = which_explorer("Who lives?", dead, "Nobody has died.")
        party.require_room(trip)
        return Offer(label=Revive.title, fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        explorer.fate, explorer.hp, trip.blow = "up", 1, None
        told = f"Corrected: {explorer.label} is alive, with 1 HP."
        play.say(told, seat=explorer.owner, data=death_of(trip, explorer), struck=True)


class CorrectItem(Move[Expedition]):
    title = "Correct an item"
    by_host = True

    explorer: int
    item: int
    name: str
    wear: Literal["whole", "broken", "lost"]
    quiver: int | None = None

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        def fields(item: Item) -> Fields:
            wears = ("whole", "broken", "lost") if item.tag == "shield" else ("whole", "lost")
            now = "lost" if item.lost else "broken" if item.broken else "whole"
            wear = one_of("What state is it in?", {wear: wear.title() for wear in wears})
            asked: Fields = {
                "name": Text(ask="What is it?", default=item.name, longest=240),
                "wear": wear.model_copy(update={"default": now}),
            }
            quiver = Number(ask="Its Quiver", low=0, high=9, default=item.quiver)
            return asked | {"quiver": quiver} if item.ranged else asked

        explorer = which_item(trip.living, suits=lambda item: True, then=fields)
        return Offer(label="Correct an item", fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        item = explorer.items[self.item]
        item.name, item.lost, item.broken = self.name, self.wear == "lost", self.wear == "broken"
        item.quiver = item.quiver if self.quiver is None else self.quiver
        has = "has lost" if item.lost else "has"
        play.say(f"Corrected: {explorer.label} {has} {item.words}.", seat=explorer.owner)


class CorrectDoom(Move[Expedition]):
    title = "Correct the doom dice"
    by_host = True

    face: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        if trip.real_doom:
            raise Refusal("The doom dice are on the table.")
        options = tuple(
            Option(value=face, label=str(face), note="Take out" if face in trip.doom else "Put in")
            for face in range(1, 7)
        )
        face = Choice(ask="Which die goes in, or comes out?", look="die", options=options)
        return Offer(label=CorrectDoom.title, fields={"face": face})

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.doom, trip.doom_roll = sorted(set(trip.doom) ^ {self.face}), None
        play.say(f"Corrected: the tray has {'a' if self.face in trip.doom else 'no'} {self.face}.")


class CorrectOwed(Move[Expedition]):
    title = "Correct hard moves owed"
    by_host = True

    owed: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        owed = Number(ask="How many are owed?", low=0, high=trip.owed + 9, default=trip.owed)
        return Offer(label=CorrectOwed.title, fields={"owed": owed})

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.owed = self.owed
        play.say(f"Corrected: the GM is owed {counted(self.owed, 'hard move')}.")


class DiscardBadness(Move[Expedition]):
    title = "Discard a badness card"
    by_host = True

    card: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        return Offer(label=DiscardBadness.title, fields={"card": doom.which_badness(trip)})

    def apply(self, trip: Expedition, play: Play) -> None:
        card = doom.badness(trip, self.card)
        trip.badness.remove(card)
        play.say("A badness is averted.", quote=card.title)


class NameLevel(Move[Expedition]):
    title = "Name this level"
    by_host = True

    name: str

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        now = "".join(trip.level.entries[:1])
        name = Text(ask="What is this district called?", default=now, longest=LONGEST_TITLE)
        return Offer(label="Name this level", about=str(trip.here), fields={"name": name})

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.level.entries[:1] = [self.name]
        play.say(f"This level is {self.name}.")
