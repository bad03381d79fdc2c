"""The tables of a campaign file, as the steps that lead from each format to the next."""

from collections.abc import Callable

from sqlite_utils import Database

APPLICATION_ID = int.from_bytes(b"TblC")


def _first_format(db: Database) -> None:
    for statement in (
        "create table campaign (title text not null, revision integer not null) strict",
        """create table players (
            id integer primary key, name text not null, colour integer not null,
            seen text not null default '[]'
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


# A released step is never edited; a change of format is a new step at the end.
MIGRATIONS: list[Callable[[Database], None]] = [_first_format]


def newest_format() -> int:
    return len(MIGRATIONS)


def migrate(db: Database, version: int) -> None:
    """Bring a file of that format up to date. The caller holds the transaction."""
    for migration in MIGRATIONS[version:]:
        migration(db)
    db.execute(f"pragma application_id = {APPLICATION_ID}")
    db.execute(f"pragma user_version = {newest_format()}")
