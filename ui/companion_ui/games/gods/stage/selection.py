"""Holds the stage page and item that the console has selected. It is no move, so has no undo."""

from dataclasses import dataclass

from companion.games.gods.cards import Face
from companion.games.gods.views.models import HistoryView, Page
from companion.rules.seats import Seat


@dataclass(frozen=True)
class StageSelection:
    page: Page | None = None  # None follows the game
    god: Face | None = None
    other: Face | None = None  # with `god`, a cell
    leaf: int = 0  # of a long history; it comes round again after the last
    era: int | None = None  # None is the present
    weighing: Seat | None = None  # whose odds are shown
    gift: int = 1
    history: HistoryView | None = None  # the whole past, in place of the view's recent part
