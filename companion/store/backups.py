"""Copies of a campaign, kept in the app's own folder and thinned as they age."""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import quote

from companion.errors import CompanionError
from companion.store.folders import fingerprint, own_folder

_STAMP = "%Y-%m-%d %H.%M.%S.%f"
_LATEST_KEPT = 10


def folder_for(campaign: Path) -> Path:
    return own_folder() / "backups" / f"{campaign.stem[:40]} {fingerprint(campaign)}"


def backups_of(campaign: Path) -> dict[datetime, Path]:
    """Newest first."""
    found = {}
    for path in sorted(folder_for(campaign).glob("*.campaign"), reverse=True):
        try:
            found[datetime.strptime(path.stem, _STAMP).replace(tzinfo=UTC)] = path
        except ValueError:
            continue  # not one of ours, so not ours to thin
    return found


def connect(campaign: Path) -> sqlite3.Connection:
    """Never creates the file. Even a reader needs read-write, to recover from a crash."""
    # With its slashes escaped too, no drive letter or network share is taken for a host.
    address = quote(os.fsencode(campaign.absolute()), safe="")
    return sqlite3.connect(f"file:{address}?mode=rw", uri=True, timeout=2)


def back_up(campaign: Path) -> Path:
    """Make a verified copy. It has a connection of its own, so any thread may call it."""
    now = datetime.now(UTC)
    target = folder_for(campaign) / f"{now:{_STAMP}}.campaign"
    try:
        source = connect(campaign)
    except sqlite3.Error as error:
        raise CompanionError(f"{campaign.name} could not be backed up: {error}.") from error
    with closing(source):
        copy(source, target)
    backups = backups_of(campaign)
    for made in backups.keys() - worth_keeping(backups, now):
        with suppress(OSError):  # an old copy that will not go is no reason to stop a game
            backups[made].unlink()
    return target


def worth_keeping(times: Iterable[datetime], now: datetime) -> set[datetime]:
    """The latest ten; then one a day for a fortnight, a week for a quarter, a month for ever."""
    newest_first = sorted(times, reverse=True)
    periods: dict[str, datetime] = {}
    for made in newest_first:
        age = now - made
        period = "%F" if age < timedelta(14) else "%G w%V" if age < timedelta(91) else "%Y-%m"
        periods.setdefault(made.strftime(period), made)
    return {*newest_first[:_LATEST_KEPT], *periods.values()}


def pour(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """SQLite's backup, which by itself would wait for ever on a locked file."""

    def give_up_if_locked(status: int, _left: int, _pages: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("database is locked")

    source.backup(target, progress=give_up_if_locked)


def copy(source: sqlite3.Connection, target: Path) -> None:
    """The copy takes its name only once it is whole and has passed SQLite's check."""
    partial = target.parent / f"{target.name}.part"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        try:
            with closing(sqlite3.connect(partial)) as duplicate:
                pour(source, duplicate)
                verdict = duplicate.execute("pragma integrity_check(1)").fetchone()[0]
            if verdict != "ok":
                raise CompanionError(f"The campaign is damaged ({' '.join(verdict.split())}).")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise CompanionError(f"A copy could not be saved in {target.parent}: {error}.") from error
