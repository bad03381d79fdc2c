"""The tools that change what is already there: select and the eraser."""

import math
from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from companion.ink.carrying import carried_by
from companion.ink.city_marks import Building, Canal, Litter, Plaza, Street, Wall, Yard
from companion.ink.geometry import SQUARE, Box, Point, Shift, enclosing, spaced
from companion.ink.marks import Area, Door, Figure, Label, Layer, Mark, Picture, Room, Stroke, Water
from companion.ink.pins import Pin
from companion_ui.maps.render.shapes import FLOOR, PAPER, path_of, rect_of
from companion_ui.maps.tools.context import LAYER_NAMES, ToolContext
from companion_ui.maps.tools.tool import Contact, Option, Tool
from companion_ui.theme.paint import circle, fill, polyline, rounded, stroke
from companion_ui.theme.palette import NAVY, RED, faded

_HANDLE = 7  # pixels, as are the next two
_GRIP = 14
_STALK = 34
_MOST_PREVIEWED = 60
_DEPTHS: dict[type, int] = {
    Water: 1,
    Building: 4,
    Plaza: 6,
    Street: 7,
    Canal: 8,
    Yard: 9,
    Picture: 10,
}


def _depth(mark: Mark) -> int:
    """A click means the smallest thing there: a stamp before its room, a room before the photo."""
    if isinstance(mark, Room):
        return 3 if mark.width else 2
    if isinstance(mark, Litter):
        return 5 if mark.kind == "silt" else 1
    if isinstance(mark, Wall):
        return 0 if mark.thin else 5
    return _DEPTHS.get(type(mark), 0)


def _pick(marks: Mapping[int, Mark]) -> int | None:
    return min(marks, key=lambda number: _depth(marks[number]), default=None)


