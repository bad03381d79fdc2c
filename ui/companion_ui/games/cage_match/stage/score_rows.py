"""The lines of the score sheet: open, sealed, being read, or in question."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from companion.games.cage_match.views.models import Person, Question, ScoreRow, Tick
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.labels import draw_pill
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.tokens import draw_seal, draw_token
from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, resized, story_font
from companion_ui.theme.materials import draw_enamel, draw_ribbon
from companion_ui.theme.paint import around, circle, inset, polyline, stroke
from companion_ui.theme.text import (
    CENTRE,
    RIGHT,
    balanced,
    draw_lines,
    draw_paragraph,
    draw_text,
    fit_line,
    fit_paragraph,
    text_width,
    wrapped,
)

_LEADING, _PADDING, _INDENT = 1.1, 8, 24
_QUESTION, _ROOMY = 142, 106
_TOKEN = 24
_SEALED = (QColor("#E0CA9A"), QColor("#D9C08C"))
_ANSWERS = {"yes": "Yes", "no": "No", "abstains": "Pass", "voting": "Voting", "claims": "Claims"}


@dataclass(frozen=True)
class Grid:
    """The players' columns."""

    left: float
    width: float
    count: int
    numbers: float = 30  # the width of the margin for the lines' numbers

    def cell(self, index: int, row: QRectF) -> QRectF:
        return QRectF(self.left + index * self.width, row.top(), self.width, row.height())


def row_heights(
    rows: Sequence[ScoreRow], grid: Grid, left: float, room: float, *, question: bool = False
) -> list[float]:
    """Each row gets what its wording needs, and then the short ones share what is left."""
    asked = [_QUESTION * (row.current and question) for row in rows]
    room -= sum(asked)
    line = QRectF(left, 0, 1260, 0)
    counts = [
        len(wrapped(row.text, resized(_font(row), SMALLEST), _wording(line, row, grid).width()))
        for row in rows
    ]
    for most in range(6, 0, -1):
        needs = [max(46, int(min(n, most) * SMALLEST * _LEADING) + _PADDING) for n in counts]
        if sum(needs) <= room:
            break

    def levelled(level: int) -> list[int]:
        return [max(need, level) for need in needs]

    level = next((level for level in range(_ROOMY, 0, -1) if sum(levelled(level)) <= room), 0)
    return [height + extra for height, extra in zip(levelled(level), asked, strict=True)]


def tick_centre(rect: QRectF, grid: Grid, column: int) -> QPointF:
    return grid.cell(column, rect).center()


def figure(total: int) -> str:
    return str(total).replace("-", "−")


def in_points(total: int) -> str:
    return f"{figure(total)} {'point' if abs(total) == 1 else 'points'}"


def draw_rule_under(painter: QPainter, rect: QRectF) -> None:
    rule = QRectF(rect.left(), rect.bottom() - 1, rect.width(), 1.5)
    painter.fillRect(rule, palette.faded(palette.DARK_BRASS, 0.35))


def draw_unused_rows(painter: QPainter, rect: QRectF) -> None:
    """The rest of a short page is ruled, as a ledger's would be."""
    count = round(rect.height() / _ROOMY)
    for row in range(1, count):
        draw_rule_under(painter, rect.adjusted(0, 0, 0, -rect.height() * row / count))


def draw_row(painter: QPainter, rect: QRectF, row: ScoreRow, grid: Grid) -> None:
    if row.sealed:
        _draw_sealed(painter, rect, row)
        return
    if row.current:
        draw_enamel(painter, inset(rect, -11, 1))
    else:
        draw_rule_under(painter, rect)
    _draw_line(painter, rect, row, grid)


def draw_question(
    painter: QPainter,
    rect: QRectF,
    row: ScoreRow,
    grid: Grid,
    question: Question,
    people: Sequence[Person],
) -> None:
    """The current row, with the question opened under it."""
    draw_enamel(painter, inset(rect, -11, 1))
    line = rect.adjusted(0, 0, 0, -_QUESTION)
    _draw_line(painter, line, row, grid)
    rule = QRectF(rect.left() + 12, line.bottom(), rect.width() - 24, 1.5)
    painter.fillRect(rule, palette.faded(palette.BRASS, 0.45))

    bold, left = label_font(SMALLEST, bold=True), rect.left() + 12
    words = QRectF(left, line.bottom() + 20, grid.left - left - 8, 42)
    tag = QRectF(left, words.top(), text_width(question.tag, bold) + 32, 42)
    font = label_font(32, bold=True)
    # A question too long for the wording's column runs above the answers.
    beside = fit_line(question.text, font, words.right() - tag.right() - 14, SMALLEST).whole
    if not beside:
        tag.translate(0, -12)
        words = QRectF(left, tag.top(), rect.width() - 24, 42)
    draw_pill(painter, tag, question.tag)
    words.setLeft(tag.right() + 14)
    draw_text(painter, words, question.text, font, palette.IVORY, smallest=SMALLEST)
    tally = QRectF(left, tag.bottom() + 4, grid.left - left - 8, rect.bottom() - tag.bottom() - 12)
    count = fit_paragraph(
        question.tally, label_font(SMALLEST), tally.width(), tally.height(), leading=1.15
    )
    draw_lines(painter, tally, balanced(count), palette.IVORY)
    answers = QRectF(0, line.bottom() + (20 if beside else 52), 0, 48)
    for index, (answer, who) in enumerate(zip(question.answers, people, strict=True)):
        _draw_answer(painter, grid.cell(index, answers), answer, who, 52 if beside else 42)


