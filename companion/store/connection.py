"""A connection that takes a campaign as data only, and reads no more of it than the limits."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Any
from urllib.parse import quote

from companion.store import limits, schema
from companion.store.errors import UNREADABLE, Unusable, code_of, damaged, unreadable
from companion.store.limits import Limit

Values = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Any]

PRAGMAS = (
    "trusted_schema = OFF",
    "cell_size_check = ON",
    "foreign_keys = ON",
    "synchronous = EXTRA",
    "fullfsync = ON",
)
_TICK = 10_000  # of SQLite's instructions
_TICKS_TO_OPEN, _TICKS_TO_READ = 2, 10_000
_SPARE = 64 * limits.KB  # SQLite's own limit is on a whole row, not on one value


class Connection(sqlite3.Connection):
    """`path` is the campaign that its refusals name, even when it is connected to a copy."""

    path: Path
    _ticks_left: int | None = None
    _noted: list[Statement] | None = None

    def prepare(self, path: Path) -> None:
        self.path = path
        self.setlimit(sqlite3.SQLITE_LIMIT_SQL_LENGTH, 64 * limits.KB)
        self.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 2 * limits.SETUP.most + _SPARE)
        self.set_progress_handler(self._tick, _TICK)
        self._ticks_left = _TICKS_TO_OPEN  # a pragma may read the schema, however long that is
        try:
            for pragma in PRAGMAS:
                self.execute(f"pragma {pragma}")
        finally:
            self._ticks_left = None

    def _tick(self) -> bool:
        if self._ticks_left is None:
            return False
        self._ticks_left -= 1
        return self._ticks_left < 0

    @contextmanager
    def noting(self) -> Iterator[list[Statement]]:
        """Lists each statement that changes a row, so that a copy can be changed alike."""
        self._noted = []
        try:
            yield self._noted
        finally:
            self._noted = None

    def execute(self, sql: str, values: Any = (), /) -> sqlite3.Cursor:
        changes = self.total_changes
        cursor = super().execute(sql, values)
        if self._noted is not None and self.total_changes != changes:
            self._noted.append((sql, copy(values)))
        return cursor

    def executemany(self, sql: str, rows: Iterable[Any], /) -> sqlite3.Cursor:
        rows = list(rows)
        cursor = super().executemany(sql, rows)
        if self._noted is not None:
            self._noted += ((sql, values) for values in rows)
        return cursor

    @contextmanager
    def with_pictures(self) -> Iterator[None]:
        usual = self.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.PICTURE.most + _SPARE)
        try:
            yield
        finally:
            self.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, usual)

    def rows(
        self, sql: str, values: Values = (), *, each: Limit = limits.TEXT, most: Limit = limits.ROWS
    ) -> list[Any]:
        """`each` limits every value, and `most` the number of rows."""
        found, left, self._ticks_left = [], limits.READ.most, _TICKS_TO_READ
        cursor = self.cursor()
        try:
            for row in cursor.execute(sql, values):
                sizes = [len(value) for value in row if type(value) in (str, bytes)]
                left -= sum(sizes)
                found.append(row)
                if sizes and max(sizes) > each.most:
                    raise each.broken_by(self.path)
                if left < 0 or len(found) > most.most:
                    raise (limits.READ if left < 0 else most).broken_by(self.path)
        except UNREADABLE as error:
            broken = {sqlite3.SQLITE_TOOBIG: each, sqlite3.SQLITE_INTERRUPT: most}
            if limit := broken.get(code_of(error)):
                raise limit.broken_by(self.path) from error
            raise unreadable(self.path, error) from error
        finally:
            cursor.close()  # or a read that was given up would keep the file locked
            self._ticks_left = None
        return found

    def check_layout(self) -> int:
        """Refuse any table, index, view or trigger but our own. Returns the file's format."""
        [(version,)] = self.rows("pragma user_version")
        if version > schema.newest_format():
            raise newer(self.path)
        found = schema.layout(self.rows(schema.LAYOUT))
        wanted = schema.layout_of(max(version, 1))
        if version < 1 or wanted.keys() - found.keys():
            raise damaged(self.path, "some of its tables are missing")
        if found != wanted:
            raise _altered(self.path)
        return int(version)


def newer(path: Path) -> Unusable:
    return Unusable(path, f"{path.name} was saved by a newer Table Companion. Update the app.")


def _altered(path: Path) -> Unusable:
    cause = "has tables, views or triggers that Table Companion did not make"
    return Unusable(path, f"{path.name} {cause}, so it has not been opened.")


def connect(campaign: Path, named: Path | None = None) -> Connection:
    """Never creates the file. Even a reader needs read-write, to recover from a crash."""
    # With its slashes escaped too, no drive letter or network share is taken for a host.
    address = quote(os.fsencode(campaign.absolute()), safe="")
    return _connect(f"file:{address}?mode=rw", named or campaign)


def scratch(named: Path) -> Connection:
    """An empty database in memory. If it grows, SQLite spills it to a file that has no name."""
    connection = _connect("", named)
    connection.execute(f"pragma cache_size = -{32 * limits.KB}")
    return connection


def _connect(address: str, named: Path) -> Connection:
    connection = None
    try:
        connection = sqlite3.connect(address, uri=True, timeout=2, factory=Connection)
        connection.prepare(named)
    except UNREADABLE as error:
        if connection:
            connection.close()
        if code_of(error) in (sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_TOOBIG):
            raise _altered(named) from error
        raise unreadable(named, error) from error
    return connection
