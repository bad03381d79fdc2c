"""Chooses what the stage shows: the current game's public view, or whatever covers it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from companion.rules.happenings import Happening
from companion.table.table import Table
from companion_ui import APP_NAME
from companion_ui.book.pictures import draw_page_picture
from companion_ui.games import scene_for
from companion_ui.games.catalogue import CATALOGUE
from companion_ui.stage.join_overlay import JoinInfo
from companion_ui.stage.passage_card import PassageScene
from companion_ui.stage.scene import StageScene
from companion_ui.stage.title import BlankScene, TitleScene

WELCOME = (APP_NAME, "Take your seats. The game is being set out on the laptop.")
PAUSED = ("Paused", "Stretch your legs. Every move is saved.")

Lift = Callable[[], None]


class StageDirector(QObject):
    switched = Signal()
    followed = Signal(object)  # the table in hand, or None
    playing = Signal(bool)  # whether a game is in hand that has not ended
    paused = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self._title = TitleScene(*WELCOME)
        self._table: Table[Any] | None = None
        self._game: StageScene | None = None
        self._covers: dict[StageScene, bool] = {}  # and whether phones may join from each
        self._card: StageScene | None = None
        self._blank: StageScene | None = None
        self._join_info: JoinInfo | None = None
        self.streamed = False  # to a browser

    @property
    def out_of_sight(self) -> bool:
        """As when the GM's view takes all of a lone laptop."""
        views = self.scene.views()
        return bool(views) and not self.streamed and not any(view.isVisible() for view in views)

    @property
    def scene(self) -> StageScene:
        return self._blank or next(reversed(self._covers), self._card or self._game) or self._title

    @property
    def game_scene(self) -> StageScene:
        """The scene of the game in hand, whatever covers it."""
        assert self._game
        return self._game

    def follow(self, table: Table[Any] | None) -> None:
        if self._table and self._game:
            self._table.tv.take_down()
            self._table.tv.unwatch(self._show_card)
            self._table.unwatch(self._heard)
            self._table.told.unwatch(self._retold)
            self._game.use_maps(None)
            # Left to Python, it could be collected on a backup's thread while it still animates.
            self._game.deleteLater()
        self._table, self._game = table, scene_for(table.game.kind) if table else None
        if table and self._game:
            self._game.use_maps(table.campaign.maps)
            table.watch(self._heard)
            table.told.watch(self._retold)
            table.tv.watch(self._show_card)
            self._heard(())
            self._game.settle()
            self._game.show_company(self._join_info)
        else:
            self.playing.emit(False)
        self.followed.emit(table)
        self.switched.emit()

    def set_join_info(self, join_info: JoinInfo | None) -> None:
        self._join_info = join_info
        covers = [scene for scene, joinable in self._covers.items() if joinable]
        for scene in filter(None, (self._title, self._game, *covers)):
            scene.show_company(join_info)

    def cover(self, scene: StageScene, *, joinable: bool = False) -> Lift:
        """Show `scene` until the function that is returned is called. The latest is on top."""

        def lift() -> None:
            del self._covers[scene]
            self.switched.emit()

        self._covers[scene] = joinable
        self.set_join_info(self._join_info)
        self.switched.emit()
        return lift

    def pause(self) -> Lift:
        uncover = self.cover(TitleScene(*PAUSED), joinable=True)

        def lift() -> None:
            uncover()
            self.paused.emit(False)

        self.paused.emit(True)
        return lift

    def blank(self, on: bool) -> None:
        self._blank = BlankScene() if on else None
        self.switched.emit()

    def _show_card(self) -> None:
        table, portrait = self._table, None
        card = table.tv.card if table else None
        if table and card and card.page:
            book, art = table.book(), CATALOGUE[table.game.kind].book_art()
            face, name = book.face(card.page), book.pages[card.page].picture
            portrait = partial(draw_page_picture, face=face, name=name, art=art)
        self._card = PassageScene(card, portrait) if card else None
        self.switched.emit()

    def _retold(self) -> None:
        assert self._table
        self._table.tv.refresh()
        self._heard(())

    def _heard(self, happenings: Sequence[Happening]) -> None:
        table = self._table
        assert table and self._game
        self._game.show_view(table.view(), [told.cue for told in happenings if told.cue])
        self.playing.emit(not table.game.summary(table.state).over)
