"""The torn sheet of parchment that a map lies on, with its rule and its compass."""

import random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QTransform

from companion_ui.maps.render.shapes import FLOOR, PAPER
from companion_ui.theme.paint import (
    around,
    circle,
    fill,
    inset,
    polar,
    polygon,
    polyline,
    radial,
    rounded,
    saved,
    stroke,
)
from companion_ui.theme.palette import INK, SEPIA, faded

MARGIN = 13  # from the torn edge to the rule

_AGED = QColor("#B98F45")


def torn(rect: QRectF) -> QPainterPath:
    chance, edge = random.Random(1), inset(rect, 2.5)
    corners = [edge.topLeft(), edge.topRight(), edge.bottomRight(), edge.bottomLeft()]
    points = []
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        count = max(1, round((end - start).manhattanLength() / 22))
        for step in range(count):
            point = start + (end - start) * (step / count)
            points.append((point.x() + chance.uniform(-2, 2), point.y() + chance.uniform(-2, 2)))
    return polygon(*points)


def draw_map_parchment(painter: QPainter, rect: QRectF) -> None:
    shape, chance = torn(rect), random.Random(2)
    fill(painter, shape, PAPER)
    for _ in range(9):
        x, y = chance.random() * rect.width(), chance.random() * rect.height()
        stain = (0, faded(_AGED, 0.13)), (1, faded(_AGED, 0))
        centre, radius = rect.topLeft() + QPointF(x, y), chance.uniform(50, 130)
        untorn = around(centre, radius) & inset(rect, 4)  # the torn outline is slow to fill
        painter.fillRect(untorn, radial(centre, radius, *stain))
    edges = QBrush(radial(QPointF(), 0.72, (0.55, faded(_AGED, 0)), (1, faded(_AGED, 0.5))))
    middle = rect.center()
    edges.setTransform(QTransform(rect.width(), 0, 0, rect.height(), middle.x(), middle.y()))
    fill(painter, shape, edges)
    for third in (1, 2):
        x = rect.left() + rect.width() * third / 3
        stroke(
            painter, polyline((x, rect.top() + 4), (x, rect.bottom() - 4)), faded(SEPIA, 0.1), 1.5
        )


def draw_rule(painter: QPainter, rect: QRectF) -> None:
    stroke(painter, rounded(inset(rect, MARGIN), 0), SEPIA, 2)


def draw_compass(painter: QPainter, centre: QPointF, radius: float) -> None:
    with saved(painter):
        painter.translate(centre)
        stroke(painter, circle(QPointF(), radius * 0.62), SEPIA, 1.3)
        for bearing in (45, 135, 225, 315, 0, 90, 180, 270):
            tip = polar(radius * (0.6 if bearing % 90 else 1), bearing)
            for side, colour in ((-45, FLOOR), (45, FLOOR if bearing % 90 else INK)):
                half = polygon((0, 0), tip, polar(radius * 0.19, bearing + side))
                fill(painter, half, colour)
                stroke(painter, half, INK, 1.2)
