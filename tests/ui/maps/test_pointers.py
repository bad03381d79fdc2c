"""The stylus and fingers, by real tablet and touch events."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QSizeF
from PySide6.QtGui import QEventPoint, QPointingDevice, QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from companion.ink.view import WHOLE
from companion_ui.maps.render.shapes import FLOOR, PAPER
from companion_ui.theme.palette import INK
from tests.support.drawing import NO_KEY, alike, settle, steps
from tests.support.marks import ANA, line, room

Type, State = QEvent.Type, QEventPoint.State


@pytest.fixture(scope="module")
def glass(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def touch(ana, glass):
    """One touch event through the window: `touch(press={finger: spot}, move=..., release=...)`."""
    ana.press("P")

    def touch(**changes):
        handle = ana.window.windowHandle()
        sequence = QTest.touchEvent(handle, glass, False)
        for change, fingers in changes.items():
            for finger, spot in fingers.items():
                getattr(sequence, change)(finger, spot, handle)
        sequence.commit()
        settle()

    return touch


@pytest.fixture
def contact(ana, glass):
    """A touch event with sizes and a time, which QTest cannot give."""
    ana.press("P")

    def contact(kind, at_ms, *contacts):
        class Touch(QTouchEvent):
            def points(self):
                return [
                    SimpleNamespace(
                        id=lambda finger=finger: finger,
                        state=lambda state=state: state,
                        position=lambda point=point: ana.surface.place_of(point),
                        ellipseDiameters=lambda size=size: QSizeF(size, size),
                    )
                    for finger, state, point, size in contacts
                ]

        event = Touch(kind, glass, NO_KEY, [])
        event.setTimestamp(at_ms)
        QApplication.sendEvent(ana.surface, event)

    return contact


def write(ana, points, pressure=lambda x: 0.5, **more):
    ana.stylus(Type.TabletPress, points[0], pressure(points[0][0]), **more)
    for point in steps(*points):
        ana.stylus(Type.TabletMove, point, pressure(point[0]), **more)
    ana.stylus(Type.TabletRelease, points[-1], 0, **more)


def test_a_stylus_draws_thicker_as_it_presses(ana):
    ana.press("P")
    ana.click("option Bold")
    write(ana, [(100, 208), (900, 208)], lambda x: x / 900)
    [stroke] = ana.marks
    assert list(stroke.pressures) == sorted(stroke.pressures)
    assert stroke.pressures[0] < 40 and stroke.pressures[-1] > 240

    def thickness(x):
        return sum(alike(c, INK, 90) for c in ana.colours(*((x, y) for y in range(190, 226))))

    assert 2 <= thickness(150) <= 5 and thickness(850) >= 12


def test_the_other_end_of_a_stylus_erases(ana, map):
    map.add(ANA, "prepared", line((200, 100), (200, 300)))
    write(ana, [(100, 208), (300, 208)], end=QPointingDevice.PointerType.Eraser)
    assert ana.marks == [] and ana.shows(PAPER, (200, 150))
    write(ana, [(64, 64), (320, 320)])
    assert ana.marks == [room(64, 64, 320, 320)] and ana.shows(FLOOR, (200, 150))


def test_a_finger_draws_one_stroke(ana, touch):
    spots = [ana.spot(point) for point in steps((100, 208), (400, 208))]
    touch(press={0: spots[0]})
    for spot in spots[1:]:
        touch(move={0: spot})
    touch(release={0: spots[-1]})
    [stroke] = ana.marks
    assert stroke.points.box == pytest.approx((100, 208, 400, 208), abs=1)
    assert ana.shows(INK, (250, 208))


def test_a_pinch_zooms_and_leaves_no_mark_though_one_finger_lands_first_and_lifts_last(
    ana, touch, map
):
    spots = {x: ana.spot((x, 300)) for x in range(200, 900, 50)}
    zoom = ana.surface.zoom
    touch(press={0: spots[500]})
    touch(move={0: spots[450]})
    assert map.wet(WHOLE)
    touch(move={0: spots[450]}, press={1: spots[650]})
    touch(move={0: spots[350], 1: spots[750]})
    touch(move={0: spots[350]}, release={1: spots[750]})
    touch(move={0: spots[200]})
    touch(release={0: spots[200]})
    assert ana.surface.zoom == pytest.approx(2 * zoom, rel=0.02)
    assert ana.marks == [] and not map.wet(WHOLE)
    touch(press={0: spots[500]})
    touch(release={0: spots[500]})
    assert len(ana.marks) == 1


@pytest.mark.parametrize("palm_first", [True, False])
def test_a_hand_that_rests_while_the_stylus_writes_leaves_no_mark(ana, touch, palm_first):
    heel, slid = ana.spot((600, 500)), ana.spot((650, 520))
    if palm_first:
        touch(press={0: heel})
    ana.stylus(Type.TabletPress, (100, 208))
    if not palm_first:
        touch(press={0: heel})
    touch(move={0: slid})
    ana.stylus(Type.TabletMove, (400, 208))
    ana.stylus(Type.TabletRelease, (400, 208), 0)
    touch(move={0: heel})
    touch(release={0: heel})
    assert [mark.points.box for mark in ana.marks] == [pytest.approx((100, 208, 400, 208), abs=1)]
    assert ana.shows(PAPER, (600, 500), (625, 510))


@pytest.mark.parametrize(
    ("size", "held_ms", "stylus_ms", "marks"),
    [(30, 100, 0, 1), (120, 100, 0, 0), (30, 2000, 0, 0), (30, 100, 4900, 0)],
    ids=["a fingertip", "a palm", "a hand at rest", "under a hovering stylus"],
)
def test_a_palm_is_known_by_its_size_its_stillness_or_a_stylus_nearby(
    ana, contact, size, held_ms, stylus_ms, marks
):
    ana.stylus(Type.TabletMove, (100, 100), 0, at_ms=stylus_ms)
    contact(Type.TouchBegin, 5000, (0, State.Pressed, (600, 500), 30))
    contact(Type.TouchUpdate, 5050, (0, State.Updated, (602, 501), size))
    contact(Type.TouchEnd, 5000 + held_ms, (0, State.Released, (602, 501), 30))
    assert len(ana.marks) == marks


def test_a_finger_draws_beside_a_resting_palm(ana, contact):
    palm = (0, State.Stationary, (600, 500), 120)
    contact(Type.TouchBegin, 0, (0, State.Pressed, (600, 500), 120))
    for state, x in (State.Pressed, 100), (State.Updated, 250), (State.Released, 400):
        contact(Type.TouchUpdate, x, palm, (1, state, (x, 208), 30))
    assert len(ana.marks) == 1 and ana.shows(INK, (250, 208))


def test_a_touch_that_the_system_takes_away_leaves_no_mark(ana, contact, map):
    contact(Type.TouchBegin, 0, (0, State.Pressed, (100, 208), 30))
    contact(Type.TouchUpdate, 10, (0, State.Updated, (400, 208), 30))
    contact(Type.TouchCancel, 20)
    assert ana.marks == [] and not map.wet(WHOLE)
