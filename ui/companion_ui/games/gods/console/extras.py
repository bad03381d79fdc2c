"""What Game of the Gods adds to the console."""

from functools import partial

from PySide6.QtWidgets import QGraphicsScene

from companion.games.gods.rules.actions import ROLLS
from companion.games.gods.views.models import SagaView
from companion_ui.console.game_panel import Extras, GamePanel
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.games.gods.console.paper.panel import PaperPanel
from companion_ui.games.gods.console.roll_picker import RollPicker
from companion_ui.games.gods.console.tapestry_panel import TapestryPanel, bookmarked
from companion_ui.games.gods.desk.quest_leaf import quest_desk
from companion_ui.games.gods.scene import SagaScene
from companion_ui.games.gods.stage.selection import StageSelection
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.palette import INK, SEPIA
from companion_ui.widgets.containers import Parchment
from companion_ui.widgets.layout import column
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile

_ADVICE = "The stage has the story so far. To see it again later, choose Tapestry, then Recap."


class Welcome(GamePanel):
    """Holds the recap on the stage until the table is ready, or a phone has played on."""

    title, share = "Welcome back", 1

    def __init__(self, viewpoint: Viewpoint, scene: SagaScene, view: SagaView) -> None:
        super().__init__(viewpoint, layout := column(gap=14))
        self._scene, self._shown, self._step = scene, False, viewpoint.table.state.step
        last = view.history.tales[-1]
        lines = (
            Label(f"Quest {last.number}: {last.title}", story_font(30, bold=True), INK, wrap=True),
            Label(f"{last.goal}. {last.outcome}.", story_font(22, italic=True), INK, wrap=True),
            Label(_ADVICE, label_font(19), SEPIA, wrap=True),
        )
        on = Tile(
            "Play on", self.closing.emit, hint=view.headline, key="Enter", look="brass", size=28
        )
        on.setObjectName("main")
        layout.add(Parchment(column(*lines, gap=12, margin=22)), on.high(96), None)

    def refresh(self) -> None:
        if self.is_open and self.viewpoint.table.state.step != self._step:
            self.closing.emit()
        elif self.is_open:
            self._scene.look(StageSelection(page="recap"))
        elif self._shown:
            self._scene.look(StageSelection())
        self._shown = self.is_open


def extras(viewpoint: Viewpoint, scene: QGraphicsScene, resumed: bool) -> Extras:
    view = viewpoint.table.view()
    assert isinstance(scene, SagaScene) and isinstance(view, SagaView)
    picker = partial(RollPicker, viewpoint, scene)
    tapestry = TapestryPanel(viewpoint, scene)
    opening: GamePanel | None = None
    if resumed and bookmarked(viewpoint):
        opening = tapestry
    elif resumed and view.era:
        opening = Welcome(viewpoint, scene, view)
    return Extras(
        panels=[PaperPanel(viewpoint), tapestry],
        opening=opening,
        pickers=dict.fromkeys(ROLLS, picker),
        desk=quest_desk(viewpoint.table),
    )
