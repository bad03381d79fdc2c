"""Copies of a campaign, kept in the app's own folder and thinned as they age.

Each folder of them is named for the file's name, its place and its identity. It is thinned by
itself, so two copies of a campaign that are played apart never crowd out each other's backups.

A backup's name begins with a time that sorts after those of all earlier ones. If the clock has
been put back, that is not when it was made, so the clock's own time follows it.
"""

import re
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from companion.errors import CompanionError
from companion.store import copies
from companion.store.connection import Connection, connect
from companion.store.folders import fingerprint, own_folder
from companion.store.header import IDENTITY, identity_of
from companion.store.preview import read_preview

_STAMP = "%Y-%m-%d %H.%M.%S.%f"
_LATEST_KEPT = 10
_BY_THE_CLOCK = " made "
_BEFORE_A_LOSS = " before a change"
_FORTNIGHT = timedelta(14)
_FOLDER = re.compile(r"(?P<name>.*) (?P<place>[0-9a-f]{20})(?: (?P<identity>[0-9a-f]{16}))?", re.S)


class Backup(NamedTuple):
    made: datetime
    path: Path

    @property
    def order(self) -> datetime:
        return _stamps(self.path)[0]

    @property
    def before_a_loss(self) -> bool:
        """It holds something that was then taken out of the campaign."""
        return self.path.stem.endswith(_BEFORE_A_LOSS)


def backups_of(campaign: Path) -> list[Backup]:
    """Newest first. They are found even if the file has been moved, renamed, damaged or lost."""
    return _within(*_folders(campaign))


def backups_with(identity: str) -> list[Backup]:
    """Newest first, of the campaign that has this in its `identity` column."""
    found = IDENTITY.fullmatch(identity)
    folders = (own_folder() / "backups").glob(f"* {found[1]}") if found else ()
    return _within(*folders)


def newest_good(campaign: Path) -> Backup | None:
    """One made in this very place comes before one of a copy that was played elsewhere."""
    place = fingerprint(campaign)
    for backup in sorted(backups_of(campaign), key=lambda one: place not in one.path.parent.name):
        with suppress(CompanionError):
            copies.check_file(backup.path)
            return backup
    return None


def back_up(
    campaign: Path, report: copies.Report = copies.quietly, *, before_a_loss: bool = False
) -> Path:
    """Make a verified copy. It has a connection of its own, so any thread may call it."""
    with closing(connect(campaign)) as source:
        return back_up_from(source, report, before_a_loss=before_a_loss)


def back_up_from(
    source: Connection, report: copies.Report = copies.quietly, *, before_a_loss: bool = False
) -> Path:
    folder, now = _folder_for(source), datetime.now(UTC)
    order = max([now, *(last.order + timedelta(microseconds=1) for last in _within(folder)[:1])])
    stamps = _BY_THE_CLOCK.join(f"{time:{_STAMP}}" for time in dict.fromkeys([order, now]))
    target = folder / f"{stamps}{_BEFORE_A_LOSS * before_a_loss}.campaign"
    copies.copy(source, target, report)
    with suppress(OSError):  # an old copy that will not go is no reason to stop a game
        _thin(Backup(now, target))
    return target


def worth_keeping(times: Iterable[datetime], now: datetime) -> set[datetime]:
    """The latest ten; then the last of each hour for a day, of each day for a fortnight, of each
    week for a quarter, and of each month for ever."""
    spans = {timedelta(1): "%F %H", _FORTNIGHT: "%F", timedelta(91): "%G w%V"}
    newest_first = sorted(times, reverse=True)
    periods: dict[str, datetime] = {}
    for made in newest_first:
        period = next((form for span, form in spans.items() if now - made < span), "%Y-%m")
        periods.setdefault(made.strftime(period), made)
    return {*newest_first[:_LATEST_KEPT], *periods.values()}


def _thin(new: Backup) -> None:
    folder = new.path.parent
    others = [backup for backup in _within(folder) if backup != new]
    if others and not others[0].before_a_loss and _same(others[0].path, new.path):
        others.pop(0).path.unlink()  # or merely opening a campaign would crowd out its past
    latest = [new, *others][:_LATEST_KEPT]
    # A clock that is years ahead for one evening must not make all the others seem old.
    now = min(backup.made for backup in latest)
    kept = worth_keeping((backup.made for backup in (new, *others)), now)
    for backup in others:
        held = backup in latest or (backup.before_a_loss and now - backup.made < _FORTNIGHT)
        if backup.made not in kept and not held:
            backup.path.unlink()
    for left_over in folder.glob(f"*{copies.PARTIAL}"):
        if new.made.timestamp() - left_over.stat().st_mtime > 3600:
            left_over.unlink()


def _same(one: Path, other: Path) -> bool:
    try:
        return read_preview(one).revision == read_preview(other).revision
    except CompanionError:
        return False


def _within(*folders: Path) -> list[Backup]:
    found = []
    for path in (path for folder in folders for path in folder.glob("*.campaign")):
        with suppress(ValueError):  # not one of ours, so not ours to thin
            found.append(Backup(_stamps(path)[-1], path))
    return sorted(found, key=lambda backup: backup.order, reverse=True)


def _stamps(path: Path) -> list[datetime]:
    stamps = path.stem.removesuffix(_BEFORE_A_LOSS).split(_BY_THE_CLOCK)
    return [datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC) for stamp in stamps]


def _folder_for(source: Connection) -> Path:
    # Asked of SQLite: closing the file after reading it any other way would drop the app's locks.
    marked = (
        source.rows("select identity from campaign limit 1") if source.check_layout() > 1 else ()
    )
    identity = [found[1] for (text,) in marked if (found := IDENTITY.fullmatch(str(text)))]
    name = " ".join([source.path.stem[:40], fingerprint(source.path), *identity])
    return own_folder() / "backups" / name


def _folders(campaign: Path) -> list[Path]:
    """By the file's identity; if that cannot be read, by its place; failing that, by its name."""
    try:
        paths = list((own_folder() / "backups").iterdir())
    except OSError:
        return []
    known = {path: named for path in paths if (named := _FOLDER.fullmatch(path.name))}

    def having(part: str, value: str) -> list[Path]:
        return [path for path, named in known.items() if named[part] == value]

    here = having("place", fingerprint(campaign))
    if identity := identity_of(campaign):
        unmarked = [path for path in here if not known[path]["identity"]]  # from the first format
        return having("identity", identity) + unmarked
    return here or having("name", campaign.stem[:40])
