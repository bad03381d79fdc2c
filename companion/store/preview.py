"""Reads a campaign's summary for a list of campaigns, without loading any game."""

import json
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from companion.store import limits
from companion.store.connection import connect
from companion.store.errors import damaged
from companion.store.header import check_header


class Latest(NamedTuple):
    """The game played most lately."""

    title: str
    progress: str
    players: str
    over: bool
    played: datetime
    last_move: str


class CampaignPreview(NamedTuple):
    title: str
    revision: int
    latest: Latest | None


def read_preview(path: Path) -> CampaignPreview:
    check_header(path)
    with closing(connect(path)) as file:
        standing = "where deleted = ''" if file.check_layout() > 1 else ""
        heads = file.rows("select title, revision from campaign limit 1", each=limits.HEADING)
        sql = f"""select summary, played, (
            select substr(label, 1, 200) from steps where game = id and number = step
        ) from games {standing} order by revision desc limit 1"""
        games = file.rows(sql, each=limits.HEADING)
    try:
        [(title, revision)] = heads
        return CampaignPreview(str(title), revision, _latest(*games[0]) if games else None)
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError) as error:
        raise damaged(path, "its list of games cannot be read") from error


def _latest(text: str, played: str, last_move: str | None) -> Latest:
    summary = json.loads(text)
    return Latest(
        str(summary["title"]),
        str(summary["progress"]),
        ", ".join(summary["players"]),
        bool(summary.get("standings") or summary.get("ended")),
        datetime.fromisoformat(played).astimezone(),
        last_move or "",
    )
