import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from tests.ui.test_launch import AT_THE_FIRST_PICTURE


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


@pytest.fixture
def two_screens(tmp_path):
    """The platform's name, for a process in this folder: Qt splits it at a colon, so the file's
    must be relative."""
    dpi = {"logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1, "y": 0}
    screens = [
        {"name": "laptop", "x": 0, "width": 1366, "height": 768, **dpi},
        {"name": "tv", "x": 1366, "width": 1920, "height": 1080, **dpi},
    ]
    (tmp_path / "two.json").write_text(json.dumps({"screens": screens}))
    return "offscreen:configfile=two.json"


def test_two_screens(tmp_path, two_screens):
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", Path(__file__).with_name("two_screens.py")],
        cwd=tmp_path,
        env=os.environ | {"COMPANION_TEST_PLATFORM": two_screens},
        capture_output=True,
        text=True,
    )

    assert run.returncode == 0, run.stdout + run.stderr


def test_a_launch_with_a_tv_does_not_wait_for_the_rules(tmp_path, two_screens):
    loaded = subprocess.check_output(
        [sys.executable, "-c", AT_THE_FIRST_PICTURE],
        cwd=tmp_path,
        env=os.environ | {"QT_QPA_PLATFORM": two_screens},
        text=True,
    ).split()

    assert "companion_ui.stage.title" in loaded
    assert "pydantic" not in loaded
