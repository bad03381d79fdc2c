"""What the stage shows: the public view of the game in hand, or a title."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from companion.rules.happenings import Happening
from companion.table.table import Table
from companion_ui.console.window import APP_NAME
from companion_ui.games import scene_for
from companion_ui.stage.scene import StageScene
from companion_ui.stage.title import TitleScene

WELCOME = (APP_NAME, "Take your seats. The game is being set out on the laptop.")


class Projector(QObject):
    switched = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._title = TitleScene(*WELCOME)
        self._table: Table[Any] | None = None
        self._game: StageScene | None = None
        self.scene: StageScene = self._title

    def follow(self, table: Table[Any] | None) -> None:
        if self._table and self._game:
            self._table.unwatch(self._heard)
            self._game.use_maps(None)
        self._table, self._game = table, scene_for(table.game.kind) if table else None
        if table and self._game:
            self._game.use_maps(table.campaign.maps)
            table.watch(self._heard)
            self._heard(())
            self._game.settle()
        self.resume()

    def announce(self, heading: str, line: str) -> None:
        self._title.set_words(heading, line)
        self.scene = self._title
        self.switched.emit()

    def resume(self) -> None:
        if self._game is None:
            self.announce(*WELCOME)
        else:
            self.scene = self._game
            self.switched.emit()

    def _heard(self, happenings: Sequence[Happening]) -> None:
        assert self._table and self._game
        self._game.show_view(self._table.view(), [told.cue for told in happenings if told.cue])
