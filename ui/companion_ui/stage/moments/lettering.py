"""The words of a moment: its headline, the lines round it, and its brass plate."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.rules.turn import Turn
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.panel import Panel, panel
from companion_ui.theme import accessibility, palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_lozenge, draw_plate
from companion_ui.theme.paint import downward, inset, linear
from companion_ui.theme.palette import faded
from companion_ui.theme.text import (
    CENTRE,
    Paragraph,
    balanced,
    draw_lines,
    draw_paragraph,
    draw_text,
    elided,
    fit_line,
    fit_paragraph,
    text_width,
)

Tone = Literal["gold", "pale", "fire", "blood", "green"]

_TONES: dict[Tone, tuple[str, str]] = {
    "gold": ("#FFF6D8", "#D8A848"),
    "pale": ("#FFFFFF", "#B4C8CC"),
    "fire": ("#FFF3D6", "#F0A050"),
    "blood": ("#FFE4D4", "#F07A62"),
    "green": ("#F0FFF4", "#6FD8A0"),
}
_LEAST_IN_ONE_LINE = 0.55  # of a headline's size; any smaller, and it takes two lines


def draw_headline(
    painter: QPainter, rect: QRectF, text: str, tone: Tone, size: int, align: float = CENTRE
) -> None:
    """It must have a layer to itself, since the colour is laid over whatever is there."""
    least = round(size * _LEAST_IN_ONE_LINE)
    words = fit_line(text, title_font(size), rect.width(), least)
    if not words.whole:
        font = title_font(least)
        words = balanced(fit_paragraph(text, font, rect.width(), rect.height(), 40, 1.08))
    taken = draw_lines(painter, rect, words, palette.IVORY, align)
    if accessibility.now().high_contrast:
        return
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    shades = downward(inset(taken, 0, words.line_height * 0.24), *map(QColor, _TONES[tone]))
    painter.fillRect(inset(rect, -30), shades)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
    drop = rect.translated(0, words.font.pixelSize() / 26)
    draw_lines(painter, drop, words, faded(palette.NIGHT, 0.8), align)


def draw_overline(painter: QPainter, rect: QRectF, text: str) -> None:
    draw_text(painter, rect, text, title_font(42), palette.GILT, CENTRE, smallest=SMALLEST)


def draw_words(painter: QPainter, rect: QRectF, text: str, size: int = 64) -> None:
    font = story_font(size, italic=True)
    draw_paragraph(painter, rect, text, font, palette.IVORY, CENTRE, smallest=32, leading=1.2)


def draw_label(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    align: float = CENTRE,
    *,
    bold: bool = False,
) -> None:
    font = label_font(size, bold=bold)
    draw_text(painter, rect, text, font, palette.IVORY, align, smallest=SMALLEST)


def draw_rule(painter: QPainter, rect: QRectF) -> None:
    middle, clear = rect.center(), faded(palette.BRASS, 0)
    line = QRectF(rect.left(), middle.y() - 1, rect.width(), 2)
    painter.fillRect(line, linear(line.topLeft(), line.topRight(), clear, palette.BRASS, clear))
    draw_lozenge(painter, middle, 11, palette.BRASS)


def plate(room: QRectF, turn: Turn) -> Panel:
    """A plate as wide as its words. A long name is cut, and never what follows it."""
    lead = 40 if turn.colour is None else room.height() + 8
    width, least = room.width() - lead - 40, label_font(32, bold=True)
    who = elided(turn.who, least, width - text_width(turn.does, least) - 16)
    words = fit_line(f"{who} {turn.does}", label_font(50, bold=True), width, SMALLEST)
    rect = inset(room, (width - words.width) / 2, 0)
    return panel(_draw_plate, rect, words, turn.colour, lead)


def _draw_plate(
    painter: QPainter, rect: QRectF, words: Paragraph, colour: int | None, lead: float
) -> None:
    draw_plate(painter, rect)
    if colour is not None:
        mark = QPointF(rect.left() + rect.height() / 2 + 8, rect.center().y())
        draw_medallion(painter, mark, rect.height() / 2 - 13, colour)
    draw_lines(painter, rect.adjusted(lead, 0, -40, 0), words, palette.INK, CENTRE)
