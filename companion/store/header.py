"""What a file's first bytes say, read before SQLite has had a chance to touch it."""

import os
import re
from pathlib import Path

from companion.errors import CompanionError
from companion.store import limits, schema
from companion.store.connection import newer
from companion.store.errors import Unusable

IDENTITY = re.compile("campaign-([0-9a-f]{16})")
_FIRST_TWO_PAGES = 8192
_SQLITE = b"SQLite format 3\0"


def is_campaign(path: Path) -> bool:
    return _is_ours(_header(path))


def identity_of(path: Path) -> str:
    """Found even in a file that SQLite will not open: it ends the second page."""
    try:
        found: list[str] = IDENTITY.findall(_header(path, _FIRST_TWO_PAGES).decode("latin-1"))
    except OSError:
        return ""
    return found[-1] if found else ""


def check_header(path: Path) -> None:
    """Refuse a file that is foreign, newer, too large or not all there."""
    try:
        if path.is_dir():
            raise CompanionError(f"{path} is a folder, not a campaign file.")
        header = _header(path)
        cut_short = _is_ours(header) and _is_cut_short(path, header)
        size = path.stat().st_size
    except FileNotFoundError:
        raise Unusable(path, f"There is no file at {path}.") from None
    except OSError as error:
        raise Unusable(path, f"{path} cannot be read: {error.strerror}.") from error
    if cut_short or (len(header) < 100 and _SQLITE.startswith(header[:16])):
        fault = "cut short" if header else "empty"
        raise Unusable(path, f"{path.name} is {fault}. If it is being synced, wait and try again.")
    if not _is_ours(header):
        raise Unusable(path, f"{path.name} is not a Table Companion campaign.")
    if int.from_bytes(header[60:64]) > schema.newest_format():
        raise newer(path)
    if size > limits.FILE.most:
        raise limits.FILE.broken_by(path)


def _header(path: Path, length: int = 100) -> bytes:
    if not path.stat().st_size:  # true also of a pipe or a device, where reading would hang
        return b""
    with path.open("rb") as file:
        return file.read(length)


def _is_ours(header: bytes) -> bool:
    marked = int.from_bytes(header[68:72]) == schema.APPLICATION_ID
    return marked and header.startswith(_SQLITE)


def _is_cut_short(path: Path, header: bytes) -> bool:
    """SQLite would read a missing end of the last page as zeros."""
    if Path(f"{os.path.realpath(path)}-journal").exists():
        return False  # a commit is under way, or was interrupted and will be rolled back
    return path.stat().st_size < int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])
