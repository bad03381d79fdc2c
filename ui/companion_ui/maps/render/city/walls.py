"""Walls and terraces, and the bridges, piers, gates and stairs by which streets cross things."""

import math
from functools import lru_cache
from itertools import pairwise

from companion.ink.city_marks import Wall
from companion.ink.city_view import Part
from companion.ink.regions import Region
from companion.ink.vectors import Frame, Shape, arc, dot, line_of, shape_of, unit, xy
from companion_ui.maps.render.city import details
from companion_ui.maps.render.city.art import (
    BOLD,
    HAIR,
    INK,
    JOINT,
    LEAD,
    PLAIN,
    SHADE,
    STONE,
    STREET,
    SUN,
    TIMBER,
    Art,
    chance_at,
    shapes_of,
)
from companion_ui.maps.render.city.ground import ticks
from companion_ui.maps.render.city.roofs import roof

_RAMP = 26  # how far a bridge runs on over each bank


@lru_cache(maxsize=256)
def wall(part: Part) -> Art:
    assert isinstance(part.mark, Wall)
    art, shapes, half = Art(), shapes_of(part.region), part.mark.width / 2
    edges = [edge for line in part.lines for edge in pairwise(line)]
    lines = [shape_of(line) for line in part.lines]
    art.fill(shapes_of(part.region | part.region.moved(SUN * min(2 * half, 22))), SHADE)
    if not part.mark.terrace:
        art.solid(shapes, STONE, BOLD)
        art.fill(shapes_of(part.region.grown(-half / 2, sharp=True)), "#C4B28A")
        gaps = (at for edge in edges for at in ticks(edge, 17))
        notches = ([at(0, s * half / 2), at(0, s * half)] for at in gaps for s in (-1, 1))
        art.lines(notches, "#5B4A38", 5, fine=True)
        return art
    art.solid(shapes, "#C4AD80", 2.6)
    art.lines((_beside(line, 0.72 * half) for line in lines), "#4D4C7448", round(half / 2))
    courses = (_beside(line, half * share) for line in lines for share in (-0.5, -0.1, 0.3, 0.7))
    art.lines(courses, JOINT, HAIR, fine=True)
    arches, piers = [], []
    for start, end in map(shape_of, edges):
        count = round(abs(end - start) / (1.4 * half))
        for step in range(count):
            at = Frame(start + (end - start) * (step + 0.5) / count, unit(end - start))
            bow = [complex(-0.42, 1), *arc(0, 0.42, math.pi, math.tau, 6), complex(0.42, 1)]
            arches.append([at(p.real * half, p.imag * half) for p in bow])
            piers.append(at(0.7 * half, -half))
    art.lines(arches, "#EFE2BE", 7)
    art.solid(arches, "#2B2E2E", 1.6)
    art.lines(parapet := [_beside(line, -half) for line in lines], INK, 13)
    art.lines(parapet, STONE, 7)
    for place in piers:
        if (chance := chance_at(place)).random() < 0.3:
            details.kelp(art, chance, place, way=1.57)
    return art


@lru_cache(maxsize=8192)
def partition(part: Part) -> Art:
    art = Art()
    art.fill(shapes_of(part.region), INK)
    return art


@lru_cache(maxsize=512)
def bridges(street: Part, water: Region) -> Art:
    """A street that ends out in the water is a pier."""
    art, half = Art(), street.mark.width / 2
    for span in map(shape_of, water.clip(street.lines)):
        if abs(span[-1] - span[0]) < 12:
            continue
        pier = any(water.grown(-4).holds(xy(end)) for end in (span[0], span[-1]))
        line = _run_on(span, 8 if pier else _RAMP)
        deck = Region.along(line_of(line), 2 * half + 8, flush=True)
        art.fill(shapes_of(deck.moved(SUN * 20) & water), SHADE)
        art.solid(shapes_of(deck), TIMBER if pier else "#F6ECD0", PLAIN if pier else HAIR)
        treads = [at for edge in pairwise(line_of(line)) for at in ticks(edge, 9 if pier else 13)]
        art.lines(([at(0, -half - 4), at(0, half + 4)] for at in treads), "#995B4328", 1.6)
        sides = [_beside(line, side * (half + 4)) for side in (-1, 1)]
        if pier:
            posts = (at for side in sides for e in pairwise(line_of(side)) for at in ticks(e, 40))
            art.discs(((at.centre, 5) for at in posts), "#6B4226", 2)
        else:
            details.rails(art, sides)
    return art


@lru_cache(maxsize=512)
def passages(street: Part, barrier: Part) -> Art:
    """Stairs up a terrace, or a gate in a wall."""
    assert isinstance(barrier.mark, Wall)
    art, width = Art(), street.mark.width
    for span in map(shape_of, barrier.region.clip(street.lines)):
        middle, way, length = (
            (span[0] + span[-1]) / 2,
            unit(span[-1] - span[0]),
            abs(span[-1] - span[0]),
        )
        if not 8 < length < 3 * barrier.mark.width:  # it runs along the wall, and not through it
            continue
        if barrier.mark.terrace:
            edges = [shape_of(edge) for line in barrier.lines for edge in pairwise(line)]
            start, end = min(edges, key=lambda e: _detour(e, middle), default=(0, 1))
            up = way if dot(way, (end - start) * -1j) > 0 else -way
            flight = Frame(middle, up, length + 84, 1.3 * width)
            art.shadow(flight.corners(), 14)
            details.steps(art, flight, round(flight.length / 11), "#C6B286", "#FFFAE8", 0.8)
            foot, top = -flight.length / 2, flight.length / 2
            banisters = [
                [flight(foot, s * 0.68 * width), flight(top, s * 0.55 * width)] for s in (-1, 1)
            ]
            details.rails(art, banisters)
        else:
            gate, side = Frame(middle, way, length + 44, width), barrier.mark.width + 22
            art.fill([gate.corners()], STREET)
            for place in (gate(0, s * (width + side) / 2) for s in (-1, 1)):
                turret = Frame(place, way, side, side)
                art.shadow(turret.corners(), 22)
                art.solid([turret.corners()], STONE, BOLD)
                roof(art, turret.corners(-6), LEAD, ink=2)
    return art


def _detour(edge: Shape, place: complex) -> float:
    return abs(edge[0] - place) + abs(edge[1] - place) - abs(edge[1] - edge[0])


def _run_on(line: Shape, by: float) -> Shape:
    way = unit(line[-1] - line[0])
    return [line[0] - way * by, *line[1:-1], line[-1] + way * by]


def _beside(line: Shape, by: float) -> Shape:
    """The line, moved that far to its right."""
    ways = [unit(end - start) for start, end in pairwise(line)] or [1]
    bends = zip(line, [ways[0], *ways], [*ways, ways[-1]], strict=False)
    return [
        place + unit(before + after) * 1j * by / max(abs(before + after) / 2, 0.5)
        for place, before, after in bends
    ]
