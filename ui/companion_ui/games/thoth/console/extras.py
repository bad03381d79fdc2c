"""What Gadding-Thoth adds to the console."""

from functools import partial

from PySide6.QtWidgets import QGraphicsScene

from companion.games.thoth.monsters import AddMonster, HideMonster
from companion.games.thoth.workshop import BuildMonster
from companion.games.thoth.writing import BringSketch
from companion_ui.console.game_panel import Extras
from companion_ui.console.sitting import Sitting
from companion_ui.games.thoth.fold_panel import FoldPanel
from companion_ui.games.thoth.map_panels import DraftingPanel, MapPanel
from companion_ui.games.thoth.pickers import EmblemPicker, SketchPicker
from companion_ui.games.thoth.screen_panel import ScreenPanel


def extras(sitting: Sitting, scene: QGraphicsScene, resumed: bool) -> Extras:
    return Extras(
        panels=[kind(sitting) for kind in (FoldPanel, DraftingPanel, MapPanel, ScreenPanel)],
        pickers={
            **{move.__name__: EmblemPicker for move in (AddMonster, HideMonster, BuildMonster)},
            BringSketch.__name__: partial(SketchPicker, sitting),
        },
    )
