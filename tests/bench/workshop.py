"""What every row is given: a scratch folder, how much to do, and processes of its own."""

import multiprocessing
import os
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

ROOT = Path(__file__).resolve().parents[2]
APP = (sys.executable, "-m", "companion_ui")
BARE = (sys.executable, str(ROOT / "tests" / "bench" / "bare.py"))
GAMES = {"cage-match": "Cage Match", "gods": "Gods", "thoth": "Thoth"}


@dataclass(frozen=True)
class Workshop:
    folder: Path
    cache: Path  # of campaigns that take long to play
    quick: bool = False  # just enough of each row to show that it runs

    def size(self, full, quick):
        return quick if self.quick else full

    @property
    def games(self):
        return self.size(GAMES, {"thoth": GAMES["thoth"]})

    def copy(self, campaign):
        return Path(shutil.copy(campaign, mkdtemp(dir=self.folder)))

    def environment(self, display=None):
        """With a home of its own, and none of the caller's Qt settings."""
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("QT_", "WAYLAND"))}
        return kept | {
            "COMPANION_HOME": mkdtemp(dir=self.folder),
            "PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "ui")]),
            "QT_QPA_PLATFORM": "xcb" if display else "offscreen",
            "DISPLAY": display.name if display else "",
        }

    def apart(self, function, *arguments, display=None):
        """Call it in a new process that has a QApplication, and return what it does."""
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(_with_qt, self.environment(display), function, arguments).result()


def _with_qt(environment, function, arguments):
    os.environ.clear()
    os.environ.update(environment)
    from companion_ui.shell.run import application

    application().setQuitOnLastWindowClosed(False)
    return function(*arguments)
