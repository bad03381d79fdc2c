"""What goes into the program on every system, and what is left out."""

import tomllib
from pathlib import PurePath

from PyInstaller.utils.hooks import collect_submodules

from bundle import ROOT, Entry

# Each is named by some library that the app uses, on a path that the app never takes.
UNUSED_MODULES = [
    *("hypothesis", "mypy", "pip", "pytest", "rich", "setuptools"),
    *("PIL.ImageFont", "PIL.ImageQt", "PIL.ImageTk", "PIL._imagingft", "PIL._imagingtk"),
    *("numpy", "pandas", "tzdata", "PySide6.QtNetwork"),
    *("multiprocessing", "concurrent.futures.process"),
    *("curses", "dbm", "doctest", "pdb", "pydoc", "readline", "tkinter", "unittest", "xmlrpc"),
]
# Of QtGui's plugins, by folder. The app paints without OpenGL.
_PLUGINS = {
    "imageformats": {"qjpeg", "qsvg"},  # Pillow reads users' pictures
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platforms": {"qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"},
    "platformthemes": {"qxdgdesktopportal"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}


def modules() -> list[str]:
    """Whole packages, since PyInstaller cannot see a module that is imported by name."""
    packages = ("companion", "companion_ui", "wakepy")
    found = [name for package in packages for name in collect_submodules(package, on_error="raise")]
    return [*found, "_cffi_backend"]  # miniaudio's compiled part imports it


def data_folders() -> list[tuple[str, str]]:
    """The same as a wheel's, in the same places."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    places = project["tool"]["hatch"]["build"]["targets"]["wheel"]["sources"]
    return [
        (str(ROOT / source), target)
        for source, target in places.items()
        if target.startswith("companion/_data/")
    ]


def is_wanted_plugin(source: str) -> bool:
    path = PurePath(source)
    return path.stem.removeprefix("lib") in _PLUGINS.get(path.parent.name, ())


def trimmed(files: list[Entry]) -> list[Entry]:
    """Without Qt's translations, its bills of materials, or Windows' OpenGL in software."""
    unused = (".qm", ".spdx", ".spdx.json", ".cdx.json", "opengl32sw.dll")
    return [file for file in files if not file[0].endswith(unused)]


def first_scripts(scripts: list[Entry]) -> list[Entry]:
    """Without the two hooks that slow each start for the sake of code that reads its source."""
    return [one for one in scripts if one[0] not in ("pyi_rth_inspect", "pyi_rth_pkgutil")]
