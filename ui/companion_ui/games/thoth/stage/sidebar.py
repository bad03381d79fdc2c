"""Beside the map: doom, hard moves owed, future badness, and the monsters or the loot."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.thoth.views.models import Exploring
from companion.rules.wording import counted
from companion_ui.games.thoth.stage.doom_tray import TRAY_HEIGHT, draw_doom
from companion_ui.games.thoth.stage.lists import HEADING, draw_heading, draw_roster
from companion_ui.games.thoth.stage.monsters import arrange_foes, least_height
from companion_ui.pieces.labels import draw_banner
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.panel import Layout, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font
from companion_ui.theme.materials import draw_parchment
from companion_ui.theme.paint import downward, fill, polygon, rounded, saved, stroke
from companion_ui.theme.text import CENTRE, draw_paragraph, draw_text, text_width

_GAP, _BADNESS = 16, 172


def arrange_sidebar(rect: QRectF, scene: Exploring) -> Layout:
    left, width = rect.left(), rect.width()
    tray = QRectF(left, rect.top(), width, TRAY_HEIGHT)
    layout: Layout = {"doom": panel(draw_doom, tray, scene.tray)}
    top = tray.bottom() + _GAP
    if scene.tray.owed:
        owed = f"The GM is owed {counted(scene.tray.owed, 'hard move')}"
        band = QRectF(left, top - 4, width, 46)
        layout["owed"] = panel(draw_banner, band, owed, palette.RED_RIBBON, 30)
        top += 50
    needed = least_height(scene.foes) + _GAP
    height = min(HEADING + _BADNESS, rect.bottom() - top - needed)
    if len(scene.badness) > 2 and not scene.foes:
        height = rect.bottom() - top - needed
    if scene.badness or len(scene.foes) < 2:
        layout["badness"] = panel(_draw_badness, QRectF(left, top, width, height), scene.badness)
        top += height + _GAP + 4
    rest = QRectF(left, top, width, rect.bottom() - top)
    if scene.foes:
        return layout | arrange_foes(rest, scene.foes)
    return layout | {
        "loot": panel(draw_roster, rest, "Loot", scene.loot[::-1], "The sack is empty")
    }


def _draw_hourglass(painter: QPainter, centre: QPointF) -> None:
    glass = polygon((-10, -13), (10, -13), (2, 0), (10, 13), (-10, 13), (-2, 0))
    fill(painter, glass.translated(centre), palette.GILT)


def _draw_badness(painter: QPainter, rect: QRectF, titles: Sequence[str]) -> None:
    """Two cards side by side, or else slips, the newest first."""
    room = rect.adjusted(0, HEADING, 0, 0)
    short = all(text_width(title, story_font(SMALLEST, italic=True)) < 420 for title in titles)
    as_cards = room.height() >= 150 and len(titles) <= 2 and short
    fit = len(titles) if as_cards else int((room.height() + 6) // 50)
    draw_heading(painter, rect, "Future badness", f"+{len(titles) - fit}" * (len(titles) > fit))
    if not titles:
        stroke(painter, rounded(room, 12), palette.faded(palette.MIST, 0.4), 2, dash=9)
        draw_text(painter, room, "No omens yet", story_font(30, italic=True), palette.MIST, CENTRE)
    elif as_cards:
        width = (room.width() - 14 * (len(titles) - 1)) / len(titles)
        for index, title in enumerate(titles):
            card = QRectF(room.left() + index * (width + 14), room.top(), width, room.height())
            _draw_omen(painter, card, title, tilt=1 if index else -1)
    else:
        shown = titles[::-1][:fit]
        pitch = min(86, (room.height() + 6) / max(len(shown), 1))
        for index, title in enumerate(shown):
            _draw_slip(
                painter,
                QRectF(room.left(), room.top() + index * pitch, room.width(), pitch - 6),
                title,
            )


def _draw_omen(painter: QPainter, card: QRectF, title: str, tilt: float) -> None:
    with saved(painter):
        painter.translate(card.center())
        painter.rotate(tilt)
        painter.translate(-card.center())
        draw_parchment(painter, card, corner=10)
        band = QRectF(card.left(), card.top(), card.width(), 42)
        top = rounded(card, 10).intersected(rounded(band, 0))
        fill(painter, top, downward(band, *palette.RED_RIBBON))
        _draw_hourglass(painter, band.center())
        for left in (band.left() + 28, band.center().x() + 24):
            painter.fillRect(
                QRectF(left, band.center().y(), band.width() / 2 - 52, 1.5), palette.BRASS
            )
        words, font = card.adjusted(10, 46, -10, -6), story_font(32, italic=True)
        draw_paragraph(
            painter, words, title, font, palette.INK, CENTRE, smallest=SMALLEST, leading=1.2
        )


def _draw_slip(painter: QPainter, slip: QRectF, title: str) -> None:
    draw_parchment(painter, slip, corner=8, shadow=False)
    band = QRectF(slip.left(), slip.top(), 42, slip.height())
    fill(
        painter, rounded(slip, 8).intersected(rounded(band, 0)), downward(band, *palette.RED_RIBBON)
    )
    _draw_hourglass(painter, band.center())
    font = story_font(SMALLEST, italic=True)
    draw_paragraph(painter, slip.adjusted(54, 0, -8, 0), title, font, palette.INK, leading=1.15)
