"""The fog: an opaque wash with inked clouds for the table, and a thin veil for the GM."""

import math
import random
from functools import cache, cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from companion.ink.geometry import Box, Point, box_at
from companion.ink.regions import EVERYWHERE, Region
from companion_ui.maps.render.shapes import FOG, cells, path_of, rect_of
from companion_ui.theme.paint import downward, fill, saved, stroke
from companion_ui.theme.palette import faded, mixed

CLOUD_REACH = 420  # how far a change in the fog's edge can alter the clouds

# The wash thins out inside the clearing, so that nothing is seen to end where the fog begins.
_FADE, _FADE_STEPS = 36, 12
_CLOUD_GRID = 216, 100
_MOONLIT = QColor("#E4E2DC")
_CLOUD_INK = QColor("#262D40")


class FogBank:
    def __init__(self, clear: Region) -> None:
        self.clear = clear
        self._clouds: dict[tuple[int, int], tuple[Point, float, float] | None] = {}

    @cached_property
    def murk(self) -> Region:
        """Where dark ink would be hard to read."""
        return EVERYWHERE.grown(-_FADE) - self.clear.grown(-_FADE / 3)

    @cached_property
    def _edges(self) -> list[QPainterPath]:
        insets = (_FADE * step / _FADE_STEPS for step in range(_FADE_STEPS))
        return [path_of(self.clear.grown(-1 - inset).rings) for inset in insets]

    def draw(self, painter: QPainter, box: Box, scale: float) -> None:
        covered = self.clear.covers(box.grown(_FADE + 2))
        if covered:
            return
        self._wash(painter, box, 0, FOG)
        if covered is None:
            beneath = 0.0
            for step in range(_FADE_STEPS - 1, 0, -1):
                share = 1 - step / _FADE_STEPS
                wanted = share * share * (3 - 2 * share)
                self._wash(painter, box, step, faded(FOG, (wanted - beneath) / (1 - beneath)))
                beneath = wanted
        if scale >= 0.2:
            for cell in cells(box.grown(256), *_CLOUD_GRID):
                if (cloud := self._cloud(cell)) and box_at(cloud[0], 320, 160).meets(box):
                    _draw_cloud(painter, *cloud)

    def draw_veil(self, painter: QPainter, box: Box) -> None:
        if not self.clear.covers(box.grown(4)):
            self._wash(painter, box, 0, faded(FOG, 0.3))
            stroke(painter, path_of(self.clear.edges_in(box.grown(2))), FOG, 2)

    def open_sky(self, within: Box, width: float, height: float, used: list[Box]) -> Point | None:
        """The middle of the fog, or the nearest place to it with room for words of that size."""
        across, down = within.width - width, within.height - height
        places = [
            (within.left + width / 2 + across * x / 8, within.top + height / 2 + down * y / 8)
            for x in range(9)
            for y in range(9)
        ]
        free = [p for p in places if self.clear.covers(box_at(p, width, height)) is False]
        free = [p for p in free if not any(map(box_at(p, width, height).meets, used))]
        if not free:
            return None
        middle = sum(x for x, _ in free) / len(free), sum(y for _, y in free) / len(free)
        return min(free, key=lambda place: math.dist(place, middle))

    def _wash(self, painter: QPainter, box: Box, step: int, colour: QColor) -> None:
        # By the odd-even rule the clearing is a hole, wherever it lies within the clip.
        path = QPainterPath(self._edges[step])
        path.addRect(rect_of(box.grown(8)))
        fill(painter, path, colour)

    def _cloud(self, cell: tuple[int, int]) -> tuple[Point, float, float] | None:
        """Its place, its size (negative if mirrored) and its light, which is most at the edge."""
        if cell not in self._clouds:
            column, row = cell
            chance = random.Random(column * 104729 + row)
            x = (column + row % 2 / 2) * _CLOUD_GRID[0] + chance.uniform(-36, 36)
            y = row * _CLOUD_GRID[1] + chance.uniform(-14, 14)
            size = chance.uniform(0.72, 0.95) * chance.choice((1, -1))
            self._clouds[cell] = None
            # One that would hide the clearing steps aside if it can, so that clouds line the edge.
            for by_x, by_y in (0, 0), (0, 36), (0, -36), (56, 0), (-56, 0):
                body = box_at((x + by_x, y + by_y), 130 * abs(size), 44)
                if self.clear.covers(body) is False:
                    depth = sum(self.clear.covers(body.grown(by)) is False for by in (60, 170))
                    if light := (0.9, 0.55, chance.choice((0, 0.2, 0.3, 0.4)))[depth]:
                        self._clouds[cell] = body.centre, size, light
                    break
        return self._clouds[cell]


def _draw_cloud(painter: QPainter, place: Point, size: float, light: float) -> None:
    body, crest, curls = _cloud_shapes()
    lit = mixed(FOG, _MOONLIT, light)
    with saved(painter):
        painter.translate(*place)
        painter.scale(size, abs(size))
        shades = lit, faded(mixed(FOG, lit, 0.6), 0.9), faded(FOG, 0)
        fill(painter, body, downward(QRectF(0, -52, 1, 92), *shades))
        stroke(painter, crest, _CLOUD_INK, 2)
        stroke(painter, curls, faded(_CLOUD_INK, 0.85), 1.8)


@cache
def _cloud_shapes() -> tuple[QPainterPath, QPainterPath, QPainterPath]:
    puffs = (-78, 10, 24), (-42, -12, 29), (4, -20, 33), (48, -4, 27), (82, 14, 21)
    tops = [
        QPointF(
            x, min(py - math.sqrt(r * r - (x - px) ** 2) for px, py, r in puffs if abs(x - px) <= r)
        )
        for x in range(-102, 104)
    ]
    crest = QPainterPath(QPointF(-132, 26))
    crest.quadTo(QPointF(-106, 26), tops[0])
    for top in tops:
        crest.lineTo(top)
    crest.quadTo(104, 28, 124, 28)
    body = QPainterPath(crest)
    body.quadTo(60, 44, 0, 42)
    body.quadTo(-80, 44, -132, 26)
    curls = QPainterPath()
    for x, y, radius in puffs[:4]:
        turns = [step / 24 for step in range(25)]
        spiral = [
            (x + 4 + radius * 0.46 * (1 - 0.8 * t) * math.cos(8.5 * t - 0.4),
             y + 8 - radius * 0.46 * (1 - 0.8 * t) * math.sin(8.5 * t - 0.4))
            for t in turns
        ]  # fmt: skip
        curls.addPath(path_of([tuple(spiral)]))
    return body, crest, curls