class Select(Tool):
    id, title, key = "select", "Select", "V"
    hint = "Click a thing or drag round several. Corners resize, the knob turns, Shift adds."
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self._numbers: set[int] = set()
        self._doing = "lasso"
        self._pivot: Point = (0, 0)
        self._adding = False

    @property
    def selected(self) -> dict[int, Mark]:
        """Less whatever has been undone or erased since, or moved out of this person's reach."""
        marks, layers = self.context.map.marks, self.context.layers
        return {
            n: marks[n][1] for n in sorted(self._numbers) if n in marks and marks[n][0] in layers
        }

    @property
    def box(self) -> Box | None:
        return enclosing(mark.box for mark in self.selected.values())

    def options(self) -> list[list[Option]]:
        if not self.selected:
            return []
        here = {self.context.map.marks[number][0] for number in self.selected}
        moves = [
            Option(f"To {LAYER_NAMES[layer]}", partial(self._send_to, layer))
            for layer in self.context.layers
            if {layer} != here
        ]
        return [
            [
                Option("Turn", self.turn, key="]"),
                Option("Copy", self.copy, key="Ctrl+D"),
                Option("Delete", self.delete, key="Del"),
            ],
            moves,
        ]

    def delete(self) -> None:
        self.context.change(dict.fromkeys(self.selected))

    def turn(self) -> None:
        if box := self.box:
            self._apply(Shift(pivot=self._middle(box), turn=90))

    def nudge(self, across: int, down: int) -> None:
        step = self._step() if self.context.snap else 2
        self._apply(Shift(by=(across * step, down * step)))

    def copy(self) -> None:
        beside = Shift(by=(SQUARE, SQUARE))
        marks = self.context.map.marks
        copies = [(marks[n][0], mark.shifted(beside)) for n, mark in self.selected.items()]
        self._select(set(self.context.map.add_drawn(self.context.access.author, copies)))

    def put_down(self) -> None:
        self._numbers = set()

    def begin(self, contact: Contact) -> None:
        point, box, self._adding = contact.at, self.box, contact.shift
        if box and not contact.shift:
            for index, handle in enumerate(self._handles(box)):
                if math.dist(handle, point) <= _GRIP * self.context.pixel:
                    self._doing = "turn" if index == 4 else "resize"
                    self._pivot = self._middle(box) if index == 4 else box.corners[index - 2]
                    return
        under = self.context.under(point)
        picked = _pick(under)
        if contact.shift:
            self._doing = "lasso"
        elif under.keys() & self._numbers:
            self._doing = "move"
        elif picked is None or isinstance(under[picked], Picture | Yard):
            self._doing = "lasso"
        else:
            self._doing = "move"
            self._select({picked})

    def move(self, contact: Contact) -> None:
        if self.dragged and self._doing != "lasso":
            shift, marks = self._shift(), self.context.map.marks
            if len(moving := self._moved_by(shift)) <= _MOST_PREVIEWED:
                wet = [(marks[n][0], mark.shifted(shift)) for n, mark in moving.items()]
                self.context.map.set_wet(self.context.access.author, wet)
        super().move(contact)

    def finish(self) -> None:
        kept = self._numbers if self._adding else set()
        if not self.dragged:
            if self._doing in ("lasso", "move"):
                picked = _pick(self.context.under(self.path[0]))
                self._select(kept ^ (set() if picked is None else {picked}))
                if picked and not kept and isinstance(self.selected.get(picked), Pin):
                    self.context.choose_pin(picked)
        elif self._doing == "lasso":
            lasso, marks = Box.around((self.path[0], self.path[-1])), self.context.map.marks
            near = self.context.map.near(lasso, self.context.layers)
            self._select(kept | {n for n in near if all(map(lasso.holds, marks[n][1].box.corners))})
        else:
            self._apply(self._shift())

    def draw_over(self, painter: QPainter) -> None:
        pixel, busy = self.context.pixel, bool(self.path) and self.dragged
        if busy and self._doing == "lasso":
            lasso = rounded(rect_of(Box.around((self.path[0], self.path[-1]))), 0)
            fill(painter, lasso, faded(NAVY, 0.08))
            stroke(painter, lasso, NAVY, 1.5 * pixel, dash=6 * pixel)
        if not (box := self.box):
            return
        shift = self._shift() if busy and self._doing != "lasso" else Shift()
        corners = [shift(corner) for corner in box.grown(3 * pixel).corners]
        stroke(painter, polyline(*corners, corners[0]), NAVY, 1.5 * pixel, dash=6 * pixel)
        if not busy:
            handles = self._handles(box)
            stroke(painter, polyline((box.centre[0], box.top), handles[4]), NAVY, 1.5 * pixel)
            for index, handle in enumerate(handles):
                knob = circle(QPointF(*handle), _HANDLE * pixel)
                fill(painter, knob, NAVY if index == 4 else FLOOR)
                stroke(painter, knob, NAVY, 2 * pixel)

    def _send_to(self, layer: Layer) -> None:
        self.context.change(self.selected, layer)

    def _select(self, numbers: set[int]) -> None:
        self._numbers = numbers
        self.context.chosen.emit()
        self.context.stirred.emit()

    def _handles(self, box: Box) -> list[Point]:
        """Outside the box, so that the smallest thing can still be taken by its middle."""
        pixel = self.context.pixel
        return [*box.grown(_HANDLE * pixel).corners, (box.centre[0], box.top - _STALK * pixel)]

    def _step(self) -> float:
        kinds = {type(mark) for mark in self.selected.values()}
        return SQUARE if Room in kinds else 1 if kinds <= {Label, Stroke} else SQUARE / 2

    def _middle(self, box: Box) -> Point:
        """Rooms turn about a point of the grid, so that a quarter turn leaves them on it."""
        return self.context.snapped(box.centre) if self._step() == SQUARE else box.centre

    def _shift(self) -> Shift:
        start, end, pivot = self.path[0], self.path[-1], self._pivot
        by = end[0] - start[0], end[1] - start[1]
        if self._doing == "turn":
            before, after = (math.atan2(y - pivot[1], x - pivot[0]) for x, y in (start, end))
            degrees = math.degrees(after - before)
            return Shift(
                pivot=pivot, turn=round(degrees / 15) * 15 if self.context.snap else degrees
            )
        by = self.context.snapped(by, self._step())
        if self._doing == "move" or not (box := self.box):
            return Shift(by=by)
        sides = max(box.width, 1), max(box.height, 1)
        outwards = [math.copysign(1, start[axis] - pivot[axis]) * by[axis] for axis in (0, 1)]
        across, down = (max(s + o, min(s, 16)) / s for s, o in zip(sides, outwards, strict=True))
        if any(isinstance(mark, Figure | Door) for mark in self.selected.values()):
            across = down = max(sum(sides) + sum(outwards), min(sum(sides), 32)) / sum(sides)
        return Shift(pivot=pivot, scale=(across, down))

    def _moved_by(self, shift: Shift) -> dict[int, Mark]:
        """A room or a building takes what is in it along, unless it is only being resized."""
        moving = self.selected
        if shift.scale == (1, 1):
            moving |= carried_by(moving.values(), self.context.map, self.context.layers)
        return dict(sorted(moving.items()))

    def _apply(self, shift: Shift) -> None:
        if shift != Shift(pivot=shift.pivot):
            self.context.change(
                {n: mark.shifted(shift) for n, mark in self._moved_by(shift).items()}
            )


class Eraser(Tool):
    id, title, key = "erase", "Erase", "E"
    hint = "Drag over ink, stamps, doors and labels. Click anything larger to remove it."

    def begin(self, contact: Contact) -> None:
        self._doomed: dict[int, Mark] = {}

    def move(self, contact: Contact) -> None:
        for point in [*spaced(self.path[-2:], 8 * self.context.pixel), contact.at]:
            under = self.context.under(point, 8)
            self._doomed |= {n: mark for n, mark in under.items() if not _depth(mark)}
        super().move(contact)

    def finish(self) -> None:
        if not self._doomed and not self.dragged:
            areas = {
                n: m for n, m in self.context.under(self.path[0], 0).items() if isinstance(m, Area)
            }
            if (picked := _pick(areas)) is not None:
                self._doomed = {picked: areas[picked]}
        self.context.change(dict.fromkeys(self._doomed))

    def draw_over(self, painter: QPainter) -> None:
        if not self.path:
            return
        for mark in self._doomed.values():
            if isinstance(mark, Stroke):
                stroke(painter, path_of([tuple(mark.points)]), faded(PAPER, 0.8), 2 * mark.width)
            else:
                fill(painter, rounded(rect_of(mark.box), 8), faded(PAPER, 0.8))
        ring = circle(QPointF(*self.path[-1]), 8 * self.context.pixel)
        stroke(painter, ring, RED, 2 * self.context.pixel)
