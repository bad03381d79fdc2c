"""Locks a campaign's file for play, and checks that it can be written or created."""

import os
from pathlib import Path

import filelock
from filelock import BaseFileLock

from companion.errors import CompanionError
from companion.store.errors import Unavailable
from companion.store.folders import fingerprint, own_folder


def locked(path: Path) -> BaseFileLock:
    folder = own_folder() / "locks"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(folder / f"{fingerprint(path)}.lock")
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise Unavailable(path, f"{path.name} is open in another Table Companion window.") from None
    except OSError as error:
        raise Unavailable(path, f"{folder} cannot be written: {error.strerror}.") from error
    return lock


def require_writable(path: Path) -> None:
    """SQLite would open it all the same, and the table would find out at its first move."""
    real = Path(os.path.realpath(path))
    for place, fault in ((real, "is read-only"), (real.parent, "is in a read-only folder")):
        # An administrator could write in spite of the mark. Windows marks folders for other ends.
        marked = not place.stat().st_mode & 0o222 and (place is real or os.name == "posix")
        if marked or not os.access(place, os.W_OK):
            raise Unavailable(path, f"{path.name} {fault}.")


def make_empty(path: Path) -> None:
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        path.touch(exist_ok=False)
    except FileExistsError:
        raise CompanionError(f"{path} already exists. Choose another name.") from None
    except OSError as error:
        raise CompanionError(f"{path} cannot be written: {error.strerror}.") from error


def rename(path: Path, target: Path) -> None:
    try:
        if target.exists():
            raise CompanionError(f"{target} already exists. Choose another name.")
        clear_journal(target)
        path.rename(target)
    except OSError as error:
        raise CompanionError(f"{path.name} cannot be renamed: {error.strerror}.") from error


def clear_journal(unused: Path) -> None:
    """SQLite would apply a journal that an earlier file of this name left behind."""
    Path(f"{unused}-journal").unlink(missing_ok=True)
