"""Creates the Qt application and its windows, and runs the event loop."""

import asyncio
import os
import signal
import sys
from pathlib import Path

import qasync  # type: ignore[import-untyped]
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from companion import __version__
from companion.data import RESOURCES
from companion.errors import CompanionError
from companion.store.errorlog import catch_everything
from companion_ui import APP_NAME
from companion_ui.shell.controller import AppController
from companion_ui.shell.macos_open import FileOpenings
from companion_ui.theme.fonts import label_font

_GOODBYE_SECONDS = 0.5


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
    catch_everything()
    app = application()
    app.setQuitOnLastWindowClosed(False)
    # Every move is on disk already, so Ctrl+C in a terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    loop = qasync.QEventLoop(app, already_running=True)  # asyncio, for the phones, in Qt's loop
    asyncio.set_event_loop(loop)
    controller = AppController()
    controller.closed.connect(app.exit)
    if sys.platform == "darwin":
        FileOpenings(app, controller.take_file)
    controller.show()
    if sample:
        controller.open_sample(sample)
    elif path and path.suffix.lower() == ".toml":
        controller.take_file(path)
    elif path:
        controller.open(path, resume=True)
    if phones:
        _invite(controller, phones)
    app.exec()  # which the system may also end, by asking the app to quit
    loop.stop()
    if sockets := asyncio.all_tasks(loop):
        loop.run_until_complete(asyncio.wait(sockets, timeout=_GOODBYE_SECONDS))
    loop.close()
    return 0


def show_refusal(message: str) -> None:
    application()
    box = QMessageBox(QMessageBox.Icon.Warning, "Table Companion could not start", message)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


def _invite(controller: AppController, address: tuple[str, int]) -> None:
    controller.phones.invited.connect(lambda link: print(f"Phones join at {link}", flush=True))
    try:
        controller.phones.turn_on(address)
    except CompanionError:
        controller.window.close()
        raise
