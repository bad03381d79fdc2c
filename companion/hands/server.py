"""The aiohttp server: checks each request's Host, Origin and limits, and passes it to the room."""

import asyncio
import errno
import os
import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from aiohttp import WSMessage, WSMsgType, web
from aiohttp.http import HttpProcessingError
from pydantic import ValidationError

from companion.data import HAND, RESOURCES
from companion.errors import CompanionError
from companion.hands import faces, messages
from companion.hands.addresses import own_name
from companion.hands.client import Phone
from companion.hands.limits import TOO_FAST, Allowance, Allowances, Effort
from companion.hands.listening import on_failed_accept
from companion.hands.room import FAILED, Room
from companion.hands.socket import Socket
from companion.store.errorlog import log_error
from companion.store.phone_keys import KEY

_PORTS_TRIED = 10
_ORIGIN_REQUIRED = ("/socket", "/photo", "/key")
_COOKIE, _COOKIE_SECONDS = "table-companion-key", 400 * 86400  # the longest that browsers allow
_PAGES = {"index.html": "/", "tv.html": "/tv"}
_SCREEN_SILENCE = 120  # seconds; its page speaks up more often than that
_TAKEN = (errno.EADDRINUSE, errno.EACCES)  # Windows reserves ranges of ports, and says the second

R = TypeVar("R", bound=web.StreamResponse)


def bind(host: str, port: int) -> socket.socket:
    """That port, or one of the next few, or any: the same as last time, wherever it can be."""
    for attempt in (*range(port, min(port + _PORTS_TRIED, 65536)), 0):
        listener = socket.socket()
        try:
            if os.name == "posix":  # on Windows it would share a port that is in use
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind((host, attempt))
            listener.listen(128)
        except OSError as error:
            listener.close()
            if error.errno == errno.EADDRNOTAVAIL:
                raise CompanionError(f"{host} is not an address of this laptop.") from error
            if error.errno not in _TAKEN or not attempt:
                raise CompanionError(f"Cannot listen on {host}: {error.strerror}.") from error
        else:
            break
    return listener


class _Connection(web.RequestHandler):
    """Counted from the moment that it is accepted, before it has said anything."""

    def __init__(self, server: "Server", manager: web.Server) -> None:
        # qasync holds a cancelled timer until it is due, and aiohttp's default is an hour.
        loop, idle = asyncio.get_running_loop(), server.limits.greeting_seconds
        super().__init__(manager, loop=loop, keepalive_timeout=idle, lingering_time=2)
        self._owner = server
        self._wire: Any = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._wire = transport
        self._owner.opened(self._wire)

    def connection_lost(self, exc: BaseException | None) -> None:
        self._owner.closed(self._wire)
        self._wire = None
        super().connection_lost(exc)

    def log_exception(self, *args: Any, **kw: Any) -> None:
        if isinstance(kw.get("exc_info"), HttpProcessingError | ConnectionError):
            return  # a visitor's garbage is no fault of the app's
        super().log_exception(*args, **kw)


