"""Paints a game's poster: 1200 by 1600, and taller when its faces take two rows."""

import math
from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from companion.rules.poster import Award, Figure, Poster
from companion.rules.wording import signed
from companion_ui.pieces.backdrops import draw_backdrop
from companion_ui.pieces.beads import draw_pile, draw_special
from companion_ui.pieces.dice import draw_die
from companion_ui.pieces.glyphs import Glyph, draw_glyph
from companion_ui.pieces.labels import draw_banner
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.portraits import ASPECT, arch, draw_bust, portrait_rect
from companion_ui.pieces.tokens import draw_crown, draw_laurel, draw_token
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.images import QUICK_PNG, encoded
from companion_ui.theme.materials import brass_trim, draw_lozenge, draw_parchment
from companion_ui.theme.paint import (
    SMOOTH,
    around,
    circle,
    downward,
    fill,
    inset,
    polar,
    polygon,
    radial,
    rounded,
    saved,
    stroke,
)
from companion_ui.theme.text import CENTRE, LEFT, TOP, draw_paragraph, draw_text, fit_line

WIDTH, HEIGHT = 1200, 1600
_SIDE, _FOOT = 56, 44
_BAND = QRectF(_SIDE, 506, WIDTH - 2 * _SIDE, 322)  # under the backdrop's horizon
_ROW, _CAPTION, _QUOTE, _AWARDS = 350, 150, 206, 146
_ONE_ROW = 6  # counting whoever leads
_TALLEST_FACE = 250


def poster_png(poster: Poster) -> bytes:
    return encoded(poster_image(poster), "PNG", QUICK_PNG)


def poster_image(poster: Poster) -> QImage:
    image = QImage(WIDTH, poster_height(poster), QImage.Format.Format_RGB32)
    image.fill(palette.NIGHT)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        draw_poster(painter, QRectF(image.rect()), poster)
    return image


def poster_height(poster: Poster) -> int:
    return max(HEIGHT, round(_BAND.bottom() + 20 + _ROW * len(_rows(poster)) + _below(poster)))


def draw_poster(painter: QPainter, page: QRectF, poster: Poster) -> None:
    draw_backdrop(painter, page, poster.backdrop)
    _draw_frame(painter, page)
    line, kicker = QRectF(_SIDE, 48, _BAND.width(), 40), f"{poster.game} · {poster.date}"
    draw_text(painter, line, kicker, label_font(28), palette.IVORY, CENTRE, smallest=20)
    _draw_gilded(painter, QRectF(80, 88, WIDTH - 160, 124), poster.title, 104, CENTRE)
    rows, floor = _rows(poster), page.bottom() - _below(poster)
    spare = floor - _BAND.bottom() - 20 - _ROW * len(rows)
    _draw_band(painter, _BAND.translated(0, min(spare / 8, 40)), poster)
    top = _BAND.bottom() + 20 + min(spare / 4, 60)
    for index, row in enumerate(rows):
        pitch, width = (floor - top) / len(rows), min(300, _BAND.width() / len(rows[0]))
        for place, figure in enumerate(row):
            left = WIDTH / 2 + width * (place - len(row) / 2)
            _draw_figure(painter, QRectF(left, top + pitch * index, width, pitch), figure)
    if poster.quote:
        _draw_quote(painter, QRectF(70, floor + 8, WIDTH - 140, _QUOTE - 16), poster)
    for index, award in enumerate(poster.awards):
        width = _BAND.width() / 3
        left = WIDTH / 2 + width * (index - len(poster.awards) / 2) + 8
        _draw_award(painter, QRectF(left, page.bottom() - _FOOT - 132, width - 10, 120), award)


def _rows(poster: Poster) -> list[Sequence[Figure]]:
    figures = poster.figures
    few = len(figures) + bool(poster.leading) <= _ONE_ROW
    across = len(figures) if few else math.ceil(len(figures) / 2)
    return [row for row in (figures[:across], figures[across:]) if row]


def _below(poster: Poster) -> int:
    return _QUOTE * bool(poster.quote) + _AWARDS * bool(poster.awards) + _FOOT


def _draw_frame(painter: QPainter, page: QRectF) -> None:
    stroke(painter, rounded(inset(page, 20), 10), brass_trim(page), 3)
    stroke(painter, rounded(inset(page, 28), 6), palette.faded(palette.BRASS, 0.35), 1)
    inner = inset(page, 24)
    for corner in (inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()):
        draw_lozenge(painter, corner, 13, palette.BRASS)


