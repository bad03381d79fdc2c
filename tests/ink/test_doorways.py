"""A door that is clicked anywhere about a corridor's mouth spans it."""

import itertools
import math

import pytest

from companion.ink.city_marks import Building
from companion.ink.doorways import door_at
from companion.ink.geometry import Box, Points, Shift, between, oval
from companion.ink.marks import Room
from companion.ink.view import WHOLE
from tests.support.marks import ANA

HALLS = {"box": Box(-192, -192, 192, 192).corners, "round": oval(Box(-192, -192, 192, 192))}


@pytest.mark.parametrize("hall", HALLS)
@pytest.mark.parametrize("width", [32, 64, 128])
def test_a_click_in_a_mouth_spans_it_on_any_side_of_a_room(campaign, hall, width):
    map, turns = campaign.maps.create(), [Shift(turn=turn) for turn in (0, 90, 180, 270)]
    ways = (Room(Points.of([(0, 0), turn((512, 0))]), width) for turn in turns)
    map.add(ANA, "prepared", Room(Points.of(HALLS[hall])), *ways)
    mouth = 192 if hall == "box" else math.sqrt(192**2 - width**2 / 4)
    for turn, along, across in itertools.product(turns, (-18, -6, 0, 6, 18), (-0.3, 0, 0.3)):
        click = turn((mouth + along, across * width))
        jambs = door_at(map.view(WHOLE), click, snap=True)
        assert math.dist(*jambs) == pytest.approx(width, abs=1), click
        assert math.dist(between(*jambs), turn((mouth, 0))) < 2, click


def test_a_click_near_a_building_puts_the_door_in_its_wall(campaign):
    map = campaign.maps.create()
    map.add(ANA, "prepared", Building(Points.of(Box(0, 0, 128, 96).corners)))
    assert set(door_at(map.view(WHOLE), (64, 104), snap=True)) == {(44, 96), (84, 96)}
