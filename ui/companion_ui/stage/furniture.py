"""What scenes are furnished with: the table itself, ruled headings and the prompt."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, title_font
from companion_ui.theme.materials import draw_lozenge, draw_plate, draw_rail
from companion_ui.theme.paint import fill, inset, radial, rounded
from companion_ui.theme.palette import Shades
from companion_ui.theme.shadows import draw_shadow
from companion_ui.theme.text import (
    CENTRE,
    Paragraph,
    balanced,
    draw_lines,
    draw_text,
    elided,
    fit_paragraph,
    text_width,
)


def draw_oval_table(painter: QPainter, rect: QRectF, felt: Shades) -> None:
    """A card table in a dark room, with a band above it for the title."""
    lamplight = radial(rect.center(), 1100, (0, QColor("#2A1C12")), (1, palette.NIGHT))
    fill(painter, rounded(rect, 0), lamplight)
    table = rect.adjusted(24, 156, -24, -12)
    draw_shadow(painter, table, 226, blur=14, drop=4)
    draw_rail(painter, table, felt, width=28, outer=226, inner=198)


def draw_framed_table(painter: QPainter, rect: QRectF, felt: Shades) -> None:
    """Felt to the edges of the screen."""
    draw_rail(painter, rect, felt, width=22, outer=0, inner=26)


def draw_flanks(
    painter: QPainter, rect: QRectF, taken: QRectF, colour: QColor, longest: float = 110
) -> None:
    """A thin rule on each side of what is centred in `rect`, if there is room."""
    gap = 26
    length = min(longest, taken.left() - rect.left() - gap)
    if length > 20:
        for left in (taken.left() - gap - length, taken.right() + gap):
            painter.fillRect(QRectF(left, taken.center().y() - 0.75, length, 1.5), colour)


def draw_ruled_heading(painter: QPainter, rect: QRectF, text: str) -> None:
    taken = draw_text(painter, rect, text, title_font(SMALLEST), palette.GILT, CENTRE)
    draw_flanks(painter, rect, taken, palette.BRASS)


def draw_flourish(painter: QPainter, rect: QRectF, colour: QColor, longest: float = 150) -> None:
    """Three lozenges between two rules."""
    middle = rect.center()
    for offset, radius in ((-20, 4), (0, 8), (20, 4)):
        draw_lozenge(painter, middle + QPointF(offset, 0), radius, colour)
    draw_flanks(painter, rect, QRectF(middle.x() - 12, middle.y(), 24, 0), colour, longest)


def fit_prompt(text: str, width: float, height: float, size: int) -> Paragraph:
    """If "Name: do this" is too long, it is the name that is cut, never what to do."""

    def fitted(text: str) -> Paragraph:
        return fit_paragraph(text, label_font(size, bold=True), width, height, SMALLEST, 1.05)

    who, _, what = text.rpartition(": ")
    if who and (words := fitted(f"{who}:\n{what}")).whole and len(words.lines) == 2:
        return words
    if (words := fitted(text)).whole or not who:
        return balanced(words)
    font = label_font(SMALLEST, bold=True)
    return fitted(f"{elided(who, font, width - text_width(': ', font) - 8)}:\n{what}")


def draw_follows(painter: QPainter, rect: QRectF, text: str) -> None:
    """What happens next, on the felt under the prompt."""
    draw_text(painter, rect, text, label_font(SMALLEST), palette.IVORY, CENTRE)


def draw_prompt(painter: QPainter, rect: QRectF, text: str, colour: int | None) -> None:
    """The brass plate: whose move it is, by their seat's `colour`, and what they do."""
    lead = 36 if colour is None else 82
    room = rect.width() - lead - 36
    words = fit_paragraph(text, label_font(40, bold=True), room, 45, 30, leading=1.1)
    if not words.whole or len(words.lines) > 1:
        words = fit_prompt(text, room, rect.height() - 8, 30)
    plate = inset(rect, min(room - words.width, rect.width() - 440) / 2, 0)
    draw_plate(painter, plate)
    if colour is not None:
        draw_medallion(painter, QPointF(plate.left() + 41, plate.center().y()), 26, colour)
    draw_lines(painter, plate.adjusted(lead, 0, -36, 0), words, palette.INK, CENTRE)
