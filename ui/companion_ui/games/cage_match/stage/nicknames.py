"""Every nickname with its trait, on a page that takes the whole stage while players choose."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.views.models import Board, MatchView, PlayView, Row
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.canvas import CANVAS, SMALLEST
from companion_ui.stage.card import draw_blank_card
from companion_ui.stage.furniture import draw_framed_table
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.prompt import draw_follows, draw_prompt
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.text import Paragraph, draw_lines, draw_text, text_width, wrapped

_CARD = QRectF(62, 52, 1796, 888)
_BODY = QRectF(98, 116, 1726, 800)
_COLUMNS, _GUTTER, _SPACE, _INDENT = 3, 18, 10, 36
_WIDTH = (_BODY.width() + _GUTTER) / _COLUMNS - _GUTTER
_TIGHTEST, _LOOSEST = 31, 56


@dataclass(frozen=True)
class _Entry:
    row: Row
    lines: tuple[str, ...]  # of its trait: one beside the name, and any more under it


def arrange_nicknames(view: MatchView, play: PlayView, board: Board) -> Layout | None:
    """None if there are no traits to show, or too many words for one page."""
    if not any(row.note for row in board.rows) or not all(map(_leaves_room, board.rows)):
        return None
    columns = _in_columns([_entry(row) for row in board.rows])
    tallest = max(sum(len(entry.lines) for entry in column) for column in columns)
    pitch = min(_LOOSEST, _BODY.height() / tallest)
    if pitch < _TIGHTEST:
        return None
    colour = play.prompted.colour if play.prompted else None
    layout = {
        "table": panel(draw_framed_table, CANVAS, palette.GREEN_FELT),
        "nicknames": panel(draw_blank_card, _CARD, board.ribbon, palette.NAVY_ENAMEL),
        "prompt": panel(draw_prompt, QRectF(584, 952, 752, 72), play.turn, colour),
        "note": panel(draw_follows, QRectF(96, 946, 470, 80), view.note),
        "follows": panel(draw_follows, QRectF(1354, 946, 470, 80), view.follows),
    }
    for index, column in enumerate(columns):
        rect = QRectF(_BODY.left() + index * (_WIDTH + _GUTTER), 0, _WIDTH, tallest * pitch)
        rect.moveTop(_BODY.center().y() - rect.height() / 2)
        layout[f"nicknames {index}"] = panel(_draw_column, rect, column, pitch)
    return layout


def _lead(row: Row) -> float:
    return text_width(row.text, story_font(SMALLEST, bold=True)) + _SPACE


def _leaves_room(row: Row) -> bool:
    return _lead(row) < _WIDTH * 0.6


def _entry(row: Row) -> _Entry:
    font, trait = label_font(SMALLEST), " ".join(row.note.split())
    first = next(iter(wrapped(trait, font, _WIDTH - _lead(row))), "")
    return _Entry(row, (first, *wrapped(trait.removeprefix(first), font, _WIDTH - _INDENT)))


def _in_columns(entries: Sequence[_Entry]) -> list[list[_Entry]]:
    """In order, with about as many lines in each."""
    ends = list(accumulate(len(entry.lines) for entry in entries))
    columns: list[list[_Entry]] = [[] for _ in range(_COLUMNS)]
    for entry, end in zip(entries, ends, strict=True):
        columns[int((end - len(entry.lines) / 2) * _COLUMNS / ends[-1])].append(entry)
    return columns


def _draw_column(painter: QPainter, rect: QRectF, entries: Sequence[_Entry], pitch: float) -> None:
    """A name that is taken is struck out, and its trait gives way to whoever took it."""
    top, bold, plain = rect.top(), story_font(SMALLEST, bold=True), label_font(SMALLEST)
    for index, entry in enumerate(entries):
        row, line = entry.row, QRectF(rect.left(), top, rect.width(), pitch)
        if index % 2:
            band = QRectF(line.left() - 6, top, line.width() + 12, pitch * len(entry.lines))
            painter.fillRect(band, palette.faded(palette.SEPIA, 0.075))
        name = Paragraph((row.text,), bold, pitch, True)
        draw_lines(
            painter, line, name, palette.SEPIA if row.who else palette.RED, struck=bool(row.who)
        )
        place = line.adjusted(_lead(row), 0, 0, 0)
        if row.who:
            draw_medallion(
                painter, QPointF(place.left() + 15, place.center().y()), 15, row.who.colour
            )
            place.adjust(_INDENT + 2, 0, 0, 0)
            draw_text(painter, place, row.who.name, plain, palette.SEPIA)
        else:
            for words in entry.lines:
                draw_lines(painter, place, Paragraph((words,), plain, pitch, True), palette.INK)
                place = QRectF(rect.left() + _INDENT, place.bottom(), _WIDTH - _INDENT, pitch)
        top += pitch * len(entry.lines)
