"""The dialog that shows a game's poster, to save or copy."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from companion.table.poster import poster_of
from companion.table.table import Table
from companion_ui.stage.poster import poster_png
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.file_dialog import choose_file, save_file
from companion_ui.widgets.layout import Painted, column, row
from companion_ui.widgets.notice import Attempt, notify
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import ConsoleWindow

_ABOUT = (
    "One picture to send to the group. It gives no secret away.\n"
    "Star a line, or write an epitaph, and it goes on the poster."
)


class _Preview(Painted):
    def __init__(self, image: QImage) -> None:
        super().__init__()
        self._image = image
        self.setAccessibleName("The poster")

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        fit, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        small = self._image.scaled(self.size() * self.devicePixelRatioF(), fit, smooth)
        place = QRectF(rect.topLeft(), QSizeF(small.size()).scaled(rect.size(), fit))
        place.moveCenter(rect.center())
        painter.drawImage(place, small)


def show_poster(window: ConsoleWindow, attempt: Attempt, table: Table[Any]) -> None:
    attempt(lambda: window.lay_over(_dialog(window, attempt, table)))


def _dialog(window: ConsoleWindow, attempt: Attempt, table: Table[Any]) -> Dialog:
    png, path = poster_png(poster_of(table)), table.campaign.path
    image = QImage.fromData(png)

    def save() -> None:
        start = path.with_name(f"{path.stem} {table.number} poster.png")
        write = partial(save_file, window, attempt, png)
        choose_file(window, "Save the poster", start, "*.png", write, saving=True)

    def copy() -> None:
        QGuiApplication.clipboard().setImage(image)
        notify(window, "Copied. Paste it into the group’s chat.", good=True)

    side = column(
        Label(_ABOUT, label_font(20), wrap=True),
        Tile("Save", save, hint="As a PNG", key="S", look="brass", name="save poster").high(66),
        Tile("Copy", copy, hint="To paste in a chat", key="C", name="copy poster").high(66),
        None,
        gap=14,
    )
    return Dialog("The poster", 860, tall=True).add(
        (row((_Preview(image), 3), (side, 2), gap=20), 1)
    )
