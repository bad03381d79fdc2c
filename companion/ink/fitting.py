"""Turning an unsteady hand's gesture into the mark that was meant."""

import math
import struct
from collections.abc import Iterable, Sequence

from companion.ink.geometry import (
    SQUARE,
    Line,
    Point,
    Points,
    between,
    curved,
    simplified,
    snapped,
    spaced,
)
from companion.ink.marks import Mark, Room
from companion.ink.regions import NOWHERE, Region, union
from companion.ink.view import CLEARING


class Trail:
    """A pen's path, smoothed as it comes. All but its tip is final, so little is redrawn."""

    def __init__(self, start: Point, pressure: float | None, pixel: float) -> None:
        """`pixel` is a screen pixel in the map's units: tremor belongs to the hand, not the map."""
        self._pixel, self._pressure = pixel, pressure
        self._steady = self._tip = self._end = start
        self._packed, self._pressures = bytearray(), bytearray()
        self._append(start)

    def add(self, point: Point, pressure: float | None) -> None:
        self._tip = point
        pixels = math.dist(self._steady, point) / self._pixel
        if pixels < 3:
            return
        if pressure is not None and self._pressure is not None:
            self._pressure += (pressure - self._pressure) * 0.4
        # A slow hand is steadied more than a quick one, which would be seen to lag.
        bend, self._steady = self._steady, between(self._steady, point, min(0.2 + pixels / 60, 0.9))
        start, self._end = self._end, between(bend, self._steady)
        count = min(1 + int(math.dist(start, self._end) / self._pixel / 4), 12)
        for step in range(1, count + 1):
            share = step / count
            self._append(
                between(between(start, bend, share), between(bend, self._end, share), share)
            )

    @property
    def points(self) -> Points:
        return Points(
            bytes(self._packed) + (struct.pack("<ff", *self._tip) if self._tipped else b"")
        )

    @property
    def pressures(self) -> bytes:
        return bytes(self._pressures + (self._pressures[-1:] if self._tipped else b""))

    @property
    def _tipped(self) -> bool:
        return self._tip != self._end

    def _append(self, point: Point) -> None:
        self._packed += struct.pack("<ff", *point)
        if self._pressure is not None:
            self._pressures.append(round(255 * min(max(self._pressure, 0), 1)))


def flowing(path: Sequence[Point], *, closed: bool = False) -> Line:
    """A free outline or a winding way, with the shakes taken out."""
    length = sum(map(math.dist, path, path[1:]))
    knots = [*spaced(path, min(max(length / 18, SQUARE / 2), 2 * SQUARE)), path[-1]]
    return simplified(curved(knots, closed=closed), 0.4)


def straightened(path: Sequence[Point]) -> Line:
    """Straight runs from one point of the grid to the next, made level or upright if nearly so."""
    first, *rest = simplified(path, 0.9 * SQUARE)
    line = [snapped(first)]
    for point in rest:
        (x, y), (last_x, last_y) = snapped(point), line[-1]
        if abs(y - last_y) <= max(0.3 * abs(x - last_x), SQUARE) < abs(x - last_x):
            y = last_y
        elif abs(x - last_x) <= max(0.3 * abs(y - last_y), SQUARE) < abs(y - last_y):
            x = last_x
        if (x, y) != line[-1]:
            line.append((x, y))
    return simplified(line, 1)


def clearing_at(floor: Region, marks: Iterable[Mark], point: Point) -> Region:
    """The room or stretch of corridor at a point, with its walls and the mouths of its ways out."""
    rooms = (mark for mark in marks if isinstance(mark, Room) and not (mark.width or mark.cut))
    halls = union(room.region for room in rooms) & floor
    own = halls.piece_at(point) or (floor - halls.grown(0.5)).piece_at(point)
    if not own:
        return NOWHERE
    clearing = own.grown(CLEARING)
    near = clearing & floor
    # A room that is close by but behind a wall stays hidden.
    return clearing - (near - near.piece_at(point)).grown(4)
