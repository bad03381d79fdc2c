"""A window on a stage scene."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QRegion, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from companion_ui.stage.canvas import CANVAS
from companion_ui.stage.scene import StageScene
from companion_ui.theme import palette
from companion_ui.theme.materials import brass_trim, draw_walnut
from companion_ui.theme.paint import SMOOTH, inset, radial, rounded, saved, stroke

_HAIRLINE = 6  # of the screen's pixels: too thin a band to furnish


class StageView(QGraphicsView):
    """The whole canvas at any size, set in walnut. It takes no focus and never scrolls."""

    def __init__(self, scene: QGraphicsScene | None = None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setViewport(QWidget())  # one of Qt's making would have PySide load every widget class
        # drawBackground covers every pixel, so Qt need not clear them first.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.setSceneRect(CANVAS)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.setRenderHints(SMOOTH)
        self._margin = self._rotation = 0
        self._scale = 1.0
        self._scene: QGraphicsScene | None = None
        self.setScene(scene)

    def setScene(self, scene: QGraphicsScene | None) -> None:
        self._scene = scene  # Qt does not own a view's scene, and Python would collect it
        super().setScene(scene)

    def frame(self, margin: int, rotation: int) -> None:
        """Keep `margin` per cent of each side clear, and turn `rotation` degrees clockwise."""
        self._margin, self._rotation = margin, rotation
        self._fit()

    def sizeHint(self) -> QSize:
        return QSize(960, 540)

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 90)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        room = self.viewport().size().toSizeF() * (1 - self._margin / 50)
        if self._rotation % 180:
            room.transpose()
        scale = max(0.01, min(room.width() / CANVAS.width(), room.height() / CANVAS.height()))
        self._scale = scale
        self.setTransform(QTransform.fromScale(scale, scale).rotate(self._rotation))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        whole = self.mapToScene(self.viewport().rect()).boundingRect()
        pixel = 1 / self._scale
        within = inset(CANVAS, 2 * pixel)
        hidden = within.contains(QRectF(rect)) or inset(CANVAS, -pixel / 2).contains(whole)
        if hidden and isinstance(self._scene, StageScene) and self._scene.opaque:
            return
        ground = self._scene.backgroundBrush().color() if self._scene else palette.NIGHT
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(inset(QRectF(rect), -2 * pixel), ground)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        banded = not inset(CANVAS, -_HAIRLINE * pixel).contains(whole)
        if banded and ground != palette.BLACK and not CANVAS.contains(QRectF(rect)):
            with saved(painter):
                bands = QRegion(inset(whole, -4 * pixel).toRect()) - QRegion(within.toRect())
                painter.setClipRegion(bands, Qt.ClipOperation.IntersectClip)
                _draw_surround(painter, whole)
                painter.fillRect(CANVAS, ground)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def _draw_surround(painter: QPainter, whole: QRectF) -> None:
    """Dark enough that the eye stays on the game."""
    with saved(painter):
        draw_walnut(painter, inset(whole, -2))
        near, far = palette.faded(palette.NIGHT, 0.45), palette.faded(palette.NIGHT, 0.9)
        reach = max(whole.width(), whole.height()) * 0.62
        painter.fillRect(inset(whole, -2), radial(whole.center(), reach, (0.3, near), (1, far)))
        stroke(painter, rounded(inset(CANVAS, -2), 0), brass_trim(CANVAS), 4)
        inlay = palette.faded(palette.DARK_BRASS, 0.6)
        stroke(painter, rounded(inset(CANVAS, -22), 0), inlay, 2)
