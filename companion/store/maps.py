"""A campaign's maps: a row for each version of a mark, and each picture once."""

import hashlib
from collections.abc import Collection, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass

from sqlite_utils import Database

from companion.errors import CompanionError
from companion.ink import codec
from companion.ink.map import COPIED, LAYERS, Edit, Map, author_of_step
from companion.ink.marks import Picture
from companion.pictures.stored import LONGEST_SIDE, can_be_drawn
from companion.store import backups, limits
from companion.store.file import CampaignFile
from companion.store.game_log import now

_ERASED = ("erased", "{}", b"", b"")
_LARGE, _SLICE = 5000, 500  # rows
_STEPS_INK = "author < ? and map in (select id from maps where game = ?)"
_STANDING = """maps.deleted = ''
    and not exists (select 1 from games where games.id = maps.game and games.deleted != '')"""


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
        for _ in self.opening(number):
            pass
        return self._open[number]

    def opening(self, number: int) -> Generator[float, None, Map]:
        """`open` in slices, yielding how much is done."""
        if number not in self._open:
            if number not in self._numbers():
                raise self._no_such(number)
            edits: list[Edit] = []
            yield from self._read_into(edits, number)
            if number not in self._open:  # someone else may have opened it meanwhile
                self._open[number] = Map(number, _Rows(self._file, number), edits)
        return self._open[number]

    def is_large(self, number: int) -> bool:
        """Whether opening it would keep anyone waiting."""
        sql = "select 1 from marks where map = ? limit 1 offset ?"
        return number not in self._open and bool(self._file.rows(sql, [number, _LARGE]))

    def belongs_to(self, number: int, game: int) -> bool:
        return bool(self._file.rows("select 1 from maps where id = ? and game = ?", [number, game]))

    def entries(self) -> list[MapEntry]:
        return self._entries(_STANDING)

    def of_game(self, game: int) -> list[MapEntry]:
        return self._entries(f"game = ? and {_STANDING}", game)

    def deleted(self) -> list[MapEntry]:
        return self._entries("deleted != ''")

    def _entries(self, which: str, *values: object) -> list[MapEntry]:
        # With max(), SQLite takes the other columns from the row that has the maximum.
        rows = self._file.rows(
            f"""select id, title, game, (select count(*) from (
                select kind, max(edit) from marks where map = maps.id and not undone group by number
            ) where kind not in ('erased', 'fog', 'found')) from maps where {which} order by id""",
            values,
            each=limits.HEADING,
            most=limits.MAPS,
        )
        return [MapEntry(*row) for row in rows]

    def entry(self, number: int) -> MapEntry:
        for entry in self._entries(f"id = ? and {_STANDING}", number):
            return entry
        raise self._no_such(number)

    def rename(self, number: int, title: str) -> None:
        limits.HEADING.allow(len(title))
        with self._file.writing() as db:
            db.execute("update maps set title = ? where id = ?", [title, number])

    def delete(self, number: int) -> None:
        """Put it out of sight until it is brought back or erased."""
        with self._file.writing() as db:
            db.execute("update maps set deleted = ? where id = ?", [now(), number])
        self._open.pop(number, None)

    def bring_back(self, number: int) -> None:
        with self._file.writing() as db:
            db.execute("update maps set deleted = '' where id = ?", [number])

    def erase(self, number: int) -> None:
        """Take a deleted map out of the file, after a backup."""
        self._file.require_unchanged()
        backups.back_up(self._file.path, before_a_loss=True)
        with self._file.writing() as db:
            db.execute("pragma secure_delete = ON")
            db.execute("delete from maps where id = ? and deleted != ''", [number])
            drop_unused_images(db)

    def copy_in(
        self, source: "Maps", number: int, game: int | None, without: Collection[int] = ()
    ) -> Map:
        """A copy of a map as it stands, from any campaign, with no edits for anyone to undo."""
        drawn = source.open(number).marks_without(without)
        names = {mark.image for _, mark in drawn.values() if isinstance(mark, Picture)}
        images = {name: _Rows(source._file, number).image(name) for name in names}
        with self._file.writing() as db, self._file.connection.with_pictures():
            copy = _insert_map(db, "", game)
            _insert_edit(db, copy, Edit(1, author=COPIED, versions=dict(drawn)), images)
        return self.open(copy)

    def verify(self) -> None:
        """Read every mark and picture, and raise if one is damaged."""
        for (number,) in self._file.rows("select id from maps", most=limits.MAPS):
            edits: list[Edit] = []
            for _ in self._read_into(edits, number):
                pass
            marks = (mark for edit in edits for _, mark in edit.versions.values())
            for name in {mark.image for mark in marks if isinstance(mark, Picture)}:
                if not can_be_drawn(_Rows(self._file, number).image(name)):
                    kind = f"a JPEG or a PNG of at most {LONGEST_SIDE:,} pixels a side"
                    raise self._file.damaged(f"a picture on map {number} is not {kind}")

    def _numbers(self) -> list[int]:
        sql = f"select id from maps where {_STANDING} order by id"
        return [number for (number,) in self._file.rows(sql, most=limits.MAPS)]

    def _no_such(self, number: int) -> CompanionError:
        known = ", ".join(map(str, self._numbers()))
        rest = f"It has: {known}." if known else "It has no maps yet."
        return CompanionError(f"{self._file.path.name} has no map {number}. {rest}")

    def _read_into(self, edits: list[Edit], map_number: int) -> Iterator[float]:
        rows = self._file.rows(
            """select edit, number, author, undone, layer, kind, style, points, pressures
            from marks where map = ? order by edit, number""",
            [map_number],
            each=limits.MARK,
            most=limits.MARKS,
        )
        for done, (edit, number, author, undone, layer, *stored) in enumerate(rows, 1):
            if not edits or edits[-1].number != edit:
                edits.append(Edit(edit, author, {}, bool(undone)))
            try:
                if layer not in LAYERS:
                    raise ValueError("it is on no layer")
                mark = None if stored[0] == _ERASED[0] else codec.decode(*stored)
            except (ValueError, TypeError) as error:
                raise self._file.damaged(f"mark {number} of map {map_number}: {error}") from error
            edits[-1].versions[number] = layer, mark
            if done % _SLICE == 0:
                yield done / len(rows)


