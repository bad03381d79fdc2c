"""Glass beads: one, a pile in a dish, the three specials, and the socket of a spent one."""

import cmath
import math
import random
from functools import lru_cache, partial
from typing import Literal

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from companion_ui.pieces.glyphs import Glyph, draw_glyph
from companion_ui.pieces.medallion import draw_boss
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.paint import around, circle, draw_cached, fill, radial, saved, stroke
from companion_ui.theme.palette import BLACK, WHITE, faded, mixed
from companion_ui.theme.text import CENTRE, draw_text

Special = Literal["white", "black", "green"]
SPECIALS: tuple[Special, ...] = ("white", "black", "green")

_SPECIALS: dict[Special, tuple[QColor, Glyph, QColor]] = {
    "white": (QColor("#EDEDE6"), "ring", palette.MEDALLION),
    "black": (QColor("#1C1E28"), "cross", WHITE),
    "green": (QColor("#2DB56F"), "chevron", QColor("#06230F")),
}
# A heap any higher would look no different.
_LAYERS = 4


def draw_bead(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    """Lit low on the right and glinting at top left, as if light passed through it."""
    below = centre + QPointF(0, 0.3 * radius)
    shade = radial(below, 1.25 * radius, (0.55, faded(BLACK, 0.5)), (1, faded(BLACK, 0)))
    fill(painter, circle(below, 1.25 * radius), shade)
    body = radial(
        centre + QPointF(0.25 * radius, 0.35 * radius),
        1.4 * radius,
        (0, mixed(colour, WHITE, 0.45)),
        (0.48, colour),
        (1, mixed(colour, BLACK, 0.6)),
    )
    fill(painter, circle(centre, radius), body)
    rim, inner = QPainterPath(), around(centre, 0.8 * radius)
    rim.arcMoveTo(inner, -80)
    rim.arcTo(inner, -80, 65)
    stroke(painter, rim, faded(WHITE, 0.3), 0.09 * radius)
    with saved(painter):
        painter.translate(centre + QPointF(-0.36 * radius, -0.47 * radius))
        painter.rotate(-35)
        painter.setBrush(faded(WHITE, 0.9))
        painter.drawEllipse(QPointF(), 0.3 * radius, 0.16 * radius)


def draw_pile(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    count: int,
    colour: QColor,
    *,
    seed: int = 0,
    bead: float = 0.145,
) -> None:
    """A dish of `count` beads, each `bead` times its radius. The rest keep still if one goes."""

    def draw(painter: QPainter) -> None:
        draw_boss(painter, centre, radius)
        floor = radial(centre, radius * 0.9, (0, QColor("#33261B")), (1, QColor("#0C0806")))
        fill(painter, circle(centre, radius * 0.89), floor)
        scale = min(radius, 1.05 * radius - 4)  # a small dish is more rim
        size = scale * bead
        for x, y in pile_places(seed, bead)[:count]:
            at = centre + QPointF(x, y) * scale
            one = partial(draw_bead, centre=at, radius=size, colour=colour)
            draw_cached(painter, ("bead", colour.rgb()), around(at, 1.6 * size), one)

    key = ("pile", count, colour.rgb(), seed, bead)
    draw_cached(painter, key, around(centre, radius * 1.1), draw)


@lru_cache(maxsize=64)
def pile_places(seed: int, bead: float) -> tuple[tuple[float, float], ...]:
    """Where each bead lies in a dish of radius 1: close-packed layers, filled from the middle."""
    chance = random.Random(seed)
    turn = cmath.rect(1, chance.uniform(0, math.tau))
    step, sixth = 1.9 * bead, cmath.rect(1, math.tau / 6)
    lattice = [across + up * sixth for across in range(-5, 6) for up in range(-5, 6)]
    places = []
    for layer in range(_LAYERS):
        # A layer rests in the hollows of the one below, and is a little narrower.
        hollow = (1 + sixth) / 3 * (layer % 3)
        spots = [(spot + hollow) * step * turn for spot in lattice]
        spots = [spot for spot in spots if abs(spot) <= 0.89 - bead - 0.045 * layer]
        for spot in sorted(spots, key=lambda spot: (round(abs(spot), 3), cmath.phase(spot))):
            spot += cmath.rect(bead * 0.16 * chance.random(), chance.uniform(0, math.tau))
            places.append((spot.real, spot.imag))
    return tuple(places)


def draw_special(
    painter: QPainter, centre: QPointF, radius: float, special: Special, count: int = 1
) -> None:
    """Several of a colour are a stack, with their number in place of the top one's glyph."""
    colour, glyph, ink = _SPECIALS[special]

    def draw(painter: QPainter) -> None:
        draw_boss(painter, centre, radius)
        glass = 0.8 * radius
        body = radial(
            centre + QPointF(0.2 * glass, 0.3 * glass),
            1.4 * glass,
            (0, mixed(colour, WHITE, 0.22)),
            (0.55, colour),
            (1, mixed(colour, BLACK, 0.5)),
        )
        fill(painter, circle(centre, glass), body)
        glint, inner = QPainterPath(), around(centre, 0.8 * glass)
        glint.arcMoveTo(inner, 105)
        glint.arcTo(inner, 105, 55)
        stroke(painter, glint, faded(WHITE, 0.7), 0.1 * glass)
        if count == 1:
            draw_glyph(painter, centre, 0.82 * radius, glyph, ink)

    if count > 1:
        draw_special(painter, centre - QPointF(0, 0.3 * radius), radius, special)
    draw_cached(painter, (special, count == 1), around(centre, radius + 1), draw)
    if count > 1:
        font = label_font(round(max(1.3 * radius, min(28, 1.8 * radius))), bold=True)
        draw_text(painter, around(centre, radius + 4), str(count), font, ink, CENTRE)


def draw_socket(painter: QPainter, centre: QPointF, radius: float) -> None:
    hollow = circle(centre, radius - 1)
    fill(painter, hollow, radial(centre, radius, (0, QColor("#0F0A07")), (1, QColor("#33261B"))))
    stroke(painter, hollow, faded(palette.BRASS, 0.55), max(1, radius / 14), dash=radius / 4.5)
    fill(painter, circle(centre, radius / 10), BLACK)
