import json
import os
import subprocess
import sys
from pathlib import Path


def test_one_screen_has_one_window(playing):
    assert not playing.desk.screens.stage.isVisible()
    assert playing.window.page.stage.width() > playing.window.width() * 0.6


def test_two_screens(tmp_path):
    dpi = {"logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1, "y": 0}
    screens = [
        {"name": "laptop", "x": 0, "width": 1366, "height": 768, **dpi},
        {"name": "tv", "x": 1366, "width": 1920, "height": 1080, **dpi},
    ]
    (tmp_path / "two.json").write_text(json.dumps({"screens": screens}))

    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", Path(__file__).with_name("two_screens.py")],
        cwd=tmp_path,  # Qt splits its platform option at a colon, so the name must be relative
        env=os.environ | {"COMPANION_TEST_PLATFORM": "offscreen:configfile=two.json"},
        capture_output=True,
        text=True,
    )

    assert run.returncode == 0, run.stdout + run.stderr
