"""Beside the map: doom, hard moves owed, future badness, and the monsters or the loot."""

from collections.abc import Sequence
from statistics import median

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.thoth.view_models import Exploring, MonsterCard
from companion.rules.state import counted
from companion_ui.games.thoth.emblems import draw_emblem
from companion_ui.games.thoth.strip import draw_pips
from companion_ui.games.thoth.tray import TRAY_HEIGHT, draw_doom, draw_heading
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.panel import Layout, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_lozenge, draw_mat, draw_parchment, draw_ribbon
from companion_ui.theme.paint import downward, fill, inset, polygon, rounded, saved, stroke
from companion_ui.theme.text import CENTRE, RIGHT, draw_paragraph, draw_text, text_width, wrapped

_GAP, _ROW, _HEADING = 16, 58, 50
_BADNESS, _CARD, _SMALL_CARD = 172, 326, 216


def arrange_sidebar(rect: QRectF, scene: Exploring) -> Layout:
    left, width = rect.left(), rect.width()
    tray = QRectF(left, rect.top(), width, TRAY_HEIGHT)
    layout: Layout = {"doom": panel(draw_doom, tray, scene.tray)}
    top = tray.bottom() + _GAP
    if scene.tray.owed:
        layout["owed"] = panel(_draw_owed, QRectF(left, top - 4, width, 46), scene.tray.owed)
        top += 50
    others = min(len(scene.foes[1:]), 2) * (_ROW + 8)
    needed = (_SMALL_CARD + others if scene.foes else _SMALL_CARD) + _GAP
    height = min(_HEADING + _BADNESS, rect.bottom() - top - needed)
    if len(scene.badness) > 2 and not scene.foes:
        height = rect.bottom() - top - needed
    if scene.badness or len(scene.foes) < 2:
        layout["badness"] = panel(_draw_badness, QRectF(left, top, width, height), scene.badness)
        top += height + _GAP + 4
    rest = QRectF(left, top, width, rect.bottom() - top)
    if scene.foes:
        return layout | _arrange_foes(rest, scene.foes)
    return layout | {"loot": panel(draw_list, rest, "Loot", scene.loot[::-1], "The sack is empty")}


def _draw_owed(painter: QPainter, rect: QRectF, owed: int) -> None:
    draw_ribbon(painter, rect)
    words = f"The GM is owed {counted(owed, 'hard move')}"
    draw_text(
        painter,
        inset(rect, 20, 0),
        words,
        label_font(30, bold=True),
        palette.IVORY,
        CENTRE,
        smallest=SMALLEST,
    )


def _draw_hourglass(painter: QPainter, centre: QPointF) -> None:
    glass = polygon((-10, -13), (10, -13), (2, 0), (10, 13), (-10, 13), (-2, 0))
    fill(painter, glass.translated(centre), palette.GILT)


def _draw_badness(painter: QPainter, rect: QRectF, titles: Sequence[str]) -> None:
    """Two cards side by side, or else slips, the newest first."""
    room = rect.adjusted(0, _HEADING, 0, 0)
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


