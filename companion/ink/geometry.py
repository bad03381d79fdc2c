"""Points, boxes and lines on a map. One unit is a stage pixel when the map is at its own size."""

import math
import struct
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple, Self

Point = tuple[float, float]
Line = tuple[Point, ...]
Edge = tuple[Point, Point]

SQUARE = 32  # of the grid
REACH = 20_000  # how far a map runs from its middle, each way


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Self:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> Line:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def at_least(self, width: float, height: float) -> "Box":
        return box_at(self.centre, max(self.width, width), max(self.height, height))

    def on_grid(self) -> "Box":
        """Grown to whole squares."""
        left, top, right, bottom = (side / SQUARE for side in self)
        squares = math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)
        return Box(*(SQUARE * count for count in squares))

    def meets(self, other: "Box") -> bool:
        left, top, right, bottom = other
        return self[0] <= right and left <= self[2] and self[1] <= bottom and top <= self[3]

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


def box_at(centre: Point, width: float, height: float) -> Box:
    x, y = centre
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def enclosing(boxes: Iterable[Box | None]) -> Box | None:
    sides = list(zip(*filter(None, boxes), strict=True))
    return Box(min(sides[0]), min(sides[1]), max(sides[2]), max(sides[3])) if sides else None


@dataclass(frozen=True)
class Points:
    """Points as they are stored, in little-endian float32, and unpacked only when asked for."""

    packed: bytes = b""

    @classmethod
    def of(cls, points: Iterable[Point]) -> Self:
        numbers = list(chain.from_iterable(points))
        return cls(struct.pack(f"<{len(numbers)}f", *numbers))

    def __len__(self) -> int:
        return len(self.packed) // 8

    def __iter__(self) -> Iterator[Point]:
        return struct.iter_unpack("<ff", self.packed)

    def __getitem__(self, index: int) -> Point:
        x, y = struct.unpack_from("<ff", self.packed, 8 * index)
        return x, y

    @cached_property
    def box(self) -> Box:
        """Raises ValueError if there are none, or if one is not a number."""
        numbers = struct.unpack(f"<{2 * len(self)}f", self.packed)
        if not math.isfinite(sum(numbers)):
            raise ValueError("a point is not a number")
        xs, ys = numbers[::2], numbers[1::2]
        return Box(min(xs), min(ys), max(xs), max(ys))


@dataclass(frozen=True)
class Shift:
    """Resize and turn about `pivot`, then move. Degrees run clockwise."""

    by: Point = (0, 0)
    pivot: Point = (0, 0)
    scale: Point = (1, 1)
    turn: float = 0

    def __call__(self, point: Point) -> Point:
        x = (point[0] - self.pivot[0]) * self.scale[0]
        y = (point[1] - self.pivot[1]) * self.scale[1]
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        return (
            round(self.pivot[0] + self.by[0] + x * cos - y * sin, 3),
            round(self.pivot[1] + self.by[1] + x * sin + y * cos, 3),
        )


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def nearest_on(edge: Edge, point: Point) -> Point:
    (ax, ay), (bx, by) = edge
    length = (bx - ax) ** 2 + (by - ay) ** 2
    along = ((point[0] - ax) * (bx - ax) + (point[1] - ay) * (by - ay)) / length if length else 0
    return between(*edge, min(max(along, 0), 1))


def distance_to(line: Sequence[Point], point: Point) -> float:
    edges = pairwise(line) if len(line) > 1 else [(line[0], line[0])]
    return min(math.dist(nearest_on(edge, point), point) for edge in edges)


def crossing(edge: Edge, other: Edge) -> float | None:
    """How far along `edge` the other one crosses it, from 0 to 1."""
    ((ax, ay), (bx, by)), ((cx, cy), (dx, dy)) = edge, other
    slant = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx)
    if not slant:
        return None
    along = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / slant
    across = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / slant
    return along if 0 <= along <= 1 and 0 <= across <= 1 else None


def spaced(line: Sequence[Point], gap: float) -> Iterator[Point]:
    """Points `gap` apart along a line, from its start."""
    yield line[0]
    owed = gap
    for start, end in pairwise(line):
        length = math.dist(start, end)
        while owed <= length:
            yield between(start, end, owed / length)
            owed += gap
        owed -= length


def simplified(line: Sequence[Point], slack: float) -> Line:
    """The fewest points that stay within `slack` of the line (Ramer, Douglas and Peucker)."""
    kept, spans = {0, len(line) - 1}, [(0, len(line) - 1)]
    while spans:
        first, last = spans.pop()
        chord = line[first], line[last]
        strays = ((distance_to(chord, line[i]), i) for i in range(first + 1, last))
        stray, index = max(strays, default=(0, 0))
        if stray > slack:
            kept.add(index)
            spans += [(first, index), (index, last)]
    return tuple(line[index] for index in sorted(kept))


def curved(line: Sequence[Point], *, closed: bool = False) -> Line:
    """The line with its corners cut into curves (Chaikin). An open one keeps its ends."""
    for _ in range(3):
        edges = pairwise([*line, line[0]] if closed else line)
        cut = [between(*edge, share) for edge in edges for share in (0.25, 0.75)]
        line = cut if closed else [line[0], *cut[1:-1], line[-1]]
    return tuple(line)


def oval(box: Box) -> Line:
    (x, y), sides = box.centre, 64
    angles = (math.tau * side / sides for side in range(sides))
    return tuple(
        (x + box.width / 2 * math.cos(a), y + box.height / 2 * math.sin(a)) for a in angles
    )


def snapped(point: Point, step: float = SQUARE) -> Point:
    return round(point[0] / step) * step, round(point[1] / step) * step
