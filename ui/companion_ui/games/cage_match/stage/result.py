"""The end of the night: the winner, the placings, and the good lines that nobody claimed."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.cage_match.views.models import MatchView, Placing, Result, ScoreRow, Unclaimed
from companion.rules.wording import signed
from companion_ui.games.cage_match.stage.score_rows import draw_rule_under, figure, in_points
from companion_ui.games.cage_match.stage.score_sheet import draw_double_rule
from companion_ui.pieces.portraits import draw_seated, portrait_rect
from companion_ui.pieces.tokens import draw_crown, draw_laurel, draw_seal
from companion_ui.stage.canvas import CANVAS, SMALLEST
from companion_ui.stage.furniture import draw_flourish, draw_framed_table, draw_ruled_heading
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.prompt import draw_follows
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_lozenge, draw_parchment, draw_plate
from companion_ui.theme.paint import circle, fill, inset, polar, radial
from companion_ui.theme.text import (
    CENTRE,
    RIGHT,
    draw_lines,
    draw_paragraph,
    draw_text,
    fit_paragraph,
    text_width,
)

_SHOWCASE = QRectF(96, 108, 660, 870)
_PAGE = QRectF(800, 56, 1024, 968)
_ROWS = QRectF(836, 186, 952, 752)
# By a row's height: the sizes of its name and total, and how far its lines lie from the middle.
_PLACING_TYPE = ((160, (54, 88, 28)), (100, (42, 64, 22)), (0, (34, 54, 17)))


def arrange_result(view: MatchView, result: Result) -> Layout:
    winners = [placing for placing in result.placings if placing.rank == 1]
    layout = _laid_out(view, "The final scores", result.foot)
    layout["winner"] = panel(_draw_winners, _SHOWCASE, result.headline, winners)
    for index, rect in enumerate(_row_places(len(result.placings), 250)):
        layout[f"placing {index}"] = panel(_draw_placing, rect, result.placings[index])
    return layout


def arrange_unclaimed(view: MatchView, unclaimed: Unclaimed) -> Layout:
    layout = _laid_out(view, "Lines that nobody claimed", unclaimed.foot)
    layout["regret"] = panel(_draw_regret, _SHOWCASE)
    rows = unclaimed.rows or (ScoreRow(text="Every good line was claimed."),)
    for index, rect in enumerate(_row_places(len(rows), 110)):
        layout[f"row {index}"] = panel(_draw_missed, rect, rows[index])
    return layout


def _laid_out(view: MatchView, heading: str, foot: str) -> Layout:
    return {
        "table": panel(draw_framed_table, CANVAS, palette.DARK_GREEN_FELT),
        "title": panel(draw_ruled_heading, QRectF(100, 70, 652, 44), view.title),
        "follows": panel(draw_follows, QRectF(96, 989, 660, 36), view.follows),
        "page": panel(_draw_page, _PAGE, heading, foot),
    }


def _row_places(count: int, tallest: int) -> list[QRectF]:
    height = min(tallest, int(_ROWS.height() / max(1, count)))
    top = _ROWS.top() + (_ROWS.height() - count * height) // 2
    return [QRectF(_ROWS.left(), top + n * height, _ROWS.width(), height) for n in range(count)]


def _draw_page(painter: QPainter, rect: QRectF, heading: str, foot: str) -> None:
    draw_parchment(painter, rect, ruled=True)
    left, width = _ROWS.left(), _ROWS.width()
    head = QRectF(left, rect.top() + 30, width, 90)
    draw_text(painter, head, heading, story_font(52, bold=True), palette.INK, CENTRE)
    draw_double_rule(painter, left, _ROWS.top() - 6, width)
    draw_double_rule(painter, left, _ROWS.bottom() + 6, width)
    below = QRectF(left, _ROWS.bottom() + 14, width, 50)
    draw_text(painter, below, foot, label_font(30), palette.SEPIA, CENTRE, smallest=SMALLEST)


def _draw_wreath(painter: QPainter, centre: QPointF) -> None:
    glow = (0, palette.faded(palette.GILT, 0.34)), (1, palette.faded(palette.GILT, 0))
    fill(painter, circle(centre, 320), radial(centre, 320, *glow))
    draw_laurel(painter, centre, 205)


def _draw_winners(
    painter: QPainter, rect: QRectF, headline: str, winners: Sequence[Placing]
) -> None:
    centre = QPointF(rect.center().x(), rect.top() + 300)
    _draw_wreath(painter, centre)
    count = len(winners)
    radius, ring = {1: (136, 0), 2: (78, 82), 3: (70, 86), 4: (60, 92)}.get(count, (36, 118))
    for index, winner in enumerate(winners):
        bearing = 360 * index / count - (90 if count == 2 else 0)
        top = centre + QPointF(*polar(ring, bearing)) - QPointF(0, radius * 1.15)
        draw_seated(painter, portrait_rect(top, radius * 2.3), winner.face, winner.who.colour)
    draw_crown(painter, centre - QPointF(0, 196 if count != 2 else 156), 140)
    words = QRectF(rect.left() + 8, rect.top() + 545, rect.width() - 16, 150)
    font = story_font(84, bold=True)
    draw_paragraph(painter, words, headline, font, palette.IVORY, CENTRE, smallest=28, leading=1.15)
    if not winners:
        return
    below = QRectF(words.left(), words.bottom(), words.width(), 52)
    if count == 1 and winners[0].character:
        font, part = story_font(40, italic=True), f"as {winners[0].character}"
        draw_text(painter, below, part, font, palette.GILT, CENTRE, smallest=SMALLEST)
    else:
        draw_flourish(painter, below, palette.BRASS)
    plate, total = QRectF(centre.x() - 200, below.bottom() + 18, 400, 96), winners[0].total
    draw_plate(painter, plate)
    points = in_points(total)
    font = story_font(58, bold=True)
    draw_text(painter, inset(plate, 30, 0), points, font, palette.INK, CENTRE, smallest=SMALLEST)


def _draw_placing(painter: QPainter, rect: QRectF, placing: Placing) -> None:
    height = rect.height()
    if placing.rank == 1:
        draw_plate(painter, inset(rect, 0, 3 if height < 100 else 8), corner=16, shadow=False)
    else:
        _draw_rule(painter, rect)
    rank = QRectF(rect.left() + 8, rect.top(), 64, height)
    draw_text(painter, rank, str(placing.rank), story_font(44, bold=True), palette.INK, CENTRE)
    radius = min(52 if height > 160 else 40, height / 2 - 10)
    name_size, total_size, apart = next(sizes for least, sizes in _PLACING_TYPE if height >= least)
    arch = QRectF(rank.right() + 6, rect.top() + 6, 2 * radius, height - 12)
    draw_seated(painter, arch, placing.face, placing.who.colour)
    font = story_font(total_size, bold=True)
    total = draw_text(painter, inset(rect, 24, 0), figure(placing.total), font, palette.INK, RIGHT)
    words = QRectF(rank.right() + 2 * radius + 26, rect.top(), 0, height)
    words.setRight(total.left() - 20)
    line = inset(words, 0, height / 2 - apart) if placing.best else words
    above = line.translated(0, -apart if placing.best else 0)
    font = label_font(name_size, bold=True)
    name = draw_text(painter, above, placing.who.name, font, palette.INK, smallest=SMALLEST)
    above.setLeft(name.right() + 18)
    faint = palette.INK if placing.rank == 1 else palette.SEPIA
    if above.width() > 140:
        draw_text(
            painter, above, placing.character, story_font(30, italic=True), faint, smallest=28
        )
    if placing.best:
        _draw_best(painter, line.translated(0, apart + 1), placing, faint, roomy=height > 120)


def _draw_best(
    painter: QPainter, rect: QRectF, placing: Placing, ink: QColor, *, roomy: bool
) -> None:
    """Its points come last, and outlive the wording if that has to be cut."""
    wording, points = placing.best, signed(placing.best_points)
    bold = story_font(30, bold=True)
    room = rect.adjusted(0, 0, -text_width(points, bold) - 11, 0)
    if roomy and text_width(wording, story_font(SMALLEST)) > room.width():
        two_lines = QRectF(rect.left(), rect.center().y() - 22, rect.width(), 60)
        best = f"{wording} {points}"
        paragraph = fit_paragraph(best, story_font(SMALLEST), rect.width(), 60, leading=1.05)
        if paragraph.whole:
            draw_lines(painter, two_lines, paragraph, ink)
            return
    taken = draw_text(painter, room, wording, story_font(30), ink, smallest=SMALLEST)
    draw_text(painter, rect.adjusted(taken.width() + 10, 0, 0, 0), points, bold, ink)


def _draw_regret(painter: QPainter, rect: QRectF) -> None:
    centre = QPointF(rect.center().x(), rect.top() + 300)
    _draw_wreath(painter, centre)
    draw_seal(painter, centre, 136, "quill")
    words = QRectF(rect.left() + 8, rect.top() + 570, rect.width() - 16, 170)
    font = title_font(68)
    draw_paragraph(painter, words, "What might have been", font, palette.GILT, CENTRE, leading=1.2)
    below = QRectF(words.left(), words.bottom() + 10, words.width(), 30)
    draw_flourish(painter, below, palette.BRASS)
    font, line = story_font(36, italic=True), "The story that you did not tell"
    draw_text(painter, below.translated(0, 62), line, font, palette.IVORY, CENTRE)


def _draw_missed(painter: QPainter, rect: QRectF, row: ScoreRow) -> None:
    _draw_rule(painter, rect)
    draw_lozenge(painter, QPointF(rect.left() + 18, rect.center().y()), 8, palette.DARK_BRASS)
    words = rect.adjusted(46, 4, -12, -4)
    points = draw_text(painter, words, row.points, story_font(40, bold=True), palette.RED, RIGHT)
    words.setRight(points.left() - 20)
    draw_paragraph(painter, words, row.text, story_font(34), palette.INK, smallest=28, leading=1.1)


def _draw_rule(painter: QPainter, rect: QRectF) -> None:
    if rect.bottom() < _ROWS.bottom() - 12:
        draw_rule_under(painter, rect)
