"""The panel above the moves that says who acts now, and how."""

from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from companion.rules.sheets import Sheet
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_parchment
from companion_ui.theme.text import RIGHT, draw_paragraph, draw_text, text_width
from companion_ui.widgets.layout import PaintedLabel
from companion_ui.widgets.reconcile import Renewable


class PromptPanel(PaintedLabel, Renewable):
    def __init__(self, sheet: Sheet, colour: int | str, *, brief: bool) -> None:
        super().__init__()
        self._sheet, self._colour = sheet, colour
        self.setAccessibleName(f"{sheet.headline}. {sheet.aside} {sheet.quote}")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        if not sheet.quote:
            self.high(56 if brief else 66)
        elif len(sheet.quote) > 150 and not brief:
            self.high(130, 300)
        else:
            self.high(112, 112 if brief else 140)

    def take_after(self, other: Self) -> None:
        self._sheet, self._colour = other._sheet, other._colour
        self.setAccessibleName(other.accessibleName())
        self.size_like(other)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_parchment(painter, rect, corner=12, shadow=False)
        sheet = self._sheet
        head = (54 if rect.height() < 125 else 66) if sheet.quote else rect.height()
        top = QRectF(16, 0, rect.width() - 32, min(rect.height(), head))
        if isinstance(self._colour, int):
            draw_medallion(painter, QPointF(top.left() + 20, top.center().y()), 20, self._colour)
            top.setLeft(top.left() + 52)
        aside, title = label_font(16, bold=True), story_font(30, bold=True)
        spare = top.width() - text_width(sheet.headline, story_font(22, bold=True)) - 12
        if text_width(sheet.aside, aside) <= spare:
            room = top.adjusted(top.width() - spare, 0, 0, 0)
            used = draw_text(painter, room, sheet.aside, aside, palette.RED, RIGHT)
            top.setRight(used.left() - 10)
        if spare >= -12:
            draw_text(painter, top, sheet.headline, title, palette.INK, smallest=22)
        else:
            font = story_font(21, bold=True)
            draw_paragraph(
                painter, top, sheet.headline, font, palette.INK, smallest=16, leading=1.1
            )
        if sheet.quote:
            rule = QRectF(16, top.bottom(), rect.width() - 32, 1)
            painter.fillRect(rule, palette.faded(palette.DARK_BRASS, 0.5))
            room = QRectF(
                18, rule.bottom() + 2, rect.width() - 36, rect.height() - rule.bottom() - 7
            )
            font = story_font(20, italic=True)
            draw_paragraph(painter, room, sheet.quote, font, palette.INK, smallest=15, leading=1.25)
