"""A private X screen, and a way to tell from outside when a program on it has become usable."""

import ctypes
import mmap
import os
import struct
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import mkdtemp

PATIENCE = 60  # seconds

_LOOK_EVERY = 0.003
_STILL = 0.6  # seconds without a change, after which the picture is taken to be whole
_KEY_PRESS, _KEY_RELEASE, _CLIENT_MESSAGE, _STRUCTURE_NOTIFY = 2, 3, 33, 1 << 17


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def screen(folder, width=1920, height=1080, *, managed=True):
    """With a window manager, unless the windows are to be placed by hand."""
    pixels = Path(mkdtemp(dir="/dev/shm" if Path("/dev/shm").is_dir() else folder))
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"]
    command += ["-fbdir", pixels, "-screen", "0", f"{width}x{height}x24"]
    with ExitStack() as stack:
        stack.callback(pixels.rmdir)
        server = stack.enter_context(running(command, **quiet | {"stdout": subprocess.PIPE}))
        stack.callback(server.wait)
        stack.callback(server.terminate)  # so that it removes its socket and its pixels
        name = f":{int(server.stdout.readline())}"
        display = Display(name, pixels / "Xvfb_screen0", width, height)
        stack.callback(display.close)
        if managed:
            stack.enter_context(running(["openbox"], env=os.environ | {"DISPLAY": name}, **quiet))
            _wait(lambda: display.window("_NET_SUPPORTING_WM_CHECK"), "the window manager")
        yield display


class _Message(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("sent", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("window", ctypes.c_ulong),
        ("message_type", ctypes.c_ulong),
        ("format", ctypes.c_int),
        ("data", ctypes.c_long * 5),
        ("room_for_any_event", ctypes.c_long * 24),
    )


class _Key(ctypes.Structure):
    _fields_ = (
        *_Message._fields_[:5],
        ("root", ctypes.c_ulong),
        ("child_and_time", ctypes.c_ulong * 2),
        ("place_and_modifiers", ctypes.c_int * 5),
        ("code", ctypes.c_uint),
        ("same_screen", ctypes.c_int),
        ("room_for_any_event", ctypes.c_long * 24),
    )


class Display:
    def __init__(self, name, pixels, width, height):
        self.name, self.size = name, (width, height)
        with pixels.open("rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._first_pixel = len(self._pixels) - 4 * width * height
        self._x = x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype = ctypes.c_void_p
        x.XDefaultRootWindow.restype = x.XInternAtom.restype = ctypes.c_ulong
        self._link = ctypes.c_void_p(x.XOpenDisplay(name.encode()))
        self._root = ctypes.c_ulong(x.XDefaultRootWindow(self._link))
        x.XSelectInput(self._link, self._root, ctypes.c_long(_STRUCTURE_NOTIFY))

    def close(self):
        self._x.XCloseDisplay(self._link)
        self._pixels.close()

    @contextmanager
    def launched(self, command, environment):
        """Gives the process, and the milliseconds until it had painted its last picture and then
        answered a ping from its event loop, as a window manager tests for a hung program."""
        _wait(lambda: not self.window(), "the last window to go")
        _wait(lambda: len(set(self._rows())) == 1, "a blank screen")
        seen, start = self._rows(), time.perf_counter()
        with running(command, env=environment) as process:
            yield process, self._until_usable(process, seen, start)

    def turn_page(self, process, key):
        """Presses a key, and gives the milliseconds until another page is usable."""
        seen, window = self._rows(), self.window()
        code = self._x.XKeysymToKeycode(self._link, self._x.XStringToKeysym(key.encode())) & 0xFF
        start = time.perf_counter()
        for kind in (_KEY_PRESS, _KEY_RELEASE):
            self._send(window, _Key(kind, window=window, root=self._root, code=code, same_screen=1))
        self._x.XFlush(self._link)
        taken = self._until_usable(process, seen, start)
        if sum(map(bytes.__eq__, seen, self._rows())) > len(seen) / 2:
            raise RuntimeError(f"{key} turned no page.")
        return taken

    def _until_usable(self, process, seen, start):
        usable = None
        while usable is None or time.perf_counter() < usable + _STILL:
            time.sleep(_LOOK_EVERY)
            if process.poll() is not None or time.perf_counter() > start + PATIENCE:
                raise RuntimeError(f"{process.args} came to no rest in a window.")
            # The window manager paints a plain ground before the program does anything.
            if (rows := self._rows()) != seen and len(set(rows)) > 1:
                seen = rows
                self._ping()
                usable = time.perf_counter()
        return 1000 * (usable - start)

    def _send(self, window, event):
        self._x.XSendEvent(
            self._link, ctypes.c_ulong(window), 0, ctypes.c_long(0), ctypes.byref(event)
        )

    def save_picture(self, path):
        from PySide6.QtGui import QImage

        pixels = self._pixels[self._first_pixel :]
        assert QImage(pixels, *self.size, QImage.Format.Format_RGB32).save(str(path))

    def window(self, list_name="_NET_CLIENT_LIST"):
        """The first in that property of the root, or None."""
        count, data = ctypes.c_ulong(), ctypes.c_void_p()
        unused = [ctypes.byref(ctypes.c_ulong()) for _ in range(3)]
        asked = self._atom(list_name), ctypes.c_long(0), ctypes.c_long(1), 0, ctypes.c_ulong(0)
        answers = *unused[:2], ctypes.byref(count), unused[2], ctypes.byref(data)
        self._x.XGetWindowProperty(self._link, self._root, *asked, *answers)
        found = struct.unpack("L", ctypes.string_at(data, 8))[0] if count.value else None
        self._x.XFree(data)
        return found

    def _rows(self):
        """Some rows of the screen, from below the title bar."""
        width, height = self.size
        starts = (self._first_pixel + 4 * width * y for y in range(40, height - 40, 40))
        return [self._pixels[start : start + 4 * width] for start in starts]

    def _ping(self):
        window, ping = _wait(self.window, "a window"), self._atom("_NET_WM_PING").value
        protocols = self._atom("WM_PROTOCOLS")
        message = _Message(_CLIENT_MESSAGE, window=window, message_type=protocols, format=32)
        message.data[:3] = ping, 0, window
        self._send(window, message)

        def answered():
            while self._x.XPending(self._link):
                self._x.XNextEvent(self._link, ctypes.byref(message))
                if message.type == _CLIENT_MESSAGE and message.data[0] == ping:
                    return True
            return False

        _wait(answered, "an answer to a ping")

    def _atom(self, name):
        return ctypes.c_ulong(self._x.XInternAtom(self._link, name.encode(), 0))


def _wait(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.001)
    return result
