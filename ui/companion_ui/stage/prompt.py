"""The brass plate that says whose move it is, and the words that say what follows."""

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
from companion_ui.theme.paint import inset
from companion_ui.theme.text import (
    CENTRE,
    Paragraph,
    balanced,
    draw_lines,
    draw_text,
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


def fit_prompt(turn: Turn, width: float, height: float, size: int) -> Paragraph:
    """If "Name: do this" is too long, it is the name that is cut, never what to do."""

    def fitted(text: str) -> Paragraph:
        return fit_paragraph(text, label_font(size, bold=True), width, height, SMALLEST, 1.05)

    who, what = turn.who, turn.does
    if who and (words := fitted(f"{who}:\n{what}")).whole and len(words.lines) == 2:
        return words
    if (words := fitted(str(turn))).whole or not who:
        return balanced(words)
    font = label_font(SMALLEST, bold=True)
    return fitted(f"{elided(who, font, width - text_width(': ', font) - 8)}:\n{what}")


def draw_follows(painter: QPainter, rect: QRectF, text: str) -> None:
    """What happens next, on the felt under the prompt."""
    draw_text(painter, rect, text, label_font(SMALLEST), palette.IVORY, CENTRE)


def draw_prompt(painter: QPainter, rect: QRectF, turn: Turn, colour: int | None) -> None:
    """The brass plate: whose move it is, by their seat's `colour`, and what they do."""
    lead = 36 if colour is None else 82
    room = rect.width() - lead - 36
    words = fit_paragraph(str(turn), label_font(40, bold=True), room, 45, 30, leading=1.1)
    if not words.whole or len(words.lines) > 1:
        words = fit_prompt(turn, room, rect.height() - 8, 30)
    plate = inset(rect, min(room - words.width, rect.width() - 440) / 2, 0)
    draw_plate(painter, plate)
    if colour is not None:
        draw_medallion(painter, QPointF(plate.left() + 41, plate.center().y()), 26, colour)
    draw_lines(painter, plate.adjusted(lead, 0, -36, 0), words, palette.INK, CENTRE)
