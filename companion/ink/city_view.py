"""A city as one viewer may know it: cut to the fog, and without what is under a closed roof."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from companion.ink.city_marks import Building, CityMark, Plaza, Wall
from companion.ink.geometry import Box, Line, Point, Points, box_at
from companion.ink.index import Index
from companion.ink.marks import Area, Door, Layer, Mark, Picture, Stroke
from companion.ink.regions import EVERYWHERE, NOWHERE, Region, union

_DOORSTEP = 4  # a door stands on its building's outline, and belongs to the inside


@dataclass(frozen=True)
class Part:
    """As much of a city mark as may be known. One that the fog cuts has lost its own points."""

    layer: Layer
    mark: CityMark
    region: Region
    footprint: Region
    lines: tuple[Line, ...]  # down the middle of a street, a canal or a wall

    @cached_property
    def box(self) -> Box:
        assert self.footprint.box
        return self.footprint.box


def part_of(layer: Layer, mark: CityMark, known: Region | None = None) -> Part | None:
    """`known` is what is out of the fog near the mark, or None if the fog does not matter.

    A building or a round plaza is known whole once any of it is seen. The rest is cut.
    """
    lines = (tuple(mark.points),) if mark.width else ()
    footprint = mark.footprint if known is None else mark.footprint & known
    if not footprint:
        return None
    if known is None or isinstance(mark, Building) or (isinstance(mark, Plaza) and mark.round):
        return Part(layer, mark, mark.region, mark.footprint, lines)
    blank = replace(mark, points=Points())
    return Part(layer, blank, mark.region & known, footprint, known.clip(lines))


def is_inside(mark: CityMark, building: Building) -> bool:
    walls = building.box.grown(_DOORSTEP)
    if not all(map(walls.holds, mark.box.corners)):
        return False
    return not mark.footprint - building.region.grown(_DOORSTEP)


class Roofs:
    """The closed roofs of a map, and what they hide."""

    def __init__(self, buildings: Iterable[Building] = ()) -> None:
        self._index: Index[Building] = Index()
        self._closed: set[Building] = set()
        self.update(buildings)

    def __bool__(self) -> bool:
        return bool(self._closed)

    def update(self, buildings: Iterable[Building]) -> list[Box]:
        """Take all the map's buildings. Gives the places where a roof has come or gone."""
        before, self._closed = self._closed, {one for one in buildings if one.closed}
        for building in before - self._closed:
            self._index.discard(building)
        for building in self._closed - before:
            self._index.add(building, building.box)
        return [building.box.grown(_DOORSTEP) for building in before ^ self._closed]

    def cover(self, point: Point, reach: float = 0) -> bool:
        near = self._index.meeting(box_at(point, 2 * reach, 2 * reach))
        return any(building.touches(point, reach) for building in near)

    def over(self, box: Box) -> Region:
        return union(building.region for building in self._index.meeting(box))

    def hiding(self, mark: CityMark) -> Region:
        """The region where roofs hide the mark. Only a thin wall can be partly hidden."""
        if isinstance(mark, Building) and mark.roofed:  # which stands on top
            return NOWHERE
        near = self._index.meeting(box_at(mark.box.centre, 0, 0))
        if any(is_inside(mark, building) for building in near):
            return EVERYWHERE
        return self.over(mark.box) if isinstance(mark, Wall) and mark.thin else NOWHERE

    def outside(self, mark: Mark, cut: Callable[[Mark, Region], list[Mark]]) -> list[Mark]:
        """What shows of a room, a stroke, a door, a stamp or a label. `cut` trims a stroke."""
        if isinstance(mark, Picture) or not self._index.meeting(mark.box):
            return [mark]
        if isinstance(mark, Area):
            left = mark.region - self.over(mark.box).grown(1)
            return [replace(mark, points=Points.of(left.outline), width=0)] if left else []
        if isinstance(mark, Stroke):
            return cut(mark, Region.within(mark.box.grown(1).corners) - self.over(mark.box))
        reach = _DOORSTEP if isinstance(mark, Door) else 0
        return [] if self.cover(mark.points.box.centre, reach) else [mark]
