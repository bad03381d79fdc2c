"""What Game of the Gods adds to the console."""

from functools import partial

from PySide6.QtWidgets import QGraphicsScene

from companion.games.gods.actions import Act, AskGods, Distract
from companion.games.gods.view_models import SagaView
from companion_ui.console.game_panel import Extras
from companion_ui.console.sitting import Sitting
from companion_ui.games.gods.loom import Loom
from companion_ui.games.gods.rolling import RollPicker
from companion_ui.games.gods.scene import SagaScene


def extras(sitting: Sitting, scene: QGraphicsScene, resumed: bool) -> Extras:
    view = sitting.table.view()
    assert isinstance(scene, SagaScene) and isinstance(view, SagaView)
    recap = resumed and bool(view.tales)
    loom, picker = Loom(sitting, scene, recap=recap), partial(RollPicker, sitting, scene)
    pickers = {move.__name__: picker for move in (Act, AskGods, Distract)}
    return Extras(panels=[loom], opening=loom if recap else None, pickers=pickers)
