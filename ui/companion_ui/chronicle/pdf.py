"""The chronicle, “Previously” and a saga's sheets as printed pages.

Each yields the share that is done as it goes, and returns the file.
"""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any

from companion.chronicle.blocks import blocks, by_game
from companion.chronicle.html import Draw
from companion.chronicle.model import Chronicle
from companion.chronicle.recap import USUAL_LENGTH, Recap
from companion.errors import Refusal
from companion.games.gods.state import Saga
from companion.games.gods.views.book.past import SagaPast, quest_page
from companion.games.gods.views.narrative import weave
from companion.rules.seats import Seat
from companion.table.table import Table
from companion_ui.chronicle.printing import hero_sheet, quest_sheet, tapestry
from companion_ui.chronicle.printing.chapters import Typesetter
from companion_ui.chronicle.printing.flow import Box, Page, paginate
from companion_ui.chronicle.printing.paper import Paper

Printing = Generator[float, None, bytes]

_LAID_OUT = 0.4  # about this share of the time goes before any page is painted
_BLOCKS_AT_ONCE = 20
_SHORTEST_RECAP = 100


def chronicle_pdf(chronicle: Chronicle, draw: Draw, size: str) -> Printing:
    paper, run = Paper(size), blocks(chronicle)
    setter = Typesetter(paper.width, paper.height, draw)
    front, *games = by_game(run)
    boxes, done = list[Box](), 0
    for part in [front + games[0], *games[1:]] if games else [front]:
        start = len(boxes)
        for block in part:
            boxes += setter.boxes(block)
            if (done := done + 1) % _BLOCKS_AT_ONCE == 0:
                yield _LAID_OUT * done / len(run)
        boxes[start] = replace(boxes[start], new_page=True)
    pages = list(paginate(boxes, paper.height))
    setter.folios |= {anchor: n for n, page in enumerate(pages, 1) for anchor in page.anchors}
    title = chronicle.title if chronicle.record else chronicle.games[0].title
    return (yield from between(paper.printing(title, pages, numbered=True), _LAID_OUT, 1))


def between(steps: Printing, start: float, end: float) -> Printing:
    """The same work, as that stretch of a longer one."""
    try:
        while True:
            yield start + (end - start) * next(steps)
    except StopIteration as last:
        return bytes(last.value)
    finally:
        steps.close()


def recap_file(recap: Recap, form: str, size: str) -> Printing:
    """As much of the recap as one page holds, as "pdf" or "png"."""
    paper, letters = Paper(size), USUAL_LENGTH * 1.5
    setter, pages = Typesetter(paper.width, paper.height), list[Page]()
    while len(pages) != 1 and letters > _SHORTEST_RECAP:
        boxes = [box for block in recap.blocks(int(letters)) for box in setter.boxes(block)]
        pages, letters = list(paginate(boxes, paper.height)), letters * 0.85
    if form == "png":
        return paper.picture(recap.chapter.title, pages[0])
    return (yield from paper.printing(recap.chapter.title, pages, numbered=False))


def sheets_pdf(table: Table[Any], size: str, *, secrets: bool) -> Printing:
    """The Tapestry and each hero. With `secrets`, the quests that have been prepared follow."""
    paper, saga = Paper(size), _saga(table)
    past = SagaPast(saga, table.journal())
    boxes = list(tapestry.boxes(weave(past), paper.width, paper.height))
    for seat in saga.heroes:
        boxes += hero_sheet.boxes(past, seat, paper.width, paper.height)
    boxes += _quests(table, paper, None) if secrets else ()
    return _printed(table, paper, boxes)


def quests_pdf(table: Table[Any], size: str, oracle: Seat) -> Printing:
    """Prints the quests that this Oracle has prepared, and nobody else's."""
    _saga(table).require_oracle(oracle)
    paper = Paper(size)
    if not (boxes := list(_quests(table, paper, oracle))):
        raise Refusal("No quest has been prepared.")
    return _printed(table, paper, boxes)


def _saga(table: Table[Any]) -> Saga:
    if not isinstance(table.state, Saga):
        raise Refusal(f"Game {table.number} is {table.game.name}. Only a saga has sheets to print.")
    return table.state


def _quests(table: Table[Any], paper: Paper, oracle: Seat | None) -> Iterator[Box]:
    saga, book = _saga(table), table.book(oracle, secrets=oracle is None)
    ahead = saga.own_prepared if oracle else saga.prepared
    for number, quest in enumerate(filter(None, [saga.quest, *ahead]), saga.quests_over + 1):
        yield from quest_sheet.boxes(saga, quest, book, quest_page(quest.page, number), paper.width)


def _printed(table: Table[Any], paper: Paper, boxes: list[Box]) -> Printing:
    title = table.game.summary(table.state).title
    return paper.printing(title, list(paginate(boxes, paper.height)), numbered=False)
