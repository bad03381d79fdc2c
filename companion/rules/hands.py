"""What a game lays out on one seat's phone. A phone may make only the moves that are named here."""

from typing import Literal

from companion.rules.model import Frozen
from companion.rules.offers import Value
from companion.rules.seats import Seat
from companion.rules.sheets import Dice, PageAtHand, Sheet, Shelf, Words
from companion.rules.shelves import moves_on

Felt = Literal["green", "midnight", "oxblood"]


class Figures(Frozen):
    """A character's numbers, or a tray's, each over its name."""

    kind: Literal["figures"] = "figures"
    heading: str = ""
    figures: tuple[tuple[str, str], ...]
    text: str = ""


class Entry(Frozen):
    name: str
    aside: str = ""  # at the end of its line: "HP 4/9"
    text: str = ""
    icon: str = ""
    faces: tuple[int, ...] = ()  # dice that everyone has seen


class Roster(Frozen):
    """People or things, a line or two each."""

    kind: Literal["roster"] = "roster"
    heading: str = ""
    entries: tuple[Entry, ...]
    marked: tuple[int, ...] = ()  # faces to ring


Piece = Words | Dice | Figures | Roster


class Reference(Frozen):
    """A page to look things up on, with a tab of its own."""

    title: str  # one short word
    pieces: tuple[Piece, ...]


class Fold(Frozen):
    """The main move is written on a sheet whose earlier entries are folded away."""

    step: int  # how many are
    steps: int


class Tick(Frozen):
    line: int
    text: str
    points: str = ""
    loss: bool = False  # it takes points away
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
    """A token on a board. Its look is as on `ink.view.Token`."""

    token: int
    label: str
    move: str  # takes its `token`, an `x` and a `y`
    at: tuple[float, float] | None = None  # None while it waits to be placed
    party: bool = False
    emblem: str = ""
    colour: int | None = None
    initial: str = ""
    down: bool = False
    hidden: bool = False
    wounded: bool = False
    health: tuple[int, int] | None = None
    own: bool = False


class Board(Frozen):
    """A map that the seat may draw on. It reaches the phone only as a picture."""

    title: str
    place: int = 0  # tells one map from the next, before it is begun and whatever it is called
    map: int | None
    role: Literal["drawer", "gm", "player"]
    fog: bool
    counters: tuple[Counter, ...] = ()
    about: str = ""  # what the seat may read of the place
    begin: str = ""  # the move that takes a new `map`, if there is none yet
    deal: str = ""  # the move that has one drawn instead
    finish: str = ""  # the move that hands it in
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
    waiting: int = 0  # how many tasks are queued for this seat, the one in hand included
    pinned: tuple[str, ...] = ()  # a line or two that stay above the page as it scrolls
    pieces: tuple[Piece, ...] = ()  # always in view; dice lie under a cover
    own: tuple[Piece, ...] = ()  # a tap away, with the seat's notes
    at_hand: tuple[PageAtHand, ...] = ()  # pages whose passages are in view too
    main: str = ""  # lies open, when it is offered
    beside: str = ""  # its alternative
    shelves: tuple[Shelf, ...] = ()  # always in view, even when refused
    more: tuple[Shelf, ...] = ()  # a tap away, and only when offered
    labels: dict[str, str] = {}  # by move, where the console's words will not do; {} is its number
    asks: dict[str, str] = {}  # by "Move.field", where the console asks by name and this is "you"
    explained: dict[str, str] = {}  # by move: what it does, said when it is opened
    chosen: tuple[str, ...] = ()  # fields that are answered once, for every move on the shelves
    aims: dict[str, Value] = {}  # where one of those starts, even if some of the moves refuse it
    late_words: dict[str, str] = {}  # by move: the one that takes its typed words once it has gone
    confirmed: tuple[str, ...] = ()  # moves too costly to make by a slip of the thumb
    naming: tuple[str, ...] = ()  # public moves whose seat is not who acts, but whom they are about
    fold: Fold | None = None
    ticklist: Ticklist | None = None
    board: Board | None = None  # the map in play
    sketch: Board | None = None  # one that the seat is drawing in private
    reference: Reference | None = None

    @property
    def in_view(self) -> list[str]:
        aside = self.sketch.finish if self.sketch else "", *self.late_words.values()
        return [name for name in (self.main, self.beside, *moves_on(self.shelves), *aside) if name]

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
        "at_hand": sheet.at_hand,
        "main": sheet.main,
        "shelves": sheet.shelves,
        "more": sheet.more,
    }
    return Hand.model_validate(same | changes)
