"""What the table is made of: felt, walnut, leather, parchment, brass, enamel and ribbon."""

import math
import random
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QTransform,
)

from companion_ui.theme import accessibility, palette
from companion_ui.theme.contrast import plain_ground
from companion_ui.theme.paint import (
    Pictures,
    downward,
    draw_cached,
    fill,
    inset,
    linear,
    polygon,
    radial,
    rounded,
    stroke,
)
from companion_ui.theme.palette import Shades, faded
from companion_ui.theme.shadows import draw_glow, draw_shadow

_GROUNDS = Pictures(12)  # mats and cards, on which a move writes new words
_SHADOW_REACH = 28
_NAP_SIZE = 96
_LIGHT_SIZE = 128  # a pool of light has no detail to lose, so it is kept small and stretched


def brass_trim(rect: QRectF) -> QLinearGradient:
    """The brush for a brass rim or inlay, lit from the top left."""
    shades = (palette.GILT, palette.BRASS, palette.DARK_BRASS, palette.BRASS)
    return linear(rect.topLeft(), rect.bottomRight(), *shades)


def draw_felt(
    painter: QPainter, rect: QRectF, shades: Shades = palette.GREEN_FELT, corner: float = 0
) -> None:
    shape = rounded(rect, corner)
    if accessibility.now().high_contrast:
        fill(painter, shape, plain_ground(shades[0]))
        return
    fill(painter, shape, _lamplight(rect, 0.44, (0.12, shades[0]), (1, shades[1])))
    fill(painter, shape, _nap_for(painter))


def draw_walnut(painter: QPainter, rect: QRectF, corner: float = 0) -> None:
    _fill_with_walnut(painter, rounded(rect, corner), rect)


def _fill_with_walnut(painter: QPainter, shape: QPainterPath, rect: QRectF) -> None:
    fill(painter, shape, downward(rect, *palette.WALNUT))
    if accessibility.now().high_contrast:
        return
    grain = QBrush(_grain())
    grain.setTransform(QTransform.fromTranslate(rect.left(), rect.top()))
    fill(painter, shape, grain)


def draw_rail(
    painter: QPainter, rect: QRectF, felt: Shades, *, width: float, outer: float, inner: float
) -> None:
    """A walnut rail round a felt bed, with its brass inlay. `outer` and `inner` are corners."""
    bed = inset(rect, width)
    rail = rounded(rect, outer)
    rail.addRect(inset(bed, min(inner + 2, bed.width() / 2, bed.height() / 2)))  # felt hides this
    _fill_with_walnut(painter, rail, rect)
    if outer:
        stroke(painter, rounded(rect, outer), faded(palette.BRASS, 0.25), 2)
    draw_felt(painter, bed, felt, inner)
    for step in range(0 if accessibility.now().high_contrast else 16):
        shade = faded(palette.BLACK, 0.42 * (1 - step / 16) ** 2)
        stroke(painter, rounded(inset(bed, 2 * step + 1), inner - 2 * step), shade, 2)
    stroke(painter, rounded(bed, inner), brass_trim(bed), 4)


def draw_mat(
    painter: QPainter,
    rect: QRectF,
    *,
    active: bool = False,
    corner: float = 20,
    stitched: bool = True,
    shadow: bool = True,
) -> None:
    """Leather. An active mat is warmer and wears a gilt rim; `shadow` covers its glow too."""
    look = active, corner, stitched, shadow
    bounds = inset(rect, -_SHADOW_REACH if shadow else -3)
    draw_cached(painter, ("mat", look), bounds, lambda on: _draw_mat(on, rect, *look), _GROUNDS)


def _draw_mat(
    painter: QPainter, rect: QRectF, active: bool, corner: float, stitched: bool, shadow: bool
) -> None:
    shape = rounded(rect, corner)
    if shadow and active:
        draw_glow(painter, rect, corner, opacity=0.75)
    elif shadow:
        draw_shadow(painter, rect, corner, blur=8, drop=6)
    fill(painter, shape, downward(rect, *(palette.ACTIVE_LEATHER if active else palette.LEATHER)))
    if stitched and not accessibility.now().high_contrast:
        stitches = rounded(inset(rect, 9), corner - 7)
        stroke(painter, stitches, faded(palette.BRASS, 0.3), 1.5, dash=8)
    if active:
        stroke(painter, shape, palette.GILT, min(5, corner / 4))
    elif accessibility.now().high_contrast:
        stroke(painter, shape, palette.BRASS, 1.5)
    else:
        stroke(painter, shape, faded(palette.DARK_BRASS, 0.7), 1.5)


def draw_parchment(
    painter: QPainter,
    rect: QRectF,
    *,
    corner: float = 14,
    ruled: bool = False,
    shadow: bool = True,
) -> None:
    """A card. A ruled one has a double border with a lozenge in each corner."""
    look = corner, ruled, shadow
    bounds = inset(rect, -_SHADOW_REACH * shadow)
    draw_cached(painter, ("card", look), bounds, lambda on: _draw_card(on, rect, *look), _GROUNDS)


