"""The pictures on a page: a face, or whatever the game's own painter draws."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.portraits.busts import Bust
from companion_ui.passages.marks import draw_mark
from companion_ui.pieces.portraits import draw_bust
from companion_ui.widgets.layout import Painted

Art = Callable[[QPainter, QRectF, str], object]
"""A game's painter of the pictures and icons that its pages name."""


def draw_page_picture(
    painter: QPainter, rect: QRectF, face: Bust | None, name: str, art: Art
) -> None:
    if face:
        draw_bust(painter, rect, face)
    elif name:
        art(painter, rect, name)


class Picture(Painted):
    def __init__(
        self, art: Art, name: str, face: Bust | None = None, *, sealed: bool = False
    ) -> None:
        super().__init__()
        self._picture, self._sealed = (face, name, art), sealed

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_page_picture(painter, rect, *self._picture)
        if self._sealed:
            draw_mark(painter, rect.topRight() + QPointF(-13, 13), 11, shown=False)
