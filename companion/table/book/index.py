"""One viewer's pages and passages, sorted for looking up. Nothing unknown to them goes in."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from companion.rules.matching import folded
from companion.rules.pages import Listing, Record
from companion.store.writings import Passage
from companion.table.book.links import Mention, Names, loosely, mentions
from companion.table.passages import Span, plain_text

STRAYS = Listing("strays", "Loose passages", "notes", "Notes")
"""Has each passage whose own page is secret from the viewer, deleted or taken back."""
UNLINKED = ("notes", "challenge")  # the same challenge's name may come up in any quest


class Read(NamedTuple):
    """A text with its links."""

    text: str  # to edit: with its brackets, and each name as it now is
    spans: tuple[Span, ...]
    pages: frozenset[str]
    folded: str

    @property
    def plain(self) -> str:
        return plain_text(self.spans)


class Reader:
    """Links texts to one set of pages, and remembers them for as long as those stay the same."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        self.listings = listings
        self.pages = {one.key: one for one in listings}
        self.names = Names(one for one in listings if one.kind not in UNLINKED)
        self.titles = [(folded(one.title), one) for one in listings if one.kind != "notes"]
        self._lines: dict[str, Read] = {}
        self._passages: dict[str, tuple[Passage, Read]] = {}

    def line(self, text: str) -> Read:
        if text not in self._lines:
            self._lines[text] = _read(text, mentions(text, self.names), {})
        return self._lines[text]

    def passage(self, one: Passage) -> Read:
        """A shown passage does not take up a secret page's new title."""
        kept = self._passages.get(one.key)
        if kept is None or kept[0] is not one:
            pinned = self.pinned(one)
            renamed = {
                name: page.title
                for name, key in pinned.items()
                if loosely((page := self.pages[key]).title) != loosely(name)
                and not (page.secret and one.shown)
            }
            found = mentions(one.text, self.names, pinned)
            kept = self._passages[one.key] = one, _read(one.text, found, renamed)
        return kept[1]

    def pinned(self, one: Passage) -> dict[str, str]:
        return {name: key for name, key in one.links.items() if key in self.pages}

    def pins(self, text: str) -> dict[str, str]:
        """The page that each title in a text means now."""
        return {
            one.name: one.page
            for one in mentions(text, self.names)
            if one.page and loosely(self.pages[one.page].title) == loosely(one.name)
        }


def _read(text: str, found: Iterable[Mention], renamed: dict[str, str]) -> Read:
    typed, spans, at = [], [], 0
    for one in found:
        name = renamed.get(one.name, one.name)
        typed += [text[at : one.start], f"[[{name}]]" if one.bracketed else name]
        spans += [(text[at : one.start], ""), (name, one.page)]
        at = one.end
    joined: list[Span] = []
    for words, page in (*spans, (text[at:], "")):
        if joined and not page and not joined[-1].page:
            joined[-1] = Span(text=joined[-1].text + words)
        elif words:
            joined.append(Span(text=words, page=page))
    return Read(
        "".join(typed) + text[at:],
        tuple(joined),
        frozenset(span.page for span in joined if span.page),
        folded(plain_text(joined)),
    )


class Index:
    def __init__(self, reader: Reader, passages: Iterable[Passage]) -> None:
        self.reader, self.passages = reader, list(passages)
        self.on: dict[str, list[Passage]] = defaultdict(list)
        for one in self.passages:
            self.on[self.home(one)].append(one)

    def home(self, one: Passage) -> str:
        return one.page if one.page in self.reader.pages else STRAYS.key

    @cached_property
    def read(self) -> list[tuple[Read, Passage]]:
        """Each passage with its links, newest first."""
        return [(self.reader.passage(one), one) for one in reversed(self.passages)]

    @cached_property
    def mentioned(self) -> dict[str, dict[str, bool]]:
        """For each page, those whose passages name it, and whether a shown one does."""
        found: dict[str, dict[str, bool]] = defaultdict(dict)
        for read, one in self.read:
            home = self.home(one)
            for page in read.pages - {home}:
                found[page][home] = found[page].get(home, False) or bool(one.shown)
        return found


class RecordIndex:
    def __init__(self, reader: Reader, records: Sequence[Record]) -> None:
        self.reader, self.records = reader, records
        self.read = [(reader.line(one.text), one) for one in reversed(records)]
        self.mentioned: dict[str, dict[str, bool]] = defaultdict(dict)
        for read, one in self.read:
            for page in read.pages - {one.page}:
                self.mentioned[page][one.page] = True
