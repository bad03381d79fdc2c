"""A photo from a phone, which the page has already turned upright and made small."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImageReader

from companion.errors import CompanionError
from companion_ui.maps.render.photos import LONGEST_SIDE, SMALLEST_SIDE, stored, whole_jpeg


def checked_photo(data: bytes) -> tuple[bytes, float]:
    """Its pixels alone, and its height over its width. Its size is known before it is decoded."""
    broken = CompanionError("That photo is not a JPEG, or did not arrive whole.")
    if not data.startswith(b"\xff\xd8") or not whole_jpeg(data):
        raise broken
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, b"jpeg")
    sides = reader.size().width(), reader.size().height()
    if not all(2 * SMALLEST_SIDE <= side <= LONGEST_SIDE for side in sides):
        least = 2 * SMALLEST_SIDE
        raise CompanionError(f"A photo’s sides must be {least} to {LONGEST_SIDE:,} pixels.")
    image = reader.read()
    if image.isNull():
        raise broken
    return stored(image, image.rect()), image.height() / image.width()
