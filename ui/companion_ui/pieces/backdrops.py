"""The place that a story is set against: a sky, flat silhouettes and one light."""

import re
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from companion.data import RESOURCES
from companion.portraits.backdrops import FELT, backdrop_picture
from companion_ui.pieces.portraits import stored_image
from companion_ui.theme import accessibility, palette
from companion_ui.theme.materials import draw_felt
from companion_ui.theme.paint import downward, saved

# What is shown of a drawing, whose horizon lies at 392 and whose light is at (960, 218).
_HIGH = QRectF(0, 0, 1920, 1080)
_LOW = QRectF(0, -408, 1920, 1080)
_LIGHT = re.compile(r'<g id="light">.*?</g>', re.DOTALL)


def draw_backdrop(painter: QPainter, rect: QRectF, backdrop: str, *, low: bool = False) -> None:
    """`low` leaves the sky clear for words. An upright `rect` is taken for a poster's."""
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        if backdrop == FELT or accessibility.now().high_contrast:
            draw_felt(painter, rect, palette.DARK_GREEN_FELT)
        elif jpeg := backdrop_picture(backdrop):
            _draw_picture(painter, rect, jpeg)
        else:
            svg = _drawing(backdrop)
            renderer = QSvgRenderer((_LIGHT.sub("", svg) if low else svg).encode())
            tall = rect.height() / rect.width()
            upright = QRectF(620, -150, 1300, 1300 * tall)
            renderer.setViewBox(upright if tall > 1 else _LOW if low else _HIGH)
            renderer.render(painter, rect)
            painter.fillRect(rect, palette.faded(palette.NIGHT, 0.3 if low else 0.08))


@cache
def _drawing(name: str) -> str:
    return (RESOURCES / "backdrops" / f"{name}.svg").read_text("utf-8")


def _draw_picture(painter: QPainter, rect: QRectF, jpeg: bytes) -> None:
    """Draws the picture dimmed, so that pale words can be read over it."""
    place = QRectF(rect.x(), rect.y(), rect.width(), rect.width() * 9 / 16)
    painter.fillRect(rect, palette.NIGHT)
    painter.drawImage(place, stored_image(jpeg))
    foot = 1 if place.height() < rect.height() - 1 else 0.8
    shades = (palette.faded(palette.NIGHT, opacity) for opacity in (0.66, 0.6, foot))
    painter.fillRect(place, downward(place, *shades))
