"""Catches the app's own unexpected errors, and reports them in a dialog that offers undo."""

import math
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from companion.errors import CompanionError
from companion.store import errorlog
from companion.store.campaign import Campaign
from companion.store.errors import Unusable
from companion.table.table import Table
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.notice import Attempt, notify
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import ConsoleWindow

_NAME = "mishap"
# A fault in painting comes back with every repaint, the one that showing a notice causes included.
_QUIET_SECONDS = 15


class CrashHandler(QObject):
    _logged, _damaged = Signal(str), Signal(object)

    def __init__(
        self,
        window: ConsoleWindow,
        attempt: Attempt,
        table: Callable[[], Table[Any] | None],
        play: Callable[[Campaign, int], object],
    ) -> None:
        super().__init__(window)
        self._window, self._attempt, self._table, self._play = window, attempt, table, play
        self._known: set[str] = set()
        self._quiet_until = 0.0
        # Queued: an error may be met on any thread, or in the middle of painting.
        self._logged.connect(self._heard, Qt.ConnectionType.QueuedConnection)
        self._damaged.connect(self._explain, Qt.ConnectionType.QueuedConnection)
        self._explained_at = -math.inf
        self.stop = errorlog.listen(self._logged.emit, self._damaged.emit)

    def caught(self, error: Exception, stuck: Table[Any] | None = None) -> None:
        """`stuck` is a game that could not be shown at all."""
        sys.excepthook(type(error), error, error.__traceback__)
        self._show(stuck)

    def _explain(self, damage: Unusable) -> None:
        """As if an attempt had met it, so that a backup is offered."""

        def meet() -> None:
            raise damage

        if time.monotonic() > self._explained_at + 1:  # the telling may repaint what met it
            self._attempt(meet)
            self._explained_at = time.monotonic()

    def _heard(self, entry: str) -> None:
        if entry not in self._known:
            self._known.add(entry)
            self._show(None)
        elif time.monotonic() > self._quiet_until and not self._window.shows(_NAME):
            self._quiet_until = time.monotonic() + _QUIET_SECONDS
            notify(self._window, "The same fault came up again. Nothing has been lost.")

    def _show(self, stuck: Table[Any] | None) -> None:
        if self._window.shows(_NAME):
            return
        table = stuck or self._table()
        dialog = Dialog("Something went wrong", 760, close="Close" if stuck else "Carry on")
        dialog.setObjectName(_NAME)
        dialog.say("That was a fault in the app, and nothing that you did.")
        if stuck:
            dialog.say("This game cannot be shown as it stands. Every move of it is saved.")
        else:
            dialog.say("The game stands at its last saved move." if table else "Nothing is lost.")
        with suppress(CompanionError):
            if table and (label := table.undo_label):
                undo = partial(self._undo, table)
                tile = Tile("Undo the last move", undo, hint=label, key="Ctrl+Z", name="undo")
                dialog.add(dialog.choice(tile))
        where = f"The details, with no secrets in them, are in {errorlog.log_path()}"
        self._window.lay_over(dialog.add(Label(where, label_font(16), palette.MIST, wrap=True)))

    def _undo(self, table: Table[Any]) -> None:
        """With the windows made afresh, since the fault may have left them half drawn."""
        self._known.clear()

        def undo() -> None:
            fresh = table.open(table.campaign, table.number)
            fresh.undo()
            self._play(table.campaign, table.number)

        self._attempt(undo)
