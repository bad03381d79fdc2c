"""Ticks, arrows and the like as paths, because no font can be trusted to have them."""

from collections.abc import Callable
from functools import cache
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPainterPathStroker, QTransform

from companion_ui.theme.paint import Fill, circle, fill, polar, polygon, polyline, rounded

Glyph = Literal[
    "tick",
    "cross",
    "ring",
    "chevron",
    "left",
    "right",
    "down",
    "play",
    "pause",
    "plus",
    "dash",
    "dots",
    "crown",
    "lock",
    "undo",
    "redo",
    "arrow",
    "warning",
    "skull",
    "eye",
    "search",
    "quill",
    "speech",
    "star",
    "tv",
]

# Every glyph is designed in a square from -50 to 50.
_O = QPointF()


def draw_glyph(painter: QPainter, centre: QPointF, size: float, glyph: Glyph, colour: Fill) -> None:
    """Draw `glyph` in a square `size` wide."""
    fill(painter, glyph_path(glyph, centre, size), colour)


def glyph_path(glyph: Glyph, centre: QPointF, size: float) -> QPainterPath:
    return QTransform(size / 100, 0, 0, size / 100, centre.x(), centre.y()).map(_designed(glyph))


@cache
def _designed(glyph: Glyph) -> QPainterPath:
    return _DESIGNS[glyph]()


def _inked(*paths: QPainterPath, width: float = 16) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    stroker.setCurveThreshold(0.02)
    return stroker.createStroke(_joined(*paths))


def _joined(*paths: QPainterPath) -> QPainterPath:
    """One path, in which a part that lies within another is a hole."""
    whole = QPainterPath()
    for path in paths:
        whole.addPath(path)
    return whole


def _turned(glyph: Glyph, degrees: float) -> QPainterPath:
    return QTransform().rotate(degrees).map(_designed(glyph))


def _lock() -> QPainterPath:
    shackle = _inked(rounded(QRectF(-21, -43, 42, 70), 21), width=12)
    return shackle.united(rounded(QRectF(-37, -10, 74, 58), 10))


def _undo() -> QPainterPath:
    bend = polyline((-40, -16), (14, -16))
    bend.arcTo(QRectF(-14, -16, 56, 56), 90, -180)
    bend.lineTo(-6, 40)
    return _inked(bend, polyline((-16, -41), (-42, -16), (-16, 9)), width=11)


def _warning() -> QPainterPath:
    sign = polygon((0, -40), (45, 38), (-45, 38))
    return _inked(sign, polyline((0, -9), (0, 10)), polyline((0, 24), (0, 24.1)), width=9)


def _skull() -> QPainterPath:
    bone = rounded(QRectF(-42, -48, 84, 74), 37).united(rounded(QRectF(-24, 0, 48, 48), 9))
    holes = _joined(
        circle(QPointF(-18, -7), 12),
        circle(QPointF(18, -7), 12),
        polygon((0, 6), (7, 20), (-7, 20)),
        *(rounded(QRectF(x, 32, 5, 20), 0) for x in (-11, 6)),
    )
    return bone.subtracted(holes)


def _tv() -> QPainterPath:
    screen = rounded(QRectF(-46, -38, 92, 60), 8)
    return _inked(screen, polyline((-20, 42), (20, 42)), width=10)


def _eye() -> QPainterPath:
    lids = QPainterPath(QPointF(-50, 0))
    lids.quadTo(0, -62, 50, 0)
    lids.quadTo(0, 62, -50, 0)
    return _joined(lids, circle(_O, 21), circle(_O, 11))


def _quill() -> QPainterPath:
    vane = QPainterPath(QPointF(-30, 26))
    vane.cubicTo(-26, -22, 10, -46, 48, -48)
    vane.cubicTo(42, -30, 36, -18, 30, -8)
    vane.lineTo(12, -4)
    vane.lineTo(23, 3)
    vane.cubicTo(10, 18, -8, 26, -30, 26)
    return vane.united(_inked(polyline((-44, 46), (-20, 14)), width=7))


def _speech() -> QPainterPath:
    bubble = rounded(QRectF(-48, -42, 96, 66), 20).united(polygon((-26, 10), (8, 20), (-30, 47)))
    return _joined(bubble, *(circle(QPointF(x, -9), 7) for x in (-23, 0, 23)))


_DESIGNS: dict[Glyph, Callable[[], QPainterPath]] = {
    "tick": lambda: _inked(polyline((-38, 4), (-13, 31), (39, -32))),
    "cross": lambda: _inked(polyline((-32, -32), (32, 32)), polyline((32, -32), (-32, 32))),
    "ring": lambda: _joined(circle(_O, 44), circle(_O, 28)),
    "chevron": lambda: _inked(polyline((-36, 20), (0, -24), (36, 20))),
    "left": lambda: _turned("chevron", -90),
    "right": lambda: _turned("chevron", 90),
    "down": lambda: _turned("chevron", 180),
    "play": lambda: polygon((-28, -44), (44, 0), (-28, 44)),
    "pause": lambda: _joined(*(rounded(QRectF(x, -40, 22, 80), 4) for x in (-32, 10))),
    "plus": lambda: _inked(polyline((-38, 0), (38, 0)), polyline((0, -38), (0, 38))),
    "dash": lambda: _inked(polyline((-38, 0), (38, 0))),
    "dots": lambda: _joined(*(circle(QPointF(x, 0), 12) for x in (-36, 0, 36))),
    "crown": lambda: polygon(
        (-50, -28), (-22, -2), (0, -42), (22, -2), (50, -28), (40, 38), (-40, 38)
    ),
    "lock": _lock,
    "undo": _undo,
    "redo": lambda: QTransform.fromScale(-1, 1).map(_undo()),
    "arrow": lambda: _inked(
        polyline((-42, 0), (40, 0)), polyline((12, -30), (42, 0), (12, 30)), width=13
    ),
    "warning": _warning,
    "skull": _skull,
    "eye": _eye,
    "tv": _tv,
    "search": lambda: _inked(circle(QPointF(-10, -10), 31), polyline((14, 14), (42, 42)), width=12),
    "quill": _quill,
    "speech": _speech,
    "star": lambda: polygon(
        *(polar(22 if point % 2 else 52, 36 * point) for point in range(10))
    ).translated(0, 4),
}
