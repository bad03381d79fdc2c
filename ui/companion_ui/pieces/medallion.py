"""A seat's mark: its shape in its colour, so that no one needs to tell colours apart."""

from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from companion_ui.pieces.glyphs import glyph_path
from companion_ui.theme import palette
from companion_ui.theme.materials import brass_trim
from companion_ui.theme.paint import (
    around,
    circle,
    downward,
    draw_cached,
    fill,
    polar,
    polygon,
    rounded,
    stroke,
)


def draw_medallion(
    painter: QPainter, centre: QPointF, radius: float, colour: int, *, greyed: bool = False
) -> None:
    """`colour` is the seat's index in the palette."""
    draw = partial(_draw_medallion, centre=centre, radius=radius, colour=colour, greyed=greyed)
    draw_cached(painter, ("medallion", colour, greyed), around(centre, radius + 1), draw)


def _draw_medallion(
    painter: QPainter, centre: QPointF, radius: float, colour: int, greyed: bool
) -> None:
    draw_boss(painter, centre, radius)
    tint = palette.seat_colour(colour)
    if greyed:
        tint = palette.mixed(palette.MIST, palette.MEDALLION, 0.4)
    shape = seat_shape(centre, radius * 0.6, colour)
    lit = palette.mixed(tint, palette.WHITE, 0.14)
    fill(painter, shape, downward(around(centre, radius * 0.6), lit, tint, tint))


def seat_shape(centre: QPointF, radius: float, colour: int) -> QPainterPath:
    scale, shapes = radius / 50, _shapes()
    return QTransform(scale, 0, 0, scale, centre.x(), centre.y()).map(shapes[colour % len(shapes)])


def draw_boss(painter: QPainter, centre: QPointF, radius: float) -> None:
    """The dark disc in a brass rim that a medallion, a dish and a special bead sit in."""
    rim = min(max(1.5, radius * 0.1), 3 + radius * 0.035)
    disc = circle(centre, radius - rim / 2)
    fill(painter, disc, palette.MEDALLION)
    stroke(painter, disc, brass_trim(around(centre, radius)), rim)


@cache
def _shapes() -> tuple[QPainterPath, ...]:
    middle = QPointF()
    hexagon = polygon(*(polar(52, 60 * point) for point in range(6)))
    hexagon.addPath(polygon(*(polar(22, 60 * point) for point in range(6))))
    drop = QPainterPath(QPointF(0, -54))
    drop.cubicTo(12, -32, 36, -10, 36, 14)
    drop.arcTo(QRectF(-36, -22, 72, 72), 0, -180)
    drop.cubicTo(-36, -10, -12, -32, 0, -54)
    return (
        circle(middle, 45),
        polygon((0, -52), (50, 36), (-50, 36)),
        rounded(around(middle, 39), 3),
        glyph_path("star", QPointF(0, -3), 112),
        hexagon,
        circle(middle, 49).subtracted(circle(QPointF(25, -14), 40)),
        rounded(QRectF(-47, -16, 94, 32), 3).united(rounded(QRectF(-16, -47, 32, 94), 3)),
        drop,
    )
