"""What the table is told."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Protocol, Self, TypeVar

from companion.rules.model import Frozen
from companion.rules.seats import Seat


class Fact(Frozen):
    """What a happening tells, for code to read. A game declares each kind as a subclass.

    The names of the class and its fields are stored, so they hold. A new field needs a default.
    """

    @property
    def entry(self) -> str:
        """The entry that telling this begins or amends, if it can be amended."""
        return ""


F = TypeVar("F", bound=Fact)


class Data(Frozen):
    """A fact as it is stored."""

    fact: str  # the name of its class
    fields: str  # JSON

    @classmethod
    def of(cls, fact: Fact) -> Self:
        return cls(fact=type(fact).__name__, fields=fact.model_dump_json())


class Cue(Frozen):
    """A hint for animation. A scene must be right without it."""

    kind: str  # each game names its own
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
    data: Data | None = None  # read with `fact`
    cue: Cue | None = None  # not stored
    step: int = 0
    at: str = ""  # ISO 8601 in UTC, filled in when it is stored

    def visible_to(self, viewer: Seat | None) -> bool:
        return self.audience is None or viewer in self.audience

    def fact(self, kind: type[F]) -> F | None:
        """The fact that it tells, if that is of this kind."""
        if self.data is None or self.data.fact != kind.__name__:
            return None
        return kind.model_validate_json(self.data.fields)


def day(stamp: str) -> str:
    """A stored time as a date where the laptop is."""
    when = datetime.fromisoformat(stamp).astimezone()
    return f"{when.day} {when:%B %Y}"


def night_of(stamp: str) -> datetime:
    """A time on the day that a game night began. The hours before five belong to the day before."""
    return datetime.fromisoformat(stamp).astimezone() - timedelta(hours=5)


def night(stamp: str) -> str:
    """A stored time as the date of its game night."""
    return day(night_of(stamp).isoformat())


class History(Protocol):
    """What one viewer has been told, up to the current step."""

    def latest(self, count: int | None = None) -> list[Happening]:
        """The last `count` happenings, or all of them, oldest first."""

    def on_topics(self, topics: Collection[str], count: int | None = None) -> list[Happening]:
        """The last `count` happenings on any of these topics, oldest first."""

    def entries(self, kind: str, count: int | None = None) -> list[Happening]:
        """The last `count` entries of a kind that have words and stand, in the order begun."""

    def facts(self, kind: type[F], count: int | None = None) -> list[tuple[F, Happening]]:
        """The last `count` facts of a kind that stand, each with its happening, oldest first."""
