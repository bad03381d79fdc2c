"""What a showdown is made of: the moon, and each bidder's column with its tray and lid."""

import math
from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from companion.games.cage_match.views.moments import Bidder, Showdown
from companion_ui.pieces.beads import draw_pile, draw_special
from companion_ui.pieces.dice import draw_cube, draw_die, draw_tray
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.portraits import portrait_rect
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.moments.props import draw_face, draw_light, placed
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import brass_trim, draw_lozenge, draw_mat, draw_plate, draw_walnut
from companion_ui.theme.paint import (
    around,
    circle,
    fill,
    inset,
    polar,
    polyline,
    radial,
    rounded,
    stroke,
)
from companion_ui.theme.palette import faded
from companion_ui.theme.text import CENTRE, TOP, draw_paragraph, draw_text, text_width

PillLook = Literal["off", "on", "crown"]

WIDE = 408
ABOVE = 54  # a portrait stands this far over its column
_TILTS = (-2, 1.5, 3, 2, -3, -1)
_DIE = 88
_CRATERS = ((-0.66, 0.1, 0.11), (0.62, 0.34, 0.14), (0.76, 0.04, 0.06), (-0.52, 0.56, 0.08))
_LIT, _UNLIT = QColor("#FFF8E4"), QColor("#B3AC96")


def tray_of(column: QRectF) -> QRectF:
    return QRectF(column.left() + 16, column.bottom() - 274, column.width() - 32, 244)


