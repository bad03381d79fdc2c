import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from companion_ui.theme import palette
from companion_ui.theme.paint import draw_cached


def contrast(one, other):
    def luminance(colour):
        parts = colour.getRgbF()[:3]
        r, g, b = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))


@pytest.mark.parametrize(
    ("grounds", "inks"),
    [
        (palette.GREEN_FELT + palette.DARK_GREEN_FELT, (palette.IVORY, palette.GILT)),
        (palette.LEATHER + palette.ACTIVE_LEATHER, (palette.MIST, palette.HARM, palette.GILT)),
        ((palette.PARCHMENT_EDGE,), (palette.INK, palette.SEPIA, palette.RED, palette.GREEN)),
        (palette.BRASS_PLATE, (palette.INK,)),
        (palette.RED_RIBBON + palette.GREEN_RIBBON + palette.BLACK_RIBBON, (palette.IVORY,)),
        (palette.NAVY_ENAMEL, (palette.IVORY, palette.GILT, palette.MIST)),
        ((palette.MEDALLION,), palette.SEAT_COLOURS),
    ],
)
def test_ink_stands_out_from_its_ground(grounds, inks):
    assert min(contrast(ground, ink) for ground in grounds for ink in inks) >= 4.5


@pytest.mark.parametrize(("scale", "ratio"), [(3, 1), (1, 3)])
def test_a_cached_picture_is_painted_once_and_at_the_resolution_of_the_device(qapp, scale, ratio):
    image, calls = QImage(60, 60, QImage.Format.Format_RGB32), []
    image.setDevicePixelRatio(ratio)
    image.fill(palette.WHITE)

    def hairline(painter):
        calls.append(painter)
        painter.fillRect(QRectF(5, 0, 1 / 3, 20), palette.BLACK)

    with QPainter(image) as painter:
        painter.scale(scale, scale)
        for _ in range(2):
            draw_cached(painter, ("hairline", ratio), QRectF(0, 0, 20, 20), hairline)

    assert len(calls) == 1
    assert [image.pixelColor(x, 30).red() // 250 for x in (14, 15, 16)] == [1, 0, 1]
    assert image.pixelColor(15, 30).red() < 10
