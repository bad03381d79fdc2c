"""Run by test_x_screens.py: key codes, under the layouts and the key repeat of a real server."""

import pytest
from PySide6.QtWidgets import QWidget

from companion_ui.widgets import keys
from tests.support.x_server import run, until, xdotool

CODES = dict(zip("1234567890QWD", [*range(10, 20), 24, 25, 40], strict=True))


class Listener(QWidget):
    def __init__(self):
        super().__init__()
        self.heard = []

    def keyPressEvent(self, event):
        self.heard.append(keys.key_name(event))


@pytest.fixture
def listener(qtbot):
    qtbot.addWidget(listener := Listener())
    listener.show()
    until(listener.isActiveWindow)
    xdotool("key", "F9")  # the server's first key from xdotool resets the layout
    until(lambda: listener.heard)
    listener.heard.clear()
    yield listener
    run("setxkbmap", "us")


@pytest.mark.parametrize(
    ("layout", "codes"),
    [
        ("fr", CODES | {"Q": 38, "W": 52, "-": 20, "+": 21}),
        ("cz", CODES | {"-": 61, "+": 20}),
        ("th", CODES | {"-": 20, "+": 21}),
        ("gr", CODES),
        ("il", CODES),
        ("ru", CODES),
        ("de", CODES | {"Z": 29, "-": 61, "+": 35}),
    ],
)
def test_the_keys_on_the_buttons_work_under_any_layout(listener, layout, codes):
    run("setxkbmap", layout)

    xdotool("key", *codes.values())

    until(lambda: len(listener.heard) == len(codes))
    assert listener.heard == list(codes)


def test_a_held_enter_is_one_move_and_the_next_press_is_another(playing):
    presses, hear = [], type(playing.window).keyPressEvent
    playing.window.keyPressEvent = lambda event: (
        presses.append(event.isAutoRepeat()),
        hear(playing.window, event),
    )
    until(playing.window.isActiveWindow)
    run("xset", "r", "rate", 100, 250)

    xdotool("keydown", "Return")
    try:
        until(lambda: len(presses) > 400)
    finally:
        xdotool("keyup", "Return")

    assert (presses.count(False), playing.state.told) == (1, 1)
    xdotool("key", "Return")
    until(lambda: playing.state.told == 2)
