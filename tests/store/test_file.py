import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from companion.errors import CompanionError
from companion.games.cage_match.rules.turns import Speak
from companion.store import backups, schema
from companion.store.campaign import Campaign
from companion.store.file import NotSaved
from companion.store.folders import free_path
from companion.table.table import Table
from companion.table.verify import verify
from tests.support.sitting import JAMES, KATE, Sitting, new_campaign

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows does not allow this")


def outsider(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        return [other.execute(statement).fetchall() for statement in statements][-1]


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "saved" / "Fridays.campaign"
    with new_campaign(path) as campaign:
        Sitting(campaign).play(KATE, Speak(text="The lamps go out."))
    return path


def story_in(path):
    with Campaign.snapshot(path) as campaign:
        verify(campaign)
        return [told.quote for told in Table.open(campaign).journal().entries("sentence")]


def test_a_file_is_marked_and_opened_with_the_safe_pragmas(saved):
    outsider(saved, "pragma journal_mode = WAL")
    wanted = {
        "journal_mode": "delete",
        "synchronous": 3,
        "fullfsync": 1,
        "foreign_keys": 1,
        "trusted_schema": 0,
        "application_id": int.from_bytes(b"TblC"),
        "user_version": schema.newest_format(),
    }
    with Campaign.open(saved) as campaign:
        assert {name: campaign.file.one(f"pragma {name}")[0] for name in wanted} == wanted


def test_between_moves_the_file_is_alone_and_a_copy_is_whole(saved, tmp_path):
    with Campaign.open(saved) as campaign:
        Table.open(campaign).play(JAMES, Speak(text="Something knocks."))
        assert list(saved.parent.iterdir()) == [saved]
        copy = shutil.copy(saved, tmp_path / "copy.campaign")
    assert story_in(copy) == ["The lamps go out.", "Something knocks."]


def test_a_crash_in_mid_commit_loses_only_that_commit(saved):
    crash = """import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("pragma cache_size = 1")
db.execute("update happenings set quote = hex(zeroblob(9000))")
os._exit(0)"""
    before = saved.read_bytes()
    subprocess.run([sys.executable, "-c", crash, saved], check=True)
    assert saved.read_bytes() != before
    assert story_in(saved) == ["The lamps go out."]


def test_one_app_plays_a_campaign_at_a_time(saved):
    with Campaign.open(saved):
        with pytest.raises(CompanionError, match="open in another Table Companion window"):
            Campaign.open(saved.parent / ".." / "saved" / saved.name)
        assert story_in(saved) == ["The lamps go out."]
    with Campaign.open(saved) as campaign:
        assert campaign.title == "Test campaign"


def test_the_lock_holds_between_processes_and_dies_with_its_own(saved):
    hold = """import pathlib, sys
from companion.store.campaign import Campaign
campaign = Campaign.open(pathlib.Path(sys.argv[1]))
print("open", flush=True)
input()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold, saved], **pipes) as app:
        assert app.stdout.readline().strip() == b"open"
        with pytest.raises(CompanionError, match="another Table Companion window"):
            Campaign.open(saved)
        app.kill()
    Campaign.open(saved).close()


def another_database(path):
    path.unlink()
    outsider(path, "create table recipes (name)")


@pytest.mark.parametrize("writable", [True, False])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Milk, eggs"), "not a Table Companion campaign"),
        (another_database, "not a Table Companion campaign"),
        (lambda path: outsider(path, "pragma user_version = 99"), "newer Table Companion"),
        (lambda path: os.truncate(path, 0), "is empty"),
        (lambda path: os.truncate(path, 200), "cut short"),
        (lambda path: os.truncate(path, 4096 * 3), "cut short"),
        (lambda path: os.truncate(path, path.stat().st_size - 1), "cut short"),
        (lambda path: outsider(path, "drop table campaign"), "damaged"),
    ],
)
def test_a_file_that_cannot_be_ours_is_refused_untouched(saved, spoil, cause, writable):
    spoil(saved)
    before = saved.read_bytes()
    for _ in range(2):  # a refusal must not keep the lock
        with pytest.raises(CompanionError, match=cause):
            Campaign.open(saved, writable=writable)
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


def test_opening_what_is_not_there_creates_nothing(tmp_path):
    with pytest.raises(CompanionError, match="There is no file at"):
        Campaign.open(tmp_path / "lost.campaign")
    with pytest.raises(CompanionError, match="is a folder"):
        Campaign.open(tmp_path)
    assert not (tmp_path / "lost.campaign").exists()


@posix_only
def test_a_pipe_a_loop_of_links_and_an_impossible_name_are_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    for name, cause in [("pipe", "empty"), ("loop", "cannot be read"), ("n" * 300, "too long")]:
        with pytest.raises(CompanionError, match=cause):
            Campaign.open(tmp_path / name)


def test_creating_never_overwrites(saved):
    before = saved.read_bytes()
    with pytest.raises(CompanionError, match="already exists"):
        Campaign.create(saved, "Again")
    with pytest.raises(CompanionError, match=r"cannot be written|already exists"):
        Campaign.create(saved / "inside.campaign", "Again")
    assert saved.read_bytes() == before


@posix_only
def test_a_campaign_that_cannot_be_made_leaves_no_stub(tmp_path):
    no_room_for_a_journal = tmp_path / "new" / ("n" * 255)
    with pytest.raises(CompanionError, match="cannot be written"):
        Campaign.create(no_room_for_a_journal, "Long")
    assert not no_room_for_a_journal.exists()


@pytest.mark.parametrize(
    "name",
    [
        "Friday nights/Zoë’s 夜 🙂.campaign",
        "100% #1 & %41 [old].campaign",
        "-dash",
        pytest.param("what?mode=ro.campaign", marks=posix_only),
        pytest.param(":memory:", marks=posix_only),
        pytest.param(
            "caf\udce9.campaign",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="needs raw bytes in names"),
        ),
    ],
)
def test_an_odd_path_is_played_backed_up_and_reopened(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with new_campaign((tmp_path / name).relative_to(tmp_path)) as campaign:
        monkeypatch.chdir(tmp_path.parent)
        Sitting(campaign).play(KATE, Speak(text="Odd."))
    assert story_in(tmp_path / name) == story_in(backups.back_up(tmp_path / name)) == ["Odd."]


@pytest.mark.parametrize(
    ("title", "stem"),
    [("a/b: c?", "a b c"), ("...", "Campaign"), ("COM1", "COM1 campaign"), ("x" * 99, "x" * 50)],
)
def test_any_title_gets_a_legal_and_unused_file_name(tmp_path, title, stem):
    first = free_path(tmp_path, title)
    first.touch()
    assert (first.stem, free_path(tmp_path, title).stem) == (stem, f"{stem} 2")


def test_a_title_is_tidied(tmp_path):
    with Campaign.create(tmp_path / "t.campaign", " Friday\n\ud83d nights ") as campaign:
        assert campaign.title == "Friday \ufffd nights"
        campaign.rename("Saturday\0s")
        assert campaign.title == "Saturdays"


def replace(path):
    shutil.copy(path, path.with_name("synced")).replace(path)


@pytest.mark.parametrize(
    ("meddle", "cause"),
    [
        (lambda path: outsider(path, "update campaign set revision = 1"), "changed by another"),
        pytest.param(replace, "replaced by another", marks=posix_only),
        pytest.param(lambda path: path.unlink(), "moved or deleted", marks=posix_only),
        pytest.param(lambda p: p.rename(p.with_name("b")), "moved or deleted", marks=posix_only),
    ],
)
def test_a_move_on_a_file_changed_underneath_does_not_happen(saved, tmp_path, meddle, cause):
    backups.back_up(saved)
    with Campaign.open(saved) as campaign:
        table, heard = Table.open(campaign), []
        before = table.state.model_dump()
        table.watch(heard.append)
        meddle(saved)
        for change in (
            lambda: table.play(JAMES, Speak(text="Lost.")),
            table.undo,
            lambda: table.save_draft(KATE, "notes", "Lost."),
            lambda: campaign.delete_game(1),
        ):
            with pytest.raises(NotSaved, match=cause):
                change()
        assert (table.state.model_dump(), heard) == (before, [])
        campaign.file.save_copy(tmp_path / "rescued.campaign")
    assert story_in(tmp_path / "rescued.campaign") == ["The lamps go out."]


def test_a_copy_played_elsewhere_and_written_over_the_file_is_noticed(saved, tmp_path):
    elsewhere = shutil.copy(saved, tmp_path / "elsewhere.campaign")
    with Campaign.open(elsewhere) as campaign:
        Table.open(campaign).play(JAMES, Speak(text="Over there."))
    with Campaign.open(saved) as campaign:
        table = Table.open(campaign)
        table.play(JAMES, Speak(text="Over here."))
        saved.write_bytes(elsewhere.read_bytes())
        with pytest.raises(NotSaved, match="changed by another program"):
            table.play(table.state.turn, Speak())
    assert saved.read_bytes() == elsewhere.read_bytes()


def test_a_file_emptied_underneath_is_not_saved_to(saved):
    with Campaign.open(saved) as campaign:
        table = Table.open(campaign)
        os.truncate(saved, 0)
        with pytest.raises(NotSaved):
            table.play(JAMES, Speak())
    assert saved.read_bytes() == b""


def test_on_a_full_disk_the_move_does_not_happen_and_can_be_made_later(saved):
    with Campaign.open(saved) as campaign:
        table = Table.open(campaign)
        campaign.file.one("pragma max_page_count = 1")  # SQLite raises it to the present size
        with pytest.raises(NotSaved, match="disk is full"):
            for _ in range(100):
                before = table.state.model_dump()
                table.play(table.state.turn, Speak(text="Long. " * 60))
        assert table.state.model_dump() == Table.open(campaign).state.model_dump() == before
        campaign.file.one("pragma max_page_count = 10000")
        table.play(table.state.turn, Speak(text="Room again."))
    assert story_in(saved)[-1] == "Room again."


def test_a_file_that_another_program_has_locked_is_not_waited_on_for_ever(saved, tmp_path):
    with Campaign.open(saved) as campaign, closing(sqlite3.connect(saved)) as other:
        table = Table.open(campaign)
        campaign.file.one("pragma busy_timeout = 1")
        other.execute("begin exclusive")
        with pytest.raises(NotSaved, match="locked"):
            table.play(JAMES, Speak())
        with pytest.raises(CompanionError, match="locked"):
            campaign.file.save_copy(tmp_path / "copy.campaign")
        other.rollback()
        table.play(JAMES, Speak())


def test_a_reader_cannot_write_and_a_snapshot_stands_still(saved):
    with Campaign.open(saved) as app, Campaign.snapshot(saved) as snapshot:
        Table.open(app).play(JAMES, Speak(text="Later."))
        table = Table.open(snapshot)
        assert table.undo_label == "Kate adds a sentence."
        with pytest.raises(NotSaved, match="reading only"):
            table.play(JAMES, Speak())
