"""Sheets unfolded on the stage: an explorer's, with questions to ask, and a district's."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.thoth.views.models import ExplorerSheet
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.portraits import draw_seated
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.furniture import draw_flourish
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_mat, draw_parchment
from companion_ui.theme.paint import fill, inset, rounded
from companion_ui.theme.text import (
    CENTRE,
    RIGHT,
    TOP,
    draw_lines,
    draw_paragraph,
    draw_text,
    fit_line,
)


def draw_explorer(painter: QPainter, rect: QRectF, sheet: ExplorerSheet) -> None:
    draw_parchment(painter, rect, ruled=True)
    body, tile = inset(rect, 48, 30), sheet.tile
    draw_seated(painter, QRectF(body.left() - 6, body.top() - 2, 126, 164), tile.face, tile.colour)
    line = QRectF(body.left() + 136, body.top(), body.width() - 136, 72)
    draw_text(painter, line, tile.name, story_font(60, bold=True), palette.INK, CENTRE, smallest=34)
    about = (
        sheet.feature,
        sheet.origin and f"From: {sheet.origin}",
        sheet.player and f"Played by {sheet.player}",
    )
    line = QRectF(line.left(), line.bottom(), line.width(), 68)
    font = story_font(32, italic=True)
    draw_paragraph(
        painter,
        line,
        " · ".join(filter(None, about)),
        font,
        palette.SEPIA,
        CENTRE,
        smallest=SMALLEST,
        leading=1.15,
    )
    draw_flourish(
        painter, QRectF(line.left(), line.bottom(), line.width(), 22), palette.DARK_BRASS, 300
    )
    rest = body.adjusted(0, 174, 0, 0)
    if sheet.answers:
        foot = QRectF(rest.left(), rest.bottom() - 68, rest.width(), 68)
        answers, font = " · ".join(sheet.answers[::-1]), story_font(SMALLEST, italic=True)
        draw_paragraph(painter, foot, answers, font, palette.RED, CENTRE, leading=1.15)
        rest.setBottom(foot.top())
    half = rest.width() / 2
    _draw_figures(painter, rest.adjusted(0, 0, -half - 28, 0), sheet)
    _draw_gear(painter, rest.adjusted(half + 28, 0, 0, 0), sheet)


def _draw_figures(painter: QPainter, rect: QRectF, sheet: ExplorerSheet) -> None:
    tile, width = sheet.tile, rect.width() / 3
    figures = (
        (f"{tile.hp}", f"of {tile.most_hp} HP" if tile.hp < tile.most_hp else "Hit points"),
        (f"{tile.armour}", sheet.wears or "Armour"),
        (f"{tile.status}", "Status"),
    )
    for index, (number, name) in enumerate(figures):
        box = inset(QRectF(rect.left() + index * width, rect.top(), width, 124), 3, 0)
        fill(painter, rounded(box, 12), palette.faded(palette.DARK_BRASS, 0.14))
        draw_text(
            painter,
            box.adjusted(0, 4, 0, -42),
            number,
            story_font(64, bold=True),
            palette.INK,
            CENTRE,
        )
        draw_text(
            painter, box.adjusted(0, 80, 0, -6), name, label_font(SMALLEST), palette.INK, CENTRE
        )
    pitch = min(88, (rect.height() - 136) / len(sheet.tests))
    for index, (test, target) in enumerate(sheet.tests):
        line = QRectF(rect.left() + 6, rect.top() + 136 + index * pitch, rect.width() - 12, pitch)
        draw_text(painter, line, test, label_font(32, bold=True), palette.INK)
        draw_text(painter, line, target, label_font(32), palette.INK, RIGHT)
        painter.fillRect(
            QRectF(line.left(), line.bottom(), line.width(), 1),
            palette.faded(palette.DARK_BRASS, 0.4),
        )


def _draw_gear(painter: QPainter, rect: QRectF, sheet: ExplorerSheet) -> None:
    head = QRectF(rect.left(), rect.top(), rect.width(), 44)
    draw_text(painter, head, "Equipment", title_font(32), palette.RED)
    room = int((rect.height() - 48) // 36)
    gear = sheet.gear if len(sheet.gear) <= room else sorted(sheet.gear, key=lambda item: item.lost)
    if len(gear) > room:
        draw_text(
            painter,
            head,
            f"and {len(gear) - room} more",
            label_font(SMALLEST),
            palette.SEPIA,
            RIGHT,
        )
    if not gear:
        draw_paragraph(
            painter,
            rect.adjusted(0, 56, 0, 0),
            "Empty pockets",
            story_font(32, italic=True),
            palette.SEPIA,
            valign=TOP,
        )
    pitch = min(68, (rect.height() - 48) / max(1, min(room, len(gear))))
    for index, item in enumerate(gear[:room]):
        line = QRectF(rect.left(), rect.top() + 48 + index * pitch, rect.width(), pitch)
        mark = QPointF(line.left() + 14, line.center().y())
        draw_glyph(
            painter,
            mark,
            24,
            "cross" if item.lost else "tick",
            palette.RED if item.lost else palette.GREEN,
        )
        words = fit_line(item.name, story_font(32), line.width() - 44, SMALLEST)
        draw_lines(
            painter,
            line.adjusted(44, 0, 0, 0),
            words,
            palette.SEPIA if item.lost else palette.INK,
            struck=item.lost,
        )


def draw_questions(painter: QPainter, rect: QRectF, questions: Sequence[str]) -> None:
    pitch = (rect.height() + 16) / len(questions)
    for index, question in enumerate(questions):
        mat = QRectF(rect.left(), rect.top() + index * pitch, rect.width(), pitch - 16)
        draw_mat(painter, mat, corner=18)
        draw_glyph(painter, QPointF(mat.left() + 54, mat.center().y()), 44, "speech", palette.BRASS)
        font = story_font(36, italic=True)
        draw_paragraph(
            painter,
            mat.adjusted(98, 12, -22, -12),
            question,
            font,
            palette.IVORY,
            smallest=SMALLEST,
        )


def draw_entries(painter: QPainter, rect: QRectF, entries: Sequence[tuple[str, str]]) -> None:
    """A district's sheet, with the creases where it was folded."""
    draw_parchment(painter, rect, ruled=True)
    body, font = inset(rect, 40, 30), story_font(38, italic=True)
    if not entries:
        draw_paragraph(painter, body, "Nothing was written here", font, palette.SEPIA, CENTRE)
    for index, (heading, text) in enumerate(entries):
        pitch = body.height() / len(entries)
        fold = QRectF(body.left(), body.top() + index * pitch, body.width(), pitch)
        if index:
            crease = QRectF(rect.left(), fold.top(), rect.width(), 2)
            painter.fillRect(crease, palette.faded(palette.DARK_BRASS, 0.35))
        head = QRectF(fold.left(), fold.top() + 14, fold.width(), 44)
        draw_text(painter, head, heading, title_font(32), palette.RED, CENTRE)
        words = fold.adjusted(0, 62, 0, -10)
        draw_paragraph(
            painter, words, text, font, palette.INK, CENTRE, smallest=SMALLEST, leading=1.2
        )
