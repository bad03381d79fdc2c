"""The errors that a campaign's file can raise, one class for each way to recover."""

import sqlite3
from pathlib import Path

from companion.errors import CompanionError

# SQLite's own message may quote damaged bytes, which Python then fails to decode.
UNREADABLE = (sqlite3.Error, UnicodeDecodeError)

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "it is read-only, or its folder is",
    sqlite3.SQLITE_CANTOPEN: "its folder is read-only, full or gone",
    sqlite3.SQLITE_IOERR: "the disk is full, failing or unplugged",
    sqlite3.SQLITE_PERM: "the system does not allow it",
    sqlite3.SQLITE_NOMEM: "there is too little memory",
    sqlite3.SQLITE_BUSY: "another program has locked it",
    sqlite3.SQLITE_LOCKED: "another program has locked it",
}


class NotSaved(CompanionError):
    """The file could not be written, so the change did not happen."""


class Overwritten(NotSaved):
    """Another program has written into the very file that is open, so trying again is no use."""


class Unavailable(CompanionError):
    """The file can be read, but not played just now."""

    def __init__(self, path: Path, message: str) -> None:
        super().__init__(message)
        self.path = path


class Unusable(CompanionError):
    """The file is missing, damaged, foreign, newer or beyond the limits. A backup may serve."""

    def __init__(self, path: Path, message: str) -> None:
        super().__init__(message)
        self.path = path


def damaged(path: Path, cause: str) -> Unusable:
    return Unusable(path, f"{path.name} is damaged ({cause}). It has been left as it is.")


def code_of(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def in_words(error: Exception) -> str:
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if "decode" in str(error):  # that message quotes the text, which may be a secret
        return "some of its text cannot be read"
    return _CAUSES.get(code_of(error), str(error)[:200])


def is_damage(error: Exception) -> bool:
    """Or else it is the disk's or another program's doing, and may pass."""
    return not isinstance(error, OSError) and code_of(error) not in _CAUSES


def unreadable(path: Path, error: Exception) -> CompanionError:
    if is_damage(error):
        return damaged(path, in_words(error))
    return CompanionError(f"{path.name} cannot be read: {in_words(error)}.")
