"""Reads and writes one game's rows: its steps, its happenings and its players' drafts."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from sqlite_utils import Database

from companion.rules.game import Summary
from companion.rules.happenings import Happening
from companion.rules.seats import Place, Seat
from companion.store import backups, limits, state_codec
from companion.store.file import CampaignFile, NotSaved

STATES_KEPT = 500
_DROPPED_WITHOUT_BACKUP = 10

Keepsakes = Mapping[str, str | None]
"""Those that have changed. None takes one out of the campaign."""


@dataclass(frozen=True)
class Step:
    number: int
    move_id: str
    seat: Seat
    move: str  # its name alone: what was filled in may be secret, and nothing is replayed
    version: int
    state: str
    happenings: Sequence[Happening]
    seen: Mapping[tuple[Seat, str], bool]
    memory: Mapping[str, int]
    places: Sequence[Place]  # those that are new or renamed
    summary: Summary
    keepsakes: Keepsakes
    milestone: bool  # it keeps its state for good

    @property
    def label(self) -> str:
        return next(told.text for told in self.happenings if told.audience is None)


class GameLog:
    def __init__(self, file: CampaignFile, number: int) -> None:
        self.file, self.number = file, number
        sql = "select kind, setup, seed, step, memory from games where id = ?"
        row = file.one(sql, [number], each=limits.SETUP)
        self.kind: str = row[0]
        self.setup = limits.checked_json(row[1], file.path)
        self.seed: bytes = row[2]
        self.step: int = row[3]
        try:
            self.memory: dict[str, int] = dict(json.loads(row[4]))
        except (ValueError, TypeError, RecursionError) as error:
            raise file.damaged(f"game {number} cannot be read") from error

    @classmethod
    def begin(cls, file: CampaignFile, kind: str, setup: str, seed: bytes, first: Step) -> Self:
        limits.allow_json(setup, limits.SETUP)
        limits.GAMES.allow(file.one("select count(*) from games")[0] + 1)
        with file.writing() as db:
            row = {"kind": kind, "setup": setup, "seed": seed, "started": now()}
            blanks = {"played": "", "revision": 0, "step": 0, "summary": "", "memory": "{}"}
            number = db.table("games").insert(row | blanks).last_rowid
            assert number is not None
            record = cls(file, number)
            record._write(db, first)
        record.memory = dict(first.memory)
        return record

    def require_current(self) -> None:
        """Refuse unless the file, and this game in it, are as this record left them."""
        self.file.require_unchanged()
        sql = "select step from games where id = ? and deleted = ''"
        if self.file.rows(sql, [self.number]) != [(self.step,)]:
            raise NotSaved(f"Game {self.number} has changed since it was opened. Open it again.")

    def append(self, step: Step, also: Callable[[Database], None]) -> None:
        """Add a step after the current one, in place of any that were undone. `also` writes
        whatever else belongs to it."""
        if self.last_step() - self.step > _DROPPED_WITHOUT_BACKUP:
            backups.back_up(self.file.path, before_a_loss=True)
        with self.file.writing() as db:
            db.execute("delete from steps where game = ? and number > ?", [self.number, self.step])
            self._write(db, step)
            also(db)
        self.step, self.memory = step.number, dict(step.memory)

    def go_to(
        self,
        number: int,
        places: Sequence[Place],
        summary: Summary,
        keepsakes: Keepsakes,
        also: Callable[[Database], None],
    ) -> None:
        with self.file.writing() as db:
            self._stand_at(db, number, places, summary)
            self._keep(db, keepsakes)
            also(db)
        self.step = number

    def state(self, number: int) -> tuple[int, str] | None:
        """A step's state and its version, if the step exists and has kept it."""
        sql = "select version, state from steps where game = ? and number = ? and state not null"
        for version, packed in self.file.rows(sql, [self.number, number], each=limits.STATE):
            return version, state_codec.unpack(
                packed, self.file.path, f"step {number} of game {self.number}"
            )
        return None

    def kept_steps(self) -> list[int]:
        sql = "select number from steps where game = ? and state not null order by number"
        return [number for (number,) in self.file.rows(sql, [self.number])]

    def keeps(self, number: int) -> bool:
        sql = "select 1 from steps where game = ? and number = ? and state not null"
        return bool(self.file.rows(sql, [self.number, number]))

    def label(self, number: int) -> str | None:
        sql = "select label from steps where game = ? and number = ?"
        return next((label for (label,) in self.file.rows(sql, [self.number, number])), None)

    def last_step(self) -> int:
        return int(self.file.one("select max(number) from steps where game = ?", [self.number])[0])

    def has_move(self, move_id: str) -> bool:
        sql = "select 1 from steps where game = ? and move_id = ?"
        return bool(self.file.rows(sql, [self.number, move_id]))

    def draft(self, seat: Seat, name: str) -> str:
        sql = "select text from drafts where game = ? and seat = ? and name = ?"
        return next((text for (text,) in self.file.rows(sql, [self.number, seat, name])), "")

    def save_draft(self, seat: Seat, name: str, text: str) -> None:
        if text != self.draft(seat, name):
            limits.TEXT.allow(len(text))
            with self.file.writing() as db:
                sql = "insert or replace into drafts values (?, ?, ?, ?)"
                db.execute(sql, [self.number, seat, name, text])

    def _write(self, db: Database, step: Step) -> None:
        game = self.number
        db.execute(
            "insert into steps values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                *(game, step.number, step.move_id, step.seat, step.move, step.label, now()),
                *(step.milestone, step.version, state_codec.pack(step.state)),
            ],
        )
        for told in step.happenings:
            _tell(db, game, step.number, told)
        shed = "update steps set state = null where game = ? and number = ? and not milestone"
        db.execute(shed, [game, step.number - STATES_KEPT - 1])
        if step.memory != self.memory:
            db.execute("update games set memory = ? where id = ?", [json.dumps(step.memory), game])
        self._stand_at(db, step.number, step.places, step.summary)
        self._keep(db, step.keepsakes)
        for (seat, sheet), seen in step.seen.items():
            sheets = set(json.loads(db.table("players").get(seat)["seen"]))
            sheets = sheets | {sheet} if seen else sheets - {sheet}
            db.execute(
                "update players set seen = ? where id = ?", [json.dumps(sorted(sheets)), seat]
            )

    def _keep(self, db: Database, keepsakes: Keepsakes) -> None:
        for name, text in keepsakes.items():
            db.execute("delete from keepsakes where kind = ? and name = ?", [self.kind, name])
            if text is not None:
                limits.allow_json(text, limits.TEXT)
                db.execute("insert into keepsakes values (?, ?, ?)", [self.kind, name, text])

    def _stand_at(self, db: Database, step: int, places: Sequence[Place], summary: Summary) -> None:
        limits.HEADING.allow(len(summary.model_dump_json()))
        db.execute(
            "update games set step = ?, summary = ?, played = ?, revision = ? where id = ?",
            [step, summary.model_dump_json(), now(), self.file.revision, self.number],
        )
        db.conn.executemany(
            """insert into players (id, name, colour) values (?, ?, ?)
            on conflict (id) do update set name = excluded.name where name != excluded.name""",
            [(place.seat, place.name, place.colour) for place in places],
        )
        if places:
            limits.PLAYERS.allow(db.table("players").count)


def _tell(db: Database, game: int, step: int, told: Happening) -> None:
    limits.TEXT.allow(max(len(told.text), len(told.quote)))
    row = told.model_dump(include={"text", "quote", "seat", "entry", "struck", "topic"})
    row |= {"game": game, "step": step}
    row["audience"] = None if told.audience is None else json.dumps(told.audience)
    row["fact"], row["data"] = (told.data.fact, told.data.fields) if told.data else ("", "")
    limits.allow_json(row["data"], limits.TEXT)
    row["id"] = db.execute(
        f"insert into happenings ({', '.join(row)}) values (:{', :'.join(row)})", row
    ).lastrowid
    if told.entry:
        # Its place in the story is where this audience first heard of it, since it was last struck.
        heard = """happenings indexed by happenings_by_entry
            where game = :game and entry != '' and entry = :entry
            and (audience is null or audience = :audience)"""
        db.execute(
            f"""update happenings set begun = (
                select min(id) from {heard}
                and id > (select coalesce(max(id), 0) from {heard} and struck and id < :id)
            ) where id = :id""",
            row,
        )


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
