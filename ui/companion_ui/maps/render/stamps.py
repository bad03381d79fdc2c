"""The stamps, each designed in a square from -50 to 50."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from companion.ink.marks import StampName
from companion_ui.maps.render.shapes import FLOOR, TIMBER, WATER, round_pen
from companion_ui.pieces.glyphs import Glyph, glyph_path
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.paint import circle, polar, polygon, polyline, rounded, saved
from companion_ui.theme.palette import GILT, INK, RED, SEPIA

_STONE = QColor("#CFC6B0")
_LEAF = QColor("#8FAE6B")
_FLAME = QColor("#E0803A")


@dataclass(frozen=True)
class _Part:
    path: QPainterPath
    fill: QColor | None = None
    width: float = 3.5
    ink: QColor | None = None


def natural_size(name: StampName) -> int:
    return {"up": 96, "down": 96, "bridge": 96, "pillar": 32, "cross": 32}.get(name, 64)


def stamp_title(name: StampName) -> str:
    return {"up": "Way up", "down": "Way down", "secret": "Secret door"}.get(name, name.title())


def draw_stamp(
    painter: QPainter, centre: QPointF, size: float, name: StampName, turn: float = 0
) -> None:
    with saved(painter):
        painter.translate(centre)
        painter.rotate(turn)
        painter.scale(size / 100, size / 100)
        for part in _designed(name):
            if part.fill is not None:
                painter.fillPath(part.path, part.fill)
            if part.width:
                painter.strokePath(part.path, round_pen(part.ink or INK, part.width))


@cache
def _designed(name: StampName) -> list[_Part]:
    return _DESIGNS[name]()


def _box(x: float, y: float, width: float, height: float, corner: float = 0) -> QPainterPath:
    return rounded(QRectF(x, y, width, height), corner)


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    return circle(QPointF(x, y), radius)


def _lines(*lines: tuple[float, float, float, float], width: float = 3) -> _Part:
    path = QPainterPath()
    for x, y, to_x, to_y in lines:
        path.addPath(polyline((x, y), (to_x, to_y)))
    return _Part(path, width=width)


def _curve(start: tuple[float, float], *bends: tuple[float, float, float, float]) -> QPainterPath:
    path = QPainterPath(QPointF(*start))
    for bend in bends:
        path.quadTo(*bend)
    path.closeSubpath()
    return path


def _glyph(glyph: Glyph, size: float, x: float = 0, y: float = 0) -> QPainterPath:
    return glyph_path(glyph, QPointF(x, y), size)


def _turned(path: QPainterPath, degrees: float) -> QPainterPath:
    return QTransform().rotate(degrees).map(path)


def _stairs(word: str, treads: _Part, heading: float) -> list[_Part]:
    words = QPainterPath()
    words.addText(0, 0, label_font(30, bold=True), word)
    return [
        _Part(_box(-46, -46, 58, 62), FLOOR, 2.5),
        treads,
        _Part(_turned(_glyph("arrow", 36), heading).translated(33, -15), INK, 0),
        _Part(words.translated(-words.boundingRect().center().x() - 2, 44), INK, 0),
    ]


def _secret() -> list[_Part]:
    letter = QPainterPath()
    letter.addText(0, 0, story_font(64, bold=True), "S")
    middle = letter.boundingRect().center()
    return [_Part(_box(-32, -36, 64, 72, 6), FLOOR), _Part(letter.translated(-middle), RED, 0)]


def _crate(x: float, y: float, turn: float) -> list[_Part]:
    brace = _lines((-20, -20, 20, 20), (20, -20, -20, 20)).path
    return [
        _Part(_turned(_box(-20, -20, 40, 40), turn).translated(x, y), TIMBER),
        _Part(_turned(brace, turn).translated(x, y), width=2.2),
    ]


def _bone(turn: float) -> _Part:
    bone = _box(-38, -4, 76, 8)
    for x in (-39, 39):
        bone = bone.united(_disc(x, -5, 6.5)).united(_disc(x, 5, 6.5))
    return _Part(_turned(bone, turn).translated(0, 12), FLOOR, 3)


def _tree() -> list[_Part]:
    crown = _disc(0, 0, 32)
    for bearing in range(0, 360, 45):
        crown = crown.united(_disc(*polar(30, bearing), 16))
    boughs = ((0, 0, *polar(22, bearing)) for bearing in range(10, 360, 72))
    return [_Part(crown, _LEAF), _lines(*boughs)]


def _rock(x: float, y: float, size: float) -> _Part:
    corners = (
        polar(size * (1 - 0.25 * (side * 7 % 3) / 2), 3 * x + side * 60 + side % 2 * 14)
        for side in range(6)
    )
    return _Part(polygon(*corners).translated(x, y), _STONE, 3)


_DESIGNS: dict[StampName, Callable[[], list[_Part]]] = {
    "up": lambda: _stairs(
        "Up", _lines(*((-46, y, 12, y) for y in range(-37, 16, 9)), width=2), -90
    ),
    "down": lambda: _stairs(
        "Down",
        _lines(*((-40 + 4 * n, -37 + 11 * n, 6 - 4 * n, -37 + 11 * n) for n in range(5)), width=4),
        90,
    ),
    "trap": lambda: [
        _Part(polygon((0, -42), (45, 38), (-45, 38)), FLOOR, 7, RED),
        _Part(polyline((0, -12), (0, 10)), None, 9, RED),
        _Part(_disc(0, 24, 5), RED, 0),
    ],
    "treasure": lambda: [
        _Part(_box(-38, -30, 76, 50, 18), TIMBER),
        _Part(_box(-38, -4, 76, 36, 2), TIMBER),
        _lines((-22, -29, -22, 32), (22, -29, 22, 32), width=5),
        _Part(_box(-8, -11, 16, 21, 3), GILT, 3),
        _Part(_disc(0, 0, 3), INK, 0),
    ],
    "statue": lambda: [_Part(_disc(0, 0, 38), _STONE), _Part(_glyph("star", 60, 0, -2), INK, 0)],
    "pillar": lambda: [_Part(_disc(0, 0, 28), SEPIA, 7)],
    "ladder": lambda: [
        _lines(*((-18, y, 18, y) for y in range(-32, 40, 16)), width=4),
        *(_Part(_box(x, -45, 8, 90, 3), TIMBER, 3) for x in (-24, 16)),
    ],
    "pit": lambda: [
        _Part(_box(-40, -40, 80, 80), _STONE),
        _lines((-40, -40, 40, 40), (40, -40, -40, 40)),
        _Part(_box(-22, -22, 44, 44), INK),
    ],
    "well": lambda: [
        _Part(_disc(0, 0, 40), _STONE),
        _lines(*((*polar(26, b), *polar(40, b)) for b in range(0, 360, 36)), width=2.2),
        _Part(_disc(0, 0, 26), WATER),
    ],
    "altar": lambda: [
        _Part(_box(-45, -26, 90, 52, 3), _STONE),
        _Part(_box(-15, -32, 30, 64), RED, 2.5),
        _Part(_glyph("ring", 22), GILT, 0),
        *(_Part(_disc(x, 0, 6), GILT, 2.5) for x in (-30, 30)),
    ],
    "bell": lambda: [
        _Part(_disc(0, 34, 8), INK, 0),
        _Part(
            _curve(
                (-38, 28), (-25, 14, -24, -8), (-22, -38, 0, -38),
                (22, -38, 24, -8), (25, 14, 38, 28),
            ),
            TIMBER,
        ),
    ],
    "barrels": lambda: [
        _Part(_disc(x, y, radius), colour, 2.5)
        for x, y in ((0, -20), (-22, 19), (22, 17))
        for radius, colour in ((19, TIMBER), (9, GILT))
    ],
    "crates": lambda: [*_crate(-22, 20, 0), *_crate(23, 21, 6), *_crate(-2, -22, -8)],
    "table": lambda: [
        *(_Part(_disc(x, y, 8), SEPIA, 2.5) for x in (-26, 0, 26) for y in (-31, 31)),
        _Part(_box(-45, -19, 90, 38, 4), TIMBER),
        _lines((-45, -6, 45, -6), (-45, 7, 45, 7), width=1.5),
    ],
    "tomb": lambda: [
        _Part(polygon((-14, -46), (14, -46), (26, -20), (15, 46), (-15, 46), (-26, -20)), _STONE),
        _Part(_disc(0, -23, 7)),
        _lines((0, -16, 0, 24), (-11, -9, 11, -9), width=4),
    ],
    "fire": lambda: [
        *(_Part(_turned(_box(-34, -5, 68, 10, 4), t).translated(0, 30), SEPIA) for t in (16, -16)),
        _Part(
            _curve(
                (0, 26), (-36, 20, -20, -16), (-16, -6, -10, -6), (-14, -30, 6, -46),
                (4, -28, 18, -14), (36, 20, 0, 26),
            ),
            _FLAME,
        ),
        _Part(_curve((0, 22), (-18, 14, 1, -8), (17, 14, 0, 22)), GILT, 0),
    ],
    "bones": lambda: [
        _bone(32),
        _bone(-32),
        _Part(_disc(0, -12, 22), INK, 0),
        _Part(_box(-11, 0, 22, 19), INK, 0),
        _Part(_glyph("skull", 62, 0, -10), FLOOR, 3),
    ],
    "rubble": lambda: [
        _rock(*rock)
        for rock in ((-20, -16, 21), (20, 14, 25), (21, -27, 13), (-24, 24, 14), (-4, 39, 7))
    ],
    "tree": _tree,
    "boat": lambda: [
        _Part(_curve((48, 0), (14, -34, -44, -16), (-48, 0, -44, 16), (14, 34, 48, 0)), TIMBER),
        _Part(_curve((35, 0), (10, -23, -37, -10), (-39, 0, -37, 10), (10, 23, 35, 0)), SEPIA, 2),
        *(_Part(_box(x, -16, 9, 32), TIMBER, 2) for x in (-22, 3)),
    ],
    "bridge": lambda: [
        _Part(_box(-44, -20, 88, 40), TIMBER, 2),
        _lines(*((x, -20, x, 20) for x in range(-33, 40, 11)), width=1.6),
        _lines((-47, -22, 47, -22), (-47, 22, 47, 22), width=4.5),
    ],
    "key": lambda: [
        _Part(
            _disc(-26, 0, 19)
            .united(_box(-12, -5, 56, 10))
            .united(_box(34, 0, 10, 22))
            .united(_box(18, 0, 9, 17))
            .subtracted(_disc(-26, 0, 8)),
            GILT,
        )
    ],
    "secret": _secret,
    "cross": lambda: [_Part(_glyph("cross", 84), RED, 0)],
}  # fmt: skip
