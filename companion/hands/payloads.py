"""Builds what a seat's phone is sent: its own hand, offers and happenings, and no more."""

from typing import Any

from companion.errors import Refusal
from companion.hands.messages import Look
from companion.rules.hands import Hand
from companion.rules.moves import seat_options
from companion.rules.offers import Action, Choice, Field, Offer
from companion.rules.seating import NOTES, ComeBack, ShareNotes
from companion.rules.seats import HOST, Seat
from companion.rules.shelves import moves_on
from companion.table.table import Table

TICKS = "ticks"
WHOSE = "?whose"

_LOG_LINES = 60
_LATEST_LINES = 3
_OF_A_BOARD = {"title", "role", "place", "finish"}


def hand_of(table: Table[Any], seat: Seat) -> Hand:
    return table.game.hand(table.state, seat, table.journal(seat), table.draft(seat, TICKS))


def offer_of(table: Table[Any], seat: Seat, hand: Hand, name: str) -> Offer:
    game, state = table.game, table.state
    if name not in game.moves:
        raise Refusal(f"{game.name} has no move called {name}.")
    move = game.moves[name]
    if name not in hand.naming:
        offer = game.offer(state, HOST if move.by_host else seat, move)
        if offer.direct:
            raise Refusal("That is done on the map itself.")
        return offer
    offers: dict[Seat | None, Offer] = {}

    def require(other: Seat) -> None:
        offers[other] = game.offer(state, other, move).in_public()

    names = game.known_as(state, move)
    options = tuple(
        option
        if option.refused
        else option.model_copy(
            update={
                "label": names.get(option.seat or HOST, option.label),
                "then": offers[option.seat].fields,
                "note": offers[option.seat].hint,
            }
        )
        for option in seat_options(state, require)
    )
    if not offers:
        raise Refusal(options[0].refused)
    worded = _worded(table, name)
    whose: dict[str, Field] = {WHOSE: Choice(ask=worded.who, look="seat", options=options)}
    about = " ".join(sorted({offer.about for offer in offers.values()}))
    return Offer(label=worded.title, about=about, fields=whose)


def _worded(table: Table[Any], name: str) -> Action:
    """The move as the console titles it, without any seat's offer."""
    move = table.game.moves[name]
    bare = Action(
        name=name, title=move.title, key="", icon=move.icon, who=move.who, offers={}, refusals={}
    )
    return table.game.worded(bare, table.state)


def shown(table: Table[Any], seat: Seat, hand: Hand, look: Look) -> dict[str, Any]:
    def move(name: str, *, whole: bool) -> dict[str, Any]:
        worded = _worded(table, name)
        face = {"title": worded.title, "icon": worded.icon}
        try:
            offer = offer_of(table, seat, hand, name)
        except Refusal as refusal:
            return face | {"refused": str(refusal)}
        return face | {"offer": offer.model_dump(exclude=None if whole else {"fields"})}

    more = moves_on(hand.more) if look.tab == "more" else []
    moves = {name: move(name, whole=False) for name in more}
    # A move that names a player holds every player's answers, so those wait until it is opened.
    moves |= {name: move(name, whole=name not in hand.naming) for name in hand.in_view}
    if hand.holds(look.move):
        moves[look.move] = move(look.move, whole=True)
    back = ComeBack.__name__ if table.state.place(seat).status == "away" else ""
    if back:
        moves[back] = move(back, whole=True)
    told = table.journal(seat).latest(_LOG_LINES if look.tab == "table" else _LATEST_LINES)
    news = {
        "game": table.number,
        "step": table.state.step,
        "title": table.game.summary(table.state).title,
        "hand": hand.model_dump(exclude={"board", "sketch", "reference"}),
        "board": hand.board and hand.board.model_dump(include=_OF_A_BOARD),
        "sketch": hand.sketch and hand.sketch.model_dump(include=_OF_A_BOARD),
        "reference": hand.reference
        and hand.reference.model_dump(exclude=None if look.tab == "reference" else {"pieces"}),
        "book": table.game.book,
        "moves": moves,
        "back": back,
        "log": [line.model_dump(include={"text", "quote", "seat", "step"}) for line in told],
        "tab": look.tab,
    }
    if look.tab == "own":
        news |= {"notes": table.draft(seat, NOTES), "share": ShareNotes.__name__}
    if look.tab == "table":
        news |= table.sheet(seat).model_dump(include={"help"})
        news["rows"] = [row.model_dump() for row in table.sheet().seats]
    return news
