"""The heroes, in a strip under a quest."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.gods.cards import FACES, Face, in_a_sentence
from companion.games.gods.tables import STANDINGS, Trait
from companion.games.gods.views.models import HeroView, SagaView
from companion.rules.seats import Seat
from companion.rules.wording import capital, signed
from companion_ui.games.gods.art.icons import draw_standing_word
from companion_ui.games.gods.stage.heroes import TRAITS_HEIGHT, draw_name, draw_traits
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.portraits import draw_seated
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.truncate import as_many_as_fit, unbroken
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
_GIFT_ROWS = 4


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


def arrange_chooser(view: SagaView, hero: HeroView, gift: int) -> Layout:
    """One hero has the whole strip while they choose: their Gifts, and the gods who care."""
    names = {card: god.name for card, god in view.gods.items()}
    return {"chooser": panel(_draw_chooser, _STRIP, hero, names, gift)}


def _draw_chooser(
    painter: QPainter, rect: QRectF, hero: HeroView, names: dict[Face, str], gift: int
) -> None:
    draw_mat(painter, rect, active=True)
    body = inset(rect, 20, 12)
    draw_seated(painter, QRectF(body.left(), body.top() + 4, 132, 172), hero.face, hero.colour)
    gifts = QRectF(body.left() + 156, body.top(), 740, body.height())
    _draw_gifts(painter, gifts, hero, names, gift)
    painter.fillRect(QRectF(gifts.right() + 16, body.top() + 8, 1.5, 164), palette.DARK_BRASS)
    _draw_standings(painter, body.adjusted(934, 0, 0, 0), hero, names)


def _draw_gifts(
    painter: QPainter, rect: QRectF, hero: HeroView, names: dict[Face, str], chosen: int
) -> None:
    """Where there are too many, the one that is being weighed is always among those shown."""
    start = max(0, chosen - _GIFT_ROWS)
    shown = hero.gifts[start : start + _GIFT_ROWS]
    rows = _rows(rect, max(2, 1 + len(shown)))
    title = f"{hero.name}’s {'Gift' if len(hero.gifts) == 1 else 'Gifts'}"
    if len(shown) < len(hero.gifts):
        title += f", {start + 1} to {start + len(shown)} of {len(hero.gifts)}"
    draw_text(painter, rows[0], title, story_font(34, bold=True), palette.IVORY, smallest=SMALLEST)
    if not shown:
        draw_text(painter, rows[1], "None yet", story_font(32, italic=True), palette.MIST)
    for number, (one, row) in enumerate(zip(shown, rows[1:], strict=False), start + 1):
        giver = in_a_sentence(names[one.giver])
        words, font = f"{capital(one.name)}, from {giver}", story_font(32, italic=True)
        ink = palette.GILT if number == chosen else palette.MIST
        if number == chosen:
            draw_glyph(painter, QPointF(row.left() + 9, row.center().y()), 20, "play", ink)
        draw_text(painter, row.adjusted(30, 0, 0, 0), words, font, ink, smallest=SMALLEST)


def _draw_standings(
    painter: QPainter, rect: QRectF, hero: HeroView, names: dict[Face, str]
) -> None:
    caring = {
        standing: gods
        for standing in STANDINGS
        if (gods := [names[god] for god in FACES if hero.standings.get(god) == standing])
    }
    if not caring:
        draw_text(
            painter, rect, "Every god is Apathetic", story_font(32, italic=True), palette.MIST
        )
        return
    font = label_font(32 if len(caring) < 5 else SMALLEST)
    for (standing, gods), row in zip(caring.items(), _rows(rect, len(caring)), strict=True):
        draw_standing_word(painter, row, standing, label_font(font.pixelSize(), bold=True))
        room = row.adjusted(200, 0, 0, 0)
        words = as_many_as_fit(gods, ", ".join, font, room.width(), 1)
        draw_text(painter, room, words, font, palette.IVORY, smallest=SMALLEST)


def _rows(rect: QRectF, count: int) -> list[QRectF]:
    height = min(48, rect.height() / count)
    top = rect.center().y() - height * count / 2
    return [QRectF(rect.left(), top + height * n, rect.width(), height) for n in range(count)]


def _draw_mat(
    painter: QPainter, rect: QRectF, hero: HeroView, *, lit: bool, trait: Trait | None, gift: str
) -> None:
    draw_mat(painter, rect, active=lit)
    body = inset(rect, 20, 16)
    if rect.width() < 340:
        _draw_small(painter, inset(rect, 8, 16), hero)
        return
    names = [gift] if gift else [each.name for each in hero.gifts]
    gifts = f"{'Gifts' if names[1:] else 'Gift'}: {', '.join(names)}" if names else ""
    note = "Away" if hero.away else gifts if hero.name else "No hero yet"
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
