"""What a game puts in its book: the pages that it has by itself, and their facts."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from companion.portraits.busts import Bust
from companion.rules.offers import Value
from companion.rules.seats import Seat

PassageKind = Literal["note", "aloud"]
PageKind = Literal["person", "place", "loose end"]
Progress = Literal["", "under way", "done", "given up"]


class Listing(NamedTuple):
    """A page, as the contents and a link know it."""

    key: str  # it outlasts a change of title
    title: str
    kind: str  # "quest", "challenge", "god", "hero", "person", "place", "loose end"
    group: str  # its heading in the contents; with none, only a link leads to it
    picture: str = ""  # what the game's painter calls it, if it has no face
    number: int = 0
    aside: str = ""  # "Now", "Won", "Retired"
    secret: bool = False
    seat: Seat | None = None  # the player who writes on it
    former: tuple[str, ...] = ()  # titles by which the whole table has known it
    chapter: str = ""  # the quest that it is, or belongs to
    if_written: bool = False  # it is left out for a viewer who knows no passage on it
    progress: Progress = ""  # of a quest or a loose end


class Row(NamedTuple):
    """One fact. Names in `text` and `cause` become links."""

    text: str
    cause: str = ""
    icon: str = ""  # what the game's painter calls it
    aside: str = ""
    page: str = ""  # where the whole of `text` leads
    secret: bool = False


class Part(NamedTuple):
    heading: str
    rows: Sequence[Row]
    look: str = "list"  # or "pairs", "figures" or "pictures"; only a list is ever cut short
    secret: bool = False


class Edit(NamedTuple):
    """A move that changes a page's facts. The book asks for the words that `given` leaves open."""

    move: str
    seat: Seat
    given: Mapping[str, Value]


class Facts(NamedTuple):
    over: str = ""  # above the title
    under: str = ""
    lead: Sequence[Part] = ()  # before the passages
    parts: Sequence[Part] = ()
    edits: Sequence[Edit] = ()


class Record(NamedTuple):
    """A told line, a deed or another public happening, to search."""

    page: str
    text: str
    what: str  # "Told by Ana", "Deed"
    chapter: str


class Lore(Protocol):
    """The book's side of one state. With `secrets`, it is everyone's put together."""

    keeper: Seat  # who may write on any page, as the whole table may
    role: str  # what the keeper is called
    groups: Sequence[str]  # the headings of its contents, in order

    @property
    def records(self) -> Sequence[Record]:
        """The game's searchable records, oldest first."""

    def listings(self, viewer: Seat | None, *, secrets: bool) -> Sequence[Listing]: ...

    def facts(self, key: str, viewer: Seat | None, *, secrets: bool) -> Facts:
        """The facts of a page that is listed for that viewer."""

    def face(self, key: str) -> Bust | None: ...

    def chapter_at(self, step: int) -> str: ...


class BookWriter(Protocol):
    """The part of a viewer's book that a sample writes through."""

    def write(self, page: str, key: str, text: str, kind: PassageKind = "note") -> None: ...

    def show(self, key: str) -> None: ...

    def make_page(self, title: str, kind: PageKind) -> str: ...

    def show_page(self, key: str) -> None: ...
