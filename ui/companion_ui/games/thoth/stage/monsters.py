"""The monsters in a fight: a card for the first, and rows for the rest."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.thoth.views.models import MonsterCard
from companion_ui.games.thoth.emblems import draw_emblem
from companion_ui.games.thoth.stage.health import draw_pips
from companion_ui.maps.render.tokens import draw_wound
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.truncate import as_many_as_fit
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_parchment
from companion_ui.theme.paint import inset
from companion_ui.theme.text import CENTRE, RIGHT, draw_paragraph, draw_text, wrapped

_ROW, _CARD, _SMALL_CARD = 58, 326, 216


def least_height(foes: Sequence[MonsterCard]) -> float:
    """A small card for the first, and up to two rows for the rest."""
    return _SMALL_CARD + min(len(foes[1:]), 2) * (_ROW + 8)


def arrange_foes(rect: QRectF, foes: Sequence[MonsterCard]) -> Layout:
    first, *others = foes
    rows = min(len(others), int((rect.height() - _SMALL_CARD) // (_ROW + 8)))
    card = rect.adjusted(0, 0, 0, -rows * (_ROW + 8))
    card.setHeight(min(card.height(), _CARD + 70))
    layout: Layout = {f"monster {first.number}": panel(_draw_monster, card, first)}
    for index in range(rows):
        row = QRectF(rect.left(), card.bottom() + 8 + index * (_ROW + 8), rect.width(), _ROW)
        group = tuple(others[index:] if index == rows - 1 else others[index : index + 1])
        layout[f"monster {group[0].number}"] = panel(_draw_foes, row, group)
    return layout


def _draw_monster(painter: QPainter, rect: QRectF, card: MonsterCard) -> None:
    draw_parchment(painter, rect, ruled=True)
    body = inset(rect, 28, 22)
    traits = list(filter(None, (card.condition, *card.qualities, *card.moves)))
    lines = len(wrapped(" · ".join(traits), story_font(SMALLEST, italic=True), body.width()))
    spare = min(body.height() - 200, 36 * lines + 16)
    if traits and spare > 30:
        foot = QRectF(body.left(), body.bottom() - spare, body.width(), spare)
        font = story_font(30, italic=True)
        rows = int(spare / (SMALLEST * 1.15))
        told = as_many_as_fit(traits, " · ".join, font, foot.width(), rows, "+{}")
        draw_paragraph(
            painter, foot, told, font, palette.RED, CENTRE, smallest=SMALLEST, leading=1.15
        )
        body.setBottom(foot.top())
    radius = min(92, body.height() / 2 - 2)
    draw_emblem(painter, QPointF(body.left() + radius, body.center().y()), radius, card.emblem)
    if card.wounded and not card.health:
        draw_wound(
            painter, QPointF(body.left() + 1.7 * radius, body.center().y() - 0.7 * radius), 22
        )
    words = body.adjusted(2 * radius + 18, 0, 0, 0)
    facts = [card.armour, card.damage]
    if not card.health:
        facts = [
            card.armour,
            f"Hit: {card.to_hit.words}" if card.to_hit else "",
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
    aside = "Wounded" if card.wounded and not card.health else aside
    line.setRight(
        draw_text(painter, line, aside, label_font(SMALLEST), palette.SEPIA, RIGHT).left() - 10
    )
    draw_text(painter, line, card.name, font, palette.INK, smallest=SMALLEST)
