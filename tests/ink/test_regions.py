import math
import random

import pytest

from companion.ink.doorways import door_among_rooms
from companion.ink.fitting import Trail, clearing_at, straightened
from companion.ink.geometry import Box, Points, box_at
from companion.ink.index import Index
from companion.ink.marks import Room
from companion.ink.regions import Region, union
from tests.support.marks import room


def square(*sides):
    return Region.within(Box(*sides).corners)


def test_equal_areas_are_equal_however_they_were_made():
    halves = square(50, 0, 100, 100) | square(0, 0, 60, 100)
    assert halves == square(0, 0, 100, 100) == square(0, 0, 100, 900) - square(-5, 100, 105, 999)


def test_an_outline_keeps_holes_and_islands():
    moat = (square(0, 0, 300, 300) - square(50, 50, 250, 250)) | square(100, 100, 200, 200)
    assert Region.within(moat.outline) == moat
    assert moat.piece_at((150, 150)) == square(100, 100, 200, 200)
    assert moat.piece_at((10, 10)).area == 300**2 - 200**2
    assert not moat.piece_at((75, 75))


def test_a_line_is_cut_where_it_leaves_and_where_it_comes_back():
    two = square(0, 0, 10, 10) | square(20, 0, 30, 10)
    assert two.clip([((-5, 5), (25, 5), (25, 8))]) == (
        ((0, 5), (10, 5)),
        ((20, 5), (25, 5), (25, 8)),
    )


def test_the_index_finds_what_a_search_of_everything_would():
    chance, index = random.Random(1), Index()

    def any_box():
        centre = chance.uniform(-3000, 3000), chance.uniform(-3000, 3000)
        return box_at(centre, *(chance.choice((5, 200, 6000)) for _ in "xy"))

    boxes = {key: any_box() for key in range(300)}
    for key, box in boxes.items():
        index.add(key, box)
    for key in range(0, 300, 3):
        index.discard(key)
        del boxes[key]
    for asked in (any_box() for _ in range(60)):
        assert sorted(index.meeting(asked)) == [k for k, box in boxes.items() if box.meets(asked)]


def test_a_pen_steadies_a_shaky_hand_and_keeps_both_ends():
    trail = Trail((0, 0), None, pixel=1)
    for step in range(1, 60):
        trail.add((4 * step, 3 if step % 2 else -3), None)
    points = list(trail.points)
    assert (points[0], points[-1]) == ((0, 0), (236, 3))
    assert max(abs(y) for _, y in points[:-1]) < 1


def test_a_wavering_drag_makes_a_corridor_with_one_square_corner():
    across = [(x, 5 + 14 * math.sin(x / 30)) for x in range(0, 300, 10)]
    down = [(310 + y / 12, y) for y in range(20, 260, 10)]
    assert straightened(across + down) in [((0, 0), (x, 0), (x, 256)) for x in (288, 320)]


@pytest.mark.parametrize(
    ("click", "jambs"),
    [
        ((403, 110), {(400, 96), (400, 160)}),  # across the corridor
        ((3, 130), {(0, 96), (0, 160)}),  # along the wall
        ((128, 20), {(96, 0), (160, 0)}),  # in a room too wide to span
    ],
)
def test_a_door_fits_where_it_is_put(click, jambs):
    floor = square(0, 0, 256, 256) | square(200, 96, 600, 160)
    assert set(door_among_rooms(floor, click, snap=True)) == jambs


def test_a_rooms_clearing_takes_in_its_doorways_but_not_the_room_behind_the_wall():
    marks = [room(0, 0, 256, 256), room(0, 288, 256, 500), room(600, 0, 800, 256)]
    marks.append(Room(Points.of([(128, 128), (700, 128)]), width=64))
    floor = union(mark.region for mark in marks)
    hall, passage = (clearing_at(floor, marks, point) for point in ((128, 128), (400, 128)))
    places = (10, 10), (290, 128), (400, 128), (128, 292), (700, 128)
    assert [hall.holds(place) for place in places] == [True, True, False, False, False]
    assert [passage.holds(place) for place in places] == [False, True, True, False, False]


@pytest.mark.parametrize(
    ("point", "touched"),
    [((50, 50), True), ((105, 50), True), ((106, 50), False), ((-3, -4), True), ((-4, -4), False)],
)
def test_an_area_is_touched_from_outside_only_within_reach(point, touched):
    assert Room(Points.of(Box(0, 0, 100, 100).corners)).touches(point, 5) == touched
