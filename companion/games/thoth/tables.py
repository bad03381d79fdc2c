"""The bestiary, the ideas and the book's small tables."""

import tomllib
from functools import cache, lru_cache
from hashlib import blake2b
from typing import Any, Literal

from companion.data import RESOURCES
from companion.games.thoth.odds import damage_words
from companion.rules.model import Frozen

Tag = Literal["untagged", "gear", "melee", "two-handed", "ranged", "two-handed ranged", "shield"]

WEAPONS: dict[Tag, int] = {"melee": 0, "two-handed": 1, "ranged": -1, "two-handed ranged": 0}
UNARMED = -3  # T-38
QUIVER = 3  # T-45
ARMOURS = {9: "Unarmoured", 10: "Leather", 11: "Chain", 12: "Half-plate"}
HIDES = {9: "Unarmoured", 10: "Hide", 11: "Scales", 12: "Thick plates"}
BLOWS = {
    -3: "A punch",
    -2: "A kick",
    -1: "A longsword",
    0: "A greatsword",
    1: "A bullet",
    2: "Hooves",
    3: "A car",
    4: "A truck",
}
HARD_TO_HIT = 14  # T-35
PLAIN_EMBLEM = "lurker"
SPARE_EMBLEMS = (PLAIN_EMBLEM, "lantern-crab")


class Species(Frozen):
    name: str
    emblem: str = PLAIN_EMBLEM
    damage: int | None = None  # added to one die
    health: int
    armour: int | None = None
    qualities: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    spawns: str = ""
    becomes: str = ""
    rises_as: str = ""  # its next form, once it is defeated

    @property
    def figures(self) -> str:
        damage = damage_words(self.damage)
        return f"Damage {damage} · Health {self.health} · Armour {self.armour or 'none'}"


@cache
def bestiary() -> dict[str, Species]:
    return {entry["name"]: Species(**entry) for entry in _read("bestiary")["monster"]}


def emblems() -> tuple[str, ...]:
    return (*SPARE_EMBLEMS, *(species.emblem for species in bestiary().values()))


@lru_cache(maxsize=64)
def ideas(topic: str, shuffle: int) -> tuple[str, ...]:
    """A topic's ideas, in an order that `shuffle` fixes on every Python."""
    listed: list[str] = _read("ideas")["ideas"][topic]
    return tuple(sorted(listed, key=lambda idea: blake2b(f"{shuffle}{idea}".encode()).digest()))


def likely_tag(item: str) -> Tag:
    last = item.casefold().split()[-1:]
    tags: dict[Tag, list[str]] = _read("ideas")["tags"]
    return next((tag for tag, words in tags.items() if set(last) & set(words)), "untagged")


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "thoth" / f"{name}.toml").read_text(encoding="utf-8"))
