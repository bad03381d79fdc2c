"""Run, test or build Table Companion. Each command does all of its own set-up.

python dev.py run [ARGS]          the app; ARGS go to the `companion` command
python dev.py test [PYTEST ARGS]  ruff, mypy, import-linter and pytest
python dev.py build               an executable, in dist/companion/
python dev.py bench               the canvas's speed, against its targets
"""

# Standard library only, in syntax that Python 3.6 can read as far as the version check.
import ctypes
import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Table Companion needs Python 3.11 or newer; this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
WINDOWS = os.name == "nt"

# What Qt's wheel links against and does not carry, and the Debian package that has it.
LIBRARIES = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
    # The rest are for a real window.
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
# Qt draws from this whatever the app's own fonts lack, such as arrows or a Hebrew name.
FALLBACK_FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")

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
    # A restarted worker would be given the test that hung or crashed the last one, over and over.
    "pytest": ["-m", "pytest", *PARALLEL, "--max-worker-restart=0"],
}


class SetUpError(Exception):
    """Set-up cannot go on. The message says why, and what to do."""


def say(message: str) -> None:
    """On standard error, so that what the app prints can be piped."""
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path, silently: bool = False) -> bool:
    output = subprocess.DEVNULL if silently else sys.stderr
    try:
        return subprocess.call(command, stdout=output, stderr=output) == 0
    except OSError:
        return False


def has_apt() -> bool:
    return sys.platform == "linux" and shutil.which("apt-get") is not None


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def may_sudo() -> bool:
    """sudo may ask for a password only if someone is there to type it."""
    if shutil.which("sudo") is None:
        return False
    return os.isatty(0) or succeeds("sudo", "-n", "true", silently=True)


def apt_install(packages: list[str]) -> None:
    sudo = [] if is_root() else ["sudo"]
    update = ["apt-get", "update", "-qq"]
    install = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages]
    if is_root() or may_sudo():
        say(f"Installing system packages with apt-get: {' '.join(packages)}")
        # One dead source fails the update, though the others may have all that is needed.
        succeeds(*sudo, *update)
        if succeeds(*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *install):
            return
    by_hand = f"{shlex.join(sudo + update)} && {shlex.join(sudo + install)}"
    raise SetUpError(f"Some system packages are missing. To install them:\n  {by_hand}")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def provide_system_packages(building: bool = False) -> None:
    """Asks the loader, not dpkg, since a package's name can differ from release to release."""
    if sys.platform != "linux":
        return
    missing = {library: package for library, package in LIBRARIES.items() if not loads(library)}
    if building and shutil.which("objdump") is None:
        missing["objdump"] = "binutils"
    if has_apt():
        font = [] if FALLBACK_FONT.exists() else ["fonts-dejavu-core"]
        if missing or font:
            apt_install([*missing.values(), *font])
    elif missing:
        raise SetUpError(f"Install the system packages that provide: {' '.join(missing)}")


def try_for_system_packages() -> None:
    """Much works without them, such as `run check FILE`, so their absence stops nothing."""
    try:
        provide_system_packages()
    except SetUpError as error:
        say(f"{error}\nCarrying on without them.")


