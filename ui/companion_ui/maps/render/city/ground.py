"""What a city stands on: yards, streets, plazas and canals, and what the sea left on them.

Detail is worked out for one edge or one cell at a time, so a long street costs only what is seen.
"""

import cmath
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from companion.ink.city_marks import QUAY, Litter, Plaza, Street, Yard
from companion.ink.city_view import Part
from companion.ink.geometry import Box, Edge
from companion.ink.regions import Region, union
from companion.ink.vectors import Frame, Shape, arc, dot, ring, scatter, shape_of, unit, xy
from companion_ui.maps.render.city import details
from companion_ui.maps.render.city.art import (
    BOLD,
    DEEP,
    HAIR,
    INK,
    JOINT,
    SEPIA,
    SILT,
    STONE,
    STREET,
    SUN,
    THIN,
    WATER,
    YARD,
    Art,
    chance_at,
    mix,
    shapes_of,
)
from companion_ui.maps.render.city.landmarks import arcade, fountain
from companion_ui.maps.render.shapes import cells

CELL = 256

Cell = tuple[int, int]

_COPING = 10
_SLAB_WAY = cmath.rect(1, -0.12)


def ticks(edge: Edge, gap: float) -> Iterator[Frame]:
    """Places along an edge, which lie where they would if it ran on further."""
    start, end = shape_of(edge)
    way = unit(end - start)
    first = dot(start, way)
    for tick in range(math.ceil(first / gap), math.ceil(dot(end, way) / gap)):
        yield Frame(start + way * (tick * gap - first), way)


def box_of_cell(cell: Cell) -> Box:
    return Box(cell[0] * CELL, cell[1] * CELL, (cell[0] + 1) * CELL, (cell[1] + 1) * CELL)


@lru_cache(maxsize=1024)
def coats(part: Part) -> tuple[Art, Art]:
    """A part's edge and surface. All edges are painted first, so parts that meet merge."""
    edge, surface, shapes = Art(), Art(), shapes_of(part.footprint)
    if isinstance(part.mark, Yard):
        edge.outline(shapes, 3.4, "#6E6244")
        surface.fill(shapes, YARD)
    elif isinstance(part.mark, Litter):
        edge.outline(shapes, 18, "#40B3A26C")
        surface.fill(shapes, f"#D0{SILT[1:]}")
        for depth in (10, 24):
            ripples = part.region.grown(-depth).rings
            dashes = (shape_of(r[at : at + 5]) for r in ripples for at in range(0, len(r), 7))
            surface.lines(dashes, JOINT, 1.4, fine=True)
    else:
        edge.outline(shapes, 2.8, "#A8956C")
        surface.fill(shapes, STREET if isinstance(part.mark, Street) else "#F1E6C6")
    return edge, surface


@lru_cache(maxsize=4096)
def cobbles(edge: Edge, width: float) -> Art:
    art, joints = Art(), []
    stones: tuple[list[Shape], list[Shape]] = [], []
    for row in ticks(edge, 13):
        chance = chance_at(row.centre)
        first = across = chance.uniform(2, 6) - width / 2
        while (further := across + chance.uniform(9, 15)) < width / 2:
            joints.append([row(-6.5, further), row(6.5, further)])
            if (roll := chance.random()) < 0.36:
                stones[roll < 0.2].append(row.box(-6, across, 6, further))
            across = further
        joints.append([row(-6.5, first), row(-6.5, across)])
    art.fill(stones[0], "#F6ECCE", fine=True)
    art.fill(stones[1], "#DCCBA0", fine=True)
    art.lines(joints, "#485B4328", HAIR, fine=True)
    return art


@lru_cache(maxsize=1024)
def paving(part: Part, cell: Cell) -> Art:
    art = Art()
    near = Region.within(box_of_cell(cell).corners) & part.region
    details.slabs(art, shapes_of(near), _SLAB_WAY, 30, 20)
    return art


@lru_cache(maxsize=128)
def round_plaza(part: Part) -> Art:
    """Rings of paving about a fountain. A large one has the remains of an arcade."""
    assert isinstance(part.mark, Plaza)
    art, centre = Art(), complex(*part.box.centre)
    chance, rim = chance_at(centre), min(part.box.width, part.box.height) / 2 - 3
    paved = rim - 46 if rim > 140 else rim
    basin = min(max(0.3 * paved, 16), 56)
    count = min(max(1, round((paved - basin) / 18)), 24)
    radii = [paved - (paved - basin) * step / count for step in range(count + 1)]
    joints, worn = [], []
    for step, (outer, inner) in enumerate(pairwise(radii)):
        colour = "#D09672" if step == 0 else "#A9BBAA" if step == count - 2 else "#F8EFD6"
        art.fill([edge := arc(centre, outer, 0, math.tau, 48)], colour)
        stones = min(round(outer / 4.8), 90)
        joints.append(edge)
        for way in ring(0, 1, stones, chance.random()):
            joints.append([centre + way * inner, centre + way * outer])
            if chance.random() < 0.25:
                angle = cmath.phase(way)
                worn.append(details.sector(centre, inner, outer, angle, angle + math.tau / stones))
    art.fill(worn, "#50B8A070", fine=True)
    art.lines(joints, "#6B5B4328", HAIR, fine=True)
    art.outline([ring(centre, paved, 48)], THIN, "#B32A1D12")
    if rim > 140:
        tips = 0.52 - 0.05j, 0.76, 0.52 + 0.05j
        art.fill(([centre + ray * tip for tip in tips] for ray in ring(0, paved, 12)), "#D9B978")
    fountain(art, centre, basin, chance)
    return art


