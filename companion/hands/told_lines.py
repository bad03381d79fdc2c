"""Told lines and stars on a phone: what it is sent of them, and what it may write."""

from typing import Any

from companion.hands.commands import require_same_game
from companion.hands.messages import Look, Tell
from companion.hands.socket import Json
from companion.rules.seats import HOST, Seat
from companion.rules.told import Occasion, just_told
from companion.table.table import Table

OPENED = "told"  # a `Look.move` of "told PAGE KEY" has the story open, and perhaps one line of it

_RECENT = 8  # among which a seat is reminded of its own
_PAGE = 20


def write(table: Table[Any], seat: Seat, message: Tell) -> None:
    require_same_game(table, message)
    if message.text is not None:
        table.told.write(message.key, seat, message.text)
    if message.starred is not None:
        table.told.star(message.key, seat, starred=message.starred)


def shown(table: Table[Any], seat: Seat, look: Look) -> Json:
    def item(occasion: Occasion | None) -> Json | None:
        return _item(table, seat, occasion) if occasion else None

    recent = table.told.occasions(_RECENT)
    own = table.game.to_write(table.state, seat, recent)
    unwritten = [one for one in own if one.happening.step == own[-1].happening.step]
    unwritten.sort(key=lambda one: one.kind != "death")
    news: Json = {
        "say": "told",
        "latest": item(just_told(recent)),
        "own": item(unwritten[0]) if unwritten and not unwritten[0].words else None,
        "opened": "",
    }
    opened, page, key = [*look.move.split(" "), "", ""][:3]
    if opened != OPENED or not page.isdecimal():
        return news
    news |= {"opened": look.move, "spare": table.told.spare(seat)}
    if key:
        return news | {"chosen": item(table.told.find(key))}
    skipped = min(int(page), 10**6) * _PAGE
    older = table.told.occasions(skipped + _PAGE + 1)[::-1][skipped:]
    return news | {"page": list(map(item, older[:_PAGE])), "more": len(older) > _PAGE}


def _item(table: Table[Any], seat: Seat, occasion: Occasion) -> Json:
    names = table.state.names_by_seat | {HOST: "The table"}
    own, lines = occasion.line_of(seat), (*occasion.telling, *occasion.notes)
    return {
        "key": occasion.key,
        "kind": occasion.kind,
        "ask": occasion.ask,
        "longest": occasion.longest,
        "teller": occasion.teller,
        "happened": occasion.happening.text,
        "lines": [
            {"by": names.get(line.author, ""), "text": line.text, "own": line.author == seat}
            for line in lines
        ],
        "text": own.text or next((line.text for line in lines if line.author == seat), ""),
        "stars": occasion.stars,
        "starred": own.starred,
    }
