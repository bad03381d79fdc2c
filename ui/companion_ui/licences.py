"""The licences of everything that the app is made of.

A build gathers them once, with those of the libraries that it copies, and carries the result.
Any other install reads them from the packages that are really there.
"""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from companion import __version__
from companion.data import RESOURCES

GATHERED = RESOURCES / "licences" / "gathered.json"
PROJECT = "table-companion"

_QT_PACKAGES = {"pyside6-essentials", "shiboken6"}
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_QT = """\
This program uses Qt, PySide6 and Shiboken6 {version}, copyright The Qt Company Ltd. and other \
contributors, under the GNU Lesser General Public License, version 3. That licence follows, and \
then the GNU General Public License that it adds to.

They are unmodified shared libraries. In the folder edition they are in _internal/PySide6, and you \
may replace them with your own build. Their source is at https://download.qt.io/official_releases/ \
and the code of others that Qt includes, such as ICU, is credited at \
https://doc.qt.io/qt-6/licenses-used-in-qt.html"""
_HEIF = """\
libheif and libde265 are unmodified shared libraries, which you may replace in the folder edition. \
Their licence, the GNU Lesser General Public License, version 3, is given in full under Qt."""
_BESTIARY = """\
The monsters of Gadding-Thoth are adapted from A Byzantine City, One Half as Old as Time by Chris \
Sakkas (2013), and are shared under the same licence, Creative Commons Attribution-ShareAlike 3.0: \
https://creativecommons.org/licenses/by-sa/3.0/

That book has material from Dungeon World by Adam Koebel and Sage LaTorra, under Creative Commons \
Attribution 3.0: https://creativecommons.org/licenses/by/3.0/"""


class Notice(NamedTuple):
    name: str
    licence: str
    text: str


def notices() -> list[Notice]:
    if GATHERED.exists():
        return [Notice(*entry) for entry in json.loads(GATHERED.read_bytes())]
    return gather(_needed_by(PROJECT))


def gather(packages: Iterable[str]) -> list[Notice]:
    """The app's own notices, then those of these installed packages."""
    others = {_canonical(name) for name in packages} - _QT_PACKAGES - {PROJECT}
    fonts = [
        Notice(
            re.sub("(?<=[a-z])(?=[A-Z])", " ", path.stem).replace("-OFL", " font"),
            "OFL-1.1",
            _read(path),
        )
        for path in sorted((RESOURCES / "fonts").glob("*-OFL.txt"))
    ]
    return [
        _own(),
        Notice("The bestiary", "CC-BY-SA-3.0", _BESTIARY),
        *fonts,
        _qt(),
        _python(),
        *(package_notice(name) for name in sorted(others)),
    ]


def package_notice(name: str) -> Notice:
    package = metadata.distribution(name)
    about = package.metadata
    classified = [
        line.split(" :: ")[-1]
        for line in about.get_all("Classifier", [])
        if line.startswith("License :: OSI Approved ::")
    ]
    stated = about.get_all("License-Expression") or classified or about.get_all("License") or [""]
    licence = " or ".join(stated).partition("\n")[0]
    texts = [
        _read(Path(file.locate()))
        for file in package.files or []
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(file.as_posix())
    ]
    authors = about.get_all("Author") or about.get_all("Author-email") or []
    text = "\n\n".join(texts) or "\n".join([*authors, *(about.get_all("License") or [licence])])
    if _canonical(name) == "pi-heif":
        text = "\n\n".join([text, _HEIF])
    return Notice(f"{package.name} {package.version}", licence, text)


def _own() -> Notice:
    in_a_checkout = RESOURCES.parent / "LICENSE"
    if in_a_checkout.exists():
        text = _read(in_a_checkout)
    else:
        text = metadata.distribution(PROJECT).read_text("licenses/LICENSE") or ""
    return Notice(f"Table Companion {__version__}", "MIT", text)


def _qt() -> Notice:
    version = metadata.version("PySide6-Essentials")
    parts = [_QT.format(version=version), _standard("LGPL-3.0"), _standard("GPL-3.0")]
    return Notice(f"Qt and PySide6 {version}", "LGPL-3.0", "\n\n".join(parts))


def _python() -> Notice:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    found = [path for folder in folders if (path := Path(folder, "LICENSE.txt")).exists()]
    text = _read(found[0]) if found else "See https://docs.python.org/3/license.html"
    return Notice(f"Python {platform.python_version()}", "PSF-2.0", text)


def _needed_by(project: str) -> set[str]:
    """What it requires, at any depth, of the packages that are installed."""
    found: set[str] = set()
    waiting = [project]
    while waiting:
        name = _canonical(waiting.pop())
        if name not in found and (installed := list(metadata.distributions(name=name))):
            found.add(name)
            needs = [need for need in installed[0].requires or [] if "extra ==" not in need]
            waiting += [re.split(r"[^\w.-]", need)[0] for need in needs]
    return found


def _canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _standard(licence: str) -> str:
    return _read(RESOURCES / "licences" / f"{licence}.txt")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip("\n")
