"""Keys go to whichever button shows them, so there is no binding that a person cannot see."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from companion_ui.console.widgets.tile import Tile

_SAME = {"Space": "Enter", "=": "+", "_": "-", "Ctrl+Shift+Z": "Ctrl+Y"}
_COMMAND = Qt.KeyboardModifier.ControlModifier


class TakesKeys:
    def take_key(self, key: str) -> bool:
        """Use a key before any button can; True if it did. For typing a number."""
        raise NotImplementedError


def key_name(event: QKeyEvent) -> str:
    if event.modifiers() & (Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier):
        return ""
    name = QKeySequence(event.key()).toString().replace("Return", "Enter")
    if event.modifiers() & _COMMAND:
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        name = f"Ctrl+{'Shift+' if shifted else ''}{name}"
    return _SAME.get(name, name)


def press(key: str, *places: QWidget) -> bool:
    """Earlier places have first claim. A place need not be on screen itself."""
    for place in places:
        showing = [w for w in place.findChildren(QWidget) if w.isVisibleTo(place)]
        if any(isinstance(w, TakesKeys) and w.take_key(key) for w in (place, *showing)):
            return True
        tiles = [tile for tile in showing if isinstance(tile, Tile) and tile.answers(key)]
        if not tiles and key == "Backspace":  # which is what a Mac's delete key sends
            tiles = [tile for tile in showing if isinstance(tile, Tile) and tile.answers("Del")]
        for tile in sorted(tiles, key=lambda tile: bool(tile.refused)):
            tile.click()
            return True
    return False
