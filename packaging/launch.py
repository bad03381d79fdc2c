"""The program's first line: PyInstaller starts from a script, not an entry point."""

import os
import sys
from pathlib import Path

from companion.data import RESOURCES
from companion_ui.cli import main

if sys.platform == "linux":
    # The loader has read this already. A program that the app starts, such as a web browser,
    # must have the machine's libraries and not the app's.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # As Python itself does where no locale is set, which spares a complaint from Qt.
    if (os.environ.get("LC_CTYPE") or os.environ.get("LANG") or "C") in ("C", "POSIX"):
        os.environ["LC_CTYPE"] = "C.UTF-8"
    if not Path("/etc/fonts/fonts.conf").exists():
        os.environ.setdefault("FONTCONFIG_FILE", str(RESOURCES / "fallback-fonts" / "fonts.conf"))

main()
