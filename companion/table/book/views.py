"""What a screen, a phone or an export is given of the book."""

from companion.rules.model import Frozen
from companion.rules.pages import Progress
from companion.table.passages import Span


class Item(Frozen):
    """A page in the contents, or at the head of itself."""

    key: str
    title: str
    kind: str
    picture: str = ""
    number: int = 0
    aside: str = ""
    secret: bool = False
    progress: Progress = ""


class Group(Frozen):
    heading: str
    items: tuple[Item, ...]


class RowView(Frozen):
    spans: tuple[Span, ...]
    cause: tuple[Span, ...] = ()
    icon: str = ""
    aside: str = ""
    shown: bool | None = None  # None where it is not marked


class PartView(Frozen):
    heading: str
    rows: tuple[RowView, ...]
    look: str = "list"
    secret: bool = False
    more: int = 0  # rows left out


class PageView(Frozen):
    """All of a page but its passages."""

    item: Item
    over: str = ""
    under: str = ""
    about: str = ""  # who invented it, and when it was shown
    lead: tuple[PartView, ...] = ()
    parts: tuple[PartView, ...] = ()
    writable: bool = False
    invented: bool = False  # and this viewer may rename, show and delete it
    hideable: bool = False
    showable: bool = False
    on_tv: bool = False


class Hit(Frozen):
    page: str
    title: str
    text: str
    what: str
    chapter: str
    secret: bool = False
    passage: str = ""


class Found(Frozen):
    hits: tuple[Hit, ...]
    more: int = 0
