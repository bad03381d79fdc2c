"""Draws flat shapes from lists of points, for the cards and the challenges' pictures."""

import random
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from companion_ui.theme.paint import (
    circle,
    downward,
    fill,
    polar,
    polygon,
    polyline,
    radial,
    stroke,
)
from companion_ui.theme.palette import faded

LEFT, RIGHT = -560, 320  # as far as any frame can see


def _points(text: str) -> list[tuple[float, float]]:
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def _rounded_off(points: list[tuple[float, float]], *, closed: bool) -> QPainterPath:
    """A curve that the points pull on. A point given twice is a corner."""
    at = [QPointF(x, y) for x, y in points]
    path = QPainterPath((at[-1] + at[0]) / 2 if closed else at[0])
    for here, following in pairwise([*at, at[0] if closed else at[-1]]):
        path.quadTo(here, (here + following) / 2)
    return path


class ShapePainter:
    """Points are written "x,y x,y". With `twin`, a shape is also mirrored about x = 0."""

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter

    def _paths(self, path: QPainterPath, twin: bool) -> list[QPainterPath]:
        return [path, QTransform.fromScale(-1, 1).map(path)] if twin else [path]

    def shape(self, colour: str, points: str, *, twin: bool = False) -> None:
        for path in self._paths(polygon(*_points(points)), twin):
            fill(self.painter, path, QColor(colour))

    def blob(self, colour: str, points: str, *, twin: bool = False) -> None:
        for path in self._paths(_rounded_off(_points(points), closed=True), twin):
            fill(self.painter, path, QColor(colour))

    def line(self, colour: str, width: float, points: str, *, twin: bool = False) -> None:
        for path in self._paths(polyline(*_points(points)), twin):
            stroke(self.painter, path, QColor(colour), width)

    def curve(self, colour: str, width: float, points: str, *, twin: bool = False) -> None:
        for path in self._paths(_rounded_off(_points(points), closed=False), twin):
            stroke(self.painter, path, QColor(colour), width)

    def disc(self, colour: str, x: float, y: float, radius: float, *, twin: bool = False) -> None:
        for path in self._paths(circle(QPointF(x, y), radius), twin):
            fill(self.painter, path, QColor(colour))

    def ring(self, colour: str, width: float, x: float, y: float, radius: float) -> None:
        stroke(self.painter, circle(QPointF(x, y), radius), QColor(colour), width)

    def glow(self, colour: str, x: float, y: float, radius: float) -> None:
        stops = (0, faded(QColor(colour), 0.6)), (1, faded(QColor(colour), 0))
        fill(self.painter, circle(QPointF(x, y), radius), radial(QPointF(x, y), radius, *stops))

    def star(
        self, colour: str, x: float, y: float, radius: float, points: int = 4, waist: float = 0.3
    ) -> None:
        tips = (
            polar(radius * (waist if i % 2 else 1), 180 * i / points) for i in range(2 * points)
        )
        fill(self.painter, polygon(*tips).translated(x, y), QColor(colour))

    def wash(self, top: float, bottom: float, *colours: str) -> None:
        band = QRectF(LEFT, top, RIGHT - LEFT, bottom - top)
        self.painter.fillRect(band, downward(band, *map(QColor, colours)))

    def ridge(self, colour: str, level: int, rise: int, step: int, *, jagged: bool = False) -> None:
        """Hills or peaks from edge to edge, the same every time."""
        chance = random.Random(level * step)
        tops = [
            (
                float(x),
                level - rise * (chance.uniform(0.55, 1) if i % 2 else chance.uniform(0, 0.25)),
            )
            for i, x in enumerate(range(LEFT - 2 * step, RIGHT + 3 * step, step))
        ]
        outline = [*tops, (tops[-1][0], 400), (tops[0][0], 400)]
        path = polygon(*outline) if jagged else _rounded_off(outline, closed=True)
        fill(self.painter, path, QColor(colour))

    def scatter(self, count: int, top: int, bottom: int) -> list[tuple[int, int]]:
        """Places spread from edge to edge, the same every time."""
        chance, step = random.Random(count + top), (RIGHT - LEFT) // count
        lefts = range(LEFT, RIGHT, step)
        return [(x + chance.randrange(step), chance.randint(top, bottom)) for x in lefts]
