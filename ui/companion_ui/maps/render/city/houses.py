"""A house from its outline, its kind of roof and its seed, and any building with its roof off."""

import cmath
import math
from random import Random

from companion.ink.city_marks import Building
from companion.ink.geometry import REACH
from companion.ink.regions import Region, union
from companion.ink.vectors import Frame, Shape, jagged, line_of, ring, sides, unit, walk, xy
from companion_ui.maps.render.city import details
from companion_ui.maps.render.city.art import (
    DARK,
    GOLD,
    HAIR,
    LEAD,
    PLAIN,
    SHADE,
    STONE,
    SUN,
    THIN,
    TILES,
    VERDIGRIS,
    Art,
    area,
    mix,
    shapes_of,
)
from companion_ui.maps.render.city.roofs import dome, lengthwise, roof, turns

_WALL = 11


def house(art: Art, building: Building) -> None:
    chance, shapes = Random(building.seed), shapes_of(building.region)
    if building.kind == "ruined":
        _ruin(art, building.region, chance)
        return
    colour = chance.choice(TILES if chance.random() < 0.9 else (LEAD, "#8FA38E"))
    colour = mix(colour, "#9A9A78", chance.choice((0, 0.06, 0.14, 0.24)))
    height = chance.uniform(9, 22)
    for shape in shapes:
        art.shadow(shape, height)
    if building.kind in ("flat", "domed"):
        _terrace(art, building, colour, chance)
        return
    for wing in _wings(building.region):
        roof(art, wing, colour, "gabled" if building.kind == "gabled" else "hipped")
        _weather(art, wing, chance)


def interior(art: Art, building: Building) -> None:
    """A paved floor within thick walls. A large one has a mosaic."""
    shapes = shapes_of(building.region)
    frame = lengthwise(max(shapes, key=area))
    for shape in shapes:
        art.shadow(shape, 20)
    art.fill(shapes, "#FBF4DF")
    details.slabs(art, shapes, frame.way, 22, 22)
    if frame.depth > 130 and building.region.area > 0.8 * frame.length * frame.depth:
        border = shapes_of(building.region.grown(-22, sharp=True))
        art.outline(border, 11, "#A8402F")
        beads = (at for shape in border for at, _ in walk([*shape, shape[0]], 13))
        art.fill((ring(at, 4, 4) for at in beads), "#F6E1A4", fine=True)
        centre = frame(-0.175 * frame.length * (frame.length > 1.25 * frame.depth), 0)
        _sun(art, centre, min(0.26 * frame.depth, 90))
    inner = building.region.grown(-_WALL / 2, sharp=True)
    art.fill(shapes_of(inner - inner.moved(SUN * 9)), "#402B2438")
    art.outline(shapes, _WALL, "#33241A")


def _sun(art: Art, centre: complex, radius: float) -> None:
    art.discs([(centre, radius)], "#2F6F78", THIN)
    art.outline([ring(centre, 0.9 * radius, 40)], 2.4, "#F3DA98")
    for first, (colour, reach) in enumerate((("#F8EDCB", 0.64), ("#EBC05C", 0.82))):
        rays = (cmath.rect(radius, math.pi * ray / 8) for ray in range(first, 16, 2))
        tips = 0.32 - 0.09j, reach, 0.32 + 0.09j
        art.fill(([centre + ray * tip for tip in tips] for ray in rays), colour)
    art.discs([(centre, radius / 3)], GOLD, HAIR)
    art.discs([(centre, radius / 7)], "#A8402F")


def _wings(region: Region, cuts: int = 0) -> list[Shape]:
    """Cuts an outline at its inner corners, so each arm of an L has a ridge of its own."""
    shapes = shapes_of(region)
    corners = [
        edge
        for shape in shapes
        if cuts < 4 and region.area > 7000
        for edge, turn in zip(sides(shape), turns(shape), strict=True)
        if turn < -0.6 and abs(edge[1] - edge[0]) > 24
    ]
    if not corners:
        return [shape for shape in shapes if area(shape) > 0]
    start, end = max(corners, key=lambda edge: abs(edge[1] - edge[0]))
    half = Region.within(line_of(Frame(end, unit(end - start)).box(-REACH, 0, REACH, REACH)))
    pieces = [piece for side in (region - half, region & half) for piece in side.pieces()]
    return [wing for piece in pieces for wing in _wings(piece.cleaned(0.5), cuts + 1)]


