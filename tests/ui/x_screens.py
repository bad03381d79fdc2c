"""Run by test_x_screens.py, on an X server whose screens come and go."""

import os
import threading

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from companion.store.settings import Settings
from companion_ui.console.curtain import Curtain
from companion_ui.screens.stage_director import WELCOME
from companion_ui.shell.controller import AppController
from companion_ui.shell.screen_dialogs import THIS_IS_THE_TV
from companion_ui.stage.snapshot import render_scene
from companion_ui.stage.title import TitleScene
from tests.support.drawing import Drawing
from tests.support.host import Host, settle
from tests.support.x_server import (
    LAPTOP,
    TV,
    alike,
    pixels,
    place_of,
    plug,
    unplug,
    until,
    xdotool,
)

scaled = pytest.mark.skipif("QT_SCREEN_SCALE_FACTORS" not in os.environ, reason="one scale")


class Seated(Drawing, Host):
    """The windows are left where the app puts them."""

    def launch(self):
        self.controller = AppController()
        self.window, self.screens = self.controller.window, self.controller.screens
        self.changes = []
        self.screens.changed.connect(lambda: self.changes.append(screen_names()))
        self.controller.show()
        until(lambda: place_of(self.window))

    @property
    def editor(self):
        return self.window.page.editor

    def meets(self, *names):
        until(lambda: self.changes[-1] == sorted(names))
        settle()

    def sees(self, *, console, stage):
        """Both by where the server has the windows, and by the pixels that it shows."""
        until(lambda: place_of(self.screens.stage) == stage)
        until(lambda: (place := place_of(self.window)) and console.contains(place.center()))
        until(lambda: console.width() >= place_of(self.window).width() >= console.width() - 4)
        until(lambda: console.contains(place_of(self.window).topRight()))
        until(self.window.isActiveWindow)
        if stage:
            self.controller.director.scene.settle()
            assert not self.screens.console_on_tv
            until(lambda: alike(pixels(stage), self.screens.stage.grab().toImage()))


def screen_names():
    return sorted(screen.name() for screen in QGuiApplication.screens())


def move_laptop(place):
    """Qt follows a real screen that moves, but one of these only when it goes and comes."""
    unplug("laptop")
    until(lambda: "laptop" not in screen_names())
    plug("laptop", place)
    until(lambda: screen_names() == ["laptop"])


@pytest.fixture
def seated(qapp):
    """Gives a function that launches the app, once the test has plugged in what it wants."""
    hosts = []

    def launch(*names):
        until(lambda: screen_names() == sorted(names))
        hosts.append(Seated())
        return hosts[0]

    xdotool("mousemove", 5, 1190)
    yield launch
    hosts[0].quit()
    if "tv" in screen_names():
        unplug("tv")
    move_laptop(LAPTOP)


def keep_the_oracles_secrets(host):
    host.click("sample gods")
    until(host.window.isActiveWindow)
    host.press("D", "K")
    secret = host.state.quest.ahead[0].label
    assert secret in host.words()
    return secret


def test_a_tv_is_plugged_in_swapped_pulled_out_and_put_back(seated):
    host = seated("laptop")
    secret, when_plugged = keep_the_oracles_secrets(host), []

    def look(screen):
        """The app has heard the same signal, and nothing since."""
        middle = host.window.grab().toImage().pixelColor(host.window.rect().center())
        when_plugged.append((host.window.page.viewpoint.viewer, middle.name()))

    QGuiApplication.instance().screenAdded.connect(look)
    plug("tv", TV)
    host.meets("laptop", "tv")
    QGuiApplication.instance().screenAdded.disconnect(look)
    assert when_plugged == [(None, "#000000")]
    assert secret not in host.words()
    host.sees(console=LAPTOP, stage=TV)
    assert alike(pixels(TV), render_scene(TitleScene(*THIS_IS_THE_TV), TV.size()))

    host.press("F3")
    host.sees(console=TV, stage=LAPTOP)
    host.press("Y")
    host.sees(console=TV, stage=LAPTOP)
    assert not isinstance(host.controller.director.scene, TitleScene)

    unplug("tv")
    host.meets("laptop")
    host.sees(console=LAPTOP, stage=None)
    assert "Only the TV is left" in host.words()  # by the host's own word
    host.press("Y")
    assert host.has("drawer") and host.screens.mirrored
    assert Settings.load().tv == "laptop"

    plug("tv", TV)
    host.meets("laptop", "tv")
    host.sees(console=TV, stage=LAPTOP)
    assert not host.window.overlays

    host.press("F3")
    host.sees(console=LAPTOP, stage=TV)
    unplug("tv")
    host.meets("laptop")
    host.sees(console=LAPTOP, stage=None)
    assert host.has("drawer") and not host.screens.mirrored
    plug("tv", TV)
    host.meets("laptop", "tv")
    host.sees(console=LAPTOP, stage=TV)
    assert alike(pixels(TV), render_scene(host.controller.director.scene, TV.size()))
    host.press("D")
    assert host.has("vouch")
    assert secret not in host.words()


def test_a_tv_that_is_primary_and_on_the_left_has_the_stage(seated):
    laptop, tv = LAPTOP.translated(1920, 0), TV.translated(-1366, 0)
    host = seated("laptop")
    secret = keep_the_oracles_secrets(host)

    move_laptop(laptop)
    plug("tv", tv, primary=True)
    host.meets("laptop", "tv")

    host.sees(console=laptop, stage=tv)
    assert QGuiApplication.primaryScreen().name() == "tv"
    assert secret not in host.words()
    host.restart()  # with no choice remembered
    host.sees(console=laptop, stage=tv)