def draw_list(painter: QPainter, rect: QRectF, title: str, lines: Sequence[str], none: str) -> None:
    """A heading over a leather mat. What there is no room for is counted beside the heading."""
    mat = rect.adjusted(0, _HEADING, 0, 0)
    body = inset(mat, 24, 14)
    rows = max(1, int(body.height() // 38))
    columns = 2 if len(lines) > rows and body.width() > 460 and median(map(len, lines)) < 16 else 1
    more = len(lines) - rows * columns
    draw_heading(painter, rect, title, f"and {more} more" * (more > 0))
    draw_mat(painter, mat, corner=16)
    if not lines:
        draw_text(painter, body, none, story_font(30, italic=True), palette.MIST, CENTRE)
    width, pitch = body.width() / columns, min(46, body.height() / min(rows, max(len(lines), 1)))
    for index, line in enumerate(lines[: rows * columns]):
        across, down = divmod(index, rows)
        row = QRectF(body.left() + across * width, body.top() + down * pitch, width, pitch)
        draw_lozenge(painter, QPointF(row.left() + 8, row.center().y()), 7, palette.BRASS)
        font = story_font(32)
        draw_text(painter, row.adjusted(28, 0, -6, 0), line, font, palette.IVORY, smallest=SMALLEST)


def _arrange_foes(rect: QRectF, foes: Sequence[MonsterCard]) -> Layout:
    first, *others = foes
    rows = min(len(others), int((rect.height() - _SMALL_CARD) // (_ROW + 8)))
    card = rect.adjusted(0, 0, 0, -rows * (_ROW + 8))
    card.setHeight(min(card.height(), _CARD + 70))
    layout: Layout = {f"monster {first.number}": panel(draw_monster, card, first)}
    for index in range(rows):
        row = QRectF(rect.left(), card.bottom() + 8 + index * (_ROW + 8), rect.width(), _ROW)
        group = tuple(others[index:] if index == rows - 1 else others[index : index + 1])
        layout[f"monster {group[0].number}"] = panel(_draw_foes, row, group)
    return layout


def draw_monster(painter: QPainter, rect: QRectF, card: MonsterCard) -> None:
    draw_parchment(painter, rect, ruled=True)
    body = inset(rect, 28, 22)
    traits = " · ".join(filter(None, (card.condition, *card.qualities, *card.moves)))
    lines = len(wrapped(traits, story_font(SMALLEST, italic=True), body.width()))
    spare = min(body.height() - 200, 36 * lines + 16)
    if traits and spare > 30:
        foot = QRectF(body.left(), body.bottom() - spare, body.width(), spare)
        font = story_font(30, italic=True)
        draw_paragraph(
            painter, foot, traits, font, palette.RED, CENTRE, smallest=SMALLEST, leading=1.15
        )
        body.setBottom(foot.top())
    radius = min(92, body.height() / 2 - 2)
    draw_emblem(painter, QPointF(body.left() + radius, body.center().y()), radius, card.emblem)
    words = body.adjusted(2 * radius + 18, 0, 0, 0)
    facts = [card.armour, card.damage]
    if not card.health:
        facts = [
            card.armour,
            card.to_hit and f"Hit: {card.to_hit.partition(' · ')[0]}",
            card.condition * (spare <= 30),
        ]
    facts = list(filter(None, facts))
    pips = card.health is not None and words.height() >= 190
    below = 33 * (len(facts) + bool(card.health) + pips)
    name = QRectF(words.left(), words.top(), words.width(), min(88, words.height() - below))
    name.moveTop(words.center().y() - (name.height() + below) / 2)
    font = story_font(38, bold=True)
    draw_paragraph(painter, name, card.name, font, palette.INK, smallest=SMALLEST, leading=1.1)
    line = QRectF(words.left(), name.bottom(), words.width(), 33)
    if card.health:
        health = "Health {} of {}".format(*card.health)
        draw_text(painter, line, health, label_font(SMALLEST, bold=True), palette.INK)
        line.translate(0, 33)
        if pips:
            draw_pips(painter, inset(line, 0, 1), *card.health, palette.SEPIA)
            line.translate(0, 33)
    for fact in facts:
        draw_text(painter, line, fact, label_font(SMALLEST), palette.INK)
        line.translate(0, 33)


def _draw_foes(painter: QPainter, rect: QRectF, cards: Sequence[MonsterCard]) -> None:
    draw_parchment(painter, rect, corner=10, shadow=False)
    line = inset(rect, 10, 0)
    for card in cards[:5]:
        draw_emblem(painter, QPointF(line.left() + 25, line.center().y()), 25, card.emblem)
        line.setLeft(line.left() + 56)
    font = story_font(30, bold=True)
    if len(cards) > 1:
        draw_text(painter, line, f"and {len(cards)} more", font, palette.INK, RIGHT)
        return
    (card,) = cards
    aside = "{} of {}".format(*card.health) if card.health else card.armour
    line.setRight(
        draw_text(painter, line, aside, label_font(SMALLEST), palette.SEPIA, RIGHT).left() - 10
    )
    draw_text(painter, line, card.name, font, palette.INK, smallest=SMALLEST)
