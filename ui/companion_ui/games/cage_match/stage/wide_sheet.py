"""The score sheet across the whole stage: personal pages side by side, and the review."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.views.models import (
    Claimant,
    MatchView,
    Review,
    ScoreRow,
    Spread,
)
from companion_ui.games.cage_match.stage.score_rows import (
    Grid,
    draw_row,
    draw_rule_under,
    in_points,
    row_heights,
)
from companion_ui.games.cage_match.stage.score_sheet import draw_double_rule
from companion_ui.games.cage_match.stage.score_sidebar import draw_small_prompt, title_panel
from companion_ui.pieces.portraits import draw_seated, portrait_rect
from companion_ui.stage.canvas import CANVAS, SMALLEST
from companion_ui.stage.furniture import draw_framed_table
from companion_ui.stage.names import draw_named
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.prompt import draw_follows
from companion_ui.stage.truncate import shortened
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_parchment
from companion_ui.theme.paint import fill, inset, rounded
from companion_ui.theme.text import CENTRE, LEFT, RIGHT, draw_text, text_width

_PAGE = QRectF(96, 172, 1728, 852)
_INSIDE = inset(_PAGE, 36, 24)
_GUTTER, _SIDE_HEAD, _OWNER, _TICK = 36, 60, 56, 56
_NAME, _SHORTEST_BAND = 290, 76
_CLAIM_HEIGHT, _CLAIM_PADDING, _CLAIM_GAP = 44, 12, 8
_CLAIMS_WIDTH = _INSIDE.width() - _NAME


def _frame(view: MatchView, page: Spread | Review) -> Layout:
    return {
        "table": panel(draw_framed_table, CANVAS, palette.DARK_GREEN_FELT),
        "page": panel(_draw_page, _PAGE),
        "title": title_panel("The Reckoning", view.title),
        "head": panel(_draw_heading, QRectF(500, 62, 660, 90), page.title),
        "prompt": panel(draw_small_prompt, QRectF(1184, 56, 640, 70), page.turn),
        "follows": panel(draw_follows, QRectF(1184, 131, 640, 36), view.follows),
    }


def _draw_page(painter: QPainter, rect: QRectF) -> None:
    draw_parchment(painter, rect, ruled=True)


def _draw_heading(painter: QPainter, rect: QRectF, title: str) -> None:
    font = story_font(56, bold=True)
    draw_text(painter, rect, title, font, palette.IVORY, CENTRE, smallest=SMALLEST)


def arrange_spread(view: MatchView, spread: Spread) -> Layout:
    layout = _frame(view, spread)
    width = (_INSIDE.width() + _GUTTER) / len(spread.sides) - _GUTTER
    for n, side in enumerate(spread.sides):
        head = QRectF(_INSIDE.left() + n * (width + _GUTTER), _INSIDE.top(), width, _SIDE_HEAD)
        layout[f"side {n}"] = panel(_draw_side_head, head, side.title)
        grid, top = Grid(head.right() - _TICK, _TICK, 1, numbers=46), head.bottom() + 2
        lines = [row for row in side.rows if row.owner is None]
        room = _INSIDE.bottom() - top - _OWNER * (len(side.rows) - len(lines))
        heights = iter(row_heights(lines, grid, head.left(), room))
        for index, row in enumerate(side.rows):
            height = _OWNER if row.owner else next(heights)
            rect = QRectF(head.left(), top, width, height)
            layout[f"row {index} of {n}"] = panel(_draw_personal_row, rect, row, grid)
            top += height
    return layout


def _draw_side_head(painter: QPainter, rect: QRectF, title: str) -> None:
    words, font = rect.adjusted(9, 0, 0, -8), story_font(38, bold=True)
    draw_text(painter, words, title, font, palette.INK, smallest=SMALLEST)
    draw_double_rule(painter, rect.left(), rect.bottom() - 3, rect.width())


def _draw_personal_row(painter: QPainter, rect: QRectF, row: ScoreRow, grid: Grid) -> None:
    if row.owner is None:
        draw_row(painter, rect, row, grid)
        return
    painter.fillRect(rect, palette.faded(palette.BRASS, 0.3))
    line, font = inset(rect, 9, (rect.height() - 42) / 2), label_font(32, bold=True)
    name = draw_named(painter, line, row.owner.colour, row.owner.name, font, palette.INK, LEFT)
    line.setLeft(name.right() + 14)
    if text_width(row.text, font := story_font(SMALLEST, italic=True)) <= line.width():
        draw_text(painter, line, row.text, font, palette.INK)


def arrange_review(view: MatchView, review: Review) -> Layout:
    """Each player's band is as tall as their claims need. The tallest give way first."""
    layout, names = _frame(view, review), [one.who.name for one in review.claimants]
    counts = [len(_flowed(one.claims)) for one in review.claimants]
    while max(counts) > 1 and sum(map(_band_height, counts)) > _INSIDE.height():
        counts[counts.index(max(counts))] -= 1
    spare, top = (_INSIDE.height() - sum(map(_band_height, counts))) / len(counts), _INSIDE.top()
    for index, (one, count) in enumerate(zip(review.claimants, counts, strict=True)):
        band = QRectF(_INSIDE.left(), top, _INSIDE.width(), _band_height(count) + spare)
        layout[f"row {index}"] = panel(_draw_band, band, one, _cut(one.claims, count), names, index)
        top = band.bottom()
    return layout