class StepInk:
    """Keeps the ink that a game's steps leave in line with those steps. Each `store_` method runs
    in the step's own transaction, and the open maps are told once that has been committed."""

    def __init__(self, maps: Maps, game: int) -> None:
        self._maps, self._game = maps, game

    def store_step(self, db: Database, left: tuple[Map, Edit] | None, *, after: int | None) -> None:
        """`after` is the step before it, if it takes the place of steps that were undone."""
        if after is not None:
            db.execute(f"delete from marks where {_STEPS_INK}", [author_of_step(after), self._game])
        if left:
            _insert_edit(db, left[0].number, left[1], {})
            _Rows(self._maps._file, left[0].number).require_room()

    def stepped(self, left: tuple[Map, Edit] | None, *, after: int | None) -> None:
        if after is not None:
            for map in self._open_maps():
                map.drop_steps_after(after)
        if left:
            left[0].adopt(left[1])

    def store_winding(self, db: Database, step: int) -> None:
        later = f"(author < {author_of_step(step)})"
        sql = f"update marks set undone = {later} where undone != {later} and {_STEPS_INK}"
        db.execute(sql, [COPIED, self._game])

    def wound(self, step: int) -> None:
        for map in self._open_maps():
            map.wind_to(step)

    def _open_maps(self) -> list[Map]:
        maps = self._maps
        return [map for n, map in maps._open.items() if maps.belongs_to(n, self._game)]


class _Rows:
    """The `Ledger` of one map."""

    def __init__(self, file: CampaignFile, number: int) -> None:
        self._file, self._number = file, number
        self._held: tuple[int, int] | None = None  # rows and bytes, counted at the first edit

    def append(self, edit: Edit, dropped: Sequence[Edit], images: Mapping[str, bytes]) -> None:
        rows, size = self._held or self._measure()
        with self._file.writing() as db, self._file.connection.with_pictures():
            gone = [(self._number, old.number) for old in dropped]
            db.conn.executemany("delete from marks where map = ? and edit = ?", gone)
            _insert_edit(db, self._number, edit, images)
            more_rows, more_size = self._measure(edit.number)
            limits.MARKS.allow(rows + more_rows)
            limits.READ.allow(size + more_size)
            if any(isinstance(m, Picture) for old in dropped for _, m in old.versions.values()):
                drop_unused_images(db)
        self._held = None if dropped else (rows + more_rows, size + more_size)

    def require_room(self) -> None:
        rows, size = self._measure()
        limits.MARKS.allow(rows)
        limits.READ.allow(size)

    def _measure(self, from_edit: int = 0) -> tuple[int, int]:
        rows, size = self._file.one(
            """select count(*), total(length(layer) + length(kind) + length(style)
            + length(points) + length(pressures)) from marks where map = ? and edit >= ?""",
            [self._number, from_edit],
        )
        return rows, int(size)

    def set_undone(self, edit: Edit, undone: bool) -> None:
        with self._file.writing() as db:
            sql = "update marks set undone = ? where map = ? and edit = ?"
            db.execute(sql, [undone, self._number, edit.number])

    def image(self, name: str) -> bytes:
        sql = "select data from images where name = ?"
        with self._file.connection.with_pictures():
            for (data,) in self._file.rows(sql, [name], each=limits.PICTURE):
                if isinstance(data, bytes) and image_name(data) == name:
                    return data
        raise self._file.damaged(f"a picture on map {self._number}")


def drop_unused_images(db: Database) -> None:
    db.execute(
        """delete from images where name not in
        (select json_extract(style, '$.image') from marks where kind = 'picture')"""
    )


def _insert_map(db: Database, title: str, game: int | None) -> int:
    limits.HEADING.allow(len(title))
    limits.MAPS.allow(db.table("maps").count + 1)
    number = db.execute("insert into maps (title, game) values (?, ?)", [title, game]).lastrowid
    assert number is not None
    return number


def _insert_edit(db: Database, map_number: int, edit: Edit, images: Mapping[str, bytes]) -> None:
    limits.PICTURE.allow(max(map(len, images.values()), default=0))
    db.conn.executemany("insert or ignore into images values (?, ?)", images.items())
    db.conn.executemany(
        "insert into marks values (?, ?, ?, ?, 0, ?, ?, ?, ?, ?)",
        (
            (map_number, edit.number, number, edit.author, layer, *stored)
            for number, (layer, mark) in edit.versions.items()
            for stored in [_ERASED if mark is None else codec.encode(mark)]
        ),
    )
