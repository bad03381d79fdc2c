"""Going home, and what is unfolded there."""

import json

import pytest

from companion.games.thoth.game import GAME
from companion.games.thoth.state import Expedition
from companion.table.poster import poster_of


def titles_turned(trip):
    titles = []
    while trip.scene.kind == "unfolded":
        titles.append(trip.scene.title)
        trip.host(trip.table.sheet().main)
    return titles


def test_no_default_move_unfolds_anything_and_both_ways_to_unfold_ask_first(trip):
    trip.host("GoHome")

    assert trip.table.sheet().main == ""
    assert all(trip.offer(0, move).confirm for move in ("UnfoldLevels", "TellAll"))


def test_the_levels_found_are_unfolded_without_those_never_visited(trip):
    trip.gm("GoDown")
    trip.host("GoHome")
    trip.host("UnfoldLevels")

    assert sorted(titles_turned(trip)) == sorted(map(trip.state.title_of, trip.state.levels))
    assert len(trip.state.pile) == 2
    told = repr(trip.table.journal().latest())
    for district in trip.state.pile:
        assert not district.published and district.entries[1] not in told


def test_districts_are_unfolded_in_the_order_found(trip):
    found = [trip.state.title_of(trip.state.level)]
    for _ in range(2):
        trip.gm("GoUp")
        found.append(trip.state.title_of(trip.state.level))
    trip.host("GoHome")
    trip.host("TellAll")

    assert found != [trip.state.title_of(one) for one in trip.state.districts if one.found]
    assert titles_turned(trip) == [*found, trip.state.title_of(trip.state.pile[0])]


def test_a_district_added_after_all_were_unfolded_is_still_secret(trip):
    trip.host("GoHome")
    trip.host("TellAll")
    trip.host("GoBackIn")
    sketch = trip.table.new_map().number
    trip.play(trip.state.players[0], "BringSketch", map=sketch, name="The Doodles")
    trip.host("GoHome")
    trip.host("ShowDistrict")

    titles = titles_turned(trip)
    assert len(titles) == 4 and "The Doodles" not in titles
    assert sketch not in GAME.shown_maps(trip.state)


def test_an_older_expedition_that_told_all_has_every_district_unfolded(trip):
    stored = json.loads(trip.state.model_dump_json()) | {"all_told": True}
    GAME.upgrades[1](stored)

    assert [d.unfolded for d in Expedition.model_validate(stored).districts] == [True] * 4


def test_an_expedition_is_over_at_home_until_the_party_goes_back_in(trip):
    trip.host("GoHome")
    assert trip.table.campaign.game().summary.over
    trip.host("GoBackIn")
    assert not trip.table.campaign.game().summary.over


def test_owed_hard_moves_are_never_dropped_in_silence(trip):
    trip.host("CorrectOwed", owed=2)
    assert trip.offer(trip.state.gm, "GoDown").hint == "2 owed hard moves may lapse"
    trip.gm("GoDown")
    assert "2 owed hard moves lapse." in trip.said and trip.state.owed == 0

    trip.host("CorrectOwed", owed=1)
    trip.host("GoHome")
    assert "1 owed hard move lapses." in trip.said


def test_going_home_is_in_view_when_the_maps_run_out(trip):
    while trip.state.pile:
        trip.gm("GoDown")
    trip.host("ShowMap")

    assert trip.table.sheet().shelves[-1].moves == ("GoUp", "AddDistrict", "GoHome")


@pytest.mark.parametrize("explorers", [4, 14])
def test_the_poster_names_every_player(folding, explorers):
    trip = folding().set_out([(f"Walker {n}", 10, 5, 10, "Chalk") for n in range(explorers)])
    trip.host("GoHome")
    poster = poster_of(trip.table)

    named = [poster.byline, *(one.player or one.name for one in poster.figures)]
    assert all(place.name in " ".join(named) for place in trip.state.seats)
