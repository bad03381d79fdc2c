"""Playing cards, face up and face down."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.gods.cards import ANY_SUIT, FACES, JOKER, JOKERS, Card, rank_of, suit_of
from companion.portraits.busts import Bust
from companion_ui.games.gods.art.polygons import ShapePainter
from companion_ui.pieces.cards import draw_suit, suit_colour
from companion_ui.pieces.portraits import draw_bust
from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font
from companion_ui.theme.materials import draw_parchment
from companion_ui.theme.paint import around, downward, fill, inset, polyline, rounded, saved, stroke
from companion_ui.theme.text import CENTRE, draw_text

_SIDES = {4: 2, 5: 2, 6: 3, 7: 3, 8: 3, 9: 4, 10: 4}  # pips down each side
_MIDDLE: dict[int, tuple[float, ...]] = {
    1: (0.5,),
    2: (0, 1),
    3: (0, 0.5, 1),
    5: (0.5,),
    7: (0.25,),
    8: (0.25, 0.75),
    9: (0.5,),
    10: (1 / 6, 5 / 6),
}


def draw_playing_card(
    painter: QPainter, rect: QRectF, card: Card, caption: str = "", face: Bust | None = None
) -> None:
    """A face card shows the `face` of its god, once there is one. A caption may have two lines."""
    draw_parchment(painter, rect)
    stroke(painter, rounded(rect, 14), palette.DARK_BRASS, 1.5)
    lines = caption.split("\n")
    body = rect.adjusted(66, 16, -14, -26 - 32 * len(lines))
    if card in JOKERS:
        _draw_mask(painter, QPointF(rect.center().x(), body.center().y()))
        lines = [JOKER]
    elif suit_of(card) == ANY_SUIT:
        middle = around(rect.center(), 96)
        stroke(painter, rounded(inset(rect, 16), 8), palette.DARK_BRASS, 2)
        draw_text(painter, middle, rank_of(card), story_font(150, bold=True), palette.INK, CENTRE)
    else:
        rank, suit = rank_of(card), suit_of(card)
        corner, font = QRectF(rect.left() + 6, rect.top() + 14, 58, 52), story_font(46, bold=True)
        draw_text(painter, corner, rank, font, suit_colour(suit), CENTRE, smallest=38)
        draw_suit(painter, QPointF(corner.center().x(), corner.bottom() + 28), 38, suit)
        if card in FACES:
            draw_bust(painter, body, face)
        else:
            _draw_pips(painter, body.adjusted(36, 36, -44, 4), rank, suit)
    for row, line in enumerate(lines):
        top = rect.bottom() - 15 - 34 * (len(lines) - row)
        below, font = (
            QRectF(rect.left() + 10, top, rect.width() - 20, 36),
            story_font(32, bold=True),
        )
        font = story_font(SMALLEST, italic=True) if row else font
        draw_text(painter, below, line, font, palette.INK, CENTRE, smallest=SMALLEST)


def _draw_pips(painter: QPainter, rect: QRectF, rank: str, suit: str) -> None:
    count = int(rank) if rank.isdigit() else 1
    side = _SIDES.get(count, 0)
    places = [(x, row / (side - 1)) for x in (0.0, 1.0) for row in range(side)]
    places += [(0.5, y) for y in _MIDDLE.get(count, ())]
    for x, y in places:
        centre = rect.topLeft() + QPointF(x * rect.width(), y * rect.height())
        draw_suit(painter, centre, 110 if count == 1 else 42, suit)


def _draw_mask(painter: QPainter, centre: QPointF) -> None:
    """The joker is a tragic actor's mask."""
    with saved(painter):
        painter.translate(centre)
        e = ShapePainter(painter)
        e.star("#8E2420", 0, 0, 108, 14, 0.78)
        e.blob("#E6C06A", "-66,-80 66,-80 62,40 0,100 -62,40")
        e.blob("#2A1D12", "12,-26 12,-26 34,-30 46,-4 46,-4 20,-6", twin=True)
        e.curve("#2A1D12", 4, "10,-52 28,-38 50,-32", twin=True)
        e.blob("#2A1D12", "-30,56 -30,56 -18,22 18,22 30,56 30,56 0,42")


def draw_back(painter: QPainter, rect: QRectF, mark: str = "?") -> None:
    draw_parchment(painter, rect)
    field = inset(rect, 8)
    fill(painter, rounded(field, 8), downward(field, QColor("#8A2420"), QColor("#5A1412")))
    lattice, thread = inset(field, 9), palette.faded(palette.BRASS, 0.22)
    left, top, right, bottom = lattice.left(), lattice.top(), lattice.right(), lattice.bottom()
    reach = round(lattice.height())
    for x in range(round(left) - reach + 26, round(right), 26):
        start, end = max(x, left), min(x + reach, right)
        stroke(painter, polyline((start, top + start - x), (end, top + end - x)), thread, 1)
        stroke(painter, polyline((start, bottom - start + x), (end, bottom - end + x)), thread, 1)
    stroke(painter, rounded(lattice, 4), palette.BRASS, 2)
    _draw_sun(ShapePainter(painter), rect.center().x(), rect.center().y())
    draw_text(
        painter,
        around(rect.center(), 33),
        mark,
        story_font(46, bold=True),
        palette.GILT,
        CENTRE,
        smallest=28,
    )


def _draw_sun(e: ShapePainter, x: float, y: float) -> None:
    e.disc("#5A1412", x, y, 56)
    e.ring("#D8B160", 2, x, y, 56)
    e.star("#D8B160", x, y, 53, 18, 0.78)
    e.disc("#5A1412", x, y, 33)
