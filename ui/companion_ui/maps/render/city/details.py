"""Small things that many parts of a city share: weed, stones, columns, steps and paving."""

import cmath
import math
from collections.abc import Iterable, Sequence
from random import Random

from companion.ink.vectors import Frame, Shape, arc, blob, jagged, ring, scatter
from companion_ui.maps.render.city.art import (
    DEEP,
    HAIR,
    INK,
    JOINT,
    RIPPLE,
    SHADE,
    STONE,
    SUN,
    THIN,
    TILES,
    WATER,
    WEEDS,
    WORN,
    Art,
    Shapes,
    chance_at,
    lit,
    mix,
    ruled,
)

_LEAVES = (*WEEDS, *WEEDS, WEEDS[1], "#D98B84")
_SWELL = [math.sin(math.pi * (0.1 + 0.9 * step / 7)) for step in range(8)]  # of a frond


def kelp(art: Art, chance: Random, root: complex, length: float = 38, way: float = 1.85) -> None:
    for colour in WEEDS:
        heading, wave = way + chance.uniform(-0.6, 0.6), chance.uniform(0, 6)
        place, stride = root + scatter(chance, 5), length * chance.uniform(0.6, 1.2) / 8
        left, right = [], []
        for step, swell in enumerate(_SWELL):
            ahead = cmath.rect(1, heading + 0.75 * math.sin(wave + step))
            place += ahead * stride
            left.append(place + ahead * swell * 3.8j)
            right.append(place - ahead * swell * 3.8j)
        art.solid([left + right[::-1]], colour, HAIR, "#1F3624")


def moss(art: Art, chance: Random, centre: complex, radius: float) -> None:
    art.fill([jagged(chance, centre, radius, 0.8 * radius, 13)], "#B86C8C52")
    for colour in ("#CC2F5236", "#CCA9BC72"):
        specks = (ring(centre + scatter(chance, 1.1 * radius), 2, 4) for _ in range(5))
        art.fill(specks, colour, fine=True)


def bush(art: Art, chance: Random, centre: complex, radius: float) -> None:
    colour, start = chance.choice(_LEAVES), chance.random()
    lobes = [0.8, 1, 1.02] * 7
    edge = [centre + p * lobe for p, lobe in zip(ring(0, radius, 21, start), lobes, strict=True)]
    art.fill([[place + SUN * radius * 0.4 for place in edge]], SHADE)
    art.solid([edge], lit(colour, -0.2), THIN)
    art.fill(
        [jagged(chance, centre - SUN * radius * 0.22, radius / 2, radius / 2)], lit(colour, 0.6)
    )


def rubble(art: Art, chance: Random, centre: complex, reach: float, count: int) -> None:
    sizes = [chance.uniform(3, 7.5) for _ in range(count)]
    stones = [jagged(chance, centre + scatter(chance, reach), s, 0.8 * s, 5) for s in sizes]
    art.fill(([place + SUN * 3 for place in stone] for stone in stones), SHADE)
    for first, colour in enumerate((STONE, "#CDBE98", STONE, TILES[0])):
        art.solid(stones[first::4], colour, 1.6)


def puddle(art: Art, chance: Random, centre: complex, radius: float) -> None:
    edge = blob(chance, centre, radius, 0.62 * radius)
    art.solid([edge], WATER, THIN, RIPPLE)
    art.fill([[centre + (place - centre) * 0.62 for place in edge]], mix(WATER, DEEP, 0.45))


def columns(art: Art, places: Sequence[complex], radius: float = 8, height: float = 18) -> None:
    art.lines(([place, place + SUN * height] for place in places), SHADE, round(1.8 * radius))
    art.discs(((place, radius) for place in places), "#DDD0B0", 2.3)
    art.discs(((place - SUN * radius * 0.2, 0.55 * radius) for place in places), "#FFFDF2")


def steps(art: Art, frame: Frame, count: int, first: str, last: str, taper: float = 1) -> None:
    """A flight along the frame, from one colour to the other."""
    treads = [
        (frame.length * (step / count - 0.5), frame.depth / 2 * (1 + (taper - 1) * step / count))
        for step in range(count + 1)
    ]
    for step in range(count):
        (start, wide), (end, narrow) = treads[step : step + 2]
        tread = [frame(start, -wide), frame(end, -narrow), frame(end, narrow), frame(start, wide)]
        art.solid([tread], mix(first, last, round(step / count, 2)), THIN)


def rails(art: Art, lines: Sequence[Sequence[complex]], colour: str = STONE) -> None:
    """Low walls, with a post at each end."""
    art.lines(([place + SUN * 6 for place in line] for line in lines), SHADE, 11)
    art.lines(lines, INK, 12)
    art.lines(lines, colour, 6.5)
    art.discs(((line[end], 7.5) for line in lines for end in (0, -1)), colour, 2.8)


def slabs(art: Art, shapes: Shapes, way: complex, length: float, depth: float) -> None:
    """Courses of paving, with here and there a darker stone."""
    joints: list[Sequence[complex]] = []
    worn: list[Shape] = []
    rows = list(ruled(shapes, way, depth))
    spans = [(start / way, end / way) for start, end in rows]
    for start, end in spans:
        row = round(start.imag / depth)
        below = [(a.real, b.real) for a, b in spans if round(a.imag / depth) == row + 1]
        offset = row % 2 / 2
        for column in range(math.ceil(start.real / length - offset), int(end.real // length) + 1):
            x = (column + offset) * length
            if x <= end.real and (room := [last for first, last in below if first <= x <= last]):
                top = complex(x, start.imag)
                joints.append((top * way, (top + depth * 1j) * way))
                if x + length <= min(room[0], end.real) and hash((row, column)) % 5 == 0:
                    worn.append(Frame(top * way, way).box(0, 0, length, depth))
    art.fill(worn, "#38BCA878", fine=True)
    art.lines([*rows, *joints], JOINT, HAIR, fine=True)


def sector(centre: complex, inner: float, outer: float, start: float, end: float) -> Shape:
    count = max(1, round(abs(end - start) * 6))
    return arc(centre, outer, start, end, count) + arc(centre, inner, end, start, count)


def boats(art: Art, places: Iterable[tuple[complex, complex]]) -> None:
    for place, way in places:
        frame = Frame(place, way * cmath.rect(1, chance_at(place).uniform(-0.3, 0.3)))
        art.shadow(hull(frame, 40, 13), 6)
        art.solid([hull(frame, 40, 13)], "#8A5E36", 2.4)
        art.solid([hull(frame, 34, 9)], "#C39C62", HAIR)
        art.lines(([frame(x, -9), frame(x, 9)] for x in (-14, 0, 14)), "#6B4226", 4.4)


def hull(frame: Frame, length: float, beam: float) -> Shape:
    """The measures are from the middle."""
    side = [(length * step / 8, beam * (1 - abs(step / 8) ** 2.4)) for step in range(-8, 8)]
    return [frame(x, -y) for x, y in side] + [frame(-x, y) for x, y in side]


def platform(art: Art, frame: Frame) -> None:
    """Three shallow steps up, all round."""
    for step in range(3):
        art.solid([frame.corners(-6 * step)], mix(WORN, STONE, step / 2), 1.6, "#B32A1D12")
