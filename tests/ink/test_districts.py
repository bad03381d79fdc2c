"""Generated districts, over many seeds."""

import pytest

from companion.games.thoth.tables import bestiary
from companion.ink.city_marks import Building, Canal, Plaza, Street, Wall
from companion.ink.city_view import Roofs
from companion.ink.districts.dealing import deal_district
from companion.ink.districts.gazetteer import KINDS, suggested
from companion.ink.geometry import Box, Points, box_at
from companion.ink.index import Index
from companion.ink.marks import Label, Room, Stamp, at
from companion.ink.pins import Pin
from companion.ink.regions import union

SEEDS = range(200)
SHOULDERS = 12  # a gap that is narrower is no way through


def of(marks, *kinds):
    return [mark for mark in marks if isinstance(mark, kinds)]


def overlapping(buildings):
    """Neighbours may share a wall, but no floor."""
    index, pairs = Index(), []
    for number, one in enumerate(buildings):
        inside = one.region.grown(-1)
        pairs += [(n, number) for n in index.meeting(one.box) if inside & buildings[n].region]
        index.add(number, one.box)
    return pairs


def out_of_reach(marks):
    """The pins and stairs that cannot be walked to from the way up, on paving or floors."""
    pins, stairs = of(marks, Pin), [m for m in of(marks, Stamp) if m.name in ("up", "down")]
    streets = union(street.region for street in of(marks, Street))
    paved = union(mark.region for mark in of(marks, Plaza, Room))
    quays = union(canal.footprint for canal in of(marks, Canal))
    barriers = union(mark.region for mark in of(marks, Canal, Wall))
    houses = union(house.region for house in of(marks, Building) if house.dealt)
    ground = ((((paved | quays) - barriers) | streets) - houses).grown(-SHOULDERS / 2)
    start = next(stamp for stamp in stairs if stamp.name == "up")
    walked = ground.piece_at(start.points[0])
    return [mark for mark in pins + stairs if not walked.holds(mark.points[0])]


@pytest.mark.parametrize("kind", KINDS)
def test_no_buildings_overlap_and_every_pin_is_in_reach(kind):
    monsters = set(bestiary())
    for seed in SEEDS[KINDS.index(kind) :: len(KINDS)]:
        marks = deal_district(seed, kind).marks
        pins, roofs = of(marks, Pin), Roofs(of(marks, Building))

        assert not overlapping(of(marks, Building)), seed
        assert {"up", "down"} <= {stamp.name for stamp in of(marks, Stamp)}, seed
        assert not out_of_reach(marks), seed
        assert not any(roofs.cover(name.points[0]) for name in of(marks, Label)), seed
        badges = [box_at(pin.points[0], 90, 90) for pin in pins]
        assert not any(name.box.meets(one) for name in of(marks, Label) for one in badges), seed
        assert 6 <= len({pin.title for pin in pins}) == len(pins) <= 10, seed
        assert all(pin.aloud and pin.secret for pin in pins), seed
        assert set() < {name for pin in pins for name in pin.waiting} <= monsters, seed


def test_the_checks_find_an_overlap_and_a_pin_across_the_water():
    boxes = Box(0, 0, 60, 60), Box(60, 0, 120, 60), Box(110, 0, 170, 60)
    assert overlapping([Building(Points.of(box.corners)) for box in boxes]) == [(1, 2)]
    pin, up = Pin(at(500, 200)), Stamp(at(50, 200), name="up")
    marks = [Plaza(Points.of(Box(0, 0, 600, 400).corners)), pin, up]
    marks.append(Canal(Points.of([(300, -50), (300, 450)])))
    assert out_of_reach(marks) == [pin]
    assert not out_of_reach([*marks, Street(Points.of([(100, 100), (500, 100)]))])


def test_a_seed_always_gives_the_same_district_and_another_seed_another():
    assert deal_district(7) == deal_district(7) == deal_district(7, deal_district(7).kind)
    assert deal_district(7, "slum").marks != deal_district(8, "slum").marks


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("The Dyers’ Terraces", "market"),
        ("A king’s fleet; SHIPS rot at anchor", "harbour"),
        ("Tombs, and their bones", "catacombs"),
        ("Nothing in particular", None),
    ],
)
def test_words_suggest_a_kind(words, kind):
    assert suggested(words) == kind
