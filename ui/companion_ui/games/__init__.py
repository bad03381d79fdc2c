"""Each game's scene for the stage."""

from collections.abc import Callable

from companion.errors import CompanionError
from companion_ui.games.cage_match.scene import MatchScene
from companion_ui.games.gods.scene import SagaScene
from companion_ui.games.thoth.scene import ThothScene
from companion_ui.stage.scene import StageScene

_SCENES: dict[str, Callable[[], StageScene]] = {
    "cage-match": MatchScene,
    "gods": SagaScene,
    "thoth": ThothScene,
}


def scene_for(kind: str) -> StageScene:
    if kind not in _SCENES:
        raise CompanionError(f"This Table Companion cannot show a game of the kind “{kind}”.")
    return _SCENES[kind]()
