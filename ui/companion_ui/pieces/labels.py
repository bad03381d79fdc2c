"""A few words on something of their own: a round-ended pill, or a ribbon."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import draw_ribbon
from companion_ui.theme.paint import downward, fill, inset, rounded
from companion_ui.theme.palette import Shades
from companion_ui.theme.text import CENTRE, draw_text, text_width

_SIZE = 28
_ENDS = 11


def pill_width(text: str) -> float:
    """The least that holds these words."""
    return text_width(text, label_font(_SIZE, bold=True)) + 2 * _ENDS


def draw_pill(
    painter: QPainter,
    rect: QRectF,
    text: str,
    shades: Shades = palette.BRASS_PLATE,
    ink: QColor = palette.INK,
) -> None:
    fill(painter, rounded(rect, rect.height() / 2), downward(rect, *shades))
    draw_text(painter, inset(rect, _ENDS - 1, 0), text, label_font(_SIZE, bold=True), ink, CENTRE)


def draw_banner(painter: QPainter, rect: QRectF, text: str, shades: Shades, size: int) -> None:
    """The words keep clear of the ribbon's notches."""
    draw_ribbon(painter, rect, shades)
    room, font = inset(rect, rect.height() * 0.45, 0), label_font(size, bold=True)
    draw_text(painter, room, text, font, palette.IVORY, CENTRE, smallest=_SIZE)
