"""Finding words in a campaign's games, in what the whole table knows of them."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.chronicle.blocks import Block, chapter_blocks, passages
from companion.chronicle.model import Chapter
from companion.rules.matching import folded
from companion.rules.outline import Grid


@dataclass(frozen=True)
class Hit:
    game: int
    title: str
    pieces: tuple[str, ...]  # a passage, or the cells of a table's row

    @property
    def passage(self) -> str:
        return " · ".join(self.pieces)


class Index:
    def __init__(self) -> None:
        self._passages: list[tuple[str, Hit]] = []

    def add(self, chapter: Chapter) -> None:
        for block in chapter_blocks(chapter):
            hits = (Hit(chapter.number, chapter.title, pieces) for pieces in _pieces(block))
            self._passages += [(folded(hit.passage), hit) for hit in hits]

    def find(self, sought: str) -> list[Hit]:
        if not folded(sought).strip():
            return []
        wanted = _matcher(sought)
        return [hit for text, hit in self._passages if wanted(text)]


def matches(text: str, sought: str) -> bool:
    """Whether it holds every word, in any order, whatever the case, accents or style of quote."""
    return _matcher(sought)(folded(text))


def _pieces(block: Block) -> list[tuple[str, ...]]:
    if isinstance(block, Grid):
        return [tuple(filter(None, row)) for row in block.rows if not block.tones]
    return [(passage,) for passage in passages(block)]


def _matcher(sought: str) -> Callable[[str], bool]:
    words = folded(sought).split()
    return lambda folded_text: all(word in folded_text for word in words)


def spans(text: str, sought: str) -> list[tuple[int, int]]:
    """Where each sought word begins and ends in `text`, in order."""
    places = [index for index, letter in enumerate(text) for _ in folded(letter)]
    flat, found = "".join(map(folded, text)), []
    for word in set(folded(sought).split()):
        at = flat.find(word)
        while at >= 0:
            found.append((places[at], places[at + len(word) - 1] + 1))
            at = flat.find(word, at + len(word))
    return sorted(found)
