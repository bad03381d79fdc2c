"""Checks for a display, then starts Qt, which would abort the process without one."""

import ctypes
import os
import stat
import sys
from pathlib import Path
from typing import NoReturn

from companion.errors import CompanionError
from companion.games.cage_match.scenarios.library import load_scenario
from companion.store.campaign import Campaign


def open_windows(
    path: Path | None = None, sample: str | None = None, phones: tuple[str, int] | None = None
) -> NoReturn:
    # With nobody at a terminal, the app's own refusal is better: it can offer a backup.
    if path and not double_clicked():
        _refuse_if_unusable(path)
    _require_display()
    from companion_ui.shell.run import run

    sys.exit(run(path, sample, phones))


def double_clicked() -> bool:
    """Whether a desktop started the app, so that nobody will see its standard error."""
    if os.environ.get("QT_QPA_PLATFORM") == "offscreen":
        return False
    if sys.stderr is None:
        return True
    try:
        read = sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    except (OSError, ValueError):
        return False
    on_a_desktop = "XDG_CURRENT_DESKTOP" in os.environ or "DESKTOP_SESSION" in os.environ
    by_launchd = sys.platform == "darwin" and os.getppid() == 1
    return not read and (on_a_desktop or by_launchd)


def show_refusal(message: str) -> None:
    """In a window, if one can be opened, and until it is closed."""
    try:
        _require_display()
    except CompanionError:
        return
    from companion_ui.shell.run import show_refusal

    show_refusal(message)


def _refuse_if_unusable(file: Path) -> None:
    if file.suffix.lower() == ".toml":
        load_scenario(file)
    else:
        with Campaign.open(file, writable=False) as campaign:
            campaign.latest()


def _require_display() -> None:
    require_qt(_platform_plugin() if sys.platform == "linux" else None)


def _platform_plugin() -> str | None:
    """The Qt plugin that the display will need, if that is known; or a refusal."""
    asked, wayland = os.environ.get("QT_QPA_PLATFORM"), os.environ.get("WAYLAND_DISPLAY")
    if asked and asked != "xcb":
        return None
    if wayland and not asked and Path(os.environ.get("XDG_RUNTIME_DIR", ""), wayland).exists():
        return None
    display = os.environ.get("DISPLAY")
    if not display:
        raise CompanionError(
            "There is no display to open the app on. Run it from a desktop; "
            "`companion screenshot` draws without one."
        )
    if not _x_answers():
        raise CompanionError(f"The display {display} does not answer. Check DISPLAY.")
    return "libqxcb.so"


def _x_answers() -> bool:
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError as error:
        raise _missing_library(error) from None
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    if failed:
        xcb.xcb_disconnect(connection)
    # A good connection is left open: a bare X server resets when its last client leaves.
    return not failed


def require_qt(plugin: str | None = None) -> None:
    if sys.platform == "win32":  # drawing with no display, Qt would find none of Windows' fonts
        os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SYSTEMROOT%\Fonts"))
    try:
        from PySide6 import QtCore, QtWidgets  # noqa: F401

        plugins = QtCore.QLibraryInfo.path(QtCore.QLibraryInfo.LibraryPath.PluginsPath)
        if plugin and (library := Path(plugins, "platforms", plugin)).exists():
            ctypes.CDLL(str(library))
    except (ImportError, OSError) as error:
        raise _missing_library(error) from None


def start_offscreen() -> None:
    require_qt()
    from companion_ui.shell.run import application

    application("-platform", "offscreen")


def _missing_library(error: Exception) -> CompanionError:
    return CompanionError(
        f"Qt cannot start, for want of a library ({error}). "
        "In a checkout, `python dev.py run` installs what it needs."
    )
