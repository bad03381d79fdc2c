"""Finding what lies in a part of a map without looking at the rest."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Generic, TypeVar

from companion.ink.geometry import Box

K = TypeVar("K", bound=Hashable)

_MOST_CELLS = 64


class Index(Generic[K]):
    """Boxes in the cells of a grid. The few that span very many cells are kept apart."""

    def __init__(self, cell: float = 256) -> None:
        self._cell = cell
        self._boxes: dict[K, Box] = {}
        self._cells: defaultdict[tuple[int, int], set[K]] = defaultdict(set)
        self._large: set[K] = set()

    def add(self, key: K, box: Box) -> None:
        self._boxes[key] = box
        for holder in self._holders(box):
            holder.add(key)

    def discard(self, key: K) -> None:
        if box := self._boxes.pop(key, None):
            for holder in self._holders(box):
                holder.discard(key)

    def meeting(self, box: Box) -> list[K]:
        """In no particular order."""
        columns, rows = self._span(box)
        if len(columns) * len(rows) > len(self._cells):
            return [key for key, own in self._boxes.items() if own.meets(box)]
        near = self._large.union(*(self._cells.get((x, y), ()) for x in columns for y in rows))
        return [key for key in near if self._boxes[key].meets(box)]

    def _span(self, box: Box) -> tuple[range, range]:
        left, top, right, bottom = box
        cell = self._cell
        return (
            range(int(left // cell), int(right // cell) + 1),
            range(int(top // cell), int(bottom // cell) + 1),
        )

    def _holders(self, box: Box) -> list[set[K]]:
        columns, rows = self._span(box)
        if len(columns) * len(rows) > _MOST_CELLS:
            return [self._large]
        return [self._cells[x, y] for x in columns for y in rows]
