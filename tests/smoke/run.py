"""Plays what `python dev.py build` made: the folder, out of its archive, and the single file."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import traceback
from contextlib import nullcontext
from pathlib import Path

from devtools.downloads import Downloads
from tests.smoke import start
from tests.smoke.checks import CHECKS
from tests.smoke.machines import BareDebian, ThisMachine, Unavailable
from tests.smoke.program import Program
from tests.smoke.screen import screen

ROOT = Path(__file__).resolve().parents[2]
PICTURES = ROOT / "build" / "smoke"


def main():
    parser = argparse.ArgumentParser(prog="python dev.py smoke", description=__doc__)
    parser.add_argument("--here", action="store_true", help="on this machine, not a bare Debian")
    parser.add_argument(
        "--start", type=int, nargs="?", const=15, metavar="ROUNDS", help="time the start instead"
    )
    arguments, downloads = parser.parse_args(), Downloads(ROOT / "dist")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        os.environ["COMPANION_HOME"] = str(scratch / "own")
        with screen(scratch) if sys.platform == "linux" else nullcontext() as shown:
            if arguments.start and shown:
                return 0 if start.measure(downloads, shown, scratch, arguments.start) else 1
            if arguments.start:
                parser.error("--start needs Linux")
            machine = ThisMachine(scratch) if arguments.here else _barest(scratch)
            failed = _play(downloads, machine, shown)
    if not shown:
        print("No window was opened: only Linux has a screen that this can drive.")
    print(f"{failed or 'None'} failed, on {machine.description}. Pictures are in {PICTURES}.")
    return 1 if failed else 0


def _barest(scratch):
    try:
        return BareDebian(ROOT / "build" / "debian")
    except Unavailable as error:
        print(f"NOT on a minimal Debian: {error}. The same checks run on this machine instead.")
        return ThisMachine(scratch)


def _play(downloads, machine, shown):
    shutil.rmtree(PICTURES, ignore_errors=True)
    editions, failed = _put_in_place(downloads, machine.programs), 0
    before = set(machine.programs.rglob("*"))
    for edition, path in editions.items():
        machine.move_in()
        program = Program(machine, path, shown, PICTURES / edition)
        for check in CHECKS:
            print(f"{edition}: {check.__name__.replace('_', ' ')}", end=" ... ", flush=True)
            try:
                check(program)
            except Exception:
                failed += 1
                print(f"FAILED\n{traceback.format_exc()}", flush=True)
            else:
                print("ok", flush=True)
    if beside := set(machine.programs.rglob("*")) - before:
        failed += 1
        print(f"FAILED: it wrote beside itself: {sorted(beside)}")
    return failed


def _put_in_place(downloads, folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", downloads.archive, folder], check=True)
    else:
        shutil.unpack_archive(downloads.archive, folder)
    folder.chmod(0o777)  # so that a stray file would be seen, and not merely refused
    return {
        "folder": folder / downloads.in_the_folder.relative_to(downloads.dist),
        "single file": Path(shutil.copy(downloads.single_file, folder)),
    }


if __name__ == "__main__":
    sys.exit(main())
