"""F1 says what is happening in every situation, and whose rule each line is."""

from random import Random
from typing import get_args

import pytest

from companion.games.cage_match.views import help as match_guide
from companion.games.cage_match.views import prompt as match_situation
from companion.games.gods.views import help as gods_guide
from companion.games.gods.views import prompt as gods_situation
from companion.games.thoth.state import Phase
from tests.support.expedition import Trip
from tests.support.gods import Gods, play_quests
from tests.support.self_play import play_out


def lead(table):
    first, *rules = table.sheet().help
    assert first.source == "app"
    assert {rule.source for rule in rules} & {"book", "ruling"}
    assert len({rule.text for rule in rules}) == len(rules)
    return first.text


@pytest.mark.parametrize(
    ("guide", "situation"), [(match_guide, match_situation), (gods_guide, gods_situation)]
)
def test_each_situation_has_words_of_its_own(guide, situation):
    assert sorted(guide.NOW) == sorted(get_args(situation.Name))
    assert len(set(guide.NOW.values())) == len(guide.NOW)


def test_the_help_follows_a_cage_match(sit):
    table = sit("the-night-ferry", begin=False, starting_beads=8).table
    said = {
        match_situation.situation(table.state).name: lead(table) for _ in play_out(table, Random(1))
    }

    assert "bid or pass" in said["bid"]
    assert "score sheet is open" in said["pages"]
    assert "game is over" in said["result"]


def test_the_help_follows_a_saga(campaign):
    table = Gods(campaign).table
    moves = play_quests(table, Random(1), 1)
    said = {gods_situation.situation(table.state).name: lead(table) for _ in moves}

    assert "Any hero may act" in said["challenge"]
    assert "changes any links" in said["tapestry"]


def test_the_help_follows_an_expedition(campaign):
    trip = Trip(campaign)
    said = {trip.state.phase: lead(trip.table)}
    for move in ("QuickFill", "Unfold", "SetOut", "GoHome"):
        trip.host(move, **({"part": "everything"} if move == "QuickFill" else {}))
        said[trip.state.phase] = lead(trip.table)

    assert sorted(said) == sorted(get_args(Phase))
    assert len(set(said.values())) == len(said)
