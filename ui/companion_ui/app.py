"""Starting the windows."""

import asyncio
import signal
import sys
from pathlib import Path

import qasync  # type: ignore[import-untyped]
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from companion import __version__
from companion.data import RESOURCES
from companion.errors import CompanionError
from companion_ui.console.window import APP_NAME
from companion_ui.desk import Desk
from companion_ui.theme.fonts import label_font


def application(*arguments: str) -> QApplication:
    app = QApplication.instance() or QApplication([sys.argv[0], *arguments])
    assert isinstance(app, QApplication)
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
    app.setFont(label_font(16))
    return app


def run(
    path: Path | None = None, sample: str | None = None, phones: tuple[str, int] | None = None
) -> int:
    """Open the home screen, a campaign or a sample table, and return when the console closes."""
    app = application()
    app.setQuitOnLastWindowClosed(False)
    # Every move is on disk already, so Ctrl+C in a terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    async def sit() -> None:
        over = asyncio.Event()
        desk = Desk()
        desk.closed.connect(over.set)
        desk.show()
        if sample:
            desk.open_sample(sample)
        elif path and path.suffix.lower() == ".toml":
            desk.take_file(path)
        elif path:
            desk.open(path, resume=True)
        if phones:
            desk.phones.invited.connect(lambda link: print(f"Phones join at {link}", flush=True))
            try:
                desk.phones.turn_on(phones)
            except CompanionError:
                desk.window.close()
                raise
        await over.wait()
        if sockets := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(sockets, timeout=0.5)

    loop = qasync.QEventLoop(app)
    with loop:
        task = loop.create_task(sit())
        task.add_done_callback(lambda _: loop.stop())
        loop.run_forever()  # which the system may also end, by asking the app to quit
        if task.done():
            task.result()
    return 0
