"""A scenario as the TV would show it. It is drawn on the laptop alone, never on the TV."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.authoring.draft import Draft, Spot
from companion.games.cage_match.authoring.preview import rehearse
from companion_ui.games.cage_match.scene import MatchScene
from companion_ui.stage.view import StageView
from companion_ui.theme.materials import brass_trim
from companion_ui.theme.paint import fill, rounded
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import Painted, column


class Preview(Painted):
    def __init__(self, width: int, scene: MatchScene | None = None) -> None:
        self.scene = scene or MatchScene()
        view = StageView(self.scene)
        view.setAcceptDrops(False)
        view.setMinimumSize(1, 1)
        super().__init__(column(view, margin=3))
        if scene is None:  # so that it goes with this widget, on the main thread
            self.scene.setParent(self)
        self.wide(width).high((width - 6) * 9 // 16 + 6)

    def rehearse(self, draft: Draft, spot: Spot) -> None:
        self.view = rehearse(draft, spot)
        self.scene.show_view(self.view)
        self.scene.settle()

    def enlarged(self) -> Dialog:
        return Dialog("On the TV", 1148).add(Preview(1100, self.scene))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        fill(painter, rounded(rect, 5), brass_trim(rect))
