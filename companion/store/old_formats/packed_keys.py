"""Part of the step to format 3: unpacks the facts that older formats kept inside keys.

It describes those files as they were released, so it imports no game and never changes.
"""

import json
import sqlite3
from typing import Any

_THREAD = ("step", "era", "god", "other", "was", "now")


def unpack_keys(db: sqlite3.Connection) -> None:
    sql = """select told.id, kind, entry from happenings told not indexed
        cross join games on games.id = game where entry != ''"""
    for number, game, entry in db.execute(sql):
        if found := _fact(game, entry):
            values = found[0], json.dumps(found[1], ensure_ascii=False), number
            db.execute("update happenings set fact = ?, data = ? where id = ?", values)
    db.execute(
        """update keepsakes set text = case
            when name glob 'met:*' then json_object('met', substr(name, 5))
            else '{"' || substr(name, 1, instr(name, ':') - 1) || '":' || text || '}'
        end where kind = 'thoth'"""
    )


def _fact(game: str, entry: str) -> tuple[str, dict[str, Any]] | None:
    kind, _, rest = entry.partition(":")
    match game, kind:
        case "cage-match", "sentence":
            return "OfSentence", {"number": int(rest)}
        case "cage-match", "line":
            return "OfLine", {"number": int(rest)}
        case "gods", "thread":
            thread = dict(zip(_THREAD, rest.split(":"), strict=True))
            return "Thread", thread | {"step": int(thread["step"]), "era": int(thread["era"])}
        case "gods", "tale":
            tale = json.loads(rest.split(":", 1)[1])
            return "OldQuest", {"tale": tale | {"thing": tale["goal"].partition(" ")[2]}}
        case "gods", "deed":
            return "OldDeed", {"legend": rest.split(":")[0]}
        case "gods", "hero":
            return "OldHero", {"hero": json.loads(rest.split(":", 2)[2])}
        case "thoth", "grave":
            return "Grave", {"explorer": json.loads(rest)}
    return None
