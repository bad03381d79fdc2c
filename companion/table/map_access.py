"""The one way to a seat's map, its access and its tokens, for the console, phones and exports."""

import json
from dataclasses import dataclass
from typing import Any

from companion.errors import CompanionError
from companion.ink.access import Access
from companion.ink.geometry import SQUARE, Point
from companion.ink.map import Map
from companion.ink.view import WHOLE, MapView, Token
from companion.rules.game import ShownMap
from companion.rules.hands import Board
from companion.rules.seats import HOST, Seat
from companion.store.campaign import Campaign
from companion.table.table import Table

WITHHELD = "Someone who had this map after you has drawn on it in secret."

_BLANK_MIDDLE = 18 * SQUARE, 10 * SQUARE


@dataclass(frozen=True)
class SeatMap:
    access: Access
    map: Map | None = None  # None if it is not begun, cannot be read, or is withheld
    tokens: tuple[Token, ...] = ()
    withheld: bool = False  # until a redo, or until `copy_without_withheld` takes its place
    trouble: str = ""  # why it cannot be read


def seat_map(table: Table[Any], seat: Seat, board: Board) -> SeatMap:
    """What the seat may have of the map that the game gives it. `HOST` is the shared console."""
    access = _access(board, seat)
    if board.map is None:
        return SeatMap(access)
    try:
        map = table.campaign.maps.open(board.map)
        if access.sight.secrets and board.turn:
            keepers = _Keepers(table, map, seat, board.turn)
            if keepers.withheld():
                return SeatMap(access, withheld=True)
            keepers.sign()
    except CompanionError as error:
        return SeatMap(access, trouble=str(error))
    return SeatMap(access, map, _tokens(board, map, access))


def exported_view(
    campaign: Campaign, number: int, shown: ShownMap | None, *, secrets: bool
) -> MapView | None:
    """Whole, or as a player has it. None if the table has not been shown it."""
    map = campaign.maps.open(number)
    if secrets:
        return map.view(WHOLE)
    return map.view(Access.player(HOST, fog=shown.fog).sight) if shown else None


def _access(board: Board, seat: Seat) -> Access:
    if board.role == "drawer":
        return Access.drawer(seat)
    if board.role == "gm":
        return Access.gm(seat, fog=board.fog)
    return Access.player(seat, fog=board.fog, directs=seat == HOST)


def copy_without_withheld(table: Table[Any], seat: Seat, board: Board) -> int:
    """The number of a new map, for the board's `begin` move. The original stays as it is."""
    assert board.map is not None
    maps = table.campaign.maps
    withheld = _Keepers(table, maps.open(board.map), seat, board.turn).withheld()
    return maps.copy_in(maps, board.map, table.number, withheld).number


def _tokens(board: Board, map: Map, access: Access) -> tuple[Token, ...]:
    """For one who directs, those not yet on the map wait with the party, to be dragged."""
    home = next((one.at for one in board.counters if one.party), None)
    return tuple(
        Token.of(one.model_dump(), one.at or home or _middle(map, access))
        for one in board.counters
        if one.at or access.directs
    )


def _middle(map: Map, access: Access) -> Point:
    known = map.view(access.sight).box
    return known.centre if known else _BLANK_MIDDLE


@dataclass(frozen=True)
class _Keepers:
    """Who has held a map's secrets, in turn, and at which edit each began.

    Ink is outside undo, so a rewind would otherwise show a former keeper what a later one drew.
    """

    table: Table[Any]
    map: Map
    seat: Seat
    turn: int

    def sign(self) -> None:
        """Note where this turn's ink begins, before any is drawn."""
        turns = self._turns()
        if not turns or turns[-1][:2] != [self.seat, self.turn]:
            turns.append([self.seat, self.turn, self.map.last_edit])
            self.table.save_draft(HOST, self._name, json.dumps(turns))

    def withheld(self) -> set[int]:
        """The secret edits from turns that have been rewound."""
        later = [at for seat, turn, at in self._turns() if seat != self.seat and turn >= self.turn]
        return self.map.secrets_after(min(later), but_for=self.seat) if later else set()

    @property
    def _name(self) -> str:
        return f"keepers of map {self.map.number}"

    def _turns(self) -> list[list[int]]:
        turns: list[list[int]] = json.loads(self.table.draft(HOST, self._name) or "[]")
        return turns
