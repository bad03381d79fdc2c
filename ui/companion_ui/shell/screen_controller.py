"""Connects the stage director, the screen manager and the console's window."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from companion.store.settings import Settings
from companion.table.table import Table
from companion_ui.screens.awake import KeepAwake
from companion_ui.screens.blackout import Blackout, Veil
from companion_ui.screens.manager import Screens
from companion_ui.screens.stage_director import StageDirector
from companion_ui.shell.pages.play import PlayPage
from companion_ui.shell.primer_dialog import primer_dialog
from companion_ui.shell.screen_dialogs import offer, which_is_the_tv
from companion_ui.shell.screen_settings import ScreensDialog
from companion_ui.widgets.notice import Notice, notify
from companion_ui.widgets.window import ConsoleWindow

_NO_TV = "There is nothing to swap: the stage is not on a TV. See TV and screens, in the menu."
_WELCOME = "New to this game? F6 shows everyone how to play."


class ScreenController(QObject):
    def __init__(
        self,
        window: ConsoleWindow,
        screens: Screens,
        director: StageDirector,
        settings: Settings,
        table: Callable[[], Table[Any] | None],
    ) -> None:
        super().__init__(window)
        self._window, self._screens, self._director = window, screens, director
        self._settings, self._table = settings, table
        self.blackout = Blackout(window)
        self.blackout.toggled.connect(self._blank)
        self._veil = Veil(window)
        self._keep_awake = KeepAwake()
        self._screens.changed.connect(self._rearranged)
        self._screens.unsafe.connect(self._hide_secrets)
        self._screens.disturbed.connect(self._window.interrupt)
        self._screens.disturbed.connect(self._veil.drop)
        self._screens.met.connect(self._offer)
        self._window.everywhere |= {"F3": self.swap, "F6": self.teach}
        director.switched.connect(self.project)
        if QGuiApplication.platformName() != "offscreen":
            director.playing.connect(self._keep_awake.keep)

    def project(self) -> None:
        """Every view of the stage shows the director's scene."""
        screens, settings = self._screens, self._settings
        screens.stage.setScene(self._director.scene)
        screens.reframe()
        if page := self._play:
            page.stage.view.setScene(self._director.scene)
            on_tv = screens.alone and screens.mirrored
            page.stage.view.frame(*((settings.margin, settings.rotation) if on_tv else (0, 0)))

    def swap(self) -> None:
        if self._screens.tv is None:
            notify(self._window, _NO_TV)
            return
        self._screens.swap()
        self.ask_after_swap()

    def ask_after_swap(self) -> None:
        """The key may have been a slip, and any page is then on the TV. The question hides it."""
        self._offer("The screens are swapped")

    def ask_which_is_the_tv(self, then: Callable[[], object]) -> None:
        self._window.lay_over(which_is_the_tv(self._window, self._screens, self._director, then))

    def show_settings(self) -> None:
        self._window.lay_over(
            ScreensDialog(self._window, self._screens, self._director, self._settings, self.project)
        )

    def teach(self, kind: str = "") -> None:
        """How to play that game, or the one in hand, on the stage."""
        if not self._window.shows("primer"):
            self._window.close_curtain()
            if self._screens.alone:  # the table gathers round this window
                self._window.page.hide_secrets()
            table = self._table()
            kind = kind or (table.game.kind if table else "")
            self._window.lay_over(primer_dialog(self._director, kind, self.teach))

    def welcome(self) -> None:
        """A game has just been started. If it is new to this table, say where to learn it."""
        table = self._table()
        if table and [game.kind for game in table.campaign.games()].count(table.game.kind) == 1:
            notify(self._window, _WELCOME, good=True)
            self._director.playing.connect(self._begun, Qt.ConnectionType.SingleShotConnection)

    def _begun(self) -> None:
        """A table that makes a move knows what it is doing."""
        notice = self._window.findChild(Notice)
        if notice and notice.text == _WELCOME:
            notice.withdraw()

    @property
    def _play(self) -> PlayPage | None:
        return page if isinstance(page := self._window.page, PlayPage) else None

    def _rearranged(self) -> None:
        self.blackout.listen_to(self._window.windowHandle())
        self._window.close_curtain()
        for dialog in self._window.overlays[::-1]:
            if dialog.objectName() == "offer":
                dialog.dismiss()
        if page := self._play:
            page.set_alone(self._screens.alone)
        self.project()
        self._veil.hide()

    def _hide_secrets(self) -> None:
        self._window.close_curtain()
        self._window.page.hide_secrets()

    def _offer(self, title: str = "A TV is plugged in") -> None:
        self._window.lay_over(
            offer(self._window, self._screens, self._director, self.ask_after_swap, title)
        )

    def _blank(self, on: bool) -> None:
        if on:
            self._hide_secrets()
            self._screens.close_dialogs()
        self._director.blank(on)
