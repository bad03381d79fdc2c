"""What someone who stands at a spot on a map can see, and the ink that shows it to the table."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from companion.ink.city_marks import Building, CityMark, Plaza, Street, Wall
from companion.ink.fitting import clearing_at
from companion.ink.geometry import (
    REACH,
    Box,
    Edge,
    Line,
    Point,
    Points,
    between,
    box_at,
    crossing,
    enclosing,
)
from companion.ink.map import Map
from companion.ink.marks import Door, Fog, Mark, Picture, Room, Stamp, StampName
from companion.ink.pins import Found, KeyEntry, Pin
from companion.ink.regions import EVERYWHERE, NOWHERE, Region, union
from companion.ink.view import CLEARING, GM, Drawn

FAR = 520  # how far anyone sees down a street or a corridor

_UNWALLED = 200  # and on a photo or a freehand map, where walls cannot be told from floor
_AT_HAND = 170  # out of doors, a pin within this is reached
_STAIRS_AT_HAND = 270
_LARGEST_ROOM = 2048
_RAYS = 240
_VERGE = 40  # how much bare paper shows beyond the edge of a city
_WHOLE_MAP = Region.within(box_at((0, 0), 2 * REACH, 2 * REACH).corners)


@dataclass(frozen=True)
class Survey:
    lit: Region  # where the fog lifts
    roofs: Mapping[int, Building]  # those that lift, by the numbers of their marks
    pins: tuple[KeyEntry, ...]  # those reached, the nearest first
    stairs: StampName | None


def survey(map: Map, at: Point) -> Survey:
    """The notes count for nothing, but for a pin among them, which is reached and never found."""
    view, reach = map.view(GM), box_at(at, 2 * FAR, 2 * FAR)
    marks = _public(map, reach)
    buildings = {n: mark for n, mark in marks.items() if isinstance(mark, Building)}
    inside = {n: one for n, one in buildings.items() if one.region.holds(at)}
    roofed = union(one.region for one in buildings.values() if one.roofed).grown(1)
    floor = view.ground_near(box_at(at, 2 * _LARGEST_ROOM, 2 * _LARGEST_ROOM)).floor
    place = union(one.region for one in inside.values())
    if any(one.walled for one in inside.values()):
        # What lies under other roofs is left out first, or the edge of the fog would trace it.
        lit, seen = place.grown(CLEARING) - (floor - roofed - place), NOWHERE
    elif floor.holds(at):
        lit, place, seen = _among_rooms(map, at, floor, marks.values())
    else:
        plazas = (m.region for m in marks.values() if isinstance(m, Plaza) and m.region.holds(at))
        place = union([place, *plazas])
        lit, seen = _outdoors(at, place, floor - roofed, list(marks.values()))
    lit &= _WHOLE_MAP
    hidden = roofed - union(one.region for one in inside.values()).grown(2)

    def reached(point: Point, within: float) -> bool:
        near = seen.holds(point) and math.dist(at, point) <= within
        return (near or place.holds(point)) and lit.holds(point) and not hidden.holds(point)

    pins = [entry for entry in view.key if reached(entry.pin.points[0], _AT_HAND)]
    pins.sort(key=lambda entry: math.dist(at, entry.pin.points[0]))
    stairs = [one for one in _stairs(marks.values()) if reached(one.points[0], _STAIRS_AT_HAND)]
    nearest = min(stairs, key=lambda one: math.dist(at, one.points[0]), default=None)
    roofs = {n: one for n, one in inside.items() if one.closed}
    return Survey(lit, roofs, tuple(pins), nearest.name if nearest else None)


def uncovering(map: Map, seen: Survey, *, fog: bool) -> tuple[dict[int, Mark], list[Drawn]]:
    """The marks to change, and those to add. What the table knows already needs none."""
    added: list[Drawn] = []
    if fog and seen.lit.box and (seen.lit - map.view(GM).clear.near(seen.lit.box)).grown(-2):
        added.append(("fog", Fog(Points.of(seen.lit.cleaned(0.5).outline))))
    added += [("fog", Found(pin=entry.mark)) for entry in newly_found(map, seen)]
    return {n: replace(roof, lifted=True) for n, roof in seen.roofs.items()}, added


def newly_found(map: Map, seen: Survey) -> list[KeyEntry]:
    return [one for one in seen.pins if not one.found and map.marks[one.mark][0] != "notes"]


def stairs_of(map: Map, way: StampName) -> Point | None:
    marks = (mark for layer, mark in map.marks.values() if layer != "notes")
    return next((one.points[0] for one in _stairs(marks) if one.name == way), None)


def _public(map: Map, box: Box) -> dict[int, Mark]:
    return {n: map.marks[n][1] for n in map.near(box, ("prepared", "shared"))}


def _stairs(marks: Iterable[Mark]) -> list[Stamp]:
    return [mark for mark in marks if isinstance(mark, Stamp) and mark.name in ("up", "down")]


def _among_rooms(
    map: Map, at: Point, floor: Region, near: Iterable[Mark]
) -> tuple[Region, Region, Region]:
    """What is lit, the room that is entered, and what is in plain view. A door stops the eye."""
    walls = floor.edges_in(box_at(at, 2 * FAR, 2 * FAR))
    seen = _in_view(at, [*walls, *_doors(near)], FAR)
    lit = seen.grown(CLEARING) - (floor - seen.grown(12))
    rooms = _public(map, box_at(at, 2 * _LARGEST_ROOM, 2 * _LARGEST_ROOM)).values()
    if not any(
        isinstance(m, Room) and not (m.width or m.cut) and m.region.holds(at) for m in rooms
    ):
        return lit, NOWHERE, seen
    room = clearing_at(floor, rooms, at)
    return lit | room, room, seen


def _outdoors(at: Point, place: Region, floor: Region, near: list[Mark]) -> tuple[Region, Region]:
    """What is lit, and what is in plain view."""
    if floor and not any(isinstance(mark, CityMark | Picture) for mark in near):
        return NOWHERE, NOWHERE  # solid rock, where any light would trace the rooms
    houses = [mark.region for mark in near if isinstance(mark, Building) and mark.walled]
    gates = union(mark.region for mark in near if isinstance(mark, Street))
    walls = (EVERYWHERE - gates).clip(tuple(m.points) for m in near if isinstance(m, Wall))
    lines: list[Line] = [*walls, *floor.rings, *(ring for one in houses for ring in one.rings)]
    edges = [edge for line in lines for edge in pairwise(line)]
    seen = _in_view(at, [*edges, *_doors(near)], FAR if edges or gates else _UNWALLED)
    # Houses show their roofs. Beyond a mere wall there may be a secret, drawn on a photo.
    lit = (seen | place).grown(1.5 * CLEARING if houses else 8) - floor
    return lit & _built_up(at, lit, near) if houses else lit, seen


def _built_up(at: Point, lit: Region, near: list[Mark]) -> Region:
    """As far as there is anything to see. Only what is lit counts, or the edge would tell more."""
    shown = (m.box for m in near if not isinstance(m, Pin) and lit.covers(m.box) is not False)
    built = enclosing(shown) or box_at(at, 0, 0)
    return Region.within(built.grown(_VERGE).corners) | Region.along([at], 2 * _AT_HAND)


def _doors(marks: Iterable[Mark]) -> list[Edge]:
    return [(mark.points[0], mark.points[1]) for mark in marks if isinstance(mark, Door)]


def _in_view(at: Point, edges: Iterable[Edge], far: float) -> Region:
    """Rays are cast all round, and each edge shortens those that it lies across."""
    x, y = at
    turns = (math.tau * (ray + 0.5) / _RAYS for ray in range(_RAYS))
    ends = [(x + far * math.cos(turn), y + far * math.sin(turn)) for turn in turns]
    shares = [1.0] * _RAYS
    for edge in edges:
        low, high = sorted(math.atan2(b - y, a - x) / math.tau * _RAYS for a, b in edge)
        if high - low > _RAYS / 2:
            low, high = high, low + _RAYS
        for ray in (n % _RAYS for n in range(math.floor(low) - 1, math.ceil(high))):
            if (share := crossing((at, ends[ray]), edge)) is not None:
                shares[ray] = min(shares[ray], share)
    return Region.within(between(at, end, share) for end, share in zip(ends, shares, strict=True))
