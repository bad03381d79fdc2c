"""Things in the order that they were drawn, found by where they lie."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

from companion.ink.geometry import Box

T = TypeVar("T")

_CELL = 512
_MOST_CELLS = 64
_LARGE = None  # the cell of whatever spans more than that

_Cell = tuple[int, int] | None


@dataclass(frozen=True, eq=False)
class Pile(Generic[T]):
    """Unlike an `Index` it never changes, so a view can keep one while the map moves on."""

    _placed: dict[int, tuple[Box, T]] = field(default_factory=dict)
    _cells: dict[_Cell, frozenset[int]] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self._placed)

    def __eq__(self, other: object) -> bool:
        """The numbers only give the order, so they do not count."""
        return self is other or (isinstance(other, Pile) and self.placed == other.placed)

    def __hash__(self) -> int:
        return len(self)

    def __repr__(self) -> str:
        return f"Pile({self.placed})"

    @cached_property
    def placed(self) -> list[tuple[Box, T]]:
        return [self._placed[number] for number in sorted(self._placed)]

    def changed(self, changes: Mapping[int, tuple[Box, T] | None]) -> "Pile[T]":
        """A pile with things added, replaced or removed by number, or this one if none is."""
        changes = {n: new for n, new in changes.items() if self._placed.get(n) != new}
        if not changes:
            return self
        placed, cells = dict(self._placed), dict(self._cells)
        for number, new in changes.items():
            if old := placed.pop(number, None):
                for cell in _holders(old[0]):
                    cells[cell] -= {number}
            if new:
                placed[number] = new
                for cell in _holders(new[0]):
                    cells[cell] = cells.get(cell, frozenset()) | {number}
        return Pile(placed, cells)

    def meeting(self, box: Box) -> list[T]:
        """The things that meet the box, the lowest first."""
        columns, rows = _span(box)
        if len(columns) * len(rows) > len(self._placed):
            return [thing for own, thing in self.placed if own.meets(box)]
        cells = (self._cells.get((x, y), ()) for x in columns for y in rows)
        near = map(self._placed.__getitem__, sorted({*self._cells.get(_LARGE, ())}.union(*cells)))
        return [thing for own, thing in near if own.meets(box)]

    def not_in(self, other: "Pile[T]") -> list[tuple[Box, T]]:
        if self is other:
            return []
        return [one for n, one in self._placed.items() if other._placed.get(n) is not one]

    def differs(self, other: "Pile[T]") -> list[Box]:
        return [box for box, _ in self.not_in(other) + other.not_in(self)]


def _span(box: Box) -> tuple[range, range]:
    left, top, right, bottom = (int(side // _CELL) for side in box)
    return range(left, right + 1), range(top, bottom + 1)


def _holders(box: Box) -> list[_Cell]:
    columns, rows = _span(box)
    if len(columns) * len(rows) > _MOST_CELLS:
        return [_LARGE]
    return [(x, y) for x in columns for y in rows]
