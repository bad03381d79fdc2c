"""A hero's odds as bars. On the stage each share has a sign, as well as a colour."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from companion.games.gods.rules.odds import Odds
from companion.games.gods.tables import RESULTS, TRAITS
from companion.games.gods.views.models import HeroView
from companion.rules.wording import signed
from companion_ui.pieces.glyphs import Glyph, draw_glyph
from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.paint import fill, rounded, saved, stroke
from companion_ui.theme.text import draw_text, text_width

# From a Tragedy to a Legendary success, and then the gods who await a ruling.
_KEY = (*(result.split()[0] for result in RESULTS), "A god decides")
_GROUNDS = tuple(map(QColor, ("#8E2420", "#E59A6A", "#A8D5B5", "#1D6B45", "#F0CB5E", "#4A3C8C")))
_SIGNS: tuple[Glyph, ...] = ("skull", "cross", "tick", "star", "crown", "eye")
_SIGN = 24


def _ink(ground: QColor) -> QColor:
    return palette.INK if ground.lightness() > 140 else palette.IVORY


def draw_odds(painter: QPainter, rect: QRectF, odds: Odds, font: QFont | None = None) -> None:
    """A bar in shares. With a `font`, each has its sign and, if there is room, its figure."""
    left = rect.left()
    with saved(painter):
        painter.setClipPath(rounded(rect, 6))
        for ground, sign, count in zip(_GROUNDS, _SIGNS, (*odds.results, odds.ruling), strict=True):
            share = QRectF(left, rect.top(), rect.width() * count / odds.whole, rect.height())
            painter.fillRect(share.adjusted(0, 0, -1.5 * bool(count), 0), ground)
            if font and count:
                _draw_share(painter, share, sign, odds.percent(count), font, _ink(ground))
            left = share.right()


def _draw_share(
    painter: QPainter, rect: QRectF, sign: Glyph, figure: str, font: QFont, ink: QColor
) -> None:
    width, centre = text_width(figure, font) + 6, rect.center()
    if width + _SIGN + 6 < rect.width():
        centre -= QPointF(width / 2, 0)
        words = rect.adjusted(centre.x() - rect.left() + _SIGN / 2 + 6, 0, 0, 0)
        draw_text(painter, words, figure, font, ink)
    draw_glyph(painter, centre, min(_SIGN, rect.width() - 3), sign, ink)


def draw_weighing(painter: QPainter, rect: QRectF, hero: HeroView, gift: int) -> None:
    """Five traits down, and the die against the Gift across."""
    columns = [("With a die", hero.odds[0])]
    if 0 < gift < len(hero.odds):
        columns.append((f"With {hero.gifts[gift - 1].name}", hero.odds[gift]))
    width, bold = (rect.width() - 200) / len(columns), label_font(28, bold=True)
    for row, trait in enumerate(TRAITS):
        name = QRectF(rect.left(), rect.top() + 52 + 46 * row, 190, 40)
        draw_text(painter, name, f"{trait} {signed(hero.traits[trait])}", bold, palette.INK)
    for index, (title, odds) in enumerate(columns):
        head = QRectF(rect.left() + 220 + width * index, rect.top() + 2, width - 24, 46)
        draw_text(painter, head, title, story_font(32, bold=True), palette.INK, smallest=SMALLEST)
        for row, trait in enumerate(TRAITS):
            bar = QRectF(head.left(), rect.top() + 52 + 46 * row, head.width(), 40)
            draw_odds(painter, bar, odds[trait], bold)


def draw_odds_key(painter: QPainter, rect: QRectF) -> None:
    room = QRectF(rect)
    for words, ground, sign in zip(_KEY, _GROUNDS, _SIGNS, strict=True):
        swatch = QRectF(room.left(), rect.center().y() - 18, 36, 36)
        fill(painter, rounded(swatch, 6), ground)
        stroke(painter, rounded(swatch, 6), palette.IVORY, 1.5)
        draw_glyph(painter, swatch.center(), _SIGN, sign, _ink(ground))
        room.setLeft(swatch.right() + 10)
        room.setLeft(draw_text(painter, room, words, label_font(28), palette.IVORY).right() + 26)
