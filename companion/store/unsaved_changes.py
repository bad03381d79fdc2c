"""What has been written to a campaign since its last backup, kept in memory.

If the file is written over or its drive is lost, that backup and these changes still make the whole
of it. A change adds only its own statements, so it costs the same however long the campaign.
"""

from collections import deque
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from companion.errors import CompanionError
from companion.store import backups, copies
from companion.store.connection import Connection, Statement, connect, scratch
from companion.store.errors import UNREADABLE

_LONGEST = 5000  # changes: far more than people make between two backups


class _Change(NamedTuple):
    made_to: int  # a revision
    statements: list[Statement]


class UnsavedChanges:
    def __init__(self, campaign: Path, identity: str, revision: int) -> None:
        self.campaign, self._identity, self._revision = campaign, identity, revision
        self._changes: deque[_Change] = deque(maxlen=_LONGEST)

    def __len__(self) -> int:
        return len(self._changes)

    def add(self, statements: list[Statement], revision: int) -> None:
        self._changes.append(_Change(self._revision, statements))
        self._revision = revision

    def drop_until(self, backed_up: int) -> None:
        if (since := self._since(backed_up)) is not None:
            self._changes = deque(since, maxlen=_LONGEST)

    def rebuilt(self) -> Connection | None:
        """The campaign as this app last wrote it, if a backup reaches as far as these changes."""
        for backup in backups.backups_with(self._identity):
            with suppress(CompanionError, *UNREADABLE), closing(connect(backup.path)) as base:
                base.check_layout()
                for (revision,) in base.rows("select revision from campaign limit 1"):
                    if (since := self._since(revision)) is not None:
                        return self._replayed(base, since)
        return None

    def _since(self, revision: int) -> list[_Change] | None:
        revisions = [*(change.made_to for change in self._changes), self._revision]
        return list(self._changes)[revisions.index(revision) :] if revision in revisions else None

    def _replayed(self, base: Connection, changes: list[_Change]) -> Connection:
        whole = scratch(self.campaign)
        try:
            copies.pour(base, whole)
            whole.execute("pragma secure_delete = ON")  # a game may have been erased
            with whole.with_pictures(), whole:
                for change in changes:
                    for sql, values in change.statements:
                        whole.execute(sql, values)
        except BaseException:
            whole.close()
            raise
        return whole
