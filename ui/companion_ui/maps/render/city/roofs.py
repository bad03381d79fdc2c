"""Pitched roofs and domes, over any outline."""

import math
from collections.abc import Sequence
from typing import Literal

from companion.ink.vectors import Frame, Shape, arc, dot, ring, sides, unit
from companion_ui.maps.render.city.art import (
    HAIR,
    INK,
    PLAIN,
    SUN,
    THIN,
    Art,
    area,
    chance_at,
    lit,
    rounded_light,
    ruled,
)

_TILE = 7.4
_MOST_SLOPES = 12


def lengthwise(shape: Sequence[complex]) -> Frame:
    """The box round a shape, square to its longest edge, and longer than it is deep."""
    start, end = max(sides(shape), key=lambda side: abs(side[1] - side[0]))
    return Frame.around(shape, unit(end - start)).lengthwise()


def turns(shape: Sequence[complex]) -> list[float]:
    """The sine of the turn at the end of each edge. It is negative at an inner corner."""
    ways = [unit(end - start) for start, end in sides(shape)]
    return [(after / before).imag for before, after in sides(ways)]


def roof(
    art: Art,
    shape: Shape,
    colour: str,
    kind: Literal["gabled", "hipped"] = "hipped",
    ink: float = PLAIN,
) -> None:
    """Each slope is the part that is nearest to its eave."""
    shape = shape if area(shape) > 0 else shape[::-1]
    edges = sides(shape)
    if kind == "gabled":
        edges = sides(lengthwise(shape).corners())[::2]
    elif len(edges) > _MOST_SLOPES or min(turns(shape)) < -0.02:
        edges = sides(lengthwise(shape).corners())
    eaves = [(start, unit(end - start) * 1j) for start, end in edges if abs(end - start) > 6]
    slopes, tiles, chance = [], [], chance_at(shape[0])
    flecks: tuple[list[Shape], list[Shape]] = [], []
    for start, uphill in eaves:
        slope = shape
        for other, rising in eaves:
            if slope and other != start:
                slope = _behind(slope, uphill - rising, dot(start, uphill) - dot(other, rising))
        if len(slope) > 2:
            slopes.append(slope)
            art.fill([slope], lit(colour, dot(uphill, SUN)))
            for foot, top in ruled([slope], uphill, _TILE):
                tiles.append((foot, top))
                if (spare := abs(top - foot) - 18) > 0 and (roll := chance.random()) < 0.5:
                    tile = foot + uphill * (4 + spare * chance.random())
                    flecks[roll < 0.25].append([tile, tile + uphill * 9])
    art.lines(flecks[0], "#30FFE9C0", 7, fine=True)
    art.lines(flecks[1], "#222A1D12", 7, fine=True)
    art.lines(tiles, "#664A2012", 1.3, fine=True)
    art.outline(slopes, THIN)
    art.outline([shape], ink)


def dome(art: Art, centre: complex, radius: float, colour: str, facing: complex = 0) -> None:
    """Draws a dome, or half of one if it is `facing` some way."""
    start = math.atan2(facing.imag, facing.real) - math.pi / 2
    sweep = math.pi if facing else math.tau
    ribs = 2 * max(3, min(round(radius * sweep / 42), 14))
    rim = arc(centre, radius, start, start + sweep, 3 * ribs)
    art.shadow(rim[::3], 0.3 * radius)
    art.fill([rim], rounded_light(centre, radius, colour))
    art.fill(([centre, *rim[at : at + 4]] for at in range(0, 3 * ribs, 6)), "#102A1D12", fine=True)
    art.lines(([centre, place] for place in rim[::3]), "#8C2A1D12", 1.6, fine=True)
    if radius > 44:
        courses = (arc(centre, radius * k, start, start + sweep, 32) for k in (0.55, 0.8, 0.93))
        art.lines(courses, "#382A1D12", HAIR, fine=True)
    art.outline([rim], PLAIN if radius > 24 else 2.6)
    if not facing:
        art.solid([ring(centre, max(3.6, 0.14 * radius), 10)], "#F6E1A4", THIN, INK)


def _behind(shape: Shape, normal: complex, limit: float) -> Shape:
    """The part of a shape that lies no further than `limit` along `normal`."""
    kept, before = [], shape[-1]
    was = dot(before, normal) - limit
    for place in shape:
        now = dot(place, normal) - limit
        if was * now < 0:
            kept.append(before + (place - before) * was / (was - now))
        if now <= 0:
            kept.append(place)
        before, was = place, now
    return kept
