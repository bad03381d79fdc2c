"""Wraps one WebSocket. Sending never blocks: a slow phone skips to the latest state."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from companion.hands.limits import Effort, Limits
from companion.store.errorlog import log_error

if TYPE_CHECKING:  # it is slow to load, and waits until the server starts
    from aiohttp import web

Json = dict[str, Any]
News = Callable[[], Iterable[Json | bytes]]

_MOST_WAITING = 256


class Socket:
    def __init__(
        self, socket: "web.WebSocketResponse", transport: asyncio.Transport, limits: Limits
    ) -> None:
        self.address: str = transport.get_extra_info("peername")[0]
        self.open = True
        self.news: News = tuple
        self._socket, self._transport, self._limits = socket, transport, limits
        self._waiting: deque[Json] = deque()
        self._stale, self._pause = False, 0.0
        self._stirred = asyncio.Event()
        self._writer = asyncio.create_task(self._write())

    def tell(self, say: str, **rest: object) -> None:
        if len(self._waiting) >= _MOST_WAITING:
            self.cut()
        elif self.open:
            self._waiting.append({"say": say, **rest})
            self._stirred.set()

    def stir(self, *, after: float = 0) -> None:
        """There may be news, which can wait that many seconds."""
        self._stale, self._pause = True, max(self._pause, after)
        self._stirred.set()

    def end(self, say: str, **rest: object) -> None:
        self.tell(say, **rest)
        self.open, self.news = False, tuple

    def cut(self) -> None:
        self.open, self.news = False, tuple
        self._writer.cancel()
        self._transport.abort()

    async def finish(self) -> None:
        """Let a last word go out, and then let go of everything."""
        try:
            if not self.open:
                await asyncio.wait([self._writer], timeout=1)
        finally:
            self.cut()

    async def send(self, message: Json | bytes) -> None:
        async with asyncio.timeout(self._limits.stuck_seconds):
            if isinstance(message, bytes):
                await self._socket.send_bytes(message)
            else:
                await self._socket.send_str(json.dumps(message, separators=(",", ":")))

    async def _write(self) -> None:
        try:
            while self.open:
                await self._stirred.wait()
                await asyncio.sleep(self._pause)
                self._stirred.clear()
                self._pause = 0
                # An answer follows the news that it caused, so a phone never shows a move undone.
                answers = [self._waiting.popleft() for _ in range(len(self._waiting))]
                stale, self._stale = self._stale, False
                effort = Effort()
                news = [*self.news()] if stale else []
                rest = effort.fair_rest()
                for message in (*news, *answers):
                    await self.send(message)
                await asyncio.sleep(rest)
            while self._waiting:
                await self.send(self._waiting.popleft())
            with suppress(TimeoutError):
                await asyncio.wait_for(self._socket.close(), 1)
        except (OSError, TimeoutError):
            pass
        except Exception as error:
            log_error(error, "Writing to a phone")
        self.cut()
