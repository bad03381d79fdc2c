"""Whatever is wrong with the file, the host is told what, and given a way on."""

import os
import shutil
import sys
import threading

import pytest

from companion.store import backups, copies
from companion.store.campaign import Campaign
from companion.store.errors import NotSaved, Unavailable
from companion.store.sketchbook import open_sketchbook, sketchbook_path, sketches
from companion.table.table import Table
from tests.support.host import settle
from tests.support.marks import line

# Said by Qt's offscreen platform of any dialog.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows does not allow this")


@pytest.fixture(autouse=True)
def backups_only_when_asked(monkeypatch):
    monkeypatch.setattr("companion_ui.shell.files.auto_backup._FIRST_MS", 10**7)
    monkeypatch.setattr("companion_ui.shell.files.auto_backup._MINUTE_MS", 10**7)


def cards(host):
    return [card.objectName() for card in host.window.overlays]


def finish(host, qtbot):
    qtbot.waitUntil(
        lambda: "progress" not in cards(host) and not host.controller.auto_backup.busy,
        timeout=60_000,
    )
    settle()


def back_up_now(host, qtbot):
    assert host.controller.auto_backup.timer.isActive()
    host.controller.auto_backup.timer.timeout.emit()
    finish(host, qtbot)


def go_home(host, qtbot):
    path = host.controller.campaign.path
    host.press("Esc", "H")
    finish(host, qtbot)
    return path


def told_in(path):
    with Campaign.snapshot(path) as campaign:
        return Table.open(campaign).state.told


@posix_only
def test_a_move_that_cannot_be_saved_does_not_happen_and_play_goes_on_in_a_copy(playing, tmp_path):
    playing.press("Enter", "S")
    playing.type("Quill counts again.")
    path = playing.controller.campaign.path
    shutil.copy(path, tmp_path / "synced").replace(path)

    playing.press("Enter")
    assert "has been replaced by another program" in playing.words()
    assert (playing.state.told, cards(playing)) == (1, ["not saved"])

    playing.click("save copy")
    playing.choose(tmp_path / "rescued.campaign")
    playing.click("main")
    assert playing.controller.campaign.path == tmp_path / "rescued.campaign"
    assert playing.state.sentence.text == "Quill counts again."


@posix_only
def test_reopening_a_replaced_file_first_backs_up_what_this_table_had(playing, tmp_path):
    path = playing.controller.campaign.path
    older = shutil.copy(path, tmp_path / "older")
    playing.press("Enter", "Enter")
    older.replace(path)

    playing.press("Enter", "R")

    assert (playing.state.told, cards(playing)) == (0, [])
    assert [told_in(one.path) for one in backups.backups_of(path) if one.before_a_loss] == [2]


@pytest.fixture
def written_over(playing, qtbot):
    """Two moves after the last backup, a sync client pours the older version into the file."""
    path = playing.controller.campaign.path
    back_up_now(playing, qtbot)
    older = path.read_bytes()
    playing.press("Enter", "Enter")
    path.write_bytes(older)
    return path


def test_a_file_written_over_in_place_loses_no_move_that_was_shown(playing, written_over, tmp_path):
    playing.press("Enter")
    assert "has been changed by another program" in playing.words()

    playing.click("save copy")
    playing.choose(tmp_path / "rescued.campaign")
    playing.press("Enter")

    assert (told_in(written_over), told_in(tmp_path / "rescued.campaign")) == (0, 3)


def test_quitting_before_that_is_noticed_leaves_the_moves_in_a_backup(playing, written_over):
    playing.window.close()

    assert told_in(backups.newest_good(written_over).path) == 2


def test_renaming_a_campaign_renames_its_file_unless_asked_not_to(playing, qtbot):
    old = playing.controller.campaign.path
    back_up_now(playing, qtbot)
    taken = old.with_stem("Fridays")
    taken.write_bytes(b"eggs")
    playing.press("Esc", "C", "R")
    playing.type("Fridays?")
    playing.press("Enter")

    new = old.with_stem("Fridays 2")
    assert (playing.controller.campaign.path, old.exists(), taken.read_bytes()) == (
        new,
        False,
        b"eggs",
    )
    assert playing.controller.settings.recent == [str(new)] and backups.backups_of(new)
    with pytest.raises(Unavailable, match="another Table Companion window"):
        Campaign.open(new)

    playing.press("R")
    playing.type("Sundays")
    playing.click("file too", "enter")
    playing.press("1", "Enter", "Enter")
    assert (playing.controller.campaign.path, playing.controller.campaign.title) == (new, "Sundays")
    assert told_in(new) == playing.state.told > 0


@posix_only
def test_play_goes_on_when_an_unplugged_drive_comes_back(playing, tmp_path):
    drive = playing.controller.campaign.path.parent
    shutil.copytree(drive, tmp_path / "unplugged")
    shutil.rmtree(drive)

    playing.press("Enter", "T")
    assert "its drive is unplugged" in playing.words() and cards(playing) == ["not saved"]

    shutil.copytree(tmp_path / "unplugged", drive)
    playing.press("T")
    assert playing.notice == "Saving works again. Do that once more."
    playing.press("Enter")
    assert told_in(playing.controller.campaign.path) == 1


def test_ink_that_cannot_be_saved_is_not_drawn_and_gets_the_same_card(host):
    host.click("sketch")
    book = host.controller.campaign
    map = book.maps.open(1)
    book.file.one("pragma max_page_count = 1")  # SQLite raises it to the present size

    with pytest.raises(NotSaved, match="disk is full"):
        map.add(0, "prepared", line(*((x, x % 7) for x in range(3000))))
    settle()

    assert (map.marks, book.maps.entry(1).marks, cards(host)) == ({}, 0, ["not saved"])


