"""The headed lists of facts on a page."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLayout, QWidget

from companion.table.book.views import PartView, RowView
from companion.table.passages import plain_text
from companion_ui.book.pictures import Art, Picture
from companion_ui.passages.linked_text import Follow, LinkedText
from companion_ui.passages.marks import Mark, PaperTile, draw_ground, ruled_heading
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.text import CENTRE
from companion_ui.widgets.containers import Cell
from companion_ui.widgets.layout import Grid, Item, column, row
from companion_ui.widgets.text import Label


class _Secret(Cell):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_ground(painter, rect, shown=False)


def at_top(widget: QWidget) -> QLayout:
    (holder := column(widget)).setAlignment(widget, Qt.AlignmentFlag.AlignTop)
    return holder


def part_view(
    part: PartView, art: Art, follow: Follow, more: Callable[[], object], *, narrow: bool
) -> Item:
    body: list[Item]
    if part.look == "figures":
        body = [Grid([_figure(one) for one in part.rows], 3 if narrow else len(part.rows), 4)]
    elif part.look == "pictures":
        body = [Grid([_pictured(one, art, follow) for one in part.rows], 2 if narrow else 5, 6)]
    elif part.look == "pairs" and not narrow:
        grid = Grid([_cell(_fact(one, art, follow), None) for one in part.rows], 2, 6)
        grid.setHorizontalSpacing(4 * grid.verticalSpacing())
        body = [grid]
    else:
        body = [_fact(one, art, follow, narrow=narrow and part.look == "list") for one in part.rows]
    if part.more:
        body.append(row(PaperTile(f"{part.more} more", more, name=f"more {part.heading}"), None))
    if part.secret:
        heading = ruled_heading(part.heading, Mark(shown=False))
        return _Secret(column(heading, *body, gap=5, margin=(12, 2, 12, 10)))
    return column(ruled_heading(part.heading), *body, gap=5)


def _cell(*items: Item) -> QWidget:
    return Cell(column(*items, gap=0))


def _centred(text: str, size: int, ink: QColor = palette.SEPIA) -> Label:
    return Label(text, label_font(size), ink, align=CENTRE)


def _figure(fact: RowView) -> QWidget:
    figure = Label(fact.aside, story_font(24, bold=True), palette.INK, align=CENTRE)
    return _cell(figure, _centred(plain_text(fact.spans), 15))


def _pictured(fact: RowView, art: Art, follow: Follow) -> QWidget:
    name: Item = Label(
        plain_text(fact.spans), story_font(14, bold=True), palette.INK, align=CENTRE, wrap=True
    )
    if fact.spans[0].page:
        name = LinkedText(fact.spans, follow, story_font(14, bold=True))
    secret = fact.shown is False
    aside = [_centred(fact.aside, 14)] if fact.aside else []
    picture = Picture(art, fact.icon, sealed=secret).high(62)
    card = (_Secret if secret else Cell)(column(picture, name, *aside, None, gap=0, margin=4))
    card.setAccessibleName("Secret" * secret)
    return card


def _fact(fact: RowView, art: Art, follow: Follow, *, narrow: bool = False) -> QLayout:
    """Lays out a row. On a narrow page, a label that would squeeze it goes below."""
    aside = [Label(fact.aside, label_font(15), palette.SEPIA)] if fact.aside else []
    below = narrow and (
        fact.shown is not None or len(plain_text(fact.spans)) + len(fact.aside) > 32
    )
    mark = [] if fact.shown is None else [Mark(shown=fact.shown)]
    beside = map(at_top, [*([] if below else aside), *mark])
    lines: list[Item] = [row((LinkedText(fact.spans, follow), 1), *beside)]
    if fact.cause:
        lines.append(LinkedText(fact.cause, follow, story_font(15, italic=True), palette.SEPIA))
    words = column(*lines, *(aside if below else ()), gap=0)
    icon = [at_top(Picture(art, fact.icon).wide(26).high(26))] if fact.icon else []
    return row(*icon, (words, 1), gap=9)
