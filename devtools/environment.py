"""The Python packages, in the checkout's `.venv`."""

import hashlib
import json
import os
import sys
from pathlib import Path

from devtools.shell import SetUpError, say, succeeds
from devtools.system import apt_install, has_apt

WINDOWS = os.name == "nt"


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
