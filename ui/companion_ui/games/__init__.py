"""Each game's scene for the stage."""

from typing import TYPE_CHECKING

from companion.errors import CompanionError
from companion_ui.games.catalogue import CATALOGUE

if TYPE_CHECKING:
    from companion_ui.stage.scene import StageScene


def scene_for(kind: str) -> "StageScene":
    if kind not in CATALOGUE:
        raise CompanionError(f"This Table Companion cannot show a game of the kind “{kind}”.")
    return CATALOGUE[kind].scene()
