"""Converts pictures between Qt, Pillow and the bytes of a file."""

from PIL import Image
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

QUICK_PNG = 60  # Qt's “quality”: the same pixels in half the time, and a tenth more bytes


def encoded(image: QImage, form: str, quality: int | None = None) -> bytes:
    buffer, usual = QBuffer(), 88 if form == "JPEG" else -1
    image.save(buffer, form, quality or usual)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def to_qimage(image: Image.Image) -> QImage:
    pixels = image.convert("RGBA").tobytes()
    borrowed = QImage(pixels, image.width, image.height, QImage.Format.Format_RGBA8888)
    return borrowed.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
