"""A photo or scan on a map, cut to what may be seen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from companion.errors import CompanionError
from companion.ink.geometry import Box
from companion.ink.marks import Picture
from companion.ink.regions import EVERYWHERE, Region
from companion.pictures.stored import decode
from companion_ui.maps.render.shapes import path_of
from companion_ui.theme.images import to_qimage


class Photo:
    """A picture on a map, with every pixel outside `shown` wiped before anything is drawn."""

    def __init__(self, picture: Picture, shown: Region, image: Callable[[str], bytes]) -> None:
        self.picture, self.shown = picture, shown
        try:
            decoded = decode(image(picture.image))
        except CompanionError:  # `companion check` names it; the rest of the map is still of use
            decoded = None
        self._pixels = whole = to_qimage(decoded) if decoded else QImage()
        self._smaller: dict[int, QImage] = {1: self._pixels}
        if whole.isNull():
            return
        width, height = picture.extent
        self._place = (
            QTransform.fromTranslate(*picture.points[0])
            .rotate(picture.turn)
            .translate(-width / 2, -height / 2)
            .scale(width / whole.width(), height / whole.height())
        )
        if shown != Region.within(picture.outline):
            with QPainter(self._pixels) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                hidden = self._place.inverted()[0].map(path_of((EVERYWHERE - shown).rings))
                painter.fillPath(hidden, Qt.GlobalColor.transparent)

    def draw(self, painter: QPainter, box: Box, scale: float) -> None:
        if self._pixels.isNull() or not self.picture.box.meets(box):
            return
        # A painter samples only four pixels, so pencil lines would break up when much reduced.
        shrink, density = 1, self._pixels.width() / (self.picture.size * scale)
        while 2 * shrink <= min(density, 32):
            shrink *= 2
        if shrink not in self._smaller:
            width = max(1, self._pixels.width() // shrink)
            smooth = Qt.TransformationMode.SmoothTransformation
            self._smaller[shrink] = self._pixels.scaledToWidth(width, smooth)
        painter.save()
        painter.setTransform(self._place, combine=True)
        painter.drawImage(QRectF(self._pixels.rect()), self._smaller[shrink])
        painter.restore()
