"""Lays out the stage in play: a heading, the mats in two columns, and the story between."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.views.models import Board, Listing, MatchView, Notice, PlayView
from companion_ui.games.cage_match.stage import player_mat as mats
from companion_ui.games.cage_match.stage.dice_tray import draw_dice_tray
from companion_ui.games.cage_match.stage.notice import (
    arrange_board,
    arrange_listing,
    arrange_notice,
)
from companion_ui.games.cage_match.stage.story_card import arrange_telling
from companion_ui.pieces.beads import SPECIALS, draw_special
from companion_ui.stage.canvas import CANVAS, MARGINS, SMALLEST
from companion_ui.stage.furniture import draw_oval_table
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.prompt import draw_follows, draw_prompt
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.shadows import draw_glow
from companion_ui.theme.text import (
    RIGHT,
    balanced,
    draw_lines,
    draw_text,
    fit_paragraph,
    text_width,
)

MIDDLE = QRectF(584, 206, 752, 694)
_PROMPT = QRectF(584, 912, 752, 72)
_FOLLOWS = QRectF(560, 989, 800, 36)
_COLUMN_MIDDLE = 613
# How far in from the margin each mat of a column lies, to follow the curve of the rail.
_INDENTS = {1: (22,), 2: (22, 22), 3: (44, 0, 44), 4: (44, 0, 0, 44)}
_POWERS = ("Gift the win", "Strike out", "Seize the bid")


def mat_places(seats: int) -> list[QRectF]:
    """Clockwise from the bottom left. The left column takes the odd seat."""
    height = mats.TALL if seats <= 6 else mats.SHORT

    def column(count: int) -> list[QRectF]:
        gap = 14 if count > 2 else 56
        top = _COLUMN_MIDDLE - (count * (height + gap) - gap) // 2
        return [
            QRectF(MARGINS.left() + indent, top + row * (height + gap), mats.WIDTH, height)
            for row, indent in enumerate(_INDENTS.get(count, ()))
        ]

    right = [r.translated(CANVAS.width() - 2 * r.center().x(), 0) for r in column(seats // 2)]
    return [*reversed(column(seats - seats // 2)), *right]


def arrange_play(view: MatchView, play: PlayView) -> Layout:
    layout = {
        "table": panel(draw_oval_table, CANVAS, palette.GREEN_FELT),
        "title": panel(_draw_title, QRectF(96, 54, 540, 94), view.title, view.subtitle),
        "legend": panel(_draw_legend, QRectF(660, 70, 650, 46)),
        "note": panel(_draw_note, QRectF(1350, 54, 474, 144), view.note),
    }
    places = list(zip(play.mats, mat_places(len(play.mats)), strict=True))
    for mat, rect in places:
        if mat.active:
            layout[f"glow {mat.who.seat}"] = panel(
                draw_glow, rect, mats.CORNER, blur=14, opacity=0.85
            )
    names = [mat.who.name for mat in play.mats]
    for index, (mat, rect) in enumerate(places):
        layout[f"mat {mat.who.seat}"] = panel(mats.draw_seat, rect, mat, names, index)
        if mat.tray:
            place = mats.fittings(rect, mat).tray
            layout[f"tray {mat.who.seat}"] = panel(draw_dice_tray, place, mat.tray, mat.who.seat)
    match play.middle:
        case Notice():
            layout |= arrange_notice(MIDDLE, play.middle)
        case Listing():
            layout |= arrange_listing(MIDDLE, play.middle)
        case Board():
            layout |= arrange_board(MIDDLE, play.middle)
        case _:
            layout |= arrange_telling(MIDDLE, play.middle)
    if play.prompt:
        colour = play.prompted.colour if play.prompted else None
        layout["prompt"] = panel(draw_prompt, _PROMPT, play.turn, colour)
    return layout | {"follows": panel(draw_follows, _FOLLOWS, view.follows)}


def _draw_title(painter: QPainter, rect: QRectF, title: str, subtitle: str) -> None:
    above, below = rect.adjusted(2, 0, 0, -38), rect.adjusted(2, 58, 0, 0)
    draw_text(painter, above, title, title_font(52), palette.GILT, smallest=SMALLEST)
    draw_text(painter, below, subtitle, label_font(SMALLEST), palette.MIST)


def _draw_legend(painter: QPainter, rect: QRectF) -> None:
    left, font = rect.left(), label_font(SMALLEST)
    for special, power in zip(SPECIALS, _POWERS, strict=True):
        draw_special(painter, QPointF(left + 22, rect.center().y()), 22, special)
        words = QRectF(left + 54, rect.top(), text_width(power, font) + 6, rect.height())
        draw_text(painter, words, power, font, palette.MIST)
        left = words.right() + 22


def _draw_note(painter: QPainter, rect: QRectF, note: str) -> None:
    font = story_font(30, italic=True)
    words = QRectF(rect.left(), rect.top() + 2, rect.width() - 6, 76)
    fitted = fit_paragraph(note, font, words.width(), words.height(), SMALLEST, leading=1.2)
    draw_lines(painter, words, balanced(fitted), palette.IVORY, RIGHT)
