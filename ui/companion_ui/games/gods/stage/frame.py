"""Draws what every stage page of the game has: the background, a heading and a prompt."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.games.gods.views.models import SagaView
from companion_ui.stage.canvas import CANVAS, SMALLEST
from companion_ui.stage.furniture import draw_framed_table
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.prompt import arrange_turn
from companion_ui.stage.regions import room_for_code
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font, title_font
from companion_ui.theme.text import RIGHT, draw_text, text_width

_BODY = QRectF(96, 140, 1728, 790)  # between the heading and the prompt
_FOOT = QRectF(96, 950, 1728, 76)
_CODE = QRectF(1638, 144, 180, 242)


@dataclass(frozen=True)
class Frame:
    """The parts of a page that are not its own."""

    joining: bool  # phones are on, so their code needs a place

    def table(self, title: str, aside: str) -> Layout:
        return {
            "table": panel(draw_framed_table, CANVAS, palette.MIDNIGHT_FELT),
            "heading": panel(_draw_heading, QRectF(98, 56, 1724, 62), title, aside),
        } | room_for_code(_CODE, self.joining)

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
