"""A campaign's maps: a row for each version of a mark, and each picture once."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from sqlite_utils import Database

from companion.errors import CompanionError
from companion.ink import codec
from companion.ink.map import LAYERS, Edit, Map
from companion.ink.marks import Picture
from companion.store import backups
from companion.store.file import CampaignFile

_ERASED = ("erased", "{}", b"", b"")


@dataclass(frozen=True)
class MapEntry:
    number: int
    title: str  # a sketch's; a game keeps the names of its own maps, which may be secret
    game: int | None
    marks: int


def image_name(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Maps:
    def __init__(self, file: CampaignFile) -> None:
        self._file = file
        self._open: dict[int, Map] = {}

    def create(self, title: str = "", game: int | None = None) -> Map:
        """A blank map. One that belongs to a game is deleted with it."""
        with self._file.writing() as db:
            number = _insert_map(db, title, game)
        return self.open(number)

    def open(self, number: int) -> Map:
        """The same object each time, so that everyone who watches it sees each other's ink."""
        if number not in self._open:
            if (number,) not in self._file.rows("select id from maps"):
                raise self._no_such(number)
            self._open[number] = Map(number, _Rows(self._file, number), self._edits(number))
        return self._open[number]

    def entries(self) -> list[MapEntry]:
        # With max(), SQLite takes the other columns from the row that has the maximum.
        rows = self._file.rows(
            """select id, title, game, (select count(*) from (
                select kind, max(edit) from marks where map = maps.id and not undone group by number
            ) where kind not in ('erased', 'fog')) from maps order by id"""
        )
        return [MapEntry(*row) for row in rows]

    def entry(self, number: int) -> MapEntry:
        for entry in self.entries():
            if entry.number == number:
                return entry
        raise self._no_such(number)

    def rename(self, number: int, title: str) -> None:
        with self._file.writing() as db:
            db.execute("update maps set title = ? where id = ?", [title, number])

    def delete(self, number: int) -> None:
        backups.back_up(self._file.path)
        with self._file.writing() as db:
            db.execute("delete from maps where id = ?", [number])
            drop_unused_images(db)
        self._open.pop(number, None)

    def copy_in(
        self, source: "Maps", number: int, game: int | None, without: Collection[int] = ()
    ) -> Map:
        """A copy of a map as it stands, from any campaign, with no edits for anyone to undo."""
        drawn = source.open(number).marks_without(without)
        names = {mark.image for _, mark in drawn.values() if isinstance(mark, Picture)}
        images = {name: _Rows(source._file, number).image(name) for name in names}
        with self._file.writing() as db:
            copy = _insert_map(db, "", game)
            _insert_edit(db, copy, Edit(1, author=-1, versions=dict(drawn)), images)
        return self.open(copy)

    def verify(self) -> None:
        """Read every mark and picture, and raise if one is damaged."""
        for (number,) in self._file.rows("select id from maps"):
            marks = (mark for edit in self._edits(number) for _, mark in edit.versions.values())
            for name in {mark.image for mark in marks if isinstance(mark, Picture)}:
                _Rows(self._file, number).image(name)

    def _no_such(self, number: int) -> CompanionError:
        known = ", ".join(str(n) for (n,) in self._file.rows("select id from maps order by id"))
        rest = f"It has: {known}." if known else "It has no maps yet."
        return CompanionError(f"{self._file.path.name} has no map {number}. {rest}")

    def _edits(self, map_number: int) -> list[Edit]:
        edits: list[Edit] = []
        for edit, number, author, undone, layer, *stored in self._file.rows(
            """select edit, number, author, undone, layer, kind, style, points, pressures
            from marks where map = ? order by edit, number""",
            [map_number],
        ):
            if not edits or edits[-1].number != edit:
                edits.append(Edit(edit, author, {}, bool(undone)))
            try:
                if layer not in LAYERS:
                    raise ValueError("it is on no layer")
                mark = None if stored[0] == _ERASED[0] else codec.decode(*stored)
            except ValueError as error:
                raise self._file.damaged(f"mark {number} of map {map_number}: {error}") from error
            edits[-1].versions[number] = layer, mark
        return edits


class _Rows:
    """The `Ledger` of one map."""

    def __init__(self, file: CampaignFile, number: int) -> None:
        self._file, self._number = file, number

    def append(self, edit: Edit, dropped: Sequence[Edit], images: Mapping[str, bytes]) -> None:
        with self._file.writing() as db:
            gone = [(self._number, old.number) for old in dropped]
            db.conn.executemany("delete from marks where map = ? and edit = ?", gone)
            _insert_edit(db, self._number, edit, images)
            if any(isinstance(m, Picture) for old in dropped for _, m in old.versions.values()):
                drop_unused_images(db)

    def set_undone(self, edit: Edit, undone: bool) -> None:
        with self._file.writing() as db:
            sql = "update marks set undone = ? where map = ? and edit = ?"
            db.execute(sql, [undone, self._number, edit.number])

    def image(self, name: str) -> bytes:
        for (data,) in self._file.rows("select data from images where name = ?", [name]):
            if image_name(data) == name:
                return bytes(data)
        raise self._file.damaged(f"a picture on map {self._number}")


def drop_unused_images(db: Database) -> None:
    db.execute(
        """delete from images where name not in
        (select json_extract(style, '$.image') from marks where kind = 'picture')"""
    )


def _insert_map(db: Database, title: str, game: int | None) -> int:
    number = db.execute("insert into maps values (null, ?, ?)", [title, game]).lastrowid
    assert number is not None
    return number


def _insert_edit(db: Database, map_number: int, edit: Edit, images: Mapping[str, bytes]) -> None:
    db.conn.executemany("insert or ignore into images values (?, ?)", images.items())
    db.conn.executemany(
        "insert into marks values (?, ?, ?, ?, 0, ?, ?, ?, ?, ?)",
        (
            (map_number, edit.number, number, edit.author, layer, *stored)
            for number, (layer, mark) in edit.versions.items()
            for stored in [_ERASED if mark is None else codec.encode(mark)]
        ),
    )
