"""What lets the program run on a Linux that has nothing but the C library."""

import subprocess
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

from bundle import ROOT, Entry
from devtools.system import EMOJI_FONT, FALLBACK_FONT

# PyInstaller leaves these to the machine, since its graphics driver must match them. The app
# loads no driver, but Qt will not start without them.
_DISPLAY = ("libEGL.", "libGL.", "libGLX.", "libGLdispatch.", "libOpenGL.", "libxcb", "libwayland")
_FONTS = "companion/_data/resources/fallback-fonts"


def display_libraries(files: list[Entry]) -> list[Entry]:
    present = {target for target, _, _ in files}
    needed = {
        name: source
        for target, library, kind in files
        if kind == "BINARY" and "Qt" in target
        for name, source in get_imports(library)
        if name.startswith(_DISPLAY) and name not in present and source
    }
    return [(name, source, "BINARY") for name, source in sorted(needed.items())]


def fonts() -> list[Entry]:
    """Windows and macOS always have fonts for arrows, other scripts and emoji. Linux may not."""
    paths = (FALLBACK_FONT, EMOJI_FONT, ROOT / "packaging" / "fonts.conf")
    return [(f"{_FONTS}/{path.name}", str(path), "DATA") for path in paths if path.exists()]


def stripped(files: list[Entry], work: Path) -> list[Entry]:
    """A Python built from source keeps its debugging symbols, which are most of its size.
    A wheel's libraries are left alone: `strip` can break those that have been relinked."""

    def lean(target: str, source: str, kind: str) -> Entry:
        of_python = Path(source).is_relative_to(sys.base_prefix) and "-packages" not in source
        if kind not in ("BINARY", "EXTENSION") or not of_python:
            return target, source, kind
        copy = work / "stripped" / target
        copy.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
        return target, str(copy), kind

    return [lean(*file) for file in files]
