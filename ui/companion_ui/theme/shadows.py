"""Soft shadows and glows under rounded rectangles."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from companion_ui.theme import palette
from companion_ui.theme.paint import inset, rounded, saved

# A blur has no detail to lose, so it is kept small and stretched.
_SHRINK = 2


def draw_shadow(
    painter: QPainter,
    rect: QRectF,
    corner: float,
    *,
    blur: float = 10,
    drop: float = 8,
    opacity: float = 0.55,
) -> None:
    """It reaches `2 * blur` beyond `rect`, after dropping."""
    draw_glow(painter, rect.translated(0, drop), corner, palette.BLACK, blur=blur, opacity=opacity)


def draw_glow(
    painter: QPainter,
    rect: QRectF,
    corner: float,
    colour: QColor = palette.GILT,
    *,
    blur: float = 12,
    opacity: float = 0.7,
) -> None:
    image = _blurred(round(rect.width()), round(rect.height()), corner, blur, colour.rgb())
    with saved(painter):
        painter.setOpacity(painter.opacity() * opacity)
        painter.drawImage(inset(rect, -2 * blur), image)


@lru_cache(maxsize=24)
def _blurred(width: int, height: int, corner: float, blur: float, rgb: int) -> QImage:
    reach = 2 * blur
    whole = QRectF(0, 0, width + 2 * reach, height + 2 * reach)
    image = QImage(
        max(1, round(whole.width() / _SHRINK)),
        max(1, round(whole.height() / _SHRINK)),
        QImage.Format.Format_ARGB32_Premultiplied,
    )
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(image.width() / whole.width(), image.height() / whole.height())
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        # Nested outlines, each as dark as a Gaussian blur is at that distance from the edge.
        for step in range(0, math.ceil(2 * reach), _SHRINK):
            ring = inset(whole, step)
            if ring.isEmpty():
                break
            density = (1 + math.erf((step - reach) / (blur * 1.2))) / 2
            shade = palette.faded(QColor(rgb), density)
            painter.fillPath(rounded(ring, corner + reach - step), shade)
    return image
