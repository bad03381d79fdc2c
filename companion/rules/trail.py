"""Where a game's characters have been on one map, and what befell them there. It is all public."""

from string import ascii_uppercase
from typing import Literal

from companion.rules.model import Frozen
from companion.rules.terrain import Spot


class Incident(Frozen):
    kind: Literal["fight", "fall", "death"]
    at: Spot
    what: str  # a sentence
    told: str = ""  # the players' own words


class Trail(Frozen):
    route: tuple[Spot, ...] = ()
    side_trips: tuple[tuple[Spot, Spot], ...] = ()  # of those who left the rest
    incidents: tuple[Incident, ...] = ()  # in order
    told_of_places: tuple[tuple[str, str], ...] = ()  # a found pin's title, and the players' words

    @property
    def lettered(self) -> list[tuple[str, Incident]]:
        """A to Z, and then A2 to Z2. The pins have the numbers."""
        rounds = (divmod(index, len(ascii_uppercase)) for index in range(len(self.incidents)))
        letters = (ascii_uppercase[letter] + str(lap + 1) * bool(lap) for lap, letter in rounds)
        return [*zip(letters, self.incidents, strict=True)]
