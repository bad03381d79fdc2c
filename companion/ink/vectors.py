"""Points as complex numbers, for laying things out along a line: times 1j turns to the right."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Self

from companion.ink.geometry import Line, Point, curved

Shape = list[complex]


def xy(place: complex) -> Point:
    return place.real, place.imag


def line_of(shape: Iterable[complex]) -> Line:
    return tuple((place.real, place.imag) for place in shape)


def shape_of(line: Iterable[Point]) -> Shape:
    return [complex(x, y) for x, y in line]


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def dot(one: complex, other: complex) -> float:
    return one.real * other.real + one.imag * other.imag


def sides(shape: Sequence[complex]) -> list[tuple[complex, complex]]:
    return list(pairwise([*shape, shape[0]]))


def arc(centre: complex, radius: float, start: float, end: float, steps: int = 12) -> Shape:
    angles = (start + (end - start) * step / steps for step in range(steps + 1))
    return [centre + cmath.rect(radius, angle) for angle in angles]


def ring(centre: complex, radius: float, corners: int, start: float = 0) -> Shape:
    return arc(centre, radius, start, start + math.tau, corners)[:-1]


def scatter(chance: Random, reach: float) -> complex:
    return cmath.rect(reach * math.sqrt(chance.random()), chance.uniform(0, math.tau))


def jagged(chance: Random, centre: complex, across: float, down: float, corners: int = 9) -> Shape:
    spokes = (one * chance.uniform(0.72, 1.2) for one in ring(0, 1, corners, chance.random()))
    return [centre + complex(one.real * across, one.imag * down) for one in spokes]


def blob(chance: Random, centre: complex, across: float, down: float) -> Shape:
    return shape_of(curved(line_of(jagged(chance, centre, across, down)), closed=True))[::2]


def walk(line: Sequence[complex], gap: float) -> Iterator[tuple[complex, complex]]:
    """Places `gap` apart along a line, each with the way that the line runs there."""
    owed = gap / 2
    for start, end in pairwise(line):
        way = unit(end - start)
        while owed < abs(end - start):
            yield start + way * owed, way
            owed += gap
        owed -= abs(end - start)


@dataclass(frozen=True)
class Frame:
    """A turned box. Called with a distance along and across, it gives a place on the map."""

    centre: complex
    way: complex = 1
    length: float = 0
    depth: float = 0

    @classmethod
    def around(cls, shape: Sequence[complex], way: complex) -> Self:
        turned = [place / way for place in shape]
        low = complex(min(p.real for p in turned), min(p.imag for p in turned))
        high = complex(max(p.real for p in turned), max(p.imag for p in turned))
        return cls((low + high) / 2 * way, way, (high - low).real, (high - low).imag)

    def __call__(self, along: float, across: float) -> complex:
        return self.centre + self.way * complex(along, across)

    def lengthwise(self) -> "Frame":
        """The same box, turned if need be so that it is no deeper than it is long."""
        if self.length >= self.depth:
            return self
        return Frame(self.centre, self.way * 1j, self.depth, self.length)

    def box(self, left: float, top: float, right: float, bottom: float) -> Shape:
        return [self(left, top), self(right, top), self(right, bottom), self(left, bottom)]

    def corners(self, margin: float = 0) -> Shape:
        along, across = self.length / 2 + margin, self.depth / 2 + margin
        return self.box(-along, -across, along, across)
