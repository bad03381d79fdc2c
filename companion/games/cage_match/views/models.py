"""What the stage may know of a match. All wording is ready to draw, as plain text."""

from typing import Literal

from companion.portraits.busts import Bust
from companion.rules.model import Frozen
from companion.rules.seats import Seat
from companion.rules.turn import Turn


class Person(Frozen):
    seat: Seat
    name: str
    colour: int


class Status(Frozen):
    """The pill on a mat. With a long name it may shrink to its icon and number."""

    kind: Literal[
        "up",  # the table waits on this seat: "Speaking", "To bid", "Choosing"
        "high",  # "Bid 7", with a crown; also "Wins"
        "bid",  # "Bid 5", outlined; also "Two 6s", "Yes", "No"
        "quiet",  # no pill: "Passed", "Next", "Away"
    ]
    text: str
    number: int | None = None


class Tray(Frozen):
    """A seat's dice in a challenge."""

    dice: tuple[int, ...] = ()  # sorted; empty while they are under the lid
    lid: str = "Secret"  # or "Looked", "Own dice"
    lucky: int | None = None  # dice that show this face are counted


class Mat(Frozen):
    who: Person
    character: str  # may be empty
    face: Bust | None = None
    detail: str = ""  # the scenario's tracker, in about 18 characters: "12% of the stock"
    dead: bool = False
    away: bool = False
    active: bool = False
    status: Status | None = None
    beads: int
    white: int  # a seat may hold several of a colour
    black: int
    green: int
    tray: Tray | None = None  # None outside a challenge


class Notice(Frozen):
    """A page to read: who starts, the set-up, the opening scene, the ending, a question."""

    kind: Literal["notice"] = "notice"
    ribbon: str
    title: str = ""
    face: Bust | None = None
    paragraphs: tuple[str, ...] = ()  # about 400 characters in all
    foot: str = ""  # "Page 2 of 4", "2 yes, 1 no. One more yes carries it."


class Row(Frozen):
    text: str
    note: str = ""
    who: Person | None = None
    face: Bust | None = None
    dim: bool = False


class Listing(Frozen):
    """Up to ten rows: the cast and who plays them, the stock ledger, the final facts."""

    kind: Literal["listing"] = "listing"
    ribbon: str
    rows: tuple[Row, ...]
    card: Notice | None = None  # the character being read out, if any; it matters most


class Board(Frozen):
    """The nicknames to choose from, and who has taken which."""

    kind: Literal["board"] = "board"
    ribbon: str
    rows: tuple[Row, ...]  # up to 54


class Told(Frozen):
    text: str
    who: Person | None = None


class Pot(Frozen):
    """What stands under the card in a challenge."""

    kind: Literal["beads", "green", "white", "die"]
    number: int | None = None  # the bid, the price or the lucky number
    heading: str  # "High bid", "Paid", "Lucky number"
    who: Person | None = None
    reason: str = ""  # why the challenge was won, in up to about 90 characters


class Telling(Frozen):
    """The story in play."""

    kind: Literal["telling"] = "telling"
    heading: str  # "The story so far", or "Lately" when nothing is typed
    earlier: tuple[Told, ...]  # up to three, oldest first
    ribbon: str  # "Imogen challenges this line"
    sentence: str = ""  # as typed; empty when it was only spoken, and then the card shows:
    title: str = ""  # "Imogen's turn", "Tomas's sentence"
    reminder: str = ""  # "Mention Countess Ilse, and at most one other player's character."
    struck: bool = False
    teller: Person | None = None
    face: Bust | None = None  # of the teller's character
    byline: str = ""  # "Told by Tomas", after the teller's medallion
    pot: Pot | None = None
    ledger: tuple[Row, ...] = ()  # the stock (up to nine rows), where there is no pot


class _Prompting(Frozen):
    turn: Turn  # the brass plate: whose move it is and what they do

    @property
    def prompt(self) -> str:
        return str(self.turn)


