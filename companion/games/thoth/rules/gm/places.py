"""What waits at a pin: bringing on its monsters, and giving its loot."""

import re
from collections.abc import Sequence

from companion.games.thoth.rules import gear, monsters
from companion.games.thoth.rules.questions import SecretMove
from companion.games.thoth.state import District, Expedition, Waiting
from companion.games.thoth.tables import Species
from companion.ink.pins import LONGEST_THING
from companion.rules.moves import Play
from companion.rules.offers import Fields, Number, Offer, Text
from companion.rules.seats import LONGEST_NAME, Seat

_STAND_IN = {"damage": 0, "health": 6, "armour": 10}  # for a name that is in no bestiary


def still_there(level: District, pin: int, part: Waiting, names: Sequence[str]) -> list[bool]:
    """For each name on one of a pin's lists, whether it has yet to be taken."""
    return [
        names[: index + 1].count(name) > level.taken.count((pin, part, name))
        for index, name in enumerate(names)
    ]


def named(trip: Expedition, words: str) -> tuple[Species, int]:
    """The monster that a pin names, and how many: "Troll", "2 bats"."""
    known = {name.casefold(): species for name, species in trip.species.items()}
    if words.casefold() in known:
        return known[words.casefold()], 1
    count, name = 1, words
    if several := re.fullmatch(r"([1-9]\d*) *[x×]? +(.+)", words):
        count, name = min(int(several[1]), monsters.AT_ONCE), several[2]
    spellings = (name.casefold().removesuffix(ending) for ending in ("", "s", "es"))
    stand_in = Species.model_validate({"name": name[:LONGEST_NAME], **_STAND_IN})
    return next((known[one] for one in spellings if one in known), stand_in), count


class _FromPin(SecretMove):
    pin: int
    name: str

    @classmethod
    def offer(cls, trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        fields: Fields = {
            "pin": Number(ask="From which pin?", low=1, high=10**9),
            "name": Text(ask="What is it?", longest=LONGEST_THING),
        }
        about = str(trip.here)
        return Offer(label=cls.title, about=about, fields=fields, curtained=True, direct=True)


class BringOn(_FromPin):
    title = "Bring on a waiting monster"

    @classmethod
    def offer(cls, trip: Expedition, seat: Seat) -> Offer:
        offer = super().offer(trip, seat)
        monsters.require_room(trip, trip.foes)
        return offer

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.level.taken.append((self.pin, "waiting", self.name))
        monsters.appear(trip, monsters.place(trip, *named(trip, self.name)), play)


class GiveLoot(_FromPin):
    title = "Give a pin’s loot"

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.level.taken.append((self.pin, "loot", self.name))
        gear.take_loot(trip, self.name, play)
