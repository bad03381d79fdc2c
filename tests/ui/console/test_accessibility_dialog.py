"""The three switches, on the real console and the real stage."""

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from companion_ui.games.catalogue import CATALOGUE
from companion_ui.theme import accessibility
from companion_ui.theme.contrast import ratio
from tests.support.host import settle
from tests.support.legibility import written_on


def flip(host, key):
    host.press("Esc")
    host.click("easier to read")
    host.press(key, "Esc")


def test_each_switch_works_at_once_and_is_remembered(playing):
    scene, menu = playing.controller.director.scene, playing.find("menu")

    def type_set():
        scene.settle()
        return sum(written.size for written in written_on(scene))

    def felt():
        return playing.window.grab().toImage().copy(2, 70, 8, 60)

    width, sizes, cloth = menu.width(), type_set(), felt()
    flip(playing, "L")
    assert menu.width() > width and type_set() > sizes and felt() == cloth
    flip(playing, "H")
    assert len({felt().pixel(4, y) for y in range(0, 60, 6)}) == 1
    flip(playing, "M")
    playing.press("Enter")
    assert scene.reduced_motion

    playing.restart()
    assert accessibility.now() == accessibility.Accessibility(True, True, True)


class Meter(QPainter):
    """Leaves the text out, and notes its contrast with what it would have been written on."""

    def __init__(self, page):
        super().__init__(page)
        self.page, self.ratios = page, {}

    def drawText(self, point, text):
        ink = self.fontMetrics().tightBoundingRect(text).translated(point.toPoint())
        middle = self.transform().map(ink.center())
        self.ratios[text] = ratio(self.pen().color(), QColor(self.page.pixel(middle)))


@pytest.mark.parametrize("kind", CATALOGUE)
def test_high_contrast_is_seven_to_one_on_the_stage(host, kind):
    accessibility.choose(accessibility.Accessibility(high_contrast=True))
    host.window.setUpdatesEnabled(False)
    host.controller.open_sample(kind)
    settle()
    page = QImage(1920, 1080, QImage.Format.Format_RGB32)
    page.fill(0)
    with Meter(page) as meter:
        for panel in host.controller.director.scene.panels.values():
            panel.paint(meter)

    assert len(meter.ratios) > 15
    assert {text: found for text, found in meter.ratios.items() if text and found < 7} == {}
