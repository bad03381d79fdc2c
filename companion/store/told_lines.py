"""Reads and writes the told lines and stars of one game.

A row points at its happening. When an undone step is dropped, the row is left pointing at nothing,
so that its words can still be offered to their author.
"""

import json
from collections import defaultdict
from collections.abc import Sequence

from companion.rules.happenings import Happening
from companion.rules.seats import Seat
from companion.rules.told import Line, Occasion, Tellable
from companion.store import limits
from companion.store.game_log import GameLog

_COLUMNS = "line.id, step, told.text, entry, told.seat, author, line.text, starred"
_ON = "cross join told_lines line on line.happening = told.id where told.game = :game"
_OF_THESE = f"""
    select {_COLUMNS} from happenings told indexed by happenings_by_step {_ON}
    and entry = '' and step in (select value from json_each(:steps))
    union all
    select {_COLUMNS} from happenings told indexed by happenings_by_entry {_ON}
    and entry != '' and entry in (select value from json_each(:entries)) and step <= :step
    and not exists (
        select 1 from happenings later indexed by happenings_by_entry
        where later.game = :game and entry != '' and entry = told.entry and id > told.id
        and struck and audience is null and step <= :step
    )
    order by 2, 1"""
_AT_ONCE = 5000


def with_lines(log: GameLog, tellable: Sequence[tuple[Tellable, Happening]]) -> list[Occasion]:
    """A happening that amends an entry also has the lines of that seat's earlier ones in it.

    An entry that was struck out and is told again starts without them.
    """
    happenings = [told for _, told in tellable]
    found: dict[tuple[object, ...], dict[Seat, tuple[int, Line]]] = defaultdict(dict)
    for start in range(0, len(happenings), _AT_ONCE):
        some = happenings[start : start + _AT_ONCE]
        values = {
            "game": log.number,
            "step": log.step,
            "steps": json.dumps([told.step for told in some if not told.entry]),
            "entries": json.dumps([told.entry for told in some if told.entry]),
        }
        for _, step, text, entry, seat, author, words, star in log.file.rows(_OF_THESE, values):
            line = Line(author=author, text=words, starred=bool(star))
            found[(entry, seat) if entry else (step, text)][line.author] = step, line

    def occasion(sort: Tellable, told: Happening) -> Occasion:
        rows = found.get((told.entry, told.seat) if told.entry else (told.step, told.text), {})
        reworded = told.seat if told.quote and sort.kind == "sentence" else None
        lines = (
            line.model_copy(update={"text": ""}) if author == reworded and at < told.step else line
            for author, (at, line) in rows.items()
        )
        kept = tuple(line for line in lines if line.text or line.starred)
        by_table = bool(sort.by_table and sort.by_table(told))
        return Occasion(kind=sort.kind, ask=sort.ask, happening=told, lines=kept, by_table=by_table)

    return [occasion(sort, told) for sort, told in tellable]


def save(log: GameLog, told: Happening | None, line: Line) -> None:
    """Stores a line. With no happening, its words are only kept for its author."""
    row = {"game": log.number, "happening": None, **line.model_dump()}
    if told:
        sql = """select id from happenings
            where game = ? and step = ? and text = ? and audience is null order by id desc"""
        row["happening"] = log.file.one(sql, [log.number, told.step, told.text])[0]
    kept = log.file.one("select count(*) from told_lines where game = ?", [log.number])[0]
    limits.TOLD_LINES.allow(kept + 1)
    with log.file.writing() as db:
        db.execute(
            """delete from told_lines where game = :game
            and happening is null and author = :author and text in (:text, '')""",
            row,
        )
        db.execute(
            """insert into told_lines (game, happening, author, text, starred)
            values (:game, :happening, :author, :text, :starred)
            on conflict (happening, author) do update set text = :text, starred = :starred""",
            row,
        )


def spare(log: GameLog, author: Seat, count: int) -> list[str]:
    """An author's latest words whose move has been undone, newest first."""
    sql = """select id, text from told_lines indexed by told_lines_by_happening
        where happening is null and game = :game and author = :author and text != ''
        union all
        select line.id, line.text from happenings told indexed by happenings_by_step
        cross join told_lines line on line.happening = told.id
        where told.game = :game and step > :step and author = :author and line.text != ''
        order by 1 desc limit :count"""
    values = {"game": log.number, "step": log.step, "author": author, "count": count}
    return list(dict.fromkeys(text for _, text in log.file.rows(sql, values)))
