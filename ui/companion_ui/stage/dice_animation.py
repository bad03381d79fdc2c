"""A die in the air. Each face is painted once, and then only turned."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from companion_ui.pieces.dice import draw_die
from companion_ui.theme import palette
from companion_ui.theme.motion import eased
from companion_ui.theme.paint import around, draw_cached, saved


def tumbling(face: int, progress: float) -> tuple[int, float]:
    """The face that a rolling die shows, and how far it has still to turn."""
    left = 1 - eased(progress)
    return (face - 1 + round(left * 9)) % 6 + 1, left * 300


def draw_in_flight(
    painter: QPainter,
    centre: QPointF,
    size: float,
    face: int,
    tilt: float,
    body: QColor = palette.IVORY,
    pips: QColor = palette.INK,
) -> None:
    def draw(painter: QPainter) -> None:
        draw_die(painter, QPointF(), size, face, body=body, pips=pips)

    with saved(painter):
        painter.translate(centre)
        painter.rotate(tilt)
        draw_cached(painter, ("flying", face, body.name()), around(QPointF(), size * 0.75), draw)
