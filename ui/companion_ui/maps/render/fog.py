"""The fog: for the table an opaque wash with inked clouds, and for the GM a thin veil."""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from companion.ink.clearing import Clearing
from companion.ink.geometry import Box, Point, box_at
from companion.ink.regions import Region
from companion_ui.maps.render import fog_banks
from companion_ui.maps.render.shapes import FOG, cells, outline_of, path_of, rect_of
from companion_ui.theme.paint import downward, fill, saved, stroke
from companion_ui.theme.palette import faded, mixed

CLOUD_REACH = 420  # how far a change in the fog's edge can alter the clouds

# The wash thins out inside the clearing, so that nothing is seen to end where the fog begins.
_FADE, _FADE_STEPS = 36, 12
_MURK = 256  # it is worked out for squares of this side, and kept
_CLOUDS_FROM = 0.2  # the scale below which they would only be noise
_CLOUD_GRID = 216, 100
_CITY_VEIL = faded(QColor("#3F519E"), 0.44)  # bluer, to stand out against roofs
_DASHES_FROM = 0.35  # the scale below which the veil’s edge is a plain line
_MOONLIT = QColor("#E4E2DC")
_CLOUD_INK = QColor("#262D40")


class FogPainter:
    def __init__(self, clear: Clearing, *, banked: bool) -> None:
        """Over a city the fog is `banked`. Over rooms alone it thins out at its edge."""
        self.clear, self.banked = clear, banked
        self._clouds: dict[tuple[int, int], tuple[Point, float, float] | None] = {}
        self._murk: dict[Box, Region] = {}

    def murk(self, box: Box) -> Region:
        """Where, in and about the box, dark ink would be hard to read."""
        left, top, right, bottom = (side // _MURK * _MURK for side in box)
        box = Box(left, top, right + _MURK, bottom + _MURK).grown(_FADE)
        if box not in self._murk:
            self._murk[box] = Region.within(box.corners) - self._clear_in(box).grown(-_FADE / 3)
        return self._murk[box]

    def draw(self, painter: QPainter, box: Box, scale: float) -> None:
        clear = self._clear_in(box.grown(fog_banks.REACH - _FADE) if self.banked else box)
        if clear.covers_all(box.grown(_FADE + 2)):
            return
        if self.banked:
            with _clipped(painter, box):
                fog_banks.draw_banks(painter, clear, box, scale)
        else:
            self._draw_fade(painter, clear, box, scale)
        if scale >= _CLOUDS_FROM:
            for cell in cells(box.grown(256), *_CLOUD_GRID):
                if (cloud := self._cloud(cell)) and box_at(cloud[0], 320, 160).meets(box):
                    _draw_cloud(painter, *cloud)

    @staticmethod
    def _draw_fade(painter: QPainter, clear: Region, box: Box, scale: float) -> None:
        # A step of the fade is never narrower than a few pixels, so a far view needs few of them.
        steps = min(max(round(_FADE * scale / 3), 1), _FADE_STEPS) if clear else 1
        edges = _insets(clear, steps)
        _wash(painter, box, edges[0], FOG)
        beneath = 0.0
        for step in range(steps - 1, 0, -1):
            share = 1 - step / steps
            wanted = share * share * (3 - 2 * share)
            _wash(painter, box, edges[step], faded(FOG, (wanted - beneath) / (1 - beneath)))
            beneath = wanted

    def draw_veil(self, painter: QPainter, box: Box, scale: float) -> None:
        clear = self._clear_in(box)
        if not clear.covers_all(box.grown(4)):
            edge = outline_of(clear)
            _wash(painter, box, edge, _CITY_VEIL if self.banked else faded(FOG, 0.3))
            with _clipped(painter, box):
                dashed = self.banked and scale >= _DASHES_FROM
                stroke(painter, edge, _stripes() if dashed else FOG, 4 if dashed else 2)

    def open_sky(self, within: Box, width: float, height: float, used: list[Box]) -> Point | None:
        """The middle of the fog, or the nearest place to it with room for words of that size."""
        across, down = within.width - width, within.height - height
        places = [
            (within.left + width / 2 + across * x / 8, within.top + height / 2 + down * y / 8)
            for x in range(9)
            for y in range(9)
        ]
        room = fog_banks.PALE * self.banked
        free = [p for p in places if not self.clear.meets(box_at(p, width, height).grown(room))]
        free = [p for p in free if not any(map(box_at(p, width, height).meets, used))]
        if not free:
            return None
        middle = sum(x for x, _ in free) / len(free), sum(y for _, y in free) / len(free)
        return min(free, key=lambda place: math.dist(place, middle))

    def _clear_in(self, box: Box) -> Region:
        """Cut off so far outside the box that the cut's own fade does not reach it."""
        wider = box.grown(_FADE + 12)
        return self.clear.near(wider) & Region.within(wider.corners)

    def _cloud(self, cell: tuple[int, int]) -> tuple[Point, float, float] | None:
        """Its place, its size (negative if mirrored) and its light, which is most at the edge."""
        if cell not in self._clouds:
            column, row = cell
            chance = random.Random(column * 104729 + row)
            x = (column + row % 2 / 2) * _CLOUD_GRID[0] + chance.uniform(-36, 36)
            y = row * _CLOUD_GRID[1] + chance.uniform(-14, 14)
            size = chance.uniform(0.72, 0.95) * chance.choice((1, -1))
            self._clouds[cell] = None
            if self.banked:  # only a few, out beyond the banks
                if chance.random() < 0.3 and not self.clear.meets(box_at((x, y), 560, 440)):
                    self._clouds[cell] = (x, y), size * 1.1, 0.22
                return self._clouds[cell]
            # One that would hide the clearing steps aside if it can, so that clouds line the edge.
            for by_x, by_y in (0, 0), (0, 36), (0, -36), (56, 0), (-56, 0):
                body = box_at((x + by_x, y + by_y), 130 * abs(size), 44)
                if not self.clear.meets(body):
                    depth = sum(not self.clear.meets(body.grown(by)) for by in (60, 170))
                    if light := (0.9, 0.55, chance.choice((0, 0.2, 0.3, 0.4)))[depth]:
                        self._clouds[cell] = body.centre, size, light
                    break
        return self._clouds[cell]


@lru_cache(maxsize=8)
def _insets(clear: Region, steps: int) -> list[QPainterPath]:
    # The first lies one unit in, where a rounded corner would be too small to see.
    return [outline_of(clear.grown(-1 - _FADE * n / steps, sharp=n == 0)) for n in range(steps)]


def _wash(painter: QPainter, box: Box, clear: QPainterPath, colour: QColor) -> None:
    # By the odd-even rule the clearing is a hole.
    path = QPainterPath(clear)
    path.addRect(rect_of(box.grown(_FADE + 14)))
    with _clipped(painter, box):
        fill(painter, path, colour)


@contextmanager
def _clipped(painter: QPainter, box: Box) -> Iterator[None]:
    with saved(painter):
        painter.setClipRect(rect_of(box.grown(8)), Qt.ClipOperation.IntersectClip)
        yield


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


@cache
def _stripes() -> QLinearGradient:
    """Dashes that are fixed to the map. A pen's would start afresh in each repainted patch."""
    stripes, gap = QLinearGradient(0, 0, 11, 13), faded(FOG, 0.15)
    stripes.setStops([(0, gap), (0.1, FOG), (0.55, FOG), (0.65, gap), (1, gap)])
    stripes.setSpread(QLinearGradient.Spread.RepeatSpread)
    return stripes
