"""Who is at the table, and in what order."""

from typing import Literal, NewType

from companion.rules.model import Frozen, Model

Seat = NewType("Seat", int)
"""A player's number in the campaign. It stays theirs when they change chairs or names."""

HOST = Seat(0)
"""Makes the moves that belong to the whole table. It has no secrets."""

FEWEST_SEATS = 2
MOST_SEATS = 8
MOST_PLACES = 10  # those who have left keep a column on the score sheet
COLOURS = 8
LONGEST_NAME = 40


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


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()
