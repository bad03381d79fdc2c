"""A dialog for long work, which shows its progress and can stop it.

The work begins once the dialog is laid over the window. Once the dialog has closed, for whatever
reason, the work is no longer running.
"""

import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import Future
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QShowEvent

from companion.errors import CompanionError
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import draw_plate
from companion_ui.theme.paint import fill, inset, rounded, stroke
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import Painted
from companion_ui.widgets.notice import notify
from companion_ui.widgets.text import Label

T = TypeVar("T")
Report = Callable[[float], None]
"""Takes the share that is done, from 0 to 1. It raises `Cancelled` if the work should stop."""

_SLICE = 0.03  # seconds of work between two looks at the keyboard


class Cancelled(Exception):
    """Unwinds the work, so that its `with` and `finally` blocks tidy up."""


class _Gauge(Painted):
    share = 0.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        groove = rounded(inset(rect, 1), rect.height())
        fill(painter, groove, palette.NIGHT)
        stroke(painter, groove, palette.BRASS, 1.5)
        done = inset(rect, 4)
        done.setWidth(max(done.height(), done.width() * self.share))
        draw_plate(painter, done, shadow=False)


class _ProgressDialog(Dialog, Generic[T]):
    def __init__(self, title: str, done: Callable[[T], object], every: int) -> None:
        super().__init__(title, close="Cancel")
        self.setObjectName("progress")
        self._done = done
        self._outcome: Future[T] = Future()
        self._gauge, self._words = _Gauge().high(26), Label("Working…", label_font(20))
        self.add(self._gauge, self._words)
        self._clock = QTimer(self, interval=every)
        self._clock.timeout.connect(self._tick)

    def showEvent(self, event: QShowEvent) -> None:
        self._clock.start()

    def dismiss(self) -> None:
        self._clock.stop()
        self._stop()
        super().dismiss()

    def _advance(self) -> None:
        raise NotImplementedError

    def _stop(self) -> None:
        raise NotImplementedError

    def _show(self, share: float) -> None:
        if share > 0:
            self._gauge.share = min(share, 1)
            self._gauge.update()
            self._words.set_text(f"{self._gauge.share:.0%} done")

    def _tick(self) -> None:
        self._advance()
        if not self._outcome.done():
            return
        window = self.window()
        self.dismiss()
        try:
            result = self._outcome.result()
        except Cancelled:
            pass
        except CompanionError as error:
            notify(window, str(error))
        else:
            self._done(result)


class InThread(_ProgressDialog[T]):
    """`work` runs off the UI thread, so it may touch no widget, no QPixmap and no database
    connection but its own. `done` gets its result, back on the UI thread."""

    def __init__(
        self, title: str, work: Callable[[Report], T], done: Callable[[T], object]
    ) -> None:
        super().__init__(title, done, every=40)
        self._share, self._cancelled = 0.0, threading.Event()
        self._thread = threading.Thread(target=self._run, args=(work,), name=title)

    def back_out(self) -> None:
        """The dialog stays until the work has noticed. If it ends first, it counts as done."""
        self._cancelled.set()
        self._words.set_text("Stopping…")

    def _run(self, work: Callable[[Report], T]) -> None:
        try:
            self._report(0)
            self._outcome.set_result(work(self._report))
        except Exception as error:
            self._outcome.set_exception(error)

    def _report(self, share: float) -> None:
        if self._cancelled.is_set():
            raise Cancelled
        self._share = share

    def _advance(self) -> None:
        if self._thread.ident is None:
            self._thread.start()
        elif not self._cancelled.is_set():
            self._show(self._share)

    def _stop(self) -> None:
        self._cancelled.set()
        if self._thread.is_alive():
            self._thread.join()


class InSlices(_ProgressDialog[T]):
    """`steps` runs on the UI thread, and often yields the share that is done. `done` gets what it
    returns. Cancelling closes it, which runs its `with` and `finally` blocks."""

    def __init__(
        self, title: str, steps: Generator[float, None, T], done: Callable[[T], object]
    ) -> None:
        super().__init__(title, done, every=0)
        self._steps = steps

    def _advance(self) -> None:
        until = time.monotonic() + _SLICE
        try:
            share = next(self._steps)
            while time.monotonic() < until:
                share = next(self._steps)
        except StopIteration as end:
            self._outcome.set_result(end.value)
        except Exception as error:
            self._outcome.set_exception(error)
        else:
            self._show(share)

    def _stop(self) -> None:
        self._steps.close()
