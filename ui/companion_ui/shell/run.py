"""Starting the windows."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from companion import __version__
from companion.data import RESOURCES
from companion.errors import CompanionError
from companion.store.errorlog import catch_everything
from companion_ui import APP_NAME
from companion_ui.theme.fonts import label_font

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

    from companion_ui.shell.controller import AppController

# What play needs and the home screen does not, in steps that are too short to notice.
_FOR_PLAY = (
    "pydantic_core",
    "pydantic.main",
    "companion.rules.game",
    "filelock",
    "companion.table.table",
    "companion_ui.screens.stage_director",
    "companion_ui.shell.pages.play",
    "sqlite_utils",
)
_BREATH_MS = 200  # for the first picture to go up and take input
_STEP_MS = 20
_GOODBYE_SECONDS = 0.5
_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # at the usual 700, they take much of a large map's opening
_PRESSES = QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin


def application(*arguments: str) -> QApplication:
    # Qt would share each blend among threads, and waking them costs a frame more than it saves.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    app = QApplication.instance() or QApplication([sys.argv[0], *arguments])
    assert isinstance(app, QApplication)
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("table-companion")
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "128.png")))
    app.setFont(label_font(16))
    app.setCursorFlashTime(0)  # a blinking caret would repaint all night
    return app


def run(
    path: Path | None = None, sample: str | None = None, phones: tuple[str, int] | None = None
) -> int:
    """Open the home screen, a campaign or a sample table, and return when the console closes."""
    from companion_ui.shell.controller import (
        AppController,  # a command that only draws a picture needs no console
    )

    catch_everything()
    gc.disable()  # starting makes many objects and no garbage
    app = application()
    app.setQuitOnLastWindowClosed(False)
    # Every move is on disk already, so Ctrl+C in a terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    controller, network = AppController(), _Network(app)
    controller.closed.connect(app.exit)
    if sys.platform == "darwin":
        from companion_ui.shell.macos_open import FileOpenings

        FileOpenings(app, controller.take_file)
    controller.show()
    controller.window.windowHandle().installEventFilter(network)
    if sample:
        controller.open_sample(sample)
    elif path and path.suffix.lower() == ".toml":
        controller.take_file(path)
    elif path:
        controller.open(path, resume=True)
    if phones:
        network.start()
        _invite(controller, phones)
    _in_idle_moments(app, _get_ready(network))
    app.exec()  # which the system may also end, by asking the app to quit
    network.end()
    return 0


def _invite(controller: "AppController", address: tuple[str, int]) -> None:
    controller.phones.invited.connect(lambda link: print(f"Phones join at {link}", flush=True))
    try:
        controller.phones.turn_on(address)
    except CompanionError:
        controller.window.close()
        raise


def _get_ready(network: "_Network") -> Iterator[None]:
    network.start()
    for name in _FOR_PLAY:
        yield
        import_module(name)
    gc.freeze()  # so that no collection in mid-animation looks through every module
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()


def _in_idle_moments(app: QApplication, steps: Iterator[None]) -> None:
    def step() -> None:
        for _ in steps:
            QTimer.singleShot(_STEP_MS, app, step)
            return

    # Counted from when the events that are waiting now, such as the first paint, are done.
    QTimer.singleShot(0, app, lambda: QTimer.singleShot(_BREATH_MS, app, step))


class _Network(QObject):
    """asyncio, for the phones. It joins Qt's own loop, so that no window waits for it."""

    def __init__(self, app: QApplication) -> None:
        super().__init__()
        self._app = app
        self._loop: AbstractEventLoop | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PRESSES:  # this one may be to turn the phones on
            watched.removeEventFilter(self)
            self.start()
        return False

    def start(self) -> None:
        import asyncio

        import qasync  # type: ignore[import-untyped]

        if self._loop is None:
            self._loop = qasync.QEventLoop(self._app, already_running=True)
            asyncio.set_event_loop(self._loop)

    def end(self) -> None:
        """Gives the sockets a moment to say goodbye."""
        if self._loop is None:
            return
        import asyncio

        self._loop.stop()
        if sockets := asyncio.all_tasks(self._loop):
            self._loop.run_until_complete(asyncio.wait(sockets, timeout=_GOODBYE_SECONDS))
        self._loop.close()
