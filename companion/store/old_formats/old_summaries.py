"""Part of the step to format 3: a game's summary gains its seats, and whether it has ended.

It describes older files as they were released, so it imports no game and never changes.
"""

import json
import sqlite3
from contextlib import suppress
from pathlib import Path

from companion.errors import CompanionError
from companion.store import state_codec


def complete_summaries(db: sqlite3.Connection) -> None:
    sql = "select id, kind, summary, state from games join steps on game = id and number = step"
    for number, kind, summary, packed in db.execute(sql):
        # A damaged game is reported when it is opened, and must not keep the others shut.
        with suppress(CompanionError, ValueError, LookupError, TypeError):
            state = json.loads(state_codec.unpack(packed, Path(), ""))
            whole = json.loads(summary) | {
                "seats": [place["seat"] for place in state["seats"]],
                "ended": kind == "thoth" and state["phase"] == "home",
            }
            text = json.dumps(whole, ensure_ascii=False, separators=(",", ":"))
            db.execute("update games set summary = ? where id = ?", [text, number])
