"""Floors, water and hatched walls.

Every wobble, hatch and wave is chosen by where it lies, so adding a room disturbs no other.
"""

import math
import random
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from companion.ink.geometry import SQUARE, Box, Edge, Line, Point, between, box_at
from companion.ink.regions import Region
from companion.ink.view import MapView
from companion_ui.maps.render import shapes
from companion_ui.maps.render.marks import WALL
from companion_ui.maps.render.shapes import cells, outline_of, path_of, path_of_edges, rect_of
from companion_ui.theme import palette
from companion_ui.theme.paint import fill, saved, stroke
from companion_ui.theme.palette import INK, SEPIA, faded

HATCHING = 44  # how far it can reach from a wall

_TUFT = 16
_WAVE = 88, 36
_FINEST_SCALE = 0.2  # below this, hatching, grids and waves would only be noise
_GRID = faded(SEPIA, 0.13)


def draw_terrain(
    painter: QPainter,
    view: MapView,
    box: Box,
    scale: float,
    calm: list[Box],
    built: Callable[[Point], bool],
) -> None:
    """`calm` is where something lies on the water, so that waves would only blur it.

    A wall that is `built`, in a building, has no rock behind it to hatch.
    """
    ground = view.ground_near(box.grown(HATCHING))
    if not ground.pieces:
        return
    edges, floor = ground.walls_in(box.grown(HATCHING)), outline_of(ground.floor)
    fine, hewn = scale >= _FINEST_SCALE, [edge for edge in edges if not built(between(*edge))]
    if fine:
        hatching, near = QPainterPath(), box.grown(_TUFT * 2)
        for cell in sorted({cell for edge in hewn for cell in _tufts_along(edge)}):
            if near.holds((cell[0] * _TUFT, cell[1] * _TUFT)):
                hatching.addPath(_tuft(*cell))
        stroke(painter, hatching, faded(SEPIA, 0.85), 1.25)
    else:
        stroke(painter, path_of_edges(hewn), faded(SEPIA, 0.25), 2 * _TUFT)
    fill(painter, floor, shapes.FLOOR)
    if fine and ground.floor:
        with saved(painter):
            painter.setClipPath(floor, Qt.ClipOperation.IntersectClip)
            for line in grid_lines(box.grown(2)):
                painter.fillRect(rect_of(Box.around(line).grown(0.5)), _GRID)
    if ground.water:
        _draw_water(painter, ground.water, box, fine, calm)
    walls = QPainterPath() if fine else path_of_edges(edges)
    for edge in edges if fine else []:
        walls.addPath(_inked(edge))
    stroke(painter, walls, INK, WALL)
    if ground.secret_floor:
        secret = path_of(ground.secret_floor.rings)
        fill(painter, secret, faded(shapes.NOTE, 0.6))
        stroke(painter, secret, shapes.NOTE_EDGE, 3, dash=10)


def _draw_water(painter: QPainter, water: Region, box: Box, fine: bool, calm: list[Box]) -> None:
    shape = path_of(water.rings)
    fill(painter, shape, shapes.WATER)
    stroke(painter, shape, shapes.DEEP, 2.2)
    if not fine:
        return
    waves = QPainterPath()
    for column, row in cells(box.grown(_WAVE[0]), *_WAVE):
        x = (column + row % 2 / 2) * _WAVE[0] + 12 * math.sin(column * 5 + row * 3)
        y = row * _WAVE[1] + 5 * math.sin(column * 7 + row)
        ripple = box_at((x, y), 32, 6)
        if water.covers(ripple.grown(5)) and not any(map(ripple.meets, calm)):
            waves.moveTo(x - 15, y - 2)
            for crest in (-15, -5, 5):
                waves.quadTo(QPointF(x + crest + 5, y + 5), QPointF(x + crest + 10, y - 2))
    stroke(painter, waves, faded(shapes.DEEP, 0.85), 1.8)


def draw_grid(painter: QPainter, box: Box, pixel: float) -> None:
    """The faint squares that an editor lays over the whole map, one `pixel` thick."""
    colour = palette.faded(palette.SEPIA, 0.1)
    for (x, y), (to_x, to_y) in grid_lines(box):
        painter.fillRect(QRectF(x, y, max(to_x - x, pixel), max(to_y - y, pixel)), colour)


def grid_lines(box: Box) -> list[Line]:
    left, top, right, bottom = (SQUARE * math.ceil(side / SQUARE) for side in box)
    lines: list[Line] = [((x, box.top), (x, box.bottom)) for x in range(left, right, SQUARE)]
    return lines + [((box.left, y), (box.right, y)) for y in range(top, bottom, SQUARE)]


def _steps(edge: Edge, gap: float) -> list[Point]:
    """Its ends, and points between that lie where they would if it ran on further."""
    (x, y), (to_x, to_y) = edge
    length = math.dist(*edge) or 1
    start = (x * (to_x - x) + y * (to_y - y)) / length
    ticks = range(math.floor(start / gap) + 1, math.ceil((start + length) / gap))
    return [edge[0], *(between(*edge, (tick * gap - start) / length) for tick in ticks), edge[1]]


@lru_cache(maxsize=8192)
def _inked(edge: Edge) -> QPainterPath:
    def wobbled(x: float, y: float) -> Point:
        return (
            x + 0.55 * math.sin(y / 9 + x / 31) + 0.45 * math.sin(y / 23 + x / 57),
            y + 0.55 * math.sin(x / 11 + y / 29) + 0.45 * math.sin(x / 19 + y / 61),
        )

    return path_of([tuple(wobbled(*point) for point in _steps(edge, 14))])


@lru_cache(maxsize=8192)
def _tufts_along(edge: Edge) -> frozenset[tuple[int, int]]:
    (x, y), (to_x, to_y) = edge
    length = math.dist(*edge) or 1
    out_x, out_y = (to_y - y) / length, (x - to_x) / length
    outside = ((x + 8 * out_x, y + 8 * out_y) for x, y in _steps(edge, 6))
    return frozenset((int(x // _TUFT), int(y // _TUFT)) for x, y in outside)


@lru_cache(maxsize=16384)
def _tuft(column: int, row: int) -> QPainterPath:
    """Three or four strokes side by side, at an angle unlike their neighbours'."""
    chance = random.Random(column * 7919 + row)
    angle = (column + 2 * row) * 1.1 + chance.uniform(-0.35, 0.35)
    along_x, along_y = math.cos(angle), math.sin(angle)
    x, y = ((n + 0.5) * _TUFT + chance.uniform(-2, 2) for n in (column, row))
    path = QPainterPath()
    for side in chance.choice([(-5, 0, 5), (-6.6, -2.2, 2.2, 6.6)]):
        back, on = chance.uniform(6, 9), chance.uniform(6, 9)
        path.moveTo(x - side * along_y - back * along_x, y + side * along_x - back * along_y)
        path.lineTo(x - side * along_y + on * along_x, y + side * along_x + on * along_y)
    return path
