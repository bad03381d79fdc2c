"""Told lines and stars: what players add to a happening, at the time or on any later day.

They are not moves, and they are public. A told line on a death is its epitaph.
"""

import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, Protocol

from companion.rules.happenings import Fact, Happening, History
from companion.rules.model import Frozen
from companion.rules.seats import HOST, Seat

LONGEST_LINE = 2000
LONGEST_EPITAPH = 120
STAR = "★"

_LINK = re.compile(r"\[\[([^\[\]]+)\]\]")

Kind = Literal["sentence", "event", "death"]
"""A sentence has one teller, and others' lines are notes on it. Anyone may tell of an event."""


class Tellable(NamedTuple):
    """A sort of happening that takes told lines. Each game lists its own."""

    source: str | type[Fact]  # a topic, or a kind of fact
    ask: str
    kind: Kind = "event"
    by_table: Callable[[Happening], bool] | None = None  # true if its seat is not who tells it


class Line(Frozen):
    """What one author has added to a happening. The table as a whole is `HOST`."""

    author: Seat
    text: str = ""
    starred: bool = False

    @property
    def as_read(self) -> "Line":
        """Without the brackets of a [[link]], which only a book's index follows."""
        if "[[" not in self.text:
            return self
        return self.model_copy(update={"text": _LINK.sub(r"\1", self.text)})


class Occasion(Frozen):
    """A happening that takes told lines, with those that it has."""

    kind: Kind
    ask: str
    happening: Happening
    lines: tuple[Line, ...] = ()  # one an author, in the order written
    by_table: bool = False

    @property
    def key(self) -> str:
        return key_of(self.happening)

    @property
    def teller(self) -> Seat:
        """Whose it is to tell."""
        return HOST if self.by_table else self.happening.seat or HOST

    @property
    def longest(self) -> int:
        return LONGEST_EPITAPH if self.kind == "death" else LONGEST_LINE

    @property
    def stars(self) -> int:
        return sum(line.starred for line in self.lines)

    def line_of(self, author: Seat) -> Line:
        return next((line for line in self.lines if line.author == author), Line(author=author))

    @property
    def telling(self) -> tuple[Line, ...]:
        """The lines that tell it, the teller's first. An epitaph is only one of them."""
        own = self.line_of(self.teller)
        if self.kind == "sentence" and not own.text:
            own = own.model_copy(update={"text": self.happening.quote})
        others = () if self.kind == "sentence" else (one for one in self.lines if one != own)
        written = tuple(line.as_read for line in (own, *others) if line.text)
        return written[:1] if self.kind == "death" else written

    @property
    def words(self) -> str:
        """The sentence, the event as told, or the epitaph. Empty if nobody wrote it down."""
        return " ".join(line.text for line in self.telling)

    @property
    def notes(self) -> tuple[Line, ...]:
        """What others jotted beside the telling."""
        tellers = {line.author for line in self.telling}
        return tuple(one.as_read for one in self.lines if one.text and one.author not in tellers)


class Story(History, Protocol):
    """A history, with what has been told of it."""

    def occasions(self, sorts: Iterable[Tellable], count: int | None = None) -> list[Occasion]:
        """The last `count` public happenings of these sorts that stand, or all, oldest first."""


class ToldWriter(Protocol):
    """The part of a table's told lines that a sample writes through."""

    def occasions(self, count: int | None = None) -> list[Occasion]: ...

    def write(self, key: str, author: Seat, text: str) -> None: ...

    def star(self, key: str, author: Seat) -> None: ...


def key_of(told: Happening) -> str:
    """Names a public happening. Another move at the same step, after an undo, has another key."""
    return f"{told.step}-{zlib.crc32(told.text.encode()):x}"


def most_starred(occasions: Iterable[Occasion]) -> Occasion | None:
    """The occasion with words that has the most stars. The earliest wins a tie."""
    written = (one for one in occasions if one.stars and (one.words or one.notes))
    return max(written, key=lambda one: (one.stars, bool(one.words)), default=None)


def just_told(occasions: Sequence[Occasion]) -> Occasion | None:
    """What a star is meant for: the first that the latest move brought, a death apart."""
    living = [one for one in occasions if one.kind != "death"]
    return next((one for one in living if one.happening.step == living[-1].happening.step), None)


def to_tell(occasions: Sequence[Occasion]) -> Occasion | None:
    """The occasion to write down next: the one just told, or a death since then."""
    told = just_told(occasions)
    since = told.happening.step if told else 0
    deaths = (one for one in reversed(occasions) if one.kind == "death")
    return next((one for one in deaths if one.happening.step >= since), told)


def in_brief(occasion: Occasion) -> str:
    """One line to read or search: its stars, its words or else what happened, and its notes."""
    told = occasion.happening.text
    words = occasion.words if occasion.kind == "sentence" else f"{told} {occasion.words}".strip()
    notes = (f"({note.text})" for note in occasion.notes)
    return " ".join(filter(None, [STAR * occasion.stars, words or told, *notes]))


def as_listed(occasion: Occasion) -> Happening:
    """The occasion's happening, with all that was told of it as the quote."""
    return occasion.happening.model_copy(update={"quote": in_brief(occasion)})


def story_so_far(story: Story, sorts: Iterable[Tellable], kinds: Iterable[str]) -> list[Happening]:
    """The deaths and whatever has words or stars, in order, and then other entries of `kinds`."""
    every = story.occasions(sorts)
    kept = [as_listed(one) for one in every if one.lines or one.words or one.kind == "death"]
    known = {one.happening.entry for one in every}
    others = (told for kind in kinds for told in story.entries(kind))
    return kept + [told for told in others if told.entry not in known]