def _band_height(lines: int) -> int:
    return max(_SHORTEST_BAND, lines * _CLAIM_HEIGHT + 10)


def _points_width(claim: ScoreRow) -> float:
    return text_width(claim.points, story_font(SMALLEST, bold=True)) + 10 * bool(claim.points)


def _claim_width(claim: ScoreRow) -> float:
    words = text_width(claim.text, story_font(SMALLEST)) + 1
    return min(_CLAIMS_WIDTH, words + _points_width(claim) + 2 * _CLAIM_PADDING)


def _flowed(claims: Sequence[ScoreRow]) -> list[list[ScoreRow]]:
    """Each claim goes on the first line that has room for it."""
    lines: list[list[ScoreRow]] = []
    for claim in claims:
        for line in lines:
            if sum(_claim_width(one) + _CLAIM_GAP for one in (*line, claim)) <= _CLAIMS_WIDTH:
                line.append(claim)
                break
        else:
            lines.append([claim])
    return lines


def _cut(claims: Sequence[ScoreRow], count: int) -> list[list[ScoreRow]]:
    """Lays out the claims that fit on `count` lines, and says how many more there are."""
    lines, kept = _flowed(claims), len(claims)
    while len(lines) > count:
        kept -= 1
        lines, more = _flowed(claims[:kept]), ScoreRow(text=f"and {len(claims) - kept} more")
        lines[-1:] = _flowed([*lines[-1], more] if lines else [more])
    return lines


def _draw_band(
    painter: QPainter,
    rect: QRectF,
    one: Claimant,
    lines: Sequence[Sequence[ScoreRow]],
    names: Sequence[str],
    index: int,
) -> None:
    if index + 1 < len(names):
        draw_rule_under(painter, rect)
    height, middle = min(96, rect.height() - 10), rect.center().y()
    arch = portrait_rect(QPointF(rect.left() + 44, middle - height / 2), height)
    draw_seated(painter, arch, one.face, one.who.colour)
    words, font = QRectF(rect.left() + 96, middle - 20, _NAME - 106, 40), label_font(32, bold=True)
    if any(text_width(name, font) > words.width() for name in names):
        font = label_font(SMALLEST, bold=True)
    if one.total is not None:
        points, below = in_points(one.total), words.translated(0, 17)
        draw_text(painter, below, points, label_font(SMALLEST), palette.SEPIA)
        words.translate(0, -17)
    draw_text(painter, words, shortened(names, index, font, words.width()), font, palette.INK)
    top = middle - len(lines) * _CLAIM_HEIGHT / 2
    for n, line in enumerate(lines):
        left = rect.left() + _NAME
        for claim in line:
            place = QRectF(left, top + n * _CLAIM_HEIGHT, _claim_width(claim), _CLAIM_HEIGHT)
            _draw_claim(painter, inset(place, 0, 2), claim)
            left = place.right() + _CLAIM_GAP


def _draw_claim(painter: QPainter, rect: QRectF, claim: ScoreRow) -> None:
    words = inset(rect, _CLAIM_PADDING, 0)
    if not claim.points:
        draw_text(painter, words, claim.text, story_font(SMALLEST), palette.SEPIA)
        return
    fill(painter, rounded(rect, 10), palette.faded(palette.SEPIA, 0.13))
    draw_text(painter, words, claim.points, story_font(SMALLEST, bold=True), palette.RED, RIGHT)
    words.setRight(words.right() - _points_width(claim))
    draw_text(painter, words, claim.text, story_font(SMALLEST), palette.INK)
