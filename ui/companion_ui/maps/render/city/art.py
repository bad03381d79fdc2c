"""A drawing that is worked out once and painted many times, and the city's colours."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import ceil
from random import Random

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen

from companion.ink.regions import Region
from companion.ink.vectors import Shape, shape_of, sides
from companion_ui.theme.paint import radial
from companion_ui.theme.palette import mixed

# Colours are names such as "#RRGGBB" or "#AARRGGBB", so that their pens and brushes can be cached.
INK, SEPIA, SHADE = "#2A1D12", "#5B4328", "#542B2438"
STREET, STONE, WORN, YARD = "#EBDDB8", "#F4EAD0", "#D9C9A0", "#B4B07E"
TILES = "#D3794C", "#DA8A58", "#C96E4A", "#DFA06A", "#D08460", "#C46A4E", "#D88352"
LEAD, VERDIGRIS, GOLD = "#7F9496", "#62A592", "#E0AE45"
WATER, DEEP, RIPPLE, SILT = "#A5C8C4", "#5E9FA3", "#27585E", "#B0A06C"
WEEDS = "#4C7448", "#6A8A45", "#38624A"
TIMBER, DARK, JOINT = "#B98A50", "#33261F", "#555B4328"

BOLD, PLAIN, THIN, HAIR = 4.4, 3.3, 1.9, 1.2  # for landmarks, houses, ridges and tiles
SUN = 0.62 + 0.78j  # the way that shadows fall

_FINEST_SCALE = 0.24  # below this, tiles and paving would only be noise

Shapes = Iterable[Sequence[complex]]


class Art:
    """Fills and lines, the lowest first. The `fine` ones are left out of a distant view."""

    def __init__(self) -> None:
        self._steps: list[tuple[QPainterPath, QBrush | QPen, bool]] = []

    def fill(self, shapes: Shapes, colour: str | QBrush, *, fine: bool = False) -> None:
        self._add(_path(shapes, closed=True), _brush(colour), fine)

    def lines(self, lines: Shapes, colour: str, width: float, *, fine: bool = False) -> None:
        self._add(_path(lines, closed=False), _pen(colour, width), fine)

    def outline(self, shapes: Shapes, width: float, colour: str = INK) -> None:
        self._add(_path(shapes, closed=True), _pen(colour, width), False)

    def solid(self, shapes: Shapes, colour: str | QBrush, width: float, ink: str = INK) -> None:
        path = _path(shapes, closed=True)
        self._add(path, _brush(colour), False)
        self._add(path, _pen(ink, width), False)

    def discs(self, discs: Iterable[tuple[complex, float]], colour: str, width: float = 0) -> None:
        path = _path((), closed=True)
        for centre, radius in discs:
            path.addEllipse(QPointF(centre.real, centre.imag), radius, radius)
        self._add(path, _brush(colour), False)
        if width:
            self._add(path, _pen(INK, width), False)

    def shadow(self, shape: Sequence[complex], height: float) -> None:
        """The outline, with its far side carried away from the light."""
        cast, swept = SUN * height, []
        turn = 1 if area(shape) > 0 else -1
        for start, end in sides(shape):
            away = turn * ((end - start) / SUN).imag > 0
            swept += [start + cast, end + cast] if away else [start, end]
        self.fill([swept], SHADE)

    def paint(self, painter: QPainter, scale: float) -> None:
        near = scale >= _FINEST_SCALE
        for path, tool, fine in self._steps:
            if near or not fine:
                if isinstance(tool, QPen):
                    painter.strokePath(path, tool)
                else:
                    painter.fillPath(path, tool)

    def _add(self, path: QPainterPath, tool: QBrush | QPen, fine: bool) -> None:
        if not path.isEmpty():
            self._steps.append((path, tool, fine))


@lru_cache(maxsize=4096)
def mix(one: str, other: str, share: float) -> str:
    return mixed(QColor(one), QColor(other), share).name()


def lit(colour: str, light: float) -> str:
    """`light` runs from -1, facing away from it, to 1."""
    light = round(light, 1)
    if light > 0:
        return mix(colour, "#FFF0C8", 0.33 * light)
    return mix(colour, "#38222E", -0.42 * light)


def rounded_light(centre: complex, radius: float, colour: str) -> QBrush:
    """The shading of a ball."""
    glint = centre - SUN * radius * 0.38
    tones = mix(colour, "#FFFBE6", 0.68), lit(colour, 0.3), lit(colour, -0.3), lit(colour, -1.5)
    stops = zip((0, 0.33, 0.62, 1), map(QColor, tones), strict=True)
    return QBrush(radial(QPointF(glint.real, glint.imag), 1.42 * radius, *stops))


def chance_at(place: complex) -> Random:
    """Chosen by where it lies, so that no detail tells of anything elsewhere."""
    return Random(round(place.real) * 92_821 + round(place.imag))


def shapes_of(region: Region) -> list[Shape]:
    return [shape_of(ring[:-1]) for ring in region.rings]


def area(shape: Sequence[complex]) -> float:
    return sum((start.conjugate() * end).imag for start, end in sides(shape)) / 2


def ruled(shapes: Shapes, way: complex, gap: float) -> Iterator[tuple[complex, complex]]:
    """Lines that run that way across the shapes, `gap` apart."""
    met: defaultdict[int, list[float]] = defaultdict(list)
    for shape in shapes:
        for start, end in sides([place / way for place in shape]):
            low, high = (start, end) if start.imag < end.imag else (end, start)
            if rise := high.imag - low.imag:
                slope = (high.real - low.real) / rise
                for row in range(ceil(low.imag / gap), ceil(high.imag / gap)):
                    met[row].append(low.real + (row * gap - low.imag) * slope)
    for row, ends in met.items():
        ends.sort()
        for first, last in zip(ends[::2], ends[1::2], strict=True):
            yield complex(first, row * gap) * way, complex(last, row * gap) * way


def _path(shapes: Shapes, *, closed: bool) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    line_to = path.lineTo
    for shape in shapes:
        if shape:
            path.moveTo(shape[0].real, shape[0].imag)
            for place in shape[1:]:
                line_to(place.real, place.imag)
            if closed:
                path.closeSubpath()
    return path


def _brush(colour: str | QBrush) -> QBrush:
    return _plain_brush(colour) if isinstance(colour, str) else colour


@lru_cache(maxsize=4096)
def _plain_brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))


@lru_cache(maxsize=512)
def _pen(colour: str, width: float) -> QPen:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.SvgMiterJoin)
    return pen
