"""What every page of the game has: a table, a heading, a prompt, and lists that fit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from companion.games.gods.view_models import SagaView
from companion_ui.stage.canvas import CANVAS, SMALLEST
from companion_ui.stage.company import spare
from companion_ui.stage.furniture import draw_framed_table
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.turn import arrange_turn
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.text import RIGHT, TOP, draw_lines, draw_text, fit_paragraph, text_width

_BODY = QRectF(96, 140, 1728, 790)  # between the heading and the prompt
_FOOT = QRectF(96, 950, 1728, 76)
_CODE = QRectF(1638, 144, 180, 242)
_LEADING = 1.2


@dataclass(frozen=True)
class Frame:
    """The parts of a page that are not its own."""

    joining: bool  # phones are on, so their code needs a place

    def table(self, title: str, aside: str) -> Layout:
        return {
            "table": panel(draw_framed_table, CANVAS, palette.MIDNIGHT_FELT),
            "heading": panel(_draw_heading, QRectF(98, 56, 1724, 62), title, aside),
        } | self.code(_CODE)

    def code(self, rect: QRectF) -> Layout:
        return {"joining": spare(rect)} if self.joining else {}

    def beside_code(self, rect: QRectF) -> QRectF:
        return rect.adjusted(0, 0, -(_CODE.width() + 26) * self.joining, 0)

    @property
    def body(self) -> QRectF:
        return self.beside_code(_BODY)

    def prompt(self, view: SagaView) -> Layout:
        return arrange_turn(self.beside_code(_FOOT), view.turn)


def _draw_heading(painter: QPainter, rect: QRectF, title: str, aside: str) -> None:
    font = story_font(34, italic=True)
    room = rect.adjusted(0, 0, -min(text_width(aside, font), 760) - 40, 0)
    taken = draw_text(painter, room, title, title_font(52), palette.GILT, smallest=32)
    rest = rect.adjusted(taken.width() + 40, 0, 0, 0)
    draw_text(painter, rest, aside, font, palette.IVORY, RIGHT, smallest=SMALLEST)


class Line(NamedTuple):
    text: str
    font: QFont
    colour: QColor
    most: int = 2  # lines
    gap: float = 8  # above it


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
        room = min(left, height * line.most)
        words = fit_paragraph(line.text, line.font, rect.width(), room, SMALLEST, _LEADING)
        draw_lines(painter, QRectF(rect.left(), top, rect.width(), 0), words, line.colour, 0, TOP)
        top += words.height


def cells(rect: QRectF, count: int, across: int, widest: float, gap: float = 20) -> list[QRectF]:
    """Rows of at most `across`, each row centred."""
    rows = -(-count // across)
    width = min(widest, (rect.width() + gap) / across - gap)
    height = (rect.height() + gap) / max(rows, 1) - gap
    places = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        left = rect.center().x() + (column - in_row / 2) * (width + gap) + gap / 2
        places.append(QRectF(left, rect.top() + row * (height + gap), width, height))
    return places
