"""Backs up the open campaign in the background: soon after opening, during play and on leaving."""

import threading
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from companion.errors import CompanionError
from companion.store import backups
from companion.store.errors import Unusable
from companion.store.file import CampaignFile
from companion.store.preview import read_preview

_FIRST_MS = 1500  # after the first picture
_MINUTE_MS, _MOST_MINUTES = 60_000, 10
_BYTES_A_MINUTE = 10 * 2**20  # a large campaign is copied less often, to spare the disk
_GRACE_SECONDS = 0.2


class _Stopped(Exception):
    pass


class AutoBackup(QObject):
    damaged = Signal(object)  # the Unusable that the check of the open campaign met
    failed = Signal(str)
    _made = Signal(object, object)  # a file, and the revision that its new backup holds
    _not_made = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._file: CampaignFile | None = None
        self._kept: int | None = None  # the revision that was last backed up
        self._rescued: int | None = None  # and the one that last was, from a file in trouble
        self._warned = False
        self._threads: list[threading.Thread] = []
        self._stop = threading.Event()
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._due)
        self._made.connect(self._note_backup)
        self._not_made.connect(self._note_failure)

    @property
    def busy(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def follow(self, file: CampaignFile) -> None:
        self._file, self._kept, self._rescued, self._warned = file, None, None, False
        self.timer.start(_FIRST_MS)

    def let_go(self) -> None:
        """Before the file is closed."""
        file = self._file
        if file and file.writable:
            if not file.intact:
                self.rescue()
            elif file.revision != self._kept:
                self._begin(file)
        self._file = None
        self.timer.stop()

    def rescue(self) -> None:
        """The file has gone wrong, so what the app holds may be the only copy of the last moves."""
        file = self._file
        if file and (file.writable or file.unsaved) and file.revision != self._rescued:
            with suppress(CompanionError):
                file.save_backup()
                self._rescued = file.revision

    def stop(self) -> None:
        """For quitting. A backup that is not all but done is given up: the next opening has one."""
        for thread in self._threads[-1:]:
            thread.join(_GRACE_SECONDS)
        self._stop.set()
        for thread in self._threads:
            thread.join(_GRACE_SECONDS)

    def _due(self) -> None:
        file = self._file
        if file is None or not file.writable:
            return
        if file.revision != self._kept and not self.busy:
            if file.intact:
                self._begin(file)
            else:
                self.rescue()
        self.timer.start(_MINUTE_MS * _minutes_for(file.path))

    def _begin(self, file: CampaignFile) -> None:
        def heed(_share: float) -> None:
            if self._stop.is_set():
                raise _Stopped

        def work() -> None:
            try:
                revision = read_preview(backups.back_up(file.path, heed)).revision
                if not self._stop.is_set():
                    self._made.emit(file, revision)
            except _Stopped:
                pass
            except CompanionError as error:
                if not self._stop.is_set():
                    self._not_made.emit(file, error)

        self._kept = file.revision
        thread = threading.Thread(target=work, name="backup", daemon=True)
        self._threads = [*(old for old in self._threads if old.is_alive()), thread]
        thread.start()

    def _note_backup(self, file: CampaignFile, revision: int) -> None:
        file.backed_up(revision)

    def _note_failure(self, file: CampaignFile, error: CompanionError) -> None:
        if file is not self._file:
            return
        self._kept = None
        if isinstance(error, Unusable):
            file.found_damaged(error)
            self.damaged.emit(error)
        elif not self._warned:
            self._warned = True
            self.failed.emit(f"No backup was made. {error}")


def _minutes_for(path: Path) -> int:
    try:
        return min(1 + path.stat().st_size // _BYTES_A_MINUTE, _MOST_MINUTES)
    except OSError:
        return 1
