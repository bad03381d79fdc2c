"""The games' own parts of the app, each imported only when it is wanted."""

from typing import TYPE_CHECKING

from companion.errors import CompanionError
from companion_ui.games.catalogue import CATALOGUE

if TYPE_CHECKING:
    from companion_ui.desk import Desk
    from companion_ui.games.cage_match.study import Study
    from companion_ui.stage.scene import StageScene


def scene_for(kind: str) -> "StageScene":
    if kind not in CATALOGUE:
        raise CompanionError(f"This Table Companion cannot show a game of the kind “{kind}”.")
    return CATALOGUE[kind].scene()


def study_for(desk: "Desk") -> "Study":
    """Where scenarios are kept and written. Only the Cage Match has any."""
    from companion_ui.games.cage_match.study import Study

    return Study(desk)
