"""The road of a quest: cards behind, the challenge now, cards face down, and the prize."""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.gods.views.models import Stop
from companion.rules.wording import counted, listed
from companion_ui.games.gods.art.cards import draw_back
from companion_ui.games.gods.art.challenges import draw_picture
from companion_ui.games.gods.art.icons import draw_threat
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.labels import draw_pill, pill_width
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.truncate import as_many_as_fit
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_parchment, draw_plate
from companion_ui.theme.paint import circle, fill, inset, rounded, stroke
from companion_ui.theme.shadows import draw_glow
from companion_ui.theme.text import (
    CENTRE,
    RIGHT,
    draw_lines,
    draw_paragraph,
    draw_text,
    elided,
    fit_paragraph,
    text_width,
)

_WIDE, _SMALL, _BACK, _TIGHTEST, _LOOSEST = 540, 236, 176, 22, 150


@dataclass(frozen=True)
class _Card:
    stop: Stop
    wide: bool
    count: int = 1  # how many lie in this pile

    @property
    def width(self) -> float:
        return _WIDE if self.wide else _BACK if self.stop.status == "hidden" else _SMALL


def arrange_road(room: QRectF, road: tuple[Stop, ...], *, lingering: bool) -> Layout:
    """`lingering` keeps a challenge that has just been overcome in the place of honour."""
    cards = _piled(road, lingering, room.width())
    spare = room.width() - sum(card.width for card in cards)
    gap = max(_TIGHTEST, min(_LOOSEST, spare / max(1, len(cards) - 1)))
    spare -= gap * (len(cards) - 1)
    squeeze = min(0, spare) / max(1, sum(card.wide for card in cards))
    left, rects = room.left() + max(0, spare) / 2, []
    for card in cards:
        rect = QRectF(left, room.top(), card.width + squeeze * card.wide, room.height())
        rects.append(rect if card.wide else inset(rect, 0, 12))
        left = rect.right() + gap
    gaps = tuple((one.right(), other.left()) for one, other in pairwise(rects))
    layout = {"road": panel(_draw_trail, room, gaps)}
    for index, (card, rect) in enumerate(zip(cards, rects, strict=True)):
        layout[f"stop {index}"] = panel(_draw_stop, rect, card)
    return layout


def _piled(road: tuple[Stop, ...], lingering: bool, width: float) -> list[_Card]:
    """Where the road is too long, the cards behind go into a pile, and then those ahead."""
    behind = [_Card(stop, False) for stop in road if stop.status in ("overcome", "bypassed")]
    here = [_Card(stop, True) for stop in road if stop.status == "open"]
    if behind and lingering and not here:
        here = [_Card(behind.pop().stop, True)]
    ahead = [_Card(stop, False) for stop in road if stop.status == "hidden"]
    prize = [_Card(stop, False) for stop in road if stop.status == "prize"]

    def too_long() -> bool:
        cards = (*behind, *here, *ahead, *prize)
        return sum(card.width + _TIGHTEST for card in cards) - _TIGHTEST > width

    for pile, end in ((behind, 0), (ahead, -2)):
        while too_long() and len(pile) > 1:
            under, over = pile[end], pile[end + 1]
            pile[end : end + 2 or None] = [_Card(over.stop, False, under.count + over.count)]
    return [*behind, *here, *ahead, *prize]


def _draw_trail(painter: QPainter, rect: QRectF, gaps: tuple[tuple[float, float], ...]) -> None:
    for start, end in gaps:
        dots = max(1, int((end - start) / 13))
        for dot in range(dots):
            along = (dot + 0.5) / dots
            sway = 140 * along * (1 - along) * (along - 0.5) * min(1, dots / 6)
            centre = QPointF(start + (end - start) * along, rect.center().y() + sway * 2)
            fill(painter, circle(centre, 3.2), palette.BRASS)


