"""Laying moves out on shelves, for a console's sheet or a phone's hand."""

from collections.abc import Iterable

from companion.errors import Refusal
from companion.rules.moves import Kind
from companion.rules.seats import HOST, Seat
from companion.rules.sheets import Shelf
from companion.rules.state import State


def name_of(move: Kind | None) -> str:
    return move.__name__ if move else ""


def names(*moves: Kind | None) -> tuple[str, ...]:
    return tuple(move.__name__ for move in moves if move)


def shelf(*moves: Kind | None, heading: str = "") -> Shelf:
    return Shelf(heading=heading, moves=names(*moves))


def stocked(shelves: Iterable[Shelf]) -> tuple[Shelf, ...]:
    return tuple(one for one in shelves if one.moves)


def moves_on(shelves: tuple[Shelf, ...]) -> list[str]:
    return [name for one in shelves for name in one.moves]


def without(shelves: tuple[Shelf, ...], unwanted: set[str]) -> tuple[Shelf, ...]:
    return stocked(
        Shelf(heading=one.heading, moves=tuple(name for name in one.moves if name not in unwanted))
        for one in shelves
    )


def with_the_rest(more: tuple[Shelf, ...], *moves: str) -> tuple[Shelf, ...]:
    """Adds a last shelf for those of the moves that have no heading, so no other shifts."""
    placed = {"", *moves_on(more)}
    rest = tuple(name for name in dict.fromkeys(moves) if name not in placed)
    return stocked([*more, Shelf(heading="Just now", moves=rest)])


def offered(state: State, seat: Seat, *moves: Kind) -> list[Kind]:
    """Those of the moves that this seat may make, for itself or for the table."""
    return [move for move in moves if _may(state, HOST if move.by_host else seat, move)]


def offered_to_anyone(state: State, *moves: Kind) -> list[Kind]:
    return [
        move
        for move in moves
        if any(_may(state, seat, move) for seat in ([HOST] if move.by_host else state.seated))
    ]


def _may(state: State, seat: Seat, move: Kind) -> bool:
    try:
        move.offer(state, seat)
    except Refusal:
        return False
    return True
