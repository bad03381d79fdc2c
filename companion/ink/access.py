"""What one person may see and do on a map. The game decides which of these they get."""

from dataclasses import dataclass
from typing import Self

from companion.ink.marks import Layer
from companion.ink.view import WHOLE, Sight


@dataclass(frozen=True)
class Access:
    author: int  # their seat: each person undoes only their own marks
    sight: Sight
    layers: tuple[Layer, ...]  # they begin on the first
    directs: bool = False  # moves the tokens, and frames the stage

    @classmethod
    def drawer(cls, author: int) -> Self:
        """Someone who is preparing a district in private."""
        return cls(author, WHOLE, ("prepared", "notes"))

    @classmethod
    def gm(cls, author: int, *, fog: bool = True) -> Self:
        layers: tuple[Layer, ...] = ("prepared", "notes", "shared")
        sight = Sight(secrets=True, fog=fog)
        return cls(author, sight, (*layers, "fog") if fog else layers, directs=True)

    @classmethod
    def player(cls, author: int, *, fog: bool = True, directs: bool = False) -> Self:
        """One who directs lifts the fog too, without seeing what is under it."""
        layers: tuple[Layer, ...] = ("shared", "fog") if fog and directs else ("shared",)
        return cls(author, Sight(secrets=False, fog=fog), layers, directs)
