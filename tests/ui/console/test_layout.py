"""At every moment of real games, each move has a button and each button can be hit."""

from random import Random

import pytest

from companion_ui.widgets.tile import Tile
from tests.support.buttons import check_buttons
from tests.support.host import settle
from tests.support.self_play import play_out

LONG_NAMES = "Bartholomew Featherstonehaugh, <b>Tomas</b>, Imogen, Kwame, Yuki, Rafa, Max, Jo"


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
    host.controller.director.follow(None)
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
            if page.viewpoint.actions[name].offers and page.viewpoint.form(name).questions():
                seen.add(name)
                page.moves.begin(name)
                settle()
                check_buttons(host)
                page.refresh()

    assert len(seen) > 12


@pytest.mark.parametrize(("alone", "least"), [(False, 400), (True, 60)])
def test_the_log_has_room_for_its_lines(playing, alone, least):
    playing.window.page.set_alone(alone)
    settle()

    assert playing.find("journal").height() >= least


def test_a_long_name_does_not_push_its_key_under_the_medallion(qapp):
    def left_end(key):
        tile = Tile("Maximiliana Featherstonehaugh-Cholmondel", key=key, icon=1)
        tile.resize(245, 70)
        return tile.grab().toImage().copy(0, 0, 50, 70)

    assert left_end("2") == left_end("")


def test_a_special_bead_is_as_tall_as_the_button_beside_it(host):
    host.start()
    host.begin()
    host.tell("The captain falls in.")
    host.press("K", "1", "B", "3")
    assert host.table.sheet().main == "SettleChange"
    assert host.find("Black").height() == host.find("Give").height()
