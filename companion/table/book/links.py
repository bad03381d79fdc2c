"""Finds the names of pages in plain text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from companion.rules.offers import tidy
from companion.rules.pages import Listing

LONGEST_TITLE = 80

_BRACKETS = rf"\[\[([^\[\]\n]{{1,{LONGEST_TITLE}}})\]\]"
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff"
_IN_A_WORD = re.compile(rf"[^\W_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963]")
_SAME = str.maketrans("‘’\u00a0", "'' ")


class Mention(NamedTuple):
    start: int
    end: int
    name: str  # as typed, without any brackets
    page: str  # empty for a name in brackets that has no page
    bracketed: bool = False


def loosely(name: str) -> str:
    """How a name in brackets is compared with a title."""
    return tidy(name).translate(_SAME).casefold()


def mentions(text: str, names: "Names", pinned: Mapping[str, str] | None = None) -> list[Mention]:
    """The names in a text, in order and not overlapping. `pinned` fixes a name's page."""
    return list(_scan(text, [_Spellings(pinned.items()), names.spelt] if pinned else [names.spelt]))


class Names:
    """A title comes before a former one, and a page that all know before a secret one."""

    def __init__(self, listings: Iterable[Listing]) -> None:
        # Of two quests or heroes with one name, the later is meant.
        ranked = sorted(listings, key=lambda one: not one.secret)
        former = [(name, one.key) for one in ranked for name in one.former]
        self.spelt = _Spellings([*former, *((one.title, one.key) for one in ranked)])


class _Spellings:
    """Bare names keep their capitals, so that Will is not linked in "will". A later pair wins."""

    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self.exact: dict[str, str] = {}
        self.loose: dict[str, str] = {}
        for name, page in pairs:
            self.loose[loosely(name)] = page
            if not any(letter.isalpha() for letter in name) or "[[" in name:
                continue
            name = name.translate(_SAME)
            self.exact[name] = self.exact[name[0].upper()[0] + name[1:]] = page
            if name.startswith(("The ", "A ", "An ")):
                self.exact[name[0].lower() + name[1:]] = page
        lengths = defaultdict(set)
        for name in self.exact:
            lengths[name[0]].add(len(name))
        self.lengths = {first: sorted(found, reverse=True) for first, found in lengths.items()}
        self.firsts = re.escape("".join(sorted(lengths)))


def _scan(text: str, books: list[_Spellings]) -> Iterator[Mention]:
    flat, at = text.translate(_SAME), 0
    firsts = "".join(book.firsts for book in books)
    starts = re.compile(f"{_BRACKETS}|[{firsts}]" if firsts else _BRACKETS)
    while found := starts.search(flat, at):
        start, at = found.span()
        if found[1] is None:
            if mention := _bare(text, flat, start, books):
                at = mention.end
                yield mention
        elif name := tidy(text[start + 2 : at - 2]):
            pages = (book.loose.get(loosely(name)) for book in books)
            yield Mention(start, at, name, next(filter(None, pages), ""), bracketed=True)


def _bare(text: str, flat: str, start: int, books: list[_Spellings]) -> Mention | None:
    """The longest name that begins here and is made of whole words."""
    if _joined(flat, start):
        return None
    best = None
    for book in books:
        for length in book.lengths.get(flat[start], ()):
            end = start + length
            if end <= len(flat) and flat[start:end] in book.exact and not _joined(flat, end):
                if best is None or end > best.end:
                    best = Mention(start, end, text[start:end], book.exact[flat[start:end]])
                break
    return best


def _joined(text: str, at: int) -> bool:
    return bool(at and _IN_A_WORD.match(text, at - 1) and _IN_A_WORD.match(text, at))
