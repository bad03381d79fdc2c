import pytest

from companion.store.sketchbook import open_sketchbook, sketchbook_path, sketches
from companion_ui.maps.render.shapes import FLOOR
from tests.support.drawing import Drawing
from tests.support.host import Host
from tests.support.marks import room


class Sketcher(Drawing, Host):
    @property
    def editor(self):
        return self.window.page.editor


@pytest.fixture
def host(qapp):
    host = Sketcher()
    yield host
    host.quit()


def titles():
    return [entry.title for entry in sketches()]


def test_a_district_sketched_from_the_home_screen_is_there_after_a_restart(host):
    host.click("sketch")
    host.drag((64, 64), (320, 320))
    host.click("district")
    host.type("Net Loft")
    host.restart()
    assert titles() == ["Net Loft"]
    host.press("S")
    assert host.marks == [room(64, 64, 320, 320)] and host.shows(FLOOR, (200, 200))
    host.press("Ctrl+Z", "Esc")
    assert titles() == [] and host.has("sketch") and not host.has("recent")


def test_sketches_are_begun_chosen_and_deleted(host):
    host.click("sketch")
    host.drag((64, 64), (320, 320))
    host.press("Ctrl+N", "Ctrl+N")
    assert host.marks == []
    host.drag((64, 64), (128, 128))
    host.press("Ctrl+O")
    host.click("sketch 1")
    host.press("P")
    host.drag((100, 100), (200, 200))
    assert [(entry.number, entry.marks) for entry in sketches()] == [(1, 2), (2, 1)]
    host.click("sketches", "delete sketch 1", "sure")
    assert [entry.number for entry in sketches()] == [2] and host.marks == []


def test_a_sketchbook_that_is_in_use_or_broken_is_explained(host):
    with open_sketchbook():
        host.click("sketch")
        assert "another Table Companion window" in host.notice
    sketchbook_path().write_text("shopping")
    host.click("sketch")
    assert "not a Table Companion campaign" in host.notice and host.has("sketch")
