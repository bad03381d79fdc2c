"""Choosing a file. The dialog is opened, never run: `exec` would stall the event loop's tasks."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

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
    """For saving, `start` is the name to suggest; otherwise it is the folder to look in.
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
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()
    return dialog
