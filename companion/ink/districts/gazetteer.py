"""The kinds of district, and the names and ideas that go on their pins."""

import re
import tomllib
from functools import cache
from random import Random
from typing import Any, Literal, get_args

from companion.data import RESOURCES
from companion.ink.marks import at
from companion.ink.pins import Pin

Kind = Literal["market", "temple", "slum", "harbour", "palace", "catacombs"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_GUARDED = 0.55  # the share of places where a monster waits


@cache
def _book() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "thoth" / "places.toml").read_text("utf-8"))


def suggested(words: str) -> Kind | None:
    """The kind that these words speak of most, or of equals, first."""
    stems = [word.removesuffix("s") for word in re.findall(r"[a-z]+", words.lower())]
    hints = {kind: _book()["kinds"][kind]["hints"].split() for kind in KINDS}
    met = [kind for stem in stems for kind in KINDS if {stem, f"{stem}s"} & {*hints[kind]}]
    return max(met, key=met.count, default=None)


class Gazetteer:
    """Names the places of one district, and repeats no word or idea while it has others."""

    def __init__(self, kind: Kind, chance: Random) -> None:
        self._kind, self._chance = _book()["kinds"][kind], chance
        self._decks: dict[str, list[Any]] = {}

    def title(self) -> str:
        return self.name(*self._kind["titles"])

    def name(self, *patterns: str) -> str:
        return self._chance.choice(patterns).format(self._deal("words", self._kind["words"]))

    def pin(self, place: str, where: complex) -> Pin:
        entry = _book()["places"][place]
        aloud, secret, loot = self._deal(place, entry["ideas"])
        first = "monsters" not in self._decks
        guarded = place not in ("up", "plaza") and (first or self._chance.random() < _GUARDED)
        return Pin(
            at(where.real, where.imag),
            title=self.name(*entry["names"]),
            aloud=aloud,
            secret=secret,
            waiting=(self._deal("monsters", self._kind["monsters"]),) if guarded else (),
            loot=(loot,) if loot else (),
        )

    def _deal(self, deck: str, cards: list[Any]) -> Any:
        if not self._decks.get(deck):
            self._decks[deck] = self._chance.sample(cards, len(cards))
        return self._decks[deck].pop()
