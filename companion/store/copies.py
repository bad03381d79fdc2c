"""Copying a campaign. A copy takes its name only once it is whole, checked and on the disk."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from companion.errors import CompanionError
from companion.store import limits, locking, schema, state_codec
from companion.store.connection import Connection, connect
from companion.store.errors import UNREADABLE, code_of, damaged, in_words, is_damage, unreadable
from companion.store.header import check_header

Report = Callable[[float], object]
"""Told how much is done, from 0 to 1. It stops the work by raising."""

PARTIAL = ".part"
# The source is free between steps, so a move waits for no more than this many pages to be read.
_PAGES_A_STEP = 64


def quietly(_share: float) -> None:
    return


def pour(source: sqlite3.Connection, target: sqlite3.Connection, report: Report = quietly) -> None:
    """SQLite's backup, which by itself would wait for ever on a locked file."""

    def stepped(status: int, left: int, pages: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = status
            raise error
        report(1 - left / max(pages, 1))

    source.backup(target, pages=_PAGES_A_STEP, progress=stepped)


def check(campaign: Connection, report: Report = quietly) -> None:
    """Every page and reference, and each state that opening a game or undoing in the latest needs.

    It takes over the connection's progress handler, so it is for one that is then closed.
    """
    campaign.check_layout()
    stopped: list[BaseException] = []

    def working() -> bool:
        try:
            report(0.5)
        except BaseException as error:  # SQLite would swallow it
            stopped.append(error)
        return bool(stopped)

    campaign.set_progress_handler(working, 200_000)
    try:
        check_pages(campaign)
        for game, number, packed in campaign.execute(
            """select game, number, state from games cross join steps
            on game = id and number = step
            union all select game, number, state from steps where state not null
            and game = (select id from games order by revision desc limit 1)"""
        ):
            state_codec.unpack(packed, campaign.path, f"step {number} of game {game}")
            report(1)
    except (CompanionError, *UNREADABLE) as error:
        if stopped:
            raise stopped[0] from None
        if isinstance(error, CompanionError):
            raise
        raise unreadable(campaign.path, error) from error


def check_pages(campaign: Connection) -> None:
    try:
        with campaign.with_pictures():
            (verdict,) = campaign.execute("pragma integrity_check(1)").fetchone()
            stray = campaign.execute("pragma foreign_key_check").fetchone()
    except UNREADABLE as error:
        if code_of(error) == sqlite3.SQLITE_TOOBIG:
            raise limits.PICTURE.broken_by(campaign.path) from error
        raise unreadable(campaign.path, error) from error
    if verdict != "ok":
        raise damaged(campaign.path, verdict.splitlines()[-1])
    if stray:
        raise damaged(campaign.path, f"one of its {stray[0]} belongs to none of its {stray[2]}")


def copy(
    source: Connection, target: Path, report: Report = quietly, *, title: str | None = None
) -> None:
    """With a `title`, the copy is a campaign apart: it has its own backups, and no phone's key."""
    partial = target.parent / f"{os.urandom(4).hex()}{PARTIAL}"
    report(0)
    try:
        if target.exists():
            raise CompanionError(f"{target} already exists. Choose another name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.touch(exist_ok=False)
        with closing(connect(partial, source.path)) as duplicate:
            # Syncing here would keep the source locked while the disk caught up.
            duplicate.execute("pragma synchronous = OFF")
            duplicate.execute("pragma journal_mode = OFF")
            pour(source, duplicate, lambda share: report(share / 2))
        with closing(connect(partial, source.path)) as duplicate:
            check(duplicate, lambda share: report(0.5 + share * 0.4))
            if title is not None:
                _set_apart(duplicate, title)
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        report(1)
        locking.clear_journal(target)
        partial.replace(target)
        _sync_folder(target.parent)
    except (OSError, *UNREADABLE) as error:
        if is_damage(error):
            raise unreadable(source.path, error) from error
        cause = in_words(error)
        raise CompanionError(f"A copy could not be saved in {target.parent}: {cause}.") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def copy_file(
    source: Path, target: Path, report: Report = quietly, *, title: str | None = None
) -> Path:
    """`copy`, by a connection of its own, so any thread may call it."""
    with closing(connect(source)) as connection:
        copy(connection, target, report, title=title)
    return target


def check_file(campaign: Path) -> None:
    check_header(campaign)
    with closing(connect(campaign)) as connection:
        check(connection)


def _sync_folder(folder: Path) -> None:
    """So that the new name outlasts a power cut. Windows and some drives have no such call."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _set_apart(duplicate: Connection, title: str) -> None:
    with duplicate:
        duplicate.execute("update campaign set title = ?, room = ''", [title])
        duplicate.execute("update players set key_hash = ''")
        schema.migrate(duplicate, duplicate.check_layout())
        duplicate.execute(f"update campaign set identity = {schema.NEW_IDENTITY}")
