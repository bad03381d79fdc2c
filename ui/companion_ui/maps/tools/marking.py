"""The tools that furnish and annotate: the pen, doors, stamps and labels."""

import math
from functools import partial
from typing import get_args

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from companion.ink.doorways import door_at
from companion.ink.fitting import Trail
from companion.ink.geometry import SQUARE, Point, Points, spaced
from companion.ink.marks import Door, Label, Mark, Stamp, StampName, Stroke, at
from companion_ui.maps.render.marks import draw_mark
from companion_ui.maps.render.shapes import FLOOR
from companion_ui.maps.render.stamps import draw_stamp, natural_size, stamp_title
from companion_ui.maps.tools.tool import Contact, Drawing, Option, Tool
from companion_ui.theme.paint import around, fill, rounded, saved

_LONGEST_STROKE = 20_000


class Pen(Drawing):
    id, title, key = "pen", "Pen", "P"
    hint = "Draw freely. A stylus draws thicker as you press."
    width, dotted = 4, False

    def options(self) -> list[list[Option]]:
        return [
            self.inks(),
            self.choice("width", {"Fine": 2, "Medium": 4, "Bold": 8}),
            self.choice("dotted", {"Line": False, "Trail": True}),
        ]

    def begin(self, contact: Contact) -> None:
        self._trail = Trail(contact.at, contact.pressure, self.context.pixel)

    def move(self, contact: Contact) -> None:
        if len(self._trail.points) < _LONGEST_STROKE:
            self._trail.add(contact.at, contact.pressure)
        super().move(contact)

    def marks(self) -> list[Mark]:
        trail, width = self._trail, self.width + self.dotted
        return [Stroke(trail.points, self.context.ink, width, self.dotted, trail.pressures)]


class Placing(Drawing):
    """A tool that shows, under the pointer, what a click would put there."""

    def clicked(self, point: Point) -> Mark:
        raise NotImplementedError

    def hover(self, point: Point | None) -> None:
        super().hover(point)
        self.context.stirred.emit()

    def draw_over(self, painter: QPainter) -> None:
        if self.hovering:
            with saved(painter):
                painter.setOpacity(0.5)
                draw_mark(painter, self.clicked(self.hovering))


class Doors(Placing):
    id, title, key = "door", "Door", "D"
    hint = "Click in a corridor or on a wall, or drag from one side of a gap to the other."

    def clicked(self, point: Point) -> Mark:
        return Door(Points.of(door_at(self.context.view, point, snap=self.context.snap)))

    def marks(self) -> list[Mark]:
        jambs = [self.context.snapped(end, SQUARE / 2) for end in (self.path[0], self.path[-1])]
        if self.dragged and math.dist(*jambs) >= SQUARE:
            return [Door(Points.of(jambs))]
        return [self.clicked(self.path[0])]


class Stamps(Placing):
    id, title, key = "stamp", "Stamp", "S"
    hint = "Choose a stamp and click. Drag to lay a row of them."
    name: StampName = "up"

    def options(self) -> list[list[Option]]:
        return [
            [
                Option(
                    stamp_title(name),
                    partial(setattr, self, "name", name),
                    name == self.name,
                    partial(_draw_sample, name),
                )
                for name in get_args(StampName)
            ]
        ]

    def clicked(self, point: Point) -> Mark:
        place = self.context.snapped(point, SQUARE / 2)
        return Stamp(at(*place), natural_size(self.name), name=self.name)

    def marks(self) -> list[Mark]:
        start, (x, y) = self.context.snapped(self.path[0], SQUARE / 2), self.path[-1]
        if self.context.snap:
            x = start[0] if abs(x - start[0]) < 0.2 * abs(y - start[1]) else x
            y = start[1] if abs(y - start[1]) < 0.2 * abs(x - start[0]) else y
        size = natural_size(self.name)
        row = spaced([start, (x, y)], size + SQUARE / 2)
        return [Stamp(at(*place), size, name=self.name) for place in row]


class Labels(Tool):
    id, title, key = "label", "Label", "T"
    hint = "Click, type, and press Enter. Click a label to change its words."
    cursor = Qt.CursorShape.IBeamCursor
    adds, size = True, 32

    def options(self) -> list[list[Option]]:
        return [self.inks(), self.choice("size", {"Small": 22, "Usual": 32, "Large": 48})]

    def finish(self) -> None:
        for number, mark in self.context.under(self.path[-1], 0).items():
            if isinstance(mark, Label):
                self.context.words_wanted.emit(mark, number)
                return
        blank = Label(at(*self.path[-1]), self.size, text="", ink=self.context.ink)
        self.context.words_wanted.emit(blank, None)


def _draw_sample(name: StampName, painter: QPainter, centre: QPointF, size: float) -> None:
    fill(painter, rounded(around(centre, size * 0.56), 5), FLOOR)
    draw_stamp(painter, centre, size, name)