def _draw_card(painter: QPainter, rect: QRectF, corner: float, ruled: bool, shadow: bool) -> None:
    if shadow:
        draw_shadow(painter, rect, corner)
    stops = (0, palette.PARCHMENT_LIGHT), (0.62, palette.PARCHMENT), (1, palette.PARCHMENT_EDGE)
    fill(painter, rounded(rect, corner), _lamplight(rect, 0.5, *stops))
    if ruled:
        rule = inset(rect, 12)
        stroke(painter, rounded(rule, 0), palette.DARK_BRASS, 2)
        stroke(painter, rounded(inset(rule, 5), 0), faded(palette.DARK_BRASS, 0.45), 1)
        for point in (rule.topLeft(), rule.topRight(), rule.bottomLeft(), rule.bottomRight()):
            draw_lozenge(painter, point, 9, palette.DARK_BRASS)


def draw_plate(
    painter: QPainter, rect: QRectF, *, corner: float | None = None, shadow: bool = True
) -> None:
    """Filled brass, for what matters now. With no `corner` its ends are round."""
    corner = rect.height() / 2 if corner is None else corner
    if shadow:
        draw_shadow(painter, rect, corner, blur=6, drop=5, opacity=0.5)
    fill(painter, rounded(rect, corner), downward(rect, *palette.BRASS_PLATE))
    if rect.height() > 52:
        stroke(painter, rounded(inset(rect, 5), corner - 5), faded(palette.WHITE, 0.4), 1.5)
        stroke(painter, rounded(rect, corner), palette.DARK_BRASS, 1.5)


def draw_enamel(
    painter: QPainter,
    rect: QRectF,
    shades: Shades = palette.NAVY_ENAMEL,
    *,
    corner: float = 14,
    shadow: bool = True,
) -> None:
    """A deep colour in a brass rim, for the one row or result that is being looked at."""
    if shadow:
        draw_shadow(painter, rect, corner, blur=6, drop=5, opacity=0.5)
    fill(painter, rounded(rect, corner), _ground(rect, shades))
    stroke(painter, rounded(rect, corner), brass_trim(rect), min(3.5, rect.height() / 24))


def draw_ribbon(
    painter: QPainter, rect: QRectF, shades: Shades = palette.RED_RIBBON, *, shadow: bool = True
) -> None:
    notch = rect.height() * 0.32
    left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
    middle = rect.center().y()
    shape = polygon(
        (left, top),
        (right, top),
        (right - notch, middle),
        (right, bottom),
        (left, bottom),
        (left + notch, middle),
    )
    if shadow:
        draw_shadow(painter, inset(rect, notch / 2, 0), 4, blur=4, drop=6, opacity=0.4)
    fill(painter, shape, _ground(rect, shades))
    stroke(painter, shape, palette.BRASS, 1.5)


def draw_lozenge(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    x, y = centre.x(), centre.y()
    shape = polygon((x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y))
    fill(painter, shape, colour)


def _ground(rect: QRectF, shades: Shades) -> QBrush:
    plain = accessibility.now().high_contrast
    return QBrush(plain_ground(shades[0]) if plain else downward(rect, *shades))


def _lamplight(rect: QRectF, level: float, *stops: tuple[float, QColor]) -> QBrush:
    """A pool of light with the proportions of `rect`, and its centre `level` of the way down."""
    brush = QBrush(_pool(level, tuple((at, colour.rgb()) for at, colour in stops)))
    # The outermost pixels lie beyond the edges, since a brush blends them with the far side's.
    across, down = rect.width() / (_LIGHT_SIZE - 4), rect.height() / (_LIGHT_SIZE - 4)
    left, top = rect.left() - 2 * across, rect.top() - 2 * down
    brush.setTransform(QTransform(across, 0, 0, down, left, top))
    return brush


@lru_cache(maxsize=16)
def _pool(level: float, stops: tuple[tuple[float, int], ...]) -> QImage:
    image = QImage(_LIGHT_SIZE, _LIGHT_SIZE, QImage.Format.Format_RGB32)
    centre, colours = QPointF(0.5, level) * _LIGHT_SIZE, ((at, QColor(rgb)) for at, rgb in stops)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), radial(centre, 0.7 * _LIGHT_SIZE, *colours))
    return image


def _noise(width: int, height: int, dark: int, light: int) -> QImage:
    """Seeded specks of black and white, up to these opacities out of 255."""
    specks = [alpha << 24 for alpha in range(dark)]
    specks += [alpha << 24 | 0xFFFFFF for alpha in range(light)]
    pixels = random.Random(width * height).randbytes(width * height)
    image = QImage(pixels, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable([specks[index * len(specks) // 256] for index in range(256)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _nap_for(painter: QPainter) -> QBrush:
    """Stretched beforehand: a tile that is laid pixel for pixel takes a seventh of the time."""
    device = painter.deviceTransform()
    scale = min(max(math.hypot(device.m11(), device.m12()), 0.25), 4)
    brush = QBrush(_nap(round(_NAP_SIZE * scale)))
    brush.setTransform(QTransform.fromScale(1 / scale, 1 / scale))
    return brush


@lru_cache(maxsize=8)
def _nap(side: int) -> QImage:
    return _noise(_NAP_SIZE, _NAP_SIZE, dark=18, light=7).scaled(
        side, side, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


@cache
def _grain() -> QImage:
    """Specks drawn out into streaks, and mirrored so that the tile has no seam."""
    half = _noise(12, 160, dark=52, light=9).scaled(
        480, 240, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    tile = QImage(960, 240, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(Qt.GlobalColor.transparent)
    with QPainter(tile) as painter:
        painter.drawImage(0, 0, half)
        painter.drawImage(480, 0, half.flipped(Qt.Orientation.Horizontal))
    return tile
