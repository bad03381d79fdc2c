"""Maps that the app draws in an expedition."""

import pytest

from companion.errors import Refusal
from companion.games.thoth.rules import folds
from companion.ink.city_marks import Building
from companion.ink.marks import Stamp
from companion.ink.view import TABLE, WHOLE
from companion.store.campaign import Campaign
from companion.table.sample import write_sample
from companion.table.table import Table
from tests.support.expedition import Trip
from tests.support.marks import marks_of


def level_map(table):
    return table.campaign.maps.open(table.state.level.map)


def stairs_by_the_party(trip):
    x, y = trip.state.level.party
    stamps = (mark for mark in marks_of(level_map(trip.table)) if isinstance(mark, Stamp))
    return {s.name for s in stamps if s.box.grown(48).holds((x, y))} & {"up", "down"}


def test_a_quick_filled_level_opens_on_a_keyed_map_with_the_party_by_the_stairs(campaign):
    trip = Trip(campaign)
    trip.host("QuickFill", part="everything")
    trip.host("Unfold")
    assert not campaign.maps.entries()
    trip.host("SetOut")
    trip.host("ShowMap")

    first = level_map(trip.table)
    known, whole = first.view(TABLE), first.view(WHOLE)
    assert not trip.scene.chart.notice and stairs_by_the_party(trip) == {"up"}
    assert known.box.holds(trip.state.level.party) and known.box.width < whole.box.width / 2
    assert len(whole.key) >= 6 and not known.key
    trip.gm("GoUp")
    assert stairs_by_the_party(trip) == {"down"}
    trip.gm("GoDown")
    assert level_map(trip.table) is first and len(campaign.maps.entries()) == 2


def test_quick_fill_keeps_a_map_that_was_begun(campaign):
    trip = Trip(campaign)
    trip.host("QuickFill", part="districts")
    begun = {}
    for district in trip.state.districts:
        begun[district.number] = trip.table.new_map().number
        trip.play(district.holder, "UseMap", map=begun[district.number])
    for move, answers in (("QuickFill", {"part": "everything"}), ("Unfold", {}), ("SetOut", {})):
        trip.host(move, **answers)

    assert trip.state.level.map == begun[trip.state.here] and not level_map(trip.table).marks


def test_a_drawer_s_district_suits_its_sheet_and_stays_secret(campaign):
    trip = Trip(campaign)
    trip.host("UsePaper", part="explorers")
    while sheets := [one for one in folds.unfinished(trip.state) if not folds.at_map(one)]:
        trip.play(sheets[0].holder, "Write", text="Tombs and bones")
    trip.play(trip.state.districts[0].holder, "DealMap")

    drawn = campaign.maps.open(trip.state.districts[0].map)
    assert drawn.view(WHOLE).ground.floor and not drawn.view(WHOLE).city
    assert not drawn.view(TABLE).box and not trip.table.game.shown_maps(trip.state)


def test_a_level_is_drawn_once_in_one_step(campaign):
    trip = Trip(campaign).set_out()
    with pytest.raises(Refusal, match="no district to draw"):
        trip.play(trip.state.players[0], "DealMap")
    trip.gm("DealMap")
    drawn = level_map(trip.table)
    with pytest.raises(Refusal, match="has a map already"):
        trip.gm("DealMap")

    trip.table.undo()
    assert (trip.state.level.map, trip.state.level.party) == (None, None)
    trip.table.redo()
    assert level_map(trip.table) is drawn


def test_the_sample_s_level_is_a_city_that_is_part_explored(tmp_path):
    write_sample("thoth", path := tmp_path / "sample.campaign")
    with Campaign.open(path) as campaign:
        level = level_map(Table.open(campaign))
        houses = [mark for mark in marks_of(level) if isinstance(mark, Building)]
        assert len(houses) > 200 and sum(house.lifted for house in houses) == 1
        assert 0 < len(level.view(TABLE).key) < len(level.view(WHOLE).key)
