"""Draws a heading, and a list on leather under one."""

from collections.abc import Sequence
from statistics import median

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import (
    draw_lozenge,
    draw_mat,
)
from companion_ui.theme.paint import inset
from companion_ui.theme.text import CENTRE, RIGHT, draw_text

HEADING = 50


def draw_heading(painter: QPainter, rect: QRectF, title: str, aside: str = "") -> None:
    line = QRectF(rect.left(), rect.top(), rect.width(), 46)
    taken = draw_text(painter, line, title, title_font(32), palette.GILT, smallest=SMALLEST)
    line.adjust(taken.width() + 12, 0, -2, 0)
    draw_text(painter, line, aside, label_font(SMALLEST), palette.IVORY, RIGHT)


def draw_roster(
    painter: QPainter, rect: QRectF, title: str, lines: Sequence[str], none: str
) -> None:
    """A heading over a leather mat. What there is no room for is counted beside the heading."""
    mat = rect.adjusted(0, HEADING, 0, 0)
    body = inset(mat, 24, 14)
    rows = max(1, int(body.height() // 38))
    columns = 2 if len(lines) > rows and body.width() > 460 and median(map(len, lines)) < 16 else 1
    more = len(lines) - rows * columns
    draw_heading(painter, rect, title, f"and {more} more" * (more > 0))
    draw_mat(painter, mat, corner=16)
    if not lines:
        draw_text(painter, body, none, story_font(30, italic=True), palette.MIST, CENTRE)
    width, pitch = body.width() / columns, min(46, body.height() / min(rows, max(len(lines), 1)))
    for index, line in enumerate(lines[: rows * columns]):
        across, down = divmod(index, rows)
        row = QRectF(body.left() + across * width, body.top() + down * pitch, width, pitch)
        draw_lozenge(painter, QPointF(row.left() + 8, row.center().y()), 7, palette.BRASS)
        font = story_font(32)
        draw_text(painter, row.adjusted(28, 0, -6, 0), line, font, palette.IVORY, smallest=SMALLEST)
