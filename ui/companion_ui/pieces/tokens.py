"""Small emblems: a wax seal, a crown, a laurel wreath, and a disc that carries a glyph."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from companion_ui.pieces.glyphs import Glyph, draw_glyph, glyph_path
from companion_ui.theme import palette
from companion_ui.theme.materials import brass_trim
from companion_ui.theme.paint import (
    around,
    circle,
    downward,
    fill,
    polar,
    polygon,
    radial,
    saved,
    stroke,
)
from companion_ui.theme.palette import BLACK, Shades, faded


def draw_seal(painter: QPainter, centre: QPointF, radius: float, glyph: Glyph = "lock") -> None:
    """Red wax, the mark of hidden writing."""
    edge = (
        polar(radius * (0.95 + 0.05 * math.cos(math.radians(9 * bearing))), bearing)
        for bearing in range(0, 360, 4)
    )
    wax = polygon(*edge).translated(centre)
    fill(painter, wax.translated(0, radius * 0.07), faded(BLACK, 0.3))
    light = centre - QPointF(0.3, 0.4) * radius
    fill(painter, wax, radial(light, radius * 1.5, (0, QColor("#CB463C")), (1, QColor("#741A17"))))
    pressed = circle(centre, radius * 0.68)
    stroke(painter, pressed.translated(0, radius * 0.04), faded(palette.HARM, 0.35), radius * 0.05)
    stroke(painter, pressed, QColor("#741A17"), radius * 0.06)
    draw_glyph(painter, centre, radius * 0.88, glyph, QColor("#F8D5C2"))


def draw_crown(painter: QPainter, centre: QPointF, size: float) -> None:
    crown = glyph_path("crown", centre, size)
    fill(painter, crown, downward(around(centre, size / 2), *palette.BRASS_PLATE))
    stroke(painter, crown, palette.SEPIA, max(1.2, size / 36))
    if size >= 60:
        for x, y in ((-0.5, -0.28), (0, -0.42), (0.5, -0.28)):
            fill(painter, circle(centre + QPointF(x, y) * size, size * 0.06), palette.GILT)
        for x in (-0.22, 0, 0.22):
            fill(painter, circle(centre + QPointF(x, 0.22) * size, size * 0.05), palette.RED)


def draw_token(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    glyph: Glyph | None,
    shades: Shades = palette.GREEN_RIBBON,
    ink: QColor = palette.IVORY,
) -> None:
    """An enamelled disc, such as the tick on a claimed line."""
    disc, box = circle(centre, radius), around(centre, radius)
    fill(painter, disc.translated(0, radius * 0.1), faded(BLACK, 0.22))
    fill(painter, disc, downward(box, *shades))
    stroke(painter, disc, brass_trim(box), max(1.2, radius / 12))
    if glyph:
        draw_glyph(painter, centre, radius * 1.1, glyph, ink)


def draw_laurel(
    painter: QPainter, centre: QPointF, radius: float, colour: QColor = palette.BRASS
) -> None:
    """Two sprays that curve up from the foot of a circle."""
    leaf = QPainterPath()
    leaf.quadTo(radius * 0.12, -radius * 0.14, 0, -radius * 0.32)
    leaf.quadTo(-radius * 0.12, -radius * 0.14, 0, 0)
    stem = QPainterPath()
    stem.arcMoveTo(around(QPointF(), radius), -82)
    stem.arcTo(around(QPointF(), radius), -82, 118)
    leaves = [(bearing, lean) for bearing in range(160, 55, -15) for lean in (-34, 34)]
    for side in (1, -1):
        with saved(painter):
            painter.translate(centre)
            painter.scale(side, 1)
            stroke(painter, stem, colour, radius * 0.025)
            for bearing, lean in (*leaves, (55, 0)):
                with saved(painter):
                    painter.translate(*polar(radius, bearing))
                    painter.rotate(bearing - 90 + lean)
                    fill(painter, leaf, colour)
