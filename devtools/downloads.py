"""What a build leaves in `dist/`, ready to be handed out."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from companion import __version__
from devtools.shell import SetUpError

MOST_BYTES = 95_000_000  # of the single file
_SYSTEMS = {"win32": "windows", "darwin": "macos"}


class Downloads:
    def __init__(self, dist: Path) -> None:
        self.dist = dist
        self.single_file = dist / ("companion.exe" if sys.platform == "win32" else "companion")
        if sys.platform == "darwin":
            self.folder = dist / "Table Companion.app"
            self.in_the_folder = self.folder / "Contents" / "MacOS" / "companion"
        else:
            self.folder = dist / "table-companion"
            self.in_the_folder = self.folder / self.single_file.name
        system = f"{_SYSTEMS.get(sys.platform, sys.platform)}-{platform.machine().lower()}"
        ending = "zip" if sys.platform in _SYSTEMS else "tar.gz"
        self.archive = dist / f"table-companion-{__version__}-{system}.{ending}"

    def clear(self) -> None:
        """So that what a failed build leaves is never taken for a new program."""
        for path in (self.single_file, self.folder, self.archive):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)

    def check_size(self) -> None:
        if self.single_file.stat().st_size > MOST_BYTES:
            raise SetUpError(
                f"{self.single_file} is {_megabytes(self.single_file)}, and may be at most "
                f"{MOST_BYTES / 1e6:g} MB. packaging/bundle/contents.py says what is left out."
            )

    def pack(self) -> None:
        if sys.platform == "darwin":  # an app's signature covers its links, which zipfile loses
            ditto = ["ditto", "-c", "-k", "--keepParent", str(self.folder), str(self.archive)]
            subprocess.run(ditto, check=True)
        elif sys.platform == "win32":
            shutil.make_archive(
                str(self.archive.with_suffix("")), "zip", self.dist, self.folder.name
            )
        else:
            with tarfile.open(self.archive, "w:gz", compresslevel=6) as archive:
                archive.add(self.folder, self.folder.name)

    def summary(self) -> str:
        return (
            f"Built, in {self.dist}:\n"
            f"  {self.single_file.name}: the program as one file, {_megabytes(self.single_file)}\n"
            f"  {self.in_the_folder.relative_to(self.dist)}: the same, and quicker to start\n"
            f"  {self.archive.name}: that folder to hand out, {_megabytes(self.archive)}"
        )


def _megabytes(path: Path) -> str:
    return f"{path.stat().st_size / 1e6:.1f} MB"
