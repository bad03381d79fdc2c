"""The score sheet: a parchment with a column for each player, and the parts beside it."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.views.models import Column, MatchView, Person, ScorePage
from companion.portraits.busts import Bust
from companion_ui.games.cage_match.stage.score_rows import (
    Grid,
    draw_question,
    draw_row,
    draw_unused_rows,
    figure,
    row_heights,
)
from companion_ui.games.cage_match.stage.score_sidebar import arrange_sidebar
from companion_ui.pieces.portraits import draw_seated, portrait_rect
from companion_ui.pieces.tokens import draw_crown, draw_seal
from companion_ui.stage.canvas import CANVAS, SMALLEST
from companion_ui.stage.furniture import draw_framed_table
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.truncate import shortened
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_parchment, draw_plate
from companion_ui.theme.paint import fill, inset, rounded
from companion_ui.theme.text import (
    CENTRE,
    draw_lines,
    draw_text,
    fit_line,
    fit_paragraph,
    text_width,
)

_PAGE = QRectF(500, 56, 1324, 968)
_HEAD = QRectF(536, 80, 1260, 138)
_FOOT = QRectF(536, 856, 1260, 144)


def score_grid(page: ScorePage) -> Grid:
    count = len(page.columns)
    width = 156 if count <= 4 else 124 if count <= 6 else 100 if count <= 8 else 832 // count
    return Grid(_HEAD.right() - count * width, width, count)


def arrange_score_sheet(view: MatchView, page: ScorePage) -> Layout:
    grid, people = score_grid(page), [column.who for column in page.columns]
    faces = [column.face for column in page.columns]
    lit = people.index(page.reviewed) if page.reviewed in people else None
    layout = {
        "table": panel(draw_framed_table, CANVAS, palette.DARK_GREEN_FELT),
        "page": panel(_draw_page, _PAGE, grid, lit),
        **arrange_sidebar(view, page),
        "head": panel(_draw_head, _HEAD, page.overline, page.title, people, faces, grid),
    }
    if page.columns:
        layout["totals"] = panel(_draw_totals, _FOOT, page.columns, page.gained, grid)
    top = _HEAD.bottom() + 2
    floor = _FOOT.top() if page.columns else _FOOT.bottom()
    heights = row_heights(
        page.rows, grid, _HEAD.left(), floor - top - 2, question=bool(page.question)
    )
    for index, height in enumerate(heights):
        row, rect = page.rows[index], QRectF(_HEAD.left(), top, _HEAD.width(), height)
        if row.current and page.question:
            layout[f"row {index}"] = panel(draw_question, rect, row, grid, page.question, people)
        else:
            layout[f"row {index}"] = panel(draw_row, rect, row, grid)
        top += height
    layout["unused"] = panel(
        draw_unused_rows, QRectF(_HEAD.left(), top, _HEAD.width(), floor - top)
    )
    return layout


def draw_double_rule(painter: QPainter, left: float, y: float, width: float) -> None:
    painter.fillRect(QRectF(left, y - 3.5, width, 2.5), palette.INK)
    painter.fillRect(QRectF(left, y + 2, width, 1), palette.SEPIA)


def _draw_page(painter: QPainter, rect: QRectF, grid: Grid, lit: int | None) -> None:
    draw_parchment(painter, rect, ruled=True)
    whole = QRectF(0, _HEAD.top(), 0, _FOOT.bottom() - _HEAD.top())
    for index in range(0, grid.count, 2):
        painter.fillRect(grid.cell(index, whole), palette.faded(palette.SEPIA, 0.075))
    if lit is not None:
        fill(painter, rounded(grid.cell(lit, whole), 12), palette.faded(palette.BRASS, 0.55))


def _draw_head(
    painter: QPainter,
    rect: QRectF,
    overline: str,
    title: str,
    people: Sequence[Person],
    faces: Sequence[Bust | None],
    grid: Grid,
) -> None:
    words = QRectF(rect.left() + 9, rect.top() + 14, grid.left - rect.left() - 20, 40)
    heading = fit_line(title, story_font(50, bold=True), words.width(), 36)
    if not heading.whole:
        heading = fit_paragraph(title, story_font(34, bold=True), words.width(), 76, SMALLEST, 1.1)
    font = title_font(SMALLEST)
    if text_width(overline, font) > words.width():
        font = label_font(SMALLEST, bold=True)
    draw_text(painter, words, overline, font, palette.RED)
    draw_lines(painter, words.adjusted(0, 38, 0, 72), heading, palette.INK)
    _draw_names(painter, rect, people, faces, grid)
    draw_double_rule(painter, rect.left(), rect.bottom() - 3, rect.width())


def _lowered(widths: Sequence[float], column: float) -> set[int]:
    """The names that go on a second line, where they have two columns' room: the longest."""
    # A name may borrow from a neighbour's column, but not from beyond the first or last.
    ends = 0, len(widths) - 1
    spans = [max(w, 2 * w - column) if n in ends else w for n, w in enumerate(widths)]
    crowded = [{n, n + 1} for n, pair in enumerate(pairwise(spans)) if sum(pair) > 2 * column - 18]
    lowered: set[int] = set()
    for n in sorted(range(len(spans)), key=lambda n: -spans[n]):
        if any(n in pair for pair in crowded) and not lowered & {n - 1, n + 1}:
            lowered.add(n)
    return lowered if all(pair & lowered for pair in crowded) else set(range(1, len(spans), 2))


