"""Shows the stage inside the console: as a thumbnail of the TV, or large when there is no TV."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QGraphicsScene, QSizePolicy

from companion_ui.stage.view import StageView
from companion_ui.theme import palette
from companion_ui.theme.materials import brass_trim
from companion_ui.widgets.layout import Painted, column, px


class FramedStage(Painted):
    """The stage at 16:9, in a brass frame."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.view = StageView()
        self.view.setScene(scene)
        self.view.setAccessibleName("The stage")
        super().__init__(layout := column((self.view, 1), margin=2))
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.fills = False

    def sizeHint(self) -> QSize:
        return QSize(px(160), self.width() * 9 // 16)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, palette.NIGHT if self.fills else brass_trim(rect))
