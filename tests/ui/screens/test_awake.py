"""The desktop is a stand-in here: no test reaches a real one."""

import threading
from contextlib import contextmanager
from queue import Queue
from random import Random

import pytest
import wakepy

from companion_ui.screens.awake import KeepAwake
from companion_ui.screens.stage_director import StageDirector
from tests.support.self_play import play_out


@pytest.fixture
def desktop(monkeypatch):
    """What the desktop has been asked, through wakepy's own fake."""
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    asked, presenting = Queue(), wakepy.keep.presenting

    @contextmanager
    def noting(**options):
        with presenting(**options) as mode:
            asked.put("awake" if mode.active else "refused")
            yield
        asked.put("free")

    monkeypatch.setattr(wakepy.keep, "presenting", noting)
    return asked


def rested():
    for thread in threading.enumerate():
        if thread.name == "awake":
            thread.join(30)


def test_the_screen_is_awake_from_a_games_start_to_its_end_and_no_longer(qapp, sit, desktop):
    director, keep_awake = StageDirector(), KeepAwake(delay=0)
    director.playing.connect(keep_awake.keep)
    table = sit("the-night-ferry", starting_beads=2).table

    director.follow(table)
    assert desktop.get(timeout=30) == "awake"
    for _ in play_out(table, Random(1)):
        pass
    assert desktop.get(timeout=30) == "free"
    table.undo()
    assert desktop.get(timeout=30) == "awake"
    director.follow(None)
    assert desktop.get(timeout=30) == "free"
    rested()
    assert desktop.empty()


def test_a_game_that_is_left_at_once_asks_nothing(desktop):
    keep_awake = KeepAwake(delay=600)
    keep_awake.keep(True)
    keep_awake.keep(False)
    rested()
    assert desktop.empty()


def test_a_desktop_that_hangs_and_then_fails_holds_up_nothing(monkeypatch, caplog):
    reached, answer = threading.Event(), threading.Event()

    def presenting(**options):
        reached.set()
        answer.wait(30)
        raise OSError("no bus")

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    keep_awake = KeepAwake(delay=0)
    keep_awake.keep(True)
    assert reached.wait(30)
    keep_awake.keep(False)
    assert not caplog.text

    answer.set()
    rested()
    assert "The screen may go to sleep: no bus" in caplog.text
