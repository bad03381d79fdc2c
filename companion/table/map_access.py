"""Stops an undo from showing a map's former keeper what a later keeper drew."""

import json
from dataclasses import dataclass
from typing import Any

from companion.ink.map import Map
from companion.rules.seats import HOST, Seat
from companion.table.table import Table


@dataclass(frozen=True)
class MapAccess:
    """One seat's turn at holding a map's secrets. The game counts the turns."""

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

    def copy(self) -> Map:
        """The map without them. The original stays as it is."""
        maps = self.table.campaign.maps
        return maps.copy_in(maps, self.map.number, self.table.number, self.withheld())

    @property
    def _name(self) -> str:
        return f"keepers of map {self.map.number}"

    def _turns(self) -> list[list[int]]:
        turns: list[list[int]] = json.loads(self.table.draft(HOST, self._name) or "[]")
        return turns
