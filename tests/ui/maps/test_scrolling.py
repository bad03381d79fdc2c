"""A wheel zooms and two fingers pan, however the system describes them."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.support.drawing import NO_KEY, settle

NO_PHASE, CTRL = Qt.ScrollPhase.NoScrollPhase, Qt.KeyboardModifier.ControlModifier


def scroll(ana, pixels, angle, phase=NO_PHASE, keys=NO_KEY, at_ms=0):
    """Gives how far the map moved under the pointer, and by how much it was zoomed."""
    spot, zoom = ana.spot((320, 200)), ana.surface.zoom
    place = QPointF(ana.surface.mapFrom(ana.window, spot))
    turn = QPoint(*pixels), QPoint(*angle)
    event = QWheelEvent(place, place, *turn, Qt.MouseButton.NoButton, keys, phase, False)
    event.setTimestamp(at_ms)
    QApplication.sendEvent(ana.surface, event)
    settle()
    return (*(ana.spot((320, 200)) - spot).toTuple(), ana.surface.zoom / zoom)


@pytest.mark.parametrize(
    ("event", "result"),
    [
        pytest.param([(0, 30), (0, 120), Qt.ScrollPhase.ScrollUpdate], (0, 30, 1), id="macOS pad"),
        pytest.param([(12, -30), (24, -60)], (12, -30, 1), id="X11 pad"),
        pytest.param([(0, -30), (0, -60)], (0, -30, 1), id="X11 pad, straight"),
        pytest.param([(0, 0), (0, 44)], (0, 22, 1), id="Windows pad"),
        pytest.param([(0, 0), (0, 120)], (0, 0, 1.2), id="wheel"),
        pytest.param([(0, 20), (0, 120)], (0, 0, 1.2), id="macOS wheel"),
        pytest.param([(0, 60), (0, 60)], (0, 0, 1.2**0.5), id="fine wheel"),
        pytest.param([(0, 20), (0, 40), NO_PHASE, CTRL], (0, 0, 1.2 ** (1 / 3)), id="Ctrl, pad"),
    ],
)
def test_what_scrolling_does(ana, event, result):
    *moved, zoomed = scroll(ana, *event)

    assert moved == pytest.approx(result[:2], abs=1)
    assert zoomed == pytest.approx(result[2])


def test_a_sweep_that_happens_on_a_whole_notch_goes_on_panning(ana):
    scroll(ana, (0, 0), (0, 44), at_ms=1000)

    assert scroll(ana, (0, 0), (0, 120), at_ms=1016)[2] == 1
    assert scroll(ana, (0, 0), (0, 120), at_ms=2000)[2] == pytest.approx(1.2)
