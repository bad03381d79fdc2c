"""The book as one viewer may read and change it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import get_args

from companion.errors import Refusal
from companion.portraits.busts import Bust
from companion.portraits.kit import Portrait
from companion.portraits.seeding import seeded
from companion.rules.offers import Text
from companion.rules.pages import Edit, Facts, Listing, Lore, PageKind, Part, Row
from companion.rules.seats import HOST, Seat
from companion.rules.state import State
from companion.rules.wording import capital
from companion.store.game_log import now
from companion.store.writings import Page, Passage, Writings
from companion.table.book import search
from companion.table.book.index import STRAYS, Index, Reader, RecordIndex
from companion.table.book.links import LONGEST_TITLE, loosely, mentions
from companion.table.book.views import Found, Group, Item, PageView, PartView, RowView
from companion.table.passages import (
    NOT_YOURS,
    Passages,
    PassageView,
    Span,
    new_key,
    notes_page,
    plain_text,
    tidied,
)
from companion.table.tv_card import Card, TvCard

MOST_NEW_PAGES = 50  # from one passage
PAGE_KINDS: tuple[PageKind, ...] = get_args(PageKind)
_GROUPS = {"person": "People & places", "place": "People & places", "loose end": "Loose ends"}
_FORMER_TITLES = 5


class Books:
    """Each viewer's book. They share the game's lore, which is read once for each state."""

    def __init__(
        self, writings: Writings, tv: TvCard, state: Callable[[], State], lore: Callable[[], Lore]
    ) -> None:
        self.writings, self.tv, self.state, self._make = writings, tv, state, lore
        self._lore: tuple[State, Lore] | None = None
        self._books: dict[tuple[Seat | None, bool], Book] = {}

    @property
    def lore(self) -> Lore:
        if self._lore is None or self._lore[0] is not self.state():
            self._lore = self.state(), self._make()
        return self._lore[1]

    def forget_lore(self) -> None:
        self._lore = None

    def of(self, viewer: Seat | None, *, secrets: bool = False) -> "Book":
        if (viewer, secrets) not in self._books:
            self._books[viewer, secrets] = Book(self, viewer, secrets=secrets)
        return self._books[viewer, secrets]


class Book(Passages):
    def __init__(self, books: Books, viewer: Seat | None, *, secrets: bool) -> None:
        super().__init__(books.writings, books.tv, books.state, viewer, secrets=secrets)
        self._books = books
        self._as_of: tuple[Lore, int] | None = None
        self._index = Index(Reader(()), ())
        self._records = RecordIndex(self._index.reader, ())
        self.bookmark: tuple[str, str] = ("", "")  # the pages that were open last

    @property
    def lore(self) -> Lore:
        return self._books.lore

    @property
    def index(self) -> Index:
        if self._as_of != (as_of := (self.lore, self.writings.revision)):
            reader, listings = self._index.reader, list(self._listings())
            reader = reader if reader.listings == listings else Reader(listings)
            self._index, self._as_of = Index(reader, self.known()), as_of
        return self._index

    @property
    def records(self) -> RecordIndex:
        reader, records = self.index.reader, self.lore.records
        if self._records.reader is not reader or self._records.records is not records:
            self._records = RecordIndex(reader, records)
        return self._records

    @property
    def pages(self) -> dict[str, Listing]:
        return self.index.reader.pages

    def contents(self) -> list[Group]:
        headings = (*self.lore.groups, *_GROUPS.values(), STRAYS.group)
        groups: dict[str, list[Item]] = {heading: [] for heading in headings}
        for one in self.pages.values():
            if one.group and (one is not STRAYS or self.index.on.get(one.key)):
                groups[one.group].append(_item(one))
        return [Group(heading=name, items=tuple(items)) for name, items in groups.items() if items]

    def page(self, key: str, most: int | None = None) -> PageView | None:
        """The page, with `most` rows in each list, or None if the viewer does not know it."""
        if (listing := self.pages.get(key)) is None:
            return None
        facts, page = self._facts(listing), self.writings.pages.get(key)
        invented = page is not None and self._may_change_page(page)
        parts = [self._part(part, key, most) for part in facts.parts if part.rows]
        return PageView(
            item=_item(listing),
            over=facts.over,
            under=facts.under,
            about=self.about(page) if page else "",
            lead=tuple(self._part(part, key, most) for part in facts.lead if part.rows),
            parts=(*parts, *self._mentioned_in(key, most)),
            writable=self.may_write_on(key),
            invented=invented,
            hideable=bool(page and invented and page.shown and page.author != HOST),
            showable=listing.kind != "notes" and (invented or not listing.secret),
            on_tv=self.tv.key == key,
        )

    def face(self, key: str) -> Bust | None:
        """An invented person's is drawn by lot from the first name that the table knew."""
        if key not in self.pages:
            return None
        if (page := self.writings.pages.get(key)) is None:
            return self.lore.face(key)
        if page.portrait and (page.portrait.picture or page.kind == "person"):
            return Bust(key=key, name=page.title, portrait=page.portrait, wardrobe="bronze")
        if page.kind != "person":
            return None
        portrait = seeded((*page.former, page.title)[0], "bronze")
        return Bust(key=key, name=page.title, portrait=portrait, wardrobe="bronze")

    def choose_picture(self, key: str, portrait: Portrait | None) -> None:
        self._change_page(key, portrait=portrait)

    def reshuffle(self, key: str) -> None:
        """A person gets another face. Any other page loses its picture."""
        person = self._own_page(key).kind == "person"
        self.choose_picture(key, seeded(new_key(), "bronze") if person else None)

    def first_page(self) -> str:
        """The quest in hand, or else the first page that there is."""
        quests = [one for one in self.pages.values() if one.kind == "quest"]
        now = [one for one in quests if one.progress == "under way" or one.secret]
        return next(iter([*now, *quests[-1:], *self.pages.values()])).key

    def spans(self, text: str, here: str) -> tuple[Span, ...]:
        """A line with its links, but for any to the page that it is on."""
        spans = self.index.reader.line(text).spans
        return tuple(Span(text=one.text) if one.page == here else one for one in spans)

    def edits(self, key: str) -> Sequence[Edit]:
        return self._facts(self.pages[key]).edits

    def search(self, sought: str, most: int = 20) -> Found:
        return search.find(self.index, self.records, self.lore, sought, most)

    def view(self, passage: Passage) -> PassageView:
        read, view = self.index.reader.passage(passage), super().view(passage)
        text = read.text if view.editable else read.plain
        return view.model_copy(update={"text": text, "spans": read.spans})

    def may_write_on(self, page: str) -> bool:
        listing = self.pages.get(page)
        if listing is None or listing.kind == "notes":
            return super().may_write_on(page)
        if self.viewer in (None, self.lore.keeper, listing.seat) or listing.secret:
            return True
        return page in self.writings.pages and self.writings.pages[page].author == self.viewer

    def finish(self, key: str) -> None:
        """Makes a page for each name in brackets that has none."""
        passage = self.writings.passages.get(key)
        if passage is None or passage.deleted or not self.may_change(passage):
            return
        reader = self.index.reader
        found = mentions(reader.passage(passage).text, reader.names, reader.pinned(passage))
        names = {loosely(one.name): one.name for one in reversed(found) if not one.page}
        if len(names) > MOST_NEW_PAGES:
            raise Refusal(f"One passage makes at most {MOST_NEW_PAGES} new pages. It is saved.")
        pages = [self._new_page(name, "person") for name in reversed(names.values())]
        links = passage.links | {page.title: page.key for page in pages}
        self.writings.save([passage.model_copy(update={"links": links})], pages)

    def show(self, key: str) -> None:
        """The table is shown the words that its writer sees, with each name as it now is."""
        passage = self.writings.passages.get(key)
        if passage and not passage.shown and self.may_change(passage):
            text = self.index.reader.passage(passage).text
            self.writings.save([self._linked(passage.model_copy(update={"text": text}))])
        super().show(key)

    def make_page(self, title: str, kind: PageKind) -> str:
        page = self._new_page(self._title(title), kind)
        self.writings.save(pages=[page])
        return page.key

    def rename_page(self, key: str, title: str, kind: PageKind) -> None:
        page, title = self._own_page(key), self._title(title, but=key)
        reader, former = self.index.reader, page.former
        if page.shown and title != page.title:
            former = (*former, page.title)[-_FORMER_TITLES:]
        following = []
        for read, one in self.index.read:
            if key in read.pages or page.title in one.links:
                pins = {name: to for name, to in reader.pins(one.text).items() if to == key}
                following.append(one.model_copy(update={"links": one.links | pins}))
        changes = {"title": title, "kind": kind, "former": former}
        self.writings.save(following, [page.model_copy(update=changes)])

    def show_page(self, key: str) -> None:
        """Makes the page's title and picture public. Its secret passages stay secret."""
        if key not in self.pages or self.pages[key].secret:
            self._change_page(key, shown=now())

    def show_page_on_tv(self, key: str) -> None:
        self.show_page(key)
        self.tv.put_up(lambda: self._books.of(None).page_card(key))

    def hide_page(self, key: str) -> None:
        if self._own_page(key).author == HOST:
            raise Refusal("The whole table made that page, so it is nobody’s secret.")
        self._change_page(key, shown="")

    def hand_page_on(self, key: str, seat: Seat) -> None:
        """Hands the page to another seat, with the secret passages that this viewer has on it."""
        page = self._own_page(key)
        passages = [
            one.model_copy(update={"handed_to": self._handed(one, seat)})
            for one in self.index.on.get(key, ())
            if not one.shown
        ]
        handed = page.model_copy(update={"handed_to": self._handed(page, seat)})
        self.writings.save(passages, [handed])

    def delete_page(self, key: str) -> None:
        self._change_page(key, deleted=now())

    def bring_page_back(self, key: str) -> None:
        self._change_page(key, deleted="")

    def deleted_pages(self) -> list[Page]:
        """The deleted pages that this viewer could bring back, the latest last."""
        gone = (one for one in self.writings.pages.values() if one.deleted)
        return sorted(filter(self._may_change_page, gone), key=lambda one: one.deleted)

    def page_card(self, key: str) -> Card | None:
        view = self.page(key, 4)
        if view is None or not view.showable:
            return None
        written = [self.index.reader.passage(one).plain for one in self.index.on.get(key, ())]
        lists = (part for part in view.lead if part.look == "list")
        facts = [plain_text(row.spans) for part in lists for row in part.rows]
        return Card(
            key=key,
            title=view.item.title,
            paragraphs=tuple(filter(None, [view.under, *(written or facts)])) or (view.over,),
            caption=view.over if view.under or written or facts else "",
            page=key,
        )

    def _on(self, page: str) -> list[Passage]:
        return self.index.on.get(page, [])

    def _card(self, key: str) -> Card | None:
        public, passage = self._books.of(None), self.writings.passages[key]
        if (card := super()._card(key)) is None:
            return None
        home = public.pages.get(passage.page)
        changes = {
            "paragraphs": (public.index.reader.passage(passage).plain,),
            "caption": home.title if home else "",
            "aloud": passage.kind == "aloud",
            "page": home.key if home and home.kind == "challenge" else "",
        }
        return card.model_copy(update=changes)

    def _linked(self, passage: Passage) -> Passage:
        kept = {name: key for name, key in passage.links.items() if name in passage.text}
        return passage.model_copy(update={"links": kept | self.index.reader.pins(passage.text)})

    def _listings(self) -> Iterator[Listing]:
        written = {one.page for one in self.known()}
        own = self.lore.listings(self.viewer, secrets=self.secrets)
        yield from (one for one in own if one.key in written or not one.if_written)
        known = filter(self.knows, self.writings.pages.values())
        for one in sorted(known, key=lambda one: loosely(one.title)):
            secret, group = not one.shown, _GROUPS[one.kind]
            yield Listing(
                one.key, one.title, one.kind, group, one.kind, secret=secret, former=one.former
            )
        for place in self._state().seats:
            if place.seat == self.viewer or self.secrets:
                title = f"{place.name}’s notes" if self.secrets else "My notes"
                yield Listing(notes_page(place.seat), title, "notes", STRAYS.group)
        yield STRAYS

    def _facts(self, listing: Listing) -> Facts:
        if listing is STRAYS:
            return Facts(under="Heard at the table, or left from a page that has gone.")
        if listing.kind == "notes":
            return Facts()
        if listing.key in self.writings.pages:
            return Facts(over=capital(listing.kind))
        return self.lore.facts(listing.key, self.viewer, secrets=self.secrets)

    def _part(self, part: Part, here: str, most: int | None) -> PartView:
        rows = part.rows[:most] if part.look == "list" else part.rows
        return PartView(
            heading=part.heading,
            rows=tuple(self._row(row, here) for row in rows),
            look=part.look,
            secret=part.secret,
            more=len(part.rows) - len(rows),
        )

    def _row(self, row: Row, here: str) -> RowView:
        whole = Span(text=row.text, page=row.page if row.page in self.pages else "")
        spans = (whole,) if row.page else self.spans(row.text, here)
        cause = self.spans(row.cause, here)
        shown = False if row.secret else None
        return RowView(spans=spans, cause=cause, icon=row.icon, aside=row.aside, shown=shown)

    def _mentioned_in(self, key: str, most: int | None) -> list[PartView]:
        written, told = self.index.mentioned.get(key, {}), self.records.mentioned.get(key, {})
        homes = written | told
        rows = tuple(
            RowView(
                spans=(Span(text=self.pages[home].title, page=home),),
                aside=self.pages[home].chapter,
                shown=shown and not self.pages[home].secret,
            )
            for home, shown in islice(homes.items(), most)
        )
        more = len(homes) - len(rows)
        return [PartView(heading="Mentioned in", rows=rows, more=more)] if rows else []

    def _title(self, title: str, but: str = "") -> str:
        title = Text(ask="The page’s title", longest=LONGEST_TITLE).checked(tidied(title[:1000]))
        if "[" in title or "]" in title:
            raise Refusal("A title cannot have square brackets, which mark a link.")
        for other in self.pages.values():
            if (
                other.kind != "challenge"
                and other.key != but
                and loosely(other.title) == loosely(title)
            ):
                raise Refusal(f"There is already a page called {other.title}.")
        return title

    def _new_page(self, title: str, kind: PageKind) -> Page:
        return Page(key=f"page:{new_key()}", title=title, kind=kind, **self._signature())

    def _may_change_page(self, page: Page) -> bool:
        if page.author == HOST:
            return self.viewer in (None, self.lore.keeper)
        return page.editable_by(self.viewer)

    def _own_page(self, key: str) -> Page:
        page = self.writings.pages.get(key)
        if page is None or not self._may_change_page(page):
            raise Refusal(NOT_YOURS)
        return page

    def _change_page(self, key: str, **changes: object) -> None:
        self.writings.save(pages=[self._own_page(key).model_copy(update=changes)])


def _item(one: Listing) -> Item:
    return Item(**{name: getattr(one, name) for name in Item.model_fields})
