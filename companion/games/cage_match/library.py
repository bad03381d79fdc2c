"""Finds scenarios: those that ship with the app, and a group's own files."""

import tomllib
from pathlib import Path

from companion.data import SCENARIOS
from companion.games.cage_match.scenario import Scenario

_ORDER = (
    "the-night-ferry",
    "grave-and-watery",
    "boardroom-blitz",
    "the-big-hole",
    "destroy-all-buildings",
    "pantheon",
)


def shipped_names() -> list[str]:
    """The sample scenario first, then the book's in the book's order."""
    return [name for name in _ORDER if (SCENARIOS / f"{name}.toml").is_file()]


def shipped_scenarios() -> list[Scenario]:
    return [load_scenario(name) for name in shipped_names()]


def load_scenario(name_or_path: str | Path) -> Scenario:
    """A shipped scenario by its name, or the one in a TOML file."""
    path = SCENARIOS / f"{name_or_path}.toml" if name_or_path in _ORDER else Path(name_or_path)
    return Scenario.model_validate(tomllib.loads(path.read_text("utf-8")))


def scenario_json(scenario: Scenario) -> str:
    """The whole scenario, sheet included, without the keys that hold their default."""
    return scenario.model_dump_json(indent=2, exclude_defaults=True)
