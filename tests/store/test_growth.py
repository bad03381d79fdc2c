"""Nothing that a move or an opening asks of the file grows with the campaign's past.

Work is counted in SQLite's own instructions, which no load on the machine changes.
"""

from contextlib import contextmanager

import pytest

from companion.games.cage_match.rules.turns import Speak
from companion.table.table import Table


@contextmanager
def instructions(campaign, into):
    ticks = []
    campaign.file.connection.set_progress_handler(lambda: ticks.append(1), 1)
    yield
    campaign.file.connection.set_progress_handler(None, 0)
    into.append(len(ticks))


def speak(table, times, text="The lamps go out."):
    for _ in range(times):
        table.play(table.state.turn, Speak(text=text))


@pytest.mark.parametrize("text", ["Typed.", ""], ids=["typed", "only spoken"])
def test_a_move_and_all_that_is_read_to_show_it_cost_the_same_late_as_early(sit, campaign, text):
    table, costs, sizes = sit().table, [], []
    for _ in range(3):
        speak(table, 12 if not costs else 504, text)
        with instructions(campaign, costs):
            speak(table, 4, text)
            table.undo()
            table.redo()
            for viewer in (None, 1):
                table.view(viewer), table.sheet(viewer), table.journal(viewer).latest(10)
                table.journal(viewer).on_topics(["unheard of", "never told"], 3)
        sizes.append(campaign.path.stat().st_size)

    assert max(costs) < 1.2 * costs[0]
    assert sizes[2] - sizes[1] < sizes[1] - sizes[0]  # once old steps shed their state


def test_opening_the_latest_of_many_games_costs_what_opening_one_does(sit, campaign):
    costs = []
    for games in (1, 30):
        for _ in range(games):
            speak(sit().table, 2)
        with instructions(campaign, costs):
            Table.open(campaign).view()

    assert costs[1] < 1.2 * costs[0]
