"""The interfaces through which the app draws pictures for the server, which has no Qt."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol

from companion.hands.messages import Drawing
from companion.rules.hands import Board
from companion.rules.offers import Value
from companion.rules.poster import Poster
from companion.rules.seats import Seat
from companion.table.table import Table


class RemoteMap(Protocol):
    """One seat's hold on a map: the tools in its hand, and the picture that it may see."""

    def show(self, board: Board) -> None:
        """The same map in the same role; its counters may have moved."""

    def handle(self, message: Drawing) -> None: ...

    def news(self) -> Iterable[dict[str, Any] | bytes]:
        """The bars and the picture, if they have changed."""

    async def lay_photo(self, data: bytes) -> None: ...

    def close(self) -> None: ...


class Feed(Protocol):
    """The stage, for one screen."""

    async def frame(self) -> bytes:
        """Waits for a change. Two 16-bit numbers place the JPEG that follows them."""

    def close(self) -> None: ...


class Painter(Protocol):
    def book_art(self, kind: str, name: str, *, square: bool) -> bytes:
        """A picture that a page of that game's book names, as a small PNG."""

    def remote_map(
        self, table: Table[Any], seat: Seat, board: Board, stir: Callable[[], None]
    ) -> RemoteMap:
        """`stir` is called when the map has news."""

    def feed(self) -> Feed: ...

    def show_choosing(self, seat: Seat, move: str, answers: Mapping[str, Value]) -> None:
        """A phone has begun this move, or with no move has thought better of it."""

    def poster(self, poster: Poster) -> bytes:
        """The game's poster, as a PNG."""
