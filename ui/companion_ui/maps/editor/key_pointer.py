"""A pointer that the keyboard moves, so that every tool works without a mouse."""

from PySide6.QtCore import QPointF, QRectF

from companion.ink.geometry import SQUARE
from companion_ui.maps.editor.surface import Surface
from companion_ui.theme.paint import inset

_KEPT_FROM_THE_EDGE = 24  # pixels


class KeyPointer:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface

    def step(self, across: int, down: int) -> None:
        """A square that way, with the map following. The first step finds the middle."""
        surface = self._surface
        if surface.key_at is None or not surface.context.seen.holds(surface.key_at):
            x, y = (SQUARE * round(along / SQUARE) for along in surface.context.seen.centre)
            surface.key_at = x, y
        else:
            surface.key_at = surface.key_at[0] + SQUARE * across, surface.key_at[1] + SQUARE * down
        room, place = (
            inset(QRectF(surface.rect()), _KEPT_FROM_THE_EDGE),
            surface.place_of(surface.key_at),
        )
        if not room.contains(place):
            surface.steer(place, 1, QPointF(across, down) * -SQUARE * surface.zoom)
        if surface.busy:
            surface.drag(surface.place_of(surface.key_at), None)
        else:
            surface.hover(surface.place_of(surface.key_at))
        surface.update()

    def enter(self, *, hold: bool) -> None:
        surface, at = self._surface, self._surface.key_at
        if at is None:
            return
        if surface.busy:
            surface.release()
            return
        surface.press(surface.place_of(at), None, False, "tool")
        surface.key_at = at  # a press from anything else puts it away
        if not hold:
            surface.release()
