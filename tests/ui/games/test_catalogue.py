"""The list of games."""

from companion.games import KINDS
from companion_ui.games.catalogue import CATALOGUE


def test_every_game_with_rules_is_listed():
    assert tuple(CATALOGUE) == KINDS
