"""A map's key: numbered pins, what the GM has written for each, and which the table has found."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Self

from annotated_types import Interval, Len

from companion.ink.geometry import REACH, Box, Points, Shift
from companion.ink.marks import Figure, Mark, Size

LONGEST_TITLE = 80
LONGEST_PASSAGE = 20_000
LONGEST_ENTRY = 400
LONGEST_THING = 120
MOST_THINGS = 40  # of waiting monsters, and of loot
HEADINGS = ("Before it sank", "Since it rose", "Phenomena")  # of a district's entries

Passage = Annotated[str, Len(0, LONGEST_PASSAGE)]
Things = Annotated[tuple[Annotated[str, Len(1, LONGEST_THING)], ...], Len(0, MOST_THINGS)]
Count = Annotated[int, Interval(ge=0, le=10**9)]


@dataclass(frozen=True)
class Pin(Figure):
    """A place in the key. It is drawn at one size, however the map is zoomed."""

    size: Size = 36
    title: Annotated[str, Len(0, LONGEST_TITLE)] = ""
    aloud: Passage = ""  # to read to the table
    secret: Passage = ""  # for the GM alone
    waiting: Things = ()  # monsters, by name
    loot: Things = ()
    rank: Count = 0  # orders the key; of equals, the older comes first

    def shifted(self, shift: Shift) -> Self:
        return replace(self, points=Points.of(map(shift, self.points)))


@dataclass(frozen=True)
class Placeless(Mark):
    """Something about the map that lies nowhere on it."""

    points: Points = field(default_factory=Points)

    point_counts = range(1)

    @cached_property
    def box(self) -> Box:
        return Box(*[8 * REACH] * 4)


@dataclass(frozen=True)
class Found(Placeless):
    """The table has found a pin. It lies on the fog's layer, so it is undone apart from the pin."""

    pin: Count = 0  # the number of its mark


@dataclass(frozen=True)
class Entries(Placeless):
    """What a sketch says of its district, as a folded sheet would. It lies among the notes."""

    lines: Annotated[tuple[Annotated[str, Len(0, LONGEST_ENTRY)], ...], Len(0, 8)] = ()


@dataclass(frozen=True)
class KeyEntry:
    """A pin as one viewer knows it."""

    number: int  # what is written on it
    pin: Pin
    found: bool
    mark: int = 0  # its number on the map; 0 for the table, which could count hidden marks by it

    @property
    def title(self) -> str:
        return self.pin.title or f"Place {self.number}"

    def matches(self, sought: str) -> bool:
        """Whether it has each of those words, anywhere."""
        pin = self.pin
        parts = str(self.number), self.title, pin.aloud, pin.secret, *pin.waiting, *pin.loot
        return all(any(w in part.casefold() for part in parts) for w in sought.casefold().split())


def key_of(
    pins: Mapping[int, Pin], found: Collection[int], *, secrets: bool
) -> tuple[KeyEntry, ...]:
    """Found pins come first, in the order found, so the GM's numbers are the table's too.

    Without secrets there are only those, with nothing but their places and titles.
    """
    known = [mark for mark in dict.fromkeys(found) if mark in pins]
    if not secrets:
        bare = (Pin(pins[mark].points, title=pins[mark].title) for mark in known)
        return tuple(KeyEntry(number, pin, True) for number, pin in enumerate(bare, 1))
    rest = sorted(pins.keys() - known, key=lambda mark: (pins[mark].rank, mark))
    return tuple(
        KeyEntry(number, pins[mark], number <= len(known), mark)
        for number, mark in enumerate([*known, *rest], 1)
    )
