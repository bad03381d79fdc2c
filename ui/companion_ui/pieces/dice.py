"""Dice, and the walnut tray whose lid keeps them secret."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import brass_trim, draw_walnut
from companion_ui.theme.paint import (
    around,
    circle,
    downward,
    fill,
    inset,
    linear,
    polygon,
    rounded,
    saved,
    stroke,
)
from companion_ui.theme.palette import BLACK, WHITE, faded, mixed
from companion_ui.theme.text import draw_text, text_width

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def draw_die(
    painter: QPainter,
    centre: QPointF,
    size: float,
    face: int | None,
    *,
    tilt: float = 0,
    counted: bool = False,
    dimmed: bool = False,
    body: QColor = palette.IVORY,
    pips: QColor = palette.INK,
) -> None:
    """A die `size` wide, blank if `face` is None. A counted one wears a gilt ring."""
    square, corner = around(QPointF(), size / 2), size * 0.19
    edge = square.translated(0, size * 0.07)
    if dimmed:
        body = mixed(body, palette.SEPIA, 0.5)
    with saved(painter):
        painter.translate(centre)
        painter.rotate(tilt)
        for spread in (0.02, 0.05, 0.08):
            shade = inset(edge.translated(0, size * 0.04), -size * spread)
            fill(painter, rounded(shade, corner + size * spread), faded(BLACK, 0.12))
        if counted:
            ring = inset(square.united(edge), -size * 0.085)
            stroke(painter, rounded(ring, corner * 1.45), palette.GILT, max(2, size * 0.07))
        fill(painter, rounded(edge, corner), mixed(body, BLACK, 0.38))
        shading = linear(square.topLeft(), square.bottomRight(), body, mixed(body, BLACK, 0.13))
        fill(painter, rounded(square, corner), shading)
        stroke(painter, rounded(inset(square, size * 0.03), corner), faded(WHITE, 0.3), size * 0.02)
        for x, y in _PIPS.get(face or 0, ()):
            pip = QPointF(x, y) * size * 0.255
            fill(painter, circle(pip + QPointF(0, size * 0.018), size * 0.095), faded(WHITE, 0.6))
            fill(painter, circle(pip, size * 0.095), pips)


def draw_tray(painter: QPainter, rect: QRectF) -> None:
    """The open tray: a felt bed in a thin walnut frame."""
    corner = min(12, rect.height() / 5)
    draw_walnut(painter, rect, corner)
    bed = inset(rect, 4)
    fill(painter, rounded(bed, corner - 3), downward(bed, *reversed(palette.DARK_GREEN_FELT)))
    stroke(painter, rounded(bed, corner - 3), faded(palette.BRASS, 0.6), 1.2)


def draw_lid(
    painter: QPainter, rect: QRectF, label: str = "Secret", *, text_size: int | None = None
) -> None:
    """The shut tray. Its die is left off if the label needs the room."""
    corner = rect.height() * 0.14
    fill(painter, rounded(rect, corner), mixed(palette.WALNUT[1], BLACK, 0.25))
    stroke(painter, rounded(rect, corner), faded(palette.DARK_BRASS, 0.6), 1.2)
    top = rect.adjusted(0, 0, 0, -rect.height() * 0.15)
    draw_walnut(painter, top, corner)
    stroke(painter, rounded(top, corner), faded(palette.DARK_BRASS, 0.8), 1.2)
    stroke(painter, rounded(inset(top, 4.5), corner - 3), faded(palette.BRASS, 0.85), 1.4)
    clasp = QRectF(0, 0, rect.height() * 0.36, rect.height() * 0.15)
    clasp.moveCenter(QPointF(rect.center().x(), top.bottom() + 1))
    fill(painter, rounded(clasp, 3), brass_trim(clasp))

    font = label_font(text_size or round(rect.height() * 0.42))
    words = min(text_width(label, font), top.width() - 12)
    cube = top.height() * 0.6
    gap = cube * 0.2 if label else 0
    if words + cube + gap > top.width() - 20:
        cube = gap = 0
    left = top.center().x() - (words + cube + gap) / 2
    if cube:
        draw_cube(painter, QPointF(left + cube / 2, top.center().y()), cube * 1.1)
    if label:
        place = QRectF(left + cube + gap, top.top(), words, top.height())
        draw_text(painter, place, label, font, palette.IVORY)


def draw_cube(painter: QPainter, centre: QPointF, size: float) -> None:
    """A brass die seen from a corner: the emblem for dice that are not on show."""
    sides = (
        (palette.GILT, ((0, -50), (44, -26), (0, -2), (-44, -26)), ((0, -26),)),
        (palette.BRASS, ((-44, -26), (0, -2), (0, 50), (-44, 26)), ((-32, -4), (-13, 27))),
        (
            mixed(palette.BRASS, palette.DARK_BRASS, 0.5),
            ((44, -26), (0, -2), (0, 50), (44, 26)),
            ((12, 30), (22, 12), (33, -6)),
        ),
    )
    with saved(painter):
        painter.translate(centre)
        painter.scale(size / 100, size / 100)
        for colour, corners, pips in sides:
            fill(painter, polygon(*corners), colour)
            stroke(painter, polygon(*corners), palette.WALNUT[1], 2.5)
            for x, y in pips:
                fill(painter, circle(QPointF(x, y), 6), palette.INK)