def _font(row: ScoreRow) -> QFont:
    heading = not (row.points or row.ticks)
    return story_font(34, bold=row.current or heading)


def _points_width(row: ScoreRow) -> float:
    """The words of "+2 each" stand one above the other."""
    font = _points_font(row)
    return max((text_width(word, font) for word in row.points.split()), default=0)


def _points_font(row: ScoreRow) -> QFont:
    return story_font(SMALLEST if " " in row.points else 32, bold=True)


def _wording(rect: QRectF, row: ScoreRow, grid: Grid) -> QRectF:
    words = rect.adjusted(
        9 + grid.numbers * bool(row.number) + _INDENT * min(row.depth, 3), 0, 0, 0
    )
    if row.points or row.ticks:
        words.setRight(grid.left - 24 - _points_width(row))
    return words


def _draw_line(painter: QPainter, rect: QRectF, row: ScoreRow, grid: Grid) -> None:
    ink, red = (palette.IVORY, palette.GILT) if row.current else (palette.INK, palette.RED)
    words, font = _wording(rect, row, grid), _font(row)
    if row.number:
        place = QRectF(rect.left() + 2, rect.top(), grid.numbers, rect.height())
        faint = palette.GILT if row.current else palette.SEPIA
        draw_text(painter, place, str(row.number), label_font(SMALLEST, bold=True), faint, CENTRE)
    if row.depth:
        x, y = words.left() - 20, rect.center().y()
        trim = palette.BRASS if row.current else palette.DARK_BRASS
        stroke(painter, polyline((x, y - 14), (x, y + 1), (x + 11, y + 1)), trim, 2)
    # Lines of nearly one size read as a list; many columns leave room for less.
    size = 34 if grid.left - rect.left() > 480 else 30
    fitted = fit_line(row.text, resized(font, size), words.width(), size - 2)
    if not fitted.whole:
        height = words.height() - _PADDING + 1
        font = resized(font, size - 2)
        fitted = balanced(fit_paragraph(row.text, font, words.width(), height, SMALLEST, _LEADING))
    draw_lines(painter, words, fitted, ink)
    points = QRectF(words.right() + 9, rect.center().y() - 32, _points_width(row) + 1, 64)
    draw_paragraph(painter, points, row.points, _points_font(row), red, RIGHT, leading=1.02)
    for index, tick in enumerate(row.ticks):
        _draw_tick(painter, tick_centre(rect, grid, index), tick, row.current)


def _draw_sealed(painter: QPainter, rect: QRectF, row: ScoreRow) -> None:
    band = inset(rect, 8, max(3, (rect.height() - 56) / 2))
    draw_ribbon(painter, band, _SEALED, shadow=False)
    draw_seal(painter, QPointF(band.left() + 56, band.center().y()), band.height() / 2)
    font = story_font(30, italic=True)
    draw_text(painter, band.adjusted(100, 0, -30, 0), row.text, font, palette.SEPIA)


def _draw_tick(painter: QPainter, centre: QPointF, tick: Tick, on_enamel: bool) -> None:
    faint = palette.faded(palette.IVORY, 0.6) if on_enamel else palette.DARK_BRASS
    if tick.state == "barred":
        draw_glyph(painter, centre, 16, "dash", palette.faded(faint, 0.45))
    elif tick.state == "empty":
        stroke(painter, circle(centre, 15), faint, 1.8)
    elif tick.state == "claimed" and tick.count <= 1:
        draw_token(painter, centre, _TOKEN, "tick")
    else:
        shades, ink, sign = {
            "claimed": (palette.GREEN_RIBBON, palette.IVORY, ""),
            "clash": (palette.RED_RIBBON, palette.IVORY, "!"),
            "asked": (palette.BRASS_PLATE, palette.INK, "?"),
        }[tick.state]
        text = f"{tick.count}{sign}" if tick.count > 1 else sign
        font = label_font(SMALLEST, bold=True) if tick.count > 1 else story_font(36, bold=True)
        if (width := text_width(text, font)) > 36:
            pill = inset(around(centre, _TOKEN), _TOKEN - width / 2 - 10, 0)
            draw_enamel(painter, pill, shades, corner=_TOKEN, shadow=False)
        else:
            draw_token(painter, centre, _TOKEN, None, shades)
        draw_text(painter, around(centre, 42), text, font, ink, CENTRE)


def _draw_answer(painter: QPainter, cell: QRectF, answer: str, who: Person, drop: float) -> None:
    centre = cell.center()
    if answer == "yes":
        draw_token(painter, centre, _TOKEN, "tick", (palette.IVORY, palette.IVORY), palette.GREEN)
    elif answer == "no":
        draw_token(painter, centre, _TOKEN, "cross", palette.RED_RIBBON)
    elif answer == "claims":
        draw_medallion(painter, centre, _TOKEN + 1, who.colour)
    elif answer != "out":
        stroke(painter, circle(centre, _TOKEN - 1), palette.MIST, 1.8, dash=5)
        draw_glyph(painter, centre, 24, "dots" if answer == "voting" else "dash", palette.MIST)
    decided = answer in ("yes", "no")
    word = fit_line(_ANSWERS.get(answer, ""), label_font(SMALLEST, bold=decided), cell.width() - 4)
    if word.whole:
        ink = palette.IVORY if decided else palette.MIST
        draw_lines(painter, cell.translated(0, drop), word, ink, CENTRE)
