"""The test card, for a TV that crops its picture or lies flat."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.rules.model import Frozen
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.canvas import CANVAS, MARGINS, SMALLEST
from companion_ui.stage.furniture import draw_flourish
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.scene import StageScene
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_felt, draw_mat, draw_plate
from companion_ui.theme.paint import fill, inset, polygon, rounded, stroke
from companion_ui.theme.text import CENTRE, draw_paragraph, draw_text


class _Framing(Frozen):
    margin: int


class CalibrationScene(StageScene):
    def __init__(self, margin: int) -> None:
        super().__init__()
        self.set_margin(margin)

    def set_margin(self, margin: int) -> None:
        self.show_view(_Framing(margin=margin))

    def arrange(self, view: Frozen) -> Layout:
        assert isinstance(view, _Framing)
        return {
            "edges": panel(_draw_edges, CANVAS),
            "words": panel(_draw_words, QRectF(420, 250, 1080, 580), view.margin),
        }


def _draw_edges(painter: QPainter, rect: QRectF) -> None:
    draw_felt(painter, rect, palette.MIDNIGHT_FELT)
    faint = palette.faded(palette.MIST, 0.16)
    for column in range(120, 1920, 120):
        painter.fillRect(QRectF(column - 1, 0, 2, rect.height()), faint)
    for line_top in range(60, 1080, 120):
        painter.fillRect(QRectF(0, line_top - 1, rect.width(), 2), faint)
    stroke(painter, rounded(inset(rect, 4), 0), palette.GILT, 8)
    middle = rect.center()
    for x, y, across, down in (
        (middle.x(), rect.top(), 0, 1),
        (middle.x(), rect.bottom(), 0, -1),
        (rect.left(), middle.y(), 1, 0),
        (rect.right(), middle.y(), -1, 0),
    ):
        base = [
            (x + 90 * across + side * down, y + 90 * down + side * across) for side in (-52, 52)
        ]
        fill(painter, polygon((x, y), *base), palette.GILT)
    for index, (x, y) in enumerate((x, y) for y in (180, 900) for x in (240, 1680)):
        draw_medallion(painter, QPointF(x, y), 64, index)
    line = QRectF(MARGINS.left(), 104, MARGINS.width(), 60)
    draw_text(painter, line, "This way up", label_font(36), palette.IVORY, CENTRE)
    sample = "This is the smallest type in the games. Can the sofa read it?"
    draw_text(painter, line.translated(0, 800), sample, label_font(SMALLEST), palette.IVORY, CENTRE)


def _draw_words(painter: QPainter, rect: QRectF, margin: int) -> None:
    draw_mat(painter, rect, corner=28)
    title = QRectF(rect.left(), rect.top() + 44, rect.width(), 110)
    draw_text(painter, title, "Test card", title_font(84), palette.GILT, CENTRE)
    draw_flourish(painter, QRectF(rect.left(), title.bottom(), rect.width(), 24), palette.BRASS)
    advice = (
        "You should see a gold line all round, and the tips of four arrows. "
        "If the TV cuts any off, widen the margin on the laptop."
    )
    words = QRectF(rect.left() + 70, title.bottom() + 44, rect.width() - 140, 210)
    draw_paragraph(painter, words, advice, story_font(42), palette.IVORY, CENTRE)
    plate = QRectF(rect.center().x() - 200, rect.bottom() - 134, 400, 82)
    draw_plate(painter, plate)
    draw_text(painter, plate, f"Margin {margin}%", label_font(40, bold=True), palette.INK, CENTRE)
