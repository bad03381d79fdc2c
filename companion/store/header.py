"""What a file's first hundred bytes say, read before SQLite has had a chance to touch it."""

import os
from pathlib import Path

from companion.errors import CompanionError
from companion.store import schema


def is_campaign(path: Path) -> bool:
    return _is_ours(_header(path))


def check_header(path: Path) -> None:
    """Refuse a file that is foreign, newer or not all there."""
    try:
        if path.is_dir():
            raise CompanionError(f"{path} is a folder, not a campaign file.")
        header = _header(path)
        cut_short = _is_ours(header) and _is_cut_short(path, header)
    except FileNotFoundError:
        raise CompanionError(f"There is no file at {path}.") from None
    except OSError as error:
        raise CompanionError(f"{path} cannot be read: {error.strerror}.") from error
    if cut_short or not header:
        fault = "cut short" if header else "empty"
        raise CompanionError(f"{path.name} is {fault}. If it is being synced, wait and try again.")
    if not _is_ours(header):
        raise CompanionError(f"{path.name} is not a Table Companion campaign.")
    if int.from_bytes(header[60:64]) > schema.newest_format():
        raise CompanionError(f"{path.name} was saved by a newer Table Companion. Update the app.")


def _header(path: Path) -> bytes:
    if not path.stat().st_size:  # true also of a pipe or a device, where reading would hang
        return b""
    with path.open("rb") as file:
        return file.read(100)


def _is_ours(header: bytes) -> bool:
    marked = int.from_bytes(header[68:72]) == schema.APPLICATION_ID
    return marked and header.startswith(b"SQLite format 3\0")


def _is_cut_short(path: Path, header: bytes) -> bool:
    """SQLite would read a missing end of the last page as zeros."""
    if Path(f"{os.path.realpath(path)}-journal").exists():
        return False  # a commit is under way, or was interrupted and will be rolled back
    return path.stat().st_size < int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])
