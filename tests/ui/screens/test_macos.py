"""What the app does with macOS's answers. The answers here are stand-ins for the system's."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from companion_ui.screens import macos


@pytest.fixture
def mirror_sets(monkeypatch):
    """Displays 1 and 2 are at the origin, and 3 is beside them."""
    mirrored = set()

    def online(most, displays, count):
        displays[:3], count.contents.value = (1, 2, 3), 3

    graphics = SimpleNamespace(
        CGGetOnlineDisplayList=online,
        CGDisplayIsInMirrorSet=mirrored.__contains__,
        CGDisplayBounds=lambda display: macos.CGRect(1440 * (display == 3), 0, 1440, 900),
    )
    monkeypatch.setattr(macos, "IS_MACOS", True)
    monkeypatch.setattr(macos, "_core_graphics", lambda: graphics)
    monkeypatch.setattr(macos, "_screens_have_separate_spaces", lambda: False)
    return mirrored


def test_a_mirror_that_qt_does_not_list_hides_the_secrets_and_warns(mirror_sets, host, qtbot):
    mirror_sets.add(3)
    host.click("sample gods")
    host.press("D", "K")
    secret = host.state.quest.ahead[0].label
    assert secret in host.words()

    mirror_sets |= {1, 2}

    qtbot.waitUntil(lambda: "mirrors this screen" in host.words(), timeout=60_000)
    assert secret not in host.words()
    host.press("Y", "D")
    assert "look away" in host.words()


def test_displays_that_share_a_space_get_a_bare_window_and_not_full_screen(mirror_sets, host):
    stage, screen = host.controller.screens.stage, host.window.screen()

    stage.fill(screen)

    assert stage.geometry() == screen.geometry() and not stage.isFullScreen()
    assert stage.windowFlags() & Qt.WindowType.FramelessWindowHint
