"""The Tapestry's cloth. The stage hangs it up, and the console lays it flat to be edited."""

from collections.abc import Collection
from functools import cache
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from companion.games.gods.cards import FACES, Face, suit_of
from companion.games.gods.state import pair
from companion.games.gods.views.models import Cloth, SagaView
from companion_ui.games.gods.art.icons import draw_knot, draw_link
from companion_ui.games.gods.art.polygons import ShapePainter
from companion_ui.pieces.cards import draw_suit
from companion_ui.theme import palette
from companion_ui.theme.paint import inset, polygon, polyline, rounded, stroke
from companion_ui.theme.shadows import draw_glow

CLOTH = QColor("#1A2342")
CHOSEN = QColor("#5A4A1C")
_BARE = QColor("#0F1018")


def at_era(view: SagaView, era: int | None) -> tuple[Cloth, frozenset[Face]]:
    """The cloth at that time, and the gods who had names by then."""
    era = era if era is not None and era in view.history.cloths else view.era
    named = frozenset(card for card, god in view.gods.items() if god.named and god.since <= era)
    return view.history.cloths[era], named


def cell_rect(grid: QRectF, god: Face, other: Face) -> QRectF:
    size = grid.width() / len(FACES)
    corner = grid.topLeft() + QPointF(FACES.index(other), FACES.index(god)) * size
    return QRectF(corner.x(), corner.y(), size, size)


def index_ground(*, named: bool, chosen: bool = False) -> QColor:
    return palette.GILT if chosen else palette.PARCHMENT if named else palette.MIST


def draw_cell(
    painter: QPainter, rect: QRectF, cloth: Cloth, named: Collection[Face], god: Face, other: Face
) -> None:
    link = cloth.link(god, other)
    if link == "Neutral" and not (god in named and other in named):
        painter.fillRect(rect, _BARE)
        for thread in range(1, 9):  # bare warp
            x = rect.left() + rect.width() * (thread - 0.5) / 8
            painter.fillRect(QRectF(x, rect.top(), 1, rect.height()), QColor("#34343C"))
    elif god == other:
        painter.fillRect(rect, CLOTH)
        x, y, reach = rect.center().x(), rect.center().y(), rect.width() * 0.38
        lozenge = polygon((x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y))
        stroke(painter, lozenge, palette.DARK_BRASS, 2)
        draw_suit(painter, rect.center(), reach * 0.8, suit_of(god), QColor("#B08F48"))
    else:
        draw_link(painter, inset(rect, 0.75), link)
    if pair(god, other) in cloth.tied:
        draw_tie(painter, rect)


def draw_tie(painter: QPainter, cell: QRectF) -> None:
    size = cell.height()
    draw_knot(painter, cell.bottomRight() - QPointF(size * 0.32, size * 0.21), size * 0.14)


def draw_grid(painter: QPainter, rect: QRectF, cloth: Cloth, named: Collection[Face]) -> None:
    painter.fillRect(rect, QColor("#141A33"))
    for god, other in product(FACES, repeat=2):
        draw_cell(painter, cell_rect(rect, god, other), cloth, named, god, other)
    draw_weave(painter, rect)
    for suit in range(5):
        x, y = rect.left() + rect.width() * suit / 4, rect.top() + rect.height() * suit / 4
        draw_seam(painter, (x, rect.top()), (x, rect.bottom()))
        draw_seam(painter, (rect.left(), y), (rect.right(), y))


def draw_seam(painter: QPainter, start: tuple[float, float], end: tuple[float, float]) -> None:
    stroke(painter, polyline(start, end), palette.BRASS, 2, dash=6)


def draw_weave(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, QBrush(_basket()))


def draw_mark(painter: QPainter, rect: QRectF, *, sparkle: bool = True) -> None:
    """Rings a cell that has just changed, or that is chosen."""
    ring = inset(rect, -rect.width() / 22)
    stroke(painter, rounded(ring, 6), palette.NIGHT, rect.width() / 7)
    stroke(painter, rounded(ring, 6), palette.IVORY, rect.width() / 16)
    if sparkle:
        for colour, radius in (("#0E0907", 21), ("#F7EEDA", 16)):
            ShapePainter(painter).star(colour, ring.right(), ring.top(), radius)


def draw_changed(
    painter: QPainter, rect: QRectF, cloth: Cloth, god: Face, other: Face, *, sparkle: bool
) -> None:
    draw_glow(painter, rect, 6, blur=9, opacity=1)
    draw_cell(painter, rect, cloth, FACES, god, other)
    draw_weave(painter, rect)
    draw_mark(painter, rect, sparkle=sparkle)


@cache
def _basket() -> QImage:
    tile = QImage(10, 10, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(Qt.GlobalColor.transparent)
    dark, light = palette.faded(palette.BLACK, 0.2), palette.faded(palette.WHITE, 0.06)
    with QPainter(tile) as painter:
        for start in (0, 5):
            painter.fillRect(start, start + 4, 5, 1, dark)
            painter.fillRect(start, start + 1, 5, 1, light)
            painter.fillRect(9 - start, start, 1, 5, dark)
            painter.fillRect(6 - start, start, 1, 5, light)
    return tile
