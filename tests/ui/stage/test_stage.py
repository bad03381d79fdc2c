import pytest
from PySide6.QtCore import QRectF, QSize, Qt

from companion_ui.stage.canvas import CANVAS
from companion_ui.stage.panel import panel
from companion_ui.stage.scene import StageScene
from companion_ui.stage.snapshot import render_scene
from companion_ui.stage.title import TitleScene
from companion_ui.stage.view import StageView
from companion_ui.theme import palette

SMALL = QSize(640, 360)


def shown(qtbot, scene, width, height):
    view = StageView(scene)
    qtbot.addWidget(view)
    view.resize(width, height)
    with qtbot.waitExposed(view):
        view.show()
    return view


@pytest.mark.parametrize(("width", "height"), [(400, 225), (800, 800), (1600, 450)])
def test_a_view_centres_the_whole_canvas_at_any_size(qtbot, width, height):
    view = shown(qtbot, TitleScene("Paused", ""), width, height)

    canvas = view.viewportTransform().mapRect(CANVAS)

    scale = min(width / 1920, height / 1080)
    assert (canvas.width(), canvas.height()) == pytest.approx((1920 * scale, 1080 * scale))
    assert canvas.center().toTuple() == pytest.approx((width / 2, height / 2), abs=1)
    assert not view.horizontalScrollBar().isVisible()
    assert not view.verticalScrollBar().isVisible()
    assert view.focusPolicy() == Qt.FocusPolicy.NoFocus


def test_every_view_of_a_scene_follows_it(qtbot):
    scene = TitleScene("Paused", "Back soon.")
    views = [shown(qtbot, scene, 960, 540), shown(qtbot, scene, 400, 225)]
    before = [view.grab().toImage() for view in views]

    scene.set_words("Is this the TV?", "Say so on the laptop.")

    fresh = TitleScene("Is this the TV?", "Say so on the laptop.")
    twins = [shown(qtbot, fresh, *view.size().toTuple()) for view in views]
    for view, was, twin in zip(views, before, twins, strict=True):
        assert view.grab().toImage() != was
        assert view.grab().toImage() == twin.grab().toImage()


def test_a_picture_is_letterboxed_to_the_size_asked_for(qapp):
    scene = TitleScene("Paused", "")

    image = render_scene(scene, QSize(640, 640))

    assert image.size() == QSize(640, 640)
    assert image.pixelColor(320, 100) == image.pixelColor(320, 540) == palette.NIGHT
    felt = image.pixelColor(40, 320)
    assert felt.green() > max(felt.red(), felt.blue())


def test_only_a_panel_that_changed_is_painted_again(qapp):
    painted = []

    def draw(painter, rect, word):
        painted.append(word)

    class Words(StageScene):
        def arrange(self, view):
            return {str(n): panel(draw, QRectF(n * 300, 0, 90, 90), w) for n, w in enumerate(view)}

    scene = Words()
    for view in (("table", "one"), ("table", "one"), ("table", "two")):
        scene.show_view(view)
        render_scene(scene, SMALL)

    assert painted == ["table", "one", "two"]


@pytest.mark.parametrize("rotation", [0, 90])
def test_a_thumbnail_shrunk_from_the_tv_looks_like_one_painted_by_itself(qtbot, rotation):
    scene = TitleScene("Paused", "Back soon.")
    thumbnail, tv = shown(qtbot, scene, 400, 225), shown(qtbot, scene, 1600, 1600)
    tv.frame(0, rotation)
    scene.set_words("Is this the TV?", "Say so on the laptop.")
    alone = shown(qtbot, TitleScene("Is this the TV?", "Say so on the laptop."), 400, 225)

    ours, theirs = (bytes(view.grab().toImage().constBits()) for view in (thumbnail, alone))

    differences = [abs(one - two) for one, two in zip(ours, theirs, strict=True)]
    assert 0 < sum(differences) / len(differences) < 2
    assert sum(difference > 100 for difference in differences) < 50
