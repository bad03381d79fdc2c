"""Faces on a phone: those that it is shown, the addresses that draw them, and its changes."""

import asyncio
from typing import Any

from companion.hands.commands import require_same_game
from companion.hands.messages import Face
from companion.pictures.portrait import portrait_jpeg
from companion.pictures.stored import check_photo
from companion.portraits.busts import Bust
from companion.portraits.kit import from_code, in_words
from companion.portraits.svg import Mood, portrait_svg
from companion.rules.seats import COLOURS, Seat
from companion.table.table import Table

FOLDER = "/face/"
_MOODS: dict[str, Mood] = {"calm": "calm", "dead": "dead"}
_COLOURS = {str(colour): colour for colour in range(COLOURS)}


def news(table: Table[Any], seat: Seat, *, own_page: bool) -> dict[str, Any]:
    """A hidden character is only on its player's own page, away from a neighbour's glance."""
    public = sorted(table.portraits.busts(None).values(), key=lambda bust: bust.dead)
    seats: dict[int, str] = {}
    # Whoever has gone on to hold a role is no longer their dead character.
    holder = table.sheet(None).holder if any(bust.dead for bust in public) else None
    for bust in public:
        if bust.seat and bust.colour is not None and not (bust.dead and bust.seat == holder):
            seats.setdefault(bust.seat, _address(bust, "dead" if bust.dead else "calm"))
    mine = table.portraits.changeable(seat).values() if own_page else ()
    over = table.game.summary(table.state).over
    return {"say": "faces", "seats": seats, "mine": [_own(bust) for bust in mine], "over": over}


def change(table: Table[Any], seat: Seat, asked: Face) -> None:
    require_same_game(table, asked)
    if asked.how == "reshuffle":
        table.portraits.reshuffle(asked.key, seat)
    elif asked.how == "pick":
        table.portraits.pick(asked.key, seat, asked.part, asked.choice)
    else:
        table.portraits.choose(asked.key, seat, None)


async def use_picture(table: Table[Any], seat: Seat, key: str, data: bytes) -> None:
    check_photo(data)
    jpeg = await asyncio.to_thread(portrait_jpeg, data, "That photo")
    table.portraits.use_picture(key, seat, jpeg)


def drawn(table: Table[Any] | None, path: str) -> tuple[bytes, str] | None:
    """What is at an address, and its type. A face from the kit is spelt out by its address, and
    a picture's cannot be guessed, so only a phone that was told of a face can ask for it."""
    if not path.startswith(FOLDER):
        return None
    try:
        colour, mood, code = path.removeprefix(FOLDER).split("/")
        for portrait in table.portraits.chosen.values() if table else ():
            if portrait.picture and portrait.code == code:
                return portrait.jpeg, "image/jpeg"
        svg = portrait_svg(from_code(code), _COLOURS.get(colour), _MOODS[mood], framed=False)
    except (ValueError, KeyError):
        return None
    return svg.encode(), "image/svg+xml"


def _address(bust: Bust, mood: Mood) -> str:
    colour = "none" if bust.colour is None else bust.colour % COLOURS
    return f"{FOLDER}{colour}/{mood}/{bust.portrait.code}"


def _own(bust: Bust) -> dict[str, Any]:
    portrait = bust.portrait
    parts = [
        {
            "part": part,
            "label": in_words(part),
            "now": portrait[part],
            "choices": [(choice, in_words(choice)) for choice in choices],
        }
        for part, choices in portrait.choices.items()
    ]
    shown = {"src": _address(bust, "calm"), "picture": bool(portrait.picture), "parts": parts}
    return bust.model_dump(include={"key", "name", "chosen"}) | shown
