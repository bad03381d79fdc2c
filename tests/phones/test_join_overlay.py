"""What the stage says of the phones can be read on a TV that crops its edges."""

import pytest
from PySide6.QtCore import QRectF

from companion_ui.stage.canvas import MARGINS
from companion_ui.stage.join_overlay import JoinInfo, spare
from companion_ui.stage.scene import StageScene
from tests.support.legibility import AWKWARD_NAMES, faults, written_on

PLACES = {
    "none": None,
    "plate": QRectF(96, 58, 384, 98),
    "line": QRectF(100, 70, 652, 44),
    "small ticket": QRectF(1658, 860, 166, 166),
    "ticket": QRectF(1638, 144, 180, 242),
    "corner": QRectF(1350, 54, 474, 144),
}


def staged(place, offline, news=""):
    scene, address = StageScene(), "192.168.100.123:65535"
    scene.gives_way, scene.panels = "place", {"place": spare(place)} if place else {}
    seats = tuple((name, colour, "offline") for colour, name in enumerate(offline))
    scene.show_company(JoinInfo(f"http://{address}/#WWWWW", address, "WWWWW", False, seats, news))
    return scene


@pytest.mark.parametrize("offline", [(), ("Jo",), AWKWARD_NAMES[:2], AWKWARD_NAMES], ids=len)
@pytest.mark.parametrize("place", PLACES)
def test_it_keeps_to_its_place_and_within_the_safe_margin(qapp, place, offline):
    scene = staged(PLACES[place], offline, news="Jo is on a phone")
    written = written_on(scene)

    assert faults(written) == []
    assert all(MARGINS.contains(panel.rect) for panel in scene.shown.values())
    assert any(each.text.endswith("offline") for each in written) == bool(offline)
    assert not any("…" in each.text for each in written)
