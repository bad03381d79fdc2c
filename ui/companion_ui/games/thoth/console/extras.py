"""What Gadding-Thoth adds to the console."""

from functools import partial

from PySide6.QtWidgets import QGraphicsScene

from companion.games.thoth.rules.custom_content import BuildMonster
from companion.games.thoth.rules.fold_moves import BringSketch
from companion.games.thoth.rules.monsters import AddMonster, HideMonster
from companion_ui.console.game_panel import Extras
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.games.thoth.console.fold_panel import FoldPanel
from companion_ui.games.thoth.console.gm_view.view import GmView
from companion_ui.games.thoth.console.map_panels import DraftingPanel, MapPanel
from companion_ui.games.thoth.console.pickers import EmblemPicker, SketchPicker


def extras(viewpoint: Viewpoint, scene: QGraphicsScene, resumed: bool) -> Extras:
    editor = MapPanel(viewpoint)
    return Extras(
        panels=[FoldPanel(viewpoint), DraftingPanel(viewpoint), editor, GmView(viewpoint, editor)],
        pickers={
            **{move.__name__: EmblemPicker for move in (AddMonster, HideMonster, BuildMonster)},
            BringSketch.__name__: partial(SketchPicker, viewpoint),
        },
    )
