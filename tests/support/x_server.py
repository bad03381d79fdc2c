"""An X server of the test's own, with cables to plug, and what is really on its screens."""

import os
import struct
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

LAPTOP = QRect(0, 0, 1366, 768)
TV = QRect(1366, 0, 1920, 1080)
_PATIENCE = 60  # seconds, after which a test has failed rather than been slow


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_server(folder, *, managed):
    """Yields the environment for its clients. It has one screen, the laptop's."""
    options = f"-displayfd 1 -screen 0 3840x1200x24 -noreset -nolisten tcp -fbdir {folder}"
    with ExitStack() as stack:
        server = stack.enter_context(_running("Xvfb", *options.split(), stdout=subprocess.PIPE))
        env = os.environ | {
            "DISPLAY": f":{int(server.stdout.readline())}",
            "COMPANION_TEST_PLATFORM": "xcb",
            "COMPANION_TEST_FRAMEBUFFER": str(folder / "Xvfb_screen0"),
            "QT_QPA_PLATFORMTHEME": "generic",
            "QT_XCB_GL_INTEGRATION": "none",
            "WAKEPY_FAKE_SUCCESS": "1",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
            "XDG_RUNTIME_DIR": str(folder),
        }
        plug("laptop", LAPTOP, env=env)
        if managed:
            ready, homely = folder / "managed", env | {"HOME": str(folder)}
            stack.enter_context(
                _running(
                    "openbox", "--startup", f"touch {ready}", env=homely, stdout=subprocess.DEVNULL
                )
            )
            until(ready.exists)
        yield env


def run(*command, env=None):
    words = [str(word) for word in command]
    return subprocess.run(words, env=env, check=True, capture_output=True, text=True).stdout


def plug(name, place, *, primary=False, env=None):
    """Its pixels are a 96th of an inch."""
    across, down = (f"{side}/{round(side * 25.4 / 96)}" for side in place.size().toTuple())
    geometry = f"{across}x{down}+{place.x()}+{place.y()}"
    output = "screen" if name == "laptop" else "none"
    run("xrandr", "--setmonitor", "*" * primary + name, geometry, output, env=env)


def unplug(name):
    run("xrandr", "--delmonitor", name)


def xdotool(*words):
    return run("xdotool", *words)


def until(condition):
    """Run the app until this is so."""
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        if QApplication.instance():
            QApplication.processEvents()
        time.sleep(0.02)


def place_of(widget):
    """Where the server has this window, in real pixels; or None if it is not on show."""
    search = ["xdotool", "search", "--onlyvisible", "--pid", str(os.getpid())]
    shown = subprocess.run(search, capture_output=True, text=True).stdout.split()
    if str(widget.internalWinId()) not in shown:
        return None
    lines = xdotool("getwindowgeometry", "--shell", widget.internalWinId()).split()
    told = dict(line.split("=") for line in lines)
    return QRect(*(int(told[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")))


def pixels(place):
    """From the server's own memory, pointer and all. The file is in XWD format."""
    dump = Path(os.environ["COMPANION_TEST_FRAMEBUFFER"]).read_bytes()
    header = struct.unpack(">25I", dump[:100])
    start, width, height, stride = header[0] + 12 * header[19], header[4], header[5], header[12]
    whole = QImage(memoryview(dump)[start:], width, height, stride, QImage.Format.Format_RGB32)
    return whole.copy(place).convertToFormat(QImage.Format.Format_RGB888)


def alike(one, other, within=3.0):
    """Whether two pictures differ by no more than this in the average channel."""
    # Held in a list, since constBits does not keep its image alive.
    images = [i.convertToFormat(QImage.Format.Format_RGB888).scaled(160, 90) for i in (one, other)]
    small = [bytes(image.constBits()) for image in images]
    return sum(abs(a - b) for a, b in zip(*small, strict=True)) / len(small[0]) <= within
