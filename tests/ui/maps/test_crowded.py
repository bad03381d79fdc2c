"""A map of thousands of marks is drawn and exported a little at a time."""

import gc
import weakref

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from companion.ink.geometry import Box
from companion.ink.view import OPEN, TABLE
from companion_ui.maps import stage_item
from companion_ui.maps.exports import export_map, exporting, picture_of
from companion_ui.maps.render.live_view import Watch
from companion_ui.maps.render.renderer import CROWDED
from companion_ui.maps.render.shapes import FLOOR
from companion_ui.stage.view import StageView
from companion_ui.theme.palette import INK
from tests.support.drawing import Television
from tests.support.marks import ANA, lifted, line, room

FRAME = Box(0, 0, 874, 483)


@pytest.fixture
def crowded(map):
    places = ((20 + n % 80 * 10, 20 + n // 80 * 16) for n in range(CROWDED))
    map.add(ANA, "shared", *(line((x, y), (x + 3, y + 6)) for x, y in places))
    return map


def test_the_stage_fills_in_over_several_frames_and_ends_whole(crowded, qtbot, monkeypatch):
    def shown():
        qtbot.addWidget(view := StageView(tv.scene))
        view.resize(960, 540)
        return view

    tv = Television(crowded, OPEN, FRAME)
    assert tv.shows(INK, (21, 23), (811, 407))  # a picture with no window is whole at once
    monkeypatch.setattr(stage_item, "_SLICE", 1000)
    at_once = shown().grab().toImage()

    monkeypatch.setattr(stage_item, "_SLICE", 0.0002)
    tv = Television(crowded, OPEN, FRAME)
    view = shown()
    assert view.grab().toImage() != at_once
    monkeypatch.setattr(stage_item, "_SLICE", 0.02)
    qtbot.waitUntil(lambda: view.grab().toImage() == at_once, timeout=60_000)


def test_a_large_map_is_cut_between_events_and_takes_in_edits_made_meanwhile(
    crowded, qtbot, monkeypatch
):
    monkeypatch.setattr(stage_item, "_SLICE", 0)
    crowded.add(ANA, "prepared", room(0, 440, 800, 480))
    crowded.add(ANA, "fog", lifted(0, 420, 900, 520))
    tv = Television(crowded, TABLE, FRAME)
    assert tv.item.filling_in and not crowded.work_ahead(TABLE)

    crowded.add(ANA, "fog", lifted(400, 0, 900, 600, lift=False))
    qtbot.waitUntil(lambda: not tv.item.filling_in, timeout=60_000)
    assert tv.shows(FLOOR, (200, 460)) and not tv.shows(FLOOR, (600, 460))
    assert crowded.view(TABLE).ground.floor.box.right == 400


def test_a_map_that_is_put_away_while_it_is_cut_never_shows(crowded, qtbot):
    tv = Television(crowded, OPEN, FRAME)
    tv.item.show_map(None)
    assert not tv.item.filling_in and tv.picture() == Television(None).picture()


def test_an_export_shows_progress_and_writes_nothing_if_it_is_cancelled(crowded, tmp_path):
    steps = exporting(crowded.view(OPEN), tmp_path / "map.png")
    shares = [next(steps) for _ in range(120)]
    steps.close()
    assert shares == sorted(shares) and 0.2 < shares[-1] < 1
    assert not (tmp_path / "map.png").exists()


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_the_editor_exports_a_crowded_map_behind_a_progress_card(crowded, ana, qtbot, tmp_path):
    ana.press("U", "2")
    ana.choose_file(tmp_path / "map.svg")
    qtbot.waitUntil(lambda: ana.editor.dialog is None, timeout=60_000)
    assert (tmp_path / "map.svg").read_text().count("<polyline") == CROWDED
    assert ana.notice.startswith("Exported")


def test_a_png_holds_the_very_pixels_that_were_drawn(map, tmp_path):
    map.add(ANA, "shared", line((0, 0), (333, 90), ink="red"), line((0, 90), (70, 7)))
    export_map(map.view(OPEN), tmp_path / "map.png")
    read = QImage(tmp_path / "map.png")
    assert read.size() == QSize(1024, 512) and read == picture_of(map.view(OPEN), read.size())


def test_a_map_that_is_no_longer_watched_is_let_go(map, qapp):
    watch = Watch(map, OPEN, qapp)
    renderer = weakref.ref(watch.renderer)
    watch.stop()
    del watch
    gc.collect()
    assert renderer() is None
