"""Carries out a phone's changes to a map's key. Each can be repeated without harm."""

from typing import Any

from companion.errors import Refusal
from companion.hands.messages import Keying
from companion.hands.payloads import hand_of
from companion.ink.keying import MapKey
from companion.rules.offers import tidy
from companion.rules.seats import Seat
from companion.table.map_access import WITHHELD, seat_map
from companion.table.pin_reader import PinReader
from companion.table.table import Table

NOT_HELD = "That map is no longer yours to key."


def change_key(table: Table[Any], seat: Seat, message: Keying) -> None:
    key, mark, what = _key_of(table, seat, message), message.mark, message.what
    match what:
        case "title" | "aloud" | "secret":
            key.write(mark, what, tidy(message.text, lines=what != "title"))
        case "waiting" | "loot":
            key.set_things(mark, what, [*filter(None, map(tidy, message.text.splitlines()))])
        case "number":
            if entry := key.entry(mark):
                key.reorder(mark, message.number - entry.number)
        case "found" | "hidden":
            key.set_found(mark, what == "found")
        case "show":
            PinReader(table.tv).show(key, mark)
        case "take down":
            if PinReader(table.tv).is_up(key, mark):
                table.tv.take_down()
        case "delete":
            key.delete(mark)


def _key_of(table: Table[Any], seat: Seat, message: Keying) -> MapKey:
    hand = hand_of(table, seat)
    for board in hand.board, hand.sketch:
        if board and board.map == message.map and message.game == table.number:
            held = seat_map(table, seat, board)
            if held.withheld:
                raise Refusal(WITHHELD)
            if held.map:
                return MapKey(held.map, held.access)
    raise Refusal(NOT_HELD)
