"""Paragraphs of several kinds, one under another, for as far as there is room."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme.fonts import label_font, resized
from companion_ui.theme.text import TOP, Paragraph, draw_lines, draw_text, fit_paragraph

_LEADING = 1.2


class Line(NamedTuple):
    text: str
    font: QFont
    colour: QColor
    most: int = 2  # lines
    gap: float = 8  # above it


def list_height(lines: Sequence[Line], width: float) -> float:
    """What `draw_list` would take, given all the room it could use."""
    lines = [line for line in lines if line.text]
    return sum(_fitted(line, width).height for line in lines) + sum(line.gap for line in lines[1:])


def larger(lines: Sequence[Line]) -> list[Line]:
    return [
        line._replace(font=resized(line.font, line.font.pixelSize() + 6), most=line.most + 3)
        for line in lines
    ]


def filling(lines: Sequence[Line], width: float, height: float) -> Sequence[Line]:
    """The same lines in larger type, if they are few enough for all to fit."""
    enlarged = larger(lines)
    return enlarged if list_height(enlarged, width) <= height else lines


def _fitted(line: Line, width: float, height: float = math.inf) -> Paragraph:
    room = min(height, line.font.pixelSize() * _LEADING * line.most)
    return fit_paragraph(line.text, line.font, width, room, SMALLEST, _LEADING)


def draw_list(
    painter: QPainter, rect: QRectF, lines: Sequence[Line], more: QColor | None = None
) -> None:
    """As many as fit, from the top. With a colour for `more`, the rest are counted."""
    top, lines = rect.top(), [line for line in lines if line.text]
    for index, line in enumerate(lines):
        top += line.gap * bool(index)
        height = line.font.pixelSize() * _LEADING
        left = rect.bottom() - top - (42 if more and lines[index + 1 :] else 0)
        if left < height:
            if more:
                foot = QRectF(rect.left(), top, rect.width(), 34)
                draw_text(painter, foot, f"and {len(lines) - index} more", label_font(28), more)
            return
        words = _fitted(line, rect.width(), left)
        draw_lines(painter, QRectF(rect.left(), top, rect.width(), 0), words, line.colour, 0, TOP)
        top += words.height
