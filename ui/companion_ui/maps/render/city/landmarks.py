"""The landmarks. Each is designed to fill a frame that lies along its outline's first edge."""

import cmath
import math
from collections.abc import Callable
from itertools import pairwise, product
from random import Random

from companion.ink.regions import Region
from companion.ink.vectors import Frame, Shape, arc, dot, line_of, ring, sides, walk
from companion_ui.maps.render.city import details
from companion_ui.maps.render.city.art import (
    BOLD,
    DARK,
    DEEP,
    GOLD,
    HAIR,
    INK,
    LEAD,
    PLAIN,
    STONE,
    SUN,
    THIN,
    TILES,
    VERDIGRIS,
    WATER,
    WORN,
    Art,
    lit,
    mix,
    ruled,
    shapes_of,
)
from companion_ui.maps.render.city.roofs import dome, roof

_BOTH = -1, 1


class _Plan:
    """Takes measures on a plan that runs `along` and `across` each way, to a frame on the map."""

    def __init__(self, frame: Frame, along: float, across: float) -> None:
        self._frame = frame
        self._along, self._across = frame.length / 2 / along, frame.depth / 2 / across
        self.unit = min(self._along, self._across)  # for what must stay round

    def __call__(self, x: float, y: float) -> complex:
        return self._frame(x * self._along, y * self._across)

    def box(self, left: float, top: float, right: float, bottom: float) -> Shape:
        return [self(left, top), self(right, top), self(right, bottom), self(left, bottom)]

    def shape(self, *points: tuple[float, float]) -> Shape:
        return [self(*point) for point in points]


def _basilica(art: Art, frame: Frame, chance: Random) -> None:
    plan, way, middle = _Plan(frame, 125, 80), frame.way, frame.centre
    size = plan.unit
    details.platform(art, frame)
    flight = Frame(plan(-116, 0), way, abs(plan(18, 0) - middle), 64 * size)
    details.steps(art, flight, 5, WORN, "#FBF3DC")
    art.shadow(plan.box(-108, -60, 82, 60), 30)
    for side in _BOTH:
        dome(art, plan(80, side * 44), 15 * size, VERDIGRIS, way)
        piers = (plan.box(x - 3, side * 60, x + 3, side * 69) for x in (-78, -60, 52, 72))
        art.solid(piers, STONE, 2.4)
    dome(art, plan(82, 0), 30 * size, VERDIGRIS, way)
    roof(art, plan.box(-108, -54, -86, 54), TILES[1], ink=BOLD)
    roof(art, plan.box(-86, -62, 80, 62), TILES[0], ink=BOLD)
    for arm in (plan.box(-96, -25, 84, 25), plan.box(-25, -75, 25, 75)):
        art.shadow(arm, 16)
        roof(art, arm, LEAD, "gabled", BOLD)
    for x, y in product((-60, 58), (-44, 44)):
        art.solid([ring(plan(x, y), 17 * size, 8, cmath.phase(way) + math.pi / 8)], STONE, 3)
        dome(art, plan(x, y), 13.5 * size, VERDIGRIS)
    for side in _BOTH:
        dome(art, middle + way * side * 42 * size, 29 * size, VERDIGRIS, way * side)
    crossing = Frame(middle, way, 86 * size, 86 * size)
    art.shadow(crossing.corners(), 22)
    art.solid([crossing.corners()], "#E4D5AE", BOLD)
    for corner in crossing.corners(-6 * size):
        roof(art, Frame(corner, way, 14 * size, 14 * size).corners(), LEAD, ink=2.8)
    art.discs([(middle, 42 * size)], "#4A3A30", 2.4)
    angles = (math.pi * step / 12 for step in range(24))
    piers = (details.sector(middle, 34 * size, 44 * size, a - 0.075, a + 0.075) for a in angles)
    art.solid(piers, "#EADBB4", THIN)
    dome(art, middle, 38 * size, GOLD)
    for place in chance.sample(plan.shape((-100, 44), (20, 66), (72, -54), (-80, -54)), 3):
        details.moss(art, chance, place, 7 * size)
        details.kelp(art, chance, place, 20 * size)


def _tower(art: Art, frame: Frame, chance: Random) -> None:
    plan = _Plan(frame, 1, 1)

    def octagon(share: float) -> Shape:
        return [plan(p.real, p.imag) for p in ring(0, 1.082 * share, 8, math.pi / 8)]

    art.shadow(octagon(1), 40)
    art.solid([octagon(1)], STONE, BOLD)
    art.solid([octagon(0.86)], "#BFAE86", THIN)
    for outer, inner in zip(sides(octagon(1)), sides(octagon(0.86)), strict=True):
        ends = ([a + (b - a) * share for a, b in (outer, inner)] for share in (0.28, 0.5, 0.72))
        art.lines(ends, "#4A3A30", 5)
    art.shadow(octagon(0.68), 16)
    roof(art, octagon(0.68), chance.choice((TILES[2], LEAD, TILES[0])), ink=BOLD)
    dome(art, frame.centre, 0.24 * plan.unit, chance.choice((GOLD, VERDIGRIS)))
    details.kelp(art, chance, chance.choice(octagon(0.9)))


