"""A seat's medallion with words after it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme.text import CENTRE, draw_lines, fit_line


def draw_named(
    painter: QPainter,
    rect: QRectF,
    colour: int,
    text: str,
    font: QFont,
    ink: QColor,
    align: float = CENTRE,
) -> QRectF:
    """A seat's medallion, as high as `rect`, and words after it. Returns the room taken."""
    radius = rect.height() / 2
    lead = 2 * radius + 12
    words = fit_line(text, font, rect.width() - lead, SMALLEST)
    width = lead + words.width
    taken = QRectF(rect.left() + (rect.width() - width) * align, rect.top(), width, rect.height())
    draw_medallion(painter, QPointF(taken.left() + radius, taken.center().y()), radius, colour)
    draw_lines(painter, taken.adjusted(lead, 0, 0, 0), words, ink)
    return taken
