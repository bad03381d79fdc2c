"""Draws strokes, doors, stamps and labels, finished or still being drawn."""

import math
from functools import lru_cache
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from companion.ink.city_marks import Building, Canal, CityMark, Litter, Wall
from companion.ink.geometry import Points, spaced
from companion.ink.marks import LEADING, Area, Door, Fog, Label, Mark, Room, Stamp, Stroke, Water
from companion.ink.regions import Region, union
from companion_ui.maps.render import shapes
from companion_ui.maps.render.city.painter import building_art
from companion_ui.maps.render.shapes import INKS, path_of, point_of, polygon_of, round_pen
from companion_ui.maps.render.stamps import draw_stamp
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font
from companion_ui.theme.paint import circle, fill, rounded, saved, stroke

WALL = 5
HALO = 9  # how far a backing reaches beyond its mark's box

_TYPE_SIZE = 64
_COARSE = 0.3  # letters are this small when their halo is made, so that it has few corners
_HALO = QColor("#FBF3DC")
_PRESSURE_STEP = 6
_THIN = 5  # pixels


def draw_mark(painter: QPainter, mark: Mark) -> None:
    """The painter is antialiased already. Its pen may be left changed."""
    if isinstance(mark, Stroke):
        _draw_stroke(painter, mark)
    elif isinstance(mark, Stamp):
        draw_stamp(painter, QPointF(*mark.points[0]), mark.size, mark.name, mark.turn)
    elif isinstance(mark, Label):
        _draw_label(painter, mark)
    elif isinstance(mark, Door):
        leaf = _leaf(mark)
        fill(painter, leaf, shapes.TIMBER)
        stroke(painter, leaf, palette.INK, 2.5)
    elif isinstance(mark, Area):
        _draw_wet_area(painter, mark)


def draw_backing(painter: QPainter, mark: Mark, colour: QColor, within: Region | None) -> None:
    """A patch behind a mark, which shows it up against the fog or marks it out as a note."""
    if isinstance(mark, Stroke) and len(mark.points) > 1:
        line = tuple(mark.points)
        lines = within.clip([line]) if within else [line]
        stroke(painter, path_of(lines), colour, mark.width + 2 * HALO - 4)
    elif isinstance(mark, Label):
        width = _lettering(mark.lines).boundingRect().width() + 16
        height = (1.25 + LEADING * (len(mark.lines) - 1)) * _TYPE_SIZE
        plate = QRectF(-width / 2, -height / 2, width, height).adjusted(-8, 0, 8, 0)
        fill(painter, _placed(mark).map(rounded(plate, 18)), colour)
    elif not isinstance(mark, Area):
        fill(painter, rounded(shapes.rect_of(mark.box.grown(3)), 12), colour)


