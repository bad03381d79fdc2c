"""Small tools for painting: shapes, gradients, and a cache that is sharp at any scale."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QPolygonF,
    QRadialGradient,
)

from companion_ui.theme import accessibility

Fill = QColor | QGradient | QBrush

SMOOTH = (
    QPainter.RenderHint.Antialiasing
    | QPainter.RenderHint.TextAntialiasing
    | QPainter.RenderHint.SmoothPixmapTransform
)
# Qt's cache holds 10 MB, and one picture much larger than this would crowd out the rest.
_MOST_PIXELS_KEPT = 640 * 640


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    """Paint smoothly, with no pen or brush to begin with, and leave the painter as it was."""
    painter.save()
    painter.setRenderHints(SMOOTH)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    try:
        yield
    finally:
        painter.restore()


def around(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


def inset(rect: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return rect.adjusted(across, down, -across, -down)


def rounded(rect: QRectF, corner: float) -> QPainterPath:
    corner = max(0, min(corner, rect.width() / 2, rect.height() / 2))
    path = QPainterPath()
    path.addRoundedRect(rect, corner, corner)
    return path


def circle(centre: QPointF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(centre, radius, radius)
    return path


def polyline(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    return path


def polygon(*points: tuple[float, float]) -> QPainterPath:
    path = polyline(*points)
    path.closeSubpath()
    return path


def polar(radius: float, degrees: float) -> tuple[float, float]:
    """A point by its bearing, clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def linear(start: QPointF, end: QPointF, *colours: QColor) -> QLinearGradient:
    gradient = QLinearGradient(start, end)
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), colour)
    return gradient


def downward(rect: QRectF, *colours: QColor) -> QLinearGradient:
    return linear(rect.topLeft(), rect.bottomLeft(), *colours)


def radial(centre: QPointF, radius: float, *stops: tuple[float, QColor]) -> QRadialGradient:
    gradient = QRadialGradient(centre, radius)
    for position, colour in stops:
        gradient.setColorAt(position, colour)
    return gradient


def fill(painter: QPainter, path: QPainterPath, brush: Fill) -> None:
    painter.save()
    painter.setRenderHints(SMOOTH)
    painter.fillPath(path, QBrush(brush))
    painter.restore()


def stroke(
    painter: QPainter, path: QPainterPath, brush: Fill, width: float, *, dash: float = 0
) -> None:
    pen = QPen(QBrush(brush), width)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap if dash else Qt.PenCapStyle.RoundCap)
    if dash:
        pen.setDashPattern([dash / width, 0.8 * dash / width])
    painter.save()
    painter.setRenderHints(SMOOTH)
    painter.strokePath(path, pen)
    painter.restore()


class Pictures:
    """A cache of the latest few, for pictures that are soon never wanted again."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[str, QPixmap] = {}

    def find(self, name: str, into: QPixmap) -> bool:
        if name not in self._kept:
            return False
        self._kept[name] = self._kept.pop(name)
        into.swap(QPixmap(self._kept[name]))
        return True

    def insert(self, name: str, pixmap: QPixmap) -> None:
        self._kept[name] = pixmap
        if len(self._kept) > self._most:
            del self._kept[next(iter(self._kept))]


def draw_cached(
    painter: QPainter,
    key: object,
    bounds: QRectF,
    draw: Callable[[QPainter], None],
    pictures: Pictures | None = None,
) -> None:
    """Paint `draw` once per key, size and device scale; after that, copy its pixels. A large
    picture is painted every time.

    `repr(key)` must name everything that `draw` depends on, except where `bounds` lies.
    """
    device = painter.deviceTransform()
    scale = math.hypot(device.m11(), device.m12())
    width, height = math.ceil(bounds.width() * scale), math.ceil(bounds.height() * scale)
    if width <= 0 or height <= 0:
        return
    if width * height > _MOST_PIXELS_KEPT:
        with saved(painter):
            draw(painter)
        return
    wishes = hash(accessibility.now())
    name = f"{key!r} {bounds.width():.2f} {bounds.height():.2f} {scale:.4f} {wishes}"
    cache = pictures or QPixmapCache
    pixmap = QPixmap()
    if not cache.find(name, pixmap):
        pixmap = QPixmap(width, height)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as inner:
            inner.setRenderHints(SMOOTH)
            inner.scale(scale, scale)
            inner.translate(-bounds.topLeft())
            draw(inner)
        cache.insert(name, pixmap)
    painter.save()
    painter.translate(bounds.topLeft())
    painter.scale(1 / scale, 1 / scale)
    placed = painter.deviceTransform()
    if not (turned := placed.isRotating()):
        # Between two device pixels the copy would be resampled, and blur.
        painter.translate(round(placed.dx()) - placed.dx(), round(placed.dy()) - placed.dy())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, turned)
    painter.drawPixmap(0, 0, pixmap)
    painter.restore()
