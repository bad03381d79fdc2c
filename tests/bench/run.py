"""Measures each row beside its baseline, prints one table, and fails if a target is missed."""

import argparse
import compileall
import os
import shutil
import sys
import time
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "ui"))
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tests.bench.figures import machine, table
from tests.bench.workshop import ROOT, Workshop

_WINDOWS = "Xvfb", "openbox"
# Each row's module, its function there, and the programs that it needs.
ROWS = {
    "launch": ("starting", "launch", _WINDOWS),
    "open": ("starting", "opening", _WINDOWS),
    "nights": ("starting", "nights", _WINDOWS),
    "move": ("moves", "move", ("Xvfb",)),
    "instant": ("instant", "instant", ("Xvfb",)),
    "pauses": ("instant", "pauses", ("Xvfb",)),
    "frames": ("frames", "frames", ("Xvfb",)),
    "moments": ("moments", "moments", ("Xvfb",)),
    "export": ("export", "export", ("xournalpp",)),
    "memory": ("memory", "memory", _WINDOWS),
    "growth": ("moves", "growth", ()),
    "ink": ("ink", "ink", ()),
    "fog": ("fog", "fog", ()),
    "book": ("book", "book", ("Xvfb",)),
    "phones": ("phones", "phones", ()),
}


def measure(shop, row):
    module, function, _ = ROWS[row]
    return list(getattr(import_module(f"tests.bench.{module}"), function)(shop))


def lacking(rows):
    return sorted({tool for row in rows for tool in ROWS[row][2] if not shutil.which(tool)})


def main(arguments):
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of: {', '.join(ROWS)}")
    parser.add_argument("--quick", action="store_true", help="only try the rows; judge nothing")
    asked = parser.parse_args(arguments)
    rows = asked.rows or list(ROWS)
    if unknown := [row for row in rows if row not in ROWS]:
        parser.error(f"there is no row called {unknown[0]}. There is: {', '.join(ROWS)}")
    if sys.platform != "linux":
        parser.error("it runs on Linux only")
    if tools := lacking(rows):
        parser.error(f"install {', '.join(tools)}, or name only rows that do without")
    for package in ("companion", "ui", "tests/bench", "tests/support"):
        compileall.compile_dir(ROOT / package, quiet=1)
    figures, load = [], os.getloadavg()[0]
    with TemporaryDirectory() as folder:
        os.environ |= {"COMPANION_HOME": folder, "WAKEPY_FAKE_SUCCESS": "1"}
        cache = platformdirs.user_cache_path("table-companion-bench")
        shop = Workshop(Path(folder), Path(folder) if asked.quick else cache, asked.quick)
        for row in rows:
            start = time.monotonic()
            figures += measure(shop, row)
            print(f"{row}: {time.monotonic() - start:.0f} s", file=sys.stderr)
    print(f"{table(figures)}\n\n{machine()}. Load before the run: {load:.1f}.")
    return int(not asked.quick and any(figure.missed for figure in figures))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
