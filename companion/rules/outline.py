"""A game told from beginning to end, in terms that suit any game. The chronicle formats it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Literal, Protocol, Self

from companion.rules.happenings import Happening
from companion.rules.model import Frozen
from companion.rules.offers import Value
from companion.rules.seats import Place, Seat
from companion.rules.told import Story

Tone = Literal["good", "bad", "warm", "cool", "even"]


class Past(Story, Protocol):
    def moves(self) -> Mapping[int, str]:
        """The name of the move that made each step, up to the current one."""


class Role(Frozen):
    """Someone whom a player has played."""

    name: str  # empty if nobody named it
    about: str = ""
    alive: bool = True


class Participant(Frozen):
    seat: Seat
    name: str
    status: Literal["present", "away", "gone"]
    characters: tuple[Role, ...] = ()
    counts: dict[str, int] = {}  # what they hold now, by the game's word for it

    @classmethod
    def at(cls, place: Place, roles: Iterable[Role], **counts: int) -> Self:
        return cls(**place.model_dump(exclude={"colour"}), characters=tuple(roles), counts=counts)


class Remark(Frozen):
    text: str
    quote: str = ""  # a player's own words
    stressed: bool = False  # a turning point


class Grid(Frozen):
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    # The colour of each word, for a grid that is a pattern rather than a list.
    tones: dict[str, Tone] = {}


class Section(Frozen):
    heading: str
    minor: bool = False  # it belongs to the section before it
    grid: Grid | None = None
    paragraphs: tuple[str, ...] = ()
    items: tuple[str, ...] = ()  # a list
    events: tuple[tuple[Remark, ...], ...] = ()  # in order; each is a few remarks

    @property
    def filled(self) -> bool:
        return bool(self.grid or self.paragraphs or self.items or self.events)


class Told(Frozen):
    """A sentence of the story, as it stands."""

    seat: Seat | None
    text: str


class Award(Frozen):
    text: str
    points: int
    times: int = 1


class Score(Frozen):
    seat: Seat
    name: str
    rank: int
    points: int
    lines: tuple[Award, ...] = ()  # only when score lines are asked for


class Outline(Frozen):
    players: tuple[Participant, ...]
    house_rules: dict[str, Value] = {}
    before: tuple[Section, ...] = ()  # the set-up
    story_note: str = ""  # how much of the story was typed
    story: tuple[tuple[Told, ...], ...] = ()  # in paragraphs
    after: tuple[Section, ...] = ()  # what the story leaves out
    verdict: str = ""  # empty until the game is over
    scores: tuple[Score, ...] = ()  # highest first
    secrets: tuple[Section, ...] = ()  # only when asked for
    journal: tuple[Happening, ...] = ()


def filled(*sections: Section) -> tuple[Section, ...]:
    """Those that have anything in them."""
    return tuple(section for section in sections if section.filled)


def public_steps(journal: Iterable[Happening], past: Past) -> Iterator[tuple[str, list[Happening]]]:
    """The name of each step's move, with what the whole table was told of it."""
    moves = past.moves()
    public = (told for told in journal if told.audience is None)
    for step, told in groupby(public, lambda told: told.step):
        yield moves.get(step, ""), list(told)
