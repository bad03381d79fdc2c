"""One open page: its head, its facts and its passages."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from companion.rules.matching import folded
from companion.table.book.book import Book
from companion.table.book.views import PageView, PartView
from companion_ui.book.parts import at_top, part_view
from companion_ui.book.pictures import Art, Picture
from companion_ui.passages.card import scroll_to
from companion_ui.passages.linked_text import Follow, LinkedText
from companion_ui.passages.marks import Mark, PaperTile, ruled_heading
from companion_ui.passages.passage_list import PassageList
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import Item, column, row
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.text import Label

_ROWS_AT_FIRST, _MORE_ROWS = 6, 40


@dataclass(frozen=True)
class LeafCallbacks:
    attempt: Attempt
    art: Art
    follow: Follow
    edit: Callable[[str], object]


class Leaf(Scroll):
    """The wide one is the working page, which has the keys."""

    wants_facing = Signal()  # its `facing` page should be in view
    facing: QWidget | None = None  # lies opposite it while no linked page does
    passages_heading = "Passages"

    def __init__(self, book: Book, key: str, do: LeafCallbacks, *, narrow: bool) -> None:
        self._head, self._lead, self._parts = column(gap=6), column(gap=8), column(gap=8)
        self.passages = PassageList(
            book, key, do.attempt, follow=do.follow, narrow=narrow, keys=not narrow, aloud=True
        )
        self._heading = column()
        items = self._head, self._lead, self._heading, self.passages, self._parts, None
        super().__init__(column(*items, gap=8, margin=(0, 0, 6, 8)))
        self.key, self._book, self._do, self._narrow = key, book, do, narrow
        self._most = _ROWS_AT_FIRST
        self._shown: object = None
        self.setObjectName("linked page" if narrow else "working page")
        self.refresh()

    def refresh(self) -> None:
        page, face = self._book.page(self.key, self._most), self._book.face(self.key)
        self.passages.refresh()
        written = bool(self._book.count_on(self.key))
        if page is None or self._shown == (page, face, written):
            return
        self._shown = page, face, written
        self._fill_head(page)
        heading = [ruled_heading(self.passages_heading)] if written or page.writable else []
        self._heading.refill(*heading)
        self._fill_lead(page.lead)
        self._parts.refill(*map(self._part, page.parts))

    @property
    def outdated(self) -> bool:
        """Whether its page now calls for another kind of leaf."""
        return False

    def put_down(self) -> bool:
        """Ends any typing. Returns False if some words could not be saved."""
        self.passages.finish()
        return not self.passages.typing

    def reveal(self, sought: str, passage: str) -> None:
        """Bring a search's hit into view."""
        if passage:
            self.passages.reveal(passage)
        else:
            self._show_more()
        words = folded(sought).split()
        found: QWidget | None = self.passages.cards.get(passage) or next(
            (
                text
                for text in self.findChildren(LinkedText)
                if text.isVisible() and all(w in folded(text.accessibleName()) for w in words)
            ),
            None,
        )
        if found:
            scroll_to(found)

    def _show_more(self) -> None:
        self._most += _MORE_ROWS
        self.refresh()

    def _fill_lead(self, parts: Sequence[PartView]) -> None:
        self._lead.refill(*map(self._part, parts))

    def _part(self, part: PartView) -> Item:
        return part_view(part, self._do.art, self._do.follow, self._show_more, narrow=self._narrow)

    def _fill_head(self, page: PageView, *question: Item) -> None:
        item, narrow, face = page.item, self._narrow, self._book.face(self.key)
        size = 18 if len(item.title) > 40 else 22 if narrow or len(item.title) > 26 else 30
        title = Label(item.title, title_font(size), palette.INK, wrap=True)
        title.setObjectName("linked title" if narrow else "working title")
        lines: list[Item] = [title]
        if page.over:
            lines.insert(0, Label(page.over, label_font(15), palette.SEPIA, wrap=True))
        if page.under:
            spans = self._book.spans(page.under, self.key)
            under = story_font(17, italic=True)
            lines.append(LinkedText(spans, self._do.follow, under, palette.SEPIA))
        marked = item.secret or self.key in self._book.writings.pages
        lines += [Mark(page.about, shown=not item.secret)] if marked else []
        tools = question or (self._tools(page),)
        words = column(*lines, *(() if narrow else tools), None, gap=3)
        width, height = (90, 117) if narrow else (110, 143) if face else (143, 120)
        picture = Picture(self._do.art, item.picture, face).wide(width).high(height)
        pictured = [at_top(picture)] if face or item.picture else []
        self._head.refill(row(*pictured, (words, 1), gap=14), *(tools if narrow else ()))

    def _tools(self, page: PageView) -> QLayout:
        book, tiles = self._book, []
        if page.on_tv:
            tiles.append(
                PaperTile("Take down", book.tv.take_down, name="take page down", main=True)
            )
        elif page.showable:
            show = (
                partial(self._ask, page) if page.item.secret else self._acting(book.show_page_on_tv)
            )
            tiles.append(PaperTile("Show on the TV", show, icon="tv", name="show page on tv"))
        if page.invented or book.edits(self.key):
            edit = partial(self._do.edit, self.key)
            tiles.append(PaperTile("Edit", edit, key="E" * (not self._narrow), name="edit page"))
        if page.hideable and not self._narrow:
            tiles.append(PaperTile("Hide again", self._acting(book.hide_page), name="hide page"))
        return row(*tiles, None, gap=4)

    def _ask(self, page: PageView) -> None:
        words = "Show its name and picture to everyone? Its secret passages stay secret."
        show = self._acting(self._book.show_page_on_tv)
        sure = PaperTile("Yes, show it", show, name="sure", main=True)
        back = PaperTile("Keep it secret", partial(self._fill_head, page), name="back")
        question = Label(words, label_font(16, bold=True), palette.RED, wrap=True)
        self._fill_head(page, question, row(back, sure, None, gap=4))

    def _acting(self, act: Callable[[str], object]) -> Callable[[], object]:
        return partial(self._do.attempt, partial(act, self.key))


@dataclass(frozen=True)
class Desk:
    """The pages on which a game lets its keeper prepare, in place of buttons for some `moves`."""

    label: str  # of the button that makes a new one
    another: str  # in its place, beside a page that is in hand
    make: Callable[[], str]  # gives the new page's key
    in_hand: Callable[[], str]  # the page that was last worked on, if there is one
    leaf: Callable[[Book, str, LeafCallbacks, bool], Leaf | None]  # the flag: it was just made
    moves: Collection[str]
