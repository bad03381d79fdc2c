"""A fault in the app itself leaves the game at its last good move, with undo in reach."""

import logging
import sys
import threading

import pytest
from PySide6.QtCore import QEventLoop, QTimer

from companion.games.cage_match.game import CageMatch
from companion.games.cage_match.rules.turns import Speak
from companion.store.errorlog import catch_everything, log_path
from companion_ui.games.cage_match.scene import MatchScene
from tests.support.host import settle

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture(autouse=True)
def hooks(monkeypatch):
    for module, hook in ((sys, "excepthook"), (sys, "unraisablehook"), (threading, "excepthook")):
        monkeypatch.setattr(module, hook, getattr(module, hook))
    before = list(logging.root.handlers)
    catch_everything()
    yield
    logging.root.handlers[:] = before


def cards(host):
    return [card.objectName() for card in host.window.overlays]


def break_at_sentence(monkeypatch, owner, name, host, number):
    """Only while the game stands at that sentence, and with a secret in the message."""
    sound = getattr(owner, name)

    def broken(*arguments):
        if host.table.state.told == number:
            raise KeyError(f"Noor holds {666}")
        return sound(*arguments)

    monkeypatch.setattr(owner, name, broken)


def test_a_fault_in_a_rule_changes_nothing_and_is_told_each_time(playing, monkeypatch):
    playing.press("Enter")
    before = playing.state.model_dump()
    with monkeypatch.context() as patch:
        break_at_sentence(patch, Speak, "apply", playing, 1)
        for _ in range(2):
            playing.press("Enter")
            assert cards(playing) == ["mishap"] and "last saved move" in playing.words()
            playing.press("Esc")

    assert playing.state.model_dump() == before
    assert "KeyError" in log_path().read_text() and "Noor" not in log_path().read_text()
    playing.press("Enter")
    assert playing.state.told == 2


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    "place", [(CageMatch, "view"), (CageMatch, "sheet"), (MatchScene, "arrange")]
)
def test_a_state_that_cannot_be_drawn_is_undone(playing, monkeypatch, place, restart):
    break_at_sentence(monkeypatch, *place, playing, 2)
    playing.press("Enter", "Enter")
    if restart:
        playing.restart()
        playing.click("continue")
        assert "cannot be shown" in playing.words()
    assert cards(playing) == ["mishap"]

    playing.press("Ctrl+Z")

    assert (playing.state.told, cards(playing)) == (1, [])
    assert playing.find("main").label == "Tomas has spoken"
    assert "Noor" not in log_path().read_text()


def test_a_fault_in_every_repaint_does_not_trap_the_host_behind_its_card(playing, monkeypatch):
    def run_the_apps_loop():
        """Called from Python, as `settle` calls it, painting would raise to the caller."""
        for _ in range(3):
            QTimer.singleShot(0, (loop := QEventLoop()).quit)
            loop.exec()

    with monkeypatch.context() as patch:
        patch.setattr(type(playing.window.page.bar), "draw", lambda *_: 1 / 0)
        playing.window.update()
        run_the_apps_loop()
        assert cards(playing) == ["mishap"]

        playing.window.overlays[0].dismiss()
        run_the_apps_loop()
        assert cards(playing) == [] and "same fault" in playing.notice
    assert "ZeroDivisionError" in log_path().read_text()


def test_a_fault_on_another_thread_is_told_on_this_one(host):
    thread = threading.Thread(target=lambda: 1 / 0)
    thread.start()
    thread.join()
    assert cards(host) == []

    settle()
    assert cards(host) == ["mishap"]
