"""What can be drawn on a map. A mark is a value: to change one is to make another."""

import math
import textwrap
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from annotated_types import Interval, Len

from companion.ink.geometry import Box, Line, Point, Points, Shift, box_at, distance_to
from companion.ink.regions import EVERYWHERE, Region

Layer = Literal["prepared", "notes", "shared", "fog"]
"""The table sees the prepared map where the fog is lifted, notes never, and shared marks always."""

Ink = Literal["black", "red", "blue", "green", "brown"]

StampName = Literal[
    "up", "down", "trap", "treasure", "statue", "pillar", "ladder", "pit",
    "well", "altar", "bell", "barrels", "crates", "table", "tomb", "fire",
    "bones", "rubble", "tree", "boat", "bridge", "key", "secret", "cross",
]  # fmt: skip

LONGEST_LABEL = 2000
LEADING = 1.15  # of a label's lines
_NARROWEST_WRAP = 14  # ems
SMALLEST, LARGEST = 1, 8000

Size = Annotated[float, Interval(ge=SMALLEST, le=LARGEST)]
Width = Annotated[float, Interval(ge=0, le=LARGEST)]
Degrees = Annotated[float, Interval(ge=-360, le=360)]


@dataclass(frozen=True)
class Mark:
    points: Points

    point_counts: ClassVar[range] = range(1, 100_000)

    @cached_property
    def box(self) -> Box:
        """Holds everything that is drawn for it."""
        return self.points.box

    def touches(self, point: Point, reach: float) -> bool:
        return self.box.grown(reach).holds(point)

    def shifted(self, shift: Shift) -> Self:
        return replace(self, points=Points.of(map(shift, self.points)))


@dataclass(frozen=True)
class Stroke(Mark):
    ink: Ink = "black"
    width: Size = 4
    dotted: bool = False
    pressures: bytes = b""  # from a stylus, one for each point; 128 gives `width`

    @cached_property
    def box(self) -> Box:
        return self.points.box.grown(self.width)

    def touches(self, point: Point, reach: float) -> bool:
        return distance_to(list(self.points), point) <= reach + self.width / 2


@dataclass(frozen=True)
class Area(Mark):
    """What its points enclose, or with a `width`, a band along them."""

    width: Width = 0

    @cached_property
    def region(self) -> Region:
        if self.width:
            return Region.along(self.points, self.width, square=isinstance(self, Room))
        return Region.within(self.points)

    @cached_property
    def box(self) -> Box:
        return self.region.box or self.points.box

    def touches(self, point: Point, reach: float) -> bool:
        if not self.box.grown(reach).holds(point):
            return False
        near = (distance_to(ring, point) <= reach for ring in self.region.rings)
        return self.region.holds(point) or any(near)


@dataclass(frozen=True)
class Room(Area):
    """Floor, which merges with the rest. One with a width is a corridor."""

    cut: bool = False  # takes floor away instead


@dataclass(frozen=True)
class Water(Area):
    indoors: bool = False  # stops at the walls


@dataclass(frozen=True)
class Fog(Area):
    """Lifts the fog, or brings it back. With no points it does so everywhere."""

    lift: bool = True

    point_counts = range(100_000)

    @cached_property
    def region(self) -> Region:
        return super().region if self.points else EVERYWHERE

    @cached_property
    def box(self) -> Box:
        return self.points.box.grown(self.width / 2 + 1) if self.points else super().box


@dataclass(frozen=True)
class Door(Mark):
    """From one jamb to the other."""

    point_counts = range(2, 3)

    @cached_property
    def box(self) -> Box:
        return self.points.box.grown(10)

    def touches(self, point: Point, reach: float) -> bool:
        return distance_to(list(self.points), point) <= reach + 8


@dataclass(frozen=True)
class Figure(Mark):
    """Something that stands at one point, and is resized and turned as a whole."""

    size: Size = 64
    turn: Degrees = 0

    point_counts = range(1, 2)

    @property
    def extent(self) -> tuple[float, float]:
        return self.size, self.size

    @property
    def outline(self) -> Line:
        turned = Shift(pivot=self.points[0], turn=self.turn)
        return tuple(map(turned, box_at(self.points[0], *self.extent).corners))

    @cached_property
    def box(self) -> Box:
        return Box.around(self.outline)

    def touches(self, point: Point, reach: float) -> bool:
        upright = Shift(pivot=self.points[0], turn=-self.turn)(point)
        return box_at(self.points[0], *self.extent).grown(reach).holds(upright)

    def shifted(self, shift: Shift) -> Self:
        size = self.size * math.sqrt(abs(shift.scale[0] * shift.scale[1]))
        return replace(
            super().shifted(shift),
            size=min(max(size, SMALLEST), LARGEST),
            turn=(self.turn + shift.turn) % 360,
        )


@dataclass(frozen=True)
class Stamp(Figure):
    name: StampName = "cross"


@dataclass(frozen=True)
class Label(Figure):
    """Words, centred on the point. `size` is the height of the type."""

    size: Size = 32
    text: Annotated[str, Len(1, LONGEST_LABEL)] = "?"
    ink: Ink = "black"

    @cached_property
    def lines(self) -> tuple[str, ...]:
        """Broken where it was typed so, and wrapped. A long note is wider than a name."""
        widest = max(_NARROWEST_WRAP, 2 * math.sqrt(_ems(self.text)))
        return tuple(line for typed in self.text.split("\n") for line in _wrapped(typed, widest))

    @property
    def extent(self) -> tuple[float, float]:
        widest, more = max(map(_ems, self.lines)), len(self.lines) - 1
        return self.size * (widest + 0.3), self.size * (1.4 + LEADING * more)


def _ems(words: str) -> float:
    """There are no fonts here, so this is a fair guess; the renderer keeps the words inside it."""
    return sum(
        1.2 if ord(letter) > 0x2E7F else 0.78 if letter.isupper() or letter in "mw" else 0.52
        for letter in words
    )


def _wrapped(words: str, widest: float) -> list[str]:
    """Breaks the text into lines of about the same length."""
    count = math.ceil(_ems(words) / widest)
    if count < 2:
        return [words]
    letters = math.ceil(len(words) / count)
    tries = (textwrap.wrap(words, width) for width in range(letters + 2, letters + 12))
    whole = (lines for lines in tries if len(lines) <= count and " ".join(lines) == words)
    return next(whole, None) or textwrap.wrap(words, letters + 4) or [""]


@dataclass(frozen=True)
class Picture(Figure):
    """A photo or a scan, beneath everything else. `size` is its width."""

    image: str = ""  # its name in the store
    shape: Annotated[float, Interval(ge=0.01, le=100)] = 1  # height over width

    @property
    def extent(self) -> tuple[float, float]:
        return self.size, self.size * self.shape


def at(x: float, y: float) -> Points:
    """The place of a stamp, a label or a picture."""
    return Points.of([(x, y)])
