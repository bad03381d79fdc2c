"""Rows of a listing: ruled or in columns on a card, or in a close grid on leather."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.cage_match.views.models import Row
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.portraits import draw_seated
from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_lozenge
from companion_ui.theme.paint import circle, inset, stroke
from companion_ui.theme.text import RIGHT, draw_lines, draw_text, fit_line, text_width

_GRID_ROW = 40
_ROOM_FOR_TWO_LINES = 70


def grid_height(rows: Sequence[Row], columns: int) -> float:
    return math.ceil(len(rows) / columns) * _GRID_ROW


def draw_grid(
    painter: QPainter, rect: QRectF, rows: Sequence[Row], columns: int, *, notes: bool
) -> None:
    width = rect.width() / columns
    for column in range(1, columns):
        rule = QRectF(rect.left() + column * width, rect.top() + 4, 1.5, rect.height() - 8)
        painter.fillRect(rule, palette.faded(palette.BRASS, 0.3))
    for index, row in enumerate(rows):
        line, column = divmod(index, columns)
        cell = QRectF(column * width, line * _GRID_ROW, width, _GRID_ROW)
        cell = inset(cell.translated(rect.topLeft()), 9, 0)
        _draw_mark(painter, QPointF(cell.left() + 15, cell.center().y()), 15, row, palette.BRASS)
        cell.adjust(37, 0, 0, 0)
        if notes:
            font = label_font(SMALLEST, bold=True)
            cell.setRight(draw_text(painter, cell, row.note, font, palette.GILT, RIGHT).left() - 6)
        ink = palette.MIST if row.dim else palette.IVORY
        draw_text(painter, cell, row.text, label_font(SMALLEST), ink)


def draw_columns(painter: QPainter, rect: QRectF, rows: Sequence[Row], columns: int) -> None:
    """Down each column in turn. A row that someone has taken is struck out, beside their mark."""
    lines = math.ceil(len(rows) / columns)
    width, height = rect.width() / columns, rect.height() / max(1, lines)
    for index, row in enumerate(rows):
        column, line = divmod(index, lines)
        cell = QRectF(column * width, line * height, width, height).translated(rect.topLeft())
        mark = QPointF(cell.left() + 16, cell.center().y())
        if row.who:
            draw_medallion(painter, mark, 16, row.who.colour)
        else:
            draw_lozenge(painter, mark, 5, palette.DARK_BRASS)
        cell.adjust(36, 0, 0, 0)
        words = fit_line(row.text, story_font(32 if height > 44 else 28), cell.width(), SMALLEST)
        ink = palette.SEPIA if row.who else palette.INK
        draw_lines(painter, cell, words, ink, struck=bool(row.who))


def draw_ruled_rows(painter: QPainter, rect: QRectF, rows: Sequence[Row]) -> None:
    """A note stands beside its row, or under it if some would not fit and there is room."""
    height = rect.height() / max(1, len(rows))
    radius = min(26, height / 2 - 7)
    if faced := any(row.face for row in rows):
        radius = min(36, (height - 8) / 2.6)
    lead = 2 * radius + 18
    font, small = story_font(36 if height > 66 else 32, bold=True), label_font(30)
    if all(len(row.note) <= len("Died first") for row in rows):
        small = label_font(font.pixelSize(), bold=True)
    widest = max((text_width(r.text, font) + text_width(r.note, small) for r in rows), default=0)
    stacked = height >= _ROOM_FOR_TWO_LINES and widest > rect.width() - lead - 20
    if stacked and height < _ROOM_FOR_TWO_LINES + 12:
        font = story_font(31, bold=True)
    for index, row in enumerate(rows):
        line = QRectF(rect.left(), rect.top() + index * height, rect.width(), height)
        if index:
            rule = QRectF(line.left(), line.top(), line.width(), 1.5)
            painter.fillRect(rule, palette.faded(palette.DARK_BRASS, 0.35))
        mark = QPointF(line.left() + radius, line.center().y())
        if faced and (row.face or row.who):
            arch = QRectF(line.left(), line.top() + 4, 2 * radius, height - 7)
            draw_seated(painter, arch, row.face, row.who.colour if row.who else None)
        else:
            _draw_mark(painter, mark, radius, row, palette.DARK_BRASS)
        line.adjust(lead, 0, 0, 0)
        if stacked and row.note:
            below = line.adjusted(0, height / 2, 0, -4)
            line = line.adjusted(0, 6, 0, 1 - height / 2)
            draw_text(painter, below, row.note, label_font(SMALLEST), palette.SEPIA)
        elif row.note:
            name = min(text_width(row.text, story_font(SMALLEST, bold=True)), line.width() * 0.6)
            room = line.adjusted(name + 17, 0, 0, 0)
            note = draw_text(painter, room, row.note, small, palette.SEPIA, RIGHT, smallest=28)
            line.setRight(note.left() - 16)
        face = story_font(font.pixelSize(), italic=True) if row.dim else font
        ink = palette.SEPIA if row.dim else palette.INK
        draw_text(painter, line, row.text, face, ink, smallest=SMALLEST)


def _draw_mark(painter: QPainter, centre: QPointF, radius: float, row: Row, trim: QColor) -> None:
    if row.who:
        draw_medallion(painter, centre, radius, row.who.colour)
    else:
        stroke(painter, circle(centre, radius - 2), trim, 1.5, dash=radius / 4)