def _terrace(art: Art, building: Building, colour: str, chance: Random) -> None:
    """A flat roof within a parapet, with a dome on it or a hut."""
    region = building.region
    inner = region.grown(-6, sharp=True)
    art.solid(shapes_of(region), STONE, PLAIN)
    art.solid(shapes_of(inner), "#D6C59C", 1.6)
    art.fill(shapes_of(inner - inner.moved(SUN * 5)), "#402B2438")
    frame = lengthwise(max(shapes_of(region), key=area))
    depths = (frame.depth * share for share in (0.48, 0.42, 0.35, 0.27, 0.2, 0.12))
    room, core = next(((d, c) for d in depths if (c := region.grown(-d, sharp=True))), (0, None))
    if core is None or room < 14:
        return
    middle = lengthwise(shapes_of(core)[0]).centre
    middle = middle if core.holds(xy(middle)) else shapes_of(core)[0][0]
    if building.kind == "domed":
        dome(art, middle, room - 5, chance.choice((VERDIGRIS, VERDIGRIS, VERDIGRIS, LEAD)))
    else:
        side = min(room - 6, 40)
        hut = Frame(middle - frame.way * 0.2 * room, frame.way, 1.2 * side, side).corners()
        art.shadow(hut, 12)
        roof(art, hut, colour, ink=3)


def _weather(art: Art, shape: Shape, chance: Random) -> None:
    """An upper storey, a hole or a chimney, and what grew there under the sea."""
    frame, roll = lengthwise(shape), chance.random()
    if area(shape) < 0.85 * frame.length * frame.depth or frame.depth < 40:
        return
    if roll < 0.13 and frame.depth > 56:
        storey = Frame(frame(-0.16 * frame.length, -3), frame.way, 46, 43)
        art.shadow(storey.corners(), 18)
        art.solid([storey.corners()], STONE, PLAIN)
        if roll < 0.04:
            dome(art, storey.centre, 18, VERDIGRIS)
        else:
            roof(art, storey.corners(-4.5), chance.choice(TILES), ink=THIN)
    elif 0.17 < roll < 0.195:
        hole = Frame(frame(chance.uniform(-6, 6), 0), frame.way)
        art.solid([jagged(chance, hole.centre, 17, 15, 11)], DARK, THIN)
        art.lines(([hole(x, -11), hole(x, 11)] for x in (-8, 0, 8)), "#B8935E", 2.6, fine=True)
    elif roll > 0.82:
        stack = Frame(frame(chance.uniform(-12, 12), 0.2 * frame.depth), frame.way, 10, 10)
        art.shadow(stack.corners(), 8)
        art.solid([stack.corners()], STONE, THIN)
        art.fill([stack.corners(-3)], DARK, fine=True)
    if chance.random() < 0.2:
        corner = chance.choice(shape)
        patch = corner + unit(frame.centre - corner) * 19
        details.moss(art, chance, patch, 14)
        if chance.random() < 0.6:
            details.kelp(art, chance, patch, 32)


def _ruin(art: Art, region: Region, chance: Random) -> None:
    shapes = shapes_of(region)
    frame = lengthwise(shape := max(shapes, key=area))
    art.solid(shapes, "#C9BC94", HAIR, "#802A1D12")
    if region.holds(xy(frame.centre)):
        size = min(0.3 * frame.depth, 60)
        if chance.random() < 0.45:
            details.puddle(art, chance, frame.centre, size)
        details.moss(art, chance, (frame.centre + chance.choice(shape)) / 2, 0.7 * size)
    gaps = [a + (b - a) * chance.uniform(0.2, 0.9) for a, b in chance.sample(sides(shape), 2)]
    fallen = union(Region.within(line_of(jagged(chance, gap, 18, 18, 6))) for gap in gaps)
    walls = shapes_of(region - region.grown(-7, sharp=True) - fallen)
    art.fill(([place + SUN * 7 for place in wall] for wall in walls), SHADE)
    art.solid(walls, STONE, 2.8)
    for gap in gaps:
        details.rubble(art, chance, gap, 15, 6)
