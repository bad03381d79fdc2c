"""A parchment card under a ribbon, holding a column of blocks."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.portraits.busts import Bust
from companion_ui.pieces.labels import draw_banner
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.portraits import draw_seated
from companion_ui.pieces.tokens import draw_laurel
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.furniture import draw_flanks, draw_flourish
from companion_ui.stage.names import draw_named
from companion_ui.stage.truncate import cut_in_the_middle
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import draw_parchment
from companion_ui.theme.paint import around
from companion_ui.theme.palette import Shades
from companion_ui.theme.text import CENTRE, Paragraph, draw_lines, draw_text, fit_line

SIDE = 42
_RIBBON = 52
_ABOVE, _BELOW, _GAP = 64, 28, 10
_WIDEST_GAP = 26


@dataclass(frozen=True)
class Words:
    paragraph: Paragraph
    colour: QColor
    strikable: bool = False

    @property
    def height(self) -> float:
        return self.paragraph.height


@dataclass(frozen=True)
class Byline:
    """Small print between two rules, after a seat's medallion if it has a `colour`."""

    text: str
    colour: int | None = None
    height: float = 38


@dataclass(frozen=True)
class Crest:
    """A seat's medallion, large, in a wreath, or else a character's face."""

    colour: int | None
    height: float = 156
    face: Bust | None = None


@dataclass(frozen=True)
class Flourish:
    height: float = 18


@dataclass(frozen=True)
class Space:
    height: float = 0


Block = Words | Byline | Crest | Flourish | Space


def card_height(blocks: Sequence[Block]) -> float:
    """The least that holds these blocks and the ribbon."""
    return _ABOVE + sum(block.height + _GAP for block in blocks) - _GAP + _BELOW


def card_body(rect: QRectF) -> QRectF:
    return rect.adjusted(SIDE, _ABOVE, -SIDE, -_BELOW)


def draw_blank_card(painter: QPainter, rect: QRectF, ribbon: str, shades: Shades) -> None:
    draw_parchment(painter, rect.adjusted(0, 22, 0, 0), ruled=True)
    font = label_font(32, bold=True)
    ribbon = cut_in_the_middle(ribbon, font, rect.width() - 110)
    width = fit_line(ribbon, font, rect.width() - 110, SMALLEST).width
    band = QRectF(0, rect.top(), min(rect.width() - 50, max(340, width + 160)), _RIBBON)
    band.moveLeft(rect.center().x() - band.width() / 2)
    draw_banner(painter, band, ribbon, shades, font.pixelSize())


def draw_card(
    painter: QPainter,
    rect: QRectF,
    ribbon: str,
    shades: Shades,
    blocks: Sequence[Block],
    *,
    struck: float = 0,
) -> None:
    """`struck` is how far a line has been drawn through the words that can be struck out."""
    draw_blank_card(painter, rect, ribbon, shades)
    body, spare = card_body(rect), rect.height() - card_height(blocks)
    extra = min(spare / (len(blocks) + 1), _WIDEST_GAP - _GAP)
    top = body.top() + (spare - extra * (len(blocks) - 1)) / 2
    for block in blocks:
        _draw_block(painter, QRectF(body.left(), top, body.width(), block.height), block, struck)
        top += block.height + _GAP + extra


def _draw_block(painter: QPainter, rect: QRectF, block: Block, struck: float) -> None:
    match block:
        case Words(paragraph, colour, strikable):
            draw_lines(painter, rect, paragraph, colour, CENTRE, struck=struck * strikable)
        case Byline(text, seat_colour):
            font = label_font(SMALLEST)
            if seat_colour is None:
                taken = draw_text(painter, rect, text, font, palette.SEPIA, CENTRE)
            else:
                taken = draw_named(painter, rect, seat_colour, text, font, palette.SEPIA)
            draw_flanks(painter, rect, taken, palette.DARK_BRASS)
        case Crest(seat_colour, height, Bust() as face):
            draw_seated(painter, rect, face, seat_colour)
            draw_flanks(painter, rect, around(rect.center(), height / 2), palette.DARK_BRASS, 150)
        case Crest(int(seat_colour)):
            centre, radius = rect.center() - QPointF(0, 6), rect.height() * 0.46
            draw_laurel(painter, centre, radius, palette.DARK_BRASS)
            draw_medallion(painter, centre, radius * 0.72, seat_colour)
            draw_flanks(painter, rect, around(centre, radius * 1.2), palette.DARK_BRASS, 150)
        case Flourish():
            draw_flourish(painter, rect, palette.DARK_BRASS)
