"""Real X screens. Qt meets its server once, so x_screens.py is run in a process of its own."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.x_server import x_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")

SCALES = {"QT_SCREEN_SCALE_FACTORS": "laptop=1.25;tv=2"}


@pytest.mark.parametrize(
    ("managed", "tests", "more"),
    [
        pytest.param(True, "not scale", {}, id="with a window manager"),
        pytest.param(False, "swapped or primary", {}, id="with none"),
        pytest.param(True, "scale", SCALES, id="with a scale for each screen"),
    ],
)
def test_on_two_x_screens(tmp_path, managed, tests, more):
    passes_under_x("x_screens.py", tmp_path, managed, tests, more)


def test_with_real_keyboards(tmp_path):
    passes_under_x("x_keyboards.py", tmp_path, True, "", {})


def passes_under_x(name, tmp_path, managed, tests, more):
    inner = Path(__file__).with_name(name)
    with x_server(tmp_path, managed=managed) as env:
        command = [sys.executable, "-m", "pytest", "-qx", inner, "-k", tests]
        run = subprocess.run(command, env=env | more, capture_output=True, text=True)

    assert run.returncode == 0, run.stdout + run.stderr
