"""A window on a stage scene."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from companion_ui.stage.canvas import CANVAS
from companion_ui.theme import palette
from companion_ui.theme.paint import SMOOTH


class StageView(QGraphicsView):
    """The whole canvas at any size, letterboxed. It takes no focus and never scrolls."""

    def __init__(self, scene: QGraphicsScene | None = None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSceneRect(CANVAS)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.setRenderHints(SMOOTH)
        self.setBackgroundBrush(palette.NIGHT)
        self._scene: QGraphicsScene | None = None
        self.setScene(scene)

    def setScene(self, scene: QGraphicsScene | None) -> None:
        self._scene = scene  # Qt does not own a view's scene, and Python would collect it
        super().setScene(scene)

    def sizeHint(self) -> QSize:
        return QSize(960, 540)

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 90)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = self.viewport().size()
        scale = max(0.01, min(size.width() / CANVAS.width(), size.height() / CANVAS.height()))
        self.setTransform(QTransform.fromScale(scale, scale))
        super().resizeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
