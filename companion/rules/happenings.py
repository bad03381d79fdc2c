"""What the table is told."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal, Protocol

from companion.rules.model import Frozen
from companion.rules.seats import Seat


class Cue(Frozen):
    """A hint for animation. A scene must be right without it."""

    kind: Literal[
        "roll",  # everyone's secret dice are shaken under their lids
        "peek",  # `seat` looks at their dice; the lid may stir but shows nothing
        "bid",  # `seat` offers `count` beads: the dish in the middle fills
        "pay",  # `count` beads of `seat` leave the game
        "refund",  # `count` beads come back to `seat`
        "give",  # `count` beads, or one `special`, go from `seat` to `to`
        "special",  # `seat` spends a `special`
        "showdown",  # lids lift and the revealed dice tumble
        "strike",  # the sentence is struck out
        "fate",  # the character of `seat` dies or returns
        "claim",  # `seat` ticks a line
        "unseal",  # a line or page of the score sheet is opened
        "winner",
        "test",  # dice are rolled in the open
        "doom",  # a doom die falls into its tray
    ]
    seat: Seat | None = None
    to: Seat | None = None
    count: int = 0
    special: str = ""


class Happening(Frozen):
    """One line of the journal. It is never edited: to reveal or amend is to tell again."""

    text: str
    quote: str = ""  # a player's own words, or the reason for a result
    seat: Seat | None = None
    audience: tuple[Seat, ...] | None = None  # None is everyone
    entry: str = ""  # "kind:number"; an entry reads as its latest visible happening
    struck: bool = False  # takes the entry out
    topic: str = ""  # what sort of thing it tells of, for code that must not read the wording
    cue: Cue | None = None  # not stored
    step: int = 0
    at: str = ""  # ISO 8601 in UTC, filled in when it is stored

    def visible_to(self, viewer: Seat | None) -> bool:
        return self.audience is None or viewer in self.audience


def day(stamp: str) -> str:
    """A stored time as a date where the laptop is."""
    when = datetime.fromisoformat(stamp).astimezone()
    return f"{when.day} {when:%B %Y}"


class History(Protocol):
    """What one viewer has been told, up to the current step."""

    def latest(self, count: int | None = None) -> list[Happening]:
        """The last `count` happenings, or all of them, oldest first."""

    def on_topics(self, topics: Collection[str], count: int | None = None) -> list[Happening]:
        """The last `count` happenings on any of these topics, oldest first."""

    def entries(self, kind: str, count: int | None = None) -> list[Happening]:
        """The last `count` entries of a kind that have words and stand, in the order begun."""
