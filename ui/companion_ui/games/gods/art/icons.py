"""The game's small signs: stitched links, ties, standings, threat tokens and the odds bar."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from companion.games.gods.tables import Link, Standing
from companion_ui.games.gods.art.polygons import ShapePainter
from companion_ui.pieces.glyphs import Glyph, draw_glyph
from companion_ui.theme import palette
from companion_ui.theme.materials import brass_trim
from companion_ui.theme.paint import (
    around,
    circle,
    downward,
    fill,
    polar,
    polygon,
    polyline,
    saved,
    stroke,
)
from companion_ui.theme.text import draw_text

_UP = "....#.... ...###... ..#####.. .#######. ######### ...###... ...###... ...###... ...###..."
_CROSS = "##.....## ###...### .###.###. ..#####.. ...###... ..#####.. .###.###. ###...### ##.....##"
_RING = "..#####.. .##...##. ##.....## #...#...# #..###..# #...#...# ##.....## .##...##. ..#####.."
# Ground, thread and stitches. An arrow points at the god who is owed.
_LINKS: dict[Link, tuple[str, str, list[str]]] = {
    "Enemy": ("#9A2622", "#F7EEDA", _CROSS.split()),
    "Creditor": ("#A9CBEA", "#16213F", ["".join(row) for row in zip(*_UP.split(), strict=True)]),
    "Neutral": ("#33416A", "#B9C4E0", [*[""] * 4, "...###..."]),
    "Owing": ("#E6B64F", "#2A1D12", _UP.split()),
    "Ally": ("#17695E", "#F7EEDA", _RING.split()),
}


def draw_link(painter: QPainter, rect: QRectF, link: Link) -> None:
    ground, thread, _ = _LINKS[link]
    painter.fillRect(rect, QColor(ground))
    draw_stitches(painter, rect, link, QColor(thread))


def draw_stitches(painter: QPainter, rect: QRectF, link: Link, thread: QColor) -> None:
    rows = _LINKS[link][2]
    stitch = rect.height() / 13
    corner = rect.center() - QPointF(4.5, 4.5) * stitch
    gap = 0.4 if stitch > 4 else -0.3
    for down, row in enumerate(rows):
        for across in (index for index, mark in enumerate(row) if mark == "#"):
            square = QRectF(across * stitch, down * stitch, stitch - gap, stitch - gap)
            painter.fillRect(square.translated(corner), thread)


def draw_knot(painter: QPainter, centre: QPointF, radius: float) -> None:
    """The sign of a tie: two rings through each other."""
    for ink, width in ((palette.NIGHT, 0.85), (palette.IVORY, 0.36)):
        for side in (-0.62, 0.62):
            ring = circle(centre + QPointF(side * radius, 0), radius)
            stroke(painter, ring, ink, radius * width)


STANDING_INKS: dict[Standing, QColor] = {
    "Patron": palette.GILT,
    "Pleased": palette.GOOD,
    "Watching": palette.IVORY,
    "Apathetic": palette.MIST,
    "Offended": palette.WARNING,
    "Enemy": palette.HARM,
}
_GLYPHS: dict[Standing, Glyph] = {
    "Patron": "crown",
    "Watching": "eye",
    "Apathetic": "dash",
    "Enemy": "cross",
}


def draw_standing(
    painter: QPainter, centre: QPointF, size: float, standing: Standing, ink: QColor | None = None
) -> None:
    ink = ink or STANDING_INKS[standing]
    if standing in _GLYPHS:
        draw_glyph(painter, centre, size, _GLYPHS[standing], ink)
    elif standing == "Pleased":
        ShapePainter(painter).star(ink.name(), centre.x(), centre.y(), size * 0.56, 8, 0.5)
    else:
        bolt = ((16, -52), (-32, 8), (-4, 8), (-16, 52), (32, -12), (4, -12))
        path = polygon(*((x * size / 100, y * size / 100) for x, y in bolt))
        fill(painter, path.translated(centre), ink)


def draw_standing_word(painter: QPainter, rect: QRectF, standing: Standing, font: QFont) -> None:
    size = font.pixelSize()
    draw_standing(painter, QPointF(rect.left() + size / 2, rect.center().y()), size, standing)
    draw_text(painter, rect.adjusted(size + 7, 0, 0, 0), standing, font, STANDING_INKS[standing])


def draw_threat(painter: QPainter, centre: QPointF, radius: float, *, spent: bool = False) -> None:
    edge = polygon(*(polar(radius, 22.5 + 45 * corner) for corner in range(8))).translated(centre)
    box = around(centre, radius)
    if spent:
        fill(painter, edge, QColor("#14203F"))
        stroke(painter, edge, palette.MIST, 2, dash=6)
    else:
        fill(painter, edge.translated(0, 4), palette.faded(palette.BLACK, 0.45))
        fill(painter, edge, downward(box, QColor("#C0392F"), QColor("#7E1C18")))
        stroke(painter, edge, brass_trim(box), radius / 7)
    with saved(painter):
        painter.translate(centre)
        painter.scale(radius / 36, radius / 36)
        flame = "1,-23 1,-23 6,-8 17,2 12,20 -12,20 -17,2 -9,-8 -9,-8 -5,-1 -5,-1 -5,-14"
        ShapePainter(painter).blob("#55638A" if spent else "#FBE3A8", flame)
        if spent:
            stroke(painter, polyline((-18, 18), (18, -18)), palette.MIST, 3)
