"""Suits, and the small index that stands for a playing card such as "KD" or "10H"."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.paint import circle, fill, polygon, rounded
from companion_ui.theme.text import CENTRE, draw_text


def suit_colour(suit: str) -> QColor:
    return palette.RED if suit in "DH" else palette.INK


def draw_suit(
    painter: QPainter, centre: QPointF, size: float, suit: str, colour: QColor | None = None
) -> None:
    placed = QTransform(size / 100, 0, 0, size / 100, centre.x(), centre.y())
    fill(painter, placed.map(_designed(suit)), colour or suit_colour(suit))


def draw_index(
    painter: QPainter, rect: QRectF, card: str, ground: QColor = palette.PARCHMENT
) -> None:
    rank, suit = card[:-1], card[-1]
    fill(painter, rounded(rect, rect.height() * 0.16), ground)
    size = round(min(rect.height() * 0.74, rect.width() * 0.52))
    left = QRectF(rect.left() + rect.width() * 0.03, rect.top(), rect.width() * 0.5, rect.height())
    draw_text(painter, left, rank, label_font(size, bold=True), suit_colour(suit), CENTRE)
    middle = QPointF(rect.left() + rect.width() * 0.73, rect.center().y())
    draw_suit(painter, middle, size * 0.76, suit)


@cache
def _designed(suit: str) -> QPainterPath:
    """In a square from -50 to 50."""
    if suit == "D":
        return polygon((0, -52), (40, 0), (0, 52), (-40, 0))
    heart = QPainterPath(QPointF(0, 48))
    heart.cubicTo(-20, 22, -48, 4, -48, -20)
    heart.cubicTo(-48, -52, -8, -54, 0, -22)
    heart.cubicTo(8, -54, 48, -52, 48, -20)
    heart.cubicTo(48, 4, 20, 22, 0, 48)
    if suit == "H":
        return heart
    stem = polygon((0, -4), (5, 30), (18, 50), (-18, 50), (-5, 30))
    if suit == "S":
        return QTransform(0.96, 0, 0, -0.86, 0, -10).map(heart).united(stem)
    for x, y, radius in ((0, -26, 23), (-25, 10, 23), (25, 10, 23), (0, 0, 12)):
        stem = stem.united(circle(QPointF(x, y), radius))
    return stem
