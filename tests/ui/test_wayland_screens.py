"""Real Wayland outputs. Qt meets its server once, so wayland_screens.py has its own process."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.sway import sway


@pytest.mark.skipif(sys.platform != "linux", reason="needs sway")
def test_on_two_wayland_outputs():
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-qx",
        Path(__file__).with_name("wayland_screens.py"),
    ]
    with sway() as env:
        run = subprocess.run(command, env=env, capture_output=True, text=True)

    assert run.returncode == 0, run.stdout + run.stderr
