"""Keys go to whichever button shows them, so there is no binding that a person cannot see."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from companion_ui.widgets.tile import Tile

_SAME = {"Space": "Enter", "=": "+", "_": "-", "Ctrl+Shift+Z": "Ctrl+Y"}
_COMMAND = Qt.KeyboardModifier.ControlModifier
_OTHER_SCRIPTS = range(0x370, Qt.Key.Key_Escape)  # from Greek on, short of Qt's special keys
# The letters by their place on the keyboard, as X and Wayland number it.
_LETTER_AT = {
    first + index: letter
    for first, letters in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for index, letter in enumerate(letters)
}


class TakesKeys:
    def take_key(self, key: str) -> bool:
        """Use a key before any button can; True if it did. For typing a number."""
        raise NotImplementedError


def key_name(event: QKeyEvent) -> str:
    if event.modifiers() & (Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier):
        return ""
    name = _latin(event) or QKeySequence(event.key()).toString().replace("Return", "Enter")
    if event.modifiers() & _COMMAND:
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        name = f"Ctrl+{'Shift+' if shifted else ''}{name}"
    return _SAME.get(name, name)


def _latin(event: QKeyEvent) -> str:
    """With the keyboard set to another script, the Latin letter that shares the key."""
    if event.key() not in _OTHER_SCRIPTS:
        return ""
    if sys.platform == "win32":
        letter = chr(event.nativeVirtualKey())
        return letter if "A" <= letter <= "Z" else ""
    return _LETTER_AT.get(event.nativeScanCode(), "") if sys.platform == "linux" else ""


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
