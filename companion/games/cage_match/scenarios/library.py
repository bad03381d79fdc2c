"""Finds scenarios: those that ship with the app, and a group's own files."""

import os
from functools import cache
from pathlib import Path

from companion.data import SCENARIOS
from companion.errors import CompanionError
from companion.games.cage_match.scenarios.error_messages import quoted
from companion.games.cage_match.scenarios.model import Scenario, key_of
from companion.games.cage_match.scenarios.text_file import Warn, read_text
from companion.games.cage_match.scenarios.toml_file import read_toml
from companion.games.cage_match.scenarios.validation import checked_scenario
from companion.portraits.backdrops import FELT

_SHIPPED = (
    "the-night-ferry",
    "grave-and-watery",
    "boardroom-blitz",
    "the-big-hole",
    "destroy-all-buildings",
    "pantheon",
)


def shipped_names() -> list[str]:
    """The sample scenario first, then the book's in the book's order."""
    return list(_SHIPPED)


def shipped_scenarios() -> list[Scenario]:
    return [_shipped(name) for name in _SHIPPED]


def load_scenario(name_or_path: str | Path, warn: Warn = lambda _: None) -> Scenario:
    """A shipped scenario by its name or title, or the one in a TOML file."""
    if name_or_path in _SHIPPED:
        return _shipped(str(name_or_path))
    given, path = str(name_or_path), Path(name_or_path)
    # os.path's test, unlike Path's, never raises on a name that the system cannot hold.
    if given and (path.suffix or path.name != given or os.path.lexists(path)):
        return _from_file(path, warn)
    if key_of(given) in _SHIPPED:
        return _shipped(key_of(given))
    raise CompanionError(
        f"There is no scenario called {quoted(given)}. "
        f"Name a .toml file, or one of {', '.join(_SHIPPED)}."
    )


def with_pictures(scenario: Scenario) -> Scenario:
    """A game keeps its own copy of a scenario, which may be from before ours had pictures."""
    key = scenario.key
    pictured = scenario.backdrop != FELT or any(member.face for member in scenario.cast)
    if key not in _SHIPPED or pictured or scenario.wardrobe != "modern":
        return scenario
    ours = _shipped(key)
    faces = {member.name: member.face for member in ours.cast}
    cast = tuple(one.model_copy(update={"face": faces.get(one.name, {})}) for one in scenario.cast)
    pictures = {"backdrop": ours.backdrop, "wardrobe": ours.wardrobe, "cast": cast}
    return scenario.model_copy(update=pictures)


def scenario_json(scenario: Scenario) -> str:
    """The whole scenario, sheet included, without the keys that hold their default."""
    return scenario.model_dump_json(indent=2, exclude_defaults=True)


@cache
def _shipped(name: str) -> Scenario:
    return checked_scenario(read_toml((SCENARIOS / f"{name}.toml").read_text("utf-8")))


def _from_file(path: Path, warn: Warn) -> Scenario:
    try:
        text = read_text(path, lambda words: warn(f"{path.name}: {words}"))
        return checked_scenario(read_toml(text))
    except CompanionError as error:
        raise CompanionError(" ".join(f"{path}: {error}".splitlines())) from None