@lru_cache(maxsize=128)
def cloister(part: Part, streets: tuple[Part, ...]) -> Art:
    """Columns and copper roofs round a large plaza, which leave its streets open."""
    art, centre = Art(), complex(*part.box.centre)
    rim = min(part.box.width, part.box.height) / 2 - 3
    if rim <= 140:
        return art
    count = min(round(rim / 4.6), 200)
    ways = ring(0, 1, count)
    roads = union(street.region for street in streets).grown(14)
    free = [not roads.holds(xy(centre + way * (rim - 22))) for way in ways]
    roofed = [open_ and dot(way, SUN) < 0.1 for way, open_ in zip(ways, free, strict=True)]
    places = [centre + w * r for n, w in enumerate(ways) if free[n] for r in (rim - 38, rim - 11)]
    details.columns(art, [place for place in places if chance_at(place).random() < 0.88], 7.4)
    first = 0
    for step in range(count + 1):
        if step == count or not roofed[step]:
            if step - first > 1:
                start, end = ((at - 0.5) * math.tau / count for at in (first, step))
                arcade(art, centre, rim - 33, rim + 2, start, end)
            first = step + 1
    return art


@lru_cache(maxsize=4096)
def quay(edge: Edge) -> Art:
    """The paving and the bollards outside one edge of the water."""
    art = Art()
    joints = ([at(0, 0), at(0, -QUAY)] for at in ticks(edge, 22))
    art.lines(joints, JOINT, HAIR, fine=True)
    art.discs(((at(0, -19), 3.6) for at in ticks(edge, 110)), SEPIA, 1.6)
    return art


@lru_cache(maxsize=128)
def waters(part: Part) -> tuple[Art, ...]:
    """A canal's coats, from its coping to its depths. Canals that meet are painted coat by coat."""
    water, banks = part.region, shapes_of(part.region)
    coping, bank, shallows, *depths = arts = tuple(Art() for _ in range(6))
    coping.solid(shapes_of(water.grown(_COPING, sharp=True)), STONE, THIN)
    bank.outline(banks, 2 * BOLD)
    shallows.fill(banks, WATER)
    shallows.fill(shapes_of(water - water.moved(SUN * 15)), "#54173C4A")
    for step, art in enumerate(depths, 1):
        deeper = water.grown(-8 - min(part.mark.width / 11, 16) * step, sharp=True)
        art.fill(shapes_of(deeper), mix(WATER, DEEP, 0.21 * step))
    return arts


@lru_cache(maxsize=4096)
def afloat(edge: Edge, width: float) -> Art:
    """Ripples, weed and boats along one edge of a canal's line."""
    art, waves, moored = Art(), [], []
    gap = max(32, 6400 / width)
    for at in ticks(edge, gap):
        chance = chance_at(at.centre)
        roll, place = chance.random(), at(0, chance.uniform(-1, 1) * max(width / 2 - 28, 0))
        if roll < 0.25 and width > 70 and round(dot(at.centre, at.way) / gap) % 3 == 0:
            moored.append((place, at.way))
        elif roll < 0.3:
            root = at(0, chance.choice((-1, 1)) * (width / 2 - 4))
            details.kelp(art, chance, root, 44, cmath.phase(-at.way))
        else:
            waves += [arc(place + 12 * n, 6.4, 0.2, 2.94, 4) for n in range(-1, 1 + (roll > 0.6))]
    art.lines(waves, "#C027585E", 1.8, fine=True)
    details.boats(art, moored)
    return art


@lru_cache(maxsize=1024)
def litter(part: Part, cell: Cell) -> Art:
    assert isinstance(part.mark, Litter)
    art, kind, grains = Art(), part.mark.kind, []
    for place in _spots(part.region, cell, 32):
        chance = chance_at(place)
        roll = chance.random()
        if kind == "rubble":
            details.rubble(art, chance, place, 17, 5)
        elif kind == "weed":
            details.moss(art, chance, place, 16)
            if roll < 0.7:
                details.kelp(art, chance, place - 10j)
        elif roll < 0.14:
            details.puddle(art, chance, place, chance.uniform(16, 30))
        elif roll < 0.2:
            arms = (place + p * (4, 10)[n % 2] for n, p in enumerate(ring(0, 1, 10, 30 * roll)))
            art.solid([list(arms)], "#E07B58", HAIR, INK)
        else:
            grains += [ring(place + scatter(chance, 20), 1.6, 4) for _ in range(9)]
    art.fill(grains, "#8C5B4328", fine=True)
    return art


@lru_cache(maxsize=1024)
def gardens(cell: Cell, near: tuple[Part, ...]) -> Art:
    """Bushes, wherever a yard has room for them."""
    art, box = Art(), box_of_cell(cell)
    yards = union(part.region for part in near if isinstance(part.mark, Yard))
    taken = union(part.footprint for part in near if not isinstance(part.mark, Yard | Litter))
    free = ((yards & Region.within(box.grown(24).corners)) - taken).grown(-7, sharp=True)
    corners = {complex(*p) for edge in free.rings for p in edge if box.holds(p)}
    for place in sorted([*corners, *_spots(free, cell, 64)], key=xy):
        if (chance := chance_at(place)).random() < 0.4:
            details.bush(art, chance, place, chance.uniform(9, 16))
    return art


def _spots(region: Region, cell: Cell, gap: int) -> Iterator[complex]:
    """Places about `gap` apart in the cell, where the region is."""
    for column, row in cells(box_of_cell(cell).grown(-1), gap, gap) if region.box else []:
        stray = complex(math.sin(column * 7.1 + row * 3.3), math.sin(column * 2.3 + row * 5.7))
        place = complex(column + 0.5, row + 0.5) * gap + stray * gap * 0.36
        if region.holds(xy(place)):
            yield place
