"""The Tapestry on one page, with its debts, enmities and ties below or overleaf."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.rules.narrative import Change, Figure, Weave
from companion_ui.chronicle.printing import marks
from companion_ui.chronicle.printing.flow import (
    MM,
    Box,
    drawn,
    level,
    one_line,
    paint_pieces,
    stacked,
    text,
    together,
    width_of,
)
from companion_ui.chronicle.printing.marks import CAPTION, NOTE, RULE, STRONG
from companion_ui.theme import palette
from companion_ui.theme.paint import circle, polygon, polyline, rounded, stroke

_CELL, _BORDER = 10 * MM, 3 * MM
_GUTTER, _GAP = 4 * MM, 4
_NAME = STRONG._replace(size=18)
_SEAM = QColor("#C0564B")
_LEGEND = {
    "Owing": "The row owes the column",
    "Creditor": "The row is owed",
    "Enemy": "Enemies",
    "Ally": "Allies",
    "": "Neutral is left for a pencil",
}


def boxes(weave: Weave, width: float, height: float) -> Iterator[Box]:
    title = marks.title(weave.over, weave.title, weave.under, width)
    head = stacked([title, _cloth(weave, width)], 5 * MM)
    yield replace(head, new_page=True, running=weave.title)
    step, room = (width + _GUTTER) / len(weave.lists), height - head.height - 2 * MM
    column = step - _GUTTER
    lists = [
        [
            _list_name(one.heading, one.link, column),
            *(_entry(change, column) for change in one.changes),
        ]
        for one in weave.lists
    ]
    if any(_fitting(one, room) < len(one) for one in lists):
        lists = _run_on(lists, room) or lists
    here, overleaf = [], []
    for n, (changes, lines) in enumerate(zip(weave.lists, lists, strict=True)):
        fit = _fitting(lines, room)
        here.append(stacked(lines[:fit], _GAP).at(n * step))
        if lines[fit:]:
            name = _list_name(f"More {changes.heading.lower()}", changes.link, column)
            overleaf.append(stacked([name, *lines[fit:]], _GAP).at(n * step))
    yield together(*here).but(before=2 * MM)
    if overleaf:
        yield replace(together(*overleaf), new_page=True)


def _fitting(lines: Sequence[Box], room: float) -> int:
    """How many of them a column holds."""
    feet = accumulate(one.height + _GAP + one.before * bool(n) for n, one in enumerate(lines))
    return sum(foot - _GAP <= room for foot in feet)


def _run_on(lists: Sequence[Sequence[Box]], room: float) -> list[list[Box]] | None:
    """Runs the lists on through the columns, or returns None if they still overflow."""
    rest, columns = list[Box](), []
    for name, *entries in lists:
        rest += [stacked([name, *entries[:1]], _GAP).but(before=2 * MM), *entries[1:]]
    for _ in lists:
        fit = _fitting(rest, room)
        columns.append(rest[:fit])
        del rest[:fit]
    return None if rest else columns


def _cloth(weave: Weave, width: float) -> Box:
    size = _CELL * len(weave.figures)
    left = width - _BORDER - size
    longest = max(width_of([(one.name, _NAME)]) for one in weave.figures)
    top = min(max(longest + 46, 24 * MM), 44 * MM)
    legend = (
        together(marks.link_mark(link, 26), one_line([(label, NOTE)], left - 60, 26).at(30))
        for link, label in _LEGEND.items()
    )
    parts = [level(stacked(legend), top).at(_BORDER + 6)]
    for n, figure in enumerate(weave.figures):
        parts.append(_column_head(figure, top).at(left + n * _CELL))
        parts.append(_row_head(figure, left - _BORDER).at(_BORDER, top + n * _CELL))
        for to, link in enumerate(weave.links[n]):
            cell = marks.link_mark(link, _CELL, ground=True) if link else drawn(_CELL, _own_cell)
            parts.append(cell.at(left + to * _CELL, top + n * _CELL))
    cloth = together(*parts)

    def paint(painter: QPainter) -> None:
        paint_pieces(painter, cloth.pieces)
        _draw_lines(painter, QRectF(left, top, size, size), len(weave.figures))
        _draw_hanging(painter, QRectF(0, 0, width, top + size + _BORDER))
        for row, column in (weave.newest, weave.newest[::-1]) if weave.newest else ():
            ring = QRectF(left + column * _CELL, top + row * _CELL, _CELL, _CELL)
            stroke(painter, rounded(ring, 6), palette.INK, 3)

    return drawn(top + size + _BORDER + 3 * MM, paint)


def _own_cell(painter: QPainter) -> None:
    middle, reach = _CELL / 2, _CELL / 5
    corners = (0, -reach), (reach, 0), (0, reach), (-reach, 0)
    stroke(painter, polygon(*corners).translated(middle, middle), RULE, 1.2)


def _column_head(figure: Figure, height: float) -> Box:
    name = text([(figure.name, _NAME)], height - 42, 20)
    if name.height > _CELL:
        name = one_line([(figure.name, _NAME)], height - 42, 20)

    def upright(painter: QPainter) -> None:
        painter.translate((_CELL - name.height) / 2, height - 32)
        painter.rotate(-90)
        paint_pieces(painter, name.pieces)

    card = marks.card_mark(figure.card, 26).at(_CELL / 2 - 15, height - 28)
    return together(drawn(height, upright), card)


def _row_head(figure: Figure, width: float) -> Box:
    left, room = 82, width - 88
    if figure.name:
        lines = ([(figure.name, _NAME)], [(figure.about, CAPTION._replace(size=16))])
        name = level(stacked(one_line(line, room, 22) for line in lines), _CELL)
    else:
        name = marks.rule(room).at(0, _CELL - 14)
    face = marks.face(figure.face, _CELL - 10, outlined=True).at(5, 5)
    return together(face, marks.card_mark(figure.card, _CELL).at(46), name.at(left))


def _draw_lines(painter: QPainter, grid: QRectF, count: int) -> None:
    """A seam parts the suits."""
    for n in range(count + 1):
        x, y, seam = grid.left() + n * _CELL, grid.top() + n * _CELL, n % 3 == 0
        draw = partial(stroke, brush=_SEAM if seam else RULE, width=0.8, dash=5 * seam)
        draw(painter, polyline((x, 0 if seam else grid.top()), (x, grid.bottom())))
        draw(painter, polyline((_BORDER, y), (grid.right(), y)))


def _draw_hanging(painter: QPainter, rect: QRectF) -> None:
    """Draws the cloth's rod, border and fringe."""
    stroke(painter, rounded(rect, 0), _SEAM, 1)
    stroke(painter, rounded(rect.adjusted(_BORDER, 0, -_BORDER, -_BORDER), 0), _SEAM, 0.8)
    stroke(painter, rounded(QRectF(-12, -10, rect.width() + 24, 7), 3), palette.DARK_BRASS, 1)
    for x in (-21, rect.width() + 21):
        stroke(painter, circle(QPointF(x, -6.5), 9), palette.DARK_BRASS, 1)
    for n in range(9):
        tab = QRectF(n * (rect.width() - 26) / 8, -15, 26, 15)
        stroke(painter, rounded(tab, 3), _SEAM, 1)
    lozenge = polygon((0, -5), (4, 0), (0, 5), (-4, 0))
    for y in range(14, int(rect.height()) - 14, 20):
        for x in (_BORDER / 2, rect.width() - _BORDER / 2):
            stroke(painter, lozenge.translated(x, y), _SEAM, 0.8)
    for step, x in enumerate(range(3, int(rect.width()), 7)):
        thread = polyline((x, rect.bottom()), (x, rect.bottom() + 10 + step % 3 * 3))
        stroke(painter, thread, RULE, 0.8)


def _list_name(name: str, link: str, width: float) -> Box:
    style = marks.HEADING._replace(colour=marks.LINK_INKS[link][1])
    return together(marks.link_mark(link, 28), marks.heading(name, width - 32, style).at(32))


def _entry(change: Change, width: float) -> Box:
    """Sets a change as one piece, so that no page break parts a cause from its gods."""
    cause = text([(change.cause, CAPTION._replace(size=16))], width, 19)
    box = stacked([text([(change.title, _NAME)], width, 22), cause])
    return drawn(box.height, partial(paint_pieces, pieces=box.pieces))
