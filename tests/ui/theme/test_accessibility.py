import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from companion_ui.theme import accessibility, materials, palette
from companion_ui.theme.accessibility import Accessibility
from companion_ui.theme.contrast import ratio
from companion_ui.theme.fonts import label_font
from companion_ui.theme.paint import draw_cached
from companion_ui.theme.text import draw_text, fit_line, fit_paragraph, text_width

BOX = QRectF(0, 0, 300, 120)
LIGHT_INKS = (palette.IVORY, palette.GILT, palette.MIST, palette.HARM, *palette.SEAT_COLOURS)
DARK_INKS = (palette.INK, palette.SEPIA, palette.RED, palette.GREEN, palette.NAVY)


@pytest.fixture(autouse=True)
def forgotten(qapp):
    yield
    accessibility.choose(Accessibility())


def painted(draw):
    image = QImage(300, 120, QImage.Format.Format_RGB32)
    image.fill(palette.NIGHT)
    with QPainter(image) as painter:
        draw(painter, BOX)
    return image


def shades(image):
    return {image.pixel(x, y) for x in range(60, 240, 5) for y in range(20, 100, 5)}


@pytest.mark.parametrize(
    ("ground", "inks"),
    [
        (materials.draw_felt, LIGHT_INKS),
        (materials.draw_walnut, LIGHT_INKS),
        (materials.draw_mat, LIGHT_INKS),
        (lambda *where: materials.draw_mat(*where, active=True), LIGHT_INKS),
        (materials.draw_enamel, LIGHT_INKS),
        (materials.draw_ribbon, LIGHT_INKS),
        (lambda *where: materials.draw_ribbon(*where, (QColor("#A82B25"),) * 2), LIGHT_INKS),
        (materials.draw_parchment, DARK_INKS),
        (materials.draw_plate, DARK_INKS),
    ],
)
def test_high_contrast_is_a_plain_ground_and_seven_to_one_for_every_ink(ground, inks):
    accessibility.choose(Accessibility(high_contrast=True))
    (shade,) = shades(painted(ground))

    for ink in inks:

        def write(painter, rect, ink=ink):
            ground(painter, rect)
            draw_text(painter, rect, "HHHHH", label_font(80, bold=True), ink)

        assert max(ratio(QColor(shade), QColor(rgb)) for rgb in shades(painted(write))) >= 7


def test_the_usual_look_comes_back_and_an_export_never_lost_it():
    def cached(painter, rect):
        draw_cached(painter, "card", rect, lambda inner: materials.draw_parchment(inner, rect))

    usual = painted(cached)
    accessibility.choose(Accessibility(high_contrast=True))
    with accessibility.set_aside():
        assert painted(cached) == usual
    assert painted(cached) != usual

    accessibility.choose(Accessibility())
    assert len(shades(painted(materials.draw_parchment))) > 1


def test_larger_text_grows_as_far_as_its_box_allows():
    accessibility.choose(Accessibility(larger_text=True))
    font = label_font(32)
    width = text_width("Imogen bids", font)

    def size(fitted):
        assert fitted.whole
        return fitted.font.pixelSize()

    assert size(fit_line("Imogen bids", font, 900, height=90)) == 40
    assert size(fit_line("Imogen bids", font, width * 1.1, height=90)) == 35
    assert size(fit_line("Imogen bids", font, width, height=90)) == 32
    assert size(fit_line("Imogen bids", font, 900, height=32)) == 32
    assert size(fit_paragraph("Imogen bids", font, width, 120)) == 40
    assert size(fit_paragraph("Imogen bids", font, width, 60)) == 32
