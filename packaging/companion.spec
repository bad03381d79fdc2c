"""The standalone program, for whichever system runs this: `python dev.py build`.

It makes a folder, which starts quickly, and a single file, which unpacks itself at each start.
On macOS the folder becomes an app too.
"""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

HERE, WORK = Path(SPECPATH), Path(workpath)  # noqa: F821 (PyInstaller defines them)
sys.path[:0] = [str(HERE), str(HERE.parent), str(HERE.parent / "ui")]

from bundle import contents, identity, linux, notices  # noqa: E402

analysis = Analysis(
    [str(HERE / "launch.py")],
    datas=contents.data_folders(),
    hiddenimports=contents.modules(),
    excludes=contents.UNUSED_MODULES,
    hookspath=[str(HERE / "hooks")],
)
files = contents.trimmed(analysis.binaries + analysis.datas)
if sys.platform == "linux":
    files += linux.display_libraries(files) + linux.fonts()
files.append(notices.gathered(analysis.pure + files, WORK))
if sys.platform == "linux":
    files = linux.stripped(files, WORK)

# A home folder's name may be in any script, whatever the locale says.
program = PYZ(analysis.pure), contents.first_scripts(analysis.scripts), [("X utf8", None, "OPTION")]
options = identity.program_options(WORK)
folder = COLLECT(EXE(*program, exclude_binaries=True, **options), files, name="table-companion")
EXE(*program, files, **options)
if sys.platform == "darwin":
    BUNDLE(folder, **identity.app_options(WORK))
