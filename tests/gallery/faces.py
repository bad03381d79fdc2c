"""The portrait kit, the backdrops, the ways to change a face, and the posters."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from companion.games import KINDS
from companion.portraits.backdrops import BACKDROPS
from companion.portraits.kit import WARDROBES
from companion.portraits.seeding import seeded
from companion.table.poster import poster_of
from companion_ui.pieces.backdrops import draw_backdrop
from companion_ui.pieces.portraits import draw_portrait
from companion_ui.stage.poster import poster_image
from companion_ui.theme import palette
from tests.gallery.frame.tours import NAMES, PARTIES, Picture
from tests.support.posters import finished_match

TITLE = "Faces, places and posters"


def pictures(studio):
    yield Picture("The portrait kit", _sheet(_draw_kit), "stage")
    yield Picture("The backdrops", _sheet(_draw_backdrops), "stage")
    for kind in KINDS:
        yield Picture(f"A poster of {kind}", poster_image(poster_of(studio.sample(kind))), "stage")
    for party, names in PARTIES.items():
        table = finished_match(studio.campaign(), names)
        yield Picture("A finished match’s poster", poster_image(poster_of(table)), "stage", party)
    with studio.host() as host:
        host.controller.open_sample("cage-match")
        for name, steps in {
            "Whose face?": ("menu", "faces"),
            "Picking a hat": ("cast:Ilse", "part hat"),
            "The poster": ("close", "close", "menu", "the poster"),
        }.items():
            host.click(*steps)
            yield Picture(name, studio.window(host), "console")


def _sheet(draw):
    image = QImage(1600, 900, QImage.Format.Format_RGB32)
    image.fill(palette.NIGHT)
    with QPainter(image) as painter:
        draw(painter)
    return image


def _draw_kit(painter):
    for row, wardrobe in enumerate(WARDROBES):
        for place in range(12):
            face = seeded(f"{wardrobe} {place}", wardrobe)
            rect, mood = QRectF(place * 133 + 4, row * 180 + 4, 128, 172), ("angry", "dead")
            draw_portrait(painter, rect, face, place, mood=(*["calm"] * 10, *mood)[place])


def _draw_backdrops(painter):
    for index, backdrop in enumerate(BACKDROPS):
        draw_backdrop(painter, QRectF(index % 3 * 534, index // 3 * 301, 530, 298), backdrop)


def _poster(studio):
    image = poster_image(poster_of(finished_match(studio.campaign(), NAMES[:4])))
    return image.scaledToWidth(600, Qt.TransformationMode.SmoothTransformation)


MANUAL = {"poster.jpg": _poster}
