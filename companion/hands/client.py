"""Handles one connected phone's messages, as it goes from unknown to the lobby to a seat."""

import asyncio
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from companion.errors import CompanionError, Refusal
from companion.hands import book, faces, told_lines
from companion.hands.messages import Browse, Hello, Look
from companion.hands.payloads import hand_of, shown
from companion.hands.rendering import Painter, RemoteMap
from companion.hands.socket import Json, Socket
from companion.rules.hands import Board, Hand
from companion.rules.seats import Seat
from companion.store.errorlog import log_error
from companion.store.errors import Unusable
from companion.store.phone_keys import fingerprint
from companion.table.table import Table

UNSHOWN = "Something went wrong on the laptop, and it cannot show this. The game is safe."


class Phone:
    def __init__(self, line: Socket, painter: Painter, cookie: str) -> None:
        self.line, self._painter = line, painter
        self.hello: Hello | None = None
        self.cookie, self.key = cookie, ""
        self.admitted = False
        self.in_suspense = False  # it has been told to watch the stage
        self.seat: Seat | None = None
        self.look = Look(say="look")
        self.browse = Browse(say="browse")
        self.seen = asyncio.Event()
        self._told: dict[str, Json] = {}
        self._failing = False
        self._remote_map: RemoteMap | None = None
        self._board: Board | None = None
        self._watching: asyncio.Task[None] | None = None

    @property
    def mark(self) -> str:
        """How the lobby knows it; nothing until it has a key."""
        return self.key and fingerprint(self.key)

    def fresh(self, message: Json) -> list[Json]:
        """The message, unless the phone has it. Silence must not differ by a secret either."""
        if self._told.get(message["say"]) == message:
            return []
        self._told[message["say"]] = message
        return [message]

    def hand_news(self, table: Table[Any], seat: Seat) -> Iterator[Json | bytes]:
        hand = hand_of(table, seat)
        yield from self.fresh(told_lines.shown(table, seat, self.look))
        yield from self.fresh(faces.news(table, seat, own_page=self.look.tab == "own"))
        if self.look.tab == "own":
            yield from self.fresh(book.notes(table, seat))
        elif self.look.tab == "book" and table.game.book:
            for message in book.shown(table, seat, self.browse, self._painter):
                yield from self.fresh(message)
        elif hand.at_hand:
            yield from self.fresh(book.at_hand(table, seat, hand.at_hand))
        yield from self.fresh({"say": "hand", "seat": seat, **shown(table, seat, hand, self.look)})
        if remote_map := self._keep_remote_map(table, seat, hand):
            yield from remote_map.news()
        self._failing = False

    def failed(self, error: Exception) -> list[Json]:
        """What to say in place of news. A fault that lasts is logged once."""
        expected = isinstance(error, CompanionError)
        if not self._failing and (isinstance(error, Unusable) or not expected):
            log_error(error, "Showing a phone its hand")
        self._failing = True
        self._told.clear()  # the phone puts away what it had, and needs it again
        return [{"say": "trouble", "why": str(error) if expected else UNSHOWN}]

    def remote_map(self, table: Table[Any]) -> RemoteMap:
        if self.seat and not self._remote_map:
            self._keep_remote_map(table, self.seat, hand_of(table, self.seat))
        if not self._remote_map:
            raise Refusal("There is no map for you to draw on now.")
        return self._remote_map

    def check_remote_map(self, table: Table[Any]) -> None:
        """At once after a move: a role that has passed on must not draw one more mark."""
        if self._remote_map and self.seat:
            try:
                self._keep_remote_map(table, self.seat, hand_of(table, self.seat))
            except Exception:  # its news meets the same fault, and reports it
                self._close_remote_map()

    def turn_to(self, look: Look) -> None:
        """The page forgets a map's bars as it leaves them, so they must be sent afresh."""
        if look.tab != self.look.tab:
            self._close_remote_map()
        self.look = look

    def _keep_remote_map(self, table: Table[Any], seat: Seat, hand: Hand) -> RemoteMap | None:
        board = {"map": hand.board, "draw": hand.sketch}.get(self.look.tab)
        if self._remote_map and not (board and self._board and _carries_on(self._board, board)):
            self._close_remote_map()
        self._board = board
        if board and self._remote_map:
            self._remote_map.show(board)
        elif board:
            try:
                self._remote_map = self._painter.remote_map(table, seat, board, self.line.stir)
            except CompanionError:  # a damaged map; `companion check` names the fault
                return None
        return self._remote_map

    def _close_remote_map(self) -> None:
        remote_map, self._remote_map = self._remote_map, None
        if remote_map:
            remote_map.close()

    def watch_stage(self, patience: float) -> None:
        self._watching = asyncio.create_task(self._watch(patience))

    @property
    def is_screen(self) -> bool:
        return self._watching is not None

    async def _watch(self, patience: float) -> None:
        try:
            with closing(self._painter.feed()) as feed:
                while True:
                    self.seen.clear()
                    await self.line.send(await feed.frame())
                    await asyncio.wait_for(self.seen.wait(), patience)
        except (OSError, TimeoutError):
            self.line.cut()
        except Exception as error:
            log_error(error, "Showing a browser the stage")
            self.line.end("trouble", why=UNSHOWN)

    def rise(self) -> None:
        """Takes the phone out of its seat and back to the lobby."""
        self._close_remote_map()
        self.seat = None
        self._told.clear()

    def forget(self) -> None:
        """Back to a stranger, who has said `hello` and no more."""
        self.rise()
        if self._watching:
            self._watching.cancel()
        self.admitted, self._watching = False, None


def _carries_on(was: Board, now: Board) -> bool:
    same = (was.role, was.fog, was.place, was.turn) == (now.role, now.fog, now.place, now.turn)
    return same and was.map in (None, now.map)
