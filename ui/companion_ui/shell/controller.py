"""The running app: the open campaign, the game in hand, and the way from page to page."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, Signal

from companion.errors import CompanionError
from companion.games import game_of_kind
from companion.rules.model import Frozen
from companion.store.campaign import Campaign
from companion.store.errors import NotSaved, Unavailable, Unusable
from companion.store.folders import campaigns_folder, fingerprint, free_path, own_folder
from companion.store.header import check_header
from companion.store.settings import Settings
from companion.store.sketchbook import open_sketchbook
from companion.table.sample import write_sample
from companion.table.table import Table
from companion_ui.console.curtain import Curtain
from companion_ui.console.faces_dialog import FacesDialog
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.maps.editor.sketch_page import SketchPage
from companion_ui.phones.dialog import PhonesDialog, is_from_another_night
from companion_ui.phones.lobby_tiles import PhonesTile
from companion_ui.phones.service import PhoneService
from companion_ui.screens.manager import Screens
from companion_ui.screens.stage_director import StageDirector
from companion_ui.shell import menus
from companion_ui.shell.campaign_actions import campaign_page
from companion_ui.shell.crash_dialog import CrashHandler
from companion_ui.shell.export_dialog import export_dialog
from companion_ui.shell.files.auto_backup import AutoBackup
from companion_ui.shell.files.callbacks import FileCallbacks
from companion_ui.shell.files.error_dialogs import explain
from companion_ui.shell.moment_controller import MomentController
from companion_ui.shell.pages.home import HomePage, Recent
from companion_ui.shell.pages.new_game import NewGamePage
from companion_ui.shell.pages.play import PlayCallbacks, PlayPage
from companion_ui.shell.poster_dialog import show_poster
from companion_ui.shell.screen_controller import ScreenController
from companion_ui.theme import accessibility
from companion_ui.widgets import keys
from companion_ui.widgets.file_dialog import CAMPAIGN_FILES, choose_file
from companion_ui.widgets.notice import notify
from companion_ui.widgets.window import ConsoleWindow, Page

if TYPE_CHECKING:
    from companion_ui.shell.scenario_library import ScenarioLibrary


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
        self.window.everywhere = {keys.FULL_SCREEN: self.screens.toggle_full_screen}
        self.director = StageDirector()
        self.screen_controller = ScreenController(
            self.window, self.screens, self.director, self.settings, lambda: self.table
        )
        self.moments = MomentController(self.window, self.director, self.settings)
        self.phones = PhoneService(self.director, self.settings, self)
        self.phones.changed.connect(self._phones_changed)
        self.phones.unsaved.connect(self._explain)
        self.phones.asked.connect(lambda name: self._warn(f"A phone asks to be {name}. Press F5."))
        self._crash_handler = CrashHandler(self.window, self.attempt, lambda: self.table, self.play)
        self.auto_backup = AutoBackup(self)
        self._files = FileCallbacks(
            window=self.window,
            settings=self.settings,
            attempt=self.attempt,
            campaign=lambda: self.campaign,
            browse=self.open,
            resume=partial(self.open, resume=True),
            read=partial(self.open, resume=True, reading=True),
            carry_on_in=self.carry_on_in,
            back_up_now=self.auto_backup.rescue,
            home=self.home,
            sketch=self.sketch,
        )
        self.auto_backup.damaged.connect(self._explain)
        self.auto_backup.failed.connect(self._warn)
        # Queued, so that no dialog opens in the middle of a pen stroke's own handling.
        self._unsaved.connect(self._not_saved, Qt.ConnectionType.QueuedConnection)
        self.home()

    def show(self) -> None:
        self.screens.survey()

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
                scenarios=lambda: self._scenarios().show_library(),
                sample=self.open_sample,
                sketch=self.sketch,
                menu=self.menu,
                phones=PhonesTile(self.phones, self.show_phones),
            )
        )

    def open(
        self, path: Path, *, resume: bool = False, fresh: bool = False, reading: bool = False
    ) -> None:
        """At the campaign's list of games, or straight into the one played last. A `fresh`
        one has only just been made, so there is nothing to be reminded of. If the file is
        refused, whatever is open stays so."""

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
            if campaign.file.writable:
                self.attempt(partial(self.phones.open, campaign))
            if table:
                self._play(table, resumed=not fresh)
                self._call_the_roll(table)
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
        path = free_path(own_folder() / "Samples", f"Sample {kind}")
        if self.attempt(partial(write_sample, kind, path)):
            self.open(path, resume=True, fresh=True)

    def sketch(self) -> None:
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
        def go() -> None:
            try:
                assert self.campaign is not None
                self._leave_table()
                page = campaign_page(
                    self._files,
                    self.campaign,
                    play=self.play,
                    new_game=self.new_game,
                    refresh=self.browse,
                    turn_to=self.turn_to,
                )
                self.turn_to(page)
            except BaseException:
                self.home()
                raise

        self.attempt(go if self.campaign else self.home)

    def play(self, campaign: Campaign, number: int) -> None:
        def go() -> None:
            self._play(table := Table.open(campaign, number), resumed=True)
            self._call_the_roll(table)

        self.attempt(go)

    def new_game(self) -> None:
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
                phones=self.phones,
                show_phones=self.show_phones,
            )
            self._leave_table()
            page.lay_chairs()
            self.turn_to(page)

        self.attempt(go)

    def take_file(self, path: Path) -> None:
        """A campaign or a scenario, dropped on the window."""
        if path.suffix.lower() == ".campaign":
            self.open(path, resume=True)
        else:
            self._scenarios().add(path)

    def menu(self) -> None:
        game = (
            menus.GameCallbacks(
                self.browse, self.new_game, self._export, self.home, self._faces, self._poster
            )
            if self.table
            else None
        )
        self.window.lay_over(
            menus.main(
                self.window, self.screens, self.screen_controller, self.moments, self.settings, game
            )
        )

    def show_phones(self) -> None:
        if self.campaign and not self.campaign.file.writable:
            self._warn("Phones cannot join a campaign that is open for reading only.")
        elif self.attempt(self.phones.turn_on):
            self.window.lay_over(PhonesDialog(self.phones, self.attempt, self.window.lay_over))

    def draw_curtain(self, viewpoint: Viewpoint, kept: Callable[[], object] | None = None) -> None:
        if not self.screens.safe_for_secrets:
            self.screen_controller.ask_which_is_the_tv(partial(self.draw_curtain, viewpoint, kept))
            return
        curtain = Curtain(viewpoint, mirrored=self.screens.mirrored)
        if page := self._play_page:
            curtain.kept.connect(page.keep_for)
        if kept:
            curtain.kept.connect(lambda _seat: kept())
        self.window.lay_over(curtain)
        curtain.call(curtain.seat)

    def turn_to(self, page: Page) -> None:
        self.window.turn_to(page)
        self.screen_controller.project()

    @property
    def _play_page(self) -> PlayPage | None:
        return self.window.page if isinstance(self.window.page, PlayPage) else None

    def _scenarios(self) -> "ScenarioLibrary":
        from companion_ui.shell.scenario_library import ScenarioLibrary

        return ScenarioLibrary(self.window, self.settings, self.attempt, self.home)

    def _export(self) -> None:
        if table := self.table:
            page = self._play_page
            keeper = page.viewpoint.viewer if page else None
            self.window.lay_over(
                export_dialog(self.window, self.attempt, table.campaign, table.number, keeper)
            )

    def _faces(self) -> None:
        if self.table:
            self.window.lay_over(FacesDialog(self.table, self.attempt))

    def _poster(self) -> None:
        if self.table:
            show_poster(self.window, self.attempt, self.table)

    def _choose_campaign(self) -> None:
        choose_file(self.window, "Open a campaign", campaigns_folder(), CAMPAIGN_FILES, self.open)

    def _start(self, title: str, kind: str, setup: Frozen, names: Sequence[str]) -> None:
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
            self.attempt(partial(self.phones.open, campaign, fresh=True))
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

    def _call_the_roll(self, table: Table[Any]) -> None:
        if self.phones.room and table is self.table and is_from_another_night(table):
            self.show_phones()

    def _page_for(self, table: Table[Any], resumed: bool) -> PlayPage:
        callbacks = PlayCallbacks(
            attempt=self.attempt,
            lay_over=self.window.lay_over,
            curtain=self.draw_curtain,
            pause=self._pause,
            menu=self.menu,
            new_game=self.new_game,
            poster=self._poster,
            phones=self.show_phones,
            export=self._export,
            primer=self.screen_controller.teach,
            phone_marks=self.phones.marks,
            phones_label=self.phones.label,
            proposed=lambda: self.phones.proposed,
        )
        scene, alone = self.director.game_scene, self.screens.alone
        return PlayPage(table, scene, callbacks, alone=alone, resumed=resumed)

    def _pause(self) -> None:
        self.window.lay_over(menus.pause(self.director))

    def _phones_changed(self) -> None:
        if page := self._play_page:
            page.show_phones()

    def _warn(self, text: str) -> None:
        notify(self.window, text)

    def _explain(self, error: NotSaved | Unavailable | Unusable) -> None:
        explain(self._files, error)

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
            self.phones.open(None)
            self.auto_backup.let_go()
            self.campaign.close()
            self.campaign = None

    def _shut_down(self) -> None:
        try:
            self.window.put_away()
            self._close_campaign()
            self.phones.turn_off()
            self.screens.release()
        finally:  # or a fault here would leave the app running with no window
            self._crash_handler.stop()
            self.auto_backup.stop()
            self.closed.emit()