def die_centre(column: QRectF, index: int) -> QPointF:
    return tray_of(column).topLeft() + QPointF(69 + index % 3 * 119, 61 + index // 3 * 115)


def draw_moon(painter: QPainter, rect: QRectF) -> None:
    centre, radius = rect.center(), rect.width() / 2
    draw_light(painter, inset(rect, -32), palette.IVORY, 1)
    shades = (0, QColor("#FFFBEA")), (0.6, QColor("#F9EEC8")), (1, QColor("#E6D09A"))
    fill(painter, circle(centre, radius), radial(centre - QPointF(30, 48), 230, *shades))
    for x, y, size in _CRATERS:
        crater = circle(centre + QPointF(x, y) * radius, size * radius)
        fill(painter, crater, faded(QColor("#B89C5C"), 0.17))
    stroke(painter, circle(centre, radius), brass_trim(rect), 6)
    font, words = title_font(30), "LUCKY NUMBER"
    widths = [(text_width(letter, font) or 10) + 2 for letter in words]
    along = -sum(widths) / 2
    for letter, width in zip(words, widths, strict=True):
        shape = QPainterPath()
        shape.addText(-width / 2 + 1, -126, font, letter)
        with placed(painter, centre, math.degrees((along + width / 2) / 126)):
            fill(painter, shape, palette.SEPIA)
        along += width


def draw_lucky(painter: QPainter, rect: QRectF, lucky: int) -> None:
    font = story_font(270, bold=True)
    draw_text(painter, rect.translated(0, 22), str(lucky), font, palette.RED, CENTRE)


def draw_stakes(painter: QPainter, rect: QRectF, showdown: Showdown) -> None:
    line = QRectF(rect.left(), rect.top(), rect.width(), 42)
    draw_text(painter, line, showdown.overline, label_font(30), palette.IVORY, smallest=SMALLEST)
    quote = rect.adjusted(24, 60, 0, -44)
    font, bottom = story_font(36, italic=True), quote.top()
    if showdown.words:
        bottom = draw_paragraph(
            painter, quote, showdown.words, font, palette.IVORY, smallest=SMALLEST, valign=TOP
        ).bottom()
    byline, font = QRectF(quote.left(), bottom, quote.width(), 44), label_font(32)
    draw_text(painter, byline, showdown.byline, font, palette.GILT, smallest=SMALLEST)
    painter.fillRect(QRectF(rect.left(), quote.top(), 4, bottom + 44 - quote.top()), palette.BRASS)


def draw_wide(
    painter: QPainter, box: QRectF, bidder: Bidder, lucky: int, *, opened: bool, shut: bool = False
) -> None:
    rect, who = box.adjusted(0, ABOVE, 0, 0), bidder.who
    left, top, colour = rect.left(), rect.top(), who.colour or 0
    draw_mat(painter, rect, corner=22)
    draw_face(painter, portrait_rect(QPointF(left + 97, box.top()), 202), who)
    draw_medallion(painter, QPointF(left + 164, top + 128), 22, colour)
    line = QRectF(left + 192, top + 14, 202, 52)
    font = label_font(44, bold=True)
    draw_text(painter, line, who.player, font, palette.IVORY, smallest=SMALLEST)
    font = story_font(SMALLEST, italic=True)
    draw_text(painter, QRectF(left + 192, top + 66, 206, 36), who.name, font, palette.MIST)
    _draw_bid(painter, QRectF(left + 196, top + 104, 128, 50), bidder)
    dish = QPointF(left + 358, top + 129)
    if bidder.green:
        draw_special(painter, dish, 27, "green")
    else:
        draw_pile(painter, dish, 27, bidder.bid or 0, palette.seat_colour(colour), bead=0.22)
    if shut:
        draw_big_lid(painter, tray_of(rect))
        return
    draw_tray(painter, tray_of(rect))
    for index, face in enumerate(bidder.dice):
        draw_die(painter, die_centre(rect, index), _DIE, face, tilt=_TILTS[index], body=_UNLIT)
    for index, face in enumerate(bidder.dice):
        if opened and face == lucky:
            draw_match(painter, around(die_centre(rect, index), 60), face, index)


def _draw_bid(painter: QPainter, rect: QRectF, bidder: Bidder) -> None:
    if bidder.bid is None:
        draw_text(
            painter, rect, "Green" if bidder.green else "No bid", label_font(30), palette.MIST
        )
        return
    taken = draw_text(painter, rect, "Bid", label_font(30), palette.MIST)
    figure, font = rect.adjusted(taken.width() + 10, -2, 0, 0), story_font(42, bold=True)
    draw_text(painter, figure, str(bidder.bid), font, palette.GILT, smallest=SMALLEST)


def draw_narrow(
    painter: QPainter, box: QRectF, bidder: Bidder, lucky: int, *, opened: bool, shut: bool = False
) -> None:
    """A portrait and, once it is known, a count."""
    rect, who = box.adjusted(0, ABOVE, 0, 0), bidder.who
    middle, height = rect.center().x(), min(202, (rect.width() - 12) * 1.3)
    draw_mat(painter, rect, corner=22)
    draw_face(painter, portrait_rect(QPointF(middle, rect.top() + 148 - height), height), who)
    draw_medallion(painter, QPointF(middle, rect.top() + 152), 22, who.colour or 0)
    line, font = (
        QRectF(rect.left() + 6, rect.top() + 180, rect.width() - 12, 44),
        label_font(34, bold=True),
    )
    draw_text(painter, line, who.player, font, palette.IVORY, CENTRE, smallest=SMALLEST)
    well = QRectF(rect.left() + 14, rect.top() + 236, rect.width() - 28, 178)
    if not opened:
        draw_walnut(painter, well, 12)
        stroke(painter, rounded(inset(well, 7), 7), palette.BRASS, 2)
        draw_cube(painter, well.center(), 60)
        return
    draw_tray(painter, well)
    count, font = bidder.dice.count(lucky), story_font(60, bold=True)
    draw_text(painter, well.adjusted(0, 6, 0, -92), f"{count}×", font, palette.IVORY, CENTRE)
    draw_die(painter, QPointF(middle, well.top() + 124), 58, lucky, body=_UNLIT)


def draw_match(painter: QPainter, rect: QRectF, face: int, index: int) -> None:
    draw_light(painter, inset(rect, -30), QColor("#FFD27A"), 0.9)
    centre, tilt = rect.center(), _TILTS[index]
    draw_die(painter, centre, _DIE, face, tilt=tilt, counted=True, body=_LIT, pips=palette.RED)


def draw_winning_die(painter: QPainter, rect: QRectF, face: int) -> None:
    draw_light(painter, inset(rect, -30), QColor("#FFD27A"), 0.9)
    draw_die(painter, rect.center(), 170, face, tilt=6, counted=True, body=_LIT, pips=palette.RED)


def draw_big_lid(painter: QPainter, rect: QRectF) -> None:
    draw_walnut(painter, rect, 12)
    stroke(painter, rounded(rect, 12), palette.DARK_BRASS, 2)
    inlay = inset(rect, 12)
    stroke(painter, rounded(inlay, 4), palette.BRASS, 2.2)
    stroke(painter, rounded(inset(rect, 19), 2), faded(palette.BRASS, 0.35), 1.2)
    for corner in (inlay.topLeft(), inlay.topRight(), inlay.bottomLeft(), inlay.bottomRight()):
        draw_lozenge(painter, corner, 8, palette.BRASS)
    for n in range(24):
        ray = polyline(polar(66, n * 15), polar(84 if n % 2 else 74, n * 15))
        stroke(painter, ray.translated(rect.center()), faded(palette.BRASS, 0.55), 2)
    draw_cube(painter, rect.center(), 100)


def draw_rim(painter: QPainter, rect: QRectF) -> None:
    """Draws a glow round the leader's column, but not over its portrait."""
    painter.setClipPath(
        rounded(inset(rect, -32), 0).subtracted(rounded(QRectF(rect.left() + 19, 0, 156, 480), 0))
    )
    for spread in range(30, 4, -4):
        stroke(
            painter,
            rounded(inset(rect, -spread / 2), 22 + spread / 2),
            faded(palette.GILT, 0.06),
            spread,
        )
    stroke(painter, rounded(rect, 22), palette.GILT, 6)


def draw_pill(painter: QPainter, room: QRectF, text: str, look: PillLook) -> None:
    font, lead = label_font(32, bold=True), 42 * (look == "crown")
    rect = inset(room, (room.width() - text_width(text, font) - 48 - lead) / 2, 0)
    if look == "crown":
        draw_plate(painter, rect)
        draw_glyph(painter, QPointF(rect.left() + 38, rect.center().y()), 30, "crown", palette.INK)
    else:
        fill(painter, rounded(rect, 26), palette.MEDALLION)
        stroke(painter, rounded(rect, 26), palette.BRASS if look == "on" else palette.DARK_BRASS, 2)
    ink = {"crown": palette.INK, "on": palette.IVORY, "off": palette.MIST}[look]
    draw_text(painter, rect.adjusted(lead + 16, 0, -16, 0), text, font, ink, CENTRE)
