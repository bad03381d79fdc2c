"""Draws a map's pins: navy when found, lilac while secret, and brass when chosen.

A secret pin where monsters wait has a skull.
"""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from companion.ink.pins import KeyEntry
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.paint import around, circle, downward, fill, polygon, rounded, saved, stroke

LILAC, PLUM = QColor("#DECBEA"), QColor("#4B2670")

PIN = 32  # its side in an editor, in pixels

_SIDE = 36  # as the shapes below are made


def draw_pins(
    painter: QPainter, key: Iterable[KeyEntry], camera: QTransform, side: float, chosen: int = 0
) -> None:
    """`camera` takes the map's units to the painter's. `chosen` is the number of a mark."""
    for entry in sorted(key, key=lambda entry: (entry.mark == chosen, -entry.number)):
        lit = bool(chosen) and entry.mark == chosen
        draw_pin(painter, place_of(entry, camera), side * (1.2 if lit else 1), entry, lit=lit)


def place_of(entry: KeyEntry, camera: QTransform) -> QPointF:
    return camera.map(QPointF(*entry.pin.points[0]))


def pin_rects(key: Iterable[KeyEntry], camera: QTransform, side: float) -> list[QRectF]:
    return [around(place_of(entry, camera), side * 0.8) for entry in key]


def draw_pin(
    painter: QPainter, centre: QPointF, side: float, entry: KeyEntry, *, lit: bool = False
) -> None:
    shape, face = _badge(), around(QPointF(), _SIDE / 2)
    with saved(painter):
        painter.translate(centre)
        painter.scale(side / _SIDE, side / _SIDE)
        fill(painter, shape.translated(2, 2.5), palette.faded(palette.INK, 0.35))
        if lit:
            fill(painter, shape, downward(face, palette.GILT, palette.DARK_BRASS.lighter(140)))
        else:
            fill(painter, shape, downward(face, *palette.NAVY_ENAMEL) if entry.found else LILAC)
        ink = palette.INK if lit else palette.IVORY if entry.found else PLUM
        stroke(painter, shape, ink if entry.found else PLUM, 2, dash=0 if entry.found else 4)
        fill(painter, lettering(str(entry.number)), ink)
        if entry.pin.waiting and not entry.found:
            corner = face.topRight() + QPointF(-1, 1)
            fill(painter, circle(corner, 11), palette.RED)
            stroke(painter, circle(corner, 11), palette.IVORY, 1.5)
            draw_glyph(painter, corner, 15, "skull", palette.IVORY)


def draw_plain_pin(painter: QPainter, side: float, entry: KeyEntry) -> None:
    """Black on white, for printing. The painter is in the map's units."""
    with saved(painter):
        painter.translate(*entry.pin.points[0])
        painter.scale(side / _SIDE, side / _SIDE)
        fill(painter, _badge(), palette.WHITE)
        stroke(painter, _badge(), palette.INK, 2.5)
        fill(painter, lettering(str(entry.number)), palette.INK)


@cache
def _badge() -> QPainterPath:
    tail = polygon((-7, 16), (7, 16), (0, 27))
    return rounded(around(QPointF(), _SIDE / 2), 8).united(tail)


@cache
def lettering(text: str) -> QPainterPath:
    """To fit a pin, as an outline, so that an export needs no font."""
    path = QPainterPath()
    path.addText(0, 0, label_font(64, bold=True), text)
    box = path.boundingRect()
    scale = min(28 / 64, 29 / box.width())
    return QTransform.fromScale(scale, scale).map(path.translated(-box.center()))
