"""The book, lying open over the console. Nothing but "Show on the TV" changes the stage."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from companion.rules.seats import Seat
from companion.table.book.index import STRAYS
from companion.table.book.search import LONGEST_SEARCH
from companion.table.book.views import Hit
from companion.table.table import Table
from companion_ui.book.contents import Contents
from companion_ui.book.dialogs import EditPage, NewPage
from companion_ui.book.leaf import Desk, Leaf, LeafCallbacks
from companion_ui.book.pictures import Art
from companion_ui.book.results import Results
from companion_ui.passages.marks import PaperTile
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_felt
from companion_ui.theme.paint import fill, inset, linear, rounded, stroke
from companion_ui.widgets.containers import Leather, Overlay
from companion_ui.widgets.layout import Item, Painted, column, kept, row
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.text import Label, LineEdit
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import Bar

_LINKED = 372  # the width of the right-hand page
_HINT = "Choose an underlined name, and its page opens here."
Callback = Callable[[], object]


@dataclass(frozen=True)
class BookCallbacks:
    attempt: Attempt
    lay_over: Callable[[Overlay], object]
    art: Art
    export: Callback
    curtain: Callback  # for the keeper to open their own
    to_stage: Callback | None = None  # on a lone laptop, which is the only stage
    desk: Desk | None = None  # for the keeper's own book


class _Binding(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        cover, paper = rounded(inset(rect, 1), 12), inset(rect, 9, 7)
        fill(painter, cover, palette.RED_RIBBON[-1])
        stroke(painter, cover, palette.DARK_BRASS, 1.2)
        fill(painter, rounded(paper, 6), palette.PARCHMENT_LIGHT)
        fold = QRectF(paper.right() - _LINKED - 26, paper.top(), 52, paper.height())
        shades = (palette.faded(palette.SEPIA, share) for share in (0, 0.08, 0.4, 0.08, 0))
        across = QPointF(fold.left(), 0), QPointF(fold.right(), 0)
        painter.fillRect(fold, linear(*across, *shades))


class OpenBook(Overlay):
    def __init__(self, table: Table[Any], viewer: Seat | None, do: BookCallbacks) -> None:
        super().__init__(layout := column(gap=0))
        self._table, self._do, self.book = table, do, table.book(viewer)
        self.setObjectName("book")
        self.setAccessibleName(table.game.book)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._leaf_callbacks = LeafCallbacks(do.attempt, do.art, self.follow, self._edit)
        self._bar, self._left, self._right, self._undo = Bar(), column(), column(gap=6), column()
        self.working: Leaf | None = None
        self.linked: Leaf | None = None
        self._trail: list[str] = []  # the linked pages, the open one last
        self._on_tv = table.tv.key
        self._barred: object = None
        self._search = LineEdit("Search (Ctrl+F)", name="search book")
        self._search.setMaxLength(LONGEST_SEARCH)
        self._search.leaves_on_escape = True
        self._search.textChanged.connect(self._seek)
        self._search.returnPressed.connect(self._open_first_hit)
        self._results = kept(Results(self.book, self._open_hit))
        self._results.setParent(self)
        self._results.hide()
        self._contents = Contents(self.book, do.art, self.turn_to)
        find = Tile("", self._find, icon="search", key="Ctrl+F", look="bare", name="find")
        top = row((self._search, 1), find.wide(34).high(42), gap=2)
        listed: list[Item] = [top, (self._contents, 1), self._undo]
        if do.desk:
            listed.append(
                Tile(do.desk.label, self.prepare, key="W", size=17, name="prepare").high(42)
            )
        side = Leather(column(*listed, gap=6, margin=(10, 10, 6, 10)))
        right = Painted(column((self._right, 1), margin=(22, 0, 8, 0))).wide(_LINKED)
        binding = _Binding(row((self._left, 1), right, gap=16, margin=(34, 22, 9, 14)))
        layout.add(self._bar, (row(side.wide(240), (binding, 1), gap=12, margin=12), 1))
        working, linked = self.book.bookmark
        self.turn_to(working)
        self._trail = [linked] if linked in self.book.pages else []
        self._fill_right()
        self.refresh()
        table.watch(self.refresh)
        for watched in (table.told, table.writings, table.tv):
            watched.watch(self.refresh)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_felt(painter, rect, palette.DARK_GREEN_FELT)

    def dismiss(self) -> None:
        table = self._table
        table.unwatch(self.refresh)
        for watched in (table.told, table.writings, table.tv):
            watched.unwatch(self.refresh)
        self.book.bookmark = self.working.key if self.working else "", "".join(self._trail[-1:])
        super().dismiss()

    def turn_to(self, key: str, *, new: bool = False) -> None:
        """Make that the working page, or a likely one if there is no such page."""
        key = key if key in self.book.pages else self.book.first_page()
        if self.working and (self.working.key == key or not self.working.put_down()):
            return
        own = self._do.desk and self._do.desk.leaf(self.book, key, self._leaf_callbacks, new)
        self.working = own or Leaf(self.book, key, self._leaf_callbacks, narrow=False)
        self.working.wants_facing.connect(self._close_linked)
        self._left.refill((self.working, 1))
        self._contents.mark(key)
        if not self.linked:
            self._fill_right()

    def prepare(self) -> None:
        """Make a new page at the keeper's desk, and turn to it."""
        desk = self._do.desk
        assert desk
        free = self.working is None or self.working.put_down()
        if free and self._do.attempt(lambda: self.turn_to(desk.make(), new=True)):
            self._close_linked()

    def follow(self, key: str) -> None:
        if self.linked and not self.linked.put_down():
            return
        if self._trail[-1:] != [key]:
            self._trail.append(key)
        self._search.clear()
        self._fill_right()

    def refresh(self, _happenings: object = ()) -> None:
        if self._table.suspense.hiding:
            return
        was, self._on_tv = self._on_tv, self._table.tv.key
        if self._do.to_stage and self._on_tv not in ("", was):
            self.dismiss()
            self._do.to_stage()
            return
        pages = self.book.pages
        if self.working and self.working.key not in pages:
            self.working, had = None, self.book.count_on(STRAYS.key)
            self.turn_to(STRAYS.key if had else "")
        elif self.working and self.working.outdated:
            key, self.working = self.working.key, None
            self.turn_to(key)
        self._trail = [key for key in self._trail if key in pages]
        if self.linked and self.linked.key not in pages:
            self._fill_right()
        for part in (self._contents, self.working, self.linked, self._results):
            if part:
                part.refresh()
        self._fill_bar()

    def _close_linked(self) -> None:
        if self.linked is None or self.linked.put_down():
            self._trail.clear()
            self._search.clear()
            self._fill_right()

    def _fill_right(self) -> None:
        if self._search.text().strip():
            self.linked = None
            if not self._results.isVisibleTo(self):
                self._right.refill((self._results, 1))
        elif self._trail:
            self.linked = Leaf(self.book, self._trail[-1], self._leaf_callbacks, narrow=True)
            back = PaperTile("Back" if self._trail[1:] else "Close", self._back, name="linked back")
            work = PaperTile("Open wide", self._open_wide, name="open wide")
            self._right.refill((self.linked, 1), row(back, None, work, margin=(0, 0, 14, 0)))
        elif self.working and self.working.facing:
            self.linked = None
            self._right.refill((self.working.facing, 1))
        else:
            self.linked = None
            hint = Label(_HINT, story_font(17, italic=True), palette.SEPIA, wrap=True)
            self._right.refill(None, hint, None)

    def _back(self) -> None:
        del self._trail[-1:]
        self._fill_right()

    def _open_wide(self) -> None:
        key = self._trail[-1]
        self._trail[-1:] = [self.working.key] if self.working and self.working.key != key else []
        self._fill_right()
        self.turn_to(key)

    def _find(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def _seek(self, sought: str) -> None:
        self._results.seek(sought)
        self._fill_right()

    def _open_first_hit(self) -> None:
        if self._results.found and self._results.found.hits:
            self._open_hit(self._results.found.hits[0])
            self.window().setFocus()

    def _open_hit(self, hit: Hit) -> None:
        self.turn_to(hit.page)
        if self.working and hit.text:
            self.working.reveal(self._search.text(), hit.passage)

    def _new_page(self) -> None:
        self._do.lay_over(NewPage(self.book, self._do.attempt, self.turn_to))

    def _edit(self, key: str) -> None:
        do = self._do
        do.attempt(lambda: do.lay_over(EditPage(self._table, self.book, key, do.attempt, do.art)))

    def _bring_back(self, key: str) -> None:
        if self._do.attempt(partial(self.book.bring_page_back, key)):
            self.turn_to(key)

    def _shut(self) -> bool:
        if put_down := all(leaf.put_down() for leaf in (self.working, self.linked) if leaf):
            self.dismiss()
        return put_down

    def _to_curtain(self) -> None:
        if self._shut():
            self._do.curtain()

    def _fill_bar(self) -> None:
        table, viewer, gone = self._table, self.book.viewer, self.book.deleted_pages()[-1:]
        card, title = table.tv.card, table.game.summary(table.state).title
        if self._barred == (card, title, gone):
            return
        self._barred = card, title, gone
        self._undo.refill()
        for page in gone:
            back = partial(self._bring_back, page.key)
            undo = Tile("Undo delete", back, hint=page.title, size=16, name="bring back page")
            self._undo.refill(undo.high(50))
        shows = "the game" if card is None else "a page" if card.title else "a passage"
        items: list[Item] = [Label(f"The TV shows {shows}", label_font(17), palette.GOOD)]
        tiles = [
            Tile("New page", self._new_page, key="Ctrl+N", size=17, name="new page"),
            Tile("Print", self._do.export, key="Ctrl+P", size=17, name="print book"),
            Tile("To the table", self._shut, key="Esc", size=17, name="close"),
        ]
        tiles[-1].other_key = "Ctrl+B"
        if card:
            tiles.insert(
                0, Tile("Take down", table.tv.take_down, look="brass", size=17, name="down")
            )
        elif viewer is None:
            role = self.book.lore.role
            tiles.insert(
                0, Tile(role, self._to_curtain, icon="lock", key="D", size=17, name="own book")
            )
        whose = f"for {table.state.name(viewer)}’s eyes" if viewer else "as the table knows it"
        self._bar.fill(table.game.book, [title, whose], *items, *(tile.snug() for tile in tiles))
