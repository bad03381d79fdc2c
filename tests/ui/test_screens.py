import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


def test_one_screen_has_one_window(playing):
    assert not playing.controller.screens.stage.isVisible()
    assert playing.window.page.stage.width() > playing.window.width() * 0.6


def test_play_outlasts_a_moment_with_no_screen_at_all(playing, monkeypatch):
    screens, page = playing.controller.screens, playing.window.page
    with monkeypatch.context() as unplugged:
        unplugged.setattr("companion_ui.screens.detect.separate", list)
        screens.survey()
        assert not screens.stranded
    screens.survey()

    assert playing.window.page is page and page.isVisible()


def platform(folder, *others):
    """The platform's name, for a process in this folder: Qt splits it at a colon, so the file's
    must be relative. Each other screen is a name, and how far to the right it starts."""
    dpi = {"logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1, "y": 0}
    screens = [
        {"name": "laptop", "x": 0, "width": 1366, "height": 768, **dpi},
        *({"name": name, "x": x, "width": 1920, "height": 1080, **dpi} for name, x in others),
    ]
    (folder / "screens.json").write_text(json.dumps({"screens": screens}))
    return "offscreen:configfile=screens.json"


@pytest.fixture
def two_screens(tmp_path):
    return platform(tmp_path, ("tv", 1366))


def test_two_screens(tmp_path, two_screens):
    passes_on(two_screens, "two_screens.py", tmp_path)


@pytest.mark.parametrize(
    "others",
    [
        pytest.param([], id="a lone laptop"),
        pytest.param([("tv", 1366)], id="a TV"),
        pytest.param([("tv", 0)], id="a mirror"),
        pytest.param([("tv", -1920), ("desk", 1366)], id="three screens"),
    ],
)
def test_any_game_opens_on_any_screens(tmp_path, others):
    passes_on(platform(tmp_path, *others), "every_way_in.py", tmp_path)


def passes_on(screens, name, folder):
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", Path(__file__).with_name(name)],
        cwd=folder,
        env=os.environ | {"COMPANION_TEST_PLATFORM": screens},
        capture_output=True,
        text=True,
    )

    assert run.returncode == 0, run.stdout + run.stderr
