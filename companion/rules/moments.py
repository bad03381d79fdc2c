"""A moment: a short scene that takes the whole stage. Everything in one is public."""

from typing import Literal

from companion.portraits.backdrops import FELT
from companion.portraits.kit import Portrait
from companion.rules.model import Frozen
from companion.rules.turn import Turn


class Figure(Frozen):
    """A character, with whoever plays it."""

    name: str
    note: str = ""  # "Keeper of the tickets"
    player: str = ""
    colour: int | None = None
    face: Portrait | None = None  # a hidden character has none


class Moment(Frozen):
    """The stage can show this as it is. A game adds a subclass for a picture of its own."""

    headline: str
    overline: str = ""
    words: str = ""
    quoted: bool = False  # the words are a player's own
    plate: Turn | None = None  # what follows from it
    backdrop: str = FELT


class Candle(Frozen):
    colour: int | None
    lit: bool  # once the moment is over
    changes: bool = False


class Fate(Moment):
    """A character falls, dies or comes back. Each life at the table is a candle."""

    who: Figure
    what: Literal["falls", "dies", "returns"]
    candles: tuple[Candle, ...]
    newcomer: bool = False  # it takes the place of one who died

    def with_epitaph(self, epitaph: str) -> "Fate":
        return self.model_copy(update={"words": f"“{epitaph}”", "quoted": True})
