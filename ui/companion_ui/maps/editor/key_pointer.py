"""A pointer that the keyboard moves, so that every tool works without a mouse."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.ink.geometry import SQUARE, Point
from companion_ui.theme import palette
from companion_ui.theme.paint import circle, inset, polyline, stroke

if TYPE_CHECKING:
    from companion_ui.maps.editor.surface import Surface

HINT = "Shift and arrows move the pointer · Enter clicks · Shift+Enter drags until Enter"

_KEPT_FROM_THE_EDGE = 24  # pixels


class KeyPointer:
    def __init__(self, surface: "Surface") -> None:
        self._surface = surface
        self.at: Point | None = None  # on the grid, once a key has called it up

    def step(self, across: int, down: int) -> None:
        """A square that way, with the map following. The first step finds the middle."""
        surface = self._surface
        if self.at is None or not surface.context.seen.holds(self.at):
            x, y = (SQUARE * round(along / SQUARE) for along in surface.context.seen.centre)
            self.at = x, y
        else:
            self.at = self.at[0] + SQUARE * across, self.at[1] + SQUARE * down
        room, place = inset(QRectF(surface.rect()), _KEPT_FROM_THE_EDGE), surface.place_of(self.at)
        if not room.contains(place):
            surface.steer(place, 1, QPointF(across, down) * -SQUARE * surface.zoom)
        if surface.busy:
            surface.drag(surface.place_of(self.at), None)
        else:
            surface.hover(surface.place_of(self.at))
        surface.update()

    def enter(self, *, hold: bool) -> None:
        surface, at = self._surface, self.at
        if at is None:
            return
        if surface.busy:
            surface.release()
            return
        surface.press(surface.place_of(at), None, False, "tool")
        self.at = at  # a press from anything else puts it away
        if not hold:
            surface.release()

    def draw(self, painter: QPainter) -> None:
        if self.at is None:
            return
        centre = self._surface.place_of(self.at)
        x, y = centre.x(), centre.y()
        shape = circle(centre, 9)
        shape.addPath(polyline((x - 18, y), (x + 18, y)))
        shape.addPath(polyline((x, y - 18), (x, y + 18)))
        stroke(painter, shape, palette.IVORY, 6)
        stroke(painter, shape, palette.RED if self._surface.busy else palette.NAVY, 2.5)
