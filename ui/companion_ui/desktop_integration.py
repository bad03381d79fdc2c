"""Listing the app with a user's other apps, and as the one that opens `.campaign` files.

It is all done in the user's own folders, so it needs no administrator. macOS needs none of it:
it reads the same facts from the app.
"""

import ctypes
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from companion.data import RESOURCES
from companion.errors import CompanionError

POSSIBLE = sys.platform != "darwin"
NAME = "Table Companion"
ID = "table-companion"
SUMMARY = "Story games round a real table, with the bookkeeping on the TV"
FILE_TYPE = "Table Companion campaign"
MIME_TYPE = "application/x-table-companion-campaign"
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)

_CLASSES = r"Software\Classes"
_PROGRAM_ID = "TableCompanion.Campaign"
_MIME_INFO = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MIME_TYPE}">
    <comment>{FILE_TYPE}</comment>
    <icon name="{ID}"/>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.campaign"/>
  </mime-type>
</mime-info>
"""


def add() -> str:
    """Says what was done."""
    with _changing():
        if sys.platform == "win32":
            _add_to_windows()
        else:
            _add_to_linux()
    return f"{NAME} is among your apps now, and a double click opens a campaign."


def remove() -> str:
    with _changing():
        _entry().unlink(missing_ok=True)
        if sys.platform == "win32":
            _remove_from_registry()
        else:
            for path in (_mime_file(), *map(_icon, ICON_SIZES)):
                path.unlink(missing_ok=True)
            _tell_the_desktop()
    return f"{NAME} is no longer listed among your apps. Your campaigns are untouched."


def is_added() -> bool:
    """False again once the program has been moved, since the entry then leads nowhere."""
    try:
        if sys.platform == "win32":
            key = rf"{_CLASSES}\{_PROGRAM_ID}\shell\open\command"
            return sys.executable in winreg.QueryValue(winreg.HKEY_CURRENT_USER, key)
        return _entry().read_bytes() == desktop_entry(_command())
    except OSError:
        return False


def desktop_entry(command: list[str]) -> bytes:
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        f"Name={NAME}",
        f"Comment={SUMMARY}",
        f"Exec={' '.join(map(_quoted, command))} %f",
        f"Icon={ID}",
        "Terminal=false",
        "Categories=Game;RolePlaying;",
        f"MimeType={MIME_TYPE};",
        f"StartupWMClass={NAME}",
    ]
    return "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")


def registry_values(command: list[str]) -> dict[str, str]:
    """Each key's default value, a key before those under it."""
    return {
        ".campaign": _PROGRAM_ID,
        _PROGRAM_ID: FILE_TYPE,
        rf"{_PROGRAM_ID}\DefaultIcon": f'"{command[0]}",0',
        rf"{_PROGRAM_ID}\shell": "open",
        rf"{_PROGRAM_ID}\shell\open": "Open",
        rf"{_PROGRAM_ID}\shell\open\command": " ".join(f'"{word}"' for word in [*command, "%1"]),
    }


def _quoted(word: str) -> str:
    """An entry's value is unescaped once as a string, and again as an argument."""
    argument = re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%")
    return '"' + argument.replace("\\", "\\\\").replace("\n", "\\n") + '"'


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    return [sys.executable, "-m", "companion_ui"]


@contextmanager
def _changing() -> Iterator[None]:
    if not POSSIBLE:
        raise CompanionError(f"On macOS, drag {NAME} to Applications instead.")
    try:
        yield
    except OSError as error:
        where = error.filename or "The list of apps"
        raise CompanionError(f"{where} cannot be written: {error.strerror}.") from error


def _entry() -> Path:
    if sys.platform == "win32":
        programs = "Microsoft/Windows/Start Menu/Programs"
        return platformdirs.user_data_path(roaming=True) / programs / f"{NAME}.lnk"
    return platformdirs.user_data_path() / "applications" / f"{ID}.desktop"


def _mime_file() -> Path:
    return platformdirs.user_data_path() / "mime" / "packages" / f"{ID}.xml"


def _icon(size: int) -> Path:
    return platformdirs.user_data_path() / f"icons/hicolor/{size}x{size}/apps/{ID}.png"


def _add_to_linux() -> None:
    files = {_icon(size): (RESOURCES / f"icons/{size}.png").read_bytes() for size in ICON_SIZES}
    files |= {_mime_file(): _MIME_INFO.encode(), _entry(): desktop_entry(_command())}
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    _tell_the_desktop()


def _tell_the_desktop() -> None:
    for command in (
        ("update-mime-database", _mime_file().parents[1]),
        ("update-desktop-database", _entry().parent),
    ):
        with suppress(OSError, subprocess.TimeoutExpired):  # a desktop without one keeps no cache
            subprocess.run(command, capture_output=True, timeout=10)


if sys.platform == "win32":
    import winreg

    def _add_to_windows() -> None:
        from PySide6.QtCore import QFile

        for key, value in registry_values(_command()).items():
            winreg.SetValue(winreg.HKEY_CURRENT_USER, rf"{_CLASSES}\{key}", winreg.REG_SZ, value)
        if getattr(sys, "frozen", False):  # Qt's shortcuts take no arguments
            _entry().unlink(missing_ok=True)
            if not QFile.link(sys.executable, str(_entry())):
                raise CompanionError(f"{_entry()} cannot be written.")
        _tell_explorer()

    def _remove_from_registry() -> None:
        for key in reversed(registry_values(_command())):
            with suppress(FileNotFoundError):
                winreg.DeleteKey(winreg.HKEY_CURRENT_USER, rf"{_CLASSES}\{key}")
        _tell_explorer()

    def _tell_explorer() -> None:
        associations_changed = 0x08000000
        ctypes.windll.shell32.SHChangeNotify(associations_changed, 0, None, None)
