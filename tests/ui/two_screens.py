"""Run by test_screens.py in a process of its own, since Qt's screens are fixed when it starts."""

import pytest
from PySide6.QtGui import QGuiApplication

from companion.store.settings import Settings
from companion_ui.console.curtain import Curtain
from companion_ui.screens.test_card import CalibrationScene
from companion_ui.stage.canvas import CANVAS
from companion_ui.stage.title import TitleScene
from tests.support.host import settle


@pytest.fixture
def offered(host):
    """At the first launch with these screens."""
    return host


@pytest.fixture
def host(host, request):
    if "offered" not in request.fixturenames:
        host.press("Esc")
    return host


def where(host):
    stage = host.controller.screens.stage
    return host.window.screen().name(), stage.screen().name() if stage.isVisible() else None


def curtained(host):
    return any(isinstance(overlay, Curtain) for overlay in host.window.overlays)


def test_the_stage_fills_the_tv_and_follows_the_game(host):
    stage = host.controller.screens.stage
    assert where(host) == ("laptop", "tv")
    assert stage.geometry() == stage.screen().geometry()
    assert isinstance(stage.scene(), TitleScene)

    host.click("sample cage-match")
    host.controller.director.scene.settle()
    before = stage.grab().toImage()
    host.press("Enter")
    host.controller.director.scene.settle()

    assert stage.grab().toImage() != before


def test_no_secret_shows_until_the_host_has_confirmed_the_tv(playing):
    playing.press("D")
    assert not curtained(playing)
    assert isinstance(playing.controller.screens.stage.scene(), TitleScene)

    playing.press("Esc", "D", "Enter")
    assert curtained(playing)
    assert not isinstance(playing.controller.screens.stage.scene(), TitleScene)

    playing.press("Esc", "D")
    assert curtained(playing)


def test_a_swap_closes_the_curtain_asks_again_and_is_remembered(playing):
    playing.press("D", "Enter", "F3")
    assert where(playing) == ("tv", "laptop")
    assert not curtained(playing)

    playing.press("D")
    assert playing.has("vouch")

    playing.restart()
    assert where(playing) == ("tv", "laptop")


def test_a_console_dragged_onto_the_tv_shows_no_secret(playing):
    playing.press("D", "Enter")
    tv = next(screen for screen in QGuiApplication.screens() if screen.name() == "tv")

    playing.window.move(tv.geometry().topLeft())
    playing.window.windowHandle().setScreen(tv)
    settle()
    assert not curtained(playing)

    playing.press("D", "Enter")
    assert not curtained(playing)


def test_the_tv_can_be_left_free(playing):
    playing.press("Esc", "W")

    assert where(playing) == ("laptop", None)
    assert playing.has("drawer")


def test_the_oracle_keeps_the_console_and_the_tv_does_not_change(host):
    host.click("sample gods")
    stage, secret = host.controller.screens.stage, host.state.quest.ahead[0].label
    before = stage.grab().toImage()

    host.press("D", "Enter", "K")

    assert secret in host.words()
    assert stage.grab().toImage() == before


def test_a_new_tv_is_offered_once_and_enter_does_not_answer(offered):
    stage = offered.controller.screens.stage
    offered.press("Enter")
    assert offered.has("vouch")
    assert "tv, 1920 × 1080: Everyone sees it: The stage" in offered.words()
    assert stage.scene().heading == "This is the TV"

    offered.press("Y")
    offered.click("sample gods")
    offered.press("D")
    assert curtained(offered)

    offered.restart()
    assert not offered.window.overlays
    assert where(offered) == ("laptop", "tv")


def test_a_screen_that_is_left_free_stays_free(offered):
    offered.click("leave free")
    offered.restart()
    assert where(offered) == ("laptop", None)
    assert not offered.window.overlays

    offered.press("Esc", "W")
    assert where(offered) == ("laptop", "tv")


def test_a_stage_in_a_window_is_not_moved_to_a_new_tv_unasked(offered):
    offered.press("Esc", "Esc", "T", "V")
    offered.restart()
    assert offered.controller.screens.tv is None and offered.has("stage on the tv")

    offered.click("keep the window")
    offered.restart()
    assert offered.controller.screens.stage.isVisible() and not offered.window.overlays


def test_the_margin_and_the_rotation_frame_the_tv_and_are_remembered(host):
    def canvas():
        return host.controller.screens.stage.viewportTransform().mapRect(CANVAS).getRect()

    host.press("Esc", "T", *"+" * 12, *"-" * 5)
    assert isinstance(host.controller.screens.stage.scene(), CalibrationScene)
    assert canvas() == pytest.approx((96, 54, 1728, 972), abs=1)

    host.press("R")
    host.restart()
    assert (Settings.load().margin, Settings.load().rotation) == (5, 90)
    assert canvas() == pytest.approx((686.6, 54, 546.8, 972), abs=1)

    host.press("Esc", "Esc", "T", "V")
    size = host.controller.screens.stage.size()
    assert canvas() == pytest.approx((0, 0, size.width(), size.height()), abs=2)


def test_a_swap_hides_the_page_until_the_host_has_said_that_it_was_meant(playing):
    playing.press("F3")
    assert playing.has("vouch")
    covered = playing.window.grab().toImage()
    playing.window.page.hide()
    assert playing.window.grab().toImage() == covered
    playing.window.page.show()

    playing.press("F3", "Y")

    assert where(playing) == ("laptop", "tv") and not playing.window.overlays
