"""The twelve gods' portraits, each 170 by 260 in an arch."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from companion.games.gods.cards import Face, rank_of, suit_of
from companion_ui.games.gods.art.polygons import ShapePainter
from companion_ui.pieces.cards import draw_suit
from companion_ui.theme import palette
from companion_ui.theme.paint import saved, stroke

WIDTH, HEIGHT = 170, 260
_GOLD, _DULL, _PALE, _INK = "#E6C06A", "#A87E34", "#F7EEDA", "#2A1D12"


def _crown(e: ShapePainter) -> None:
    e.shape(_GOLD, "-30,100 -37,62 -18,78 0,52 18,78 37,62 30,100 0,94")
    e.shape(_DULL, "0,52 18,78 37,62 30,100 0,94")
    e.disc("#A02C26", 0, 83, 4.5)


def _rays(e: ShapePainter) -> None:
    for x, y in ((0, 38), (22, 44), (41, 56), (54, 76)):
        e.shape(_GOLD, f"{x * 0.45 - 6},94 {x},{y} {x * 0.45 + 7},96", twin=True)
    e.curve(_DULL, 8, "-28,100 0,86 28,100")


def _horns(e: ShapePainter) -> None:
    e.blob(_PALE, "20,98 62,90 58,42 58,42 48,76 18,80", twin=True)
    e.blob(_DULL, "-31,103 -31,103 -28,68 28,68 31,103 31,103 0,92")
    e.line(_GOLD, 3, "0,70 0,94")


def _tiers(e: ShapePainter) -> None:
    e.shape(
        _GOLD, "-29,100 -35,58 -22,58 -22,66 -8,66 -8,56 8,56 8,66 22,66 22,58 35,58 29,100 0,95"
    )
    e.line(_DULL, 3, "-30,86 0,82 30,86")
    for x in (0, 17):
        e.disc("#17695E", x, 75, 3.5, twin=True)


def _wreath(e: ShapePainter) -> None:
    for x, y in ((6, 88), (16, 91), (25, 98), (31, 107)):
        e.blob(
            "#8FC070", f"{x - 6},{y + 3} {x - 2},{y - 12} {x + 12},{y - 13} {x + 7},{y}", twin=True
        )
    e.disc(_PALE, 0, 87, 5)


def _diadem(e: ShapePainter) -> None:
    e.blob(_GOLD, "-30,102 -30,102 -22,80 0,64 0,64 22,80 30,102 30,102 0,86")
    e.disc("#A9CBEA", 0, 81, 4.5)
    for y in (112, 121, 130):
        e.disc(_GOLD, 31, y, 3, twin=True)


def _helmet(e: ShapePainter) -> None:
    e.blob("#B5302A", "-6,80 -18,46 0,38 18,46 6,80")
    e.blob(_GOLD, "-32,108 -32,108 -30,70 30,70 32,108 32,108 0,100")
    e.shape(_GOLD, "32,104 31,138 19,148 22,106", twin=True)
    e.line(_DULL, 4, "0,74 0,116")


def _wings(e: ShapePainter) -> None:
    for y in (0, 9, 18):
        e.blob(_PALE, f"24,98 34,{72 + y} {68 - y / 2},{56 + y * 1.5} 50,{88 + y / 2}", twin=True)
    e.blob(_GOLD, "-31,102 -31,102 -26,72 26,72 31,102 31,102 0,95")


def _antlers(e: ShapePainter) -> None:
    e.curve(_PALE, 4, "14,88 40,72 46,40", twin=True)
    e.line(_PALE, 3.5, "28,78 24,56", twin=True)
    e.line(_PALE, 3.5, "40,66 60,58", twin=True)
    e.curve(_GOLD, 5, "-27,102 0,90 27,102")


def _hood(e: ShapePainter) -> None:
    e.blob("#1E1B2E", "0,58 0,58 42,84 46,150 22,182 22,182 30,128 24,100 0,90 0,90", twin=True)
    e.curve(_GOLD, 2, "0,90 25,100 30,128 22,180", twin=True)


def _sun(e: ShapePainter) -> None:
    e.star(_GOLD, 0, 24, 15, 10, 0.6)


def _moon(e: ShapePainter) -> None:
    e.crescent(_PALE, 0, 28, 15)


def _bolt(e: ShapePainter) -> None:
    e.shape(_GOLD, "5,10 -11,33 -1,33 -6,52 12,27 2,27")


def _leaf(e: ShapePainter) -> None:
    e.blob("#BFE09A", "0,12 0,12 17,32 0,48 0,48 -17,32")


def _waves(e: ShapePainter) -> None:
    for y in (26, 37):
        e.curve(_PALE, 3, f"-20,{y} -10,{y - 10} 0,{y} 10,{y + 8} 20,{y - 3}")


def _flame(e: ShapePainter) -> None:
    e.blob("#FFB347", "-11,46 -13,30 -3,24 1,8 1,8 7,25 13,32 9,46")


def _star(e: ShapePainter) -> None:
    e.star(_PALE, 0, 25, 13, 8, 0.4)


class _Sitter(NamedTuple):
    sky: tuple[str, str]
    skin: str
    hair: str
    robe: str
    headgear: Callable[[ShapePainter], None]
    sign: Callable[[ShapePainter], None]


_SITTERS: dict[Face, _Sitter] = {
    "KD": _Sitter(("#A8481E", "#E39A45"), "#C98B5A", "#F1E2B8", "#F0E2C0", _rays, _sun),
    "QD": _Sitter(("#8A5A1C", "#DDB55A"), "#8C5A3A", "#2A1810", "#2F6B48", _tiers, _sun),
    "JD": _Sitter(("#2F6E9A", "#9CC8DE"), "#E8BE94", "#8A4A22", "#C8772E", _wings, _star),
    "KC": _Sitter(("#2A3340", "#66788A"), "#DDB08A", "#A8482A", "#3E4F6B", _horns, _bolt),
    "QC": _Sitter(("#173B2A", "#4E8A58"), "#EBC8A2", "#9A3E1E", "#D8C58A", _wreath, _leaf),
    "JC": _Sitter(("#263A1E", "#7A8A42"), "#A06A44", "#1E140E", "#6B4226", _antlers, _moon),
    "KH": _Sitter(("#4A1214", "#A8362A"), "#9A6440", "#17100C", "#8A6628", _crown, _flame),
    "QH": _Sitter(("#6E2450", "#D47C94"), "#E2B088", "#E0B458", "#F0E2C0", _diadem, _star),
    "JH": _Sitter(("#5A1E3A", "#C8603E"), "#7A4C30", "#17100C", "#8E2420", _helmet, _star),
    "KS": _Sitter(("#0F3044", "#2E7C8A"), "#C49A74", "#D5E2E2", "#1B2F57", _tiers, _waves),
    "QS": _Sitter(("#121A3C", "#2C4278"), "#F0D2AE", "#14121E", "#8E2420", _crown, _moon),
    "JS": _Sitter(("#2C2148", "#75629E"), "#D9C4B0", "#8A8A9A", "#1E1B2E", _hood, _flame),
}


def draw_portrait(painter: QPainter, rect: QRectF, god: Face) -> None:
    arch = QPainterPath(QPointF(-WIDTH / 2, HEIGHT))
    arch.arcTo(QRectF(-WIDTH / 2, 0, WIDTH, WIDTH), 180, -180)
    arch.lineTo(WIDTH / 2, HEIGHT)
    arch.closeSubpath()
    with saved(painter):
        painter.translate(rect.center().x(), rect.top())
        painter.scale(rect.height() / HEIGHT, rect.height() / HEIGHT)
        with saved(painter):
            painter.setClipPath(arch)
            _paint(ShapePainter(painter), god, _SITTERS[god])
        stroke(painter, arch, palette.DARK_BRASS, 3)


def _paint(e: ShapePainter, god: Face, sitter: _Sitter) -> None:
    rank, hair = rank_of(god), sitter.hair
    shade = palette.mixed(QColor(sitter.skin), palette.INK, 0.22).name()
    e.wash(0, HEIGHT, *sitter.sky)
    e.ring(_GOLD, 1.5, 0, 116, 58)
    for x, y in ((-46, 40), (46, 40), (-70, 88), (70, 88), (-68, 152), (68, 152)):
        e.star(_GOLD, x, y, 5.5)
    sitter.sign(e)
    if rank == "Q":
        e.blob(hair, "0,76 0,76 38,80 40,140 56,200 0,210 0,210", twin=True)
    else:
        e.blob(hair, "-36,146 -38,76 38,76 36,146")
    e.blob(sitter.robe, "-80,300 -74,190 -16,172 16,172 74,190 80,300")
    e.shape(shade, "-11,140 11,140 12,172 22,178 0,210 -22,178 -12,172")
    e.line(_GOLD, 4, "23,177 0,212 0,262", twin=True)
    e.line(_DULL, 1.5, "44,186 12,260", twin=True)
    e.disc(_GOLD, 0, 212, 8.5)
    e.disc(sitter.sky[1], 0, 212, 5.5)
    for x in (-50, 50):
        draw_suit(e.painter, QPointF(x, 236), 18, suit_of(god), QColor(_DULL))
    e.blob(sitter.skin, "-27,86 27,86 29,136 0,164 -29,136")
    e.blob(hair, "0,80 0,80 30,82 30,122 30,122 22,102 0,96 0,96", twin=True)
    _features(e, rank, hair, shade)
    sitter.headgear(e)


def _features(e: ShapePainter, rank: str, hair: str, shade: str) -> None:
    if rank == "K":
        e.blob(
            hair, "-28,122 -28,122 -16,138 0,132 16,138 28,122 28,122 32,164 0,200 0,200 -32,164"
        )
        for x in (5, 15):
            e.curve(shade, 1.2, f"{x},154 {x + 4},162 {x - 3},170 {x - 2},{182 - x / 2}", twin=True)
    e.curve(_INK, 1.6, "6,112 13,108 20,112", twin=True)
    if rank == "Q":
        e.curve(_INK, 1.8, "6,119 13,125 20,119", twin=True)
    else:
        e.blob(_PALE, "6,120 6,120 13,113 20,120 20,120 13,125", twin=True)
        e.disc(_INK, 13, 119.5, 2.7, twin=True)
    e.line(shade, 1.8, "1,120 -3,133 2,134")
    e.blob("#A8403A", "-8,143 -8,143 0,139 8,143 8,143 0,149")
