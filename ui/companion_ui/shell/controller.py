"""The running app: the open campaign, the game in hand, and the way from page to page.

The home screen must come up quickly, so whatever it does not need is imported where it is used.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, Signal

from companion.errors import CompanionError
from companion.store.errors import NotSaved, Unavailable, Unusable
from companion.store.folders import campaigns_folder, fingerprint, free_path, own_folder
from companion.store.header import check_header
from companion.store.settings import Settings
from companion_ui.games import study_for
from companion_ui.screens.manager import Screens
from companion_ui.shell.crash_dialog import CrashHandler
from companion_ui.shell.files.auto_backup import AutoBackup
from companion_ui.shell.pages.home import HomePage, Recent
from companion_ui.shell.screen_controller import ScreenController
from companion_ui.theme import accessibility
from companion_ui.widgets.file_dialog import CAMPAIGN_FILES, choose_file
from companion_ui.widgets.notice import notify
from companion_ui.widgets.window import ConsoleWindow, Page

if TYPE_CHECKING:
    from companion.rules.model import Frozen
    from companion.store.campaign import Campaign
    from companion.table.table import Table
    from companion_ui.console.viewpoint import Viewpoint
    from companion_ui.phones.service import PhoneService
    from companion_ui.screens.stage_director import StageDirector
    from companion_ui.shell.pages.play import PlayPage


class AppController(QObject):
    closed = Signal()
    _unsaved = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings.load()
        accessibility.follow(self.settings)
        self.campaign: Campaign | None = None
        self.table: Table[Any] | None = None
        self.window = ConsoleWindow()
        self.screens = Screens(self.window, self.settings)
        self.window.closing.connect(self._shut_down)
        self.window.dropped.connect(self.take_file)
        self.window.everywhere = {"F11": self.toggle_full_screen}
        self.screen_controller = ScreenController(self)
        self.auto_backup, self._crash_handler = AutoBackup(self), CrashHandler(self)
        self.auto_backup.damaged.connect(self._explain)
        self.auto_backup.failed.connect(self._warn)
        # Queued, so that no card opens in the middle of a pen stroke's own handling.
        self._unsaved.connect(self._not_saved, Qt.ConnectionType.QueuedConnection)
        self.home()

    @cached_property
    def director(self) -> StageDirector:
        from companion_ui.screens.stage_director import StageDirector

        return StageDirector()

    @cached_property
    def phones(self) -> PhoneService:
        from companion_ui.phones.service import PhoneService

        phones = PhoneService(self.director, self.settings, self)
        phones.changed.connect(self._phones_changed)
        phones.unsaved.connect(self._explain)
        phones.asked.connect(lambda name: self._warn(f"A phone asks to be {name}. Press F5."))
        return phones

    def show(self) -> None:
        self.screens.survey()

    def shows(self, card: str) -> bool:
        return any(overlay.objectName() == card for overlay in self.window.overlays)

    def attempt(self, action: Callable[[], object]) -> bool:
        """Do something that may be refused or fail, tell the host if so, and say if it was done."""
        try:
            action()
        except (NotSaved, Unavailable, Unusable) as error:
            self._explain(error)
        except CompanionError as error:
            self._warn(str(error))
        except Exception as error:
            self._crash_handler.caught(error)
        else:
            return True
        return False

    def home(self) -> None:
        self._close_campaign()
        self.turn_to(
            HomePage(
                [Recent.read(Path(path)) for path in self.settings.recent],
                resume=partial(self.open, resume=True),
                browse=self.open,
                new=self.new_game,
                choose=self._choose_campaign,
                scenarios=lambda: study_for(self).show_shelf(),
                sample=self.open_sample,
                sketch=self.sketch,
                menu=self.menu,
            )
        )

    def open(
        self, path: Path, *, resume: bool = False, fresh: bool = False, reading: bool = False
    ) -> None:
        """At the campaign's list of games, or straight into the one played last. A `fresh`
        one has only just been made, so there is nothing to be reminded of. If the file is
        refused, whatever is open stays so."""
        from companion.store.campaign import Campaign
        from companion.table.table import Table

        def go() -> None:
            if self.campaign and fingerprint(self.campaign.path) == fingerprint(path):
                check_header(path)
                self.home()  # which gives up the lock
            campaign = Campaign.snapshot(path) if reading else Campaign.open(path)
            try:
                table = Table.open(campaign) if resume and campaign.latest() else None
            except BaseException:
                campaign.close()
                raise
            self._hold(campaign)
            self.settings.note_opened(campaign.path)
            if table:
                self._play(table, resumed=not fresh)
            else:
                self.browse()

        self.attempt(go)

    def carry_on_in(self, path: Path) -> None:
        """Go on from a file that cannot be written, with whatever was half typed."""
        typed = page.moves.line.text() if (page := self._play_page) else ""
        self.open(path, resume=True)
        if typed and (page := self._play_page):
            page.moves.line.setText(typed)

    def open_sample(self, kind: str) -> None:
        from companion.table.sample import write_sample

        path = free_path(own_folder() / "Samples", f"Sample {kind}")
        if self.attempt(partial(write_sample, kind, path)):
            self.open(path, resume=True, fresh=True)

    def sketch(self) -> None:
        from companion.store.sketchbook import open_sketchbook
        from companion_ui.maps.editor.sketch_page import SketchPage

        def go() -> None:
            self._hold(book := open_sketchbook())
            lay_over = self.window.lay_over
            page = SketchPage(book, attempt=self.attempt, lay_over=lay_over, home=self.home)
            self.turn_to(page)
            try:
                page.open_latest()
            except BaseException:
                self.home()
                raise

        if self.campaign:
            self.home()
        self.attempt(go)

    def browse(self) -> None:
        from companion_ui.shell.campaign_actions import campaign_page

        def go() -> None:
            try:
                assert self.campaign is not None
                self._leave_table()
                self.turn_to(campaign_page(self, self.campaign))
            except BaseException:
                self.home()
                raise

        self.attempt(go if self.campaign else self.home)

    def play(self, campaign: Campaign, number: int) -> None:
        from companion.table.table import Table

        self.attempt(lambda: self._play(Table.open(campaign, number), resumed=True))

    def new_game(self) -> None:
        from companion_ui.shell.pages.new_game import NewGamePage

        def go() -> None:
            campaign = self.campaign
            latest = campaign.latest() if campaign else None
            page = NewGamePage(
                campaign.title if campaign else None,
                campaign.players() if campaign else [],
                latest.summary.players if latest else [],
                attempt=self.attempt,
                start=self._start,
                back=self.browse,
                teach=self.screen_controller.teach,
            )
            self._leave_table()
            self.turn_to(page)

        self.attempt(go)

    def take_file(self, path: Path) -> None:
        """A campaign or a scenario, dropped on the window."""
        if path.suffix.lower() == ".campaign":
            self.open(path, resume=True)
        else:
            study_for(self).add(path)

    def menu(self) -> None:
        from companion_ui.shell import menus

        self.window.lay_over(menus.main(self))

    def show_phones(self) -> None:
        from companion_ui.phones.dialog import PhonesCard

        if self.campaign and not self.campaign.file.writable:
            self._warn("Phones cannot join a campaign that is open for reading only.")
        elif self.attempt(self.phones.turn_on):
            self.window.lay_over(PhonesCard(self.phones, self.attempt, self.window.lay_over))

    def toggle_full_screen(self) -> None:
        if self.window.isFullScreen():
            self.window.showMaximized()
        else:
            self.window.showFullScreen()

    def draw_curtain(self, viewpoint: Viewpoint) -> None:
        from companion_ui.console.curtain import Curtain
        from companion_ui.shell import menus

        if not self.screens.safe_for_secrets:
            self.window.lay_over(menus.which_is_the_tv(self, partial(self.draw_curtain, viewpoint)))
            return
        curtain = Curtain(viewpoint, mirrored=self.screens.mirrored)
        if page := self._play_page:
            curtain.kept.connect(page.keep_for)
        self.window.lay_over(curtain)
        curtain.call(curtain.seat)

    def turn_to(self, page: Page) -> None:
        self.window.turn_to(page)
        self.screen_controller.project()

    @property
    def _play_page(self) -> PlayPage | None:
        if self.table is None:
            return None
        from companion_ui.shell.pages.play import PlayPage

        return self.window.page if isinstance(self.window.page, PlayPage) else None

    def _choose_campaign(self) -> None:
        choose_file(self.window, "Open a campaign", campaigns_folder(), CAMPAIGN_FILES, self.open)

    def _start(self, title: str, kind: str, setup: Frozen, names: Sequence[str]) -> None:
        from companion.games import game_of_kind
        from companion.store.campaign import Campaign
        from companion.table.table import Table

        game = game_of_kind(kind)
        if self.campaign:
            table = Table.start(self.campaign, game, setup, names)
        else:
            campaign = Campaign.create(free_path(campaigns_folder(), title), title)
            try:
                table = Table.start(campaign, game, setup, names)
            except BaseException:
                campaign.close()
                campaign.path.unlink()  # it was made a moment ago, and holds nothing
                raise
            self._hold(campaign)
            self.settings.note_opened(campaign.path)
        self._play(table)
        self.screen_controller.welcome()

    def _play(self, table: Table[Any], *, resumed: bool = False) -> None:
        self._leave_table()
        self.table = table
        try:
            self.director.follow(table)
            if table.campaign.file.writable:
                self.attempt(partial(self.phones.follow, table))
            self.turn_to(self._page_for(table, resumed))
        except CompanionError:
            self.browse()
            raise
        except Exception as error:
            self.browse()
            self._crash_handler.caught(error, stuck=table)

    def _page_for(self, table: Table[Any], resumed: bool) -> PlayPage:
        from companion_ui.shell.pages.play import PlayCallbacks, PlayPage

        callbacks = PlayCallbacks(
            attempt=self.attempt,
            lay_over=self.window.lay_over,
            curtain=self.draw_curtain,
            pause=self._pause,
            menu=self.menu,
            new_game=self.new_game,
            phones=self.show_phones,
            primer=self.screen_controller.teach,
            phone_marks=self.phones.marks,
            phones_label=self.phones.label,
        )
        scene, alone = self.director.scene, self.screens.alone
        return PlayPage(table, scene, callbacks, alone=alone, resumed=resumed)

    def _pause(self) -> None:
        from companion_ui.shell import menus

        self.window.lay_over(menus.pause(self))

    def _phones_changed(self) -> None:
        if page := self._play_page:
            page.show_phones()

    def _warn(self, text: str) -> None:
        notify(self.window, text)

    def _explain(self, error: NotSaved | Unavailable | Unusable) -> None:
        from companion_ui.shell.files.error_dialogs import explain

        explain(self, error)

    def _not_saved(self, campaign: Campaign, error: NotSaved | Unusable) -> None:
        if campaign is self.campaign:
            self._explain(error)

    def _hold(self, campaign: Campaign) -> None:
        self._close_campaign()
        self.campaign = campaign
        campaign.file.on_unsaved = partial(self._unsaved.emit, campaign)
        self.auto_backup.follow(campaign.file)

    def _leave_table(self) -> None:
        if self.table:
            self.window.put_away()
            self.phones.follow(None)
            self.director.follow(None)
            self.table = None

    def _close_campaign(self) -> None:
        self._leave_table()
        if self.campaign:
            self.window.put_away()
            self.auto_backup.let_go()
            self.campaign.close()
            self.campaign = None

    def _shut_down(self) -> None:
        try:
            self.window.put_away()
            self._close_campaign()
            if "phones" in vars(self):
                self.phones.turn_off()
            self.screens.release()
        finally:  # or a fault here would leave the app running with no window
            self._crash_handler.stop()
            self.auto_backup.stop()
            self.closed.emit()
