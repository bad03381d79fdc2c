"""The picture in a paste or a drop. An address is never fetched."""

import base64
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from companion.errors import CompanionError
from companion.pictures.reading import read_file
from companion_ui.theme.images import encoded

_NAME = "That picture"
# How a picture's own bytes are offered, the best first. Chromium drags them as a file's contents.
_KINDS = (
    *("image/png", "image/jpeg", "image/webp", "image/avif", "image/heic", "image/heif"),
    *("image/tiff", "image/bmp", "image/gif", "application/octet-stream"),
    'application/x-qt-windows-mime;value="FileContents"',
)


def may_hold_picture(mime: QMimeData) -> bool:
    """An address counts, so that dropping it can be answered with the reason."""
    return mime.hasUrls() or mime.hasImage() or bool(_kinds_in(mime))


def picture_in(mime: QMimeData) -> tuple[bytes, str]:
    """Its bytes, and what to call it in a message."""
    for url in mime.urls():
        if url.isLocalFile():  # before any pixels, which a file manager fills with the file's icon
            path = Path(url.toLocalFile())
            return read_file(path), path.name
    for kind in _kinds_in(mime):
        if data := bytes(mime.data(kind).data()):
            return data, _NAME
    if mime.hasImage() and isinstance(image := mime.imageData(), QImage) and not image.isNull():
        return encoded(image, "PNG", 80), _NAME
    address = mime.urls()[0].toString() if mime.urls() else mime.text().strip()
    if address.startswith("data:image/"):
        with suppress(ValueError):
            return base64.b64decode(unquote(address.partition(";base64,")[2])), _NAME
    if address.startswith(("http:", "https:", "blob:")):
        raise CompanionError(
            "That is only an address, and the app fetches nothing. "
            "Choose Copy Image in the browser, and paste it here."
        )
    raise CompanionError("There is no picture to paste. Copy one first.")


def _kinds_in(mime: QMimeData) -> list[str]:
    return [offered for kind in _KINDS for offered in mime.formats() if offered.startswith(kind)]
