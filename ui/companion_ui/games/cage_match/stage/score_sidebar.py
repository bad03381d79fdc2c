"""Beside the score sheet: its parts as tabs, who leads, and what the table does now."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.views.models import Column, MatchView, Part, ScorePage
from companion.rules.turn import Turn
from companion_ui.games.cage_match.stage.score_rows import in_points
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.tokens import draw_seal, draw_token
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.names import draw_named
from companion_ui.stage.panel import Layout, Panel, panel
from companion_ui.stage.prompt import draw_follows, fit_prompt
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_mat, draw_plate
from companion_ui.theme.paint import fill, linear, rounded
from companion_ui.theme.text import (
    CENTRE,
    draw_lines,
    draw_text,
    fit_line,
    fit_paragraph,
)

_LEFT, _WIDTH = 96, 368
_TO_THE_PAGE = 36
_WORDS_LEFT = 76


def arrange_sidebar(view: MatchView, page: ScorePage) -> Layout:
    heading = "The Reckoning" if page.columns else "The Sheet"
    layout = {"title": title_panel(heading, view.title)}
    layout["follows"] = panel(draw_follows, QRectF(_LEFT, 989, _WIDTH, 36), view.follows)
    floor = 984
    if page.prompt:
        layout["prompt"] = panel(
            draw_small_prompt, QRectF(_LEFT, floor - 100, _WIDTH, 100), page.turn
        )
        floor -= 114
    if totals := [column.total for column in page.columns if column.total is not None]:
        lead = QRectF(_LEFT, floor - 152, _WIDTH, 152)
        layout["lead"] = panel(_draw_lead, lead, page.columns, max(totals))
        floor -= 168
    layout["parts"] = panel(_draw_parts, QRectF(_LEFT, 174, _WIDTH + 8, floor - 174), page.parts)
    return layout


def title_panel(heading: str, title: str) -> Panel:
    return panel(_draw_title, QRectF(_LEFT, 58, _WIDTH + 16, 98), heading, title)


def _draw_title(painter: QPainter, rect: QRectF, heading: str, title: str) -> None:
    above, below = rect.adjusted(2, 0, 0, -42), rect.adjusted(4, 56, 0, 0)
    draw_text(painter, above, heading, title_font(44), palette.GILT, smallest=SMALLEST)
    draw_text(painter, below, title, story_font(30, italic=True), palette.IVORY, smallest=SMALLEST)


def draw_small_prompt(painter: QPainter, rect: QRectF, turn: Turn) -> None:
    draw_plate(painter, rect, corner=20)
    words = fit_prompt(turn, rect.width() - 36, rect.height() - 8, 32)
    draw_lines(painter, rect, words, palette.INK, CENTRE)


def _draw_lead(painter: QPainter, rect: QRectF, columns: Sequence[Column], best: int) -> None:
    draw_mat(painter, rect)
    leaders = [column for column in columns if column.leads] or columns
    heading = "In the lead" if len(leaders) == 1 else "Level"
    if len(leaders) == len(columns) > 1:
        heading = "All level"
    line = QRectF(rect.left() + 20, rect.top() + 14, rect.width() - 40, 36)
    draw_text(painter, line, heading, title_font(SMALLEST), palette.GILT, CENTRE)
    middle = line.translated(0, 44).adjusted(0, -6, 0, 6)
    if len(leaders) == 1:
        who, font = leaders[0].who, label_font(40, bold=True)
        draw_named(painter, middle, who.colour, who.name, font, palette.IVORY)
    else:
        step = min(56, middle.width() / len(leaders))
        for index, column in enumerate(leaders):
            centre = middle.center() + QPointF((index - (len(leaders) - 1) / 2) * step, 0)
            draw_medallion(painter, centre, min(24, step / 2 - 1), column.who.colour)
    points = f"{in_points(best)} so far"
    draw_text(painter, line.translated(0, 88), points, story_font(28), palette.IVORY, CENTRE)


def _draw_parts(painter: QPainter, rect: QRectF, parts: Sequence[Part]) -> None:
    gap = 14 if len(parts) <= 5 else 7
    # The open part keeps its note even when its title takes two lines.
    opened = sum(part.state == "open" for part in parts)
    room = rect.height() + gap
    height = min(96, room / max(1, len(parts)) - gap)
    if height < 96 and len(parts) > opened:
        height = (room - opened * (100 + gap)) / (len(parts) - opened) - gap
    top = rect.top()
    for index, part in enumerate(parts):
        tab = QRectF(_LEFT, top, _WIDTH, max(height, 100) if part.state == "open" else height)
        if index:
            painter.fillRect(QRectF(_LEFT + 38, top - gap, 2, gap), palette.BRASS)
        _draw_part(painter, tab, part)
        top = tab.bottom() + gap


def _draw_part(painter: QPainter, tab: QRectF, part: Part) -> None:
    mark, radius = QPointF(tab.left() + 39, tab.center().y()), min(26, tab.height() / 2 - 6)
    ink, faint = palette.IVORY, palette.MIST
    if part.state == "open":
        tab = tab.adjusted(0, 0, _TO_THE_PAGE + 1, 0)
        shape = rounded(tab, 14).united(rounded(tab.adjusted(40, 0, 0, 0), 0))
        shades = (palette.PARCHMENT_LIGHT, palette.PARCHMENT, palette.PARCHMENT_EDGE)
        fill(painter, shape, linear(tab.topLeft(), tab.topRight(), *shades))
        draw_token(painter, mark, radius, "play", palette.NAVY_ENAMEL, palette.GILT)
        ink, faint = palette.INK, palette.SEPIA
    else:
        draw_mat(painter, tab, corner=14, stitched=False)
        if part.state == "sealed":
            draw_seal(painter, mark, radius + 2)
        else:
            draw_token(painter, mark, radius, "tick", palette.BRASS_PLATE, palette.INK)
    words, font = tab.adjusted(_WORDS_LEFT, 0, -10, 0), story_font(32, bold=True)
    title = fit_line(part.title, font, words.width(), SMALLEST)
    if not title.whole:
        font = story_font(SMALLEST, bold=True)
        title = fit_paragraph(part.title, font, words.width(), min(62, tab.height()), leading=1.05)
    if title.height + 40 > tab.height():
        draw_lines(painter, words, title, ink)
        return
    draw_lines(painter, words.translated(0, -17), title, ink)
    below = words.translated(0, title.height / 2 - (2 if len(title.lines) == 1 else 0))
    draw_text(painter, below, part.note, label_font(SMALLEST), faint)
