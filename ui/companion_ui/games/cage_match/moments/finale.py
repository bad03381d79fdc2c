"""Breaking the seal, and the countdown to the winner."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from companion.games.cage_match.views.moments import Countdown, Finisher, SealBroken
from companion.rules.moments import Figure
from companion_ui.games.cage_match.stage.score_rows import figure, in_points
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.portraits import portrait_rect
from companion_ui.pieces.tokens import draw_laurel, draw_seal
from companion_ui.sound.names import CHIMES, Sound
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.furniture import draw_flourish
from companion_ui.stage.moments.layouts import turn_over, words_above, words_below
from companion_ui.stage.moments.lettering import draw_headline, draw_overline, draw_words
from companion_ui.stage.moments.props import draw_big_crown, draw_face, draw_sparks
from companion_ui.stage.moments.script import (
    GROWING,
    LANDING,
    RISING,
    SPREADING,
    Pose,
    Script,
)
from companion_ui.stage.panel import Panel, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_mat, draw_parchment, draw_plate
from companion_ui.theme.paint import around, downward, fill, inset, polygon, rounded
from companion_ui.theme.text import CENTRE, RIGHT, draw_paragraph, draw_text

_SHEET = QRectF(460, 300, 1000, 500)
_CRACKS, _OPENS = 900, 1300
_ROWS = QRectF(940, 250, 884, 770)
_WINNERS = QRectF(116, 170, 740, 620)
_PLACING, _LAST_WAIT = 1100, 1900
_FLAT = Pose(down=0)


def seal_script(broken: SealBroken, ground: Panel) -> Script:
    script, centre = Script(ground), _SHEET.center()
    script.add(panel(_draw_sheet, _SHEET, broken.title), 400, 0)
    for side in (-1, 1):
        half = QRectF(centre.x() - 500 * (side < 0), _SHEET.top(), 500, _SHEET.height())
        flap = script.add(panel(_draw_flap, half), 0, 400, RISING)
        flap.leave(_OPENS, 500, Pose(across=0, x=side * 250))
    seal = around(centre, 130)
    script.add(panel(_draw_wax, seal, 0), 0, 400, RISING).leave(_CRACKS)
    for side in (-1, 1):
        piece = script.add(
            panel(_draw_wax, seal.translated(side * 14, 0), side), _CRACKS, 120, Pose(x=-side * 14)
        )
        piece.leave(_OPENS - 100, 600, Pose(opacity=0, x=side * 360, y=240, turn=side * 70))
    script.sound(0, Sound.DRUM_ROLL)
    script.sound(_CRACKS, Sound.CRACK)
    script.sound(_OPENS, Sound.HARP)
    words_above(script, broken, _OPENS, "gold")
    words_below(script, broken, _OPENS + 400, top=816)
    script.reveals_at = _OPENS
    return script


def countdown_script(countdown: Countdown, ground: Panel) -> Script:
    """Turns the places over from the last up. The winner turns with the runner-up."""
    script, finishers = Script(ground), countdown.finishers
    ranks = sorted({one.rank for one in finishers}, reverse=True)
    times = {rank: 700 + n * _PLACING for n, rank in enumerate(ranks[:-2])}
    waits = 700 + len(times) * _PLACING
    last = waits + _LAST_WAIT
    script.add(panel(draw_overline, QRectF(940, 60, 884, 56), countdown.overline))
    script.add(panel(draw_headline, QRectF(940, 114, 884, 120), countdown.headline, "gold", 96))
    height = min(170, _ROWS.height() / max(1, len(finishers)))
    top = _ROWS.center().y() - height * len(finishers) / 2
    for index, finisher in enumerate(finishers):
        row = QRectF(_ROWS.left(), top + index * height, _ROWS.width(), height - 12)
        at = times.get(finisher.rank, last)
        script.add(panel(_draw_blank, row)).leave(at, 150, _FLAT)
        script.add(panel(_draw_finisher, row, finisher), at + 150, 200, _FLAT)
    for n, at in enumerate(times.values()):
        script.sound(at + 150, CHIMES[min(n, len(CHIMES) - 1)])
    script.sound(waits + 100, Sound.DRUM_ROLL)
    script.sound(waits + 1000, Sound.DRUM_ROLL)
    winners = [one for one in finishers if one.rank == 1]
    script.add(panel(_draw_wreath, _WINNERS))
    unknown = script.add(panel(_draw_unknown, _WINNERS))
    turn_over(script, unknown, panel(_draw_winners, _WINNERS, [one.who for one in winners]), last)
    below = QRectF(96, 790, 780, 140)
    script.add(panel(draw_words, below, countdown.words, 48)).leave(waits, 200)
    script.add(panel(draw_words, below, "And the winner is…"), waits + 200).leave(last, 200)
    script.add(
        panel(draw_headline, below, countdown.verdict, "gold", 112), last + 300, 400, GROWING
    )
    if winners:
        total = panel(_draw_total, QRectF(286, 934, 400, 84), winners[0].total)
        script.add(total, last + 600, 300, RISING)
    crown = around(QPointF(_WINNERS.center().x(), _WINNERS.top() - 10), 80)
    script.add(panel(draw_big_crown, crown), last + 500, 400, LANDING)
    script.add_behind(panel(draw_sparks, inset(_WINNERS, -50)), last + 400, 700, SPREADING)
    script.sound(last + 200, Sound.FANFARE)
    script.reveals_at = last + 400
    return script


def _draw_sheet(painter: QPainter, rect: QRectF, title: str) -> None:
    """It shows no line of the sheet: those are for the table to open."""
    draw_parchment(painter, rect, ruled=True)
    words, font = inset(rect, 70, 0).adjusted(0, 90, 0, -220), story_font(96, bold=True)
    draw_paragraph(painter, words, title, font, palette.INK, CENTRE, smallest=40, leading=1.1)
    line = QRectF(rect.left(), words.bottom() + 14, rect.width(), 30)
    draw_flourish(painter, line, palette.DARK_BRASS, 260)
    line = QRectF(rect.left(), line.bottom() + 20, rect.width(), 80)
    draw_text(painter, line, "The score sheet", title_font(60), palette.RED, CENTRE)


def _draw_flap(painter: QPainter, rect: QRectF) -> None:
    draw_parchment(painter, rect, corner=8, ruled=True, shadow=False)
    band = inset(rect, 0, rect.height() / 2 - 36)
    fill(painter, rounded(band, 0), downward(band, *palette.RED_RIBBON))


def _draw_wax(painter: QPainter, rect: QRectF, side: int) -> None:
    """Draws the whole seal, or the half on that `side`."""
    if side:
        edge = ((10, -150), (-16, -60), (18, -16), (-14, 34), (12, 78), (-8, 150))
        half = polygon(*edge, (side * 150, 150), (side * 150, -150)).translated(rect.center())
        painter.setClipPath(half, Qt.ClipOperation.IntersectClip)
    draw_seal(painter, rect.center(), rect.width() / 2)


def _draw_blank(painter: QPainter, rect: QRectF) -> None:
    draw_mat(painter, rect, corner=16, shadow=False)
    draw_seal(painter, rect.center(), min(34, rect.height() / 2 - 10))


def _draw_finisher(painter: QPainter, rect: QRectF, finisher: Finisher) -> None:
    who, height = finisher.who, rect.height()
    if finisher.rank == 1:
        draw_plate(painter, rect, corner=16, shadow=False)
    else:
        draw_parchment(painter, rect, corner=16, shadow=False)
    size = round(min(64, height * 0.56))
    rank = QRectF(rect.left() + 10, rect.top(), 76, height)
    draw_text(painter, rank, str(finisher.rank), story_font(size, bold=True), palette.INK, CENTRE)
    face = portrait_rect(QPointF(rank.right() + height * 0.4, rect.top() + 5), height - 10)
    draw_face(painter, face, who)
    radius = min(26, height / 4)
    mark = QPointF(face.right() + 14 + radius, rect.center().y())
    draw_medallion(painter, mark, radius, who.colour or 0)
    words, font = inset(rect, 28, 0), story_font(size + 10, bold=True)
    total = draw_text(painter, words, figure(finisher.total), font, palette.INK, RIGHT)
    words.setLeft(mark.x() + radius + 14)
    words.setRight(total.left() - 24)
    font = label_font(size, bold=True)
    draw_text(painter, words, who.player, font, palette.INK, smallest=SMALLEST)


def _draw_wreath(painter: QPainter, rect: QRectF) -> None:
    draw_laurel(painter, rect.center(), 290)


def _draw_unknown(painter: QPainter, rect: QRectF) -> None:
    draw_seal(painter, rect.center(), 170, "crown")


def _draw_winners(painter: QPainter, rect: QRectF, winners: Sequence[Figure]) -> None:
    across = len(winners) if len(winners) <= 3 else (len(winners) + 1) // 2
    rows = [winners[n : n + across] for n in range(0, len(winners), across or 1)]
    height = min(500 / max(1, len(rows)), 660 / max(1, across) * 1.3)
    for down, row in enumerate(rows):
        top = rect.center().y() - 10 + (down - len(rows) / 2) * height
        for n, who in enumerate(row):
            x = rect.center().x() + (n - (len(row) - 1) / 2) * height / 1.3
            draw_face(painter, inset(portrait_rect(QPointF(x, top), height), 3), who)


def _draw_total(painter: QPainter, rect: QRectF, total: int) -> None:
    draw_plate(painter, rect)
    font = story_font(54, bold=True)
    draw_text(painter, inset(rect, 30, 0), in_points(total), font, palette.INK, CENTRE, smallest=28)
