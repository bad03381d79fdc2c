"""The pictures of a game's book, as files."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from companion_ui.games.catalogue import CATALOGUE
from companion_ui.theme.images import encoded
from companion_ui.theme.paint import SMOOTH


@cache
def small_art(kind: str, name: str, *, square: bool) -> bytes:
    return art_as_png(kind, name, (72, 72) if square else (200, 140))


def art_as_png(kind: str, name: str, size: tuple[int, int] = (400, 280)) -> bytes:
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        CATALOGUE[kind].book_art()(painter, QRectF(image.rect()), name)
    return encoded(image, "PNG")
