"""The list of games costs nothing until one is played."""

import subprocess
import sys

from companion.games import KINDS
from companion_ui.games.catalogue import CATALOGUE


def test_starting_the_app_imports_no_game():
    script = "import sys, companion_ui.app, companion_ui.desk; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    packages = tuple(f".games.{entry.package}" for entry in CATALOGUE.values())

    assert "companion_ui.games.catalogue" in run.stdout.split()
    assert [name for name in run.stdout.split() if name.endswith(packages)] == []


def test_every_game_with_rules_is_listed():
    assert tuple(CATALOGUE) == KINDS
