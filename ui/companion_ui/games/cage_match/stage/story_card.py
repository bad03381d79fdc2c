"""Lays out the story card and what surrounds it. The card has first claim on the room."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.views.models import Row, Telling, Told
from companion_ui.games.cage_match.stage.listing import draw_grid, grid_height
from companion_ui.games.cage_match.stage.pot import draw_pot, pot_height
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.card import (
    SIDE,
    Block,
    Byline,
    Crest,
    Space,
    Words,
    card_height,
    draw_card,
)
from companion_ui.stage.furniture import draw_ruled_heading
from companion_ui.stage.panel import Layout, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_lozenge, draw_mat
from companion_ui.theme.paint import inset
from companion_ui.theme.palette import Shades
from companion_ui.theme.text import (
    CENTRE,
    Paragraph,
    balanced,
    draw_lines,
    fit_line,
    fit_paragraph,
)

_GAP = 16
_HEADING, _LINE_GAP, _MARK = 42, 8, 50
_STORY_ROOM = 190  # a heading and three short lines
_SENTENCE_SIZES = (52, 44, 36)


def arrange_telling(room: QRectF, telling: Telling) -> Layout:
    layout = _under_the_card(room, telling)
    floor = min((below.rect.top() - _GAP for below in layout.values()), default=room.bottom())
    height, width = floor - room.top(), room.width() - 2 * SIDE
    card = _typed_card if telling.sentence else _spoken_card
    blocks = card(telling, width, height)
    lines = _story_lines(telling.earlier, room.width(), height - card_height(blocks) - _GAP)
    top = room.top()
    if lines:
        story = QRectF(room.left(), top, room.width(), _story_height(lines))
        layout["story"] = panel(_draw_story, story, telling.heading, lines)
        top = story.bottom() + _GAP
    spare = max(0, floor - top - card_height(blocks) - 110)
    rect = QRectF(room.left(), round(top + spare / 2), room.width(), round(floor - top - spare))
    struck = float(telling.struck)
    layout["card"] = panel(draw_card, rect, telling.ribbon, _shades(telling), blocks, struck=struck)
    return layout


def _under_the_card(room: QRectF, telling: Telling) -> Layout:
    def foot(height: float) -> QRectF:
        return room.adjusted(0, round(room.height() - height), 0, 0)

    if telling.pot:
        return {"pot": panel(draw_pot, foot(pot_height(telling.pot, room.width())), telling.pot)}
    if telling.ledger:
        rect = foot(grid_height(telling.ledger, 3) + 20)
        return {"ledger": panel(_draw_ledger, rect, telling.ledger)}
    if telling.sentence and telling.reminder:
        words = _reminder(telling, room.width(), 32)
        rect = foot(words.height + 12)
        return {"reminder": panel(draw_lines, rect, words, palette.IVORY, CENTRE)}
    return {}


def _shades(telling: Telling) -> Shades:
    if telling.struck:
        return palette.BLACK_RIBBON
    if telling.pot:
        return palette.GREEN_RIBBON if telling.pot.reason else palette.RED_RIBBON
    return palette.NAVY_ENAMEL


def _reminder(telling: Telling, width: float, size: int) -> Paragraph:
    font = label_font(size)
    return balanced(fit_paragraph(telling.reminder, font, width, 140, SMALLEST, leading=1.22))


def _byline(telling: Telling) -> list[Block]:
    colour = telling.teller.colour if telling.teller else None
    return [Byline(telling.byline, colour)] if telling.byline else []


def _typed_card(telling: Telling, width: float, height: float) -> list[Block]:
    """The sentence steps down in size, then takes the older lines' room, then the small print's."""
    ink = palette.SEPIA if telling.struck else palette.INK

    def fitted(size: int, smallest: int, room: float, rest: list[Block]) -> Paragraph:
        room -= card_height([Space(), *rest])
        return fit_paragraph(telling.sentence, story_font(size), width, room, smallest, 1.26)

    rest = bare = _byline(telling)
    if telling.reminder and (telling.ledger or (telling.pot and telling.pot.reason)):
        rest = [*bare, Words(_reminder(telling, width, SMALLEST), palette.SEPIA)]
    beside_story = height - (_STORY_ROOM if telling.earlier else 0)
    attempts = [(size, size, beside_story, rest) for size in _SENTENCE_SIZES]
    if rest is not bare:
        attempts.insert(2, (44, 44, height, rest))
    attempts += [(36, 36, height, rest), (36, SMALLEST, height, bare)]
    for size, smallest, room, rest in attempts:
        sentence = fitted(size, smallest, room, rest)
        if sentence.whole:
            break
    return [Words(balanced(sentence), ink, strikable=True), *rest]


def _spoken_card(telling: Telling, width: float, height: float) -> list[Block]:
    """Nothing was typed, so the card shows who speaks and what they should bear in mind."""
    fitted = fit_line(telling.title, story_font(64, bold=True), width, 44)
    if not fitted.whole:
        fitted = fit_paragraph(telling.title, story_font(44, bold=True), width, 110, SMALLEST, 1.2)
    title = Words(balanced(fitted), palette.SEPIA if telling.struck else palette.INK, True)
    reminder: list[Block] = []
    if telling.reminder:
        reminder = [Words(_reminder(telling, width, 32), palette.SEPIA)]
    if telling.pot or telling.struck or not telling.teller:
        blocks = [title, *reminder, *_byline(telling)]
        return blocks if card_height(blocks) <= height else [title, *reminder]
    blocks = [title]
    if telling.byline and telling.byline != telling.teller.name:
        character = fit_line(telling.byline, story_font(40, italic=True), width, SMALLEST)
        blocks.append(Words(character, palette.RED))
    blocks += reminder
    spare = height - card_height(blocks) - (_STORY_ROOM if telling.earlier else 0) - 44
    crest = Crest(telling.teller.colour, min(spare, 240 if telling.face else 190), telling.face)
    return [crest, *blocks] if spare >= 96 else blocks


_StoryLine = tuple[Paragraph, int | None]


def _story_lines(earlier: Sequence[Told], width: float, height: float) -> list[_StoryLine]:
    """As many of the latest lines as fit whole, or failing that the last one cut short."""

    def line(told: Told, size: int, rows: int) -> _StoryLine:
        font = story_font(size, italic=True)
        words = fit_paragraph(told.text, font, width - _MARK, rows * size * 1.15, leading=1.15)
        return words, told.who.colour if told.who else None

    if len(earlier) == 1 and not line(earlier[0], SMALLEST, 2)[0].whole:
        alone = [line(earlier[0], SMALLEST, 3)]
        if _story_height(alone) <= height:
            return alone
    for count in range(len(earlier), 0, -1):
        for size, rows in ((32, 1), (30, 1), (SMALLEST, 1), (30, 2), (SMALLEST, 2)):
            lines = [line(told, size, rows) for told in earlier[-count:]]
            will_do = (size, rows) == (SMALLEST, 2) or all(words.whole for words, _ in lines)
            if will_do and _story_height(lines) <= height:
                return lines
    last = [line(told, SMALLEST, 1) for told in earlier[-1:]]
    return last if _story_height(last) <= height else []


def _story_height(lines: Sequence[_StoryLine]) -> float:
    return _HEADING + sum(max(36, words.height) + _LINE_GAP for words, _ in lines) - _LINE_GAP + 4


def _draw_story(painter: QPainter, rect: QRectF, heading: str, lines: Sequence[_StoryLine]) -> None:
    draw_ruled_heading(painter, QRectF(rect.left(), rect.top(), rect.width(), _HEADING), heading)
    width = max(words.width for words, _ in lines)
    left, top = rect.center().x() - (width + _MARK) / 2, rect.top() + _HEADING + 4
    for words, colour in lines:
        mark, height = QPointF(left + 18, top + 18), max(36, words.height)
        if colour is None:
            draw_lozenge(painter, mark, 8, palette.BRASS)
        else:
            draw_medallion(painter, mark, 18, colour)
        draw_lines(painter, QRectF(left + _MARK, top, width, height), words, palette.IVORY)
        top += height + _LINE_GAP


def _draw_ledger(painter: QPainter, rect: QRectF, ledger: Sequence[Row]) -> None:
    draw_mat(painter, rect, corner=16, stitched=False)
    draw_grid(painter, inset(rect, 4, 10), ledger, 3, notes=True)