class PlayView(_Prompting):
    """The table, from choosing who starts to the final facts."""

    kind: Literal["play"] = "play"
    mats: tuple[Mat, ...]  # clockwise
    middle: Notice | Listing | Board | Telling
    prompted: Person | None = None


class Part(Frozen):
    title: str
    state: Literal["counted", "open", "sealed"]
    note: str  # "Counted", "Line 5 of 7", "Page 2 of 3", "Sealed"


class Tick(Frozen):
    state: Literal[
        "barred",  # not a line for this player
        "empty",
        "claimed",
        "clash",  # claimed, but only one can have it
        "asked",  # being voted on, or against the facts
    ]
    count: int = 0  # shown when above 1


class ScoreRow(Frozen):
    text: str  # "Line 6 is still sealed" when sealed
    number: int | None = None  # its place on the page, to call it out by; none for a heading
    points: str = ""  # "+5", "−10", "+2 each", "12 shared"; empty for a heading
    depth: int = 0
    sealed: bool = False
    current: bool = False  # being read out, or in question
    ticks: tuple[Tick, ...] = ()  # one a column; none for a heading or a sealed line
    owner: Person | None = None  # of the personal lines under this heading


class Question(Frozen):
    """Opens under the current row."""

    tag: str  # "Disputed", "Nominated", "In doubt", "Clash"
    text: str  # "Does Tomas earn it?"
    tally: str  # "2 yes, 1 no. One more yes carries it."
    answers: tuple[Literal["yes", "no", "abstains", "voting", "claims", "out"], ...]  # by column


class Column(Frozen):
    who: Person
    face: Bust | None = None
    total: int | None  # None while it is sealed
    gained: str  # in this part: "+3", "+5?", "–"
    leads: bool = False


class ScorePage(_Prompting):
    """A page of the score sheet, a page of one player's claims, or a clash."""

    kind: Literal["sheet"] = "sheet"
    parts: tuple[Part, ...]  # up to seven
    overline: str  # "Part three of five"
    title: str
    columns: tuple[Column, ...]  # up to ten; none when the sheet is only being read
    rows: tuple[ScoreRow, ...]  # up to nine; up to seven when there is a question
    question: Question | None = None
    reviewed: Person | None = None  # whose claims these are; that column is lit
    gained: str = "Gained in this part"


class Side(Frozen):
    title: str
    rows: tuple[ScoreRow, ...]  # up to ten; a line has one tick, its owner's


class Spread(_Prompting):
    """Pages of personal lines, side by side."""

    kind: Literal["spread"] = "spread"
    title: str
    sides: tuple[Side, ...]  # two or three


class Claimant(Frozen):
    who: Person
    face: Bust | None = None
    total: int | None  # None while it is sealed
    claims: tuple[ScoreRow, ...]  # with text and points, the largest first


class Review(_Prompting):
    """Everyone's claims, on one screen."""

    kind: Literal["review"] = "review"
    title: str
    claimants: tuple[Claimant, ...]


class Placing(Frozen):
    who: Person
    face: Bust | None = None
    character: str
    total: int
    rank: int  # equal totals share a rank; 1 wins
    best: str = ""  # the wording of their best line
    best_points: int = 0


class Result(Frozen):
    kind: Literal["result"] = "result"
    headline: str  # "Imogen wins", "Noor and Rafa share the win"
    placings: tuple[Placing, ...]  # highest first; they arrive lowest first
    foot: str  # "64 sentences, 21 challenges, 212 beads spent"


class Unclaimed(Frozen):
    """Good lines that nobody claimed."""

    kind: Literal["unclaimed"] = "unclaimed"
    rows: tuple[ScoreRow, ...]  # up to nine, with text and points
    foot: str


class MatchView(Frozen):
    title: str  # the scenario's
    subtitle: str  # "Cage Match · Round 4"
    note: str = ""  # the latest public happening, so that every change shows: "Noor gives Rafa 5"
    follows: str = ""  # "Next: the opening scene"
    scene: PlayView | ScorePage | Spread | Review | Result | Unclaimed
    my_dice: tuple[int, ...] = ()  # the viewer's own; the stage has none
