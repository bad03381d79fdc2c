"""The games' own parts of the app."""

from companion.errors import CompanionError
from companion.games.cage_match.authoring.user_library import UserLibrary
from companion.store.folders import scenarios_folder
from companion_ui.games.catalogue import CATALOGUE
from companion_ui.stage.scene import StageScene


def scene_for(kind: str) -> StageScene:
    if kind not in CATALOGUE:
        raise CompanionError(f"This Table Companion cannot show a game of the kind “{kind}”.")
    return CATALOGUE[kind].scene()


def sheet_titles() -> dict[str, str]:
    """Of every score sheet on this laptop, by its key."""
    return {
        one.scenario.key: one.scenario.title for one in UserLibrary(scenarios_folder()).read()[0]
    }
