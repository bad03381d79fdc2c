"""Cropping a photo to the sheet of paper in it, and turning it the right way up."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from companion_ui.maps.render.photos import SMALLEST_SIDE
from companion_ui.theme import palette
from companion_ui.theme.paint import SMOOTH, circle, fill, inset, rounded, stroke
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import row
from companion_ui.widgets.tile import Tile

_GRIP = 28


class Cropper(QWidget):
    def __init__(self, image: QImage) -> None:
        super().__init__()
        self.image, self.crop = image, image.rect()
        self._anchor = QPointF()
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName("Drag round the map")

    def turn(self) -> None:
        self.image = self.image.transformed(QTransform().rotate(90))
        self.crop = self.image.rect()
        self.update()

    @property
    def placing(self) -> QTransform:
        """From the picture's pixels to the widget's."""
        room = inset(QRectF(self.rect()), 12)
        size = QSizeF(self.image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        scale = max(size.width(), 1) / self.image.width()
        corner = room.center() - QPointF(size.width(), size.height()) / 2
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A corner is taken hold of; anywhere else begins afresh."""
        corners = self._corners()
        self._anchor = event.position()
        for index, corner in enumerate(corners):
            if (corner - event.position()).manhattanLength() < _GRIP:
                self._anchor = corners[index - 2]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        dragged = QRectF(self._anchor, event.position()).normalized()
        crop = self.placing.inverted()[0].mapRect(dragged).toRect() & self.image.rect()
        if min(crop.width(), crop.height()) >= max(SMALLEST_SIDE, self.image.width() // 40):
            self.crop = crop
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, kept = (self.placing.mapRect(QRectF(r)) for r in (self.image.rect(), self.crop))
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.drawImage(whole, self.image)
            lost = rounded(whole, 0)
            lost.addRect(kept)
            fill(painter, lost, palette.faded(palette.NIGHT, 0.7))
            stroke(painter, rounded(kept, 0), palette.GILT, 2)
            for corner in self._corners():
                fill(painter, circle(corner, 9), palette.GILT)
                stroke(painter, circle(corner, 9), palette.INK, 2)

    def _corners(self) -> list[QPointF]:
        kept = self.placing.mapRect(QRectF(self.crop))
        return [kept.topLeft(), kept.topRight(), kept.bottomRight(), kept.bottomLeft()]


def crop_dialog(image: QImage, then: Callable[[QImage, QRect], object]) -> Dialog:
    card, cropper = Dialog("Drag round the map", 860, tall=True, close="Cancel"), Cropper(image)
    turn = Tile("Turn it", cropper.turn, key="R", name="turn").high(52)
    use = Tile(
        "Lay it on the map",
        lambda: then(cropper.image, cropper.crop),
        key="Enter",
        look="brass",
        name="use photo",
    )
    return card.add((cropper, 1), row((turn, 1), (card.choice(use).high(52), 2)))
