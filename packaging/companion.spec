"""The one-folder executable. `python dev.py build` runs this."""

import sys
import tomllib
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH).parent  # noqa: F821 (PyInstaller defines it)
sys.path[:0] = [str(ROOT), str(ROOT / "ui")]

project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
places = project["tool"]["hatch"]["build"]["targets"]["wheel"]["sources"]

analysis = Analysis(
    [str(ROOT / "packaging" / "launch.py")],
    datas=[
        (str(ROOT / source), target)
        for source, target in places.items()
        if target.startswith("companion/_data/")
    ],
    # Games are imported by name, on first use, which PyInstaller cannot see.
    hiddenimports=[
        module
        for package in ("companion", "companion_ui")
        for module in collect_submodules(package, on_error="raise")
    ],
    # pydantic has a plugin for each, which would bring the whole tool along.
    excludes=["hypothesis", "mypy"],
)
executable = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="companion")
COLLECT(executable, analysis.binaries, analysis.datas, name="companion")
