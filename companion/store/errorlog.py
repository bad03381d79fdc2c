"""The log of unexpected errors.

It holds the type of each error and the places in the code that led to it. An error's message may
quote a game's state, so no message and no value is ever written, and the file is safe to send.
"""

import logging
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from companion import __version__
from companion.store.errors import Unusable
from companion.store.folders import own_folder

LARGEST = 256 * 1024  # bytes. One older file of this size is kept too.
_MOST_FRAMES, _MOST_CAUSES = 40, 5

Listener = Callable[[str], object]
"""Given the log's entry, on whichever thread met the error."""

_listeners: list[tuple[Listener, Callable[[Unusable], object]]] = []
_writing = threading.RLock()


def log_path() -> Path:
    return own_folder() / "errors.log"


def log_error(error: BaseException | None, where: str) -> None:
    """`where` is fixed words, never a player's. Any thread may call this, and it never raises."""
    entry = "\n".join([where, *_lines(error)])
    heading = f"{datetime.now(UTC):%F %T} UTC, version {__version__} on {sys.platform}"
    path = log_path()
    with _writing, suppress(OSError):  # a full disk may be the very thing that went wrong
        path.parent.mkdir(parents=True, exist_ok=True)
        data = f"{heading}: {entry}\n\n".encode(errors="replace")
        if path.exists() and path.stat().st_size + len(data) > LARGEST:
            path.replace(path.with_suffix(".old.log"))
        with path.open("ab") as file:
            file.write(data)
    for listener, on_damage in list(_listeners):
        with suppress(Exception):
            if isinstance(error, Unusable):
                on_damage(error)
            else:
                listener(entry)


def listen(
    listener: Listener, on_damage: Callable[[Unusable], object] = lambda _: None
) -> Callable[[], None]:
    """Hear of every error from now on. Returns the way to stop.

    Any read may meet damage in the campaign. That is no fault of the app's, and is told apart.
    """
    _listeners.append((listener, on_damage))

    def stop() -> None:
        with suppress(ValueError):
            _listeners.remove((listener, on_damage))

    return stop


def catch_everything() -> None:
    """Log what escapes a Qt slot or a thread, and what asyncio or anything else logs as an error.

    None of it reaches the terminal, which may be on the TV.
    """
    sys.excepthook = lambda _type, error, _trace: log_error(error, "The app")
    threading.excepthook = lambda failure: log_error(failure.exc_value, "A thread")
    sys.unraisablehook = lambda failure: log_error(failure.exc_value, "Tidying up")
    logging.getLogger().addHandler(_HANDLER)


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # A malformed request from the network is the sender's fault, and no news to the host.
        if not record.name.startswith("aiohttp"):
            error = record.exc_info[1] if record.exc_info else None
            log_error(error, f"{record.module}, line {record.lineno}")


_HANDLER = _Handler(logging.ERROR)


def _lines(error: BaseException | None) -> Iterator[str]:
    for depth in range(_MOST_CAUSES):
        if error is None:
            return
        kind = type(error)
        yield f"  {'caused by ' * bool(depth)}{kind.__module__}.{kind.__qualname__}"
        for frame, line in list(traceback.walk_tb(error.__traceback__))[-_MOST_FRAMES:]:
            module = frame.f_globals.get("__name__")
            yield f"    {module}, line {line}, in {frame.f_code.co_qualname}"
        error = error.__cause__ or error.__context__
