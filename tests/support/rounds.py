"""One phone, passed round the table to whoever holds a kind of hand that it has not shown yet."""

from companion.hands.limits import Limits, Rate
from companion.hands.payloads import hand_of
from tests.support.browser import Browser


def _kind(table, seat):
    hand = hand_of(table, seat)
    pieces = tuple(piece.kind for piece in hand.pieces)
    board = hand.board and hand.board.role, bool(hand.sketch)
    awaited = seat in hand.awaited
    return awaited, hand.main, hand.beside, bool(hand.shelves), pieces, board, bool(hand.ticklist)


def _follow(night, table):
    """As in the app, the stage has whatever game the phones have."""
    night.host.controller.director.follow(table)
    night.phones.follow(table)


async def pass_round(night, chromium, wing, names, **options):
    """Yields a count, the phone and the name of the stop, along a gallery wing's tour."""
    night.phones.limits = Limits(sittings=Rate(1000, 1000))
    await night.do(night.phones.turn_on, ("127.0.0.1", 0))
    room, phone, seated, seen = night.room, None, None, set()
    with night.campaign() as campaign:
        for stop in wing.tour(campaign, names):
            table = stop.table
            for seat in table.state.seated if table else ():
                if (kind := _kind(table, seat)) in seen:
                    continue
                seen.add(kind)
                if room.table is not table or seat != seated:
                    if seated:
                        room.sign_out(room.table.state.place(seated), "")
                    _follow(night, table)
                    phone = phone or await Browser.open(night, chromium, **options)
                    await phone.sit(seated := seat)
                await phone.caught_up()
                yield len(seen), phone, stop.name
        _follow(night, None)