def _colonnade(art: Art, frame: Frame, chance: Random) -> None:
    """Roofed in copper from one end, as far as it still stands."""
    frame = frame.lengthwise()
    end, side = frame.length / 2, frame.depth / 2
    art.solid([frame.corners()], "#F1E5C4", THIN)
    details.slabs(art, [frame.corners()], frame.way, 26, 20)
    rows = [[frame(4 - end, y), frame(end - 4, y)] for y in (13 - side, side - 13)]
    places = [place for row in rows for place, _ in walk(row, 28)]
    standing = [place for place in places if chance.random() < 0.85]
    art.discs(((place, 6.5) for place in places if place not in standing), "#CDBE98", HAIR)
    details.columns(art, standing)
    broken = end * chance.uniform(-0.1, 0.35)
    covered = frame.box(-end, min(16 - side, -8), broken, max(side - 16, 8))
    art.shadow(covered, 14)
    roof(art, covered, VERDIGRIS, "gabled")
    details.rubble(art, chance, frame(broken + 16, 0), 0.4 * min(side, 60), 9)
    for drum in range(3):
        lying = Frame(frame(0.62 * end + 19 * drum, 3 * drum - 4), frame.way * (1 + 0.2j * drum))
        art.solid([lying.box(-8, -7, 8, 7)], STONE, THIN)


def _theatre(art: Art, frame: Frame, chance: Random) -> None:
    plan = _Plan(frame, 1, 1)

    def tier(share: float, start: float = 0, end: float = math.pi) -> Shape:
        return [plan(p.real, 1.46 * p.imag - 0.46) for p in arc(0, share, start, end, 24)]

    art.shadow(tier(1), 20)
    art.solid([tier(1)], STONE, BOLD)
    for row in range(9):
        art.solid([tier(0.94 - 0.075 * row)], mix(STONE, "#A99872", row / 10), 1.6)
    aisles = [[tier(0.3)[at], tier(0.94)[at]] for at in (5, 10, 14, 19)]
    art.lines(aisles, INK, 11)
    art.lines(aisles, STONE, 8)
    art.solid([tier(0.3)], DEEP, 2.4)
    art.solid([stage := plan.box(-1, -1, 1, -0.46)], STONE, PLAIN)
    details.slabs(art, [stage], frame.way, 24, 13)
    art.shadow(house := plan.box(-0.8, -1, 0.8, -0.64), 16)
    roof(art, house, TILES[2], ink=BOLD)
    for place in chance.sample(tier(0.75)[2:-2], 3):
        details.moss(art, chance, place, 14)
        details.kelp(art, chance, place)


def _cistern(art: Art, frame: Frame, chance: Random) -> None:
    kerb = min(18, frame.depth / 5, frame.length / 5)
    art.shadow(frame.corners(), 10)
    art.solid([frame.corners()], STONE, BOLD)
    art.solid([frame.corners(-0.6 * kerb)], WORN, THIN)
    art.solid([pool := frame.corners(-kerb)], WATER, PLAIN)
    for share in (1, 2):
        art.fill([frame.corners(-kerb * (1 + 0.7 * share))], mix(WATER, DEEP, 0.4 * share))
    water = Region.within(line_of(pool))
    art.fill(shapes_of(water - water.moved(SUN * 14)), "#54173C4A")
    flight = Frame(frame(0, kerb * 2 - frame.depth / 2), frame.way * 1j, 2 * kerb, 2.6 * kerb)
    details.steps(art, flight, 4, STONE, "#7FB0AC")
    counts = [min(max(2, round(side / 56)), 12) for side in (frame.length, frame.depth)]
    shares = ([(n + 0.5) / count - 0.5 for n in range(count)] for count in counts)
    length, depth = frame.length - 2.6 * kerb, frame.depth - 2.6 * kerb
    details.columns(art, [frame(x * length, y * depth) for x, y in product(*shares)])
    for corner in chance.sample(pool, 2):
        details.kelp(art, chance, corner, way=cmath.phase(frame.centre - corner))


def _wreck(art: Art, frame: Frame, chance: Random) -> None:
    frame = frame.lengthwise()
    plan, length, beam = _Plan(frame, 56, 20), frame.length / 2, 0.42 * frame.depth
    art.shadow(details.hull(frame, length, beam), 18)
    art.solid([details.hull(frame, length, beam)], "#8A5E36", BOLD)
    art.solid([deck := details.hull(frame, 0.93 * length, 0.82 * beam)], "#C39C62", HAIR)
    art.lines(ruled([deck], frame.way, 7), "#732A1D12", HAIR, fine=True)
    hole = plan.shape(
        (-22, -12), (-8, -13), (-3, -6), (-9, -2), (2, 3), (-4, 13), (-26, 11), (-20, 6), (-29, 0)
    )
    art.solid([hole], DARK, THIN)
    art.lines([*ruled([hole], frame.way * 1j, 11), plan.shape((-29, 0), (0, 0))], "#C9A870", 3.2)
    art.solid([plan.box(24, -4, 33, 4)], "#4A3424", THIN)
    sail = plan.shape((12, -5), (44, -20), (30, -17), (22, -21), (12, -18), (0, -21), (4, -12))
    art.shadow(sail, 6)
    art.solid([sail], "#F1E8D2", THIN)
    art.lines([mast := plan.shape((10, 0), (48, -20))], INK, 9)
    art.lines([mast], "#A87C48", 5)
    details.kelp(art, chance, plan(-40, 4))


