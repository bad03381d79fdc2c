"""What scenes are furnished with: the table itself, and ruled headings."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme import palette
from companion_ui.theme.fonts import title_font
from companion_ui.theme.materials import draw_lozenge, draw_rail
from companion_ui.theme.paint import fill, radial, rounded
from companion_ui.theme.palette import Shades
from companion_ui.theme.shadows import draw_shadow
from companion_ui.theme.text import (
    CENTRE,
    draw_text,
)


def draw_oval_table(painter: QPainter, rect: QRectF, felt: Shades) -> None:
    """A card table in a dark room, with a band above it for the title."""
    lamplight = radial(rect.center(), 1100, (0, QColor("#2A1C12")), (1, palette.NIGHT))
    fill(painter, rounded(rect, 0), lamplight)
    table = rect.adjusted(24, 156, -24, -12)
    draw_shadow(painter, table, 226, blur=14, drop=4)
    draw_rail(painter, table, felt, width=28, outer=226, inner=198)


def draw_framed_table(painter: QPainter, rect: QRectF, felt: Shades) -> None:
    """Felt to the edges of the screen."""
    draw_rail(painter, rect, felt, width=22, outer=0, inner=26)


def draw_flanks(
    painter: QPainter, rect: QRectF, taken: QRectF, colour: QColor, longest: float = 110
) -> None:
    """A thin rule on each side of what is centred in `rect`, if there is room."""
    gap = 26
    length = min(longest, taken.left() - rect.left() - gap)
    if length > 20:
        for left in (taken.left() - gap - length, taken.right() + gap):
            painter.fillRect(QRectF(left, taken.center().y() - 0.75, length, 1.5), colour)


def draw_ruled_heading(painter: QPainter, rect: QRectF, text: str) -> None:
    taken = draw_text(painter, rect, text, title_font(SMALLEST), palette.GILT, CENTRE)
    draw_flanks(painter, rect, taken, palette.BRASS)


def draw_flourish(painter: QPainter, rect: QRectF, colour: QColor, longest: float = 150) -> None:
    """Three lozenges between two rules."""
    middle = rect.center()
    for offset, radius in ((-20, 4), (0, 8), (20, 4)):
        draw_lozenge(painter, middle + QPointF(offset, 0), radius, colour)
    draw_flanks(painter, rect, QRectF(middle.x() - 12, middle.y(), 24, 0), colour, longest)
