"""A real X server with a window manager, which is typed at and looked at from outside."""

import mmap
import os
import struct
import subprocess
import time
from contextlib import ExitStack, contextmanager

from PIL import Image

WIDTH, HEIGHT = 1366, 768
TV_WIDTH, TV_HEIGHT = 1920, 1080
PATIENCE = 90  # seconds, which only a failure ever waits for


def until(happened, what, pause=0.1):
    deadline = time.monotonic() + PATIENCE
    while not (result := happened()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(pause)
    return result


@contextmanager
def running(args, **options):
    with subprocess.Popen(args, **options) as process:
        try:
            yield process
        finally:
            process.terminate()  # which the single file passes on to the program that it unpacked
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def screen(folder, tv=""):
    """The laptop's, with a TV of that name on its right if one is named."""
    size = (WIDTH + TV_WIDTH, TV_HEIGHT) if tv else (WIDTH, HEIGHT)
    xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-nolisten", "tcp"]
    with ExitStack() as stack:
        quietly = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        frame = ["-screen", "0", "{}x{}x24".format(*size), "-fbdir", folder]
        number = stack.enter_context(running([*xvfb, *frame], **quietly)).stdout.readline().strip()
        assert number, "Xvfb did not start."
        with (folder / "Xvfb_screen0").open("rb") as file:
            pixels = stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        shown = Screen(f":{number}", pixels, size)
        outside = {"DISPLAY": shown.display, "PATH": os.environ["PATH"], "HOME": str(folder)}
        if tv:
            for monitor in (
                ("laptop", f"{WIDTH}/361x{HEIGHT}/203+0+0", "screen"),
                (tv, f"{TV_WIDTH}/508x{TV_HEIGHT}/286+{WIDTH}+0", "none"),
            ):
                subprocess.run(
                    ["xrandr", "--setmonitor", *monitor], env=outside, check=True, **quietly
                )
        stack.enter_context(running(["openbox", "--sm-disable"], env=outside, **quietly))
        until(lambda: shown.xdotool("get_num_desktops"), "the window manager")
        yield shown


class Screen:
    def __init__(self, display, pixels, size):
        self.display, self._pixels, self._size = display, pixels, size
        header, colours = (struct.unpack_from(">I", pixels, at)[0] for at in (0, 76))
        self._start = header + 12 * colours  # the file is in the format of xwd

    def xdotool(self, *words):
        environment = os.environ | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        done = subprocess.run(["xdotool", *words], env=environment, capture_output=True, timeout=30)
        return done.stdout.decode(errors="replace").strip()

    def title(self):
        """Of the window that has the keyboard."""
        return self.xdotool("getactivewindow", "getwindowname")

    def press(self, key):
        self.xdotool("key", key)

    def is_painted(self):
        """A row through the middle has the many shades of felt, not just a frame's few."""
        start = self._start + HEIGHT // 2 * self._size[0] * 4
        return len(set(memoryview(self._pixels[start : start + WIDTH * 4]).cast("I"))) > 16

    def picture(self):
        data = self._pixels[self._start : self._start + self._size[0] * self._size[1] * 4]
        return Image.frombytes("RGB", self._size, data, "raw", "BGRX")

    def tv_picture(self):
        return self.picture().crop((WIDTH, 0, *self._size))
