"""Universal VTT, in and out, with no window."""

import json
import math
from contextlib import suppress
from random import Random

import pytest

from companion.errors import CompanionError
from companion.ink.city_marks import Building, Street, Wall
from companion.ink.geometry import Box, Points
from companion.ink.marks import Door, Picture
from companion.ink.view import TABLE, WHOLE
from companion.ink.vtt import universal_vtt
from companion.ink.vtt_import import MOST_CORNERS, MOST_DOORS, MOST_WALLS, read_vtt
from companion.table.map_import import from_vtt
from tests.support.marks import ANA, lifted, marks_of
from tests.support.pictures import vtt

AREA = Box(0, 0, 640, 640)


def places(*points):
    return [{"x": x, "y": y} for x, y in points]


def sight_lines(view):
    lines = universal_vtt(view, AREA, 64, "")["line_of_sight"]
    return [[(point["x"], point["y"]) for point in line] for line in lines]


def length(lines):
    return sum(sum(map(math.dist, line, line[1:])) for line in lines)


def test_walls_and_doors_that_come_in_go_out_again(campaign):
    map, pillar = campaign.maps.create(), places((11, 1), (11.5, 1), (11.5, 1.5), (11, 1))
    from_vtt(vtt(objects_line_of_sight=[pillar]), "inn.df2vtt").lay_on(map, ANA, "prepared")
    assert [type(mark) for mark in marks_of(map)] == [Picture, Wall, Wall, Door]
    assert sight_lines(map.view(WHOLE)) == [
        [(2, 0), (2, 1)],
        [(1, 1), (1.5, 1), (1.5, 1.5), (1, 1)],
    ]
    (door,) = universal_vtt(map.view(WHOLE), AREA, 64, "")["portals"]
    assert door["bounds"] == places((2, 1), (2, 2))


def test_buildings_and_walls_block_sight_but_for_doors_and_gates(campaign):
    map, corners = campaign.maps.create(), Points.of(Box(32, 32, 160, 96).corners)
    map.add(ANA, "prepared", Building(corners), Door(Points.of([(64, 32), (96, 32)])))
    assert length(sight_lines(map.view(WHOLE))) == pytest.approx(12 - 1, abs=0.3)
    map.undo(ANA)
    map.add(ANA, "prepared", Building(corners, kind="colonnade"))
    map.add(ANA, "notes", Building(corners))
    map.add(ANA, "prepared", Wall(Points.of([(0, 320), (640, 320)])))
    map.add(ANA, "prepared", Street(Points.of([(320, 0), (320, 640)]), 64))
    assert sight_lines(map.view(WHOLE)) == [[(0, 10), (9, 10)], [(11, 10), (20, 10)]]
    map.add(ANA, "fog", lifted(-64, 200, 128, 400))
    assert sight_lines(map.view(TABLE)) == [[(0, 10), (4, 10)]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_is_the_same_however_it_was_saved(encoding):
    file = json.loads(vtt())
    wrapped = "\r\n".join(file["image"][n : n + 76] for n in range(0, len(file["image"]), 76))
    file |= {"image": f"data:image/png;base64,{wrapped.rstrip('=')}", "objects_line_of_sight": None}
    saved = json.dumps(file, indent=2).replace("\n", "\r\n").encode(encoding)
    assert read_vtt(saved, "a.uvtt") == read_vtt(vtt(), "a.uvtt")


def test_a_file_of_walls_alone_comes_in_and_a_long_wall_comes_whole(campaign):
    map, winding = campaign.maps.create(), [(10 + n / 8, n % 2) for n in range(251)]
    from_vtt(vtt(image="", line_of_sight=[places(*winding)]), "a.uvtt").lay_on(map, ANA, "prepared")
    assert {type(mark) for mark in marks_of(map)} == {Wall, Door}
    walls = [list(mark.points) for mark in marks_of(map) if isinstance(mark, Wall)]
    assert length(walls) == pytest.approx(32 * length([winding]))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (lambda: {"line_of_sight": [places((10, 0), (11, 0))] * (MOST_WALLS + 1)}, "5,000 walls"),
        (lambda: {"line_of_sight": [places((10, 0), (10.1, 0)) * MOST_CORNERS]}, "50,000 corners"),
        (lambda: {"line_of_sight": [places((0, 0), (500, 0)) * 60]}, "50,000 squares of wall"),
        (lambda: {"portals": [{"bounds": places((0, 0), (1, 0))}] * (MOST_DOORS + 1)}, "doors"),
        (lambda: {"lights": [0] * 600_000}, "500,000 values"),
        (lambda: {"resolution": {"map_size": {"x": 251, "y": 1}}}, "map_size.x.*250"),
        (lambda: {"image": None, "line_of_sight": [], "portals": []}, "no picture, no walls"),
    ],
)
def test_a_file_past_a_limit_is_refused_by_its_name(changes, cause):
    with pytest.raises(CompanionError, match=f"big.uvtt.*{cause}"):
        read_vtt(vtt(**changes()), "big.uvtt")


_ODD = (None, True, "", "12", "é", "\ud800", -1, 0, 1e-300, 1e308, 10**400, math.nan, math.inf, 250)
_ODD += ([], {}, [[]], [None], {"x": 1}, {"x": 0, "y": 0}, {"x": 600, "y": -600})


def _altered(value, chance):
    """With one part of it replaced, dropped or doubled."""
    if not value or not isinstance(value, list | dict) or chance.random() < 0.1:
        return chance.choice(_ODD)
    copy = value.copy()
    part = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if (luck := chance.random()) < 0.1:
        del copy[part]
    elif luck < 0.2 and isinstance(copy, list):
        copy.append(copy[part])
    else:
        copy[part] = _altered(copy[part], chance)
    return copy


def _damaged(chance):
    if chance.random() < 0.7:
        file = json.loads(vtt())
        for _ in range(chance.randint(1, 3)):
            file = _altered(file, chance)
        return json.dumps(file).encode()
    data = bytearray(vtt())
    at = chance.randrange(len(data))
    pieces = b"", chance.randbytes(3), b"[" * 5000, b"9" * 5000, b"A"
    data[at : at + chance.choice([0, 1, 9, len(data)])] = chance.choice(pieces)
    return bytes(data)


def test_a_damaged_file_is_refused_clearly_or_makes_a_map_that_works(campaign):
    map, taken = campaign.maps.create(), 0
    for seed in range(1200):
        imported = None
        with suppress(CompanionError):
            imported = from_vtt(_damaged(Random(seed)), "odd.uvtt")
        if imported:
            imported.lay_on(map, ANA, "prepared")
            assert map.view(WHOLE).box, seed
            json.dumps(universal_vtt(map.view(WHOLE), AREA, 64, ""), allow_nan=False)
            map.undo(ANA)
            taken += 1
    assert 60 < taken < 1000
