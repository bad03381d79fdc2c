"""Making a page, and editing its name and picture."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from companion.pictures.portrait import portrait_jpeg
from companion.portraits.kit import Portrait
from companion.rules.offers import Choice, Fields, Text, Value
from companion.rules.pages import Edit, PageKind
from companion.rules.seats import HOST
from companion.rules.wording import capital
from companion.table.book.book import PAGE_KINDS, Book
from companion.table.table import Table
from companion_ui.book.parts import at_top
from companion_ui.book.pictures import Art, Picture
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import Grid, Item, column, row
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.picture_tiles import choose_picture, paste_picture
from companion_ui.widgets.text import Label, LineEdit
from companion_ui.widgets.tile import Tile


class _Form(Dialog):
    def __init__(self, title: str, width: int, attempt: Attempt) -> None:
        super().__init__(title, width, close="Cancel")
        self._attempt, self._kinds = attempt, row(gap=6)
        self._kind: PageKind = "person"

    def _line(self, ask: str, text: str, name: str) -> tuple[LineEdit, Item]:
        line = LineEdit(ask, text, name=name)
        line.returnPressed.connect(self._submit)
        if not self.focusProxy():
            self.setFocusProxy(line)
        return line, column(Label(ask, label_font(16), palette.MIST), line, gap=2)

    def _choose_kind(self, chosen: PageKind) -> None:
        self._kind = chosen
        tiles = (
            Tile(
                capital(kind),
                partial(self._choose_kind, kind),
                size=18,
                lit=kind == chosen,
                name=kind,
            )
            for kind in PAGE_KINDS
        )
        self._kinds.refill(*(tile.high(46) for tile in tiles))

    def _main(self, label: str) -> Tile:
        return Tile(label, self._submit, key="Enter", look="brass", name="save page").high(56)

    def _submit(self) -> None:
        if self._attempt(self._save):
            self.dismiss()

    def _save(self) -> None:
        raise NotImplementedError


class NewPage(_Form):
    def __init__(self, book: Book, attempt: Attempt, made: Callable[[str], object]) -> None:
        super().__init__("A new page", 620, attempt)
        self._book, self._made = book, made
        self._title, asked = self._line("Its title", "", "page title")
        self._choose_kind("person")
        self.add(asked, self._kinds)
        self.say("It is your secret until you show it." if book.viewer else "Everyone can read it.")
        self.add(self._main("Make the page"))

    def _save(self) -> None:
        key = self._book.make_page(self._title.text(), self._kind)
        self.closed.connect(partial(self._made, key))


class EditPage(_Form):
    """A picture changes at once. A god's or a hero's words change by the game's own moves."""

    def __init__(self, table: Table[Any], book: Book, key: str, attempt: Attempt, art: Art) -> None:
        super().__init__("Edit the page", 860, attempt)
        self._table, self._book, self._key, self._art = table, book, key, art
        self._page = book.writings.pages.get(key)
        self._moves: list[tuple[Edit, dict[str, LineEdit]]] = []
        words, self._portrait = column(gap=8), column(gap=6)
        if self._page:
            self._title, asked = self._line("Its title", self._page.title, "page title")
            self._choose_kind(self._page.kind)
            words.add(asked, self._kinds, Grid(list(self._other_acts()), 2, gap=6))
        for edit in book.edits(key):
            offer = table.game.offer(table.state, edit.seat, table.game.moves[edit.move])
            self._moves.append((edit, lines := {}))
            for name, field in _open_texts(offer.fields, edit.given):
                lines[name], asked = self._line(field.ask, field.default, f"page {name}")
                words.add(asked)
        self._show_picture()
        self.add(row(self._portrait, (column(words, None), 1), gap=20), self._main("Save"))

    def _other_acts(self) -> Iterator[Tile]:
        book, key = self._book, self._key
        acts = {"Delete the page": partial(book.delete_page, key)}
        if book.pages[key].secret:
            acts |= {
                f"Hand to {name}": partial(book.hand_page_on, key, seat)
                for seat, name in book.heirs.items()
            }
        for label, act in acts.items():
            tile = Tile(
                label, partial(self._attempt, act), look="quiet", size=17, name=label.lower()
            )
            yield self.choice(tile).high(42)

    def _save(self) -> None:
        if self._page:
            self._book.rename_page(self._key, self._title.text(), self._kind)
        for edit, lines in self._moves:
            offer = self._table.game.offer(
                self._table.state, edit.seat, self._table.game.moves[edit.move]
            )
            was = {name: field.default for name, field in _open_texts(offer.fields, edit.given)}
            if (typed := {name: line.text() for name, line in lines.items()}) != was:
                self._table.send(edit.seat, edit.move, {**edit.given, **typed})

    def _show_picture(self) -> None:
        listing, face = self._book.pages[self._key], self._book.face(self._key)
        redraw = "No picture" if listing.kind in ("place", "loose end") else "Another face"
        acts: dict[str, Callable[[], object]] = {
            redraw: partial(self._attempt, self._redraw),
            "Choose a picture": partial(choose_picture, self, self._attempt, self._use),
            "Paste a picture": partial(paste_picture, self._attempt, self._use),
        }
        tiles = [
            Tile(label, act, size=17, name=label.lower()).wide(190).high(42)
            for label, act in acts.items()
        ]
        picture = Picture(self._art, listing.picture, face).wide(190).high(190)
        self._portrait.refill(at_top(picture), *tiles, None)

    def _use(self, data: bytes, name: str) -> None:
        jpeg = portrait_jpeg(data, name)
        if self._page:
            self._book.choose_picture(self._key, Portrait().with_picture(jpeg))
        elif face := self._book.face(self._key):
            self._table.portraits.use_picture(face.key, HOST, jpeg)
        self._show_picture()

    def _redraw(self) -> None:
        if self._page:
            self._book.reshuffle(self._key)
        elif face := self._book.face(self._key):
            self._table.portraits.reshuffle(face.key, HOST)
        self._show_picture()


def _open_texts(fields: Fields, given: Mapping[str, Value]) -> Iterator[tuple[str, Text]]:
    for name, field in fields.items():
        if isinstance(field, Text):
            yield name, field
        elif isinstance(field, Choice):
            for option in field.options:
                if option.value == given[name]:
                    yield from _open_texts(option.then, given)
