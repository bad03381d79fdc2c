"""Mouse, stylus and fingers, turned into one gesture at a time. A palm or a pinch makes none."""

import math
from typing import Literal, Protocol

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import (
    QEventPoint,
    QInputDevice,
    QInputEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPointingDevice,
    QTabletEvent,
    QTouchEvent,
    QWheelEvent,
)

PALM = 64  # pixels across; a fingertip is about 40
RESTING_MS = 800  # a touch that stays still this long is a hand leaning on the glass
STYLUS_NEAR_MS = 600

Grip = Literal["tool", "eraser", "pan"]

_Type = QEvent.Type
_Device = QInputDevice.DeviceType
_LEFT = Qt.MouseButton.LeftButton
_STILL = 10
_NOTCH = 120  # of a wheel, in Qt's eighths of a degree
_SCROLL_GAP_MS = 200  # within one sweep of two fingers


class Gestures(Protocol):
    """Places are in the widget's own pixels."""

    def press(self, place: QPointF, pressure: float | None, shift: bool, grip: Grip) -> None: ...
    def drag(self, place: QPointF, pressure: float | None) -> None: ...
    def release(self) -> None: ...
    def cancel(self) -> None: ...
    def hover(self, place: QPointF | None) -> None: ...
    def steer(self, about: QPointF, zoom: float, by: QPointF) -> None: ...


class Pointers:
    def __init__(self, gestures: Gestures) -> None:
        self._gestures = gestures
        self._owner: Literal["mouse", "stylus", "finger"] | None = None
        self._button = _LEFT
        self._stylus_seen: int | None = None
        self._fingers: dict[int, QPointF] = {}
        self._palms: set[int] = set()
        self._spoilt = False  # no touch draws again until every finger has lifted
        self._landed: tuple[QPointF, int] | None = None  # until the finger moves
        self._scrolled_at: int | None = None

    def forget(self) -> None:
        """The gesture has been cancelled, so the rest of it is to be ignored."""
        self._owner, self._spoilt = None, bool(self._fingers)

    def handle(self, event: QEvent) -> bool:
        if isinstance(event, QTabletEvent):
            self._stylus(event)
        elif isinstance(event, QTouchEvent):
            # A trackpad reports its fingers too, but means them as a mouse.
            if event.device().type() == _Device.TouchPad:
                return False
            self._touch(event)
        elif isinstance(event, QMouseEvent):
            if event.device().type() != _Device.TouchScreen:
                self._point("mouse", event, None, "tool")
        elif isinstance(event, QWheelEvent):
            self._wheel(event)
        elif isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._gestures.steer(event.position(), 1 + event.value(), QPointF())
        else:
            return False
        event.accept()
        return True

    def _stylus(self, event: QTabletEvent) -> None:
        self._stylus_seen = event.timestamp()
        if self._owner == "finger":  # the hand came down before its pen
            self._spoil()
        reversed_ = event.pointerType() == QPointingDevice.PointerType.Eraser
        self._point("stylus", event, event.pressure(), "eraser" if reversed_ else "tool")

    def _point(
        self,
        source: Literal["mouse", "stylus"],
        event: QMouseEvent | QTabletEvent,
        pressure: float | None,
        grip: Grip,
    ) -> None:
        kind, place = event.type(), event.position()
        if kind in (_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.TabletPress):
            if self._owner is None:
                self._button = event.button()
                grip = grip if self._button == _LEFT else "pan"
                self._gestures.press(place, pressure, _shifted(event), grip)
                self._owner = source
        elif self._owner is None:
            self._gestures.hover(place)
        elif self._owner != source:
            return
        elif kind in (_Type.MouseMove, _Type.TabletMove):
            self._gestures.drag(place, pressure)
        elif event.button() == self._button:
            self._owner = None
            self._gestures.drag(place, None)
            self._gestures.release()

    def _touch(self, event: QTouchEvent) -> None:
        if event.type() in (_Type.TouchBegin, _Type.TouchCancel):
            self._spoil()
            self._fingers, self._palms, self._spoilt = {}, set(), False
            if event.type() == _Type.TouchCancel:
                return
        seen = self._stylus_seen
        writing = self._owner == "stylus" or (
            seen is not None and abs(event.timestamp() - seen) < STYLUS_NEAR_MS
        )
        for point in event.points():
            size = point.ellipseDiameters()
            if writing or max(size.width(), size.height()) > PALM:
                self._palms.add(point.id())
        before = self._fingers
        if before.keys() & self._palms:
            self._spoil()
        touching = [point for point in event.points() if point.id() not in self._palms]
        lifted = {p.id() for p in event.points() if p.state() == QEventPoint.State.Released}
        self._fingers = {p.id(): p.position() for p in touching if p.id() not in lifted}
        self._palms -= lifted
        if len(touching) > 1:
            self._spoil()
            if len(before) > 1 and before.keys() == self._fingers.keys():
                self._pinch([*before.values()], [self._fingers[key] for key in before])
        elif touching and not self._spoilt:
            self._finger(touching[0], event)
        if not self._fingers:
            self._spoilt = False

    def _finger(self, point: QEventPoint, event: QTouchEvent) -> None:
        place = point.position()
        if point.state() == QEventPoint.State.Pressed and self._owner is None:
            self._gestures.press(place, None, _shifted(event), "tool")
            self._owner, self._landed = "finger", (place, event.timestamp())
        if self._owner != "finger":
            return
        if self._landed and (place - self._landed[0]).manhattanLength() > _STILL:
            self._landed = None
        if self._landed is None:
            self._gestures.drag(place, None)
        if point.state() == QEventPoint.State.Released:
            self._owner = None
            if self._landed and event.timestamp() - self._landed[1] >= RESTING_MS:
                self._gestures.cancel()
            else:
                self._gestures.release()

    def _spoil(self) -> None:
        if self._owner == "finger":
            self._gestures.cancel()
            self._owner = None
        self._spoilt = True

    def _pinch(self, before: list[QPointF], after: list[QPointF]) -> None:
        def spread(pair: list[QPointF]) -> float:
            apart = pair[0] - pair[1]
            return max(math.hypot(apart.x(), apart.y()), _STILL)

        was, now = (before[0] + before[1]) / 2, (after[0] + after[1]) / 2
        self._gestures.steer(was, spread(after) / spread(before), now - was)

    def _wheel(self, event: QWheelEvent) -> None:
        last = self._scrolled_at
        going_on = last is not None and 0 < event.timestamp() - last < _SCROLL_GAP_MS
        zooming = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if (going_on or _from_touchpad(event)) and not zooming:
            self._scrolled_at = event.timestamp()
            by = QPointF(event.pixelDelta())
            self._gestures.steer(
                event.position(), 1, QPointF(event.angleDelta()) / 2 if by.isNull() else by
            )
        else:
            notches = event.angleDelta().y() / _NOTCH
            self._gestures.steer(event.position(), 1.2**notches, QPointF())


def _from_touchpad(event: QWheelEvent) -> bool:
    """X11 and Windows give no scroll phase, and may call a touchpad a mouse. But a wheel turns
    one way, by notches or, if it is a fine one, by eighths of a notch."""
    if event.phase() != Qt.ScrollPhase.NoScrollPhase or event.device().type() == _Device.TouchPad:
        return True
    angle, pixels = event.angleDelta(), event.pixelDelta()
    step = _NOTCH // 8 if pixels.isNull() or pixels == angle else _NOTCH
    return angle.x() != 0 or angle.y() == 0 or angle.y() % step != 0


def _shifted(event: QInputEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
