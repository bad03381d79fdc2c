"""How long the built program takes to paint its home screen, beside the same from source."""

import compileall
import os
import statistics
import sys
import time
from pathlib import Path

import companion
import companion_ui
from tests.smoke.screen import running, until

AT_MOST = 1.2  # times the source's, for the folder


def measure(downloads, screen, home, rounds):
    """Prints the medians of interleaved rounds, and says whether the folder is quick enough."""
    for package in (companion, companion_ui):
        compileall.compile_dir(Path(package.__file__).parent, quiet=1)
    commands = {
        "From source": [sys.executable, "-m", "companion_ui"],
        "The folder": [downloads.in_the_folder],
        "The single file": [downloads.single_file],
    }
    environment = {"DISPLAY": screen.display, "HOME": str(home), "LANG": "C.UTF-8"}
    environment["PATH"] = os.environ["PATH"]
    times = {name: [] for name in commands}
    for _ in range(1 + rounds):
        for name, command in commands.items():
            times[name].append(_launch(command, screen, environment))
    ratios = {}
    for name, (_, *warm) in times.items():  # the first round fills the disk's and fonts' caches
        pairs = zip(warm, times["From source"][1:], strict=True)
        ratios[name] = statistics.median(own / source for own, source in pairs)
        print(f"{name:16} {statistics.median(warm) * 1000:6.0f} ms  {ratios[name]:5.2f}×")
    holds = ratios["The folder"] <= AT_MOST
    print(f"The folder is {'within' if holds else 'NOT within'} {AT_MOST}× the time from source.")
    return holds


def _launch(command, screen, environment):
    began = time.perf_counter()
    with running(command, env=environment):
        until(screen.is_painted, "the home screen", pause=0.002)
        taken = time.perf_counter() - began
    until(lambda: not screen.is_painted(), "the window to go")
    return taken
