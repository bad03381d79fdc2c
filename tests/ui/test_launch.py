"""The home screen's speed rests on what it does without."""

import subprocess
import sys

from companion.store.settings import Settings
from companion.table.sample import write_sample

COMMAND = "from companion_ui import cli; cli.main()"
AT_THE_FIRST_PICTURE = """
import sys
from PySide6.QtWidgets import QApplication
from companion_ui import app, cli

def look():
    QApplication.processEvents()
    print(*sys.modules, flush=True)

app._in_idle_moments, QApplication.exec = lambda *_: None, lambda _: look()
cli.main()
"""


def test_the_home_screen_loads_nothing_that_only_play_needs(tmp_path):
    write_sample("gods", tmp_path / "Fridays.campaign")
    Settings.load().note_opened(tmp_path / "Fridays.campaign")

    loaded = subprocess.check_output(
        [sys.executable, "-c", AT_THE_FIRST_PICTURE], text=True
    ).split()

    assert "companion_ui.shell.pages.home" in loaded
    assert not {"pydantic", "sqlite_utils", "filelock", "asyncio", "aiohttp", "click"} & {*loaded}


def _after(code, report, *arguments):
    """What `report` prints when the command, run by `code`, ends."""
    script = f"import atexit, sys; atexit.register(lambda: print({report}))\n{code}"
    return subprocess.check_output([sys.executable, "-c", script, *arguments], text=True).split()


def test_a_game_with_no_maps_opens_without_click_or_ink(tmp_path):
    write_sample("gods", path := tmp_path / "Fridays.campaign")

    loaded = _after(AT_THE_FIRST_PICTURE, "", path)

    assert "companion_ui.shell.pages.play" in loaded
    assert not {"click", "sqlite_utils", "aiohttp", "companion.ink.map"} & {*loaded}


def test_a_picture_of_the_stage_loads_no_console_window(tmp_path):
    write_sample("cage-match", path := tmp_path / "Fridays.campaign")

    loaded = _after(COMMAND, "*sys.modules", "screenshot", path, "-o", tmp_path / "tv.png")

    assert "companion_ui.stage.scene" in loaded
    assert "companion_ui.widgets.window" not in loaded


def test_pyside_reads_no_source_of_ours(tmp_path):
    write_sample("gods", path := tmp_path / "Fridays.campaign")

    report = "*sys.modules['linecache'].cache"
    read = _after(COMMAND, report, "screenshot", path, "-o", tmp_path / "tv.png")

    assert not [name for name in read if "companion_ui" in name]


def test_what_is_fetched_in_idle_moments_exists():
    from importlib.util import find_spec

    from companion_ui.shell.run import _FOR_PLAY

    assert all(map(find_spec, _FOR_PLAY))
