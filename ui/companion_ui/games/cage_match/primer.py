"""The illustrations for how to play the Cage Match."""

from companion_ui.pieces.beads import draw_pile, draw_special
from companion_ui.pieces.dice import draw_lid, draw_tray
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.tokens import draw_crown, draw_laurel, draw_seal, draw_token
from companion_ui.stage.primer_props import Picture, Props
from companion_ui.theme import palette
from companion_ui.theme.materials import draw_mat
from companion_ui.theme.paint import polyline, stroke

FELT = palette.DARK_GREEN_FELT


def _character(p: Props) -> None:
    for colour, (x, y, name) in enumerate(
        ((-30, -96, "The captain"), (30, 0, "The stowaway"), (-30, 96, "The countess"))
    ):
        draw_mat(p.painter, p.box(x, y, 380, 82), active=colour == 1, stitched=False)
        p.seat(x - 142, y, colour, 30)
        p.words(x + 30, y, name, 36)


def _turns(p: Props) -> None:
    p.circle_of_seats()
    p.glyph(0, 0, "speech", 84, palette.IVORY)
    p.glyph(190, 0, "down")
    p.glyph(-190, 0, "chevron")


def _sealed(p: Props) -> None:
    p.sheet(0, 0, 240, 272, 6)
    draw_seal(p.painter, p.at(84, 70), 62)


def _roll(p: Props) -> None:
    draw_tray(p.painter, p.box(0, -62, 470, 126))
    p.dice(0, -62, (2, 5, 5, 1, 5, 3), 57)
    for x, colour in ((-122, 1), (122, 2)):
        draw_lid(p.painter, p.box(x + 24, 82, 176, 88), text_size=28)
        p.seat(x - 88, 82, colour, 24)


def _bid(p: Props) -> None:
    for colour, (x, beads) in enumerate(((-160, 2), (0, 4), (160, 7))):
        draw_pile(p.painter, p.at(x, -8), 66, beads, palette.seat_colour(colour), bead=0.26)
        p.words(x, 104, str(beads), 60, palette.GILT if beads == 7 else palette.IVORY)
    draw_crown(p.painter, p.at(160, -112), 58)


def _lucky(p: Props) -> None:
    for y, colour, faces in ((-92, 0, (5, 5, 5, 1, 2, 3)), (0, 2, (5, 5, 1, 3, 4, 6))):
        p.seat(-208, y, colour, 28)
        p.dice(38, y, faces, 54, lucky=5)
    p.plate(0, 102, "Lucky number 5")


def _green(p: Props) -> None:
    draw_special(p.painter, p.at(-100, 0), 96, "green")
    draw_crown(p.painter, p.at(130, -40), 96)
    p.plate(130, 62, "Free")


def _white(p: Props) -> None:
    draw_special(p.painter, p.at(-120, 0), 96, "white")
    p.glyph(36, 0, "arrow", 64)
    p.seat(156, 14, 4, 60)
    draw_crown(p.painter, p.at(156, -84), 64)


def _black(p: Props) -> None:
    slip = p.sheet(100, 0, 260, 150, 3)
    ends = (slip.left() + 30, slip.bottom() - 24), (slip.right() - 20, slip.top() + 24)
    stroke(p.painter, polyline(*ends), palette.RED, 10)
    draw_special(p.painter, p.at(-120, 0), 96, "black")


def _death(p: Props) -> None:
    draw_medallion(p.painter, p.at(-90, 0), 84, 2, greyed=True)
    draw_token(p.painter, p.at(-28, 66), 44, "skull", palette.BLACK_RIBBON)
    p.glyph(130, -20, "speech", 130, palette.IVORY)


def _closing(p: Props) -> None:
    p.sheet(0, -30, 400, 170)
    p.words(0, -30, "The End", 64, palette.INK)
    for colour, x in enumerate((-150, -50, 50, 150)):
        draw_medallion(p.painter, p.at(x, 108), 34, colour, greyed=colour != 1)


def _score(p: Props) -> None:
    p.sheet(-106, 0, 220, 272, 4)
    for y in (-82, -27, 82):
        draw_token(p.painter, p.at(-10, y), 24, "tick")
    draw_laurel(p.painter, p.at(138, 0), 90)
    p.seat(138, -4, 2, 50)


PICTURES: dict[str, Picture] = {
    "character": _character,
    "turns": _turns,
    "sealed": _sealed,
    "roll": _roll,
    "bid": _bid,
    "lucky": _lucky,
    "green": _green,
    "white": _white,
    "black": _black,
    "death": _death,
    "closing": _closing,
    "score": _score,
}
