"""The running app: the open campaign, the game in hand, and the way from page to page."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from companion.errors import CompanionError
from companion.games import game_of_kind
from companion.rules.model import Frozen
from companion.store import backups
from companion.store.campaign import Campaign, GameEntry
from companion.store.file import NotSaved
from companion.store.folders import campaigns_folder, free_path, own_folder
from companion.store.settings import Settings
from companion.store.sketchbook import open_sketchbook
from companion.table.sample import write_sample
from companion.table.table import Table
from companion_ui import campaign_cards, menus
from companion_ui.console.cards import sure_card
from companion_ui.console.curtain import Curtain
from companion_ui.console.files import CAMPAIGN_FILES, choose_file
from companion_ui.console.pages.campaign import CampaignPage
from companion_ui.console.pages.home import HomePage, Recent
from companion_ui.console.pages.new_game import NewGamePage
from companion_ui.console.pages.play import Errands, PlayPage
from companion_ui.console.sitting import Sitting
from companion_ui.console.widgets.notice import notify
from companion_ui.console.window import ConsoleWindow, Page
from companion_ui.phones.switchboard import Switchboard
from companion_ui.projector import Projector
from companion_ui.screens import Screens
from companion_ui.theme import comfort
from companion_ui.tv.booth import Booth

if TYPE_CHECKING:
    from companion_ui.games.cage_match.study import Study


class Desk(QObject):
    closed = Signal()
    _backup_failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings.load()
        comfort.follow(self.settings)
        self.campaign: Campaign | None = None
        self.table: Table[Any] | None = None
        self._backup: threading.Thread | None = None
        self.window = ConsoleWindow()
        self.projector = Projector()
        self.screens = Screens(self.window, self.settings)
        self.window.closing.connect(self._shut_down)
        self.window.dropped.connect(self.take_file)
        self.window.everywhere = {"F11": self.toggle_full_screen}
        self.phones = Switchboard(self.projector, self.settings, self)
        self.phones.changed.connect(self._phones_changed)
        self.phones.unsaved.connect(self._not_saved)
        self.phones.asked.connect(lambda name: self._warn(f"A phone asks to be {name}. Press F5."))
        self.booth = Booth(self)
        self._backup_failed.connect(self._warn)
        self.home()

    def show(self) -> None:
        self.screens.survey()

    def attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except NotSaved as error:
            self._not_saved(error)
        except CompanionError as error:
            self._warn(str(error))
        else:
            return True
        return False

    def home(self) -> None:
        self._close_campaign()
        self._turn_to(
            HomePage(
                [Recent.read(Path(path)) for path in self.settings.recent],
                resume=partial(self.open, resume=True),
                browse=self.open,
                new=self.new_game,
                choose=self._choose_campaign,
                scenarios=lambda: self._study().show_shelf(),
                sample=self.open_sample,
                sketch=self.sketch,
                menu=self.menu,
            )
        )

    def open(self, path: Path, *, resume: bool = False, fresh: bool = False) -> None:
        """At the campaign's list of games, or straight into the one played last. A `fresh`
        one has only just been made, so there is nothing to be reminded of."""

        def go() -> None:
            self._hold(Campaign.open(path))
            assert self.campaign is not None
            self._back_up(self.campaign.path)
            if resume and self.campaign.games():
                self._play(Table.open(self.campaign), resumed=not fresh)
            else:
                self.browse()

        self._close_campaign()
        if not self.attempt(go):
            self.home()

    def carry_on_in(self, path: Path) -> None:
        """Go on from a file that cannot be written, with whatever was half typed."""
        page = self.window.page
        typed = page.moves.line.text() if isinstance(page, PlayPage) else ""
        self.open(path, resume=True)
        if typed and isinstance(page := self.window.page, PlayPage):
            page.moves.line.setText(typed)

    def open_sample(self, kind: str) -> None:
        path = free_path(own_folder() / "Samples", f"Sample {kind}")
        if self.attempt(partial(write_sample, kind, path)):
            self.open(path, resume=True, fresh=True)

    def sketch(self) -> None:
        from companion_ui.canvas.sketch_page import SketchPage  # not worth a slower start

        def go() -> None:
            self.campaign = book = open_sketchbook()
            self._back_up(book.path)
            lay_over = self.window.lay_over
            self._turn_to(SketchPage(book, attempt=self.attempt, lay_over=lay_over, home=self.home))

        self._close_campaign()
        if not self.attempt(go):
            self.home()

    def browse(self) -> None:
        campaign = self.campaign
        if campaign is None:
            self.home()
            return
        self._leave_table()
        self._turn_to(
            CampaignPage(
                campaign,
                play=lambda number: self.attempt(partial(self._resume, campaign, number)),
                delete=partial(self._delete, campaign),
                new_game=self.new_game,
                rename=lambda: self.window.lay_over(campaign_cards.rename(self, campaign)),
                export=lambda: self.window.lay_over(campaign_cards.export(self, campaign, None)),
                read=partial(self._read, campaign),
                record=partial(self._show_record, campaign),
                home=self.home,
            )
        )

    def _read(self, campaign: Campaign) -> None:
        from companion_ui.chronicle.reading import ReadingPage  # not worth a slower start

        def export(game: int) -> None:
            self.window.lay_over(campaign_cards.export(self, campaign, game))

        self._turn_to(ReadingPage(campaign, attempt=self.attempt, export=export, back=self.browse))

    def _show_record(self, campaign: Campaign) -> None:
        from companion_ui.chronicle.record_page import RecordPage

        self.attempt(
            lambda: self._turn_to(RecordPage(campaign, self.settings.readers, self.browse))
        )

    def new_game(self) -> None:
        campaign = self.campaign
        self._leave_table()
        games = campaign.games() if campaign else []
        page = NewGamePage(
            campaign.title if campaign else None,
            campaign.players() if campaign else [],
            games[0].summary.players if games else [],
            attempt=self.attempt,
            start=self._start,
            back=self.browse,
            teach=self.booth.teach,
        )
        self._turn_to(page)

    def take_file(self, path: Path) -> None:
        """A campaign or a scenario, dropped on the window."""
        if path.suffix.lower() != ".campaign":
            self._study().add(path)
        elif self.table:
            self._warn("Go to the home screen before opening another campaign.")
        else:
            self.open(path)

    def _study(self) -> "Study":
        from companion_ui.games.cage_match.study import Study  # not worth a slower start

        return Study(self)

    def menu(self) -> None:
        self.window.lay_over(menus.main(self))

    def show_phones(self) -> None:
        from companion_ui.phones.card import PhonesCard  # not worth a slower start

        if self.attempt(self.phones.turn_on):
            self.window.lay_over(PhonesCard(self.phones, self.attempt, self.window.lay_over))

    def _not_saved(self, error: NotSaved) -> None:
        if not any(card.objectName() == "not saved" for card in self.window.overlays):
            self.window.lay_over(campaign_cards.not_saved(self, str(error)))

    def _phones_changed(self) -> None:
        if isinstance(self.window.page, PlayPage):
            self.window.page.show_phones()

    def toggle_full_screen(self) -> None:
        if self.window.isFullScreen():
            self.window.showMaximized()
        else:
            self.window.showFullScreen()

    def draw_curtain(self, sitting: Sitting) -> None:
        if not self.screens.safe_for_secrets:
            self.window.lay_over(menus.which_is_the_tv(self, partial(self.draw_curtain, sitting)))
            return
        curtain = Curtain(sitting, mirrored=self.screens.mirrored)
        if isinstance(self.window.page, PlayPage):
            curtain.kept.connect(self.window.page.keep_for)
        self.window.lay_over(curtain)
        curtain.call(curtain.seat)

    def _start(self, title: str, kind: str, setup: Frozen, names: Sequence[str]) -> None:
        game = game_of_kind(kind)
        if self.campaign:
            self._play(Table.start(self.campaign, game, setup, names))
            self.booth.welcome()
            return
        campaign = Campaign.create(free_path(campaigns_folder(), title), title)
        try:
            table = Table.start(campaign, game, setup, names)
        except CompanionError:
            campaign.close()
            campaign.path.unlink()  # it was made a moment ago, and holds nothing
            raise
        self._hold(campaign)
        self._play(table)
        self.booth.welcome()

    def _resume(self, campaign: Campaign, number: int) -> None:
        self._play(Table.open(campaign, number), resumed=True)

    def _play(self, table: Table[Any], *, resumed: bool = False) -> None:
        self._leave_table()
        self.table = table
        self.projector.follow(table)
        self.attempt(partial(self.phones.follow, table))
        errands = Errands(
            attempt=self.attempt,
            lay_over=self.window.lay_over,
            curtain=self.draw_curtain,
            pause=lambda: self.window.lay_over(menus.pause(self)),
            menu=self.menu,
            new_game=self.new_game,
            phones=self.show_phones,
            phone_marks=self.phones.marks,
            phones_label=self.phones.label,
        )
        alone = self.screens.alone
        self._turn_to(PlayPage(table, self.projector.scene, errands, alone=alone, resumed=resumed))

    def _delete(self, campaign: Campaign, game: GameEntry) -> None:
        def delete() -> None:
            if self.attempt(partial(campaign.delete_game, game.number)):
                self.browse()

        question = f"Delete game {game.number}, {game.summary.title}? A backup is made first."
        self.window.lay_over(sure_card("Delete a game", question, "Delete it", delete))

    def _choose_campaign(self) -> None:
        choose_file(self.window, "Open a campaign", campaigns_folder(), CAMPAIGN_FILES, self.open)

    def _turn_to(self, page: Page) -> None:
        self.window.turn_to(page)
        self.booth.project()

    def _warn(self, text: str) -> None:
        notify(self.window, text)

    def _hold(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.settings.note_opened(campaign.path)

    def _back_up(self, path: Path) -> None:
        """The backup checks every page of the file, so it is kept off the way to the game."""

        def work() -> None:
            try:
                backups.back_up(path)
            except CompanionError as error:
                self._backup_failed.emit(str(error))

        self._backup = threading.Thread(target=work, name="backup")
        self._backup.start()

    def _leave_table(self) -> None:
        if self.table:
            self.window.put_away()
            self.phones.follow(None)
            self.projector.follow(None)
            self.table = None

    def _close_campaign(self) -> None:
        self._leave_table()
        if self.campaign:
            self.window.put_away()
        if self._backup:
            self._backup.join()
        if self.campaign:
            self.campaign.close()
        self.campaign = self._backup = None

    def _shut_down(self) -> None:
        self.window.put_away()
        self._close_campaign()
        self.phones.turn_off()
        self.screens.release()
        self.closed.emit()
