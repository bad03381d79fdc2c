"""Shared parts of the how-to-play illustrations, which are 480 by 300 round their centres."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion_ui.pieces.dice import draw_die
from companion_ui.pieces.glyphs import Glyph, draw_glyph
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_parchment, draw_plate
from companion_ui.theme.paint import circle, fill, polar, rounded, stroke
from companion_ui.theme.text import CENTRE, draw_text, text_width


@dataclass(frozen=True)
class Props:
    painter: QPainter
    centre: QPointF

    def at(self, x: float, y: float) -> QPointF:
        return self.centre + QPointF(x, y)

    def box(self, x: float, y: float, width: float, height: float) -> QRectF:
        """Centred on that place."""
        return QRectF(0, 0, width, height).translated(self.at(x - width / 2, y - height / 2))

    def words(
        self, x: float, y: float, text: str, size: int = 32, ink: QColor = palette.IVORY
    ) -> None:
        font = story_font(size, bold=True) if size > 40 else label_font(size, bold=True)
        line = self.box(x, y, text_width(text, font) + 8, size * 1.4)
        draw_text(self.painter, line, text, font, ink, CENTRE)

    def plate(self, x: float, y: float, text: str) -> None:
        width = text_width(text, label_font(32, bold=True)) + 56
        draw_plate(self.painter, self.box(x, y, width, 56))
        self.words(x, y, text, ink=palette.INK)

    def glyph(
        self, x: float, y: float, glyph: Glyph, size: float = 48, ink: QColor = palette.GILT
    ) -> None:
        draw_glyph(self.painter, self.at(x, y), size, glyph, ink)

    def seat(self, x: float, y: float, colour: int, radius: float = 40) -> None:
        draw_medallion(self.painter, self.at(x, y), radius, colour)

    def circle_of_seats(self, count: int = 5) -> None:
        stroke(self.painter, circle(self.centre, 108), palette.BRASS, 3, dash=4)
        for colour in range(count):
            x, y = polar(108, colour * 360 / count)
            self.seat(x, y, colour, 34)

    def dice(
        self, x: float, y: float, faces: Sequence[int], size: float = 64, lucky: int = 0
    ) -> None:
        for index, face in enumerate(faces):
            place = self.at(x + (index - (len(faces) - 1) / 2) * size * 1.26, y)
            tilt, counted = (index * 7 + face * 5) % 13 - 6, face == lucky
            dimmed = bool(lucky) and not counted
            draw_die(self.painter, place, size, face, tilt=tilt, counted=counted, dimmed=dimmed)

    def sheet(self, x: float, y: float, width: float, height: float, lines: int = 0) -> QRectF:
        """Parchment, with `lines` of writing that is too far off to read."""
        rect = self.box(x, y, width, height)
        draw_parchment(self.painter, rect, corner=10)
        for line in range(lines):
            top = rect.top() + height * (line + 1) / (lines + 1) - 4
            length = (width - 56) * (1, 0.78, 0.92, 0.6)[line % 4]
            bar = rounded(QRectF(rect.left() + 28, top, length, 8), 4)
            fill(self.painter, bar, palette.faded(palette.SEPIA, 0.4))
        return rect


Picture = Callable[[Props], None]
