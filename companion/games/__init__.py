"""The games. Each is a package whose `game` module has a `GAME`; none imports another."""

from importlib import import_module
from typing import Any

from companion.errors import CompanionError
from companion.rules.game import Game

KINDS = ("cage-match", "gods", "thoth")


def game_of_kind(kind: str) -> Game[Any]:
    """Imported on first use, so that starting the app does not pay for every game."""
    if kind not in KINDS:
        raise CompanionError(f"There is no game called “{kind}”. There is: {', '.join(KINDS)}.")
    game: Game[Any] = import_module(f"{__name__}.{kind.replace('-', '_')}.game").GAME
    return game
