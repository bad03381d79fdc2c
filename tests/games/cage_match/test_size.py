"""Whatever passes for playable is, however near the limits."""

from random import Random

import pytest

from companion.errors import Refusal
from companion.games.cage_match.scenarios.size import LONGEST_TEXT, LONGEST_TITLE, require_playable
from companion.games.cage_match.scenarios.validation import checked_scenario
from tests.support.self_play import CAGE_MATCH_WEIGHTS, play_out

LINE, LONG = {"text": "Rowed", "points": 1}, "W" * LONGEST_TEXT


def scenario(**tables):
    return checked_scenario({"title": "Big", "sheet": [LINE]} | tables)


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        ({"title": "W" * 20_000}, "its title is over 2,000"),
        ({"sheet": [LINE] * 20_000}, "too big to play"),
        ({"sheet": [LINE | {"text": LONG + "W"}]}, "a text under sheet"),
        ({"opening": "W" * 900_000}, "a text under opening"),
        ({"setup": ["," * LONGEST_TEXT] * 4}, "too big to play"),
        ({"pitch": "{" * 10_000}, "too big to play"),
    ],
)
def test_a_scenario_that_no_game_could_hold_loads_but_is_not_playable(tables, cause):
    loaded = scenario(**tables)
    with pytest.raises(Refusal, match=cause):
        require_playable(loaded)


def test_the_longest_texts_play_to_the_end(sit):
    sheet = []
    for _ in range(8):
        sheet = [{"text": LONG, "points": 1, "lines": sheet}]
    cast = [{"name": LONG[1:] + n, "short": LONG[1:] + n} for n in "1234"]
    longest = scenario(title="\x01" * LONGEST_TITLE, opening=LONG, cast=cast, sheet=sheet)
    require_playable(longest)
    table = sit(longest, begin=False, starting_beads=3).table
    weights = CAGE_MATCH_WEIGHTS | {"Speak": 0.4, "PutSheetAway": 4, "Claim": 3}
    assert "Claim" in list(play_out(table, Random(1), weights))


@pytest.mark.parametrize(
    "tables",
    [{"sheet": [LINE] * 8_990}, {"pitch": "{" * 9_890}, {"setup": ["\\" * LONGEST_TEXT] * 33}],
    ids=["values", "objects", "bytes"],
)
def test_the_biggest_that_passes_is_kept_by_a_campaign(sit, tables):
    require_playable(biggest := scenario(**tables))
    assert sit(biggest, begin=False).state.setup.scenario == biggest
