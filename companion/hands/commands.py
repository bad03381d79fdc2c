"""Carries out a seated phone's requests. The seat is given, never read from a message."""

from typing import Any

from companion.errors import Refusal
from companion.hands.messages import Agree, HandIn, Jot, Send, Tick, Write
from companion.hands.payloads import TICKS, WHOSE, hand_of, offer_of
from companion.hands.proposals import MOVED_ON, Proposals
from companion.rules.hands import Ticklist
from companion.rules.seating import ComeBack, ShareNotes
from companion.rules.seats import HOST, Seat
from companion.rules.shelves import names
from companion.table.passages import notes_page
from companion.table.table import Table


def write(
    table: Table[Any],
    proposals: Proposals,
    seat: Seat,
    message: Send | Agree | Tick | HandIn | Jot,
) -> None:
    move_id = _move_id(seat, message)
    if message.game != table.number:
        raise Refusal(MOVED_ON)
    if table.has_move(move_id):
        return
    match message:
        case Send():
            _move(table, proposals, seat, message, move_id)
        case Agree():
            proposals.answer(seat, message.proposal, move_id, yes=message.yes)
        case Jot():
            table.passages(seat).write(notes_page(seat), move_id, message.text)
        case Tick():
            ticklist = _ticklist(table, seat)
            if ticklist.draft is None:
                answers = {"line": message.line, "count": message.count}
                table.send(seat, ticklist.move, answers, move_id=move_id)
            else:
                table.save_draft(seat, TICKS, f"{ticklist.draft} {message.line}:{message.count}")
                if ticklist.handed_in:  # or the last player to hand in would leave this one out
                    ticks = _ticklist(table, seat).draft or ""
                    table.send(seat, ticklist.move, {"ticks": ticks}, move_id=move_id)
        case HandIn():
            ticklist = _ticklist(table, seat)
            if ticklist.draft is None:
                raise Refusal("The claims are on the table now. Tick any that are missing.")
            table.send(seat, ticklist.move, {"ticks": ticklist.draft}, move_id=move_id)


def require_same_game(table: Table[Any], message: Write) -> None:
    if message.game != table.number:
        raise Refusal("The laptop has another game open now.")


def is_only_proposed(table: Table[Any], seat: Seat, message: Write) -> bool:
    """Whether an accepted move still waits for someone's word, and may never be played."""
    return isinstance(message, Send) and not table.has_move(_move_id(seat, message))


def _move_id(seat: Seat, message: Write) -> str:
    return f"phone {seat} {message.id}"


def _ticklist(table: Table[Any], seat: Seat) -> Ticklist:
    ticklist = hand_of(table, seat).ticklist
    if ticklist is None:
        raise Refusal("There is nothing to tick now.")
    return ticklist


def _move(table: Table[Any], proposals: Proposals, seat: Seat, message: Send, move_id: str) -> None:
    hand, name = hand_of(table, seat), message.move
    late = message.step != table.state.step
    if not hand.holds(name) and name not in names(ShareNotes, ComeBack):
        raise Refusal(MOVED_ON if late else "That move is not in your hand.")
    offer = offer_of(table, seat, hand, name)
    # A move that was held up is stale once anyone has moved, even if it is offered again: the
    # host may have passed for this seat. Only work done in private does not depend on that.
    private = offer.curtained and offer.about
    if offer.about != message.about or (late and message.again and not private):
        raise Refusal(MOVED_ON)
    mover, answers = HOST if table.game.moves[name].by_host else seat, dict(message.answers)
    if name in hand.naming:
        mover = Seat(int(offer.checked(dict(answers))[WHOSE]))
        del answers[WHOSE]
    proposals.make(seat, mover, name, answers, move_id)
