"""Run by test_wayland_screens.py, under sway, which says where each window really is."""

import subprocess

import pytest
from PySide6.QtWidgets import QApplication

from companion_ui import APP_NAME
from companion_ui.shell.controller import AppController
from tests.support.host import Host
from tests.support.sway import LAPTOP, TV, swaymsg, windows
from tests.support.x_server import run, until

# sway's first word to a full-screen window has no size in it.
pytestmark = pytest.mark.qt_log_ignore("Configure event with maximized or fullscreen", extend=True)


class Seated(Host):
    """The windows are left where the app puts them."""

    def launch(self):
        self.controller = AppController()
        self.window, self.screens = self.controller.window, self.controller.screens
        self.controller.show()

    def sees(self, *, console, stage):
        places = {APP_NAME: console, self.screens.stage.windowTitle(): stage}
        until(lambda: windows() == {title: place for title, place in places.items() if place})
        until(lambda: self.window.screen().name() == console)
        # sway leaves the focus on its output, so the stage may have it, and pass the keys on.
        until(QApplication.activeWindow)
        assert not self.screens.console_on_tv


@pytest.fixture(scope="module", autouse=True)
def keyboard():
    """With no keyboard plugged in, no window is ever given the focus."""
    with subprocess.Popen(["wtype", "-s", "600000"]) as process:
        until(lambda: swaymsg("-t", "get_inputs"))
        yield
        process.terminate()


@pytest.fixture
def seated(qapp):
    hosts = []

    def launch(focus):
        swaymsg("focus", "output", focus)
        hosts.append(Seated())
        return hosts[0]

    yield launch
    hosts[0].quit()
    until(lambda: not windows())


@pytest.mark.parametrize("focus", [LAPTOP, TV])
def test_the_console_is_never_under_the_stage(seated, focus):
    host = seated(focus)
    host.controller.open_sample("gods")
    host.sees(console=LAPTOP, stage=TV)

    for console, stage in ((TV, LAPTOP), (LAPTOP, TV)):
        run("wtype", "-k", "F3")
        host.sees(console=console, stage=stage)

    run("wtype", "y")
    until(lambda: not host.window.overlays)
    assert host.screens.safe_for_secrets


def test_secrets_go_when_the_keyboard_leaves_by_way_of_the_stage(seated):
    host = seated(LAPTOP)
    host.controller.open_sample("gods")
    host.sees(console=LAPTOP, stage=TV)
    swaymsg("focus", "output", TV)
    until(host.screens.stage.isActiveWindow)
    secret = host.state.quest.ahead[0].label
    run("wtype", "ydk")
    until(lambda: secret in host.words())

    swaymsg("workspace", "elsewhere")

    until(lambda: secret not in host.words())


def test_the_console_is_an_ordinary_window_once_the_tv_is_left_free(seated):
    host = seated(LAPTOP)
    host.sees(console=LAPTOP, stage=TV)
    assert host.window.isFullScreen()

    host.click("leave free")

    host.sees(console=LAPTOP, stage=None)
    assert not host.window.isFullScreen()


def test_a_screen_that_is_plugged_in_takes_the_stage_and_not_the_console(seated):
    host = seated(LAPTOP)
    host.sees(console=LAPTOP, stage=TV)

    swaymsg("create_output")

    host.sees(console=LAPTOP, stage="HEADLESS-3")
