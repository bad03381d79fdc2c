"""The edge of the fog over a city: banks of scalloped cloud, darker as they recede.

Each puff is chosen by where it lies, so the banks are the same however the map is cut into tiles.
"""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from companion.ink.geometry import Box, Line
from companion.ink.regions import Region
from companion_ui.maps.render.shapes import FOG, outline_of, path_of, rect_of, round_pen
from companion_ui.theme.paint import fill, saved

REACH = 304  # from the clearing to the far side of the last puff
PALE = 100  # how far from the clearing the banks are too light for ivory words

_INK = QColor("#262D40")
_DETAIL_FROM = 0.3  # the scale below which rims and curls would only be noise
_SHADOW = QColor(38, 45, 64, 56)


class _Bank(NamedTuple):
    distance: int  # of its puffs' centres from the clearing
    radius: int
    shades: tuple[QColor, ...]  # from a puff's rim to the body of the bank


class _Puff(NamedTuple):
    centre: QPointF
    radius: float
    curled: bool


_BANKS = (
    _Bank(30, 48, (QColor("#E4E5EA"), QColor("#CDD2DD"), QColor("#B4BCCD"))),
    _Bank(84, 54, (QColor("#97A1BB"), QColor("#8590AD"), QColor("#76819F"))),
    _Bank(140, 60, (QColor("#626D8C"), QColor("#566180"), QColor("#4D5877"))),
    _Bank(212, 68, (FOG,)),
)


def draw_banks(painter: QPainter, clear: Region, box: Box, scale: float) -> None:
    """All the fog in the box. `clear` must be exact as far as `REACH` beyond it."""
    detailed, beyond = scale >= _DETAIL_FROM, box.grown(2 * REACH + 8)
    edge, *spines = _spines(clear)
    _wash(painter, beyond, edge, _BANKS[0].shades[-1])
    for bank, spine in zip(_BANKS, spines, strict=True):
        puffs = [*_puffs(spine.rings, bank.radius, box)]
        if detailed:
            _draw_puffs(painter, puffs, 6, _SHADOW)
        _draw_puffs(painter, puffs, 1.8, _INK)
        for depth, shade in enumerate(bank.shades if detailed else bank.shades[-1:]):
            _draw_puffs(painter, puffs, -9 * depth, shade)
        _wash(painter, beyond, spine, bank.shades[-1])
        if detailed and bank.shades[1:]:
            for puff in (puff for puff in puffs if puff.curled):
                _draw_curl(painter, puff)


@lru_cache(maxsize=8)
def _spines(clear: Region) -> list[Region]:
    """The fog's edge, and then the line along the middle of each bank."""
    spines = [clear.grown(-1, sharp=True), clear.grown(_BANKS[0].distance, slack=2)]
    # The first has closed the narrow gaps, and so is much quicker to grow than the clearing.
    beyond = (bank.distance - _BANKS[0].distance for bank in _BANKS[1:])
    return [*spines, *(spines[1].grown(by, slack=2) for by in beyond)]


def _wash(painter: QPainter, box: Box, hole: Region, colour: QColor) -> None:
    path = outline_of(hole)
    path.addRect(rect_of(box))
    fill(painter, path, colour)


def _puffs(rings: tuple[Line, ...], radius: int, box: Box) -> Iterator[_Puff]:
    """One wherever the line crosses a grid more squarely than not."""
    gap, near = radius * 1.15, box.grown(radius * 1.25 + 8)
    for ring in rings:
        for (x, y), (to_x, to_y) in pairwise(ring):
            if x // gap == to_x // gap and y // gap == to_y // gap:
                continue
            steep = abs(to_y - y) > abs(to_x - x)
            if steep:
                x, y, to_x, to_y = y, x, to_y, to_x
            for line in range(int(min(x, to_x) // gap) + 1, int(max(x, to_x) // gap) + 1):
                along = line * gap
                across = y + (to_y - y) * (along - x) / (to_x - x)
                centre = (across, along) if steep else (along, across)
                if near.holds(centre):
                    size = 1 + 0.17 * math.sin(line * 2.4 + across / 90 + radius)
                    yield _Puff(QPointF(*centre), radius * size, (line + radius) % 3 == 0)


def _draw_puffs(painter: QPainter, puffs: list[_Puff], grown: float, colour: QColor) -> None:
    with saved(painter):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        for centre, radius, _ in puffs:
            painter.drawEllipse(centre, radius + grown, radius + grown)


def _draw_curl(painter: QPainter, puff: _Puff) -> None:
    with saved(painter):
        painter.translate(puff.centre)
        painter.rotate(puff.radius * 40)
        painter.strokePath(_curl(), round_pen(QColor(38, 45, 64, 150), 1.8))


@cache
def _curl() -> QPainterPath:
    turns = (step / 24 for step in range(25))
    radii = ((21 * (1 - 0.8 * turn), 8.5 * turn) for turn in turns)
    return path_of([tuple((r * math.cos(angle), r * math.sin(angle)) for r, angle in radii)])