def test_a_tv_that_mirrors_has_one_window_and_no_secret_stays(seated):
    host = seated("laptop")
    secret = keep_the_oracles_secrets(host)

    plug("tv", TV.translated(-1366, 0))
    host.meets("laptop", "tv")

    assert secret not in host.words()
    assert "mirrors this screen" in host.words()
    assert place_of(host.screens.stage) is None
    until(host.window.isActiveWindow)
    host.press("Y", "D", "K")
    assert isinstance(host.window.overlays[-1], Curtain)
    assert "look away" in host.words()
    assert secret not in host.words()


def test_no_dialog_tooltip_or_pointer_shows_on_the_stage(seated):
    plug("tv", TV)
    host = seated("laptop", "tv")
    host.press("Y")
    host.sees(console=LAPTOP, stage=TV)
    bare = pixels(TV)

    xdotool("mousemove", *TV.center().toTuple())
    until(host.screens.stage.underMouse)
    assert pixels(TV) == bare

    host.window.setToolTip("A tip that is far wider than the room that is left " * 2)
    for x in (1350, 1356):
        xdotool("mousemove", x, 700)
        settle()
    until(lambda: tips() and place_of(tips()[0]))
    assert not place_of(tips()[0]).intersects(TV)
    xdotool("mousemove", 5, 1190)

    host.window.showNormal()
    until(lambda: not host.window.isMaximized())
    host.window.move(TV.topLeft() + QPoint(200, 100))
    until(lambda: host.screens.console_on_tv and TV.contains(place_of(host.window).center()))
    host.press("O")
    dialog = host.window.findChild(QFileDialog)
    until(lambda: place_of(dialog))
    assert LAPTOP.contains(place_of(dialog))
    until(lambda: alike(pixels(TV), bare, 0))

    host.screens.swap()  # as a cable would, since the dialog has the keys
    host.sees(console=TV, stage=LAPTOP)
    assert not [dialog for dialog in host.window.findChildren(QFileDialog) if dialog.isVisible()]


def tips():
    return [w for w in QApplication.topLevelWidgets() if w.inherits("QTipLabel") and w.isVisible()]


def test_one_real_key_blanks_both_screens_even_from_a_file_dialog(seated):
    plug("tv", TV)
    host = seated("laptop", "tv")
    host.press("Y")
    host.sees(console=LAPTOP, stage=TV)
    lit, black = pixels(TV), QImage(TV.size(), QImage.Format.Format_RGB888)
    black.fill(0)
    host.press("O")
    until(host.window.findChild(QFileDialog).isActiveWindow)

    xdotool("key", "F12")

    until(lambda: pixels(TV) == black)
    until(lambda: alike(pixels(QRect(10, 60, 1340, 600)), black, 0))
    until(host.window.isActiveWindow)
    xdotool("key", "F12")
    until(lambda: pixels(TV) == lit)


def test_the_stage_can_be_an_ordinary_window(seated):
    plug("tv", TV)
    host = seated("laptop", "tv")
    host.press("Y", "Esc", "T", "V")
    stage = host.screens.stage

    until(lambda: (place := place_of(stage)) and place.width() < 1000)
    assert not stage.isFullScreen()

    xdotool("windowactivate", "--sync", stage.winId(), "key", "alt+F4")
    host.sees(console=LAPTOP, stage=TV)
    assert not Settings.load().windowed


def test_a_real_screen_is_kept_awake_in_a_game_and_only_then(seated):
    def watching():
        return any(thread.name == "awake" for thread in threading.enumerate())

    host = seated("laptop")
    until(lambda: not watching())
    host.click("sample gods")
    assert watching()
    host.click("menu", "home")
    until(lambda: not watching())


@scaled
def test_with_a_scale_for_each_screen_the_stage_is_sharp_and_ink_lands_under_the_pointer(seated):
    plug("tv", TV)
    host = seated("laptop", "tv")
    host.press("Y")
    host.sees(console=LAPTOP, stage=TV)
    assert [host.window.devicePixelRatio(), host.screens.stage.devicePixelRatio()] == [1.25, 2]
    words = QRect(500, 450, 320, 180)
    sharp = render_scene(TitleScene(*WELCOME), TV.size())
    blurred = render_scene(TitleScene(*WELCOME), TV.size() / 2).scaled(TV.size())
    assert not alike(blurred.copy(words), sharp.copy(words), 1)
    assert alike(pixels(words.translated(TV.topLeft())), sharp.copy(words), 1)

    host.click("sketch")
    host.press("P")
    for down, (console, stage) in enumerate(((LAPTOP, TV), (TV, LAPTOP))):
        host.sees(console=console, stage=stage)
        x, y = (console.center() + QPoint(0, 90 * down)).toTuple()
        xdotool("mousemove", x - 60, y, "mousedown", 1, "mousemove", x, y)
        xdotool("mousemove", x + 60, y, "mouseup", 1)
        until(lambda: len(host.marks) == down + 1)  # noqa: B023
        xdotool("mousemove", 5, 1190)  # any sooner, and it may overtake the release
        until(lambda: inked(x, y))  # noqa: B023
        assert [inked(x + 56, y), inked(x - 56, y)] == [True, True]
        assert not any(inked(x + dx, y + dy) for dx, dy in ((0, 8), (0, -8), (70, 0), (-70, 0)))
        host.screens.swap()


def inked(x, y):
    return pixels(QRect(x, y, 1, 1)).pixelColor(0, 0).lightness() < 90
