"""A player's leather mat: who they are, how they stand, and the beads that they hold."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.views.models import Mat, Status
from companion_ui.pieces.beads import SPECIALS, draw_pile, draw_socket, draw_special
from companion_ui.pieces.glyphs import Glyph, draw_glyph
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.portraits import draw_seated
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.truncate import shortened
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_mat, draw_plate
from companion_ui.theme.paint import around, fill, inset, rounded, saved, stroke
from companion_ui.theme.shadows import draw_shadow
from companion_ui.theme.text import (
    CENTRE,
    draw_lines,
    draw_paragraph,
    draw_text,
    fit_line,
    text_width,
)

WIDTH, TALL, SHORT, CORNER = 410, 254, 187, 20
_NAME_LEFT, _EDGE = 92, 18
_GLYPH_ROOM = 30
_GLYPHS: dict[str, Glyph] = {"up": "play", "high": "crown"}


@dataclass(frozen=True)
class Fittings:
    """Where things lie on a mat."""

    dish: QRectF
    count: QRectF
    specials: tuple[QRectF, ...]
    tray: QRectF  # or the scenario's tracker, outside a challenge


def fittings(rect: QRectF, mat: Mat) -> Fittings:
    def box(x: float, y: float, width: float, height: float) -> QRectF:
        return QRectF(x, y, width, height).translated(rect.topLeft())

    def row(middle: float, y: float, radius: float, step: float) -> tuple[QRectF, ...]:
        centres = (rect.topLeft() + QPointF(middle + step * n, y) for n in (-1, 0, 1))
        return tuple(around(centre, radius) for centre in centres)

    revealed, bare = bool(mat.tray and mat.tray.dice), not (mat.tray or mat.detail)
    if rect.height() == SHORT:
        tray = box(262, 94, 136, 86) if revealed else box(262, 109, 134, 60)
        if bare:
            return Fittings(
                box(20, 104, 68, 68), box(96, 108, 100, 60), row(314, 138, 23, 52), tray
            )
        return Fittings(box(18, 106, 64, 64), box(84, 108, 68, 60), row(205, 138, 17, 35), tray)
    dish, count = box(22, 109, 124, 124), box(148, 130, 92, 64)
    if revealed:
        return Fittings(dish, count, row(318, 118, 17, 44), box(240, 140, 156, 102))
    return Fittings(dish, count, row(317, 171 if bare else 134, 23, 50), box(240, 168, 154, 68))


def draw_seat(painter: QPainter, rect: QRectF, mat: Mat, names: Sequence[str], index: int) -> None:
    """`names` are everyone's, clockwise, and this mat's is at `index`."""
    if not mat.active:
        draw_shadow(painter, rect, CORNER, blur=8, drop=6)
    draw_mat(painter, rect, active=mat.active, corner=CORNER, shadow=False)
    places = fittings(rect, mat)
    # A short mat's words stand higher, so that the character's name passes over shown dice.
    head = rect.translated(0, -7 if rect.height() == SHORT else 0)
    if mat.face:
        arch = QRectF(rect.left() - 2, rect.top() - 9, 84, 109)
        draw_seated(painter, arch, mat.face, mat.who.colour, away=mat.away)
    else:
        medallion = head.topLeft() + QPointF(50, 54)
        draw_medallion(painter, medallion, 30, mat.who.colour, greyed=mat.dead or mat.away)
    _draw_name(painter, head, mat, names, index)
    _draw_character(painter, head, mat)
    _draw_beads(painter, rect, mat, places)
    if mat.detail and not mat.tray:
        font, room = label_font(SMALLEST), inset(places.tray, -3, -2)
        draw_paragraph(painter, room, mat.detail, font, palette.GILT, CENTRE, leading=1.1)


def _draw_name(painter: QPainter, rect: QRectF, mat: Mat, names: Sequence[str], index: int) -> None:
    line = QRectF(rect.left() + _NAME_LEFT, rect.top() + 20, WIDTH - _NAME_LEFT - _EDGE, 44)
    if not (mat.character or mat.dead):
        line.translate(0, 12)
    font = label_font(38, bold=True)
    if status := mat.status:
        glyph, words = _GLYPHS.get(status.kind), status.text
        spare = line.width() - _pill_width(status, glyph, words) - 8
        if text_width(mat.who.name, label_font(30, bold=True)) > spare:
            glyph, words = _reduced(status)
        pill = line.adjusted(line.width() - _pill_width(status, glyph, words), 0, 0, 0)
        _draw_pill(painter, pill, status, glyph, words)
        line.setRight(pill.left() - 8)
    name = shortened(names, index, font, line.width())
    draw_text(painter, line, name, font, palette.MIST if mat.away else palette.IVORY, smallest=28)


def _reduced(status: Status) -> tuple[Glyph | None, str]:
    """What is left of a pill beside a long name."""
    number = "" if status.number is None else str(status.number)
    if status.kind in _GLYPHS:
        return _GLYPHS[status.kind], number
    if status.kind == "bid":
        return None, number or status.text
    return (None, status.text) if len(status.text) <= len("Away") else ("dash", number)


def _pill_width(status: Status, glyph: Glyph | None, words: str) -> float:
    quiet = status.kind == "quiet"
    inside = text_width(words, label_font(SMALLEST, bold=not quiet))
    if glyph:
        inside += _GLYPH_ROOM if words else 22
    return inside + (12 if quiet else 26)


def _draw_pill(
    painter: QPainter, pill: QRectF, status: Status, glyph: Glyph | None, words: str
) -> None:
    ink, quiet = palette.INK, status.kind == "quiet"
    if status.kind == "up":
        draw_plate(painter, pill, shadow=False)
    elif status.kind == "high":
        fill(painter, rounded(pill, 22), palette.PARCHMENT)
    elif status.kind == "bid":
        stroke(painter, rounded(inset(pill, 1), 22), palette.BRASS, 2)
        ink = palette.IVORY
    else:
        ink = palette.MIST
    inside = inset(pill, 6 if quiet else 13, 0)
    if glyph:
        size = 25 if glyph == "crown" else 21
        draw_glyph(painter, QPointF(inside.left() + 11, inside.center().y()), size, glyph, ink)
    if words:
        inside.adjust(_GLYPH_ROOM if glyph else 0, 0, 2, 0)
        draw_text(painter, inside, words, label_font(SMALLEST, bold=not quiet), ink)


def _draw_character(painter: QPainter, rect: QRectF, mat: Mat) -> None:
    line = QRectF(rect.left() + _NAME_LEFT, rect.top() + 64, WIDTH - _NAME_LEFT - _EDGE, 36)
    ink = palette.IVORY if mat.active else palette.MIST
    if mat.dead:
        ink = palette.HARM
        draw_glyph(painter, QPointF(line.left() + 13, line.center().y()), 28, "skull", ink)
        line.adjust(34, 0, 0, 0)
    text = mat.character or ("Dead" if mat.dead else "")
    words = fit_line(text, story_font(30, italic=True), line.width(), SMALLEST)
    draw_lines(painter, line, words, ink, struck=mat.dead and bool(mat.character))


def _draw_beads(painter: QPainter, rect: QRectF, mat: Mat, places: Fittings) -> None:
    tall, colour = rect.height() == TALL, palette.seat_colour(mat.who.colour)
    with saved(painter):
        painter.setOpacity(0.45 if mat.away else 1)
        centre, radius = places.dish.center(), places.dish.width() / 2
        draw_pile(painter, centre, radius, mat.beads, colour, seed=mat.who.seat)
        counts = (mat.white, mat.black, mat.green)
        for special, count, place in zip(SPECIALS, counts, places.specials, strict=True):
            if count:
                draw_special(painter, place.center(), place.width() / 2, special, count)
            else:
                draw_socket(painter, place.center(), place.width() / 2)
    ink = palette.MIST if mat.away else palette.IVORY if mat.beads else palette.HARM
    font = story_font(58 if tall else 54, bold=True)
    draw_text(painter, places.count, str(mat.beads), font, ink, CENTRE, smallest=SMALLEST)
    if tall:
        word, below = (
            "bead" if mat.beads == 1 else "beads",
            inset(places.count, 0, 16).translated(0, 45),
        )
        draw_text(painter, below, word, label_font(SMALLEST), palette.MIST, CENTRE)
