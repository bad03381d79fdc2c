import random

import pytest

from companion.ink.geometry import Box, Points
from companion.ink.lens import Lens
from companion.ink.marks import Door, Label, Room, Stamp, Water, at
from companion.ink.view import GM, OPEN, TABLE, WHOLE, Token
from tests.support.marks import ANA, BEN, lifted, line, room


@pytest.fixture
def map(campaign):
    return campaign.maps.create()


def words(view):
    return [mark.text for _, mark in view.marks if isinstance(mark, Label)]


def test_each_sight_has_its_own_layers(map):
    map.add(ANA, "prepared", Label(at(50, 50), text="seen"), Label(at(500, 50), text="fogged"))
    map.add(ANA, "notes", Label(at(50, 80), text="note"), room(0, 0, 64, 64))
    map.add(BEN, "shared", Label(at(500, 80), text="shared"))
    map.add(ANA, "fog", lifted(0, 0, 200, 200))
    assert words(map.view(TABLE)) == ["seen", "shared"]
    assert words(map.view(OPEN)) == ["seen", "fogged", "shared"]
    assert words(map.view(GM)) == words(map.view(WHOLE)) == ["seen", "fogged", "note", "shared"]
    map.lift_all(ANA)
    assert words(map.view(TABLE)) == ["seen", "fogged", "shared"]
    assert map.view(GM).ground.secret_floor and not map.view(TABLE).ground.secret_floor


def test_rooms_merge_into_one_wall_and_are_cut_in_the_order_drawn(map):
    map.add(ANA, "prepared", room(0, 0, 100, 100), room(50, 0, 200, 100))
    assert [Box.around(wall) for wall in map.view(WHOLE).ground.walls] == [(0, 0, 200, 100)]
    map.add(ANA, "prepared", room(90, -10, 110, 110, cut=True))
    assert len(map.view(WHOLE).ground.walls) == 2
    map.add(BEN, "shared", room(80, 40, 120, 60))
    assert map.view(WHOLE).ground.floor.area == 180 * 100 + 20 * 20


def test_a_room_that_runs_into_the_fog_has_no_wall_there(map):
    map.add(ANA, "prepared", room(0, 0, 400, 100))
    map.add(ANA, "fog", lifted(-50, -50, 200, 150))
    ground = map.view(TABLE).ground
    assert ground.floor.box == (0, 0, 200, 100)
    assert {x for wall in ground.walls for x, y in wall if 0 < y < 100} == set()
    assert sum(len(wall) - 1 for wall in ground.walls) == 3


def test_a_stroke_is_cut_at_the_fog_with_its_pressures(map):
    stroke = line((0, 0), (90, 0), (150, 0), (300, 0), pressures=bytes([10, 20, 30, 40]))
    map.add(ANA, "prepared", stroke)
    map.add(ANA, "fog", lifted(-50, -50, 100, 50))
    [(_, seen)] = map.view(TABLE).marks
    assert seen == line((0, 0), (90, 0), (100, 0), pressures=bytes([10, 20, 20]))


def test_wet_ink_is_kept_from_the_table_as_dry_ink_is(map):
    map.add(ANA, "fog", lifted(-50, -50, 100, 50))
    stroke = line((0, 0), (300, 0))
    for layer, seen in ("prepared", [line((0, 0), (100, 0))]), ("notes", []), ("shared", [stroke]):
        map.set_wet(ANA, [(layer, stroke)])
        assert [mark for _, mark in map.wet(TABLE)] == seen
        assert map.wet(GM) == [(layer, stroke)]
    map.set_wet(ANA, [("prepared", room(0, 0, 400, 20))])
    assert [mark.points.box.right for _, mark in map.wet(TABLE)] in ([100], [100, 100])


def test_a_monster_under_the_fog_is_the_gms_alone(map):
    lurker, party = Token("m", "Crab", (500, 0)), Token("p", "Party", (500, 0), party=True)
    assert [map.view(TABLE).shows(token) for token in (lurker, party)] == [False, True]
    assert map.view(GM).shows(lurker) and map.view(OPEN).shows(lurker)


def any_mark(chance, left, right):
    def places(count):
        return Points.of(
            (chance.uniform(left, right), chance.uniform(0, 600)) for _ in range(count)
        )

    return chance.choice(
        [
            Room(places(4), cut=chance.random() < 0.3),
            Room(places(2), width=40),
            Water(places(5), indoors=chance.random() < 0.5),
            line(*places(6)),
            Door(places(2)),
            Stamp(places(1)),
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_maps_that_differ_only_under_the_fog_and_in_their_notes_have_one_public_view(
    campaign, seed
):
    views = []
    for secret in (random.Random("one"), random.Random("other")):
        chance, map = random.Random(seed), campaign.maps.create()
        drawn = [("fog", lifted(-100, -100, 400, 700))]
        for _ in range(12):
            drawn.append((chance.choice(("prepared", "shared")), any_mark(chance, 0, 800)))
            drawn += [("prepared", any_mark(secret, 450, 900)) for _ in range(secret.randrange(3))]
            drawn.append(("notes", any_mark(secret, 0, 800)))
        map.add_drawn(ANA, drawn)
        views.append((map.view(TABLE), map.view(GM)))
    assert views[0][0] == views[1][0] and views[0][0].box is not None
    assert views[0][1] != views[1][1]


def test_a_view_kept_up_edit_by_edit_is_the_one_made_afresh(map):
    chance = random.Random(4)
    for _ in range(50):
        x, y = chance.uniform(0, 600), chance.uniform(0, 400)
        match chance.randrange(5):
            case 0:
                map.add(ANA, "fog", lifted(x, y, x + 300, y + 300, lift=chance.random() < 0.7))
            case 1:
                map.undo(ANA)
            case _:
                map.add(ANA, chance.choice(("prepared", "shared")), any_mark(chance, 0, 800))
        (fresh := Lens(TABLE, bytes, map.near)).note(map.marks, map.marks)
        assert map.view(TABLE) == fresh.view(map.marks)
