"""What a moment plays against: a backdrop, and perhaps a light behind the big object."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion_ui.pieces.backdrops import draw_backdrop
from companion_ui.stage.canvas import CANVAS
from companion_ui.stage.moments.props import draw_light, draw_rays, placed
from companion_ui.stage.panel import Panel, panel
from companion_ui.theme.paint import around, circle, fill, radial
from companion_ui.theme.palette import faded

BESIDE, MIDDLE = QPointF(450, 540), QPointF(960, 500)  # where a light may be
_WORDS, _SHADE = QPointF(1440, 580), QColor("#0A0D14")


def ground(
    backdrop: str, light: QColor | None = None, at: QPointF = BESIDE, *, low: bool = True
) -> Panel:
    return panel(_draw_ground, CANVAS, backdrop, light, at, low=low)


def _draw_ground(
    painter: QPainter, rect: QRectF, backdrop: str, light: QColor | None, at: QPointF, *, low: bool
) -> None:
    draw_backdrop(painter, rect, backdrop, low=low)
    if low:  # the words lie where a backdrop has its landmark
        shade = (0.45, faded(_SHADE, 0.68)), (1, faded(_SHADE, 0))
        with placed(painter, _WORDS):
            painter.scale(1, 0.62)
            fill(painter, circle(QPointF(), 760), radial(QPointF(), 760, *shade))
    if light:
        draw_light(painter, around(at, 860), light, 0.6)
        draw_rays(painter, at, 960, light.lighter(150))
