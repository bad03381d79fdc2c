"""What makes a console hard to use: a button that is cut, tiny, covered or shares a key."""

from itertools import combinations

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QScrollArea

from companion_ui.console.widgets.tile import Tile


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