class Server:
    """`reached` is called when anyone at all gets through."""

    def __init__(self, room: Room, listener: socket.socket, reached: Callable[[], None]) -> None:
        self.host, self.port = listener.getsockname()
        self._room, self.limits, self._reached = room, room.limits, reached
        self._listener, self._files, self._name = listener, _files(), own_name()
        self._open: dict[asyncio.Transport, tuple[str, asyncio.TimerHandle]] = {}
        self._from: Counter[str] = Counter()
        self._connecting = Allowances(self.limits.connecting)
        self._photos = Allowances(self.limits.photos)
        self._posters = Allowances(self.limits.posters)
        self._listening: asyncio.Server | None = None
        self._starting = asyncio.ensure_future(self._start())

    async def _start(self) -> None:
        on_failed_accept(self._listen_again)
        manager = web.Server(self._handle)
        self._listening = await asyncio.get_running_loop().create_server(
            lambda: _Connection(self, manager), sock=self._listener, start_serving=False
        )
        await self._listening.start_serving()

    @property
    def is_deaf(self) -> bool:
        """It has lost its port, and could not get it back."""
        return self._listener.fileno() == -1

    def _listen_again(self) -> None:
        """The phones that are connected notice nothing."""
        if self._listening and self.is_deaf:
            self._listening = None
            with suppress(CompanionError):
                self._listener = bind(self.host, self.port)
                self.port = self._listener.getsockname()[1]
                self._starting = asyncio.ensure_future(self._start())

    def close(self) -> None:
        """At once: the phones take it for a dropped connection, and keep trying."""
        self._starting.cancel()
        if self._listening:
            self._listening.close()
            self._listening = None
        self._listener.close()
        for transport in list(self._open):
            transport.abort()

    def opened(self, transport: asyncio.Transport) -> None:
        address, limits = (transport.get_extra_info("peername") or [""])[0], self.limits
        full = len(self._open) >= limits.connections
        if self._from[address] >= limits.connections_each or not self._connecting[address].take():
            transport.abort()
            return
        if full:  # the oldest that has not said who it is makes way, so a seat can always return
            idle = (wire for wire, (_, timer) in self._open.items() if not timer.cancelled())
            oldest = next(idle, transport)
            self.closed(oldest)
            oldest.abort()
        deadline = asyncio.get_running_loop().call_later(limits.greeting_seconds, transport.abort)
        self._open[transport] = address, deadline
        self._from[address] += 1

    def closed(self, transport: asyncio.Transport) -> None:
        if transport in self._open:
            address, deadline = self._open.pop(transport)
            deadline.cancel()
            self._from -= Counter([address])

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            return await self._answer(request)
        except (HttpProcessingError, web.RequestPayloadError, ConnectionError):
            raise  # the visitor's fault, which aiohttp knows how to answer
        except Exception as error:
            log_error(error, "A phone’s request")
            return _plain(500, FAILED)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host, transport = request.headers.get("Host", "").lower(), request.transport
        if transport is None or not self._is_own(host, transport):
            return _plain(421, "Use the address that is on the TV.")
        origin, file = request.headers.get("Origin"), self._files.get(request.path)
        if origin != f"http://{host}" and (origin or request.path in _ORIGIN_REQUIRED):
            return _plain(403, "Only the table’s own page may ask for that.")
        self._reached()
        if request.method == "GET" and (face := faces.drawn(self._room.table, request.path)):
            return _picture(*face, kept="private, max-age=86400")
        if (request.method, request.path) == ("GET", "/poster.png"):
            return self._give_poster(request)
        if (request.method, request.path) == ("GET", "/socket"):
            return await self._talk(request, transport)
        if (request.method, request.path) == ("POST", "/photo"):
            return await self._take_photo(request)
        if (request.method, request.path) == ("POST", "/key"):
            return _with_cookie(_bearer(request))
        if (request.method, request.path) == ("GET", "/other-address"):
            return _plain(200, self._name if self.port == 80 else f"{self._name}:{self.port}")
        if file is None or request.method not in ("GET", "HEAD"):
            return _plain(404, "There is no such page.")
        return _guarded(_file_response(file), host)

    def _is_own(self, host: str, transport: asyncio.Transport) -> bool:
        """Any other name may be a web site's, pointed here to read the table through a phone."""
        address = transport.get_extra_info("sockname")[0]
        names = [address, self._name, *(["localhost"] if address.startswith("127.") else [])]
        return any(host == (n if self.port == 80 else f"{n}:{self.port}") for n in names)

    async def _talk(
        self, request: web.BaseRequest, transport: asyncio.Transport
    ) -> web.StreamResponse:
        limits, room = self.limits, self._room
        websocket = web.WebSocketResponse(
            max_msg_size=limits.message_bytes, compress=False, timeout=1, autoping=False
        )
        if not websocket.can_prepare(request).ok:
            return _plain(400, "That is not a WebSocket.")
        await websocket.prepare(request)
        line, allowance = Socket(websocket, transport, limits), Allowance(limits.messages)
        phone = room.arrive(line, request.cookies.get(_COOKIE, ""))
        try:
            while line.open:
                frame = await self._next(websocket, patient=phone.is_screen)
                if frame is None:
                    break
                effort = Effort()
                if not allowance.take():
                    line.end("refused", why=TOO_FAST)
                elif frame.type is WSMsgType.TEXT:
                    self._hear(phone, frame.data)
                elif frame.type is WSMsgType.PING:
                    await websocket.pong(frame.data)
                elif frame.type is not WSMsgType.PONG:
                    break
                if phone.hello and line.open and transport in self._open:
                    self._open[transport][1].cancel()
                await asyncio.sleep(effort.fair_rest())
        except ConnectionError:
            pass
        finally:
            try:
                room.leave(phone)
            finally:
                await line.finish()
        return websocket

    async def _next(self, websocket: web.WebSocketResponse, *, patient: bool) -> WSMessage | None:
        """None if it has gone silent. A screen is never asked, so that nothing is sent at rest."""
        silence = self.limits.silence_seconds
        with suppress(TimeoutError):
            return await websocket.receive(_SCREEN_SILENCE if patient else silence)
        with suppress(TimeoutError):
            async with asyncio.timeout(silence / 2):
                await websocket.ping()
                return await websocket.receive()
        return None

    def _hear(self, phone: Phone, text: str) -> None:
        try:
            message = messages.read(text)
        except ValidationError:
            phone.line.tell("garbled", why="The laptop did not understand that. Reload the page.")
            return
        first = isinstance(message, messages.Hello) and phone.hello is None
        self._room.hear(phone, message)
        unseated = sum(bool(other.hello) and not other.seat for other in self._room.phones)
        if first and not phone.seat and unseated > self.limits.sockets:
            phone.forget()
            phone.line.end("stranger", why="Too many phones are waiting for a seat.")

    async def _take_photo(self, request: web.BaseRequest) -> web.Response:
        room, most = self._room, self.limits.photo_bytes
        phone = room.holder_of(_bearer(request))
        if phone is None:
            return _plain(403, "Take a seat first.")
        if not 0 < (request.content_length or 0) <= most or "Content-Encoding" in request.headers:
            return _plain(413, f"A photo may be at most {most >> 20} MB.")
        if not self._photos[phone.seat].take():
            return _plain(429, "Wait ten seconds before sending another photo.")
        data = await request.content.read()
        try:
            await room.lay_photo(phone, data, request.query.get("face", ""))
        except CompanionError as error:
            return _plain(422, str(error))
        return _plain(200, "The photo is kept.")

    def _give_poster(self, request: web.BaseRequest) -> web.Response:
        phone = self._room.holder_of(_bearer(request))
        if phone is None:
            return _plain(403, "Take a seat first.")
        if not self._posters[phone.seat].take():
            return _plain(429, TOO_FAST)
        try:
            return _picture(self._room.poster(), "image/png", kept="no-store")
        except CompanionError as error:
            return _plain(422, str(error))


