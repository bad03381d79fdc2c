"""The one renderer: the editor, the stage and every export draw a map's view through it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import is_

from PySide6.QtGui import QColor, QPainter

from companion.ink.city_view import Part
from companion.ink.geometry import REACH, Box, box_at
from companion.ink.index import Index
from companion.ink.marks import Figure, Mark, Stamp
from companion.ink.view import TABLE, Drawn, MapView, Token
from companion_ui.maps.render import shapes
from companion_ui.maps.render.city.painter import CityPainter
from companion_ui.maps.render.fog import CLOUD_REACH, FogPainter
from companion_ui.maps.render.marks import HALO, draw_backing, draw_mark
from companion_ui.maps.render.photos import Photo
from companion_ui.maps.render.terrain import HATCHING, draw_terrain
from companion_ui.theme.paint import saved
from companion_ui.theme.palette import faded

CROWDED = 2000  # strokes, beyond which a map takes too long to draw in one go

_STROKES_AN_AREA = 40
_MARKS_A_STEP = 24
_INDEXED_A_STEP = 500
_WAVE = 36
_EVERYWHERE = Box(0, 0, 0, 0).grown(2 * REACH)
_SIGN = QColor("#EBFBF3DC")  # behind a way up or down, whose word would be lost among roofs


@dataclass
class Change:
    """How to bring a picture of the last view up to date."""

    redraw: list[Box] = field(default_factory=list)
    on_top: list[Drawn] = field(default_factory=list)  # need only be drawn over what is there


class Renderer:
    """Paints in the map's own units, on no background."""

    def __init__(self, view: MapView) -> None:
        self.view, self.fog = view, FogPainter(view.clear, banked=bool(view.city))
        self._photos: list[Photo] = []
        self._order: dict[int, int] = {}  # by the identity of the view's entry
        self._index: Index[int] = Index()
        self._unindexed: dict[int, Mark] = {}  # left until they are drawn, a step at a time
        self._figures: Index[int] = Index()
        self._city = CityPainter()
        self.show(view)

    def show(self, view: MapView) -> Change:
        """Take the next view of the same map, by the same sight."""
        change, before = Change(), self.view
        furniture = view.pieces.differs(before.pieces)
        change.redraw += [box.grown(HATCHING) for box in furniture]
        change.redraw += self._city.show(view.city)
        moved = view.clear.differs(before.clear)
        if view.sight.fog and bool(view.city) != self.fog.banked:
            moved.append(_EVERYWHERE)
        if moved:
            self.fog = FogPainter(view.clear, banked=bool(view.city))
            reach = CLOUD_REACH if view.sight == TABLE else HATCHING
            change.redraw += [box.grown(reach) for box in moved]
        kept = {(photo.picture, photo.shown): photo for photo in self._photos}
        self._photos = [kept.get(entry) or Photo(*entry, view.image) for entry in view.pictures]
        change.redraw += [picture.box for picture, _ in kept.keys() ^ set(view.pictures)]
        self.view, known = view, len(self._order)
        if known <= len(view.marks) and all(map(is_, before.marks, view.marks)):
            fresh = list(range(known, len(view.marks)))
            self._order.update((id(view.marks[place]), place) for place in fresh)
        else:
            order = {id(drawn): place for place, drawn in enumerate(view.marks)}
            for key in self._order.keys() - order.keys():
                self._unindexed.pop(key, None)
                self._index.discard(key)
                self._figures.discard(key)
                change.redraw.append(_reach(gone := before.marks[self._order[key]][1]))
                furniture += [gone.box] * isinstance(gone, Stamp)
            fresh = sorted(order[key] for key in order.keys() - self._order.keys())
            self._order = order
        topmost = len(fresh) < _MARKS_A_STEP and fresh[:1] == [len(view.marks) - len(fresh)]
        for drawn in (view.marks[place] for place in fresh):
            self._unindexed[id(drawn)] = drawn[1]
            if figure := isinstance(drawn[1], Figure):
                self._figures.add(id(drawn), _reach(drawn[1]))
            if view is before:  # the first, of which there is no picture to bring up to date
                continue
            furniture += [drawn[1].box] * isinstance(drawn[1], Stamp)
            if topmost and not figure and self._backing(drawn) is None:
                change.on_top.append(drawn)
            else:
                change.redraw.append(_reach(drawn[1]))
        if view.sight.secrets:
            change.redraw += self._city.roofs_over(furniture)
        return change

    def paint(self, painter: QPainter, box: Box, scale: float) -> None:
        """Draw what lies in `box`. Some spills over, so the caller clips or ends there."""
        for _ in self.steps(painter, box, scale):
            pass

    def steps(self, painter: QPainter, box: Box, scale: float) -> Iterator[None]:
        """`paint`, a little at a time. It must be dropped if the view changes within its box."""
        while self._unindexed:
            key, mark = self._unindexed.popitem()
            self._index.add(key, _reach(mark))
            if len(self._unindexed) % _INDEXED_A_STEP == 1:
                yield
        view = self.view
        marks = [
            view.marks[n] for n in sorted(map(self._order.__getitem__, self._index.meeting(box)))
        ]
        with saved(painter):
            for photo in self._photos:
                photo.draw(painter, box, scale)
            calm = [mark.box for _, mark in marks if isinstance(mark, Figure)]
            yield from self._city.steps(painter, box, scale, self._furnished)
            draw_terrain(painter, view, box, scale, calm, self._city.built)
            self._city.bridge_pools(painter, view, box, scale)
            yield
            if view.sight == TABLE:
                self.fog.draw(painter, box, scale)
            elif view.sight.fog:
                self.fog.draw_veil(painter, box, scale)
            for draw in (self._back, self._ink):
                for start in range(0, len(marks), _MARKS_A_STEP):
                    yield
                    draw(painter, marks[start : start + _MARKS_A_STEP])

    def figures_near(self, tokens: Iterable[Token]) -> list[Box]:
        """The stamps and labels that a token's name might cover."""
        near = {key for t in tokens for key in self._figures.meeting(box_at(t.at, 400, 200))}
        return sorted(self.view.marks[self._order[key]][1].box for key in near)

    def paint_over(self, painter: QPainter, marks: Sequence[Drawn]) -> None:
        """Marks that lie above everything else, such as wet ink."""
        with saved(painter):
            self._back(painter, marks)
            self._ink(painter, marks)

    def _furnished(self, building: Part) -> bool:
        """Whether a room or a stamp is inside, which the GM sees as if the roof were off."""
        if not self.view.sight.secrets:
            return False
        figures = (self.view.marks[self._order[key]] for key in self._figures.meeting(building.box))
        boxes = [m.box for layer, m in figures if layer == "prepared" and isinstance(m, Stamp)]
        pieces = self.view.pieces.meeting(building.box)
        boxes += [one.region.box for one in pieces if one.layer == "prepared" and one.region.box]
        inside = any(building.region.holds(box.centre) for box in boxes)
        return inside or self._city.houses_anything(building)

    def _back(self, painter: QPainter, marks: Sequence[Drawn]) -> None:
        for drawn in marks:
            if (colour := self._backing(drawn)) is not None:
                layer, mark = drawn
                murk = None if layer == "notes" or colour is _SIGN else self.fog.murk(mark.box)
                draw_backing(painter, mark, colour, murk)

    @staticmethod
    def _ink(painter: QPainter, marks: Sequence[Drawn]) -> None:
        for _, mark in marks:
            draw_mark(painter, mark)

    def _backing(self, drawn: Drawn) -> QColor | None:
        layer, mark = drawn
        if layer == "notes":
            return faded(shapes.NOTE, 0.8)
        if isinstance(mark, Stamp) and mark.name in ("up", "down") and self._city.under(mark.box):
            return _SIGN
        fogged = layer == "shared" and self.view.sight == TABLE
        if fogged and self.fog.murk(mark.box).covers(mark.box) is not False:
            return shapes.PAPER
        return None


def is_crowded(view: MapView) -> bool:
    areas = len(view.pieces) + len(view.clear.sweeps) + len(view.city)
    return len(view.marks) + _STROKES_AN_AREA * areas >= CROWDED


def steps_to_paint(view: MapView) -> int:
    """About how often `Renderer.steps` pauses, over the whole view."""
    marks = len(view.marks)
    return (2 * marks + 4 * len(view.city)) // _MARKS_A_STEP + marks // _INDEXED_A_STEP


def _reach(mark: Mark) -> Box:
    """With its backing, and the waves that make way for a stamp or a label."""
    return mark.box.grown(_WAVE if isinstance(mark, Figure) else HALO)