def _draw_gilded(painter: QPainter, rect: QRectF, text: str, size: int, align: float) -> None:
    """Draws the text on one line while that stays large, and otherwise on two."""
    font = fit_line(text, title_font(size), rect.width(), size // 2).font
    for drop, ink in ((7, palette.faded(palette.BLACK, 0.45)), (3, palette.SEPIA)):
        place = rect.translated(0, drop * font.pixelSize() / 100)
        draw_paragraph(painter, place, text, font, ink, align, smallest=26, leading=1.1)
    draw_paragraph(painter, rect, text, font, palette.GILT, align, smallest=26, leading=1.1)


def _draw_band(painter: QPainter, rect: QRectF, poster: Poster) -> None:
    words, align = inset(rect, 150 if poster.badge else 60, 0), CENTRE
    scored = any(figure.points is not None for figure in poster.figures)
    if poster.leading or scored:
        _draw_leading(painter, QPointF(310, rect.top()), poster)
        words, align = rect.adjusted(504, 0, 0, 0), LEFT
    head = QRectF(words.left(), words.top() + 50, words.width(), 96)
    _draw_gilded(painter, head, poster.headline, 72, align)
    if poster.badge:
        centre = QPointF(rect.right() - 84, rect.top() + 226)
        _draw_badge(painter, centre, *poster.badge)
        words.setRight(min(words.right(), centre.x() - 78))
    line = QRectF(words.left(), head.bottom() + 2, words.width(), 52)
    if poster.byline:
        font = story_font(38, bold=True)
        draw_paragraph(painter, line, poster.byline, font, palette.IVORY, align, smallest=20)
        line.translate(0, 58)
    line.setBottom(rect.bottom())
    font = story_font(30, italic=True)
    draw_paragraph(painter, line, poster.blurb, font, palette.IVORY, align, smallest=20, valign=TOP)


def _draw_leading(painter: QPainter, top: QPointF, poster: Poster) -> None:
    centre, count = top + QPointF(0, 156), len(poster.leading)
    glow = (0, palette.faded(palette.GILT, 0.3)), (1, palette.faded(palette.GILT, 0))
    fill(painter, circle(centre, 280), radial(centre, 280, *glow))
    draw_laurel(painter, centre - QPointF(0, 22 * (count > 1)), 186 if count > 1 else 164)
    if not count:  # too many share it for their faces to fit
        draw_crown(painter, centre, 170)
    height = 292 if count == 1 else 206
    for index, figure in enumerate(poster.leading):
        across = (index - (count - 1) / 2) * (height * ASPECT + 4)
        _draw_face(painter, portrait_rect(top + QPointF(across, 284 - height), height), figure)
    band = QRectF(top.x() - 170, top.y() + 270, 340, 52)
    draw_banner(painter, band, poster.ribbon, palette.RED_RIBBON, 34)


def _draw_face(painter: QPainter, rect: QRectF, figure: Figure) -> None:
    if figure.face or figure.colour is None:
        draw_bust(painter, rect, figure.face)
    elif figure.player:
        _draw_unseen(painter, rect, palette.seat_colour(figure.colour))
    else:
        draw_medallion(painter, rect.center(), rect.width() * 0.44, figure.colour)


def _draw_unseen(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    """Eyes in the dark, the same for every character whose face the table does not know."""
    fill(painter, arch(rect), palette.NIGHT)
    glow = (0, palette.faded(colour, 0.75)), (1, palette.faded(colour, 0.08))
    fill(painter, arch(rect), radial(rect.center(), rect.height() * 0.62, *glow))
    with saved(painter):
        painter.setClipPath(arch(rect))
        painter.translate(rect.center().x(), rect.bottom())
        painter.scale(rect.width() / 100, rect.width() / 100)
        hulk = circle(QPointF(0, -58), 33).united(circle(QPointF(0, 8), 56))
        fill(painter, hulk, palette.NIGHT)
        for side in (-1, 1):
            eye = (6 * side, -56), (23 * side, -66), (21 * side, -56), (14 * side, -53)
            fill(painter, polygon(*eye), palette.GILT)
    stroke(painter, arch(rect), brass_trim(rect), rect.height() / 60)


def _draw_rosette(painter: QPainter, centre: QPointF, radius: float) -> None:
    points = (polar(radius * (0.9 if n % 2 else 1), 7.5 * n) for n in range(48))
    brass = downward(around(centre, radius), *palette.BRASS_PLATE)
    fill(painter, polygon(*points).translated(centre), brass)


def _draw_badge(painter: QPainter, centre: QPointF, number: int, word: str) -> None:
    _draw_rosette(painter, centre, 66)
    stroke(painter, circle(centre, 53), palette.DARK_BRASS, 1.5)
    above, below = (inset(around(centre, 44), 0, 14).translated(0, y) for y in (-12, 28))
    font = story_font(54, bold=True)
    draw_text(painter, above, _figure(number), font, palette.INK, CENTRE, smallest=24)
    draw_text(painter, below, word, label_font(22, bold=True), palette.INK, CENTRE)


def _figure(number: int) -> str:
    return signed(number).removeprefix("+")


def _draw_figure(painter: QPainter, rect: QRectF, figure: Figure) -> None:
    height = min(rect.height() - _CAPTION, (rect.width() - 20) / ASPECT, _TALLEST_FACE)
    spare = (rect.height() - _CAPTION - height) / 2
    frame = portrait_rect(QPointF(rect.center().x(), rect.top() + spare), height)
    _draw_face(painter, frame, figure)
    if figure.face and figure.face.dead:
        draw_token(
            painter, frame.bottomLeft() + QPointF(10, -14), 21, "skull", palette.BLACK_RIBBON
        )
    if figure.points is not None:
        disc = around(frame.bottomRight() - QPointF(12, 18), 28)
        fill(painter, rounded(disc, 28), downward(disc, *palette.BRASS_PLATE))
        points, font = _figure(figure.points), story_font(31, bold=True)
        draw_text(painter, inset(disc, 4), points, font, palette.INK, CENTRE, smallest=16)
    line = QRectF(rect.left() + 5, frame.bottom() + 12, rect.width() - 10, 42)
    font = fit_line(figure.name, story_font(28, bold=True), line.width(), 22).font
    draw_paragraph(
        painter, line, figure.name, font, palette.IVORY, CENTRE, smallest=17, leading=1.1
    )
    line = QRectF(line.left(), line.bottom(), line.width(), 32)
    if figure.player:
        _draw_player(painter, line, figure.player, figure.colour, CENTRE)
        line.translate(0, 34)
    line.setBottom(rect.bottom() - 4)
    font, ink = story_font(22, italic=True), palette.IVORY
    draw_paragraph(
        painter, line, figure.line, font, ink, CENTRE, smallest=15, valign=TOP, leading=1.2
    )


def _draw_player(
    painter: QPainter, rect: QRectF, name: str, colour: int | None, align: float
) -> None:
    font = label_font(24 if align == CENTRE else 28, bold=align != CENTRE)
    room = rect.adjusted(0 if colour is None else 36, 0, 0, 0)
    taken = draw_text(painter, room, name, font, palette.GILT, align, smallest=16)
    if colour is not None:
        draw_medallion(painter, QPointF(taken.left() - 21, rect.center().y()), 14, colour)


def _draw_quote(painter: QPainter, rect: QRectF, poster: Poster) -> None:
    card = rect.adjusted(0, 26, 0, 0)
    draw_parchment(painter, card, ruled=True)
    band = QRectF(WIDTH / 2 - 340, rect.top(), 680, 48)
    draw_banner(painter, band, poster.quoted, palette.RED_RIBBON, 30)
    room, font = card.adjusted(40, 28, -40, -18), story_font(42, italic=True)
    draw_paragraph(painter, room, f"“{poster.quote}”", font, palette.INK, CENTRE, smallest=20)


def _draw_award(painter: QPainter, rect: QRectF, award: Award) -> None:
    centre = rect.topLeft() + QPointF(50, 50)
    for tilt, shade in zip((17, -17), palette.RED_RIBBON, strict=True):
        with saved(painter):
            painter.translate(centre)
            painter.rotate(tilt)
            fill(painter, polygon((-15, 0), (15, 0), (15, 76), (0, 64), (-15, 76)), shade)
    _draw_rosette(painter, centre, 50)
    fill(painter, circle(centre, 39), palette.MEDALLION)
    if award.icon == "beads":
        draw_pile(painter, centre, 39, 30, palette.seat_colour(award.colour or 0), seed=1)
    elif award.icon == "black":
        draw_special(painter, centre, 36, "black")
    elif award.icon.startswith("die "):
        draw_die(painter, centre, 46, int(award.icon.removeprefix("die ")), tilt=-9)
    else:
        draw_glyph(painter, centre, 48, cast(Glyph, award.icon), palette.GILT)
    line = QRectF(rect.left() + 112, rect.top() + 4, rect.width() - 112, 36)
    draw_text(painter, line, award.title, title_font(26), palette.IVORY, smallest=20)
    _draw_player(painter, line.translated(0, 36), award.winner, award.colour, LEFT)
    below = line.translated(0, 70)
    draw_text(painter, below, award.detail, label_font(24), palette.MIST, smallest=18)
