"""Keeps a socket listening.

On Windows, a connection that is reset before it is accepted makes asyncio report an error and close
the listening socket for good (CPython issue 93821).
"""

import asyncio
from collections.abc import Callable
from typing import Any

_ACCEPT_FAILED = "Accept failed on a socket"


def on_failed_accept(listen_again: Callable[[], None]) -> None:
    """Calls `listen_again` when a failed accept closes the socket, and logs no error."""

    def handle(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if context.get("message") == _ACCEPT_FAILED:
            loop.call_soon(listen_again)
        elif not _is_its_echo(context):
            loop.default_exception_handler(context)

    asyncio.get_running_loop().set_exception_handler(handle)


def _is_its_echo(context: dict[str, Any]) -> bool:
    """The task that waited on the same accept fails too, and nobody awaits it."""
    task = context.get("future")
    waited = isinstance(task, asyncio.Task) and "accept_coro" in repr(task.get_coro())
    return waited and isinstance(context.get("exception"), OSError)
