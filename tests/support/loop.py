"""The app's kind of event loop, for a process that makes more than one."""

from contextlib import contextmanager

import qasync
from PySide6.QtWidgets import QApplication

# A closed loop still holds Qt timers. Were it collected on another thread, Qt would crash.
_KEPT = []


@contextmanager
def qt_loop():
    with qasync.QEventLoop(QApplication.instance()) as loop:
        _KEPT.append(loop)
        yield loop
