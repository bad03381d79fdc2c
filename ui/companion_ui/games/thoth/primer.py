"""The illustrations for how to play Gadding-Thoth."""

from PySide6.QtGui import QColor

from companion_ui.games.thoth.emblems import draw_emblem
from companion_ui.pieces.dice import draw_die, draw_tray
from companion_ui.pieces.tokens import draw_crown, draw_seal
from companion_ui.stage.primer_props import Picture, Props
from companion_ui.theme import palette
from companion_ui.theme.paint import circle, fill, polygon, polyline, stroke

FELT = palette.OXBLOOD_FELT

_DOOM, _WATER = QColor("#A82B25"), QColor("#A5C8C4")
_WALLS = (
    *((-180, -100), (-50, -100), (-50, -54), (40, -54), (40, -104), (180, -104), (180, 104)),
    *((40, 104), (40, -10), (-50, -10), (-50, 30), (-96, 30), (-96, 104), (-150, 104)),
    *((-150, 30), (-180, 30)),
)


def _placed(p: Props, *points: tuple[float, float]) -> list[tuple[float, float]]:
    return [(p.centre.x() + x, p.centre.y() + y) for x, y in points]


def _fold(p: Props) -> None:
    for x, folds in ((-164, 0), (0, 2), (164, 4)):
        rect = p.sheet(x, 0, 124, 240 - 32 * folds, 0 if folds else 1)
        for fold in range(folds):
            crease = rect.adjusted(0, 24 * fold + 20, 0, 24 * fold + 23 - rect.height())
            p.painter.fillRect(crease, palette.faded(palette.SEPIA, 0.5))
    p.glyph(-160, 40, "quill", 72, palette.INK)
    p.glyph(0, 36, "quill", 56, palette.INK)
    draw_seal(p.painter, p.at(164, 30), 36)
    for x in (-82, 82):
        p.glyph(x, 0, "right", 28)


def _map(p: Props) -> None:
    p.sheet(0, 0, 440, 280)
    fill(p.painter, circle(p.at(110, 36), 48), _WATER)
    stroke(p.painter, polygon(*_placed(p, *_WALLS)), palette.INK, 6)
    for step in range(5):
        for left, right, y in ((-150, -96, 44 + 12 * step), (124, 180, -92 + 12 * step)):
            stroke(p.painter, polyline(*_placed(p, (left, y), (right, y))), palette.INK, 3)
    p.seat(-136, -40, 0, 22)
    p.seat(-88, -56, 1, 22)


def _party(p: Props) -> None:
    for index, colour in enumerate((0, 0, 1, 2, 2, 3)):
        x, y = 158 * (index % 3 - 1), 142 * (index // 3) - 71
        p.sheet(x, y, 140, 120, 3)
        p.seat(x + 42, y + 30, colour, 26)


def _gm(p: Props) -> None:
    p.sheet(-84, 0, 280, 220)
    p.words(-84, -34, "The Salt", 44, palette.INK)
    p.words(-84, 26, "Markets", 44, palette.INK)
    p.seat(156, -8, 1, 56)
    draw_crown(p.painter, p.at(156, -102), 60)
    p.plate(156, 98, "GM")


def _armour(p: Props) -> None:
    p.dice(0, -74, (2, 4, 3), 92)
    p.words(0, 34, "9 against Armour 11", 34)
    p.plate(0, 108, "Defended")


def _status(p: Props) -> None:
    p.dice(0, -74, (6, 3, 5), 92)
    p.words(0, 34, "14 against Status 10", 34)
    p.plate(0, 108, "One passes, one misses")


def _doom(p: Props) -> None:
    draw_tray(p.painter, p.box(0, -40, 470, 170))
    for x, face in ((-162, 1), (-54, 4), (54, 4), (162, 6)):
        place, tilt = p.at(x, -40), x % 11 - 5
        draw_die(
            p.painter, place, 82, face, tilt=tilt, counted=face == 4, body=_DOOM, pips=palette.IVORY
        )
    p.plate(0, 108, "A hard move")


def _fight(p: Props) -> None:
    p.seat(-180, 0, 0, 52)
    p.dice(-58, 0, (5,), 76)
    draw_emblem(p.painter, p.at(122, 0), 108, "lantern-crab")


def _stairs(p: Props) -> None:
    for colour, y in enumerate((-98, 0, 98)):
        x = 46 * (colour - 1)
        p.sheet(x, y, 280, 80, 2)
        p.seat(x + 130, y, colour, 32)
    p.glyph(-196, 20, "chevron", 56)
    p.glyph(-196, 90, "down", 56)


PICTURES: dict[str, Picture] = {
    "fold": _fold,
    "map": _map,
    "party": _party,
    "gm": _gm,
    "armour": _armour,
    "status": _status,
    "doom": _doom,
    "fight": _fight,
    "stairs": _stairs,
}
