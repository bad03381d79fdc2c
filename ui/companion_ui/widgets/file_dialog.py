"""Choosing a file. The dialog is opened, never run: `exec` would stall the event loop's tasks."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from companion.store.export_file import write_output
from companion_ui.widgets.notice import Attempt, notify

CAMPAIGN_FILES = "Campaigns (*.campaign)"


def choose_file(
    parent: QWidget,
    title: str,
    start: Path,
    kinds: str,
    then: Callable[[Path], object],
    *,
    saving: bool = False,
    new: bool = False,
) -> QFileDialog:
    """For saving, `start` is the name to suggest, and has the ending that the file is given;
    otherwise it is the folder to look in.
    With `new`, it does not offer to replace a file, because `then` will refuse to."""
    dialog = QFileDialog(parent.window(), title, str(start.parent if saving else start), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(start.suffix)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, new)
        dialog.selectFile(start.name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)

    def chosen(name: str) -> None:
        path = Path(name)
        if not saving or path.suffix.lower() == start.suffix.lower():
            then(path)
            return
        # Qt takes the 03 of "Friday 12.03" for an ending, and adds none.
        path = path.with_name(path.name.rstrip(".") + start.suffix)
        if os.path.lexists(path) and not new:  # nobody has been asked about replacing that one
            choose_file(parent, title, path, kinds, then, saving=True)
        else:
            then(path)

    dialog.fileSelected.connect(chosen)
    dialog.open()
    return dialog


def choose_folder(parent: QWidget, title: str, start: Path, then: Callable[[Path], object]) -> None:
    dialog = QFileDialog(parent.window(), title, str(start))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def save_file(window: QWidget, attempt: Attempt, data: bytes, target: Path) -> None:
    """Writes it, and tells the user where it went or why it could not."""
    if attempt(lambda: write_output(target, data)):
        notify(window, f"Saved as {target}", good=True)
