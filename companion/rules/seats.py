"""Who is at the table, and in what order."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, NewType, TypeVar

from companion.rules.model import Frozen, Model

Seat = NewType("Seat", int)
"""A player's number in the campaign. It stays theirs when they change chairs or names."""

HOST = Seat(0)
"""Makes the moves that belong to the whole table. It has no secrets."""

FEWEST_SEATS = 2
MOST_SEATS = 8
MOST_PLACES = 10  # those who have left keep a column on the score sheet
COLOUR_NAMES = ("Amber", "Sky", "Coral", "Lemon", "Iris", "Jade", "Pearl", "Rose")
COLOURS = len(COLOUR_NAMES)
LONGEST_NAME = 40

# Unicode's format characters draw nothing, and nor do these: fillers, selectors, blank Braille.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
_APOSTROPHES_AND_HYPHENS = str.maketrans("’‘ʼ‐–", "'''--")
# Cyrillic and Greek letters that are drawn as Latin ones.
_LATIN_TWINS = str.maketrans(
    "АВЕКМНОРСТХЅІЈаеорсухѕіј" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXSIJaeopcyxsij" + "ABEZHIKMNOPTYXo"
)
# Arabic, Japanese and Chinese have commas of their own.
_BETWEEN_NAMES = re.compile("[,\u060c\u3001\uff0c\t]")
_AND = re.compile(r"(?:^| )(?:and|&) ")


class Player(Frozen):
    """Someone whom the campaign knows."""

    seat: Seat
    name: str
    colour: int
    seen: tuple[str, ...] = ()  # the score sheets that are no longer blind for them


class Place(Model):
    """A player's chair in one game."""

    seat: Seat
    name: str
    colour: int  # an index into the eight seat colours and shapes
    status: Literal["present", "away", "gone"] = "present"


Person = TypeVar("Person", Player, Place)


def as_seen(text: str) -> str:
    """Only what the eye can tell apart. It is empty for a text that looks blank."""
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKD", text))
    drawn = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    return " ".join(drawn.translate(_APOSTROPHES_AND_HYPHENS).split())


def same_name(one: str, other: str) -> bool:
    """Whether they look the same, or differ only in their capitals."""
    one, other = as_seen(one), as_seen(other)
    twins = one.translate(_LATIN_TWINS) == other.translate(_LATIN_TWINS)
    return twins or one.casefold() == other.casefold()


def called(name: str, people: Iterable[Person]) -> Person | None:
    """An older campaign may hold two whose names look the same, so the very spelling wins."""
    alike = [person for person in people if same_name(person.name, name)]
    return min(alike, key=lambda person: person.name.casefold() != name.casefold(), default=None)


def is_nameless(name: str) -> bool:
    """A seat that is to be named later goes by its colour, or by a number."""
    return name in COLOUR_NAMES or re.fullmatch("Player [0-9]+", name) is not None


def names_in(typed: str) -> list[str]:
    """Those given at once: with commas or tabs between, or one to a line.

    A list with commas may end as in speech, with “and”. Anywhere else that is part of a name.
    """
    parts = []
    for line in typed.splitlines():
        *earlier, last = _BETWEEN_NAMES.split(line)
        parts += [*earlier, *(_AND.split(last, maxsplit=1) if "," in line else [last])]
    return [part for part in parts if as_seen(part)]