def _draw_names(
    painter: QPainter,
    rect: QRectF,
    people: Sequence[Person],
    faces: Sequence[Bust | None],
    grid: Grid,
) -> None:
    font, names = label_font(SMALLEST, bold=True), [who.name for who in people]
    lowered = _lowered([text_width(name, font) for name in names], grid.width)
    columns = rect.adjusted(grid.left - rect.left(), 0, 0, 0)
    for index, who in enumerate(people):
        middle = grid.cell(index, rect).center().x()
        cell = inset(grid.cell(index, rect), 8 - grid.width / 2, 0) & columns
        height, level = (70, 81 + 31 * (index in lowered)) if lowered else (96, 109)
        arch = portrait_rect(QPointF(middle, rect.top() - 6), height)
        draw_seated(painter, arch, faces[index], who.colour)
        name = shortened(names, index, font, cell.width())
        width = text_width(name, font)
        left = min(max(middle - width / 2, cell.left()), cell.right() - width)
        draw_text(
            painter, QRectF(left, rect.top() + level - 18, width, 36), name, font, palette.INK
        )


def _draw_totals(
    painter: QPainter, rect: QRectF, columns: Sequence[Column], gained: str, grid: Grid
) -> None:
    draw_double_rule(painter, rect.left(), rect.top() + 3, rect.width())
    totals = QRectF(rect.left() + 9, rect.top() + 34, grid.left - rect.left() - 20, 70)
    gains = QRectF(totals.left(), totals.bottom() + 2, totals.width(), 38)
    figures = [figure(column.total) for column in columns if column.total is not None]
    heading = "Running total" if figures else "Totals are sealed"
    draw_text(painter, totals, heading, story_font(44, bold=True), palette.INK, smallest=SMALLEST)
    draw_text(painter, gains, gained, label_font(SMALLEST), palette.SEPIA)
    fits = (fit_line(text, story_font(58, bold=True), grid.width - 22, 28) for text in figures)
    font = min((fit.font for fit in fits), key=lambda font: font.pixelSize(), default=None)
    for index, column in enumerate(columns):
        cell = inset(grid.cell(index, totals), 6, 0)
        if column.leads:
            draw_plate(painter, cell, corner=12, shadow=False)
            draw_crown(painter, QPointF(cell.center().x(), cell.top() - 8), 36)
        if font:
            draw_text(painter, cell, figures[index], font, palette.INK, CENTRE)
        else:
            draw_seal(painter, cell.center(), min(30, cell.width() / 2))
        if gained:
            small = label_font(SMALLEST, bold=True)
            draw_text(painter, grid.cell(index, gains), column.gained, small, palette.SEPIA, CENTRE)
