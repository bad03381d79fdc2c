"""The brass plate that says whose move it is, in as little as one line's height."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.rules.turn import Turn
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.panel import Layout, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import draw_plate
from companion_ui.theme.text import (
    CENTRE,
    Paragraph,
    balanced,
    draw_lines,
    elided,
    fit_line,
    fit_paragraph,
    text_width,
)

_LEAD, _TAIL = 72, 28
_TALL = 68  # enough for large type, or for two lines


def arrange_turn(room: QRectF, turn: Turn, align: float = CENTRE) -> Layout:
    """The plate is as high as `room`, and only as wide as its words."""
    words = _fitted(turn, room.width() - _LEAD - _TAIL, room.height())
    plate = QRectF(room.left(), room.top(), words.width + _LEAD + _TAIL, room.height())
    plate.translate((room.width() - plate.width()) * align, 0)
    return {"prompt": panel(_draw_plate, plate, words, turn.colour)}


def _fitted(turn: Turn, width: float, height: float) -> Paragraph:
    least, tall = label_font(SMALLEST, bold=True), height >= _TALL
    spare = width if tall else width - text_width(turn.does, least) - 16
    sentence = f"{elided(turn.who, least, spare)} {turn.does}"
    line = fit_line(sentence, label_font(40 if tall else 32, bold=True), width, SMALLEST)
    if line.whole or not tall:
        return line
    lines = fit_paragraph(sentence, label_font(30, bold=True), width, height - 6, SMALLEST, 1.08)
    if lines.whole and text_width(turn.who, least) <= width:
        return balanced(lines)
    halves = (elided(half, least, width) for half in (turn.who, turn.does))
    return Paragraph(tuple(halves), least, SMALLEST * 1.08, False)


def _draw_plate(painter: QPainter, rect: QRectF, words: Paragraph, colour: int | None) -> None:
    draw_plate(painter, rect)
    mark = QPointF(rect.left() + 36, rect.center().y())
    if colour is None:
        draw_glyph(painter, mark, 26, "play", palette.INK)
    else:
        draw_medallion(painter, mark, min(26, rect.height() / 2 - 5), colour)
    draw_lines(painter, rect.adjusted(_LEAD, 0, -_TAIL, 0), words, palette.INK, CENTRE)
