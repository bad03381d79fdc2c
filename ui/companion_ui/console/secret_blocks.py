"""Widgets for the blocks in which a seat is shown its secrets."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from companion.rules.sheets import Block, Dice, Words
from companion_ui.pieces.dice import draw_die, draw_tray
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font
from companion_ui.theme.text import CENTRE, draw_text
from companion_ui.widgets.containers import Parchment
from companion_ui.widgets.layout import PaintedLabel, column
from companion_ui.widgets.text import Label


class DiceView(PaintedLabel):
    def __init__(self, dice: Dice) -> None:
        super().__init__()
        self.dice = dice
        self.setAccessibleName(f"{dice.heading}: {' '.join(map(str, dice.faces))}. {dice.text}")
        self.high(190)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        dice = self.dice
        step = min(116, (rect.width() - 40) / len(dice.faces))
        tray = QRectF(0, 0, step * len(dice.faces) + 36, 140)
        tray.moveLeft(rect.center().x() - tray.width() / 2)
        draw_tray(painter, tray)
        for index, face in enumerate(dice.faces):
            centre = QPointF(tray.left() + 18 + step * (index + 0.5), tray.center().y())
            tilt = (index * 7 + face * 5) % 13 - 6
            draw_die(painter, centre, step * 0.72, face, tilt=tilt, counted=face in dice.marked)
        below = QRectF(0, 146, rect.width(), 40)
        draw_text(
            painter, below, dice.text, story_font(26, bold=True), palette.IVORY, CENTRE, smallest=18
        )


def block_view(block: Block) -> QWidget:
    if isinstance(block, Dice):
        return DiceView(block)
    assert isinstance(block, Words)
    title = Label(block.heading, story_font(22, bold=True), palette.INK)
    text = Label(block.text, story_font(18), palette.INK, wrap=True)
    return Parchment(column(title, text, gap=4, margin=16))
