"""Photos and scans of paper maps: reading one in with care, and cutting it to what may be seen."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QTransform

from companion.errors import CompanionError
from companion.ink.geometry import Box
from companion.ink.marks import Picture
from companion.ink.regions import EVERYWHERE, Region
from companion_ui.maps.render.shapes import path_of

LONGEST_SIDE = 2560
MOST_PIXELS = 250_000_000  # more than any phone's camera takes
MOST_BYTES = 200 * 2**20
SMALLEST_SIDE = 16
FORMATS = ("jpeg", "png", "webp", "tiff", "bmp", "gif")

# Only a JPEG can be scaled as it is decoded. Any other must fit whole in Qt's 256 MB.
_MOST_UNSCALED_PIXELS = 60_000_000


def read_photo(path: Path) -> QImage:
    """Upright by its EXIF, and no larger than the map needs."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise CompanionError(f"{path.name} cannot be read: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise CompanionError(f"{path.name} is over {MOST_BYTES >> 20} MB. Save a smaller copy.")
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    form = bytes(reader.format().data()).decode()
    if form not in FORMATS:
        raise CompanionError(f"{path.name} is not a picture that can be read. Use JPEG or PNG.")
    broken = CompanionError(f"{path.name} is damaged or cut short.")
    # Given half a JPEG, the decoder would fill in the rest with grey.
    if form == "jpeg" and not whole_jpeg(data):
        raise broken
    size = reader.size()
    if size.isEmpty():
        raise broken
    measure = f"{path.name} is {size.width():,} by {size.height():,} pixels"
    if size.width() * size.height() > (MOST_PIXELS if form == "jpeg" else _MOST_UNSCALED_PIXELS):
        raise CompanionError(f"{measure}, which is too large. Save a smaller copy.")
    if max(size.width(), size.height()) > LONGEST_SIDE:
        size = size.scaled(QSize(LONGEST_SIDE, LONGEST_SIDE), Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(size)
    if min(size.width(), size.height()) < 2 * SMALLEST_SIDE:
        raise CompanionError(f"{measure}, which is too small or too narrow for a map.")
    image = reader.read()
    if image.isNull():
        raise broken
    return image


def whole_jpeg(data: bytes) -> bool:
    """Whether it ends after its first scan. A thumbnail inside its EXIF has an end of its own."""
    at = 2
    while at + 4 <= len(data) and data[at] == 0xFF:
        if data[at + 1] == 0xDA:
            return data.find(b"\xff\xd9", at) >= 0
        at += 1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
    return b"\xff\xd9" in data[at:]


def encoded(image: QImage, form: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, form, 88 if form == "JPEG" else -1)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def stored(image: QImage, crop: QRect) -> bytes:
    """Its pixels alone: where and when a photo was taken stay behind."""
    clear = image.hasAlphaChannel()
    bare = QImage(crop.size(), QImage.Format.Format_ARGB32 if clear else QImage.Format.Format_RGB32)
    bare.fill(Qt.GlobalColor.transparent)
    with QPainter(bare) as painter:
        painter.drawImage(QRectF(bare.rect()), image, QRectF(crop))
    return encoded(bare, "PNG" if clear else "JPEG")


def _decoded(data: bytes) -> QImage:
    """A campaign may be a stranger's, so only what `stored` could have made is decoded."""
    if not data.startswith((b"\x89PNG", b"\xff\xd8")):
        return QImage()
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, b"png" if data.startswith(b"\x89PNG") else b"jpeg")
    reader.setAutoDetectImageFormat(False)
    size = reader.size()
    fits = not size.isEmpty() and max(size.width(), size.height()) <= LONGEST_SIDE
    return reader.read() if fits else QImage()


class Photo:
    """A picture on a map, with every pixel outside `shown` wiped before anything is drawn."""

    def __init__(self, picture: Picture, shown: Region, image: Callable[[str], bytes]) -> None:
        self.picture, self.shown = picture, shown
        try:
            whole = _decoded(image(picture.image))
        except CompanionError:  # `companion check` names it; the rest of the map is still of use
            whole = QImage()
        self._pixels = whole.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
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
