"""Paints the city in a view, from the ground up, and says what a new view has changed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from random import Random

from PySide6.QtGui import QPainter

from companion.ink.city_marks import Building, Canal, CityMark, Litter, Plaza, Street, Wall, Yard
from companion.ink.city_view import Part, is_inside
from companion.ink.geometry import Box, Edge, Line, Point, box_at
from companion.ink.ground import Piece
from companion.ink.index import Index
from companion.ink.regions import Region, union
from companion.ink.vectors import Frame, shape_of, unit, xy
from companion.ink.view import MapView
from companion_ui.maps.render import shapes
from companion_ui.maps.render.city import ground, walls
from companion_ui.maps.render.city.art import Art
from companion_ui.maps.render.city.houses import house, interior
from companion_ui.maps.render.city.landmarks import LANDMARKS
from companion_ui.theme.paint import fill, stroke
from companion_ui.theme.palette import faded

REACH = 64  # of shadows, weed and bridges, beyond the part that they belong to

_CROSSING = 180  # how far stairs and gates reach, and a bridge changes with its ends
_ARTS_A_STEP = 12
_MANY = 64  # new parts, beyond which one box round them all is quicker than a box for each


class CityPainter:
    def __init__(self) -> None:
        self._parts: tuple[Part, ...] = ()
        self._order: dict[int, int] = {}  # by the identity of the part
        self._index: Index[int] = Index()
        self._fittings: Index[int] = Index()  # those parts that a roof could hide

    def show(self, parts: tuple[Part, ...]) -> list[Box]:
        """Take the next view's parts. Gives the places that must be painted again."""
        order = dict(zip(map(id, parts), range(len(parts)), strict=True))
        gone = [self._parts[self._order[key]] for key in self._order.keys() - order.keys()]
        come = [parts[order[key]] for key in order.keys() - self._order.keys()]
        for part in gone:
            self._index.discard(id(part))
            self._fittings.discard(id(part))
        for part in come:
            self._index.add(id(part), _reach(part))
            if part.layer == "prepared" and _is_fitting(part.mark):
                self._fittings.add(id(part), part.box)
        self._parts, self._order = parts, order
        if len(come) > _MANY:
            return [Box.around(corner for p in [*gone, *come] for corner in _reach(p).corners)]
        changed = _differences([*gone, *come])
        cloisters = (part for box in changed for part in self.near(box) if _is_round(part))
        fittings = [part.box for part in [*gone, *come] if _is_fitting(part.mark)]
        return [*changed, *{*map(_reach, cloisters), *self.roofs_over(fittings)}]

    def near(self, box: Box) -> list[Part]:
        """The lowest first."""
        return [
            self._parts[n] for n in sorted(map(self._order.__getitem__, self._index.meeting(box)))
        ]

    def roofs_over(self, boxes: Iterable[Box]) -> list[Box]:
        """All that is painted for the buildings that stand at these places."""
        return [
            _reach(p) for box in boxes for p in _of(Building, self.near(box)) if p.box.meets(box)
        ]

    def houses_anything(self, building: Part) -> bool:
        """Whether the table would lose a wall, a cistern or some litter under its roof."""
        assert isinstance(building.mark, Building)
        near = (self._parts[self._order[key]] for key in self._fittings.meeting(building.box))
        return any(is_inside(part.mark, building.mark) for part in near)

    def under(self, box: Box) -> bool:
        return any(part.footprint.holds(box.centre) for part in self.near(box))

    def built(self, point: Point) -> bool:
        """Whether the point is in a building, or on its wall."""
        near = _of(Building, self.near(box_at(point, 0, 0)))
        return any(part.mark.touches(point, 4) for part in near)

    def steps(
        self, painter: QPainter, box: Box, scale: float, furnished: Callable[[Part], bool]
    ) -> Iterator[None]:
        """A closed building that is `furnished` is shown open, and marked as a secret."""
        parts = self.near(box)
        opened = [
            p for p in parts if isinstance(p.mark, Building) and p.mark.closed and furnished(p)
        ]
        for count, art in enumerate(self._arts(parts, box, opened), 1):
            art.paint(painter, scale)
            if count % _ARTS_A_STEP == 0:
                yield
        for part in [*opened, *(part for part in parts if part.layer == "notes")]:
            outline = shapes.path_of(part.footprint.rings)
            fill(painter, outline, faded(shapes.NOTE, 0.6 if part.layer == "notes" else 0.3))
            stroke(
                painter, outline, shapes.NOTE if part in opened else shapes.NOTE_EDGE, 4, dash=12
            )

    def bridge_pools(self, painter: QPainter, view: MapView, box: Box, scale: float) -> None:
        """Pools and streams are painted over the city, so their bridges come after them."""
        for street in _of(Street, self.near(box)):
            if any(piece.kind == "pool" for piece in view.pieces.meeting(street.box)):
                pools = (p.region for p in view.pieces.meeting(street.box) if _is_pool(p))
                walls.bridges(street, union(pools)).paint(painter, scale)

    def _arts(self, parts: Sequence[Part], box: Box, opened: Sequence[Part]) -> Iterator[Art]:
        near = box.grown(REACH)
        yards, streets, canals = _of(Yard, parts), _of(Street, parts), _of(Canal, parts)
        plazas, barriers = _of(Plaza, parts), [p for p in _of(Wall, parts) if not _is_thin(p)]
        litter = _of(Litter, parts)
        silt = [
            part for part in litter if isinstance(part.mark, Litter) and part.mark.kind == "silt"
        ]
        yield from _coats(yards)
        yield from (ground.coats(part)[0] for part in [*streets, *plazas, *canals])
        for street in streets:
            yield ground.coats(street)[1]
            yield from _along(ground.cobbles, street, near)
        for part in [*plazas, *canals]:
            yield ground.coats(part)[1]
            if isinstance(part.mark, Canal):
                banks = _edges(part.region.rings, near)
                yield from (ground.quay(edge) for edge in banks if _has_quay(part, edge))
            elif _is_round(part):
                yield ground.round_plaza(part)
            else:
                yield from (ground.paving(part, cell) for cell in _cells(part.box, box))
        yield from _coats(silt)
        yield from _strewn(silt, near)
        for coat in zip(*map(ground.waters, canals), strict=True):
            yield from coat
        for canal in canals:
            yield from _along(ground.afloat, canal, near)
        for cell in sorted({cell for yard in yards for cell in _cells(yard.box, near)}):
            room = ground.box_of_cell(cell).grown(24)
            yield ground.gardens(cell, tuple(p for p in self.near(room) if p.box.meets(room)))
        for plaza in filter(_is_round, plazas):
            yield ground.cloister(plaza, tuple(_of(Street, self.near(plaza.box))))
        yield from map(walls.wall, barriers)
        for street in streets:
            if canals:
                crossed = tuple(_of(Canal, self.near(street.box)))
                yield walls.bridges(street, _water(crossed))
            yield from (
                walls.passages(street, one) for one in barriers if one.box.meets(street.box)
            )
        for part in parts:
            if isinstance(part.mark, Building):
                yield building_art(part.mark, part in opened)
        yield from map(walls.partition, filter(_is_thin, parts))
        yield from _strewn([part for part in litter if part not in silt], near)