def _draw_stroke(painter: QPainter, mark: Stroke) -> None:
    colour = INKS[mark.ink]
    if len(mark.points) == 1 or mark.dotted:
        for dot in spaced(list(mark.points), 2.6 * mark.width):
            painter.fillPath(circle(QPointF(*dot), mark.width / 2), colour)
    elif not mark.pressures:
        painter.setPen(_stroke_pen(painter, colour, mark.width))
        painter.drawPolyline(polygon_of(mark.points))
    else:
        # Ink is opaque, so runs of nearly equal pressure can overlap at their round ends.
        start = 0
        for level, run in groupby(pressure // _PRESSURE_STEP for pressure in mark.pressures[1:]):
            end = start + len(list(run))
            painter.setPen(round_pen(colour, mark.width * (0.2 + level * _PRESSURE_STEP / 160)))
            painter.drawPolyline(polygon_of(Points(mark.points.packed[8 * start : 8 * end + 8])))
            start = end


def _stroke_pen(painter: QPainter, colour: QColor, width: float) -> QPen:
    """In a line a few pixels wide, a cut corner passes for a round one and takes half the time."""
    pen, scale = round_pen(colour, width), math.sqrt(abs(painter.deviceTransform().determinant()))
    if isinstance(painter.device(), QImage) and width * scale <= _THIN:
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        pen.setMiterLimit(0.25)
    return pen


def _leaf(door: Door) -> QPainterPath:
    (x, y), (to_x, to_y) = door.points
    length = max(math.dist((x, y), (to_x, to_y)) - 16, 10)
    place = QTransform.fromTranslate((x + to_x) / 2, (y + to_y) / 2)
    place.rotateRadians(math.atan2(to_y - y, to_x - x))
    return place.map(rounded(QRectF(-length / 2, -7, length, 14), 0))


def _draw_label(painter: QPainter, label: Label) -> None:
    with saved(painter):
        painter.setTransform(_placed(label), combine=True)
        for share, halo in zip((0.4, 0.92), _halos(label.lines), strict=True):
            painter.fillPath(halo, palette.faded(_HALO, share))
        if max(label.text, default="") >= "\u2600":  # emoji are pictures, and have no outline
            painter.setFont(story_font(_TYPE_SIZE, bold=True, italic=True))
            painter.setPen(INKS[label.ink])
            for line, base in _baselines(label.lines):
                width = painter.fontMetrics().horizontalAdvance(line)
                painter.drawText(QPointF(-width / 2, base), line)
        else:  # outlines, so that an export needs no font
            painter.fillPath(_lettering(label.lines), INKS[label.ink])


def _baselines(lines: tuple[str, ...]) -> list[tuple[str, float]]:
    top = 0.3 - LEADING * (len(lines) - 1) / 2
    return [(line, (top + LEADING * n) * _TYPE_SIZE) for n, line in enumerate(lines)]


@lru_cache(maxsize=512)
def _lettering(lines: tuple[str, ...]) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for line, base in _baselines(lines):
        one = QPainterPath()
        one.addText(0, base, story_font(_TYPE_SIZE, bold=True, italic=True), line)
        path.addPath(one.translated(-one.boundingRect().center().x(), 0))
    return path


@lru_cache(maxsize=512)
def _halos(lines: tuple[str, ...]) -> list[QPainterPath]:
    """The letters grown by Clipper, which fills far more quickly than a wide stroke round them."""
    outlines = _lettering(lines).toSubpathPolygons(QTransform.fromScale(_COARSE, _COARSE))
    letters = union(Region.within(map(point_of, outline.toList())) for outline in outlines)
    inner = letters.grown(7 * _COARSE)
    back = QTransform.fromScale(1 / _COARSE, 1 / _COARSE)
    return [back.map(path_of(one.rings)) for one in (inner.grown(5 * _COARSE), inner)]


def _placed(label: Label) -> QTransform:
    natural = _lettering(label.lines).boundingRect().width()
    scale = min(label.size / _TYPE_SIZE, label.extent[0] / max(natural, 1))
    return QTransform.fromTranslate(*label.points[0]).rotate(label.turn).scale(scale, scale)


def _draw_wet_area(painter: QPainter, area: Area) -> None:
    """A room, a pool or a sweep of the fog brush, before it has merged with the rest."""
    outline = path_of(area.region.rings or [tuple(area.points)])
    if isinstance(area, Building):
        building_art(area).paint(painter, 1)
    elif isinstance(area, CityMark):
        tints = {Canal: shapes.WATER, Litter: QColor("#8C9A5E"), Wall: palette.SEPIA}
        fill(painter, outline, palette.faded(tints.get(type(area), shapes.FLOOR), 0.8))
        stroke(painter, outline, palette.SEPIA, 2.5)
    elif isinstance(area, Fog):
        fill(painter, outline, palette.faded(palette.WHITE if area.lift else shapes.FOG, 0.45))
    elif isinstance(area, Water):
        fill(painter, outline, palette.faded(shapes.WATER, 0.8))
        stroke(painter, outline, shapes.DEEP, 2.5)
    elif isinstance(area, Room) and area.cut:
        fill(painter, outline, palette.faded(shapes.PAPER, 0.75))
        stroke(painter, outline, palette.RED, 3, dash=10)
    else:
        fill(painter, outline, palette.faded(shapes.FLOOR, 0.8))
        stroke(painter, outline, palette.INK, WALL)