class Environment:
    """A checkout's `.venv`, with a record inside it of what was installed, and from what."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.program("python")
        self._record = self.folder / "installed.json"

    def program(self, name: str) -> Path:
        return self.folder / (f"Scripts/{name}.exe" if WINDOWS else f"bin/{name}")

    def provide(self, *extras: str) -> None:
        """The project with those extras, at the pinned versions. Quick if it is there already."""
        place = str(self.folder.resolve())
        # The scripts in a moved or copied environment still name its old place.
        if self._recall().get("place", place) != place or not self._runs():
            self._create()
        if not succeeds(self.python, "-Ic", "import pip.__main__", silently=True):
            self._record.unlink(missing_ok=True)
            self._add_pip()

        record, recipe = self._recall(), self._recipe()
        current = record.get("recipe") == recipe and self.program("companion").exists()
        present = set(record.get("extras", "").split()) if current else set()
        if current and present.issuperset(extras):
            return
        self._install(extras)
        record = {"place": place, "recipe": recipe, "extras": " ".join(present.union(extras))}
        self._record.write_text(json.dumps(record), encoding="utf-8")

    def _recall(self) -> dict[str, str]:
        try:
            return dict(json.loads(self._record.read_bytes()))
        except (OSError, TypeError, ValueError):
            return {}

    def _recipe(self) -> str:
        files = [(self.root / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
        return hashlib.sha256(b"\0".join([os.fsencode(self.root), *files])).hexdigest()

    def _runs(self) -> bool:
        # Without its pyvenv.cfg the same program is the system's Python, and pip would alter that.
        test = "import sys; sys.exit(sys.prefix == sys.base_prefix or sys.version_info < (3, 11))"
        return succeeds(self.python, "-Ic", test, silently=True)

    def _create(self) -> None:
        say(f"Making a Python environment in {self.folder}")
        if self.folder.is_symlink() or self.folder.is_file():
            self.folder.unlink()
        # Not sys.executable, which may be inside the folder that is about to be cleared.
        python = getattr(sys, "_base_executable", sys.executable)
        if not succeeds(python, "-Ic", "import venv", silently=True):
            self._complete_python()
        if not succeeds(python, "-Im", "venv", "--clear", "--without-pip", self.folder):
            raise SetUpError(f"Could not make {self.folder}; the cause is above.")

    def _add_pip(self) -> None:
        ensurepip = (self.python, "-Im", "ensurepip", "--default-pip")
        if succeeds(*ensurepip, silently=True):
            return
        # Debian ships Python without ensurepip. A pip outside can stand in, and needs no root.
        outside = (sys.executable, "-m", "pip", "--python", self.python, "install")
        if succeeds(*outside, "-c", self.root / "constraints.txt", "pip", silently=True):
            return
        self._complete_python()
        if not succeeds(*ensurepip):
            raise SetUpError(f"Could not put pip in {self.folder}; the cause is above.")

    def _complete_python(self) -> None:
        if not has_apt():
            raise SetUpError("This Python lacks venv or ensurepip. Install one that has both.")
        apt_install([f"python3.{sys.version_info.minor}-venv"])

    def _install(self, extras: tuple[str, ...]) -> None:
        say("Installing the pinned Python packages. The first time takes a minute or two.")
        pip = (self.python, "-Im", "pip", "install", "-qq", "--disable-pip-version-check")
        pinned = (*pip, "--constraint", self.root / "constraints.txt")
        project = f"{self.root}[{','.join(extras)}]" if extras else self.root
        # Constraints do not reach an isolated build, so the build backend is installed here.
        if not (
            succeeds(*pinned, "hatchling")
            and succeeds(*pinned, "--no-build-isolation", "--editable", project)
        ):
            raise SetUpError(
                "Could not install the Python packages (see above). Is the network up?"
            )


def run(environment: Environment, arguments: list[str]) -> int:
    environment.provide()
    try_for_system_packages()
    command = [str(environment.program("companion")), *arguments]
    if not WINDOWS:  # on Windows, exec would hand back the prompt, and lose the exit status
        os.execv(command[0], command)
    return subprocess.call(command)


def test(environment: Environment, arguments: list[str]) -> int:
    environment.provide("dev")
    try_for_system_packages()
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
    provide_system_packages(building=True)  # the executable takes its copies from this machine
    pyinstaller = ["-m", "PyInstaller", "--noconfirm", "--clean", "packaging/companion.spec"]
    if subprocess.call([str(environment.python), *pyinstaller], cwd=environment.root) != 0:
        say("The build failed; PyInstaller's reason is above.")
        return 1
    name = environment.program("companion").name
    say(f"Built {environment.root / 'dist' / 'companion' / name}")
    return 0


def bench(environment: Environment) -> int:
    environment.provide()
    try_for_system_packages()
    return subprocess.call([str(environment.python), "tests/bench/canvas.py"], cwd=environment.root)


def main(arguments: list[str]) -> int:
    environment = Environment(ROOT)
    try:
        if arguments[:1] == ["run"]:
            return run(environment, arguments[1:])
        if arguments[:1] == ["test"]:
            return test(environment, arguments[1:])
        if arguments == ["build"]:
            return build(environment)
        if arguments == ["bench"]:
            return bench(environment)
    except (SetUpError, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    if arguments in (["-h"], ["--help"]):
        print(__doc__, end="")
        return 0
    say("Usage: python dev.py run [ARGS] | test [PYTEST ARGS] | build | bench")
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
