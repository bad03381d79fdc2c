"""Sample tables: a game in mid-play, reached by real moves."""

from pathlib import Path

from companion.games import game_of_kind
from companion.rules.chance import Seeded
from companion.store.campaign import Campaign
from companion.table.table import Table


def write_sample(kind: str, path: Path) -> None:
    """Its dice so far are the same every time; from here on it has a secret seed of its own."""
    game = game_of_kind(kind)
    with Campaign.create(path, "Sample table") as campaign:
        chance = Seeded(b"sample")
        game.sample(lambda setup, names: Table.start(campaign, game, setup, names, chance))
