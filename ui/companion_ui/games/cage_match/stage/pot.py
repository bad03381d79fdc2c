"""Draws a challenge's bid, its lucky number and why it was won, under the story card."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.views.models import Pot
from companion_ui.pieces.beads import draw_pile, draw_special
from companion_ui.pieces.dice import draw_die
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.names import draw_named
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.text import (
    BOTTOM,
    CENTRE,
    Paragraph,
    balanced,
    draw_lines,
    draw_text,
    fit_paragraph,
    text_width,
)

_ROW, _GAP = 130, 28


def pot_height(pot: Pot, width: float) -> float:
    return _ROW + (_reason(pot, width).height + 4 if pot.reason else 0)


def pot_centre(rect: QRectF, pot: Pot) -> QPointF:
    """Where the dish, bead or die stands, so that it and its words are centred together."""
    words = text_width(pot.heading, title_font(SMALLEST))
    if pot.who:
        words = max(words, 56 + text_width(pot.who.name, label_font(40, bold=True)))
    spare = max(0, rect.width() - _ROW - _GAP - _number_room(pot) - words)
    return QPointF(rect.left() + (spare + _ROW) / 2, rect.top() + _ROW / 2)


def draw_pot(painter: QPainter, rect: QRectF, pot: Pot) -> None:
    centre = pot_centre(rect, pot)
    _draw_piece(painter, centre, pot)
    left = centre.x() + _ROW / 2 + _GAP
    if room := _number_room(pot):
        place = QRectF(left, rect.top(), room, _ROW)
        draw_text(painter, place, str(pot.number), story_font(108, bold=True), palette.GILT)
    words = QRectF(left + room, centre.y() - 22, rect.right() - left - room + 1, 44)
    heading = words.translated(0, -23 if pot.who else 0)
    draw_text(painter, heading, pot.heading, title_font(SMALLEST), palette.GILT)
    if pot.who:
        font, below = label_font(40, bold=True), words.translated(0, 21)
        draw_named(painter, below, pot.who.colour, pot.who.name, font, palette.IVORY, 0)
    if pot.reason:
        draw_lines(painter, rect, _reason(pot, rect.width()), palette.IVORY, CENTRE, BOTTOM)


def _draw_piece(painter: QPainter, centre: QPointF, pot: Pot) -> None:
    if pot.kind == "die":
        draw_die(painter, centre - QPointF(0, 6), 92, pot.number, tilt=-7, counted=True)
    elif pot.kind == "beads":
        count, colour = pot.number or 0, palette.seat_colour(pot.who.colour if pot.who else 0)
        bead = 0.26 if count <= 7 else 0.175 if count <= 19 else 0.145
        draw_pile(painter, centre, 64, count, colour, bead=bead)
    else:
        draw_special(painter, centre, 54, pot.kind)


def _number_room(pot: Pot) -> float:
    if pot.number is None or pot.kind != "beads":
        return 0
    return text_width(str(pot.number), story_font(108, bold=True)) + _GAP


def _reason(pot: Pot, width: float) -> Paragraph:
    return balanced(fit_paragraph(pot.reason, label_font(32), width, 108, SMALLEST, leading=1.2))
