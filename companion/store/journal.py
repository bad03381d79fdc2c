"""A game's happenings, as one viewer may read them."""

import json
from collections.abc import Collection
from typing import Any

from companion.rules.happenings import Happening
from companion.rules.seats import Seat
from companion.store.record import Record

_COLUMNS = "text, quote, told.seat, audience, entry, struck, topic, step, at"
_FROM = "happenings told join steps on steps.game = told.game and number = step"
_VISIBLE = """told.game = :game and step <= :step
    and (audience is null or :secrets or :viewer in (select value from json_each(audience)))"""


class Journal:
    """The `History` of a stored game. With `secrets`, it is everyone's put together."""

    def __init__(self, record: Record, viewer: Seat | None, *, secrets: bool = False) -> None:
        self._record, self._viewer, self._secrets = record, viewer, secrets

    def latest(self, count: int | None = None) -> list[Happening]:
        sql = f"select {_COLUMNS} from {_FROM} where {_VISIBLE} order by step desc, id desc"
        return self._last(sql, count)

    def on_topics(self, topics: Collection[str], count: int | None = None) -> list[Happening]:
        sql = f"""select {_COLUMNS} from {_FROM} where {_VISIBLE}
            and topic in (select value from json_each(:topics)) order by step desc, id desc"""
        return self._last(sql, count, topics=json.dumps(list(topics)))

    def entries(self, kind: str, count: int | None = None) -> list[Happening]:
        # ";" follows ":", so this range is every entry of the kind, and can use the index.
        sql = f"""select {_COLUMNS} from {_FROM} join (
                select min(id) begun, max(id) newest from happenings told
                where {_VISIBLE} and entry != '' and entry > :kind || ':' and entry < :kind || ';'
                group by entry
            ) on id = newest where quote != '' and not struck order by begun desc"""
        return self._last(sql, count, kind=kind)

    def moves(self) -> dict[int, str]:
        record = self._record
        sql = "select number, move from steps where game = ? and number <= ?"
        return dict(record.file.rows(sql, [record.number, record.step]))

    def _last(self, sql: str, count: int | None, **more: str) -> list[Happening]:
        record = self._record
        values = {
            "game": record.number,
            "step": record.step,
            "viewer": self._viewer,
            "secrets": self._secrets,
            "count": -1 if count is None else count,
        }
        rows = record.file.rows(f"{sql} limit :count", values | more)
        try:
            return [_happening(row) for row in reversed(rows)]
        except ValueError as error:
            raise record.file.damaged(f"the journal of game {record.number}") from error


def _happening(row: Any) -> Happening:
    text, quote, seat, audience, entry, struck, topic, step, at = row
    return Happening(
        text=text,
        quote=quote,
        seat=seat,
        audience=audience and json.loads(audience),
        entry=entry,
        struck=struck,
        topic=topic,
        step=step,
        at=at,
    )
