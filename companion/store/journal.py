"""A game's happenings, as one viewer may read them."""

import json
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from companion.rules.happenings import Data, F, Happening
from companion.rules.seats import Seat
from companion.rules.told import Occasion, Tellable
from companion.store import limits, told_lines
from companion.store.game_log import GameLog

_COLUMNS = "text, quote, told.seat, audience, entry, struck, topic, fact, data, step, at"
_FROM = "happenings told cross join steps on steps.game = told.game and number = step"
_KNOWN = """step <= :step
    and (audience is null or :secrets or :viewer in (select value from json_each(audience)))"""
_VISIBLE = f"told.game = :game and {_KNOWN}"
_STANDS = f"""not struck and not exists (
    select 1 from happenings later indexed by happenings_by_entry
    where later.game = :game and entry != '' and entry = told.entry and id > told.id and {_KNOWN}
)"""


class Journal:
    """The `History` of a stored game. With `secrets`, it is everyone's put together.

    Given a count, no query reads more than it must to find that many, however long the game.
    """

    def __init__(self, record: GameLog, viewer: Seat | None, *, secrets: bool = False) -> None:
        self._record, self._viewer, self._secrets = record, viewer, secrets

    def latest(self, count: int | None = None) -> list[Happening]:
        sql = f"select {_COLUMNS} from {_FROM} where {_VISIBLE} order by step desc, id desc"
        return self._read(self._rows(sql, count))

    def on_topics(self, topics: Collection[str], count: int | None = None) -> list[Happening]:
        # A topic at a time, since only then does the index give them in order.
        sql = f"""select {_COLUMNS}, id from {_FROM} where {_VISIBLE}
            and topic != '' and topic = :topic order by step desc, id desc"""
        rows = [row for topic in set(topics) for row in self._rows(sql, count, topic=topic)]
        rows.sort(key=lambda row: row[-1], reverse=True)
        return self._read([row[:-1] for row in rows[:count]])

    def entries(self, kind: str, count: int | None = None) -> list[Happening]:
        sql = f"""select {_COLUMNS} from happenings told indexed by happenings_with_words
            cross join steps on steps.game = told.game and number = step
            where {_VISIBLE} and substr(entry, 1, instr(entry, ':')) = :kind || ':'
            and entry != '' and quote != '' and {_STANDS} order by begun desc"""
        return self._read(self._rows(sql, count, kind=kind))

    def facts(self, kind: type[F], count: int | None = None) -> list[tuple[F, Happening]]:
        sql = f"""select {_COLUMNS} from happenings told indexed by happenings_by_fact
            cross join steps on steps.game = told.game and number = step
            where {_VISIBLE} and fact != '' and fact = :fact and {_STANDS}
            order by coalesce(begun, id) desc"""
        found = self._read(self._rows(sql, count, fact=kind.__name__))
        with self._reading():
            return [(fact, told) for told in found if (fact := told.fact(kind))]

    def occasions(
        self, sorts: Iterable[Tellable], count: int | None = None, *, step: int | None = None
    ) -> list[Occasion]:
        found: dict[int, tuple[Tellable, Any]] = {}
        for sort in sorts:
            if isinstance(sort.source, str):
                column, name, order = "topic", sort.source, "step desc, id desc"
            else:
                column, name, order = "fact", sort.source.__name__, "coalesce(begun, id) desc"
            index, only = (column, "") if step is None else ("step", f"and step = {step:d}")
            sql = f"""select {_COLUMNS}, coalesce(begun, id)
                from happenings told indexed by happenings_by_{index}
                cross join steps on steps.game = told.game and number = step
                where {_VISIBLE} and audience is null and {column} != '' and {column} = :name
                and {_STANDS} {only} order by {order}"""
            found |= {row[-1]: (sort, row[:-1]) for row in self._rows(sql, count, name=name)}
        newest = [found[place] for place in sorted(found, reverse=True)[:count]]
        with self._reading():
            path = self._record.file.path
            tellable = [(sort, _happening(row, path)) for sort, row in reversed(newest)]
            return told_lines.with_lines(self._record, tellable)

    def moves(self) -> dict[int, str]:
        record = self._record
        sql = "select number, move from steps where game = ? and number <= ?"
        return dict(record.file.rows(sql, [record.number, record.step]))

    def _rows(self, sql: str, count: int | None, **more: str) -> list[Any]:
        record = self._record
        values = {
            "game": record.number,
            "step": record.step,
            "viewer": self._viewer,
            "secrets": self._secrets,
            "count": -1 if count is None else count,
        }
        return record.file.rows(f"{sql} limit :count", values | more)

    def _read(self, rows: list[Any]) -> list[Happening]:
        """From rows that are newest first."""
        with self._reading():
            return [_happening(row, self._record.file.path) for row in reversed(rows)]

    @contextmanager
    def _reading(self) -> Iterator[None]:
        record = self._record
        try:
            yield
        except (ValueError, TypeError, RecursionError) as error:
            raise record.file.damaged(f"the journal of game {record.number}") from error


def _happening(row: Any, campaign: Path) -> Happening:
    text, quote, seat, audience, entry, struck, topic, fact, data, step, at = row
    return Happening(
        text=text,
        quote=quote,
        seat=seat,
        audience=audience and json.loads(audience),
        entry=entry,
        struck=struck,
        topic=topic,
        data=Data(fact=fact, fields=limits.checked_json(data, campaign)) if fact else None,
        step=step,
        at=at,
    )
