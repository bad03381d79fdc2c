"""Run, test or build Table Companion. Each command does all of its own set-up.

python dev.py run [ARGS]          the app; ARGS go to the `companion` command
python dev.py test [PYTEST ARGS]  ruff, mypy, import-linter, ESLint, tsc and pytest
python dev.py build               the standalone program, in dist/
python dev.py smoke [ARGS]        play the built program, on a Debian that has nothing else
python dev.py gallery [ARGS]      a picture of every screen, in gallery/
python dev.py bench [ARGS]        speed and memory, against their targets
python dev.py kill [N]            kill the app in mid-play N times (1000), and check nothing is lost
"""

# Standard library only, in syntax that Python 3.6 can read as far as the version check.
import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Table Companion needs Python 3.11 or newer; this is {sys.version.split()[0]}.")

from devtools import system
from devtools.downloads import Downloads
from devtools.environment import WINDOWS, Environment
from devtools.shell import SetUpError, say

ROOT = Path(__file__).resolve().parent

EMOJI = "fonts-noto-color-emoji"
REAL_SCREENS = ("xvfb", "x11-xserver-utils", "xdotool", "openbox")

PYINSTALLER = ["-m", "PyInstaller", "-y", "--clean", "--log-level=WARN", "packaging/companion.spec"]
PARALLEL = ["-n", "auto", "--maxprocesses=4", "--dist=loadfile"]
# Each is the arguments to the environment's Python.
CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": [
        "-c",
        "from importlinter.cli import lint_imports_command as go; go()",
        "--no-logo",
    ],
    "javascript": ["-m", "devtools.javascript"],
    # A restarted worker would be given the test that hung or crashed the last one, over and over.
    "pytest": ["-m", "pytest", *PARALLEL, "--max-worker-restart=0"],
}


def run(environment: Environment, arguments: list[str]) -> int:
    environment.provide()
    system.try_for(EMOJI)
    command = [str(environment.program("companion")), *arguments]
    if not WINDOWS:  # on Windows, exec would hand back the prompt, and lose the exit status
        os.execv(command[0], command)
    return subprocess.call(command)


def test(environment: Environment, arguments: list[str]) -> int:
    environment.provide("dev")
    system.try_for("chromium", "npm", EMOJI, *REAL_SCREENS, "sway", "wtype", "webkit2gtk-driver")
    system.try_for("firefox-esr")  # Ubuntu has no such package, and apt would then install nothing
    failed = []
    for name, check in CHECKS.items():
        say(f"\n== {name}")
        command = [str(environment.python), *check, *(arguments if name == "pytest" else [])]
        if subprocess.call(command, cwd=environment.root) != 0:
            failed.append(name)
    if failed:
        say(f"\nFailed: {', '.join(failed)}.")
    return 1 if failed else 0


def build(environment: Environment) -> int:
    environment.provide("build")
    system.provide("binutils", EMOJI)  # the executable takes its copies from this machine
    downloads = Downloads(environment.root / "dist")
    downloads.clear()
    say("Building. It takes a minute or two.")
    if subprocess.call([str(environment.python), *PYINSTALLER], cwd=environment.root) != 0:
        raise SetUpError("The build failed; PyInstaller's reason is above.")
    downloads.check_size()
    downloads.pack()
    say(downloads.summary())
    return 0


def smoke(environment: Environment, arguments: list[str]) -> int:
    if not Downloads(environment.root / "dist").archive.exists():
        build(environment)
    return _script(environment, "tests/smoke/run.py", arguments, "debootstrap", *REAL_SCREENS)


def gallery(environment: Environment, arguments: list[str]) -> int:
    return _script(environment, "tests/gallery/render.py", arguments, "chromium", EMOJI)


def bench(environment: Environment, arguments: list[str]) -> int:
    return _script(environment, "tests/bench/run.py", arguments, "xournalpp", *REAL_SCREENS)


def kill(environment: Environment, arguments: list[str]) -> int:
    return _script(environment, "tests/durability/kill.py", arguments or ["1000"])


def _script(environment: Environment, script: str, arguments: list[str], *packages: str) -> int:
    environment.provide("dev")
    system.try_for(*packages)
    return subprocess.call([str(environment.python), script, *arguments], cwd=environment.root)


COMMANDS = {command.__name__: command for command in (run, test, smoke, gallery, bench, kill)}


def main(arguments: list[str]) -> int:
    environment = Environment(ROOT)
    try:
        if arguments == ["build"]:
            return build(environment)
        if arguments and arguments[0] in COMMANDS:
            return COMMANDS[arguments[0]](environment, arguments[1:])
    except (SetUpError, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    if arguments in (["-h"], ["--help"]):
        print(__doc__, end="")
        return 0
    say(f"Usage: python dev.py {' | '.join(COMMANDS)} [ARGS], or build. --help says more.")
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
