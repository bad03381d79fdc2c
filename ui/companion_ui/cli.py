"""The `companion` command: its way in, and how a refusal gets out."""

import ctypes
import io
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import click

from companion.errors import CompanionError
from companion.store.backups import newest_good
from companion.store.errors import Unusable
from companion_ui.commands import launch
from companion_ui.commands.top import companion


def main() -> NoReturn:
    _mend_streams()
    try:
        _run_command()
    except CompanionError as error:
        _refuse(f"{error} {_advice(error)}", 1)
    except OSError as error:
        sys.stdout = None  # or Python would try it again on the way out, and complain
        _refuse(f"{error.filename or 'The output'} cannot be used: {error.strerror}.", 1)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        # The error's own words may quote a secret, and this window may be on the TV.
        _show_if_unread(f"Something unexpected went wrong ({type(error).__name__}).")
        raise


def _run_command() -> NoReturn:
    try:
        # On Windows click would expand a name such as “Act [1].campaign” as a pattern.
        sys.exit(companion.main(sys.argv[1:], "companion", standalone_mode=False))
    except click.UsageError as error:
        command = error.ctx.command_path.strip() if error.ctx else "companion"
        message = error.format_message()
        stop = "" if message.endswith((".", "?", "?)")) else "."
        _refuse(f"{message}{stop} See `{command} --help`.", 2)
    except click.Abort:
        sys.exit(130)


def _advice(error: CompanionError) -> str:
    if isinstance(error, Unusable) and (backup := newest_good(error.path)):
        return f"Its newest good backup is {backup.path}"
    return error.advice


def _mend_streams() -> None:
    if sys.platform == "win32" and sys.stderr is None:
        # A program with no console of its own may still have been started from one.
        parent = -1
        if ctypes.windll.kernel32.AttachConsole(parent):
            sys.stderr = open("CONOUT$", "w", 1, "utf-8")  # noqa: PTH123, SIM115
            sys.stdout = sys.stdout or sys.stderr
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _refuse(message: str, status: int) -> NoReturn:
    line = " ".join(line.strip() for line in message.splitlines())
    if sys.stderr is not None:
        with suppress(OSError):
            print(line, file=sys.stderr, flush=True)
    _show_if_unread(line)
    sys.exit(status)


def _show_if_unread(message: str) -> None:
    """A desktop gives only files. A script that runs a command must never wait on a window."""
    if launch.double_clicked() and all(Path(word).is_absolute() for word in sys.argv[1:]):
        launch.show_refusal(message)
