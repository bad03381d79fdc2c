"""A map's key as a phone is sent it: the pins that its seat may know, and the one that is open."""

from typing import Any

from companion.games.thoth.tables import bestiary
from companion.ink.pins import LONGEST_PASSAGE, LONGEST_TITLE, KeyEntry
from companion.table.pin_reader import PinReader
from companion_ui.maps.tools.context import ToolContext


def key_news(context: ToolContext, reader: PinReader) -> dict[str, Any]:
    key = context.key
    entry = key.entry(context.pin)
    return {
        "say": "pins",
        "map": key.map.number,
        "editable": key.editable,
        "playing": key.in_play,
        "pins": [_row(one) for one in key.entries],
        "open": entry and _row(entry) | _written(entry) | {"up": reader.is_up(key, entry.mark)},
    }


def _row(entry: KeyEntry) -> dict[str, Any]:
    return {"mark": entry.mark, "number": entry.number, "name": entry.title, "found": entry.found}


def _written(entry: KeyEntry) -> dict[str, Any]:
    pin = entry.pin
    return {
        "words": {
            "title": pin.title,
            "aloud": pin.aloud,
            "secret": pin.secret,
            "waiting": "\n".join(pin.waiting),
            "loot": "\n".join(pin.loot),
        },
        "longest": {"title": LONGEST_TITLE, "passage": LONGEST_PASSAGE},
        "monsters": [*bestiary()],
    }
