"""Small parts that the key's pages share."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.ink.pins import KeyEntry
from companion_ui.maps.render.pins import LILAC, PLUM, draw_pin
from companion_ui.passages.marks import PaperTile
from companion_ui.pieces.glyphs import Glyph, draw_glyph
from companion_ui.theme import palette
from companion_ui.theme.paint import fill, inset, rounded, stroke
from companion_ui.widgets.layout import Painted


class Badge(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.entry: KeyEntry | None = None
        self.wide(42).high(48)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.entry:
            draw_pin(painter, QPointF(19, 20), 35, self.entry, lit=True)


class GlyphTile(PaperTile):
    def __init__(self, glyph: Glyph, says: str, action: Callable[[], object], name: str) -> None:
        super().__init__("", action, name=name)
        self._glyph, self.repeats = glyph, False
        self.setAccessibleName(says)
        self.wide(32).high(34)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        draw_glyph(painter, rect.center(), 17, self._glyph, palette.SEPIA)


def draw_gm_only(painter: QPainter, rect: QRectF) -> None:
    """The lilac ground of words that only the GM may read."""
    shape = rounded(inset(rect, 1), 9)
    fill(painter, shape, LILAC)
    stroke(painter, shape, PLUM, 1.2, dash=4)
