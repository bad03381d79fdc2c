"""The home screen's speed rests on what it does without."""

import subprocess
import sys

from companion.store.settings import Settings
from companion.table.sample import write_sample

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

    assert "companion_ui.console.pages.home" in loaded
    assert not {"pydantic", "sqlite_utils", "filelock", "asyncio", "aiohttp", "click"} & {*loaded}


def test_what_is_fetched_in_idle_moments_exists():
    from importlib.util import find_spec

    from companion_ui.app import _FOR_PLAY

    assert all(map(find_spec, _FOR_PLAY))
