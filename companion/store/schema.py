"""The tables of a campaign file, as the steps that lead from each format to the next."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import cache

from companion.store.old_formats.old_summaries import complete_summaries
from companion.store.old_formats.packed_keys import unpack_keys

Database = sqlite3.Connection
Migration = Callable[[Database], None]

APPLICATION_ID = int.from_bytes(b"TblC")
NEW_IDENTITY = "'campaign-' || lower(hex(randomblob(8)))"
LAYOUT = "select type, name, tbl_name, sql from sqlite_schema"
# What ANALYZE adds, by the SQLite's age and how it was built.
_STATISTICS = {
    "sqlite_stat1": "tbl,idx,stat",
    "sqlite_stat2": "tbl,idx,sampleno,sample",
    "sqlite_stat3": "tbl,idx,neq,nlt,ndlt,sample",
    "sqlite_stat4": "tbl,idx,neq,nlt,ndlt,sample",
}


def _first_format(db: Database) -> None:
    for statement in (
        """create table campaign (
            title text not null, revision integer not null, room text not null default ''
        ) strict""",
        """create table players (
            id integer primary key, name text not null, colour integer not null,
            seen text not null default '[]', key_hash text not null default ''
        ) strict""",
        """create table games (
            id integer primary key autoincrement, kind text not null,
            started text not null, played text not null, revision integer not null,
            step integer not null, summary text not null, memory text not null,
            seed blob not null, setup text not null
        ) strict""",
        """create table steps (
            game integer not null references games on delete cascade, number integer not null,
            move_id text not null, seat integer not null, move text not null,
            label text not null, at text not null,
            milestone integer not null, version integer not null, state blob,
            primary key (game, number), unique (game, move_id)
        ) strict""",
        """create table happenings (
            id integer primary key, game integer not null, step integer not null,
            text text not null, quote text not null, seat integer, audience text,
            entry text not null, struck integer not null, topic text not null,
            foreign key (game, step) references steps on delete cascade
        ) strict""",
        "create index happenings_by_step on happenings (game, step)",
        "create index happenings_by_entry on happenings (game, entry) where entry != ''",
        """create table drafts (
            game integer not null references games on delete cascade, seat integer not null,
            name text not null, text text not null, primary key (game, seat, name)
        ) strict""",
        """create table keepsakes (
            kind text not null, name text not null, text text not null, primary key (kind, name)
        ) strict""",
        """create table maps (
            id integer primary key autoincrement, title text not null,
            game integer references games on delete cascade
        ) strict""",
        """create table marks (
            map integer not null references maps on delete cascade,
            edit integer not null, number integer not null, author integer not null,
            undone integer not null, layer text not null, kind text not null,
            style text not null, points blob not null, pressures blob not null,
            primary key (map, edit, number)
        ) strict""",
        "create table images (name text primary key, data blob not null) strict",
    ):
        db.execute(statement)


def _second_format(db: Database) -> None:
    """An identity for backups to follow, deleting that can be taken back, and a quick journal."""
    for statement in (
        "alter table campaign add column identity text not null default ''",
        f"update campaign set identity = {NEW_IDENTITY}",
        "alter table games add column deleted text not null default ''",
        "alter table maps add column deleted text not null default ''",
        "create index games_by_revision on games (revision) where deleted = ''",
        "alter table happenings add column begun integer",
        """update happenings set begun = first.id from (
            select game, entry, min(id) id from happenings where entry != '' group by game, entry
        ) first where happenings.game = first.game and happenings.entry = first.entry""",
        """create index happenings_with_words
            on happenings (game, substr(entry, 1, instr(entry, ':')), begun)
            where entry != '' and quote != '' and not struck""",
        "create index happenings_by_topic on happenings (game, topic, step) where topic != ''",
    ):
        db.execute(statement)


def _third_format(db: Database) -> None:
    """Typed facts on happenings."""
    for statement in (
        "alter table happenings add column fact text not null default ''",
        "alter table happenings add column data text not null default ''",
        """create index happenings_by_fact
            on happenings (game, fact, coalesce(begun, id)) where fact != ''""",
        """create table portraits (
            game integer not null references games on delete cascade, character text not null,
            portrait text not null, primary key (game, character)
        ) strict""",
        """create table told_lines (
            id integer primary key, game integer not null references games on delete cascade,
            happening integer references happenings on delete set null,
            author integer not null, text text not null, starred integer not null
        ) strict""",
        "create unique index told_lines_by_happening on told_lines (happening, author)",
        *(
            f"""create table {name} (
                id integer primary key, game integer not null references games on delete cascade,
                key text not null, data text not null, unique (game, key)
            ) strict"""
            for name in ("passages", "pages")
        ),
        """insert into passages (game, key, data) select game, 'notes-' || seat, json_object(
            'key', 'notes-' || seat, 'author', seat, 'written', '', 'page', 'notes:' || seat,
            'text', text
        ) from drafts where name = 'notes' and text != ''""",
        "delete from drafts where name = 'notes'",
    ):
        db.execute(statement)
    unpack_keys(db)
    complete_summaries(db)


# A released step is never edited; a change of format is a new step at the end.
MIGRATIONS: list[Migration] = [_first_format, _second_format, _third_format]


def newest_format() -> int:
    return len(MIGRATIONS)


def migrate(db: Database, version: int) -> None:
    """Bring a file of that format up to date. The caller holds the transaction."""
    for migration in MIGRATIONS[version:]:
        migration(db)
    db.execute(f"pragma application_id = {APPLICATION_ID}")
    db.execute(f"pragma user_version = {newest_format()}")


def layout(rows: Iterable[tuple[str, str, str, str | None]]) -> dict[tuple[str, str, str], str]:
    """The rows of `LAYOUT`, without their spacing or the statistics that SQLite's tools add."""
    found = {(kind, name, table): "".join(str(sql).split()) for kind, name, table, sql in rows}
    for name, columns in _STATISTICS.items():
        if found.get(("table", name, name)) == f"CREATETABLE{name}({columns})":
            del found["table", name, name]
    return found


def layout_of(version: int) -> dict[tuple[str, str, str], str]:
    return _layout_after(*MIGRATIONS[:version])


@cache
def _layout_after(*migrations: Migration) -> dict[tuple[str, str, str], str]:
    with closing(sqlite3.connect(":memory:")) as db:
        for migration in migrations:
            migration(db)
        return layout(db.execute(LAYOUT))
