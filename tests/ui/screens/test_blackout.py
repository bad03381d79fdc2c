import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage

from companion_ui.stage.snapshot import render_scene
from companion_ui.widgets.notice import notify
from tests.support.host import settle


def is_black(image):
    black = QImage(image.size(), image.format())
    black.fill("black")
    return image == black


def dark(host):
    """But for the line at the foot that says how to come back."""
    above = QRect(0, 0, host.window.width(), host.window.height() - 90)
    return is_black(host.window.grab(above).toImage())


@pytest.mark.parametrize("keys", ["", "F1", "F2", "F6", "M", "D", "D N", "Esc T", "C"])
def test_one_key_blanks_everything_whatever_is_open(playing, keys):
    playing.press(*keys.split())
    stage, director = playing.controller.screens.stage, playing.controller.director
    shown = director.scene

    playing.press("F12")
    assert dark(playing)
    assert is_black(stage.grab().toImage())
    assert is_black(render_scene(director.scene, QSize(160, 90)))  # as a browser is sent it

    playing.press("F12")
    assert not dark(playing)
    assert stage.scene() is shown


def test_typing_waits_and_keys_do_nothing_in_the_dark(playing):
    playing.press("S")
    playing.type("The lamps")

    playing.press("F12", "X", "Enter", "Ctrl+Z", "F3")
    assert dark(playing)
    playing.press("Esc")
    playing.type(" go out.")
    playing.press("Enter")

    assert playing.state.told == 1
    assert [told.quote for told in playing.table.journal().latest(3) if told.quote] == [
        "The lamps go out."
    ]


def test_a_held_secret_is_gone_when_the_light_returns(playing):
    playing.press("C", "3", "D")
    playing.hold()
    assert "Your dice" in playing.words()

    playing.press("F12", "F12")

    assert "Your dice" not in playing.words()


def test_it_stays_dark_under_news_and_a_larger_window_until_a_click(playing):
    playing.click("menu", "blank everything")
    notify(playing.window, "A phone asks to be Noor.")
    playing.window.resize(1600, 900)
    settle()
    assert dark(playing)

    playing.click("blackout")
    assert not dark(playing)


def test_a_kept_console_is_public_when_the_light_returns(host):
    host.click("sample gods")
    secret = host.state.quest.ahead[0].label
    host.press("D", "K")
    assert secret in host.words()

    host.press("F12")
    assert dark(host)
    host.press("F12")

    assert secret not in host.words()
