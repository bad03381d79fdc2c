"""The pictures and icons that a saga's pages name."""

from typing import cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from companion.games.gods.tables import Link, Standing
from companion_ui.games.gods.art.challenges import draw_picture
from companion_ui.games.gods.art.icons import draw_link, draw_standing
from companion_ui.pieces.cards import draw_index
from companion_ui.theme import palette
from companion_ui.theme.paint import circle, downward, fill, rounded, saved, stroke


def draw_art(painter: QPainter, rect: QRectF, name: str) -> None:
    centre, side = rect.center(), min(rect.width(), rect.height())
    match name.split(" ", 1):
        case ["challenge", kind]:
            draw_picture(painter, rect, kind)
        case ["link", link]:
            draw_link(painter, rect, cast(Link, link))
        case ["standing", standing]:
            fill(painter, circle(centre, side / 2), palette.MEDALLION)
            draw_standing(painter, centre, side * 0.6, cast(Standing, standing))
        case ["card", card]:
            place = QRectF(0, 0, side, side * 0.65)
            place.moveCenter(centre)
            draw_index(painter, place, card, palette.PARCHMENT)
        case ["place"]:
            draw_picture(painter, rect, "mountains")
        case ["loose", "end"]:
            _draw_thread(painter, rect)


def _draw_thread(painter: QPainter, rect: QRectF) -> None:
    fill(painter, rounded(rect, 8), downward(rect, *palette.NAVY_ENAMEL))
    thread = QPainterPath(QPointF(-42, 26))
    thread.cubicTo(40, 26, 34, -32, 0, -32)
    thread.cubicTo(-34, -32, -30, 30, 26, 18)
    for tip in ((44, 4), (46, 15), (42, 26)):
        thread.moveTo(26, 18)
        thread.lineTo(*tip)
    with saved(painter):
        painter.translate(rect.center())
        painter.scale(*[min(rect.width(), rect.height()) / 110] * 2)
        stroke(painter, thread, palette.GILT, 3.5)
