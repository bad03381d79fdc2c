"""The messages that a phone may send. Only `Sit` names a seat, and that is a request."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from companion.ink.geometry import REACH
from companion.ink.marks import LONGEST_LABEL
from companion.ink.pins import LONGEST_PASSAGE
from companion.rules.offers import Value
from companion.rules.pages import PageKind, PassageKind
from companion.rules.seating import LONGEST_NOTES
from companion.table.book.search import LONGEST_SEARCH

Word = Annotated[str, Field(max_length=80)]
Id = Annotated[str, Field(pattern=r"^[0-9a-z-]{1,40}$")]
Coordinate = Annotated[float, Field(ge=-2 * REACH, le=2 * REACH)]
Pixels = Annotated[int, Field(ge=16, le=1600)]
Tab = Literal["play", "map", "draw", "reference", "book", "own", "table", "more"]


class Said(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


class Hello(Said):
    say: Literal["hello"]
    code: Word = ""
    key: Word = ""
    older: list[Word] = Field([], max_length=16)  # keys from when each room code had its own
    screen: bool = False  # wants the stage's picture, not a seat


class Ping(Said):
    say: Literal["ping"]


class Seen(Said):
    """A screen has drawn the last frame, and is ready for another."""

    say: Literal["seen"]


class Sit(Said):
    """In a seat, or under a new name. With neither, a request is withdrawn."""

    say: Literal["sit"]
    seat: int | None = None
    name: Word | None = None
    sure: bool = False  # that they are the player who already has that name
    rename: Word = ""  # for a seat that has no name yet


class StandUp(Said):
    """From a chair in the lobby."""

    say: Literal["stand up"]


class Look(Said):
    """What the phone has open, so that nothing else is worked out for it."""

    say: Literal["look"]
    tab: Tab = "play"
    move: Word = ""
    answers: dict[Word, Value] = Field({}, max_length=40)  # those tapped so far


class Browse(Said):
    """Where the phone has the book open: at a page, at a search, or else at the contents."""

    say: Literal["browse"]
    page: Word = ""
    sought: Annotated[str, Field(max_length=LONGEST_SEARCH)] = ""
    more: int = Field(default=0, ge=0, le=1000)  # how often it has asked for longer lists


class Write(Said):
    """It changes the campaign, and is sent again until it is answered."""

    id: Id
    game: int


class Send(Write):
    say: Literal["move"]
    move: Word
    answers: dict[Word, Value] = Field(max_length=40)
    about: Annotated[str, Field(max_length=1000)]
    step: int
    again: bool = False


class Tick(Write):
    say: Literal["tick"]
    line: int = Field(ge=0, le=99_999)
    count: int = Field(ge=0, le=999)


class HandIn(Write):
    say: Literal["hand in"]


class WritePassage(Write):
    """The phone picks a new passage's key."""

    say: Literal["passage"]
    page: Word
    key: Annotated[str, Field(min_length=1, max_length=80)]
    text: str = Field(max_length=LONGEST_NOTES)
    kind: PassageKind = "note"
    finished: bool = False  # it has been put down, so its names in brackets are whole


class ChangePassage(Write):
    say: Literal["change passage"]
    key: Word
    how: Literal["show", "show on tv", "take down", "hide", "hand on", "delete", "bring back"]
    to: int = 0  # the seat that it is handed to


class ChangePage(Write):
    """With no key, "name" makes a page."""

    say: Literal["change page"]
    key: Word
    how: Literal["name", "show on tv", "take down", "hide", "delete", "bring back"]
    title: Word = ""
    kind: PageKind = "person"


class Agree(Write):
    """To a proposal, or to going on past a warning."""

    say: Literal["agree"]
    proposal: int
    yes: bool


class Tell(Write):
    """A told line or a star, on the happening with this key."""

    say: Literal["tell"]
    key: Word
    text: Annotated[str, Field(max_length=LONGEST_NOTES)] | None = None
    starred: bool | None = None


class Jot(Write):
    """Words that missed their move, to be added to the seat's notes."""

    say: Literal["jot"]
    text: str = Field(max_length=LONGEST_NOTES)


class Keying(Write):
    """A change to one pin. `text` is all of that part, and `number` its new place in the key."""

    say: Literal["keying"]
    map: int
    mark: int
    what: Literal[
        "title", "aloud", "secret", "waiting", "loot", "number",
        "found", "hidden", "show", "take down", "delete",
    ]  # fmt: skip
    text: str = Field("", max_length=LONGEST_PASSAGE)
    number: int = 0


class Face(Write):
    """A change to the face of the character with this key."""

    say: Literal["face"]
    key: Annotated[str, Field(max_length=200)]
    how: Literal["reshuffle", "pick", "first"]
    part: Word = ""
    choice: Word = ""


class Rise(Write):
    say: Literal["rise"]


class Window(Said):
    """The part of the map that the phone shows. With no `box`, all that there is to see."""

    say: Literal["window"]
    width: Pixels
    height: Pixels
    density: float = Field(ge=0.25, le=4)  # of those pixels to each of the page's
    box: tuple[Coordinate, Coordinate, Annotated[float, Field(ge=64, le=4 * REACH)]] | None = None


class Touch(Said):
    say: Literal["touch"]
    phase: Literal["down", "move", "up", "cancel"]
    points: list[tuple[Coordinate, Coordinate]] = Field(max_length=64)


class Pick(Said):
    """A button on the map's bars, or the words for a label."""

    say: Literal["pick"]
    what: Literal[
        "group", "tool", "option", "layer", "undo", "redo", "words", "carry on", "pin", "menu"
    ]
    name: Annotated[str, Field(max_length=LONGEST_LABEL)] = ""


Drawing = Window | Touch | Pick
Message = (
    Hello
    | Ping
    | Seen
    | Sit
    | StandUp
    | Look
    | Send
    | Tick
    | HandIn
    | Browse
    | WritePassage
    | ChangePassage
    | ChangePage
    | Jot
    | Tell
    | Face
    | Agree
    | Keying
    | Rise
    | Drawing
)

_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="say")])


def read(text: str) -> Message:
    return _MESSAGE.validate_json(text)
