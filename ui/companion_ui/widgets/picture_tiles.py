"""The buttons that take a picture from a file or the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from companion.pictures.reading import ENDINGS, read_file
from companion_ui.widgets.file_dialog import choose_file
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.pasted_picture import picture_in
from companion_ui.widgets.tile import Tile

_KINDS = f"Pictures ({' '.join(f'*{ending}' for ending in ENDINGS)})"


UsePicture = Callable[[bytes, str], object]
"""It is given the picture's bytes, and what to call it in a message."""


def choose_picture(parent: QWidget, attempt: Attempt, use: UsePicture) -> None:
    def take(path: Path) -> None:
        attempt(lambda: use(read_file(path), path.name))

    choose_file(parent, "Choose a picture", Path.home(), _KINDS, take)


def paste_picture(attempt: Attempt, use: UsePicture) -> None:
    attempt(lambda: use(*picture_in(QGuiApplication.clipboard().mimeData())))


def picture_tiles(parent: QWidget, attempt: Attempt, use: UsePicture) -> list[Tile]:
    choose = partial(choose_picture, parent, attempt, use)
    paste = partial(paste_picture, attempt, use)
    return [
        Tile("Use a picture", choose, key="P", size=18, name="use a picture").high(48),
        Tile("Paste one", paste, key="Ctrl+V", size=18, name="paste a picture").high(48),
    ]
