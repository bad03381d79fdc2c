"""A move costs the console only what it changes, however long the game has been."""

import gc
from random import Random

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from companion_ui.console.journal import Journal
from companion_ui.shell.pages.play import PlayCallbacks, PlayPage
from companion_ui.widgets.tile import Tile
from tests.support.host import settle
from tests.support.self_play import play_one
from tests.ui.console.test_checklist import TO_THE_SHEET


def test_a_turn_keeps_every_button(playing):
    playing.press("Enter", "Enter")
    tiles = playing.showing(Tile)

    playing.press("Enter")

    assert playing.showing(Tile) == tiles


def test_a_tick_keeps_the_checklist(playing):
    playing.press(*TO_THE_SHEET, "Enter")
    cell = next(t for t in playing.showing(Tile) if t.objectName().startswith("tick"))

    playing.click(cell.objectName())

    assert cell.isVisible() and cell.isChecked()


def test_no_widget_is_left_behind(playing):
    def widgets():
        playing.press("Enter", "C", "Esc", "M", "Esc", "Ctrl+Z", "Ctrl+Y")
        gc.collect()
        return len(QApplication.allWidgets()), len(playing.window.findChildren(QObject))

    widgets()
    assert widgets() == widgets()


def described(page):
    return [
        (tile.objectName(), tile.label, tile.hint, tile.key, tile.refused, tile.lit, tile.size())
        for tile in sorted(page.findChildren(Tile), key=lambda t: (t.objectName(), t.label))
        if tile.isVisible()
    ]


def logged(page):
    journal = page.findChild(Journal)
    return [
        (journal.item(row).text(), journal.item(row).sizeHint()) for row in range(len(journal.told))
    ]


@pytest.mark.parametrize("kind", ["cage-match", "gods", "thoth"])
def test_a_page_that_has_followed_play_is_as_a_new_one_would_be(host, kind):
    host.controller.open_sample(kind)
    host.window.setUpdatesEnabled(False)
    table, scene, random = host.table, host.controller.director.scene, Random(kind)
    host.window.turn_to(PlayPage(table, scene, PlayCallbacks(), alone=False))
    for _ in range(4):
        for _ in range(4):
            play_one(table, random, {"Leave": 0})
        table.undo()
        play_one(table, random, {"Leave": 0})
        settle()
        followed = described(host.window.page), logged(host.window.page)
        host.window.turn_to(PlayPage(table, scene, PlayCallbacks(), alone=False))
        settle()

        assert followed == (described(host.window.page), logged(host.window.page))
