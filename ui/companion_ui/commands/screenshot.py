"""Renders a window to an image, with no display."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from companion import bidi
from companion.store.export_file import write_output
from companion.table.table import Table
from companion_ui.screens.stage_director import StageDirector
from companion_ui.shell.pages.play import PlayCallbacks, PlayPage
from companion_ui.shell.run import application
from companion_ui.stage.snapshot import render_scene
from companion_ui.theme.images import QUICK_PNG, encoded
from companion_ui.widgets.window import ConsoleWindow

_SETTLING_PASSES = 4  # a layout that changes a widget's size asks for another


def picture(table: Table[Any], view: str, size: QSize, *, alone: bool = False) -> QImage:
    """The stage, or the console: beside a TV, or `alone` with the stage inside it."""
    bidi.know_names(place.name for place in table.state.seats)
    director = StageDirector()
    director.follow(table)
    try:
        if view == "stage":
            return render_scene(director.scene, size)
        window = ConsoleWindow()
        window.setMinimumSize(1, 1)
        window.resize(size)
        window.turn_to(PlayPage(table, director.scene, PlayCallbacks(), alone=alone))
        window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        window.show()
        for _ in range(_SETTLING_PASSES):
            QApplication.processEvents()
        image = QImage(size, QImage.Format.Format_RGB32)
        window.render(image)
        window.put_away()
        window.deleteLater()
        return image
    finally:
        director.follow(None)


def save_screenshot(table: Table[Any], view: str, width: int, height: int, out: Path) -> None:
    application("-platform", "offscreen")
    image = picture(table, view, QSize(width, height))
    write_output(out, encoded(image, "PNG", QUICK_PNG))
