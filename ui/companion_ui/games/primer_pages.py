"""Finds a game's primer. A game need not have one."""

from importlib import import_module
from types import ModuleType

from companion.rules.primer import Page
from companion_ui.games.catalogue import CATALOGUE


def pages_of(kind: str) -> tuple[Page, ...]:
    return getattr(_primer(kind), "PAGES", ())


def blurb_of(kind: str) -> str:
    return getattr(_primer(kind), "BLURB", "")


def _primer(kind: str) -> ModuleType | None:
    name = f"companion.games.{CATALOGUE[kind].package}.primer"
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if not name.startswith(str(error.name)):
            raise
        return None
