"""One search of a viewer's pages, passages, told lines and deeds."""

from collections.abc import Iterator
from itertools import islice

from companion.rules.matching import folded
from companion.rules.pages import Lore
from companion.rules.wording import capital
from companion.table.book.index import Index, RecordIndex
from companion.table.book.views import Found, Hit

LONGEST_SEARCH = 200
_BEFORE, _EXCERPT = 40, 160


def find(index: Index, records: RecordIndex, lore: Lore, sought: str, most: int) -> Found:
    """Whatever has every word, in any order: titles, then the rest with the newest first."""
    words = sorted(set(folded(sought[:LONGEST_SEARCH]).split()), key=lambda w: (-len(w), w))
    if not words:
        return Found(hits=())
    pages, titles = index.reader.pages, index.reader.titles
    passages, told = index.read, records.read
    for word in words:
        titles = [pair for pair in titles if word in pair[0]]
        passages = [pair for pair in passages if word in pair[0].folded]
        told = [pair for pair in told if word in pair[0].folded]

    def hits() -> Iterator[Hit]:
        for _, page in titles:
            yield Hit(
                page=page.key,
                title=page.title,
                text="",
                what="Page" if page.chapter else capital(page.kind),
                chapter=page.chapter,
                secret=page.secret,
            )
        for read, one in passages:
            home = pages[index.home(one)]
            yield Hit(
                page=home.key,
                title=home.title,
                text=_excerpt(read.plain, words[0]),
                what="Passage",
                chapter=home.chapter or ("" if one.step is None else lore.chapter_at(one.step)),
                secret=not one.shown,
                passage=one.key,
            )
        for read, record in told:
            yield Hit(
                page=record.page,
                title=pages[record.page].title,
                text=_excerpt(read.plain, words[0]),
                what=record.what,
                chapter=record.chapter,
            )

    found = tuple(islice(hits(), most))
    return Found(hits=found, more=len(titles) + len(passages) + len(told) - len(found))


def _excerpt(text: str, word: str) -> str:
    text = " ".join(text.split())
    at = folded(text).find(word)  # near enough, where folding has changed the length
    start = text.rfind(" ", 0, at - _BEFORE) + 1 if at > _BEFORE else 0
    start = start if at - start < _EXCERPT - _BEFORE else at - _BEFORE
    return "…" * bool(start) + text[start : start + _EXCERPT] + "…" * (len(text) > start + _EXCERPT)
