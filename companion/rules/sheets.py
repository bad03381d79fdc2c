"""What a game hands the console to draw: words, pieces, and where its moves go."""

from collections.abc import Collection, Iterable
from typing import Literal, Self

from companion.rules.model import Frozen
from companion.rules.offers import Value
from companion.rules.seats import Seat
from companion.rules.told import Story, Tellable, story_so_far


class Words(Frozen):
    kind: Literal["words"] = "words"
    heading: str
    text: str


class Dice(Frozen):
    kind: Literal["dice"] = "dice"
    heading: str
    faces: tuple[int, ...]
    marked: tuple[int, ...] = ()  # faces to ring
    text: str = ""


class Cell(Frozen):
    count: int = 0
    most: int = 1  # 0 where the line is not for this seat
    doubted: bool = False


class CheckRow(Frozen):
    line: Value
    text: str
    points: str = ""
    depth: int = 0
    current: bool = False
    cells: tuple[Cell, ...] = ()  # one a seat; none for a heading


class Checklist(Frozen):
    """A grid whose cells send `move`, for the column's seat, with a `line` and a `count`."""

    kind: Literal["checklist"] = "checklist"
    move: str
    seats: tuple[Seat, ...]
    rows: tuple[CheckRow, ...]
    totals: tuple[int, ...] = ()


Block = Words | Dice


class SeatRow(Frozen):
    seat: Seat
    figure: str = ""  # "31 beads"
    brief: str = ""  # "31": stands for the figure beside a long name
    status: str = ""
    active: bool = False


class Shelf(Frozen):
    """Moves that belong together, by name."""

    heading: str = ""
    moves: tuple[str, ...]


class Help(Frozen):
    text: str
    source: Literal["book", "ruling", "app"]


class PageAtHand(Frozen):
    page: str
    heading: str


class Sheet(Frozen):
    headline: str
    seat: Seat | None = None  # whom the table waits on; makes any move whose seat is not asked
    aside: str = ""
    quote: str = ""
    main: str = ""  # the move on the brass plate; with none, the plate calls the `holder`
    typing: str = ""  # the move whose one text field is on a line that is always in view
    interrupting: tuple[str, ...] = ()  # moves that answer what is on that line, so send it first
    shelves: tuple[Shelf, ...] = ()  # always in view, even when refused
    more: tuple[Shelf, ...] = ()  # a key away, and the same in every phase
    seat_move: str = ""  # what tapping a seat does
    curtain_move: str = ""  # made for a seat as the curtain opens, to tell the table
    curtain_hint: str = ""
    holder: Seat | None = None  # who may keep the console, secrets and all, while they hold `role`
    stand_ins: tuple[tuple[Seat, str], ...] = ()  # who may be called instead, with a headline each
    role: str = ""  # "Oracle"
    role_id: str = ""  # for the game's own panels, which must not read the word
    briefly: bool = False  # it is kept only for a task, while the rest look away if they must
    prepares: bool = False  # on a mirrored screen it may still be kept for a while, as if `briefly`
    interval: bool = False  # a game night may well end here, so the poster is offered
    seats: tuple[SeatRow, ...] = ()
    checklist: Checklist | None = None
    searched: tuple[str, ...] = ()  # the kinds of entry that make up the story
    secrets: tuple[Block, ...] = ()  # the viewer's own
    at_hand: tuple[PageAtHand, ...] = ()  # pages of the book whose passages go with the secrets
    help: tuple[Help, ...] = ()

    def passing_over(self, on_phones: Collection[Seat]) -> Self:
        """A holder who has a phone needs no laptop, so the first stand-in without one is called."""
        waiting = [(seat, headline) for seat, headline in self.stand_ins if seat not in on_phones]
        if self.holder not in on_phones or not waiting:
            return self
        seat, headline = waiting[0]
        rows = tuple(row.model_copy(update={"active": row.seat == seat}) for row in self.seats)
        called = {"headline": headline, "seat": seat, "holder": seat, "seats": rows}
        return self.model_copy(update=called)

    def story(self, history: Story, sorts: Iterable[Tellable]) -> list[str]:
        """The lines to search. In a game with no typed story, all that has happened is added."""
        lines = [told.quote for told in story_so_far(history, sorts, self.searched)]
        if self.searched:
            return lines
        return lines + [f"{told.text} {told.quote}".strip() for told in reversed(history.latest())]
