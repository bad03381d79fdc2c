from itertools import combinations
from statistics import median
from typing import get_args

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from companion_ui.pieces.beads import SPECIALS, draw_pile, draw_socket, draw_special
from companion_ui.pieces.dice import draw_die
from companion_ui.pieces.glyphs import Glyph, glyph_path
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.theme import palette

pytestmark = pytest.mark.usefixtures("qapp")
CENTRE = QPointF(50, 50)


def drawn(draw, *arguments, **options):
    image = QImage(100, 100, QImage.Format.Format_RGB32)
    image.fill(palette.BLACK)
    with QPainter(image) as painter:
        draw(painter, CENTRE, *arguments, **options)
    return image


def all_differ(images):
    return all(one != other for one, other in combinations(images, 2))


def test_a_bigger_pile_covers_more_of_its_dish():
    def covered(count):
        image = drawn(draw_pile, 45, count, palette.seat_colour(1))
        pixels = (image.pixelColor(x, y) for x in range(100) for y in range(100))
        return sum(pixel.blue() > pixel.red() + 20 for pixel in pixels)

    areas = [covered(count) for count in (0, 1, 3, 10, 20, 30)]

    assert areas[0] == 0
    assert areas == sorted(set(areas))


def test_a_pile_keeps_still_when_one_bead_goes():
    five, four = (drawn(draw_pile, 45, count, palette.seat_colour(0), seed=3) for count in (5, 4))

    changed = [
        (x, y) for x in range(100) for y in range(100) if five.pixel(x, y) != four.pixel(x, y)
    ]

    assert changed
    assert all(max(axis) - min(axis) < 20 for axis in zip(*changed, strict=True))


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_has_as_many_pips_as_its_face(face):
    image = drawn(draw_die, 80, face)

    spots = [image.pixelColor(x, y) for x in (30, 50, 70) for y in (30, 50, 70)]

    assert spots.count(palette.INK) == face


def test_seats_differ_without_their_colours():
    assert all_differ([drawn(draw_medallion, 40, colour, greyed=True) for colour in range(8)])


def test_each_special_a_stack_and_an_empty_socket_look_different():
    beads = [drawn(draw_special, 30, special, count) for special in SPECIALS for count in (1, 2, 3)]

    assert all_differ([*beads, drawn(draw_socket, 30)])


@pytest.mark.parametrize("glyph", get_args(Glyph))
def test_a_glyph_fills_its_square(glyph):
    bounds = glyph_path(glyph, CENTRE, 100).boundingRect()

    assert QRectF(-1, -1, 102, 102).contains(bounds)
    assert max(bounds.width(), bounds.height()) > 70


def marks_on(image):
    """Which pixels at the middle stand out from the rest, whatever the colours are."""
    levels = [image.pixelColor(x, y).lightness() for x in range(32, 68) for y in range(32, 68)]
    usual = median(levels)
    return [abs(level - usual) > 50 for level in levels]


def test_the_special_beads_differ_by_their_marks_alone():
    marks = [marks_on(drawn(draw_special, 40, special)) for special in SPECIALS]

    for one, other in combinations(marks, 2):
        assert sum(one) > 100 and sum(other) > 100
        assert sum(a != b for a, b in zip(one, other, strict=True)) > 200
