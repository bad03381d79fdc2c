"""Draws a page to read, or a list to check, in the middle of the stage."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.views.models import Board, Listing, Notice, Row
from companion_ui.games.cage_match.stage.listing import (
    draw_columns,
    draw_grid,
    draw_ruled_rows,
    grid_height,
)
from companion_ui.pieces.portraits import draw_bust
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.card import (
    SIDE,
    Block,
    Byline,
    Flourish,
    Space,
    Words,
    card_body,
    card_height,
    draw_blank_card,
    draw_card,
)
from companion_ui.stage.panel import Layout, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_mat
from companion_ui.theme.paint import inset
from companion_ui.theme.text import balanced, fit_line, fit_paragraph

_BOARD_COLUMNS = 3
_FACE = 86


def arrange_notice(room: QRectF, notice: Notice) -> Layout:
    blocks = _blocks(notice, room.width() - 2 * SIDE, room.height())
    rect = _centred(room, max(420, card_height(blocks) + 130))
    layout = {"card": panel(draw_card, rect, notice.ribbon, palette.NAVY_ENAMEL, blocks)}
    if notice.face:  # it stands out over the corner, beside the title
        arch = QRectF(rect.left() - 6, rect.top() - 8, _FACE + SIDE, 166)
        layout["face"] = panel(draw_bust, arch, notice.face)
    return layout


def arrange_listing(room: QRectF, listing: Listing) -> Layout:
    if listing.card is None:
        rect = _centred(room, card_height([]) + 10 + 96 * max(2, len(listing.rows)))
        return {"card": panel(_draw_list, rect, listing.ribbon, listing.rows)}
    strip = room.adjusted(0, room.height() - grid_height(listing.rows, 2) - 20, 0, 0)
    above = room.adjusted(0, 0, 0, -strip.height() - 16)
    return {"cast": panel(_draw_cast, strip, listing.rows), **arrange_notice(above, listing.card)}


def arrange_board(room: QRectF, board: Board) -> Layout:
    lines = math.ceil(len(board.rows) / _BOARD_COLUMNS)
    rect = _centred(room, card_height([]) + 10 + 56 * max(4, lines))
    return {"card": panel(_draw_board, rect, board)}


def _centred(room: QRectF, height: float) -> QRectF:
    return inset(room, 0, max(0, round((room.height() - height) / 2)))


def _blocks(notice: Notice, width: float, height: float) -> list[Block]:
    """The paragraphs share the largest size at which everything fits."""
    head: list[Block] = []
    if notice.title:
        room = width - 2 * _FACE * bool(notice.face)
        title = fit_line(notice.title, story_font(56, bold=True), room, 44)
        if not title.whole:
            font = story_font(48, bold=True)
            title = balanced(fit_paragraph(notice.title, font, room, 174, 32, leading=1.2))
        head = [Words(title, palette.INK), Flourish()]
    foot: list[Block] = []
    if notice.foot and fit_line(notice.foot, label_font(SMALLEST), width).whole:
        foot = [Byline(notice.foot)]
    elif notice.foot:
        small = balanced(fit_paragraph(notice.foot, label_font(SMALLEST), width, 76))
        foot = [Words(small, palette.SEPIA)]

    def page(size: int, tallest: float) -> list[Block]:
        body: list[Block] = []
        for text in filter(None, notice.paragraphs):
            if body:
                body.append(Space() if head else Flourish())
            words = fit_paragraph(text, story_font(size), width, tallest, leading=1.26)
            body.append(Words(balanced(words), palette.INK))
        return [*head, *body, *foot]

    for size in range(38 if head else 44, SMALLEST - 1, -2):
        if card_height(blocks := page(size, 10 * height)) <= height:
            return blocks
    tallest = height
    while card_height(blocks := page(SMALLEST, tallest)) > height and tallest > 0:
        tallest -= SMALLEST
    return blocks


def _draw_list(painter: QPainter, rect: QRectF, ribbon: str, rows: Sequence[Row]) -> None:
    draw_blank_card(painter, rect, ribbon, palette.NAVY_ENAMEL)
    draw_ruled_rows(painter, card_body(rect), rows)


def _draw_board(painter: QPainter, rect: QRectF, board: Board) -> None:
    draw_blank_card(painter, rect, board.ribbon, palette.NAVY_ENAMEL)
    draw_columns(painter, inset(card_body(rect), -14, 0), board.rows, _BOARD_COLUMNS)


def _draw_cast(painter: QPainter, rect: QRectF, rows: Sequence[Row]) -> None:
    draw_mat(painter, rect, corner=16, stitched=False)
    draw_grid(painter, inset(rect, 12, 10), rows, 2, notes=False)
