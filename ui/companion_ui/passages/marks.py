"""How secret and shown are marked, and the heading and the button that lie on paper."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, title_font
from companion_ui.theme.paint import circle, fill, inset, polar, polygon, rounded, stroke
from companion_ui.theme.text import draw_text, enlarged, text_width
from companion_ui.widgets.layout import Item, Painted, PaintedLabel, px, row
from companion_ui.widgets.reconcile import Renewable
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile


def draw_mark(painter: QPainter, centre: QPointF, radius: float, *, shown: bool) -> None:
    """A green eye, or a wax seal."""
    if shown:
        fill(painter, circle(centre, radius * 0.95), palette.GREEN)
    else:
        rim = polygon(*(polar(radius * (1 if n % 2 else 0.88), n * 18) for n in range(20)))
        fill(painter, rim.translated(centre), palette.RED_RIBBON[0])
    size = radius * (1.3 if shown else 1)
    draw_glyph(painter, centre, size, "eye" if shown else "lock", palette.IVORY)


def draw_ground(painter: QPainter, rect: QRectF, *, shown: bool) -> None:
    shape = rounded(inset(rect, 1), 9)
    if shown:
        fill(painter, shape, palette.mixed(palette.PARCHMENT_LIGHT, palette.WHITE, 0.6))
        stroke(painter, shape, palette.GREEN, 1.1)
    else:
        fill(painter, shape, palette.mixed(palette.PARCHMENT, palette.PARCHMENT_EDGE, 0.45))
        stroke(painter, shape, palette.RED, 1.1, dash=4)


class Mark(PaintedLabel):
    """The mark, its word, and whatever else there is to say."""

    def __init__(self, about: str = "", *, shown: bool) -> None:
        super().__init__()
        self._shown, self._word, self._about = shown, "Shown" if shown else "Secret", about
        self.setAccessibleName(f"{self._word} {about}".strip())
        self.high(26)

    def sizeHint(self) -> QSize:
        words = enlarged(label_font(15, bold=True))
        return QSize(px(42 + text_width(f"{self._word}{self._about}", words)), px(26))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_mark(painter, QPointF(12, rect.center().y()), 12, shown=self._shown)
        room, ink = rect.adjusted(30, 0, 0, 0), palette.GREEN if self._shown else palette.RED
        room.setLeft(draw_text(painter, room, self._word, label_font(15, bold=True), ink).right())
        if self._about and room.width() > 40:
            draw_text(
                painter, room.adjusted(8, 0, 0, 0), self._about, label_font(15), palette.SEPIA
            )


class PaperTile(Tile):
    shown = (*Tile.shown, "_main")

    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        *,
        icon: str = "",
        key: str = "",
        name: str = "",
        main: bool = False,
    ) -> None:
        self._main = main
        super().__init__(label, action, icon=icon, key=key, look="brass", size=16, name=name)
        self.snug(34)

    def _draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        if self._main:
            super()._draw_ground(painter, rect)
            return
        shape = rounded(rect, 8)
        fill(painter, shape, palette.WHITE if self.underMouse() else palette.PARCHMENT_LIGHT)
        stroke(painter, shape, palette.DARK_BRASS, 1.2)


class _Rule(Painted, Renewable):
    def take_after(self, other: Self) -> None:
        """They are all alike."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(QRectF(0, rect.center().y(), rect.width(), 1), palette.BRASS)


def ruled_heading(text: str, *after: Item) -> QLayout:
    label = Label(text, title_font(15), palette.RED)
    return row(label, (_Rule(), 1), *after, margin=(0, 6, 0, 0))
