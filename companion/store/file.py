"""A campaign's SQLite file: opening it with care, and changing it whole or not at all."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import filelock
from sqlite_utils import Database

from companion.errors import CompanionError
from companion.store import backups, schema
from companion.store.folders import fingerprint, own_folder

_PRAGMAS = (
    "trusted_schema = OFF",
    "foreign_keys = ON",
    "synchronous = EXTRA",
    "fullfsync = ON",
)


class NotSaved(CompanionError):
    """The file could not be written, so the change did not happen."""


class CampaignFile:
    def __init__(self, path: Path, *, writable: bool, new_title: str | None = None) -> None:
        self.path, self.writable = path.absolute(), writable
        self._lock = _locked(self.path) if writable else None
        self._db: Database | None = None
        try:
            self._open(new_title)
        except BaseException:
            self.close()
            raise

    def _open(self, new_title: str | None) -> None:
        if new_title is None:
            _check_header(self.path)
        try:
            if new_title is not None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(exist_ok=False)
            # Even a reader opens read-write where it may, or it could not recover from a crash.
            self._db = db = Database(sqlite3.connect(self.path, timeout=2), execute_plugins=False)
            for pragma in _PRAGMAS:
                db.execute(f"pragma {pragma}")
            if new_title is None:
                self._upgrade()
            else:
                with db.atomic():
                    schema.migrate(db, 0)
                    db.execute("insert into campaign values (?, 0)", [new_title])
            self.db.execute(f"pragma query_only = {'OFF' if self.writable else 'ON'}")
            self._identity = self._on_disk()
        except FileExistsError:
            raise CompanionError(f"{self.path} already exists. Choose another name.") from None
        except OSError as error:
            raise CompanionError(f"{self.path} cannot be opened: {error.strerror}.") from error
        except sqlite3.Error as error:
            raise self.damaged(str(error)) from error
        self.revision: int = self.one("select revision from campaign")[0]

    def _upgrade(self) -> None:
        version = self.db.execute("pragma user_version").fetchone()[0]
        if version == schema.newest_format():
            return
        if self.writable:
            backups.back_up(self.path)
        else:  # a reader leaves the file as it is, and reads an upgraded copy
            with closing(self.db.conn) as original:
                self._db = Database(memory=True, execute_plugins=False)
                original.backup(self._db.conn)
        with self.db.atomic():
            schema.migrate(self.db, version)

    @property
    def db(self) -> Database:
        if self._db is None:
            raise CompanionError(f"{self.path.name} is closed.")
        return self._db

    def rows(self, sql: str, values: Sequence[object] | dict[str, Any] = ()) -> list[Any]:
        try:
            return self.db.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise self.damaged(str(error)) from error

    def one(self, sql: str, values: Sequence[object] = ()) -> Any:
        """The row that a whole file must have."""
        for row in self.rows(sql, values):
            return row
        raise self.damaged("a row is missing")

    def check_pages(self) -> None:
        verdict = self.one("pragma integrity_check(1)")[0]
        if verdict != "ok":
            raise self.damaged(verdict.splitlines()[-1])
        for table, _, parent, _ in self.rows("pragma foreign_key_check"):
            raise self.damaged(f"one of its {table} belongs to none of its {parent}")

    def damaged(self, cause: str) -> CompanionError:
        if "locked" in cause:
            return CompanionError(f"{self.path.name} is being used by another program.")
        return CompanionError(f"{self.path.name} is damaged ({cause}). It has been left as it is.")

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """One transaction, on the very file and revision that this app last wrote."""
        if not self.writable:
            raise NotSaved(f"{self.path.name} is open for reading only.")
        try:
            if self._on_disk() != self._identity:
                raise NotSaved(f"{self.path.name} has been replaced by another program.")
            with self.db.atomic() as db:
                bump = "update campaign set revision = revision + 1 where revision = ?"
                if db.execute(bump, [self.revision]).rowcount != 1:
                    raise NotSaved(f"{self.path.name} has been changed by another program.")
                yield db
        except FileNotFoundError:
            raise NotSaved(f"{self.path.name} has been moved or deleted.") from None
        except (OSError, sqlite3.Error) as error:
            raise NotSaved(f"{self.path.name} could not be written: {error}.") from error
        self.revision += 1

    def save_copy(self, target: Path) -> None:
        """Copy what this app has open, even if its name on disk has gone."""
        backups.copy(self.db.conn, target)

    def close(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None
        if self._lock is not None:
            self._lock.release()

    def _on_disk(self) -> tuple[int, int]:
        status = self.path.stat()
        return status.st_dev, status.st_ino


def _locked(path: Path) -> filelock.BaseFileLock:
    folder = own_folder() / "locks"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(folder / f"{fingerprint(path)}.lock")
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise CompanionError(f"{path.name} is open in another Table Companion window.") from None
    except OSError as error:
        raise CompanionError(f"{folder} cannot be written: {error.strerror}.") from error
    return lock


def _check_header(path: Path) -> None:
    """Refuse a foreign or newer file before SQLite has had a chance to touch it."""
    if path.is_dir():
        raise CompanionError(f"{path} is a folder, not a campaign file.")
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        raise CompanionError(f"There is no file at {path}.") from None
    except OSError as error:
        raise CompanionError(f"{path} cannot be read: {error.strerror}.") from error
    if not header:
        raise CompanionError(f"{path.name} is empty. If it is being synced, wait and try again.")
    if not _is_ours(header):
        raise CompanionError(f"{path.name} is not a Table Companion campaign.")
    if int.from_bytes(header[60:64]) > schema.newest_format():
        raise CompanionError(f"{path.name} was saved by a newer Table Companion. Update the app.")


def is_campaign(path: Path) -> bool:
    with path.open("rb") as file:
        return _is_ours(file.read(100))


def _is_ours(header: bytes) -> bool:
    marked = int.from_bytes(header[68:72]) == schema.APPLICATION_ID
    return marked and header.startswith(b"SQLite format 3\0")
