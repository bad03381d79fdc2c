"""The licences of what a build has really taken in, for the About card."""

import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from importlib import metadata
from pathlib import Path, PurePath

from bundle import ROOT, Entry
from companion_ui.licences import GATHERED, Notice, gather

_COMMON = "/usr/share/common-licenses"


def gathered(entries: list[Entry], work: Path) -> Entry:
    providers = metadata.packages_distributions()
    tops = {PurePath(target).parts[0].partition(".")[0] for target, _, _ in entries}
    packages = {package for top in tops for package in providers.get(top, [])}
    notices = gather({*packages, "pyinstaller"})  # whose launcher is the program's first part
    if sys.platform == "linux":  # elsewhere, Python's own licence covers the libraries it brings
        notices += system_notices([Path(source) for _, source, _ in entries if _is_system(source)])
    file = work / GATHERED.name
    file.write_text(json.dumps(notices), encoding="utf-8")
    return f"companion/_data/{GATHERED.relative_to(ROOT).as_posix()}", str(file), "DATA"


def system_notices(files: list[Path]) -> list[Notice]:
    """Each Debian package's copyright file, and then the standard licences that they cite."""
    by_package = defaultdict(list)
    for file in files:
        by_package[_package_of(file)].append(file.name)
    unknown = by_package.pop("", [])
    notices = [_copyright(package, names) for package, names in sorted(by_package.items())]
    cited = {name for one in notices for name in re.findall(rf"{_COMMON}/([\w.-]*\w)", one.text)}
    for path in (Path(_COMMON, name) for name in sorted(cited)):
        if path.exists():
            notices.append(Notice(path.name, "Cited above", path.read_text(encoding="utf-8")))
    if unknown:
        told = "These were copied from the system that built the program, under their own licences:"
        notices.append(Notice("Other libraries", "Various", "\n".join([told, *sorted(unknown)])))
        print(f"No licence was found for: {' '.join(sorted(unknown))}", file=sys.stderr)
    return notices


def _is_system(source: str) -> bool:
    path = Path(source)
    if not path.is_absolute() or path.is_relative_to(ROOT):
        return False
    return not any(re.match(r"(lib)?python3|\w+-packages$", part) for part in path.parts)


def _package_of(file: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    # dpkg knows a file by one name, and /lib is another name for /usr/lib.
    real = str(file.resolve())
    search = ["dpkg-query", "--search", real, real.removeprefix("/usr")]
    return subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]


def _copyright(package: str, names: list[str]) -> Notice:
    show = ["dpkg-query", "--show", "--showformat=${source:Package} ${source:Version}\n", package]
    source = subprocess.check_output(show, text=True).splitlines()[0]
    text = Path("/usr/share/doc", package, "copyright").read_text("utf-8", errors="replace")
    origin = f"{', '.join(sorted(names))}: unmodified, from the source package {source}."
    return Notice(package, "From the system", f"{origin}\n\n{text}")
