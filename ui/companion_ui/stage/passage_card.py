"""The card on which the TV shows one passage or page."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QFont, QPainter

from companion.table.tv_card import Card
from companion_ui.stage.canvas import CANVAS
from companion_ui.stage.furniture import draw_flourish, draw_framed_table
from companion_ui.stage.panel import panel
from companion_ui.stage.scene import StageScene
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_parchment
from companion_ui.theme.text import (
    CENTRE,
    LEFT,
    RIGHT,
    draw_paragraph,
    draw_text,
    fit_paragraph,
    wrapped,
)

Portrait = Callable[[QPainter, QRectF], object]

_PAPER = QRectF(150, 96, 1620, 888)
_SMALLEST, _LEADING = 40, 1.35
_MS_A_LETTER = 75  # a slow reading aloud


class PassageScene(StageScene):
    """Words too long for one card turn their pages by themselves, round and round."""

    def __init__(self, card: Card, portrait: Portrait | None = None) -> None:
        super().__init__()
        self.card, self.leaf = card, 0
        self._portrait = portrait
        self._body = _PAPER.adjusted(560 if portrait else 110, 76, -110, -110)
        self._head = QRectF(self._body.left(), self._body.top(), self._body.width(), 130)
        if card.title:
            self._body.setTop(self._head.bottom() + 10)
        self._large = card.aloud or not card.title
        self._font = story_font(64 if self._large else 46, italic=card.aloud)
        self.leaves = _leaves("\n".join(card.paragraphs), self._font, self._body)
        self._turning = QTimer(self, singleShot=True)
        self._turning.timeout.connect(self.turn)
        self._lay_out()

    def turn(self) -> None:
        self.leaf = (self.leaf + 1) % len(self.leaves)
        self._lay_out()

    def _lay_out(self) -> None:
        card, words, count = self.card, self.leaves[self.leaf], len(self.leaves)
        foot = QRectF(self._body.left(), _PAPER.bottom() - 100, self._body.width(), 56)
        align = CENTRE if len(words) < 200 and self._large else LEFT
        place = f"{self.leaf + 1} of {count}" * (count > 1)
        self.panels = {
            "table": panel(draw_framed_table, CANVAS, palette.MIDNIGHT_FELT),
            "paper": panel(draw_parchment, _PAPER, corner=22, ruled=True),
            "words": panel(_draw_words, self._body, words, self._font, align),
            "foot": panel(_draw_foot, foot, card.caption, place),
        }
        if card.title:
            self.panels["title"] = panel(_draw_title, self._head, card.title)
        if self._portrait:
            self.panels["portrait"] = panel(self._portrait, QRectF(240, 270, 400, 540))
        if count > 1:
            self._turning.start(4000 + _MS_A_LETTER * len(words))
        self.settle()


def _leaves(text: str, font: QFont, room: QRectF) -> list[str]:
    if fit_paragraph(text, font, room.width(), room.height(), _SMALLEST, _LEADING).whole:
        return [text]
    small = story_font(_SMALLEST, italic=font.italic())
    lines = [line for part in text.split("\n") for line in wrapped(part, small, room.width() - 4)]
    each = int(room.height() / (_SMALLEST * _LEADING))
    return ["\n".join(lines[first : first + each]) for first in range(0, len(lines), each)]


def _draw_words(painter: QPainter, rect: QRectF, words: str, font: QFont, align: float) -> None:
    draw_paragraph(
        painter, rect, words, font, palette.INK, align, smallest=_SMALLEST, leading=_LEADING
    )


def _draw_title(painter: QPainter, rect: QRectF, title: str) -> None:
    line = rect.adjusted(0, 0, 0, -26)
    draw_paragraph(painter, line, title, title_font(80), palette.INK, CENTRE, smallest=36)
    draw_flourish(painter, rect.adjusted(0, rect.height() - 24, 0, 0), palette.DARK_BRASS, 260)


def _draw_foot(painter: QPainter, rect: QRectF, caption: str, place: str) -> None:
    room = rect.adjusted(150, 0, -150, 0)
    draw_text(painter, room, caption, label_font(34), palette.SEPIA, CENTRE, smallest=28)
    draw_text(painter, rect, place, label_font(30), palette.SEPIA, RIGHT)
