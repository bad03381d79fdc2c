"""A campaign's SQLite file: opening it with care, and changing it whole or not at all."""

import secrets
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from filelock import BaseFileLock
from sqlite_utils import Database

from companion.errors import CompanionError
from companion.store import backups, copies, errors, limits, locking, schema
from companion.store.connection import Connection, Values, connect, scratch
from companion.store.errors import (
    UNREADABLE,
    NotSaved,
    Overwritten,
    Unavailable,
    Unusable,
    in_words,
)
from companion.store.header import check_header
from companion.store.limits import Limit
from companion.store.unsaved_changes import UnsavedChanges

__all__ = ["CampaignFile", "NotSaved"]

Trouble = TypeVar("Trouble", NotSaved, Unusable)


class CampaignFile:
    def __init__(self, path: Path, *, writable: bool, new_title: str | None = None) -> None:
        self.path, self.writable = path.absolute(), writable
        self.on_unsaved: Callable[[NotSaved | Unusable], object] = lambda _: None
        self._sound = new_title is not None  # whether every page is known to be
        self._damage = ""
        self._connection: Connection | None = None
        self._db: Database | None = None
        self._lock: BaseFileLock | None = None
        made = False
        try:
            if new_title is None:
                check_header(self.path)
            if writable:
                self._lock = locking.locked(self.path)
            if new_title is not None:
                locking.make_empty(self.path)
                made = True
            self._open(new_title)
        except BaseException:
            self.close()
            if made:
                self.path.unlink(missing_ok=True)
            raise

    def _open(self, new_title: str | None) -> None:
        try:
            self._inode = self._on_disk()
            self._use(connect(self.path))
            if new_title is None:
                version = self.connection.check_layout()
                if self.writable:
                    locking.require_writable(self.path)
                self._upgrade(version)
            else:
                with self.db.atomic() as db:
                    schema.migrate(db.conn, 0)
                    sql = "insert into campaign (title, revision, identity) values (?, 0, {})"
                    db.execute(sql.format(schema.NEW_IDENTITY), [new_title])
            revision, identity = self.one("select revision, identity from campaign limit 1")
            self.revision: int = revision
            self.unsaved = UnsavedChanges(self.path, identity, revision)
            if type(self.revision) is not int or not 0 <= self.revision < 2**62:
                raise self.damaged("its revision is out of range")
            # Another program may have switched it to WAL, in which a copied file is not whole.
            mode = "journal_mode = DELETE" if self.writable else "query_only = ON"
            self.connection.execute(f"pragma {mode}")
        except (OSError, *UNREADABLE) as error:
            if new_title is None:
                raise errors.unreadable(self.path, error) from error
            raise CompanionError(f"{self.path} cannot be written: {in_words(error)}.") from error

    def _use(self, connection: Connection) -> None:
        self._connection, self._db = connection, None

    def _upgrade(self, version: int) -> None:
        if version == schema.newest_format():
            return
        try:
            if self.writable:
                backups.back_up(self.path, before_a_loss=True)
                self._sound = True
            else:  # a reader leaves the file as it is, and reads an upgraded copy
                self._move_to_memory()
            with self.db.atomic() as db:
                schema.migrate(db.conn, version)
        except Unusable:
            raise
        except Exception as error:  # whatever a step trips on, the transaction has undone it
            cause = in_words(error).rstrip(".")
            message = f"{self.path.name} could not be brought up to date ({cause})."
            refusal = Unavailable if self.writable else Unusable
            raise refusal(self.path, f"{message} It has been left as it is.") from error

    def _move_to_memory(self) -> None:
        with closing(self.connection) as original:
            self._use(scratch(self.path))
            copies.pour(original, self.connection)

    def freeze(self) -> None:
        """From here on a reader sees this moment, and keeps no player waiting for the file."""
        assert not self.writable
        try:
            self._move_to_memory()
        except UNREADABLE as error:
            raise errors.unreadable(self.path, error) from error

    @property
    def connection(self) -> Connection:
        if self._connection is None:
            raise CompanionError(f"{self.path.name} is closed.")
        return self._connection

    @property
    def db(self) -> Database:
        """For writing."""
        if self._db is None:
            self._db = Database(self.connection, execute_plugins=False)
        return self._db

    def rows(
        self, sql: str, values: Values = (), *, each: Limit = limits.TEXT, most: Limit = limits.ROWS
    ) -> list[Any]:
        return self.connection.rows(sql, values, each=each, most=most)

    def one(self, sql: str, values: Values = (), *, each: Limit = limits.TEXT) -> Any:
        """The row that a whole file must have."""
        for row in self.rows(sql, values, each=each):
            return row
        raise self.damaged("a row is missing")

    def check_pages(self) -> None:
        copies.check_pages(self.connection)
        for (table,) in self.rows("select name from sqlite_schema where type = 'table'"):
            try:
                with self.connection.with_pictures():
                    for _ in self.connection.execute(f"select * from [{table}]"):
                        pass  # SQLite's check does not decode text
            except UNREADABLE as error:
                if errors.code_of(error) == sqlite3.SQLITE_TOOBIG:
                    raise limits.PICTURE.broken_by(self.path) from error
                raise errors.unreadable(self.path, error) from error

    def damaged(self, cause: str) -> Unusable:
        return errors.damaged(self.path, cause)

    @property
    def astray(self) -> bool:
        """Whether its name no longer leads to the file that is open."""
        try:
            return self._on_disk() != self._inode
        except OSError:
            return True

    @property
    def intact(self) -> bool:
        """Whether the file still holds what this app last wrote."""
        try:
            return not self.astray and self._is_current(self.connection)
        except UNREADABLE:
            return False

    def backed_up(self, revision: int) -> None:
        """A backup is checked as it is made, so it vouches for the file too."""
        self._sound = True
        self.unsaved.drop_until(revision)

    def found_damaged(self, error: Unusable) -> None:
        """A write could spread the damage, so each is refused from now on, and told why."""
        self.writable, self._damage = False, str(error)

    def require_unchanged(self) -> None:
        """Refuse unless this is the very file and revision that this app last wrote."""
        name = self.path.name
        if self._damage:
            raise self._told(Unusable(self.path, self._damage))
        if not self.writable:
            raise self._unsaved(f"{name} is open for reading only.")
        try:
            if self._on_disk() != self._inode:
                raise self._replaced()
            if not self._is_current(self.connection):
                raise self._changed()
        except (OSError, *UNREADABLE) as error:
            raise self._not_written(error) from error

    @contextmanager
    def writing(self) -> Iterator["Database"]:
        """One transaction, or `NotSaved`. A damaged file is `Unusable`, and is never written."""
        self.require_unchanged()
        self._require_sound()
        # By a random amount, so that two copies that are played apart never agree by chance.
        revision = self.revision + 1 + secrets.randbelow(2**24)
        try:
            with self.connection.noting() as statements, self.db.atomic() as db:
                bump = "update campaign set revision = ? where revision = ?"
                if db.execute(bump, [revision, self.revision]).rowcount != 1:
                    raise self._changed()
                yield db
                sql = "select page_count * page_size from pragma_page_count, pragma_page_size"
                limits.FILE.allow(db.execute(sql).fetchone()[0])
        except (OSError, sqlite3.Error) as error:
            raise self._not_written(error) from error
        self.revision = revision
        self.unsaved.add(statements, revision)

    def _require_sound(self) -> None:
        """The first backup has usually seen to this before anyone has moved."""
        if self._sound:
            return
        try:
            copies.check_file(self.path)
        except Unusable as error:
            self.found_damaged(error)
            self._told(error)
            raise
        except CompanionError as error:
            raise self._unsaved(str(error)) from error
        self._sound = True

    def mend(self) -> None:
        """After `NotSaved`: take the file up afresh and prove that it can be written, or raise.

        A drive that is plugged in again, or a sync client that put back the same bytes, leaves a
        file that is new to the system and yet is just as this app left it.
        """
        if self.writable:
            try:
                self._reconnect()
            except (OSError, *UNREADABLE) as error:
                raise self._not_written(error) from error
        with self.writing():
            pass

    def _reconnect(self) -> None:
        inode = self._on_disk()
        check_header(self.path)
        fresh = connect(self.path)
        try:
            fresh.check_layout()
            if not self._is_current(fresh):
                raise self._changed() if inode == self._inode else self._replaced()
        except BaseException:
            fresh.close()
            raise
        self.connection.close()
        self._use(fresh)
        self._inode = inode

    def save_copy(self, target: Path) -> None:
        """Copy the campaign as this app last wrote it, whatever has become of the file."""
        self._rescue(lambda source: copies.copy(source, target))

    def save_backup(self) -> None:
        """The same, among its backups."""
        self._rescue(lambda source: backups.back_up_from(source, before_a_loss=True))

    def _rescue(self, copy: Callable[[Connection], object]) -> None:
        failure = CompanionError(
            f"No copy can be made: {self.path.name} is no longer as this table left it,"
            " and no backup is recent enough."
        )
        try:
            if self._is_current(self.connection):  # it outlives the file's name
                copy(self.connection)
                return
        except UNREADABLE as error:
            failure = errors.unreadable(self.path, error)
        except CompanionError as error:
            failure = error
        rebuilt = self.unsaved.rebuilt()
        if rebuilt is None:
            raise failure
        with closing(rebuilt):
            copy(rebuilt)

    def move_to(self, target: Path) -> None:
        """Give the open file another name in its folder. If that fails, it keeps the old one."""
        self.require_unchanged()
        lock = locking.locked(target)
        self.connection.close()  # Windows renames no file that is open
        try:
            locking.rename(self.path, target)
            self.path = self.unsaved.campaign = target
            lock, self._lock = self._lock or lock, lock
        finally:
            lock.release()
            self._use(connect(self.path))

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = self._db = None
        if self._lock is not None:
            self._lock.release()

    def _is_current(self, connection: Connection) -> bool:
        # SQLite trusts its cache if a copy written over the file has had as many commits.
        connection.execute("pragma shrink_memory")
        found = connection.execute("select revision from campaign limit 2").fetchall()
        return found == [(self.revision,)]

    def _on_disk(self) -> tuple[int, int]:
        status = self.path.stat()
        # Windows lets nobody replace an open file, and its numbers wander on some drives.
        return (0, 0) if sys.platform == "win32" else (status.st_dev, status.st_ino)

    def _changed(self) -> NotSaved:
        return self._unsaved(f"{self.path.name} has been changed by another program.", Overwritten)

    def _replaced(self) -> NotSaved:
        return self._unsaved(f"{self.path.name} has been replaced by another program.")

    def _not_written(self, error: Exception) -> NotSaved:
        name = self.path.name
        if isinstance(error, FileNotFoundError):
            return self._unsaved(f"{name} has been moved or deleted, or its drive is unplugged.")
        return self._unsaved(f"{name} could not be written: {in_words(error)}.")

    def _unsaved(self, message: str, kind: type[NotSaved] = NotSaved) -> NotSaved:
        return self._told(kind(message))

    def _told(self, error: Trouble) -> Trouble:
        """Whoever holds the file hears of it, wherever the change came from: ink, a phone."""
        self.on_unsaved(error)
        return error
