"""The illustrations for how to play Game of the Gods."""

from companion.games.gods.tables import Link, Standing
from companion_ui.games.gods.art.cards import draw_back, draw_playing_card
from companion_ui.games.gods.art.example_gods import example_gods
from companion_ui.games.gods.art.icons import draw_link, draw_standing, draw_threat
from companion_ui.pieces.portraits import draw_bust
from companion_ui.pieces.tokens import draw_laurel, draw_token
from companion_ui.stage.primer_props import Picture, Props
from companion_ui.theme import palette
from companion_ui.theme.materials import draw_mat
from companion_ui.theme.paint import polyline, stroke

FELT = palette.MIDNIGHT_FELT

_CARD = (216, 284)
_CLOTH: tuple[tuple[Link, ...], ...] = (
    ("Neutral", "Ally", "Owing"),
    ("Ally", "Neutral", "Enemy"),
    ("Creditor", "Enemy", "Neutral"),
)


def _oracle(p: Props) -> None:
    draw_token(p.painter, p.at(0, -56), 80, "eye", palette.NAVY_ENAMEL, palette.GILT)
    for colour, (x, y) in enumerate(((-180, 56), (-64, 96), (64, 96), (180, 56))):
        p.seat(x, y, colour)


def _gods(p: Props) -> None:
    for x, god in zip((-162, 0, 162), example_gods(), strict=False):
        draw_bust(p.painter, p.sheet(x, 0, 152, 200).adjusted(10, 14, -10, -14), god)


def _hero(p: Props) -> None:
    draw_mat(p.painter, p.box(-70, 0, 320, 250), active=True, stitched=False)
    p.seat(-70, -56, 0, 48)
    for x, bonus in ((-160, "+2"), (-70, "+1"), (20, "+1")):
        p.words(x, 56, bonus, 52, palette.GILT)
    draw_bust(p.painter, p.sheet(170, 0, 132, 176).adjusted(8, 12, -8, -12), example_gods()[1])


def _road(p: Props) -> None:
    ends = (p.at(x, 0).toTuple() for x in (-190, 180))
    stroke(p.painter, polyline(*ends), palette.BRASS, 4, dash=3)
    p.seat(-200, 0, 0, 36)
    for x in (-84, 56):
        draw_back(p.painter, p.box(x, 0, 116, 164))
    draw_token(p.painter, p.at(188, 0), 50, "star", palette.RED_RIBBON, palette.GILT)


def _action(p: Props) -> None:
    p.dice(-150, -30, (6,), 124)
    p.words(-10, -30, "+2", 72)
    p.words(86, -30, "=", 60)
    p.words(170, -30, "8", 108, palette.GILT)
    p.plate(0, 106, "Heroic success")


def _threats(p: Props) -> None:
    for y, total, cleared in ((-96, "4+", 1), (0, "8+", 2), (96, "12+", 3)):
        p.words(-150, y, total, 56, palette.GILT)
        for index in range(3):
            draw_threat(p.painter, p.at(-20 + 96 * index, y), 38, spent=index < cleared)


def _card(p: Props) -> None:
    draw_back(p.painter, p.box(-110, 0, 190, 260), "")
    draw_playing_card(p.painter, p.box(80, 0, *_CARD), "6H")


def _friend(p: Props) -> None:
    draw_playing_card(p.painter, p.box(-110, 0, *_CARD), "QH", "Patron", example_gods()[1])
    draw_laurel(p.painter, p.at(128, 0), 96)
    p.words(128, -6, "10", 84, palette.GILT)


def _foe(p: Props) -> None:
    draw_playing_card(p.painter, p.box(-110, 0, *_CARD), "KS", "Enemy", example_gods()[2])
    for x, y in ((128, -66), (80, 18), (176, 18)):
        draw_threat(p.painter, p.at(x, y), 42)
    p.words(128, 102, "Tragedy", 36)


def _standing(p: Props) -> None:
    ladder: tuple[Standing, ...] = ("Patron", "Pleased", "Watching", "Offended", "Enemy")
    for index, standing in enumerate(ladder):
        draw_standing(p.painter, p.at(-110, 58 * index - 116), 42, standing)
        p.words(20, 58 * index - 116, standing, 34)
    p.glyph(170, -50, "chevron")
    p.glyph(170, 50, "down")


def _tapestry(p: Props) -> None:
    for down, links in enumerate(_CLOTH):
        for across, link in enumerate(links):
            draw_link(p.painter, p.box(96 * across - 96, 96 * down - 96, 92, 92), link)


def _growth(p: Props) -> None:
    draw_laurel(p.painter, p.at(-96, 0), 116)
    p.seat(-96, -6, 0, 64)
    p.words(140, 76, "+2", 56)
    p.glyph(140, 8, "chevron")
    p.words(140, -70, "+3", 84, palette.GILT)


PICTURES: dict[str, Picture] = {
    "oracle": _oracle,
    "gods": _gods,
    "hero": _hero,
    "road": _road,
    "action": _action,
    "threats": _threats,
    "card": _card,
    "friend": _friend,
    "foe": _foe,
    "standing": _standing,
    "tapestry": _tapestry,
    "growth": _growth,
}