@lru_cache(maxsize=4096)
def building_art(building: Building, opened: bool = False) -> Art:
    art = Art()
    if opened or (building.lifted and building.roofed):
        interior(art, building)
    elif building.kind in LANDMARKS:
        shape = shape_of(building.points)
        frame = Frame.around(shape, unit(shape[1] - shape[0]))
        frame = replace(frame, length=max(frame.length, 16), depth=max(frame.depth, 16))
        LANDMARKS[building.kind](art, frame, Random(building.seed))
    else:
        house(art, building)
    return art


@lru_cache(maxsize=64)
def _water(canals: tuple[Part, ...]) -> Region:
    return union(canal.region for canal in canals)


def _is_pool(piece: Piece) -> bool:
    return piece.kind == "pool" and piece.layer != "notes"


def _of(kind: type[CityMark], parts: Iterable[Part]) -> list[Part]:
    return [part for part in parts if isinstance(part.mark, kind)]


def _is_round(part: Part) -> bool:
    return isinstance(part.mark, Plaza) and part.mark.round


def _is_fitting(mark: CityMark) -> bool:
    return not mark.roofed if isinstance(mark, Building) else isinstance(mark, Wall | Litter)


def _has_quay(canal: Part, edge: Edge) -> bool:
    """Its ends have none."""
    start, end = shape_of(edge)
    return canal.footprint.holds(xy((start + end) / 2 - unit(end - start) * 12j))


def _is_thin(part: Part) -> bool:
    return isinstance(part.mark, Wall) and part.mark.thin


def _reach(part: Part) -> Box:
    crosses = isinstance(part.mark, Street | Wall) and not _is_thin(part)
    return part.box.grown(_CROSSING if crosses else REACH)


def _coats(parts: Sequence[Part]) -> Iterator[Art]:
    return (ground.coats(part)[coat] for coat in (0, 1) for part in parts)


def _edges(lines: Iterable[Line], box: Box) -> list[Edge]:
    return [edge for line in lines for edge in pairwise(line) if Box.around(edge).meets(box)]


def _along(draw: Callable[[Edge, float], Art], part: Part, box: Box) -> Iterator[Art]:
    width = part.mark.width
    return (draw(edge, width) for edge in _edges(part.lines, box.grown(width / 2)))


def _cells(one: Box, other: Box) -> list[ground.Cell]:
    """Those that both boxes reach."""
    low, high = map(max, one[:2], other[:2]), map(min, one[2:], other[2:])
    return shapes.cells(Box(*low, *high), ground.CELL, ground.CELL)


def _strewn(parts: Sequence[Part], box: Box) -> Iterator[Art]:
    return (ground.litter(part, cell) for part in parts for cell in _cells(part.box, box))


def _differences(parts: Sequence[Part]) -> list[Box]:
    """Of a street that the fog now cuts elsewhere, only the edges that have moved count."""
    boxes: list[Box] = []
    alike: defaultdict[object, list[Part]] = defaultdict(list)
    for part in parts:
        if part.mark.points:
            boxes.append(_reach(part))
        else:
            alike[part.layer, part.mark].append(part)
    for group in alike.values():
        edges: set[Edge] = set()
        for part in group:
            edges ^= {e for line in (*part.footprint.rings, *part.lines) for e in pairwise(line)}
        if edges:
            boxes.append(Box.around(end for edge in edges for end in edge).grown(_CROSSING))
    return boxes