def _files() -> dict[str, Path]:
    """A request's path is only ever looked up here, never on the disk."""
    files = {path.relative_to(HAND).as_posix(): path for path in HAND.rglob("*.*")}
    for path in (*(RESOURCES / "fonts").glob("*.ttf"), RESOURCES / "icon.png"):
        files[path.name] = path
    return {_PAGES.get(name, f"/{name}"): path for name, path in files.items()}


def _bearer(request: web.BaseRequest) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _with_cookie(key: str) -> web.Response:
    """Safari clears what a page stores after a week, but keeps a cookie that no script can read."""
    if not KEY.fullmatch(key):
        return _plain(400, "That is not a key.")
    response = _plain(200, "The key is kept.")
    response.set_cookie(_COOKIE, key, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
    return response


def _file_response(path: Path) -> web.FileResponse:
    kept = "max-age=86400" if path.suffix == ".ttf" else "no-cache"
    response = web.FileResponse(path, headers={"Cache-Control": kept})
    # Naming a coding turns off sendfile, which hangs if its connection is aborted, as ours may be.
    response.enable_compression(web.ContentCoding.identity)
    return response


def _picture(data: bytes, kind: str, *, kept: str) -> web.Response:
    return _guarded(web.Response(body=data, content_type=kind, headers={"Cache-Control": kept}))


def _plain(status: int, text: str) -> web.Response:
    return _guarded(web.Response(status=status, text=text))


def _guarded(response: R, host: str = "") -> R:
    # Older Safaris do not count a socket as 'self'.
    socket_source = f" ws://{host}" if host else ""
    response.headers.update(
        {
            "Content-Security-Policy": (
                "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
                f"img-src 'self' data: blob:; connect-src 'self'{socket_source}; "
                "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
            ),
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "same-origin",
            "Server": "Table Companion",
        }
    )
    response.force_close()
    return response
