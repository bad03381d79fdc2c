"""Fills free land with houses that face its edges, and cuts lanes through what is too large."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from companion.ink.city_marks import SEEDS, Building, CityMark, Litter, Roof, Yard
from companion.ink.districts.outlines import SIZES
from companion.ink.geometry import Points
from companion.ink.marks import Area, Mark, Room, Water
from companion.ink.regions import Region, union
from companion.ink.vectors import Frame, line_of, shape_of, sides, unit

LANE = 22
APRON = 22  # the open ground round a landmark

_NARROWEST_BLOCK = 38
_NARROWEST_LOT = 30
_SMALLEST_LOT = 1400


@dataclass(frozen=True)
class Housing:
    front: float
    depth: float
    block: float  # the area beyond which a lane is cut
    roofs: Mapping[Roof, float]  # how common each is


HOUSES = Housing(68, 76, 70_000, {"gabled": 54, "hipped": 33, "domed": 5, "flat": 2, "ruined": 2})
HOVELS = Housing(54, 58, 42_000, {"gabled": 62, "hipped": 12, "flat": 8, "ruined": 9})
MANSIONS = Housing(96, 88, 120_000, {"gabled": 22, "hipped": 56, "domed": 12, "flat": 5})


def free_land(within: Region, marks: Iterable[Mark]) -> Region:
    """What is left to build on."""
    taken = [
        _taken_by(mark)
        for mark in marks
        if isinstance(mark, CityMark | Room | Water) and not isinstance(mark, Litter)
    ]
    return within - union(taken)


def _taken_by(area: Area) -> Region:
    if isinstance(area, Building) and area.kind in SIZES:
        return area.region.grown(APRON, sharp=True)
    return area.footprint if isinstance(area, CityMark) else area.region


def fill(land: Region, housing: Housing, chance: Random) -> list[Mark]:
    """A yard for each block of the land, and the houses on it."""
    marks: list[Mark] = []
    straightened = _without_strips(land, _NARROWEST_BLOCK).cleaned(2.5)
    for piece in (straightened & land.grown(2.5)).pieces():  # cleaning can cut a street's bend
        for block in _blocks(piece, housing, chance):
            marks += [Yard(Points.of(block.outline)), *houses(block, housing, chance)]
    return marks


def houses(block: Region, housing: Housing, chance: Random) -> Iterator[Building]:
    """A row along each edge, the longest first, and a sparse row behind those."""
    free = block
    for back in (False, True):
        rings = (_without_strips(free, 40) if back else block).rings
        edges = [edge for ring in rings for edge in pairwise(shape_of(ring))]
        for start, end in sorted(edges, key=lambda edge: -abs(edge[1] - edge[0])):
            for plot in _plots(start, end, housing, chance, 0.65 if back else 1):
                if not free or (back and chance.random() < 0.4):
                    continue
                if lot := _lot(plot, free):
                    free -= plot if lot.area > 0.8 * plot.area else lot.grown(0.2, sharp=True)
                    [roof] = chance.choices([*housing.roofs], [*housing.roofs.values()])
                    outline = Points.of(lot.rings[0][:-1])
                    yield Building(outline, kind=roof, seed=chance.randrange(SEEDS), dealt=True)


def _without_strips(land: Region, narrowest: float) -> Region:
    return land.grown(-narrowest / 2, sharp=True).grown(narrowest / 2, sharp=True) & land


def _blocks(land: Region, housing: Housing, chance: Random, cuts: int = 0) -> Iterator[Region]:
    if land.area < housing.block or cuts > 9:
        if land.area > _SMALLEST_LOT:
            yield land
        return
    outline = shape_of(max(land.rings, key=lambda ring: len(ring)))
    start, end = max(sides(outline), key=lambda side: abs(side[1] - side[0]))
    frame = Frame.around(outline, unit(end - start))
    if frame.depth > frame.length:
        frame = Frame.around(outline, frame.way * 1j)
    place, slant = frame.length * chance.uniform(-0.08, 0.08), chance.uniform(-0.1, 0.1)
    reach = frame.depth
    ends = frame(place - slant * reach, -reach), frame(place + slant * reach, reach)
    for piece in (land - Region.along(line_of(ends), LANE, flush=True)).pieces():
        yield from _blocks(piece, housing, chance, cuts + 1)


def _plots(
    start: complex, end: complex, housing: Housing, chance: Random, deep: float
) -> Iterator[Region]:
    length, frame = abs(end - start), Frame(start, unit(end - start))
    if length < _NARROWEST_LOT:
        return
    count = max(1, round(length / (housing.front * chance.uniform(0.86, 1.12))))
    shares = [chance.uniform(0.75, 1.35) for _ in range(count)]
    along = 0.0
    for share in shares:
        front, setback = length * share / sum(shares), chance.choice((0, 0, 0, 3, 6))
        depth = housing.depth * deep * chance.uniform(0.82, 1.2)
        yield Region.within(line_of(frame.box(along, setback, along + front, depth)))
        along += front


def _lot(plot: Region, free: Region) -> Region | None:
    left = plot & free
    if left.area < _SMALLEST_LOT:
        return None
    if left.area < 0.99 * plot.area:
        pieces = _without_strips(left, _NARROWEST_LOT).pieces()
        left = max(pieces, key=lambda piece: piece.area, default=Region())
    lot = left.cleaned(1.5) & left  # cleaning alone could cut across a neighbour's corner
    whole = len(lot.rings) == 1 and len(lot.rings[0]) > 4
    return lot if whole and lot.area >= _SMALLEST_LOT else None
