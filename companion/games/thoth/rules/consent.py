"""Whose word it takes for a phone to make a move that is not its own, and who is choosing."""

from collections.abc import Iterator
from typing import Any

from companion.games.thoth.rules import corrections, custom_content, doom, gear, harm, levels, party
from companion.games.thoth.state import Expedition
from companion.rules.consent import OpenChoice, or_everyone
from companion.rules.moves import Move
from companion.rules.seating import AddSeat
from companion.rules.seats import Seat
from companion.rules.shelves import offered

# These keep the books, and take nothing from anyone.
_ANYONE = (
    *(AddSeat, doom.Doom, gear.TakeLoot, gear.LoseLoot, custom_content.WriteCard),
    *(party.NoteAnswer, party.CopyExplorer, party.Unfold, corrections.NameLevel),
)


def deciders(trip: Expedition, move: Move[Any]) -> list[Seat]:
    if isinstance(move, levels.TakeOver) and trip.gm is not None:
        return or_everyone(trip, trip.gm)  # the chair comes with its secrets
    if not move.by_host or isinstance(move, _ANYONE):
        return []
    if isinstance(move, party.Swap):
        return or_everyone(trip, *(trip.explorer(n).owner for n in (move.explorer, move.other)))
    if isinstance(move, party.HandOver):
        return or_everyone(trip, trip.explorer(move.explorer).owner, move.to)
    return or_everyone(trip, trip.gm if trip.phase == "exploring" else None)


def open_choices(trip: Expedition) -> Iterator[OpenChoice]:
    if trip.blow:
        explorer = trip.explorer(trip.blow.explorer)
        if explorer.owner and offered(trip, explorer.owner, harm.UseShield):
            yield OpenChoice(explorer.owner, f"to use {explorer.label}’s shield")
