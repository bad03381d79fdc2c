"""Kept pixels are the ones that painting straight onto the screen would give."""

import pytest
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from companion_ui.stage.motions import wipe
from companion_ui.stage.panel import panel
from companion_ui.stage.pixel_cache import Pixels
from companion_ui.stage.scene import StageScene
from companion_ui.stage.snapshot import render_scene
from companion_ui.theme import accessibility
from companion_ui.theme.paint import SMOOTH, circle, stroke

BOUNDS = QRectF(10.3, 20.6, 80, 60)


def rings(painter):
    for radius in (6, 14, 25):
        stroke(painter, circle(BOUNDS.center() + QPointF(radius / 3, 0), radius), Qt.red, 1.2)


def screen_showing(paint, ratio=1, scale=1, turn=0):
    image = QImage(600, 600, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(140.25, 140.5)
        painter.rotate(turn)
        painter.scale(scale, scale)
        paint(painter)
    return image


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize(("ratio", "scale"), [(1, 1), (1, 0.71), (1.5, 1.33), (2, 0.9)])
def test_a_copy_is_as_sharp_as_a_drawing_at_any_scale_and_turn(qapp, ratio, scale, turn):
    pixels, drawn = Pixels(BOUNDS), []

    def copy(painter):
        pixels.paint(painter, None, lambda inner: drawn.append(rings(inner)))

    screen_showing(copy, 1, 2)  # on a screen that it has since left
    first, again, direct = (screen_showing(p, ratio, scale, turn) for p in (copy, copy, rings))

    assert first == again and len(drawn) == 2
    alphas = [bytes(image.constBits())[3::4] for image in (first, direct)]
    assert max(alphas[1]) > 200
    assert max(abs(one - two) for one, two in zip(*alphas, strict=True) if one or two) < 12


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize("spot", [QRectF(), QRectF(11, 22, 4, 4), QRectF(84, 74, 5, 5)])
def test_a_picture_trimmed_to_its_changes_still_hides_the_newer_one(qapp, spot, turn):
    older, newer = Pixels(BOUNDS, Qt.white), Pixels(BOUNDS, Qt.white)

    def shown(*layers):
        return screen_showing(lambda p: [each.paint(p, None, d) for each, d in layers], 2, 1, turn)

    before = shown((older, rings))
    after = shown((newer, lambda painter: (rings(painter), painter.fillRect(spot, Qt.blue))))
    older.trim_to_changes(newer)

    assert (after == before) == spot.isEmpty() == older.area.isEmpty()
    assert older.area.width() <= 33 and older.area.height() <= 33
    assert shown((newer, None), (older, None)) == before


class Coloured(StageScene):
    def __init__(self):
        super().__init__()
        self.painted = 0

    def draw(self, painter, rect, colour):
        self.painted += 1
        painter.fillRect(rect, colour)

    def arrange(self, view):
        return {"card": panel(self.draw, QRectF(200, 200, 1500, 600), view)}

    def choreograph(self, before, view, earlier, cues):
        return [wipe("card", earlier["card"], 1000)] if earlier else []


def test_a_wipe_uncovers_the_new_panel_from_the_left_without_painting_again(qapp):
    scene = Coloured()
    scene.show_view(Qt.red)
    scene.show_view(Qt.blue)
    seen = []
    for now in (0, 200, 1000):
        scene.clock.setCurrentTime(now)
        picture = render_scene(scene, QSize(192, 108))
        seen.append([picture.pixelColor(x, 50) == Qt.blue for x in (30, 160)])
    assert seen == [[False, False], [True, False], [True, True]] and scene.painted == 2


def test_a_change_of_comfort_paints_afresh_and_is_followed(qapp):
    scene = Coloured()
    scene.show_view(Qt.red)
    render_scene(scene, QSize(192, 108))
    try:
        accessibility.choose(accessibility.Accessibility(high_contrast=True, reduced_motion=True))
        render_scene(scene, QSize(192, 108))
        assert scene.reduced_motion and scene.painted == 2
    finally:
        accessibility.choose(accessibility.Accessibility())
