"""Cropping a photo to the sheet of paper in it, and turning it the right way up."""

from collections.abc import Callable

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from companion.errors import CompanionError
from companion.pictures.reading import Page
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.images import to_qimage
from companion_ui.theme.paint import SMOOTH, circle, fill, inset, rounded, stroke
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import row
from companion_ui.widgets.notice import notify
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile

_GRIP = 28
_SMALLEST_CROP = 16


class Cropper(QWidget):
    def __init__(self, picture: Image.Image) -> None:
        super().__init__()
        self.set_picture(picture)
        self._anchor = QPointF()
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName("Drag round the map")

    def set_picture(self, picture: Image.Image) -> None:
        self._picture, self.image = picture, to_qimage(picture)
        self.crop = self.image.rect()
        self.update()

    def turn(self) -> None:
        self.set_picture(self._picture.transpose(Image.Transpose.ROTATE_270))

    def cropped(self) -> Image.Image:
        crop = self.crop
        return self._picture.crop((crop.left(), crop.top(), crop.right() + 1, crop.bottom() + 1))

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
        if min(crop.width(), crop.height()) >= max(_SMALLEST_CROP, self.image.width() // 40):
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


def crop_dialog(read_page: Callable[[int], Page], then: Callable[[Image.Image], object]) -> Dialog:
    """Raises if the first page cannot be read."""
    first = read_page(1)
    dialog = Dialog("Drag round the map", 860, tall=True, close="Cancel")
    cropper, number = Cropper(first.image), 1
    counter = Label(f"Page 1 of {first.count}", label_font(20, bold=True), align=0.5)

    def step(by: int) -> None:
        """A page that cannot be read is told of, and the next step passes it."""
        nonlocal number
        number = (number - 1 + by) % first.count + 1
        try:
            cropper.set_picture(read_page(number).image)
        except CompanionError as error:
            notify(dialog, f"Page {number}: {error}")
        else:
            counter.set_text(f"Page {number} of {first.count}")

    dialog.add((cropper, 1))
    if first.count > 1:
        back = Tile("Previous page", lambda: step(-1), key="Left", name="previous page").high(44)
        on = Tile("Next page", lambda: step(1), key="Right", name="next page").high(44)
        dialog.add(row((back, 1), (counter, 1), (on, 1)))
    turn = Tile("Turn it", cropper.turn, key="R", name="turn").high(52)
    use = Tile(
        "Lay it on the map",
        lambda: then(cropper.cropped()),
        key="Enter",
        look="brass",
        name="use photo",
    )
    return dialog.add(row((turn, 1), (dialog.choice(use).high(52), 2)))
