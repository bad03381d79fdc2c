"""A Wayland compositor of the test's own, with two outputs and no hardware."""

import json
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.x_server import run, until

LAPTOP, TV = "HEADLESS-1", "HEADLESS-2"
_NOBODY = 65534
_CONFIG = f"""
xwayland disable
swaybg_command -
output {LAPTOP} mode 1366x768 position 0 0
output {TV} mode 1920x1080 position 1366 0
"""


@contextmanager
def sway():
    """Yields the environment for its clients."""
    with tempfile.TemporaryDirectory() as name:  # pytest's own folders are closed to other users
        folder, command = Path(name), ["sway", "--config", f"{name}/config"]
        (folder / "config").write_text(_CONFIG)
        if os.geteuid() == 0:  # it refuses to run as root
            os.chown(folder, _NOBODY, _NOBODY)
            user = [f"--reuid={_NOBODY}", f"--regid={_NOBODY}", "--clear-groups"]
            command = ["setpriv", *user, *command]
        shared = {"XDG_RUNTIME_DIR": name, "DBUS_SESSION_BUS_ADDRESS": f"unix:path={name}/no-bus"}
        headless = {
            "PATH": os.environ["PATH"],
            "WLR_BACKENDS": "headless",
            "WLR_HEADLESS_OUTPUTS": "2",
            "WLR_RENDERER": "pixman",
            "WLR_LIBINPUT_NO_DEVICES": "1",
        }
        with subprocess.Popen(command, env=shared | headless, stderr=subprocess.DEVNULL) as process:
            try:
                until(lambda: process.poll() is not None or any(folder.glob("sway-ipc.*")))
                assert process.poll() is None, "sway did not start."
                yield (
                    os.environ
                    | shared
                    | {
                        "SWAYSOCK": str(next(folder.glob("sway-ipc.*"))),
                        "WAYLAND_DISPLAY": next(folder.glob("wayland-?")).name,
                        "COMPANION_TEST_PLATFORM": "wayland",
                        "QT_QPA_PLATFORMTHEME": "generic",
                    }
                )
            finally:
                process.terminate()


def swaymsg(*words):
    return json.loads(run("swaymsg", "--raw", *words))


def windows():
    """Each window that can be seen, by its title, with the name of its output."""

    def within(node):
        if node.get("visible") and node.get("pid"):
            yield node["name"]
        for child in (*node["nodes"], *node["floating_nodes"]):
            yield from within(child)

    outputs = swaymsg("-t", "get_tree")["nodes"]
    return {title: output["name"] for output in outputs for title in within(output)}
