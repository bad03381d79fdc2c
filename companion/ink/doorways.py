"""Where a door belongs, given a click near it."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from companion.ink.city_marks import Building, Wall
from companion.ink.geometry import SQUARE, Box, Edge, Point, between, box_at, crossing, nearest_on
from companion.ink.geometry import snapped as on_grid
from companion.ink.regions import Region
from companion.ink.view import MapView

DOOR = 2 * SQUARE

_WIDEST = 4.5 * SQUARE
_NEAR = 0.75 * SQUARE  # to a mouth or a building's wall, for a click to mean it
_SHARP = 0.5  # the sine of the least turn that makes a jamb, and not a curve


def door_at(view: MapView, point: Point, *, snap: bool) -> Edge:
    """Places a door in a building's wall if that is nearest, or else among the rooms."""
    reach = box_at(point, 4 * _WIDEST, 4 * _WIDEST)
    floor, spot = view.ground_near(reach).floor, box_at(point, 2 * _NEAR, 2 * _NEAR)
    built = [
        edge
        for part in view.city
        if part.box.meets(spot) and isinstance(part.mark, Building | Wall)
        for line in part.lines or part.region.rings
        for edge in pairwise(line)
    ]
    wall = min(built, key=lambda edge: _gap(edge, point), default=None)
    rooms = (_gap(edge, point) for edge in floor.edges_in(spot))
    if wall and _gap(wall, point) <= min([_NEAR, *rooms]):
        return _centred(nearest_on(wall, point), _heading(wall), 1.25 * SQUARE)
    return door_among_rooms(floor, point, snap=snap)


def door_among_rooms(floor: Region, point: Point, *, snap: bool) -> Edge:
    """Places a door across the clicked opening or passage, or else along the nearest wall."""
    aimed = on_grid(point, SQUARE / 2) if snap else point
    near = sorted(floor.edges_in(box_at(point, _WIDEST, _WIDEST)))
    if not near:
        return _centred(aimed, (1, 0))
    mouths = (one for one in _mouths(floor, point) if _faces(one[0], point))
    if mouth := min(mouths, key=lambda one: _gap(one[0], point) + one[1], default=None):
        return mouth[0]
    wall = min(near, key=lambda edge: _gap(edge, point))
    along, jamb, gap = _heading(wall), nearest_on(wall, aimed), _gap(wall, point)
    if floor.holds(point) and gap > 6 and (across := _span(floor, jamb, (-along[1], along[0]))):
        return across
    return _centred(jamb if gap < SQUARE else point, along)


def _mouths(floor: Region, point: Point) -> Iterator[tuple[Edge, float]]:
    """The openings from a jutting corner to another or to a wall, each with a penalty."""
    jambs = list(_jambs(floor, box_at(point, 2 * _WIDEST, 2 * _WIDEST)))
    pairs = [((one[1], other[1]), 0) for one, other in combinations(jambs, 2)]
    onward = [
        (span, 12)
        for before, jamb, after in jambs
        for behind in (before, after)
        if (span := _span(floor, jamb, _heading((behind, jamb))))
    ]
    for edge, handicap in pairs + onward:
        if SQUARE / 2 <= (width := math.dist(*edge)) <= _WIDEST and _is_open(floor, edge):
            yield edge, handicap + width / 2


def _jambs(floor: Region, within: Box) -> Iterator[Sequence[Point]]:
    """Each corner that juts into the floor, between its neighbours."""
    for ring in floor.rings:
        for corner in zip((ring[-2], *ring), ring, ring[1:], strict=False):
            if within.holds(corner[1]):
                (ax, ay), (bx, by) = _heading(corner[:2]), _heading(corner[1:])
                if ax * by - ay * bx < -_SHARP:
                    yield corner


def _span(floor: Region, start: Point, way: Point) -> Edge | None:
    """The edge from `start` to the next wall that way, if it is short enough for a door."""
    ray = start, (start[0] + way[0] * _WIDEST, start[1] + way[1] * _WIDEST)
    met = (crossing(ray, edge) for edge in floor.edges_in(Box.around(ray).grown(1)))
    across = [share for share in met if share and share > 0.1]
    return (start, between(*ray, min(across))) if across else None


def _is_open(floor: Region, edge: Edge) -> bool:
    """Whether there is floor on both sides of it, all along."""
    x, y = _heading(edge)
    places = (between(*edge, share) for share in (0.15, 0.5, 0.85))
    return all(floor.holds((a - y * side, b + x * side)) for a, b in places for side in (-2, 2))


def _faces(mouth: Edge, point: Point) -> bool:
    return _gap(mouth, point) <= _NEAR and nearest_on(mouth, point) not in mouth


def _gap(edge: Edge, point: Point) -> float:
    return math.dist(nearest_on(edge, point), point)


def _heading(edge: Edge) -> Point:
    (x, y), (to_x, to_y) = edge
    length = math.dist(*edge) or 1
    return (to_x - x) / length, (to_y - y) / length


def _centred(middle: Point, along: Point, width: float = DOOR) -> Edge:
    x, y = along[0] * width / 2, along[1] * width / 2
    return (middle[0] - x, middle[1] - y), (middle[0] + x, middle[1] + y)
