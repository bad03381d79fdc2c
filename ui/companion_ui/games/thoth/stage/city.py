"""Thoth from the side: the levels found, one above another, standing in the bay."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from companion.games.thoth.views.models import City, Hand, Storey
from companion.rules.wording import counted
from companion_ui.games.thoth.stage.lists import draw_heading
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.truncate import shortened
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import brass_trim, draw_mat, draw_parchment, draw_plate
from companion_ui.theme.paint import (
    circle,
    downward,
    fill,
    inset,
    polygon,
    polyline,
    rounded,
    saved,
    stroke,
)
from companion_ui.theme.shadows import draw_glow, draw_shadow
from companion_ui.theme.text import CENTRE, draw_lines, draw_text, fit_paragraph

_SKY = (QColor("#22305E"), QColor("#54467A"), QColor("#B8674A"))
_SEA = (QColor("#2E6E78"), QColor("#0C2530"))
_FAR, _STONE = QColor("#15142B"), (QColor("#B99A68"), QColor("#7C6040"))
_MOST_SHOWN, _SEA_DEPTH = 6, 78


def draw_city(painter: QPainter, rect: QRectF, city: City) -> None:
    draw_shadow(painter, rect, 18)
    here = next((index for index, storey in enumerate(city.storeys) if storey.here), 0)
    first = max(0, min(here - _MOST_SHOWN // 2, len(city.storeys) - _MOST_SHOWN))
    shown = city.storeys[first : first + _MOST_SHOWN]
    above, below = first, len(city.storeys) - first - len(shown)
    pitch = min(150, (rect.height() - _SEA_DEPTH - 150) / len(shown))
    spare = rect.height() - _SEA_DEPTH - pitch * len(shown)
    top = rect.top() + max(130, spare * 0.66)
    blocks = [
        inset(
            QRectF(rect.left(), top + pitch * n, rect.width(), pitch), 18 + 8 * (len(shown) - n), 0
        )
        for n in range(len(shown))
    ]
    with saved(painter):
        painter.setClipPath(rounded(rect, 18))
        _draw_sky(painter, rect)
        _draw_unknown(painter, rect, blocks[0], blocks[-1])
        for block, storey in zip(blocks, shown, strict=True):
            _draw_storey(painter, block, storey)
        _draw_sea(painter, rect)
    stroke(painter, rounded(rect, 18), brass_trim(rect), 4)
    notes = [f"{above} more above"] * bool(above) + [f"{below} more below"] * bool(below)
    notes.append(
        f"{counted(city.pile, 'district')} undiscovered" if city.pile else "No map is left"
    )
    foot = QRectF(rect.left() + 16, rect.bottom() - 54, rect.width() - 32, 44)
    draw_text(painter, foot, " · ".join(notes), label_font(SMALLEST), palette.IVORY, CENTRE)


def draw_from_afar(painter: QPainter, rect: QRectF) -> None:
    """The city before any of it is known."""
    draw_shadow(painter, rect, 18)
    walls = inset(rect, 56, 0)
    walls.setBottom(rect.bottom() - _SEA_DEPTH - 110)
    walls.setTop(walls.bottom() - 60)
    with saved(painter):
        painter.setClipPath(rounded(rect, 18))
        _draw_sky(painter, rect)
        _draw_unknown(painter, rect, walls, walls)
        painter.fillRect(inset(walls, 0, -1), _FAR)
        _draw_sea(painter, rect)
    stroke(painter, rounded(rect, 18), brass_trim(rect), 4)


def _draw_sky(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, downward(rect, *_SKY))
    for star in range(46):
        x, y = (star * 0.618) % 1, (star * star * 0.137) % 0.55
        spot = QPointF(rect.left() + x * rect.width(), rect.top() + y * rect.height())
        fill(painter, circle(spot, 1 + star % 3 * 0.6), palette.faded(palette.IVORY, 0.7 - y))
    moon = rect.topLeft() + QPointF(74, 70)
    fill(painter, circle(moon, 34).subtracted(circle(moon + QPointF(16, -9), 30)), palette.GILT)


def _draw_unknown(painter: QPainter, rect: QRectF, highest: QRectF, lowest: QRectF) -> None:
    """The rest of the city, in silhouette: towers above what is known, and arches below."""
    room = min(highest.top() - rect.top() - 24, 270)
    towers = (
        (0.08, 0.42),
        (0.22, 0.7),
        (0.36, 0.5),
        (0.52, 1),
        (0.68, 0.58),
        (0.81, 0.78),
        (0.93, 0.36),
    )
    for index, (across, share) in enumerate(towers):
        x, half = highest.left() + across * highest.width(), highest.width() * 0.062
        peak = highest.top() - room * share
        eaves = min(peak + half * 1.7, highest.top())
        roof = QPainterPath(QPointF(x - half, eaves))
        bulge = half * (1.5 if index % 2 else 0.5)
        roof.cubicTo(x - bulge, eaves - half, x - 4, peak + half * 0.7, x, peak)
        roof.cubicTo(x + 4, peak + half * 0.7, x + bulge, eaves - half, x + half, eaves)
        fill(painter, roof, _FAR)
        painter.fillRect(QRectF(x - half, eaves - 1, 2 * half, highest.top() - eaves + 4), _FAR)
        for y in range(int(eaves) + 12, int(highest.top()) - 26, 44):
            fill(painter, rounded(QRectF(x - 5, y, 10, 20), 5), palette.faded(palette.GILT, 0.75))
    footing = QRectF(
        lowest.left() - 14, lowest.bottom(), lowest.width() + 28, rect.bottom() - lowest.bottom()
    )
    piers, span = rounded(footing, 0), footing.width() / 7
    for index in range(7):
        arch = QRectF(footing.left() + span * (index + 0.2), footing.top() + 26, span * 0.6, 600)
        piers = piers.subtracted(rounded(arch, span * 0.3))
    fill(painter, piers, _FAR)


def _draw_storey(painter: QPainter, block: QRectF, storey: Storey) -> None:
    fill(painter, rounded(block, 3), downward(block, *_STONE))
    for row, y in enumerate(range(int(block.top()) + 24, int(block.bottom()) - 8, 24)):
        mortar = palette.faded(palette.INK, 0.22)
        painter.fillRect(QRectF(block.left(), y, block.width(), 1.5), mortar)
        for x in range(int(block.left()) + 14 + 24 * (row % 2), int(block.right()), 48):
            painter.fillRect(QRectF(x, y, 1.5, min(24, block.bottom() - y)), mortar)
    cornice = QRectF(block.left() - 9, block.top() - 3, block.width() + 18, 11)
    fill(
        painter, rounded(cornice, 3), downward(cornice, palette.PARCHMENT_EDGE, palette.DARK_BRASS)
    )
    plaque = block.adjusted(52, 14, -52, -6)
    plaque = inset(plaque, 0, max(0, plaque.height() - 104) / 2)
    for left in (block.left() + 13, block.right() - 39):
        window = QRectF(left, plaque.center().y() - 24, 26, 48)
        shape = rounded(window, 13).united(rounded(window.adjusted(0, 20, 0, 0), 0))
        fill(painter, shape, palette.GILT if storey.here else palette.INK)
    if storey.here:
        draw_glow(painter, plaque, 12, opacity=0.9)
        draw_plate(painter, plaque, corner=12, shadow=False)
    else:
        draw_parchment(painter, plaque, corner=10, shadow=False)
    words = inset(plaque, 16, 4)
    if storey.colour is not None:
        draw_medallion(painter, QPointF(words.left() + 23, words.center().y()), 23, storey.colour)
        words.setLeft(words.left() + 58)
    if storey.here:
        pole = QPointF(words.right() - 32, words.center().y())
        stroke(painter, polyline((0, -22), (0, 22)).translated(pole), palette.INK, 4)
        fill(painter, polygon((0, -22), (32, -11), (0, 2)).translated(pole), palette.RED)
        words.setRight(words.right() - 44)
    if words.height() < 72:
        draw_text(
            painter, words, storey.title, story_font(32, bold=True), palette.INK, smallest=SMALLEST
        )
        return
    upper = words.adjusted(0, 0, 0, -words.height() * 0.44)
    draw_text(
        painter, upper, storey.title, story_font(38, bold=True), palette.INK, smallest=SMALLEST
    )
    facts = (
        f"Level {storey.found}",
        storey.left_behind and f"{storey.left_behind} left here",
        storey.gm and f"GM {storey.gm}",
    )
    lower = words.adjusted(0, upper.height(), 0, 0)
    draw_text(painter, lower, " · ".join(f for f in facts if f), label_font(SMALLEST), palette.INK)


def _draw_sea(painter: QPainter, rect: QRectF) -> None:
    for layer, opacity in ((0, 0.6), (1, 0.95)):
        level = rect.bottom() - _SEA_DEPTH + 14 * layer
        xs = range(int(rect.left()) - 8, int(rect.right()) + 16, 8)
        crest = [(x, level + 5 * math.sin(x / 19 + 2 * layer)) for x in xs]
        water = polygon(*crest, (rect.right(), rect.bottom()), (rect.left(), rect.bottom()))
        shades = (palette.faded(shade, opacity) for shade in _SEA)
        fill(painter, water, downward(water.boundingRect(), *shades))


def draw_hands(painter: QPainter, rect: QRectF, hands: Sequence[Hand]) -> None:
    """Who plays whom."""
    draw_heading(painter, rect, "At the table")
    pitch = min(220, (rect.height() - 42) / len(hands))
    for index, hand in enumerate(hands):
        mat = QRectF(rect.left(), rect.top() + 50 + index * pitch, rect.width(), pitch - 8)
        draw_mat(painter, mat, active=hand.gm, corner=14, stitched=False, shadow=False)
        draw_medallion(painter, QPointF(mat.left() + 36, mat.center().y()), 24, hand.colour)
        words = mat.adjusted(72, 2, -12, -2)
        font = title_font(SMALLEST) if hand.gm else story_font(SMALLEST)
        high = min(46, words.height() / 2)
        holds = fit_paragraph(hand.holds, font, words.width(), words.height() - high, leading=1.1)
        top = words.center().y() - (high + holds.height) / 2
        name = QRectF(words.left(), top, words.width(), high)
        bold = label_font(32, bold=True)
        short = shortened([each.name for each in hands], index, bold, name.width())
        draw_text(painter, name, short, bold, palette.IVORY, smallest=SMALLEST)
        below = QRectF(name.left(), name.bottom(), name.width(), holds.height)
        draw_lines(painter, below, holds, palette.GILT if hand.gm else palette.MIST)
