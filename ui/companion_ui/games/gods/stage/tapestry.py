"""The Tapestry page: the cloth on its rod, with words beside it."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.gods.cards import FACES, Face
from companion.games.gods.tables import LINKS
from companion.games.gods.views.models import GodView, SagaView
from companion_ui.games.gods.art.icons import draw_knot, draw_link
from companion_ui.games.gods.art.tapestry_cloth import (
    CHOSEN,
    CLOTH,
    at_era,
    cell_rect,
    draw_changed,
    draw_grid,
    draw_seam,
    draw_weave,
    index_ground,
)
from companion_ui.games.gods.stage.frame import Frame
from companion_ui.games.gods.stage.selection import StageSelection
from companion_ui.games.gods.stage.tapestry_notes import arrange_margin
from companion_ui.pieces.cards import draw_index
from companion_ui.stage.canvas import CANVAS, SMALLEST
from companion_ui.stage.furniture import draw_framed_table
from companion_ui.stage.panel import Layout, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_lozenge
from companion_ui.theme.paint import circle, downward, fill, polyline, radial, rounded, stroke
from companion_ui.theme.shadows import draw_shadow
from companion_ui.theme.text import RIGHT, draw_text, text_width

_HANGING = QRectF(110, 90, 1196, 920)
_GRID = QRectF(490, 160, 780, 780)
_NAMES = QRectF(136, 160, 354, 780)
_WALL = (QColor("#2A2018"), QColor("#0E0907"))
_KEY = {"Creditor": "Creditor (is owed)", "Owing": "Owing (owes)"}


def arrange_tapestry(view: SagaView, selection: StageSelection, frame: Frame) -> Layout:
    cloth, named = at_era(view, selection.era)
    pairs = _marked(view, selection)
    lit = (
        {selection.god, selection.other}
        if selection.god
        else set(pairs[0])
        if len(pairs) == 1
        else set()
    )
    layout = {
        "table": panel(draw_framed_table, CANVAS, _WALL),
        "hanging": panel(_draw_hanging, _HANGING.adjusted(-20, -30, 20, 20)),
        "columns": panel(_draw_columns, QRectF(490, 106, 780, 46), named, lit),
        "names": panel(_draw_names, _NAMES, tuple(view.gods.values()), named, lit),
        "grid": panel(draw_grid, _GRID, cloth, named),
    }
    for pair in pairs:
        for god, other in (pair, pair[::-1]):
            rect = cell_rect(_GRID, god, other)
            layout[f"cell {god} {other}"] = panel(
                draw_changed, rect, cloth, god, other, sparkle=not selection.god
            )
    return layout | arrange_margin(view, selection, frame)


def _marked(view: SagaView, selection: StageSelection) -> list[tuple[Face, Face]]:
    if selection.god:
        return [(selection.god, selection.other)] if selection.other else []
    threads = [woven.thread for woven in view.history.woven]
    era = view.era if selection.era is None else selection.era
    if selection.era is not None or view.summing_up:
        return [(thread.god, thread.other) for thread in threads if thread.era == era > 0]
    return [(thread.god, thread.other) for thread in threads[-1:]]


def _draw_hanging(painter: QPainter, _: QRectF) -> None:
    cloth, red = _HANGING, QColor("#7E1F1C")
    draw_shadow(painter, cloth, 4)
    for index, x in enumerate(range(int(cloth.left()) + 3, int(cloth.right()), 4)):
        end = (x + (index % 4 - 1.5) * 2, cloth.bottom() + 28 + index * 7 % 9)
        stroke(
            painter,
            polyline((x, cloth.bottom()), end),
            palette.BRASS.darker(100 + index % 3 * 25),
            2,
        )
    painter.fillRect(cloth, CLOTH)
    for left in (cloth.left(), cloth.right() - 26):
        painter.fillRect(QRectF(left, cloth.top(), 26, cloth.height()), red)
        for y in range(int(cloth.top()) + 18, int(cloth.bottom()) - 8, 26):
            draw_lozenge(painter, QPointF(left + 13, y), 10, palette.BRASS)
            draw_lozenge(painter, QPointF(left + 13, y), 4, CLOTH)
    painter.fillRect(QRectF(cloth.left(), cloth.bottom() - 4, cloth.width(), 8), red)
    draw_weave(painter, cloth)
    rod = QRectF(cloth.left() - 16, 60, cloth.width() + 32, 17)
    fill(painter, rounded(rod, 4), downward(rod, palette.BRASS, palette.IVORY, palette.DARK_BRASS))
    for knob in (rod.left() - 6, rod.right() + 6):
        shine = radial(QPointF(knob - 5, 62), 24, (0, palette.GILT), (1, palette.DARK_BRASS))
        fill(painter, circle(QPointF(knob, 68), 17), shine)
    for loop in range(9):
        tab = QRectF(cloth.left() + loop * (cloth.width() - 46) / 8, 55, 46, 37)
        fill(painter, rounded(tab, 4), downward(tab, *palette.RED_RIBBON))
        draw_weave(painter, tab)
    corner, italic = QRectF(150, 106, 330, 46), story_font(30, italic=True)
    draw_text(painter, corner, "Row god to column god", italic, palette.GILT)
    left = 152.0
    for link in LINKS:
        draw_link(painter, QRectF(left, 956, 39, 39), link)
        words = QRectF(left + 48, 956, 400, 39)
        left = draw_text(
            painter, words, _KEY.get(link, link), label_font(28), palette.IVORY
        ).right()
        left += 26
    draw_knot(painter, QPointF(left + 18, 975), 10)
    draw_text(painter, QRectF(left + 46, 956, 70, 39), "Tie", label_font(28), palette.IVORY)


def _draw_columns(
    painter: QPainter, rect: QRectF, named: Collection[Face], lit: Collection[Face | None]
) -> None:
    for index, god in enumerate(FACES):
        place = QRectF(rect.left() + 65 * index + 2.5, rect.top(), 60, rect.height())
        draw_index(painter, place, god, index_ground(named=god in named, chosen=god in lit))


def _draw_names(
    painter: QPainter,
    rect: QRectF,
    gods: tuple[GodView, ...],
    named: Collection[Face],
    lit: Collection[Face | None],
) -> None:
    for index, god in enumerate(gods):
        row = QRectF(rect.left(), rect.top() + 65 * index, rect.width(), 65)
        if god.card in lit:
            painter.fillRect(row, CHOSEN)
            draw_weave(painter, row)
        draw_god(painter, row.adjusted(12, 0, -10, 0), god, named=god.card in named)
    for suit in range(5):
        y = rect.top() + 195 * suit
        draw_seam(painter, (rect.left(), y), (rect.right(), y))


def draw_god(painter: QPainter, rect: QRectF, god: GodView, *, named: bool) -> None:
    """Index, name and domain, which goes under a long name."""
    index = QRectF(rect.left(), rect.center().y() - 20, 64, 40)
    draw_index(painter, index, god.card, index_ground(named=named))
    room = rect.adjusted(76, 0, 0, 0)
    if not named:
        draw_text(painter, room, "not yet named", story_font(30, italic=True), palette.MIST)
        return
    font, small = story_font(32, bold=True), label_font(28)
    fits = text_width(god.name, story_font(28, bold=True)) + text_width(god.domain, small) + 12
    if fits <= room.width():
        room.setRight(draw_text(painter, room, god.domain, small, palette.MIST, RIGHT).left() - 12)
    elif god.domain:
        below = QRectF(room.left(), room.center().y() - 1, room.width(), 30)
        draw_text(painter, below, god.domain, small, palette.MIST)
        room, font = below.translated(0, -29), story_font(SMALLEST, bold=True)
    draw_text(painter, room, god.name, font, palette.IVORY, smallest=SMALLEST)
