"""The heroes, in a strip under a quest."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.games.gods.tables import Trait
from companion.games.gods.views.models import HeroView, SagaView
from companion.rules.seats import Seat
from companion.rules.wording import signed
from companion_ui.games.gods.stage.heroes import TRAITS_HEIGHT, draw_name, draw_traits
from companion_ui.pieces.portraits import draw_seated
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.truncate import unbroken
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_mat
from companion_ui.theme.paint import inset
from companion_ui.theme.text import (
    CENTRE,
    draw_paragraph,
    draw_text,
    fit_paragraph,
)

_STRIP = QRectF(96, 822, 1728, 204)
_FULL, _GAP = 562, 14


def arrange_strip(view: SagaView, acting: Seat | None, trait: Trait | None, gift: str) -> Layout:
    """Three full cards; beyond that the acting one stays full and the rest share what is left."""
    count = len(view.heroes)
    even = min(700, (_STRIP.width() + _GAP) / count - _GAP)
    widths = [even] * count
    if even < _FULL and any(hero.seat == acting for hero in view.heroes):
        rest = (_STRIP.width() - _FULL) / (count - 1) - _GAP
        widths = [_FULL if hero.seat == acting else rest for hero in view.heroes]
    left, layout = _STRIP.center().x() - (sum(widths) + _GAP * (count - 1)) / 2, {}
    for hero, width in zip(view.heroes, widths, strict=True):
        rect, lit = QRectF(left, _STRIP.top(), width, _STRIP.height()), hero.seat == acting
        layout[f"hero {hero.seat}"] = panel(
            _draw_mat, rect, hero, lit=lit, trait=trait if lit else None, gift=gift * lit
        )
        left += width + _GAP
    return layout


def _draw_mat(
    painter: QPainter, rect: QRectF, hero: HeroView, *, lit: bool, trait: Trait | None, gift: str
) -> None:
    draw_mat(painter, rect, active=lit)
    body = inset(rect, 20, 16)
    if rect.width() < 340:
        _draw_small(painter, inset(rect, 8, 16), hero)
        return
    gift = gift or ", ".join(each.name for each in hero.gifts)
    note = "Away" if hero.away else f"Gift: {gift}" if gift else "" if hero.name else "No hero yet"
    if hero.name and not hero.away and rect.width() < 500:  # no room for the Gift
        hero, note = hero.model_copy(update={"player": ""}), hero.player
    draw_name(painter, body, hero, note, "Acting" * lit)
    draw_traits(painter, body.adjusted(0, body.height() - TRAITS_HEIGHT, 0, 0), hero, trait)


def _draw_small(painter: QPainter, rect: QRectF, hero: HeroView) -> None:
    """A long name takes the room of the best trait, and then some of the face's."""
    name, font = hero.name or hero.player, story_font(36, bold=True)
    name = unbroken(name, font, rect.width())
    words = fit_paragraph(name, font, rect.width(), 64, SMALLEST, leading=1.1)
    radius = 28 if words.whole else 19
    arch = QRectF(rect.left(), rect.top() - 22, rect.width(), 2 * radius + 28)
    draw_seated(painter, arch, hero.face, hero.colour, away=hero.away)
    room = rect.adjusted(0, 2 * radius + 8, 0, 0)
    if words.whole or hero.away:
        best = max(hero.traits, key=hero.traits.__getitem__, default=None)
        note = "Away" if hero.away else f"{best} {signed(hero.traits[best])}" if best else "No hero"
        foot = room.adjusted(0, room.height() - 38, 0, 0)
        draw_text(painter, foot, note, label_font(28), palette.MIST, CENTRE)
        room.setBottom(foot.top())
    draw_paragraph(painter, room, name, font, palette.IVORY, CENTRE, smallest=SMALLEST, leading=1.1)