def _sinkhole(art: Art, frame: Frame, chance: Random) -> None:
    """A hole in the paving, with older roofs far below."""
    plan = _Plan(frame, 1.12, 1.12)
    rim = [plan(p.real, p.imag) for p in ring(0, 1, 22)]
    rim = [frame.centre + (place - frame.centre) * chance.uniform(0.9, 1.1) for place in rim]
    hole = Region.within(line_of(rim))
    art.fill([rim], "#B9C4AE")
    below = Frame(frame.centre, frame.way * cmath.rect(1, 0.4))
    size = max(plan.unit / 2.2, max(frame.length, frame.depth) / 9)
    for x, y in product(range(-4, 4), repeat=2):
        lot = below.box(x * size, y * size + 9 * (y % 2), (x + 1) * size, (y + 1) * size)
        for seen in shapes_of(Region.within(line_of(lot)) & hole):
            roof(art, seen, chance.choice(TILES), "gabled", 2.6)
    dome(art, plan(-0.2, 0.25), 0.3 * plan.unit, VERDIGRIS)
    art.fill([rim], "#85123F50")
    for depth in (0.62, 0.52, 0.42):
        art.fill(shapes_of(hole - hole.moved((0.3 + 1j) * depth * plan.unit)), "#450B1A24")
    art.solid(face := shapes_of(hole - hole.moved(0.32j * plan.unit)), "#77654A", THIN)
    art.lines([*ruled(face, 1, 10), *ruled(face, 1j, 23)], "#662A1D12", HAIR, fine=True)
    art.outline([rim], 4.8)
    for place in rim[::2]:
        details.rubble(art, chance, place + (place - frame.centre) * 0.06, 6, 2)
    top, foot = plan(0.62, -0.8), plan(0.15, 0.2)
    flight = Frame((top + foot) / 2, (foot - top) / abs(foot - top), abs(foot - top), plan.unit / 2)
    details.steps(art, flight, 10, "#FBF3DC", "#35505A", 0.65)
    details.kelp(art, chance, min(rim, key=lambda place: place.imag), 50, 1.6)


def fountain(art: Art, centre: complex, radius: float, chance: Random) -> None:
    art.shadow(basin := ring(centre, radius, 8, math.pi / 8), 8)
    art.solid([basin], STONE, PLAIN)
    art.discs([(centre, 0.76 * radius)], WATER, THIN)
    art.discs([(centre, 0.52 * radius)], mix(WATER, DEEP, 0.6))
    shade = (centre + SUN * radius * tip for tip in (0.2j, 1.7, -0.2j))
    art.fill([list(shade)], "#5C2B2438")
    spire = ring(centre, 0.32 * radius, 4, 0.4)
    for start, end in sides(spire):
        art.solid(
            [[start, end, centre]], lit(GOLD, dot((end - start) * 1j, SUN) / radius * 2), THIN
        )
    details.kelp(art, chance, chance.choice(basin), 26)


def arcade(art: Art, centre: complex, inner: float, outer: float, start: float, end: float) -> None:
    """A curved copper roof."""
    art.shadow(edge := details.sector(centre, inner, outer, start, end), 12)
    ridge, count = (inner + outer) / 2, max(2, round((end - start) * outer / 8))
    angles = [start + (end - start) * step / count for step in range(count + 1)]
    for low, high in pairwise([*angles[:-1:4], end]):
        light = dot(cmath.rect(1, low), SUN)
        art.fill([details.sector(centre, inner, ridge, low, high + 0.004)], lit(VERDIGRIS, light))
        art.fill([details.sector(centre, ridge, outer, low, high + 0.004)], lit(VERDIGRIS, -light))
    seams = ([centre + cmath.rect(r, angle) for r in (inner, outer)] for angle in angles)
    art.lines(seams, "#732A1D12", HAIR, fine=True)
    art.lines([arc(centre, ridge, start, end)], INK, THIN)
    art.outline([edge], PLAIN)


LANDMARKS: dict[str, Callable[[Art, Frame, Random], None]] = {
    "basilica": _basilica,
    "tower": _tower,
    "colonnade": _colonnade,
    "theatre": _theatre,
    "cistern": _cistern,
    "wreck": _wreck,
    "sinkhole": _sinkhole,
}
