"""More: the moves that are needed less often, each always in the same place, and a filter."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from companion.rules.matching import folded
from companion.rules.sheets import Shelf
from companion.rules.shelves import moves_on, with_the_rest
from companion_ui.console.moves import MovesPanel
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.theme.fonts import label_font
from companion_ui.widgets import focus
from companion_ui.widgets.containers import Dialog, Scroll
from companion_ui.widgets.layout import Box, column, row
from companion_ui.widgets.reconcile import renew
from companion_ui.widgets.text import Label, LineEdit, heading
from companion_ui.widgets.tile import Tile

_ROWS = 13  # of headings and moves, in a column that needs no scrolling
_FEWEST_COLUMNS = 4


class MoreDialog(Dialog):
    """A move that cannot be made is dimmed, and not left out, so that no other shifts."""

    def __init__(self, viewpoint: Viewpoint, moves: MovesPanel) -> None:
        super().__init__("More moves", 1320, tall=True)
        self._viewpoint, self._moves, sheet = viewpoint, moves, viewpoint.sheet
        self._shelves = sheet.more
        self._searched = with_the_rest(sheet.more, sheet.main, *moves_on(sheet.shelves))
        self._names = {name: self._names_of(name) for name in moves_on(self._searched)}
        self._best = ""  # the move that Enter makes
        self._line = LineEdit("Type to find a move", name="find a move")
        self._line.textChanged.connect(self._fill)
        self._line.returnPressed.connect(self._make_best)
        self._columns = row(gap=8)
        self._scroll = Scroll(self._columns)
        self.add(self._line, (self._scroll, 1))
        self.setFocusProxy(self._line)
        self._fill()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Down leaves the line for the moves, and typing among them comes back to it."""
        if self._line.hasFocus():
            if event.key() == Qt.Key.Key_Down:
                if tiles := self._tiles():
                    focus.give(tiles.get(self._best) or next(iter(tiles.values())))
                return
        elif event.text().isalnum() or event.key() == Qt.Key.Key_Backspace:
            self._line.setFocus()
            self._line.keyPressEvent(event)
            return
        event.ignore()

    def _tiles(self) -> dict[str, Tile]:
        return {s.objectName(): s for s in focus.stops(self._scroll) if isinstance(s, Tile)}

    def _names_of(self, name: str) -> str:
        action = self._viewpoint.glance(name)
        return folded(f"{self._viewpoint.wording(action)[0]} {action.title}")

    def _matches(self, name: str, words: Sequence[str], under: str = "") -> bool:
        return all(f" {word}" in f" {self._names[name]} {folded(under)}" for word in words)

    def _fill(self) -> None:
        words = folded(self._line.text()).split()
        shelves = [
            Shelf(heading=one.heading, moves=found)
            for one in (self._searched if words else self._shelves)
            if (found := tuple(n for n in one.moves if self._matches(n, words, one.heading)))
        ]
        self._best = self._best_of(moves_on(tuple(shelves)), words) if words else ""
        stacks = _stacked(shelves)
        columns = [(self._column(stack), 1) for stack in stacks]
        if not stacks:
            none = Label("No move has those words. Try fewer.", label_font(20))
            columns = [(column(none, None), 1)]
        renew(self._columns, *columns, *[None] * (_FEWEST_COLUMNS - len(stacks)) * bool(stacks))

    def _best_of(self, names: list[str], words: list[str]) -> str:
        """Prefers a move found by its name to one found by its heading, then one on offer."""

        def rank(name: str) -> tuple[bool, bool]:
            return not self._matches(name, words), not self._viewpoint.glance(name).offers

        return min(names, key=rank, default="")

    def _make_best(self) -> None:
        if tile := self._tiles().get(self._best):
            tile.click()

    def _column(self, shelves: list[Shelf]) -> Box:
        items = [
            item
            for one in shelves
            for item in (heading(one.heading).high(30), *map(self._tile, one.moves))
        ]
        return column(*items, None, gap=3)

    def _tile(self, name: str) -> Tile:
        best = name == self._best
        tile = self.choice(self._moves.tile(name, look="brass" if best else "leather", size=17))
        tile.key, tile.hint, tile.emblem = "Enter" * best, "", ""
        return tile.high(41)


def _stacked(shelves: list[Shelf]) -> list[list[Shelf]]:
    """Deals the shelves into columns, in order, with as many in each as fit."""
    stacks: list[list[Shelf]] = []
    for one in shelves:
        if stacks and sum(len(other.moves) + 1 for other in (*stacks[-1], one)) <= _ROWS:
            stacks[-1].append(one)
        else:
            stacks.append([one])
    return stacks
