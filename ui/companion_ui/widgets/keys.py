"""Keys go to whichever button shows them, so there is no binding that a person cannot see."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from companion_ui.widgets.tile import Tile

_SAME = {"=": "+", "_": "-", "Ctrl+Shift+Z": "Ctrl+Y"}
_COMMAND = Qt.KeyboardModifier.ControlModifier
_OTHER_SCRIPTS = range(0x370, Qt.Key.Key_Escape)  # from Greek on, short of Qt's special keys
# What an American keyboard has at each place, as X and Wayland number the places.
_AT_SCAN_CODE = {
    first + index: name
    for first, names in (
        (10, "1234567890-="),
        (24, "QWERTYUIOP"),
        (38, "ASDFGHJKL"),
        (52, "ZXCVBNM"),
    )
    for index, name in enumerate(names)
}
# The same by macOS's key codes, from 0 on. A space is a key that is no use here.
_AT_MAC_CODE = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80 OU IP LJ K    NM"))
# Punctuation at the place of a key that the layout has no other way to: Greek, Hebrew and French.
_STAND_INS = {(";", "Q"), ("/", "Q"), ("'", "W"), (")", "-")}

FULL_SCREEN = "F10" if sys.platform == "darwin" else "F11"  # which there is Show Desktop


class TakesKeys:
    def take_key(self, key: str) -> bool:
        """Use a key before any button can; True if it did. For typing a number."""
        raise NotImplementedError


def key_name(event: QKeyEvent) -> str:
    if event.modifiers() & (Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier):
        return ""
    name = _by_place(event) or QKeySequence(event.key()).toString().replace("Return", "Enter")
    if event.modifiers() & _COMMAND:
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        name = f"Ctrl+{'Shift+' if shifted else ''}{name}"
    return _SAME.get(name, name)


def _by_place(event: QKeyEvent) -> str:
    """The digit or Latin letter that shares the key, if this layout types something else there."""
    place = _place(event)
    if not place or not Qt.Key.Key_Space < event.key() < Qt.Key.Key_Escape:
        return ""
    if event.key() in _OTHER_SCRIPTS:
        return place
    typed = chr(event.key())
    # With Shift, some layouts have their only + on a digit's key.
    if event.modifiers() & Qt.KeyboardModifier.ShiftModifier or (
        typed.isascii() and typed.isalnum()
    ):
        return ""
    return place if place.isdigit() or (typed, place) in _STAND_INS else ""


def _place(event: QKeyEvent) -> str:
    if sys.platform == "win32":
        code = chr(event.nativeVirtualKey())
        return code if "A" <= code <= "Z" or "0" <= code <= "9" else ""
    if sys.platform == "darwin":
        return _AT_MAC_CODE.get(event.nativeVirtualKey(), "").strip()
    return _AT_SCAN_CODE.get(event.nativeScanCode(), "")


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
    return key == "Space" and press("Enter", *places)


def has_pages(*places: QWidget) -> bool:
    """Whether a button there goes a page back."""
    return "Left" in _shown_keys(places)


def turn_page(by: int, *places: QWidget) -> None:
    """For a presenter's clicker, which has no arrows. The way on may be the brass button."""
    if by < 0:
        press("Left", *places)
    elif not press("Right", *places) and "Enter" in _shown_keys(places):
        press("Enter", *places)


def _shown_keys(places: tuple[QWidget, ...]) -> set[str]:
    return {t.key for place in places for t in place.findChildren(Tile) if t.isVisibleTo(place)}
