"""Marks the repeats of a held key that X11 delivers as fresh presses.

X repeats a key as a release and a press with the same time. Qt pairs them only if the press is
already in its queue, so now and then a held Enter would make another move.
"""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent
from shiboken6 import isValid

_SAME_MOMENT_MS = 1  # no finger lifts and lands again within this
_WAIT_MS = 30  # for the press that would show a release to be half of a repeat


class KeyRepeatFilter(QObject):
    """An event filter for a QWindow, which hears each key before any widget does."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last_release: tuple[int, int] | None = None  # its scan code and time
        self._delayed: tuple[QObject, QKeyEvent] | None = None
        self._waiting = QTimer(self, singleShot=True, interval=_WAIT_MS)
        self._waiting.timeout.connect(self._release)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.spontaneous() and event.nativeScanCode()):
            return False
        if event.type() == QEvent.Type.ShortcutOverride or event.isAutoRepeat():
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._release()
            self._last_release = event.nativeScanCode(), event.timestamp()
            self._delayed = watched, _copy(event, repeat=False)
            self._waiting.start()
            return True
        if not self._repeats(event):
            self._release()
            return False
        self._delayed = None
        QCoreApplication.sendEvent(watched, _copy(event, repeat=True))
        return True

    def _repeats(self, press: QKeyEvent) -> bool:
        if self._last_release is None:
            return False
        code, time = self._last_release
        return press.nativeScanCode() == code and 0 <= press.timestamp() - time <= _SAME_MOMENT_MS

    def _release(self) -> None:
        delayed, self._delayed = self._delayed, None
        if delayed and isValid(delayed[0]):
            QCoreApplication.sendEvent(*delayed)


def _copy(event: QKeyEvent, *, repeat: bool) -> QKeyEvent:
    native = event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers()
    return QKeyEvent(event.type(), event.key(), event.modifiers(), *native, event.text(), repeat)
