"""What makes a console hard to use: a button that is cut, tiny, covered or shares a key."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSlider,
    QWidget,
)

from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile

CONTROLS = (QAbstractButton, QAbstractItemView, QLineEdit, QPlainTextEdit, QSlider)


def scrolls(widget):
    while widget := widget.parentWidget():
        if isinstance(widget, QScrollArea):
            return True
    return False


def check_buttons(host):
    boxes = {}
    for tile in host.showing(Tile):
        if not scrolls(tile):
            box = boxes[tile] = QRect(tile.mapTo(host.window, tile.rect().topLeft()), tile.size())
            assert tile.visibleRegion().boundingRect().size() == tile.size(), f"{tile.label} is cut"
            assert min(box.width(), box.height()) >= 20, f"{tile.label} is tiny"
    for one, other in combinations(boxes, 2):
        assert not boxes[one].intersects(boxes[other]), f"{one.label} is on {other.label}"
    keys = [tile.key for tile in host.showing(Tile) if tile.key and not tile.refused]
    assert host.window.page.moves.picker or len(keys) == len(set(keys)), sorted(keys)


def tab_round(window):
    """Everything that Tab comes to, in order, until it comes round again."""
    visited = []
    while True:
        QTest.keyClick(window.focusWidget() or window, Qt.Key.Key_Tab)
        if (here := window.focusWidget()) in visited:
            return visited
        visited.append(here)


def spoken(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def barriers(window):
    """What keeps out someone with no mouse, a small screen or a screen reader."""
    layer = window.overlays[-1] if window.overlays else window.page
    showing = [widget for widget in layer.findChildren(QWidget) if widget.isVisible()]
    visited, found = tab_round(window), []
    window.setFocus()
    for widget in showing:
        control = isinstance(widget, CONTROLS) and widget.isEnabled()
        if not (control or isinstance(widget, Label)):
            continue
        name = f"{type(widget).__name__} {widget.objectName() or spoken(widget)!r}"
        spare = isinstance(widget, Tile) and (widget.key or widget.refused)
        if control and not (widget in visited or spare):
            found.append(f"{name} cannot be reached")
        if control and not spoken(widget).strip():
            found.append(f"{name} has no name")
        if not scrolls(widget) and not whole(widget):
            found.append(f"{name} is cut")
    return found


def whole(widget):
    parent = widget.parentWidget()
    while parent:
        box = QRect(widget.mapTo(parent, QPoint()), widget.size())
        if not box.isEmpty() and not parent.rect().contains(box):
            return False
        parent = parent.parentWidget()
    return not isinstance(widget, CONTROLS) or min(widget.width(), widget.height()) >= 20
