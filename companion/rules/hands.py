"""What a game lays out on one seat's phone. A phone may make only the moves that are named here."""

from typing import Literal

from companion.rules.model import Frozen
from companion.rules.seats import Seat
from companion.rules.sheets import Dice, Sheet, Shelf, Words
from companion.rules.shelves import moves_on

Felt = Literal["green", "midnight", "oxblood"]


class Figures(Frozen):
    """A character's numbers, or a tray's, each over its name."""

    kind: Literal["figures"] = "figures"
    heading: str = ""
    figures: tuple[tuple[str, str], ...]
    text: str = ""


Piece = Words | Dice | Figures


class Fold(Frozen):
    """The main move is written on a sheet whose earlier entries are folded away."""

    step: int  # how many are
    steps: int


class Tick(Frozen):
    line: int
    text: str
    points: str = ""
    depth: int = 0
    count: int = 0
    most: int = 1  # 0 for a heading


class TickPage(Frozen):
    title: str
    rows: tuple[Tick, ...]


class Ticklist(Frozen):
    """Each tick sends `move`, with a `line` and a `count`. If there is a `draft`, a tick is only
    added to that, as "line:count", and `move` hands the whole of it in as `ticks`."""

    heading: str = ""
    move: str
    pages: tuple[TickPage, ...]
    total: str
    draft: str | None = None
    handed_in: bool = False


class Counter(Frozen):
    token: int
    label: str
    move: str  # takes its `token`, an `x` and a `y`
    at: tuple[float, float] | None = None  # None while it waits to be placed
    party: bool = False
    emblem: str = ""


class Board(Frozen):
    """A map that the seat may draw on. It reaches the phone only as a picture."""

    title: str
    map: int | None
    role: Literal["drawer", "gm", "player"]
    fog: bool
    counters: tuple[Counter, ...] = ()
    begin: str = ""  # the move that takes a new `map`, if there is none yet
    frame: str = ""  # takes the `left`, `top`, `width` and `height` that the stage shows
    unframe: str = ""
    turn: int = 0  # 1 for the first to hold its secrets, 2 for the next; 0 if nobody counts


class Hand(Frozen):
    felt: Felt = "green"
    subtitle: str = ""  # under the player's name
    heading: str
    aside: str = ""
    text: str = ""
    awaited: tuple[Seat, ...] = ()
    pieces: tuple[Piece, ...] = ()  # always in view; dice lie under a cover
    own: tuple[Piece, ...] = ()  # a tap away, with the seat's notes
    main: str = ""  # lies open, when it is offered
    beside: str = ""  # its alternative
    shelves: tuple[Shelf, ...] = ()  # always in view, even when refused
    more: tuple[Shelf, ...] = ()  # a tap away, and only when offered
    labels: dict[str, str] = {}  # by move, where the console's words will not do; {} is its number
    asks: dict[str, str] = {}  # by "Move.field", where the console asks by name and this is "you"
    explained: dict[str, str] = {}  # by move: what it does, said when it is opened
    chosen: tuple[str, ...] = ()  # fields that are answered once, for every move on the shelves
    confirmed: tuple[str, ...] = ()  # moves too costly to make by a slip of the thumb
    naming: tuple[str, ...] = ()  # public moves whose seat is not who acts, but whom they are about
    fold: Fold | None = None
    ticklist: Ticklist | None = None
    board: Board | None = None

    @property
    def in_view(self) -> list[str]:
        return [name for name in (self.main, self.beside, *moves_on(self.shelves)) if name]

    def holds(self, move: str) -> bool:
        ticking = self.ticklist is not None and move == self.ticklist.move
        return ticking or move in self.in_view or move in moves_on(self.more)


def hand_from(sheet: Sheet, **changes: object) -> Hand:
    """The console's sheet for a seat, as a hand."""
    same = {
        "heading": sheet.headline,
        "aside": sheet.aside,
        "text": sheet.quote,
        "awaited": (sheet.seat,) if sheet.seat else (),
        "own": sheet.secrets,
        "main": sheet.main,
        "shelves": sheet.shelves,
        "more": sheet.more,
    }
    return Hand.model_validate(same | changes)
