"""A table of any of the games, for tests that do not care which."""

from companion.games import game_of_kind
from companion.games.cage_match.setup import Setup as MatchSetup
from companion.rules.chance import Seeded
from companion.table.table import Table
from tests.support import expedition, gods
from tests.support.self_play import CAGE_MATCH_WEIGHTS, play_one
from tests.support.sitting import NAMES, scenario_named

WEIGHTS = {"cage-match": CAGE_MATCH_WEIGHTS, "gods": gods.WEIGHTS, "thoth": expedition.WEIGHTS}


def start(campaign, kind, names=NAMES[:4], seed=b"test"):
    game = game_of_kind(kind)
    if kind == "cage-match":
        setup = MatchSetup(scenario=scenario_named("the-night-ferry"))
    else:
        setup = game.setup_type()
    return Table.start(campaign, game, setup, names, Seeded(seed))


def play_on(table, random, moves=1):
    """Random moves, mostly those that carry the game forward."""
    for _ in range(moves):
        play_one(table, random, WEIGHTS[table.game.kind])
