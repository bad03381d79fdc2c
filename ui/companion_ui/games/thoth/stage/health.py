"""Hit points and Health, as beads of blood."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion_ui.pieces.beads import draw_bead
from companion_ui.theme.paint import circle, fill, inset, polyline, rounded, stroke

_BLOOD, _NOTCH = QColor("#D8453A"), QColor("#5A1A16")
_NARROWEST_NOTCH = 4


def draw_pips(painter: QPainter, rect: QRectF, left: int, most: int, empty: QColor) -> None:
    """A bead for each point left and a ring for each lost; a notched bar if they are tiny."""
    step = min(rect.height(), rect.width() / max(most, 1))
    if step < min(11, 0.65 * rect.height()):
        bar = inset(rect, 0, rect.height() / 2 - 7)
        fill(painter, rounded(bar.adjusted(0, 0, bar.width() * (left / most - 1), 0), 7), _BLOOD)
        for point in range(1, most if step >= _NARROWEST_NOTCH else 0):
            x = bar.left() + bar.width() * point / most
            stroke(painter, polyline((x, bar.top() + 1), (x, bar.bottom() - 1)), _NOTCH, 1.5)
        stroke(painter, rounded(bar, 7), empty, 1.5)
        return
    for index in range(most):
        centre = QPointF(rect.left() + step * (index + 0.5), rect.center().y())
        if index < left:
            draw_bead(painter, centre, step * 0.46, _BLOOD)
        else:
            stroke(painter, circle(centre, step * 0.38), empty, 1.5)
