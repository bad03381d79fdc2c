"""A campaign's SQLite file: opening it with care, and changing it whole or not at all."""

import secrets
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
from companion.store.header import check_header

_PRAGMAS = (
    "trusted_schema = OFF",
    "foreign_keys = ON",
    "synchronous = EXTRA",
    "fullfsync = ON",
)
_READER = "query_only = ON"
# SQLite's own message may quote damaged bytes, which Python then fails to decode.
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError)


class NotSaved(CompanionError):
    """The file could not be written, so the change did not happen."""


class CampaignFile:
    def __init__(self, path: Path, *, writable: bool, new_title: str | None = None) -> None:
        self.path, self.writable = path.absolute(), writable
        self._lock = _locked(self.path) if writable else None
        self._db: Database | None = None
        made = False
        try:
            if new_title is None:
                check_header(self.path)
            else:
                _make_empty(self.path)
                made = True
            self._open(new_title)
        except BaseException:
            self.close()
            if made:
                self.path.unlink(missing_ok=True)
            raise

    def _open(self, new_title: str | None) -> None:
        try:
            self._use(backups.connect(self.path))
            if new_title is None:
                self._upgrade()
            else:
                with self.db.atomic() as db:
                    schema.migrate(db, 0)
                    db.execute("insert into campaign (title, revision) values (?, 0)", [new_title])
            self.revision: int = self.one("select revision from campaign")[0]
            # Another program may have switched it to WAL, in which a copied file is not whole.
            self.db.execute(f"pragma {'journal_mode = DELETE' if self.writable else _READER}")
            self._identity = self._on_disk()
        except OSError as error:
            raise CompanionError(f"{self.path} cannot be opened: {error.strerror}.") from error
        except _UNREADABLE as error:
            if new_title is not None:
                raise CompanionError(f"{self.path} cannot be written: {error}.") from error
            raise self.damaged(str(error)) from error

    def _use(self, connection: sqlite3.Connection) -> None:
        self._db = Database(connection, execute_plugins=False)
        for pragma in _PRAGMAS:
            self._db.execute(f"pragma {pragma}")

    def _upgrade(self) -> None:
        version = self.db.execute("pragma user_version").fetchone()[0]
        if version == schema.newest_format():
            return
        if self.writable:
            backups.back_up(self.path)
        else:  # a reader leaves the file as it is, and reads an upgraded copy
            self._move_to_memory()
        with self.db.atomic():
            schema.migrate(self.db, version)

    def _move_to_memory(self) -> None:
        with closing(self.db.conn) as original:
            self._use(sqlite3.connect(":memory:"))
            backups.pour(original, self.db.conn)

    def freeze(self) -> None:
        """From here on a reader sees this moment, and keeps no player waiting for the file."""
        assert not self.writable
        try:
            self._move_to_memory()
        except _UNREADABLE as error:
            raise self.damaged(str(error)) from error

    @property
    def db(self) -> Database:
        if self._db is None:
            raise CompanionError(f"{self.path.name} is closed.")
        return self._db

    def rows(self, sql: str, values: Sequence[object] | dict[str, Any] = ()) -> list[Any]:
        try:
            return self.db.execute(sql, values).fetchall()
        except _UNREADABLE as error:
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
        for (table,) in self.rows("select name from sqlite_schema where type = 'table'"):
            self.rows(f"select * from [{table}]")  # SQLite's check does not decode text

    def damaged(self, cause: str) -> CompanionError:
        if "locked" in cause:
            return CompanionError(f"{self.path.name} is being used by another program.")
        if "decode" in cause:  # that message quotes the text, which may be a secret
            cause = "some of its text cannot be read"
        return CompanionError(f"{self.path.name} is damaged ({cause}). It has been left as it is.")

    def require_unchanged(self) -> None:
        """Refuse unless this is the very file and revision that this app last wrote."""
        name = self.path.name
        if not self.writable:
            raise NotSaved(f"{name} is open for reading only.")
        try:
            if self._on_disk() != self._identity:
                raise NotSaved(f"{name} has been replaced by another program.")
            # SQLite trusts its cache if a copy written over the file has had as many commits.
            self.db.execute("pragma shrink_memory")
            if self.db.execute("select revision from campaign").fetchall() != [(self.revision,)]:
                raise NotSaved(f"{name} has been changed by another program.")
        except FileNotFoundError:
            raise NotSaved(f"{name} has been moved or deleted.") from None
        except (OSError, *_UNREADABLE) as error:
            raise NotSaved(f"{name} could not be written: {error}.") from error

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """One transaction, or `NotSaved`."""
        self.require_unchanged()
        # By a random amount, so that two copies that are played apart never agree by chance.
        revision = self.revision + 1 + secrets.randbelow(2**24)
        try:
            with self.db.atomic() as db:
                bump = "update campaign set revision = ? where revision = ?"
                if db.execute(bump, [revision, self.revision]).rowcount != 1:
                    raise NotSaved(f"{self.path.name} has been changed by another program.")
                yield db
        except (OSError, sqlite3.Error) as error:
            raise NotSaved(f"{self.path.name} could not be written: {error}.") from error
        self.revision = revision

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


def _make_empty(path: Path) -> None:
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        path.touch(exist_ok=False)
    except FileExistsError:
        raise CompanionError(f"{path} already exists. Choose another name.") from None
    except OSError as error:
        raise CompanionError(f"{path} cannot be written: {error.strerror}.") from error
