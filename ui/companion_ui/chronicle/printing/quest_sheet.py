"""A quest as its Oracle has prepared it: the errand, the road, and the passages of each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.gods.quest_state import Challenge, Quest
from companion.games.gods.rules.quest_generator import because, nature, whole_errand
from companion.games.gods.state import Saga
from companion.games.gods.views.challenges import challenge_page, picture_of
from companion.rules.wording import capital, counted
from companion.table.passages import Passages, PassageView, plain_text
from companion_ui.chronicle.printing import marks
from companion_ui.chronicle.printing.flow import (
    MM,
    Box,
    drawn,
    one_line,
    stacked,
    text,
    together,
    words,
)
from companion_ui.chronicle.printing.marks import CAPTION, LEADING, NOTE, PROSE, STRONG
from companion_ui.games.gods.art.challenges import draw_picture
from companion_ui.theme import palette
from companion_ui.theme.paint import polar, polygon, stroke

_PICTURE = QRectF(0, 0, 28 * MM, 19 * MM)
_INDENT = _PICTURE.width() + 5 * MM
_MOST_BOXES = 12


def boxes(saga: Saga, quest: Quest, book: Passages, page: str, width: float) -> Iterator[Box]:
    errand = whole_errand(saga, quest)
    head = marks.title("For the Oracle’s eyes only", quest.title, "", width)
    yield replace(stacked([head, marks.meander(width)], 2 * MM), new_page=True, running=quest.title)
    runs = [(f"{errand} ", STRONG._replace(size=21)), (because(saga, quest), PROSE)]
    yield text(runs, width, LEADING).but(before=3 * MM)
    if quest.hook:
        yield words(f"The hook: {quest.hook}", CAPTION, width).but(before=MM)
    yield from _passages(book.on(page), width)
    yield marks.heading("The road", width)
    for number, challenge in enumerate(quest.road, 1):
        own = challenge_page(page, challenge.number)
        picture, passages = picture_of(saga, own, challenge.drawn_as), book.on(own)
        card = _challenge(number, challenge, picture, width, ruled=not passages)
        yield card.but(before=6 * MM, whole=True, sticks=bool(passages))
        yield from (box.at(_INDENT) for box in _passages(passages, width - _INDENT))


def _passages(passages: Sequence[PassageView], width: float) -> Iterator[Box]:
    for passage in passages:
        aloud = passage.kind == "aloud"
        label = f"{'Read aloud' if aloud else 'Note'} · {'shown' if passage.shown else 'secret'}"
        yield words(label, NOTE._replace(bold=True), width).but(before=3 * MM, sticks=True)
        read = plain_text(passage.spans) or passage.text
        for paragraph in read.splitlines():
            yield text([(paragraph, PROSE._replace(italic=aloud))], width, LEADING).but(before=4)


def _challenge(number: int, challenge: Challenge, art: str, width: float, *, ruled: bool) -> Box:
    """With a box to cross out for each threat, and if `ruled`, lines for a pencil."""
    count = min(challenge.tokens, _MOST_BOXES)
    room, tally = width - _INDENT, count * 30 + 6

    def threats(painter: QPainter) -> None:
        octagon = polygon(*(polar(12, 22.5 + 45 * corner) for corner in range(8)))
        for n in range(count):
            stroke(painter, octagon.translated(QPointF(room - 13 - n * 30, 14)), palette.RED, 1.2)

    over = challenge.status in ("overcome", "bypassed")
    state = challenge.status if over else counted(challenge.tokens, "threat")
    name = words(f"{number}. {capital(challenge.label)}", marks.HEADING, room - tally)
    lines = (
        together(name, drawn(28, threats)),
        one_line([(f"{nature(challenge)}; {state}", CAPTION)], room, 24),
        *[marks.rule(room).but(before=7 * MM)] * (2 if ruled and not over else 0),
    )
    picture = drawn(_PICTURE.height(), partial(draw_picture, rect=_PICTURE, kind=art))
    beside = stacked(lines).at(_INDENT)
    card = together(picture, beside)
    # Passages begin beside the picture. Their label and first line are enough to clear it.
    return card if ruled else replace(card, height=beside.height)
