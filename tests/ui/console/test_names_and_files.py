"""Names as people paste them, and files as they name them or find them."""

import json
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from companion.rules.seating import AddSeat, Leave
from companion.rules.seats import HOST
from companion.store.backups import back_up
from companion.store.errorlog import log_error
from companion.store.errors import Unusable
from tests.support.any_game import start
from tests.support.host import settle

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")


@pytest.mark.parametrize("pasted", ["Ana\nJo Ann\nBo\n", "Ana\r\nJo Ann\r\nBo", "Ana\tJo Ann\tBo"])
def test_a_pasted_list_is_a_seat_for_each_name(host, pasted):
    host.click("new")
    QApplication.clipboard().setText(pasted)
    host.press("Ctrl+V", "Enter", "Ctrl+Return")
    assert [place.name for place in host.state.seats] == ["Ana", "Jo Ann", "Bo"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Friday 12.03", "Friday 12.03.json"),
        ("St. Orrin crypt", "St. Orrin crypt.json"),
        ("night.JSON", "night.JSON"),
    ],
)
def test_an_export_gets_its_ending(playing, tmp_path, qtbot, typed, name):
    playing.press("Esc", "E", "J")
    playing.choose(tmp_path / typed)
    qtbot.waitUntil((tmp_path / name).exists)


def test_the_ending_never_leads_to_replacing_a_file_unasked(playing, tmp_path):
    (earlier := tmp_path / "Friday 12.03.json").write_text("earlier")
    playing.press("Esc", "E", "J")
    playing.choose(tmp_path / "Friday 12.03")
    (again,) = [one for one in playing.window.findChildren(QFileDialog) if one.isVisible()]
    assert (again.selectedFiles(), earlier.read_text()) == ([earlier.as_posix()], "earlier")
    again.reject()


def test_damage_that_a_search_meets_is_called_damage_and_a_backup_is_offered(playing, qtbot):
    playing.tell("Venn rings the bell.")
    back_up(path := playing.controller.campaign.path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("update happenings set quote = cast(x'ff' as text) where quote != ''")
    with qtbot.captureExceptions() as escaped:
        playing.click("story")
    [(_, error, _)] = escaped
    assert isinstance(error, Unusable)
    log_error(error, "The app")  # as the app's own hook does
    settle()
    assert [dialog.objectName() for dialog in playing.window.overlays] == ["unusable"]
    assert playing.has("restore")


def test_a_recent_path_that_no_disk_could_hold_does_not_stop_the_app(home, tmp_path, request):
    kept = str(tmp_path / "Fridays.campaign")
    home.mkdir(exist_ok=True)
    recent = ["a\0b.campaign", "\ud800.campaign", "caf\udce9.campaign", "x" * 5000, "", kept]
    (home / "settings.json").write_text(json.dumps({"recent": recent}))
    host = request.getfixturevalue("host")
    assert kept in host.controller.settings.recent
    assert host.has("new") and not host.window.overlays


@pytest.mark.parametrize("odd", ["Sam\u200e", "\u200b"])
def test_stored_players_whose_names_could_not_be_typed_now_play_on(campaign, odd):
    start(campaign, "gods", ["Sam", "Bo", "Cy"])
    with campaign.file.writing() as db:
        db.execute("update players set name = ? where id = 2", [odd])
    table = start(campaign, "gods", [odd, "Sam", "Cy"])
    table.play(2, Leave())
    table.play(HOST, AddSeat(name=odd, after=3))
    assert [(p.seat, p.name) for p in table.state.seats] == [(1, "Sam"), (3, "Cy"), (2, odd)]
