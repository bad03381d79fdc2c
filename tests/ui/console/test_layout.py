"""At every moment of real games, each move has a button and each button can be hit."""

from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QScrollArea

from companion_ui.console.widgets.tile import Tile
from tests.support.host import settle
from tests.support.self_play import play_out

LONG_NAMES = "Bartholomew Featherstonehaugh, <b>Tomas</b>, Imogen, Kwame, Yuki, Rafa, Max, Jo"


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


@pytest.mark.parametrize(
    ("scenario", "names", "alone", "size"),
    [
        ("the-night-ferry", LONG_NAMES, False, (1366, 768)),
        ("boardroom-blitz", LONG_NAMES, True, (1366, 700)),
        ("the-big-hole", "Ana, Bo, Cy", True, (1920, 1080)),
        ("destroy-all-buildings", "Ana, Bo, Cy, Di", False, (1280, 720)),
        ("pantheon", LONG_NAMES, True, (1024, 768)),
    ],
)
def test_every_button_is_whole_and_apart(host, scenario, names, alone, size):
    host.window.resize(*size)
    settle()
    host.start(scenario, names)
    page, table, seen = host.window.page, host.table, set()
    page.set_alone(alone)
    host.desk.projector.follow(None)
    table.unwatch(page.refresh)  # it is redrawn below, for each new arrangement of buttons

    for _ in play_out(table, Random(scenario), weights={"VoteToEnd": 2, "Leave": 0}):
        sheet = table.sheet()
        if (arrangement := (sheet.main, sheet.shelves)) in seen:
            continue
        seen.add(arrangement)
        page.refresh()
        settle()
        check_buttons(host)
        for name in (
            {name for shelf in sheet.shelves for name in shelf.moves} - seen - {sheet.typing}
        ):
            if page.sitting.actions[name].offers and page.sitting.asking(name).questions():
                seen.add(name)
                page.moves.begin(name)
                settle()
                check_buttons(host)
                page.refresh()

    assert len(seen) > 12
