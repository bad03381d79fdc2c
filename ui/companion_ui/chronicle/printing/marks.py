"""The type and ornaments of every printed page. Each mark reads in greyscale too."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.gods.tables import LINKS
from companion.portraits.busts import Bust
from companion.portraits.svg import HEIGHT, WIDTH
from companion_ui.chronicle.printing.flow import (
    MM,
    SMALLEST,
    Box,
    Style,
    drawn,
    fitted,
    one_line,
    stacked,
    together,
    width_of,
    words,
)
from companion_ui.games.gods.art.icons import draw_stitches
from companion_ui.pieces.cards import draw_suit, suit_colour
from companion_ui.pieces.medallion import seat_shape
from companion_ui.pieces.portraits import ASPECT, arch, draw_bust, draw_portrait
from companion_ui.theme import palette
from companion_ui.theme.paint import fill, polyline, stroke

RED, SEPIA, NAVY = palette.RED.name(), palette.SEPIA.name(), palette.NAVY.name()
RULE = QColor("#CDB27A")

TITLE = Style("title", 56)
HEADING = Style("title", 20, RED)
OVER = Style("title", 18, RED)
PROSE = Style("story", 21)
STRONG = Style("story", 20, bold=True)
ASIDE = Style("story", 20, SEPIA, italic=True)
CAPTION = Style("story", 17, SEPIA, italic=True)
NOTE = Style("label", SMALLEST, SEPIA)
NOTE_LEAD = Style("label", SMALLEST, bold=True)
LEADING = 32

# The ground and the thread of each link.
LINK_INKS = {
    "Enemy": ("#FBE9E6", "#9A2622"),
    "Creditor": ("#E6EFF8", "#24508C"),
    "Owing": ("#FCF1D4", "#8A6410"),
    "Ally": ("#E2F3EE", "#17695E"),
}
_SUITS = dict(zip("♦♣♥♠", "DCHS", strict=True))


def rule(width: float, colour: QColor = RULE, weight: float = 0.8) -> Box:
    line = polyline((0, 0), (width, 0))
    return drawn(weight, lambda painter: stroke(painter, line, colour, weight))


def title(over: str, name: str, under: str, width: float) -> Box:
    lines = (
        words(over, OVER, width, 0.5),
        fitted(name, TITLE, width, 0.5, lines=1 + (len(name) > 36)),
        words(under, ASIDE, width, 0.5),
    )
    return stacked(lines)


def heading(name: str, width: float, style: Style = HEADING) -> Box:
    """A heading, with a rule to the end of its line."""
    taken = width_of([(name, style)]) + 14
    line = rule(width - taken).at(taken, 14) if taken < width else Box()
    return together(words(name, style, width), line).but(before=5 * MM, sticks=True)


def meander(width: float) -> Box:
    def paint(painter: QPainter) -> None:
        count = round(width / 22)
        turns = ((0, 16), (0, 3), (16, 3), (16, 13), (8, 13), (8, 9), (12, 9))
        painter.scale(width / count / 22, 1)
        for left in range(0, count * 22, 22):
            stroke(painter, polyline(*turns).translated(left + 2, 0), palette.DARK_BRASS, 0.8)
        stroke(painter, polyline((0, 16), (count * 22, 16)), palette.DARK_BRASS, 0.8)

    return drawn(17, paint)


def face(bust: Bust | None, height: float, *, outlined: bool = False) -> Box:
    """A portrait, or an empty arch if there is none."""
    rect = QRectF(0, 0, height * ASPECT, height)
    if bust is None:
        return drawn(height, lambda painter: stroke(painter, arch(rect), RULE, 1, dash=4))
    if outlined:
        return drawn(height, partial(_draw_outlined, rect, bust))
    return drawn(height, partial(draw_bust, rect=rect, bust=bust))


def _draw_outlined(rect: QRectF, bust: Bust, painter: QPainter) -> None:
    """It is drawn large and then shrunk, so that a small one has fine lines."""
    scale = rect.height() / HEIGHT
    painter.scale(scale, scale)
    draw_portrait(painter, QRectF(0, 0, WIDTH, HEIGHT), bust.portrait, outlined=True)


def seat_mark(colour: int, height: float) -> Box:
    shape = seat_shape(QPointF(6, height / 2), 6, colour)
    return drawn(height, lambda painter: fill(painter, shape, palette.SEPIA))


def link_mark(link: str, side: float, *, ground: bool = False) -> Box:
    """A neutral one is blank, for a pencil."""

    def paint(painter: QPainter) -> None:
        rect = QRectF(0, 0, side, side)
        for known in LINKS:
            if known == link != "Neutral":
                tint, thread = map(QColor, LINK_INKS[link])
                if ground:
                    painter.fillRect(rect, tint)
                draw_stitches(painter, rect, known, thread)

    return drawn(side, paint)


def card_mark(card: str, height: float) -> Box:
    """The rank and suit of a card such as "K♦", 30 units wide."""
    suit = _SUITS[card[-1]]
    rank = Style("label", 18, suit_colour(suit).name(), bold=True)
    pip = drawn(height, partial(draw_suit, centre=QPointF(23, height / 2), size=14, suit=suit))
    return together(one_line([(card[:-1], rank)], 15, height, 0.5), pip)
