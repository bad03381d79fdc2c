"""The big cards and the weather of a saga's moments."""

import random
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from companion.games.gods.cards import Card, rank_of, suit_of
from companion.games.gods.views.moments import Piece
from companion.rules.moments import Figure
from companion_ui.games.gods.art.cards import draw_back, draw_playing_card
from companion_ui.pieces.cards import draw_suit, suit_colour
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.portraits import arch, portrait_rect
from companion_ui.stage.moments.props import draw_face, draw_rays, placed
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font, title_font
from companion_ui.theme.materials import brass_trim, draw_parchment, draw_ribbon
from companion_ui.theme.paint import around, downward, fill, polygon, stroke
from companion_ui.theme.palette import faded
from companion_ui.theme.text import CENTRE, draw_paragraph, draw_text

_CARD = QRectF(-296, -410, 592, 820)
_ROOM = 700  # across, for a card at its full size
_SMALL = 2.6  # times an ordinary card
_TILT = -4
_BOLT = (
    *((110, 20), (52, 180), (84, 186), (30, 352), (60, 356), (18, 570)),
    *((82, 340), (54, 336), (110, 170), (80, 164), (140, 20)),
)


def draw_card_back(painter: QPainter, rect: QRectF) -> None:
    with placed(painter, rect.center(), _TILT, _SMALL):
        draw_back(painter, _small_card())


def draw_pieces(
    painter: QPainter,
    rect: QRectF,
    pieces: Sequence[Piece],
    *,
    angry: bool = False,
    tilt: float = _TILT,
    named: bool = True,
) -> None:
    """Several cards fan out, and only the last has room for its name."""
    spread = len(pieces) - 1
    scale = rect.width() / _ROOM * (0.74 if spread else 1)
    for n, piece in enumerate(pieces):
        side = 2 * n / spread - 1 if spread else 0
        centre = rect.center() + QPointF(side * 104, 16 * abs(side))
        with placed(painter, centre, side * 8 if spread else tilt, scale):
            assert piece.card
            if piece.god is None:
                painter.scale(_SMALL, _SMALL)
                draw_playing_card(painter, _small_card(), piece.card)
            else:
                _draw_god(painter, piece.card, piece.god, angry=angry, named=named and n == spread)


def _small_card() -> QRectF:
    return QRectF(_CARD.topLeft() / _SMALL, _CARD.size() / _SMALL)


def _draw_god(painter: QPainter, card: Card, god: Figure, *, angry: bool, named: bool) -> None:
    suit = suit_of(card)
    draw_parchment(painter, _CARD, corner=30)
    face = portrait_rect(QPointF(44, -376), 580)
    if god.face:
        draw_face(painter, face, god, "angry" if angry else "calm")
    else:
        fill(painter, arch(face), downward(face, *palette.NAVY_ENAMEL))
        draw_rays(painter, face.center(), 220, palette.GILT)
        stroke(painter, arch(face), brass_trim(face), 9)
        draw_suit(painter, face.center(), 220, suit, palette.GILT)
    corner, font = QRectF(-286, -386, 96, 100), story_font(92, bold=True)
    draw_text(painter, corner, rank_of(card), font, suit_colour(suit), CENTRE)
    draw_suit(painter, QPointF(-238, -230), 68, suit)
    if named:
        name, font = QRectF(-270, 212, 540, 116), story_font(64, bold=True)
        words = " · ".join(filter(None, (god.name, god.note)))
        draw_paragraph(painter, name, words, font, palette.INK, CENTRE, smallest=44, leading=1.1)


def draw_standing_ribbon(painter: QPainter, rect: QRectF, standing: str, tragic: bool) -> None:
    with placed(painter, rect.center(), _TILT):
        band = QRectF(-340, -48, 680, 96)
        draw_ribbon(painter, band, palette.RED_RIBBON if tragic else palette.GREEN_RIBBON)
        draw_text(painter, band, standing, title_font(62), palette.IVORY, CENTRE)


def draw_swayed(painter: QPainter, rect: QRectF, counts: int | None) -> None:
    """The five and its arrow; or, beside those, what the god now `counts`."""
    side = rect.height()
    if counts is None:
        five = QRectF(rect.left(), rect.top(), side, side)
        draw_text(painter, five, "5", story_font(150, bold=True), palette.MIST, CENTRE)
        draw_glyph(painter, rect.center() - QPointF(20, 0), 100, "arrow", palette.BRASS)
        return
    now = around(QPointF(rect.right() - side / 2, rect.center().y()), side / 2 + 20)
    ink = palette.GILT if counts > 1 else palette.HARM
    draw_text(painter, now, str(counts), story_font(200, bold=True), ink, CENTRE)


def draw_clouds(painter: QPainter, rect: QRectF) -> None:
    """They hang lower on the left, clear of the words."""
    chance = random.Random(3)
    for level, body, edge in ((36, "#1C2850", "#3A4A7C"), (-14, "#0C142E", "#26335E")):
        x = -30.0
        while x < rect.right() + 60:
            size = chance.uniform(56, 100)
            centre = QPointF(x, level - 30 * (x > 900) + chance.uniform(-12, 12))
            for colour, drop in ((edge, 4), (body, 0)):
                puff = QPainterPath()
                puff.addEllipse(centre + QPointF(0, drop), size * 1.26, size * 0.8)
                fill(painter, puff, QColor(colour))
            x += size * 1.5


def draw_bolts(painter: QPainter, rect: QRectF) -> None:
    for corner, side in ((rect.topLeft(), 1), (rect.topRight(), -1)):
        with placed(painter, corner):
            painter.scale(side, 1)
            bolt = polygon(*_BOLT)
            for width in range(8, 56, 8):
                stroke(painter, bolt, faded(palette.GILT, 0.035), width)
            fill(painter, bolt, downward(rect, palette.WHITE, palette.GILT))