def test_a_campaign_that_is_open_elsewhere_is_read_and_later_played(playing, qtbot):
    path = go_home(playing, qtbot)
    with Campaign.open(path):
        before = path.read_bytes()
        playing.click("continue")
        assert "is open in another" in playing.words()
        playing.press("O", "Enter")
        assert "open for reading only" in playing.words()
        assert (playing.state.told, path.read_bytes()) == (0, before)

    playing.press("R", "Enter")
    assert told_in(path) == 1


def test_a_read_only_file_is_played_in_a_copy(playing, qtbot, tmp_path):
    path = go_home(playing, qtbot)
    path.chmod(0o444)

    playing.click("continue")
    assert f"{path.name} is read-only." in playing.words()
    playing.press("S")
    playing.choose(tmp_path / "mine.campaign")
    finish(playing, qtbot)
    playing.press("Enter")

    assert (told_in(path), told_in(tmp_path / "mine.campaign")) == (0, 1)


def test_a_file_that_is_moved_renamed_and_cut_short_is_restored_as_a_copy(playing, qtbot, tmp_path):
    playing.tell("Venn rings the bell.")
    path = go_home(playing, qtbot).rename(tmp_path / "Elsewhere.campaign")
    os.truncate(path, 20_000)
    before = path.read_bytes()

    playing.drop(path)
    assert "Elsewhere.campaign is cut short" in playing.words()
    playing.press("R")
    finish(playing, qtbot)

    assert playing.controller.campaign.path.name == "Elsewhere restored.campaign"
    assert (playing.state.sentence.text, path.read_bytes()) == ("Venn rings the bell.", before)


def test_a_recent_campaign_that_has_gone_offers_its_backup_or_is_forgotten(playing, qtbot):
    go_home(playing, qtbot).unlink()
    playing.restart()
    assert not playing.has("continue")

    playing.click("recent")
    assert "There is no file at" in playing.words() and playing.has("restore")
    playing.click("forget")
    assert not playing.has("recent")


def test_damage_that_the_background_check_finds_stops_all_writing(playing, qtbot):
    playing.press("Enter", "Enter")
    path = go_home(playing, qtbot)
    with Campaign.open(path) as campaign, campaign.file.writing() as db:
        db.execute("update steps set state = x'00' where number = 1")
    before = path.read_bytes()

    playing.click("continue")
    back_up_now(playing, qtbot)
    assert "is damaged (step 1 of game 1)" in playing.words() and playing.has("restore")

    playing.press("Esc", "Enter")
    assert (playing.state.told, path.read_bytes()) == (2, before)
    assert cards(playing) == ["unusable"] and playing.has("restore")


def test_a_damaged_sketchbook_is_put_aside_for_its_backup(host, qtbot):
    with open_sketchbook() as book:
        book.maps.create("Net Loft").add(0, "prepared", line((0, 0), (50, 80)))
    backups.back_up(sketchbook_path())
    sketchbook_path().write_bytes(b"eggs")

    host.click("sketch", "restore")
    finish(host, qtbot)

    assert [entry.title for entry in sketches()] == [host.find("district").text()] == ["Net Loft"]
    assert sketchbook_path().with_stem("Sketchbook put aside").read_bytes() == b"eggs"


def test_backups_follow_play_and_any_of_them_is_restored_from_the_list(playing, qtbot):
    path = playing.controller.campaign.path
    for _ in range(2):
        playing.press("Enter")
        back_up_now(playing, qtbot)
        made = backups.backups_of(path)
        back_up_now(playing, qtbot)
        assert backups.backups_of(path) == made

    playing.press("Esc", "C", "B", str([told_in(one.path) for one in made].index(1) + 1))
    finish(playing, qtbot)

    assert (playing.state.told, told_in(path)) == (1, 2)


def test_a_backup_under_way_holds_up_neither_a_move_nor_quitting(playing, monkeypatch, home, qtbot):
    begun, go_on, pour = threading.Event(), threading.Event(), copies.pour

    def slowly(source, target, report):
        def step(share):
            begun.set()
            go_on.wait(60)
            report(share)

        pour(source, target, step)

    auto_backup = playing.controller.auto_backup
    playing.press("Enter")
    monkeypatch.setattr(copies, "pour", slowly)
    monkeypatch.setattr(copies, "_PAGES_A_STEP", 1)
    auto_backup.timer.timeout.emit()
    assert begun.wait(60)

    playing.press("Enter")
    assert playing.state.told == 2
    playing.window.close()
    assert auto_backup.busy

    go_on.set()
    qtbot.waitUntil(lambda: not auto_backup.busy, timeout=60_000)
    assert list(home.rglob("*.part")) == []


def test_a_backup_that_cannot_be_made_is_told_and_play_goes_on(host, home, qtbot, monkeypatch):
    monkeypatch.setattr("companion_ui.shell.files.auto_backup._FIRST_MS", 0)
    home.mkdir(exist_ok=True)
    (home / "backups").write_bytes(b"in the way")
    host.click("sample cage-match")

    qtbot.waitUntil(lambda: host.notice.startswith("No backup was made."), timeout=60_000)
    assert host.controller.campaign.file.writable


@pytest.mark.skipif(sys.platform != "linux", reason="needs raw bytes in names")
def test_a_name_that_is_not_text_goes_through_every_page(playing, qtbot, tmp_path):
    path = go_home(playing, qtbot).rename(tmp_path / 'caf\udce9 "#1" 50%?.campaign')
    playing.controller.open(path)
    playing.window.grab()
    playing.press("B", "1")
    finish(playing, qtbot)
    playing.restart()
    playing.window.grab()

    assert str(path) in playing.controller.settings.recent
    playing.click("continue")
    assert playing.state.phase == "story"
