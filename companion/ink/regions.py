"""Areas of a map, such as its floor or the part out of the fog, joined and cut by Clipper."""

import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, filterfalse, pairwise
from typing import Self

import pyclipper

from companion.ink.geometry import REACH, Box, Edge, Line, Point, Points, between, crossing

_FINE = 16  # Clipper counts in whole numbers, and this many make a unit
_SLACK = 0.25  # units by which a rounded corner may fall short of a true arc
_BAND = 64  # units from top to bottom
_Ring = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Region:
    """Outlines and holes in a fixed order, so that equal areas are equal however they were made."""

    _rings: tuple[_Ring, ...] = ()

    @classmethod
    def within(cls, outline: Iterable[Point]) -> Self:
        return cls._tidy(pyclipper.SimplifyPolygon(_fine(outline), pyclipper.PFT_NONZERO))

    @classmethod
    def along(
        cls, line: Iterable[Point], width: float, *, square: bool = False, flush: bool = False
    ) -> Self:
        """What a brush of that width covers. A `flush` one stops where the line does."""
        offset = _offsetter()
        if square or flush:
            ends = pyclipper.ET_OPENBUTT if flush else pyclipper.ET_OPENSQUARE
            offset.AddPath(_fine(line), pyclipper.JT_MITER, ends)
        else:
            offset.AddPath(_fine(line), pyclipper.JT_ROUND, pyclipper.ET_OPENROUND)
        return cls._tidy(offset.Execute(width / 2 * _FINE))

    @classmethod
    def _tidy(cls, rings: Iterable[Sequence[Sequence[int]]]) -> Self:
        tidied = []
        for ring in rings:
            if len(points := _corners(ring)) > 2:
                first = points.index(min(points))
                tidied.append((*points[first:], *points[:first]))
        return cls(tuple(sorted(tidied)))

    def __bool__(self) -> bool:
        return bool(self._rings)

    def __or__(self, other: "Region") -> "Region":
        return union([self, other]) if self and other else self or other

    def __and__(self, other: "Region") -> "Region":
        return self._clipped(other, pyclipper.CT_INTERSECTION) if self and other else NOWHERE

    def __sub__(self, other: "Region") -> "Region":
        return self._clipped(other, pyclipper.CT_DIFFERENCE) if self and other else self

    def __xor__(self, other: "Region") -> "Region":
        return self._clipped(other, pyclipper.CT_XOR) if self and other else self or other

    def _clipped(self, other: "Region", how: int) -> "Region":
        clipper = pyclipper.Pyclipper()
        clipper.AddPaths(self._rings, pyclipper.PT_SUBJECT)
        clipper.AddPaths(other._rings, pyclipper.PT_CLIP)
        return Region._tidy(clipper.Execute(how, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO))

    def grown(self, by: float, *, sharp: bool = False, slack: float = _SLACK) -> "Region":
        """Shrunk, if `by` is negative. Its corners are rounded, unless they are kept `sharp`."""
        offset, corners = _offsetter(slack), pyclipper.JT_MITER if sharp else pyclipper.JT_ROUND
        offset.AddPaths(self._rings, corners, pyclipper.ET_CLOSEDPOLYGON)
        return Region._tidy(offset.Execute(by * _FINE))

    def moved(self, by: complex) -> "Region":
        across, down = round(by.real * _FINE), round(by.imag * _FINE)
        return Region(tuple(tuple((x + across, y + down) for x, y in ring) for ring in self._rings))

    @cached_property
    def rings(self) -> tuple[Line, ...]:
        """Each ends where it began, and has the inside on its right as it is seen on screen."""
        return tuple(
            tuple((x / _FINE, y / _FINE) for x, y in (*ring, ring[0])) for ring in self._rings
        )

    @property
    def packed_rings(self) -> list[Points]:
        """`rings`, for a painter, without a Python object for each point."""
        flat = ([number / _FINE for number in chain(*ring, ring[0])] for ring in self._rings)
        return [Points(struct.pack(f"<{len(numbers)}f", *numbers)) for numbers in flat]

    def edges_but_for(self, other: "Region") -> list[Edge]:
        """Its edges, less those that the other region has too."""
        shared = {*other._edges()}
        return [
            ((a[0] / _FINE, a[1] / _FINE), (b[0] / _FINE, b[1] / _FINE))
            for a, b in filterfalse(shared.__contains__, self._edges())
        ]

    def _edges(self) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
        return chain.from_iterable(pairwise((*ring, ring[0])) for ring in self._rings)

    @property
    def outline(self) -> Line:
        """One line round all of it, out to each ring and back, which `within` turns into this."""
        return tuple(point for ring in self.rings for point in (*ring, self.rings[0][0]))

    def cleaned(self, slack: float) -> "Region":
        """Without the corners that stand out by less than `slack`."""
        return Region._tidy(pyclipper.CleanPolygons(self._rings, slack * _FINE))

    def pieces(self) -> list["Region"]:
        """Its connected parts, each with its holes."""
        filled = [Region((ring,)) for ring in self._rings if pyclipper.Orientation(ring)]
        if len(filled) == len(self._rings):
            return filled
        return [self._piece(own, filled) for own in filled]

    def piece_at(self, point: Point) -> "Region":
        """The connected part that holds the point, if any does."""
        if not self.holds(point):
            return NOWHERE
        filled = [Region((ring,)) for ring in self._rings if pyclipper.Orientation(ring)]
        return self._piece(min((o for o in filled if o.holds(point)), key=lambda o: o.area), filled)

    def _piece(self, own: "Region", filled: list["Region"]) -> "Region":
        return (own & self) - union(one for one in filled if one != own and one.area < own.area)

    @property
    def area(self) -> float:
        return float(sum(map(pyclipper.Area, self._rings))) / _FINE**2

    @cached_property
    def box(self) -> Box | None:
        if not self:
            return None
        return Box(*(side / _FINE for side in Box.around(chain.from_iterable(self._rings))))

    @cached_property
    def _bands(self) -> dict[int, list[tuple[float, float, float, float, Edge]]]:
        """The edges in each band across the map, each after the sides of its box."""
        bands = defaultdict(list)
        for edge in chain.from_iterable(map(pairwise, self.rings)):
            (ax, ay), (bx, by) = edge
            left, right = (ax, bx) if ax < bx else (bx, ax)
            top, bottom = (ay, by) if ay < by else (by, ay)
            for band in _bands_between(top, bottom):
                bands[band].append((left, top, right, bottom, edge))
        return bands

    def edges_in(self, box: Box) -> list[Edge]:
        left, top, right, bottom = box
        met = {
            edge: None
            for band in _bands_between(top, bottom)
            for x, y, to_x, to_y, edge in self._bands.get(band, ())
            if x <= right and left <= to_x and y <= bottom and top <= to_y
        }
        return [*met]

    def holds(self, point: Point) -> bool:
        if self.box is None or not self.box.holds(point):
            return False
        x, y = point
        inside = False
        for left, top, right, bottom, edge in self._bands.get(int(y // _BAND), ()):
            if x <= right and top <= y < bottom:
                (ax, ay), (bx, by) = edge
                inside ^= x < left or x < ax + (y - ay) * (bx - ax) / (by - ay)
        return inside

    def covers(self, box: Box) -> bool | None:
        """Whether the box is inside, or None if an edge may run through it."""
        return None if self.edges_in(box) else self.holds(box.centre)

    def covers_all(self, box: Box) -> bool:
        """`covers`, for a region that is asked only once, and so is not worth an index."""
        whole = Region.within(box.corners)
        if not (whole and self) or self.area < whole.area:
            return not whole
        return not whole - self

    def spans(self, line: Sequence[Point]) -> Iterator[list[tuple[int, Point]]]:
        """Each stretch of a line that is inside. A point comes with the index of an old one.

        That is the point itself, or for a cut end its neighbour inside, where it has one.
        """
        span: list[tuple[int, Point]] = []
        for index, edge in enumerate(pairwise(line)):
            met = (crossing(edge, own) for own in self.edges_in(Box.around(edge)))
            shares = sorted({0.0, 1.0, *(share for share in met if share is not None)})
            for start, end in pairwise(shares):
                if self.holds(between(*edge, (start + end) / 2)):
                    span = span or [(index + (start > 0), _cut(edge, start))]
                    span.append((index + (end == 1), _cut(edge, end)))
                elif span:
                    yield span
                    span = []
        if span:
            yield span

    def clip(self, lines: Iterable[Line]) -> tuple[Line, ...]:
        return tuple(
            tuple(point for _, point in span) for line in lines for span in self.spans(line)
        )


def union(regions: Iterable[Region]) -> Region:
    rings = [ring for region in regions for ring in region._rings]
    return Region._tidy(pyclipper.SimplifyPolygons(rings, pyclipper.PFT_NONZERO))


def _bands_between(top: float, bottom: float) -> range:
    return range(int(top // _BAND), int(bottom // _BAND) + 1)


def _corners(ring: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    """Without the points that lie along a straight edge, where two areas once met."""
    turns = zip([*ring[-1:], *ring], ring, [*ring[1:], *ring[:1]], strict=False)
    return [
        (x, y) for (ax, ay), (x, y), (bx, by) in turns if (x - ax) * (by - y) != (y - ay) * (bx - x)
    ]


def _cut(edge: Edge, share: float) -> Point:
    if share in (0, 1):
        return edge[int(share)]
    # Rounded, so that the last digits say nothing of where the edge went on to.
    x, y = between(*edge, share)
    return round(x * _FINE) / _FINE, round(y * _FINE) / _FINE


def _fine(points: Iterable[Point]) -> list[tuple[int, int]]:
    return [(round(x * _FINE), round(y * _FINE)) for x, y in points]


def _offsetter(slack: float = _SLACK) -> "pyclipper.PyclipperOffset":
    return pyclipper.PyclipperOffset(miter_limit=2, arc_tolerance=_FINE * slack)


NOWHERE = Region()
EVERYWHERE = Region.within(Box(0, 0, 0, 0).grown(4 * REACH).corners)
