"""The map's geometry in Qt's terms, and the map's own colours."""

import struct
from collections.abc import Iterable

from PySide6.QtCore import QByteArray, QDataStream, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF

from companion.ink.geometry import Box, Edge, Line, Point, Points
from companion.ink.marks import Ink
from companion.ink.regions import Region
from companion_ui.theme import palette

PAPER = QColor("#ECDDB3")
FLOOR = QColor("#F7EED6")
WATER = QColor("#A5C8C4")
DEEP = QColor("#2C5F66")
TIMBER = QColor("#C9A05A")
FOG = QColor("#333C52")
NOTE = QColor("#DCC4F0")  # a highlighter, behind whatever the table will never see
NOTE_EDGE = QColor("#6B3FA0")

INKS: dict[Ink, QColor] = {
    "black": palette.INK,
    "red": palette.RED,
    "blue": palette.NAVY,
    "green": palette.GREEN,
    "brown": QColor("#7A4A1E"),
}


def rect_of(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


def box_of(rect: QRectF) -> Box:
    return Box(rect.left(), rect.top(), rect.right(), rect.bottom())


def point_of(point: QPointF) -> Point:
    return point.x(), point.y()


def polygon_of(points: Points) -> QPolygonF:
    """Qt reads the stored bytes itself, far quicker than a Python object for each point."""
    data = QByteArray(struct.pack("<I", len(points)) + points.packed)
    stream, polygon = QDataStream(data), QPolygonF()
    stream.setByteOrder(QDataStream.ByteOrder.LittleEndian)
    stream.setFloatingPointPrecision(QDataStream.FloatingPointPrecision.SinglePrecision)
    stream >> polygon
    return polygon


def path_of(lines: Iterable[Line]) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.addPolygon(polygon_of(Points.of(line)))
    return path


def outline_of(region: Region) -> QPainterPath:
    path = QPainterPath()
    for ring in region.packed_rings:
        path.addPolygon(polygon_of(ring))
    return path


def path_of_edges(edges: Iterable[Edge]) -> QPainterPath:
    path = QPainterPath()
    for start, end in edges:
        path.moveTo(*start)
        path.lineTo(*end)
    return path


def round_pen(colour: QColor, width: float) -> QPen:
    return QPen(
        colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


def cells(box: Box, width: float, height: float) -> list[tuple[int, int]]:
    """The cells of a grid that meet the box, row by row."""
    columns = range(int(box.left // width), int(box.right // width) + 1)
    rows = range(int(box.top // height), int(box.bottom // height) + 1)
    return [(column, row) for row in rows for column in columns]
