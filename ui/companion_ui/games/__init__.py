"""The games' own parts of the app, each imported only when it is wanted."""

from typing import TYPE_CHECKING

from companion.errors import CompanionError
from companion_ui.games.catalogue import CATALOGUE

if TYPE_CHECKING:
    from companion_ui.shell.controller import AppController
    from companion_ui.shell.scenario_library import ScenarioLibrary
    from companion_ui.stage.scene import StageScene


def scene_for(kind: str) -> "StageScene":
    if kind not in CATALOGUE:
        raise CompanionError(f"This Table Companion cannot show a game of the kind “{kind}”.")
    return CATALOGUE[kind].scene()


def study_for(controller: "AppController") -> "ScenarioLibrary":
    """Where scenarios are kept and written. Only the Cage Match has any."""
    from companion_ui.shell.scenario_library import ScenarioLibrary

    return ScenarioLibrary(controller)


def sheet_titles() -> dict[str, str]:
    """Of every score sheet on this laptop, by its key."""
    from companion.games.cage_match.authoring.user_library import UserLibrary
    from companion.store.folders import scenarios_folder

    return {
        one.scenario.key: one.scenario.title for one in UserLibrary(scenarios_folder()).read()[0]
    }
