from dataclasses import dataclass
from random import Random

import pytest

from companion.games.cage_match.rules.scoring import ShowUnclaimed
from companion.games.cage_match.views.prompt import situation
from companion.rules.seats import HOST
from companion_ui.games import scene_for
from tests.support.legibility import AWKWARD_NAMES, written_on
from tests.support.self_play import CAGE_MATCH_WEIGHTS, play_out
from tests.support.sitting import Sitting, new_campaign

TABLES = {3: "destroy-all-buildings", 6: "the-night-ferry", 8: "boardroom-blitz"}
STEADY = {**CAGE_MATCH_WEIGHTS, "Leave": 0, "AddSeat": 0, "SkipSetup": 0, "Give": 0.6}


@dataclass(frozen=True)
class Step:
    moment: str
    before: object
    view: object
    cues: tuple


@pytest.fixture
def scene(qapp):
    scene = scene_for("cage-match")
    yield scene
    scene.settle()


@pytest.fixture
def read(scene):
    """All the text that the stage draws for a view."""

    def read(view):
        scene.show_view(view)
        return written_on(scene)

    return read


def play(campaign, seats):
    names = AWKWARD_NAMES[:seats]
    table = Sitting(campaign, TABLES[seats], names, begin=False, starting_beads=12).table
    steps = [Step("first", None, table.view(), ())]

    def watch(happenings):
        cues = tuple(told.cue for told in happenings if told.cue)
        steps.append(Step(situation(table.state).name, steps[-1].view, table.view(), cues))

    table.watch(watch)
    for _ in play_out(table, Random(seats), STEADY):
        pass
    table.play(HOST, ShowUnclaimed())
    return steps


@pytest.fixture(scope="session")
def game_of(tmp_path_factory):
    """Every step of a self-played game at 3, 6 or 8 seats, played once."""
    games = {}

    def game_of(seats):
        if seats not in games:
            with new_campaign(tmp_path_factory.mktemp("stage") / "stage.campaign") as campaign:
                games[seats] = play(campaign, seats)
        return games[seats]

    return game_of
