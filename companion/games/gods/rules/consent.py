"""Whose word it takes for a phone to make the table's moves in a saga, and who is choosing."""

from collections.abc import Iterator
from typing import Any

from companion.games.gods.rules import aftermath, misfortune, pantheon, rulings
from companion.games.gods.state import Saga
from companion.rules.consent import OpenChoice, or_everyone
from companion.rules.moves import Move
from companion.rules.seats import Seat
from companion.rules.shelves import offered


def deciders(saga: Saga, move: Move[Any]) -> list[Seat]:
    """The table's moves are the Oracle's, unless they take a player's turn or reward."""
    if not move.by_host:
        return []
    if isinstance(move, aftermath.Fade):
        owed = (*aftermath.may_advance(saga), *aftermath.may_take_gift(saga))
        return or_everyone(saga, saga.oracle, *owed)
    if isinstance(move, pantheon.NameGod) and saga.phase == "pantheon":
        return or_everyone(saga, pantheon.next_maker(saga) or saga.oracle)
    if isinstance(move, pantheon.Relate) and saga.relating:
        return or_everyone(saga, saga.gods[saga.relating].maker or saga.oracle)
    return or_everyone(saga, saga.oracle)


def open_choices(saga: Saga) -> Iterator[OpenChoice]:
    if action := saga.action:
        about = str(action.step)
        if offered(saga, action.seat, rulings.CallOnPatron):
            yield OpenChoice(action.seat, "to call on a patron", about)
        tragic = action.effects and action.effects.result == "Tragedy"
        if tragic and offered(saga, saga.oracle, misfortune.MoveThreat):
            yield OpenChoice(saga.oracle, "to place the threats", about)
