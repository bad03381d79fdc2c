"""The stage on screens of every shape."""

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QTransform

from companion_ui.games.catalogue import CATALOGUE
from companion_ui.maps.stage_item import MapItem
from companion_ui.screens.test_card import CalibrationScene
from companion_ui.stage.canvas import CANVAS
from companion_ui.stage.view import StageView
from companion_ui.theme import palette
from tests.support.host import settle
from tests.support.x_server import alike


def shown(qtbot, size, margin=0, rotation=0):
    view = StageView(CalibrationScene(margin))
    qtbot.addWidget(view)
    view.frame(margin, rotation)
    view.resize(*size)
    view.show()
    return view


@pytest.mark.parametrize(
    ("size", "margin", "rotation"),
    [
        ((1024, 768), 0, 0),
        ((1280, 720), 10, 180),
        ((1080, 1920), 0, 90),
        ((1920, 1200), 4, 270),
        ((3440, 1440), 0, 0),
        ((3840, 2160), 0, 0),
    ],
)
def test_every_edge_of_the_test_card_shows_inside_the_margin(qtbot, size, margin, rotation):
    view = shown(qtbot, size, margin, rotation)
    image, (width, height) = view.grab().toImage(), size
    across, down = width * margin / 100 - 1, height * margin / 100 - 1

    canvas = view.viewportTransform().mapRect(CANVAS)

    room = QRectF(0, 0, *size).adjusted(across, down, -across, -down)
    assert room.contains(canvas)
    assert min(room.width() - canvas.width(), room.height() - canvas.height()) < 3
    for edge in ((4, 300), (1916, 300), (300, 4), (300, 1076)):
        place = view.viewportTransform().map(QPointF(*edge))
        assert image.pixelColor(int(place.x()), int(place.y())) == palette.GILT


def test_a_quarter_turn_is_clockwise(qtbot):
    view = shown(qtbot, (540, 960), rotation=90)

    assert view.mapFromScene(960, 0).toTuple() == pytest.approx((540, 480), abs=1)


@pytest.mark.parametrize("kind", CATALOGUE)
def test_a_game_that_is_turned_is_the_same_picture(host, kind):
    def seen(rotation, *size):
        view = StageView(host.controller.director.scene)
        view.frame(0, rotation)
        view.resize(*size)
        maps = [item for item in view.items() if isinstance(item, MapItem)]
        while view.grab() and any(map.filling_in for map in maps):  # a city takes a few frames
            settle()
        image = view.grab().toImage().transformed(QTransform().rotate(-rotation))
        # Turned letters fall differently between pixels, so small areas are compared.
        return image.scaledToWidth(160, Qt.TransformationMode.SmoothTransformation)

    host.controller.open_sample(kind)
    host.controller.director.scene.settle()
    upright = seen(0, 960, 540)

    assert alike(seen(90, 540, 960), upright)
    assert alike(seen(180, 960, 540), upright)
    assert not alike(upright.transformed(QTransform().rotate(180)), upright)


def test_the_bands_beside_the_canvas_are_dark_wood(qtbot):
    image = shown(qtbot, (1024, 768)).grab().toImage()

    band = image.pixelColor(512, 60)

    assert band.red() > band.green() > band.blue()
    assert palette.NIGHT.lightness() + 8 < band.lightness() < 70


def test_a_mirrored_tv_gets_the_margin_in_the_one_window(playing):
    def share():
        view = playing.window.page.stage.view
        return view.viewportTransform().mapRect(CANVAS).width() / view.width()

    playing.press("F4", "Esc", "T", *"+++++")
    assert share() == pytest.approx(1, abs=0.01)

    playing.click("mirrored")
    assert share() == pytest.approx(0.9, abs=0.01)


def test_a_stage_in_its_own_window_follows_the_game_and_passes_keys_on(playing, qtbot):
    stage = playing.controller.screens.stage
    playing.press("Esc", "T", "V", "Esc")
    assert stage.isVisible() and not stage.isFullScreen()
    assert stage.scene() is playing.controller.director.scene
    assert not playing.has("drawer")

    qtbot.keyClick(stage, "\r")
    assert playing.state.told == 1
