"""Files that macOS opens with the app: it sends an event where other systems give an argument."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent


class FileOpenings(QObject):
    """Passes on each file that is double-clicked, or dropped on the app's icon.

    Make it before the event loop starts, or the file that launched the app is missed. It sees
    every event of the app, which has a cost, so it is for macOS alone."""

    def __init__(self, app: QObject, take: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._take = take
        app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._take(Path(event.file()))
            return True
        return False
