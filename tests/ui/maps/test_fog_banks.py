"""The fog over a city."""

import pytest
from PySide6.QtGui import QImage, QPainter

from companion.ink.city_marks import Building, Street
from companion.ink.geometry import Box, Points, oval
from companion.ink.marks import Fog
from companion.ink.view import TABLE
from companion_ui.maps import stage_item
from companion_ui.maps.render.renderer import Renderer
from companion_ui.maps.render.shapes import FOG, PAPER
from companion_ui.maps.render.tiles import Tiles
from companion_ui.theme.paint import SMOOTH
from tests.support.drawing import Television, alike
from tests.support.marks import ANA, lifted, room

FRAME = Box(0, 0, 1200, 660)


def house(*sides):
    return Building(Points.of(Box(*sides).corners))


def lightness(tv, *points):
    picture = tv.picture()
    return [picture.pixelColor(tv.item.place_of(at).toPoint()).lightness() for at in points]


def test_the_banks_darken_away_from_a_city_and_rooms_alone_have_none(map):
    map.add(ANA, "prepared", room(0, 0, 200, 200))
    map.add(ANA, "fog", lifted(-400, -400, 400, 1000))
    tv = Television(map, TABLE, FRAME)
    plain = tv.picture()

    map.add(ANA, "prepared", house(900, 100, 1000, 200))
    assert tv.picture() == plain  # a house under the fog does not make it a city
    map.add(ANA, "prepared", house(100, 300, 200, 400))
    shades = lightness(tv, (405, 60), (465, 60), (515, 60), (620, 60))
    assert shades == sorted({*shades}, reverse=True) and shades[0] > 170
    assert tv.shows(FOG, (620, 60))
    map.undo(ANA)
    assert tv.picture() == plain


def test_the_banks_are_the_same_in_tiles_as_in_one_piece(map):
    map.add(ANA, "prepared", house(300, 300, 400, 400))
    map.add(ANA, "fog", Fog(Points.of(oval(Box(150, 200, 620, 530)))))
    box, renderer = Box(0, 0, 767, 767), Renderer(map.view(TABLE))
    (tiles := Tiles(renderer, PAPER)).build(box)

    def picture(paint):
        (image := QImage(767, 767, QImage.Format.Format_RGB32)).fill(PAPER)
        with QPainter(image) as painter:
            painter.setRenderHints(SMOOTH)
            paint(painter)
        return image

    whole = picture(lambda painter: renderer.paint(painter, box, 1))
    tiled = picture(lambda painter: tiles.paint(painter, box))
    seams = [
        (x, y)
        for seam in (255, 256, 511, 512)
        for n in range(767)
        for x, y in ((seam, n), (n, seam))
    ]
    assert [at for at in seams if not alike(whole.pixelColor(*at), tiled.pixelColor(*at))] == []


@pytest.mark.parametrize("fogged", [True, False])
def test_a_city_that_fills_the_frame_makes_room_to_say_unexplored(map, monkeypatch, fogged):
    written = []
    monkeypatch.setattr(stage_item, "_draw_unexplored", lambda _, centre: written.append(centre))
    map.add(ANA, "prepared", Street(Points.of([(0, 0), (1600, 800)])))
    map.add(ANA, "fog", lifted(-100, -100, 1640, 900) if fogged else Fog(Points()))
    tv = Television(map)
    tv.picture()

    assert [centre.x() > tv.item.place_of((1740, 0)).x() for centre in written] == [True] * fogged
