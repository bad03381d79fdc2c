"""A scene as an image, with no window."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsScene

from companion_ui.stage.canvas import CANVAS
from companion_ui.theme import palette
from companion_ui.theme.paint import SMOOTH


def render_scene(scene: QGraphicsScene, size: QSize) -> QImage:
    """The scene as it is at this instant, letterboxed in an image of that size."""
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(palette.NIGHT)
    target = QRectF()
    target.setSize(CANVAS.size().scaled(QSizeF(size), Qt.AspectRatioMode.KeepAspectRatio))
    target.moveCenter(QRectF(image.rect()).center())
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        scene.render(painter, target, CANVAS)
    return image
