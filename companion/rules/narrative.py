"""A game as a story to read: chapters of prose, with the mechanics in a margin."""

from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import Literal, NamedTuple

from companion.portraits.busts import Bust
from companion.rules.happenings import night
from companion.rules.model import Frozen
from companion.rules.moves import Spot
from companion.rules.outline import Outline, Section
from companion.rules.seats import HOST, Seat
from companion.rules.told import Occasion
from companion.rules.wording import counted, listed

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_MOST_TELLERS = 3  # more are "the whole table"


class Gloss(NamedTuple):
    """A note in the margin."""

    lead: str  # in bold
    text: str = ""
    colour: int | None = None  # of the seat that it is about
    quiet: bool = False


class Scene(NamedTuple):
    """A paragraph. Its sentences are the players' own, or else made from the facts."""

    lead: str
    sentences: tuple[str, ...]
    margin: tuple[Gloss, ...] = ()
    weight: int = 0  # how much a recap wants it


class TurningPoint(NamedTuple):
    title: str
    sentences: tuple[str, ...]  # its cause, or an epitaph
    face: Bust | None
    margin: tuple[Gloss, ...] = ()
    weight: int = 0


Beat = Scene | TurningPoint


class Picture(NamedTuple):
    kind: str  # what the game's painter calls it
    caption: str


class Figure(NamedTuple):
    name: str
    about: str
    face: Bust | None
    card: str = ""  # "K♦"


class Change(NamedTuple):
    """How two characters stand to each other, and why."""

    title: str
    cause: str
    link: str = ""
    faces: tuple[Bust | None, ...] = ()


class Changes(NamedTuple):
    heading: str
    changes: tuple[Change, ...]
    link: str = ""


class Weave(NamedTuple):
    """How each row's character stands to each column's. One with no name is yet to be made."""

    over: str
    title: str
    under: str
    figures: tuple[Figure, ...]
    links: tuple[tuple[str, ...], ...]  # "Owing", "Creditor", "Enemy", "Ally", "Neutral" or ""
    newest: tuple[int, ...]  # the two whose link changed last
    lists: tuple[Changes, ...]


class Episode(NamedTuple):
    """A quest, a stay on a level, or the one story of a game."""

    over: str
    title: str
    under: str  # its date, and how it went
    beats: tuple[Beat, ...]
    pictures: tuple[Picture, ...] = ()
    closing: Changes | None = None
    day: str = ""
    starts: Literal["page", "anywhere"] = "anywhere"


class Incident(Frozen):
    kind: Literal["fight", "fall", "death"]
    at: Spot
    what: str  # a sentence
    told: str = ""  # the players' own words


class Trail(Frozen):
    """Where the characters have been on one map, and what befell them. It is all public."""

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


class Narrative(NamedTuple):
    cast: tuple[Figure, ...] = ()
    before: tuple[Section, ...] = ()
    episodes: tuple[Episode, ...] = ()
    weave: Weave | None = None
    after_title: str = ""
    after: tuple[Section, ...] = ()
    unsettled: tuple[Section, ...] = ()  # lists of what a recap should recall, newest first
    scores_sealed: bool = False  # the table is not to know the totals yet


def plainly(outline: Outline) -> Narrative:
    """Makes a narrative for a game that has only an outline."""
    scenes = tuple(Scene("", tuple(told.text for told in part)) for part in outline.story)
    story = Episode("", "The story", outline.story_note, scenes)
    episodes = (story,) if scenes or outline.story_note else ()
    return Narrative(before=outline.before, episodes=episodes, after=outline.after)


def ordinal(number: int, thing: str) -> str:
    """ "The third quest", or "Quest 13"."""
    words = _ORDINALS.split()
    return (
        f"The {words[number - 1]} {thing}" if number <= len(words) else f"{thing.title()} {number}"
    )


def days(stamps: Iterable[str]) -> str:
    """ "on" one day, or "from" the first "to" the last."""
    first, *rest = dict.fromkeys(map(night, stamps))
    return f"from {first} to {rest[-1]}" if rest else f"on {first}"


def telling(occasions: Iterable[Occasion]) -> tuple[str, ...]:
    """The occasions' told lines, as typed."""
    return tuple(line.text for one in occasions for line in one.telling)


def weight_of(occasions: Sequence[Occasion]) -> int:
    return 2 * sum(one.stars for one in occasions) + bool(telling(occasions))


def credits(occasions: Sequence[Occasion], names: Mapping[Seat, str]) -> tuple[Gloss, ...]:
    """Margin notes for the occasions' stars, jottings and tellers."""
    found = []
    for one in occasions:
        if one.stars:
            start = " ".join(one.words.split()[:4]).rstrip(".,;:")
            stars = counted(one.stars, "star")
            found.append(Gloss(stars, f"{start}…" if start else one.happening.text.rstrip(".")))
        if one.words:
            found += [Gloss(names.get(note.author, "Noted"), note.text) for note in one.notes]
    authors = dict.fromkeys(line.author for one in occasions for line in one.telling)
    tellers = [names.get(author, "the table") for author in authors]
    if len(tellers) > _MOST_TELLERS and len(authors.keys() - {HOST}) >= len(names) - 1:
        tellers = ["the whole table"]
    return (*found, Gloss("", f"Told by {listed(tellers)}", quiet=True)) if tellers else (*found,)
