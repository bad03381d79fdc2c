"""The tools' icons, by their titles, as line drawings in a square from -50 to 50."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from companion.ink.geometry import curved
from companion_ui.theme.paint import circle, polygon, polyline, rounded, saved, stroke


def draw_tool(painter: QPainter, centre: QPointF, size: float, tool: str, ink: QColor) -> None:
    with saved(painter):
        painter.translate(centre)
        painter.scale(size / 100, size / 100)
        for path in _designed(tool):
            stroke(painter, path, ink, 9)


@cache
def _designed(tool: str) -> list[QPainterPath]:
    return _DESIGNS[tool]()


def _ring(x: float, y: float, radius: float) -> QPainterPath:
    return circle(QPointF(x, y), radius)


def _wave(y: float) -> QPainterPath:
    return polyline(*curved([(x, y + (12 if x % 44 else -12)) for x in range(-44, 45, 22)]))


def _quarters(*points: tuple[float, float]) -> list[QPainterPath]:
    turns = (1, 0), (0, 1), (-1, 0), (0, -1)
    return [polyline(*((x * c - y * s, x * s + y * c) for x, y in points)) for c, s in turns]


def _house(x: float, y: float, size: float) -> QPainterPath:
    corners = (-1, 1), (-1, -0.2), (0, -1), (1, -0.2), (1, 1)
    return polygon(*((x + across * size, y + down * size) for across, down in corners))


def _cloud() -> QPainterPath:
    base = rounded(QRectF(-48, -4, 96, 38), 19)
    return base.united(_ring(-10, -10, 25)).united(_ring(20, -2, 18))


_CAVE = (-52, -14), (-26, -52), (4, -18), (44, -50), (54, 10), (20, 52), (-8, 22), (-46, 44)

_DESIGNS: dict[str, Callable[[], list[QPainterPath]]] = {
    "room": lambda: [rounded(QRectF(-44, -34, 88, 68), 2)],
    "round": lambda: [_ring(0, 0, 40)],
    "cave": lambda: [polygon(*curved(_CAVE, closed=True))],
    "corridor": lambda: [
        polyline((-44, -38), (34, -38), (34, 42)),
        polyline((-44, -6), (2, -6), (2, 42)),
    ],
    "cut": lambda: [
        _ring(-24, 29, 14),
        _ring(24, 29, 14),
        polyline((-15, 17), (28, -44)),
        polyline((15, 17), (-28, -44)),
    ],
    "water": lambda: [_wave(-22), _wave(4), _wave(30)],
    "street": lambda: [
        polyline((-16, -44), (-42, 44)),
        polyline((16, -44), (42, 44)),
        *(polyline((0, y), (0, y + 14)) for y in (-38, -7, 26)),
    ],
    "plaza": lambda: [_ring(0, 0, 30), _ring(0, 0, 5), *_quarters((0, -32), (0, -47))],
    "canal": lambda: [polyline((-44, -32), (44, -32)), _wave(0), polyline((-44, 32), (44, 32))],
    "wall": lambda: [
        polygon(
            *((-44, 36), (-44, -30), (-26, -30), (-26, -10), (-9, -10), (-9, -30)),
            *((9, -30), (9, -10), (26, -10), (26, -30), (44, -30), (44, 36)),
        )
    ],
    "building": lambda: [_house(0, 0, 40)],
    "landmark": lambda: [
        polygon(*curved([(-38, 10), (-38, -34), (38, -34), (38, 10)])),
        polyline((0, -34), (0, -48)),
        *(polyline((x, 10), (x, 42)) for x in (-28, 0, 28)),
        polyline((-44, 42), (44, 42)),
    ],
    "fill": lambda: [_house(-25, 22, 21), _house(25, 22, 21), _house(0, -26, 21)],
    "brush": lambda: [
        polyline(*curved([(x / 3, 44), (x - 14, 14), (x + 14, -12), (x, top)]))
        for x, top in ((-32, -28), (0, -46), (32, -28))
    ],
    "roof": lambda: [
        polyline((-44, -8), (-6, -44), (44, -22)),
        polyline((-32, 10), (-32, 42), (32, 42), (32, 10)),
    ],
    "district": lambda: [
        rounded(QRectF(-41, -41, 82, 82), 14),
        *(_ring(step, step, 3) for step in (-19, 0, 19)),
    ],
    "door": lambda: [rounded(QRectF(-28, -43, 56, 86), 3), _ring(11, 4, 3)],
    "stamp": lambda: [
        _ring(0, -27, 16),
        polyline((0, -10), (0, 6)),
        rounded(QRectF(-36, 6, 72, 20), 5),
        polyline((-40, 43), (40, 43)),
    ],
    "label": lambda: [
        polyline((-36, -24), (-36, -38), (36, -38), (36, -24)),
        polyline((0, -38), (0, 40)),
        polyline((-16, 40), (16, 40)),
    ],
    "pin": lambda: [
        polygon((-36, -42), (36, -42), (36, 22), (14, 22), (0, 45), (-14, 22), (-36, 22)),
        polyline((-9, -17), (3, -25), (3, 5)),
    ],
    "pen": lambda: [
        polygon((-42, 42), (-34, 12), (22, -44), (44, -22), (-12, 34)),
        polyline((10, -30), (30, -10)),
    ],
    "select": lambda: [
        polygon((-26, -44), (34, 10), (8, 13), (20, 40), (6, 45), (-6, 19), (-26, 36))
    ],
    "erase": lambda: [
        polygon((-44, 14), (10, -40), (44, -6), (0, 38), (-20, 38)),
        polyline((-22, -8), (12, 26)),
        polyline((0, 38), (42, 38)),
    ],
    "fog": lambda: [_cloud()],
    "tokens": lambda: [polyline((-28, 44), (-28, -40), (38, -40), (20, -17), (38, 6), (-28, 6))],
    "monster": lambda: [
        polygon((-40, -44), (-18, -22), (18, -22), (40, -44), (38, 12), (0, 44), (-38, 12)),
        polyline((-22, -2), (-10, 5)),
        polyline((22, -2), (10, 5)),
    ],
    "frame": lambda: _quarters((-40, -14), (-40, -40), (-14, -40)),
    "ping": lambda: [_ring(0, 0, 4), _ring(0, 0, 22), _ring(0, 0, 42)],
    "pan": lambda: [*_quarters((0, 0), (0, -44)), *_quarters((-13, -31), (0, -45), (13, -31))],
}