def _draw_stop(painter: QPainter, rect: QRectF, card: _Card) -> None:
    for depth in range(min(card.count, 3) - 1, 0, -1):
        draw_parchment(painter, rect.translated(5 * depth, -6 * depth))
    if card.stop.status == "hidden":
        draw_back(painter, rect, "?" if card.count == 1 else f"×{card.count}")
    elif card.wide:
        _draw_present(painter, rect, card.stop)
    else:
        _draw_small(painter, rect, card)


def _draw_small(painter: QPainter, rect: QRectF, card: _Card) -> None:
    stop, font = card.stop, story_font(30, bold=True)
    draw_parchment(painter, rect)
    room = inset(rect, 11)
    two = text_width(stop.label, story_font(SMALLEST, bold=True)) > room.width()
    draw_picture(painter, room.adjusted(0, 0, 0, -112 if two else -82), stop.kind)
    name = QRectF(
        room.left(), room.bottom() - (106 if two else 78), room.width(), 68 if two else 40
    )
    draw_paragraph(painter, name, stop.label, font, palette.INK, CENTRE, smallest=28, leading=1.15)
    foot = QRectF(room.left(), room.bottom() - 38, room.width(), 36)
    if stop.status == "prize":
        draw_text(painter, foot, "The Object", label_font(28), palette.SEPIA, CENTRE)
        return
    words = f"and {card.count - 1} more" if card.count > 1 else stop.status.title()
    taken = draw_text(
        painter, foot.adjusted(32, 0, 0, 0), words, label_font(28), palette.GREEN, CENTRE
    )
    draw_glyph(painter, QPointF(taken.left() - 19, foot.center().y()), 26, "tick", palette.GREEN)


def _draw_group(painter: QPainter, rect: QRectF, heroes: tuple[str, ...]) -> None:
    """A brass plate with the names of those who went this way."""
    font, width = label_font(SMALLEST, bold=True), rect.width() - 28
    names = [elided(hero, font, width) for hero in heroes]
    words = fit_paragraph(
        as_many_as_fit(names, listed, font, width, 2), font, width, 68, leading=1.1
    )
    plate = QRectF(rect.left(), rect.top(), words.width + 28, words.height + 12)
    draw_plate(painter, plate, corner=12, shadow=False)
    draw_lines(painter, inset(plate, 14, 6), words, palette.INK)


def _draw_present(painter: QPainter, rect: QRectF, stop: Stop) -> None:
    draw_glow(painter, rect, 14)
    draw_parchment(painter, rect, shadow=False)
    stroke(painter, rounded(rect, 14), palette.GILT, 5)
    picture = rect.adjusted(14, 14, -14, -76)
    draw_picture(painter, picture, stop.kind, aside=True)
    if stop.heroes:
        _draw_group(painter, inset(picture, 6), stop.heroes)
    else:
        words = "Now" if stop.status == "open" else stop.status.title()
        pill = QRectF(picture.left() + 12, picture.top() + 12, pill_width(words) + 14, 42)
        draw_pill(painter, pill, words)
    shown = min(max(stop.most, stop.tokens), 9)
    step = min(78, (picture.width() - 90) / max(1, shown - 1))
    tray = QRectF(picture.left() + 5, picture.bottom() - 91, 86 + step * (shown - 1), 86)
    fill(painter, rounded(tray, 43), palette.faded(palette.NIGHT, 0.6))
    for index in reversed(range(shown)):
        centre = QPointF(picture.left() + 48 + step * index, picture.bottom() - 48)
        draw_threat(painter, centre, 37, spent=index >= stop.tokens)
    foot = QRectF(rect.left() + 22, picture.bottom() + 4, rect.width() - 44, 66)
    if stop.tokens:
        left = f"{counted(stop.tokens, 'threat')} left" if rect.width() > 480 else str(stop.tokens)
        taken = draw_text(painter, foot, left, label_font(32, bold=True), palette.RED, RIGHT)
        foot.setRight(taken.left() - 14)
    font = story_font(42, bold=True)
    draw_paragraph(painter, foot, stop.label, font, palette.INK, smallest=SMALLEST, leading=1.1)
