"""The console in play. With a TV it has three columns; alone, it is the stage with a drawer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGraphicsScene, QSizePolicy, QWidget

from companion.rules.happenings import Happening
from companion.rules.seats import Seat
from companion.table.table import Table
from companion_ui.book.open_book import BookCallbacks, OpenBook
from companion_ui.console.game_panel import GamePanel, PageParts
from companion_ui.console.log import LogPanel
from companion_ui.console.more_dialog import MoreDialog
from companion_ui.console.moves import MovesPanel
from companion_ui.console.play_bar import PlayBar
from companion_ui.console.role_panel import HeldPanel
from companion_ui.console.rules_dialog import rules_dialog
from companion_ui.console.seats import SeatsPanel
from companion_ui.console.stage_preview import FramedStage
from companion_ui.console.told_lines import ToldDialog
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.games.catalogue import CATALOGUE
from companion_ui.widgets.containers import Overlay
from companion_ui.widgets.indicators import announce
from companion_ui.widgets.layout import Box, Item, Painted, column, kept, row
from companion_ui.widgets.notice import Attempt, hush, notify
from companion_ui.widgets.text import heading
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import Page


def _nothing(*_: object) -> bool:
    return False


@dataclass(frozen=True)
class PlayCallbacks:
    """What the page asks of the app. A page that is only being photographed asks nothing."""

    attempt: Attempt = _nothing
    lay_over: Callable[[Overlay], object] = _nothing
    curtain: Callable[..., object] = _nothing  # given a viewpoint, and what to do if it is kept
    pause: Callable[[], object] = _nothing
    menu: Callable[[], object] = _nothing
    new_game: Callable[[], object] = _nothing
    poster: Callable[[], object] = _nothing
    phones: Callable[[], object] = _nothing
    export: Callable[[], object] = _nothing
    primer: Callable[[], object] = _nothing
    phone_marks: Callable[[], dict[Seat, str]] = dict
    phones_label: Callable[[], str] = lambda: "Phones"
    proposed: Callable[[], str] = str


class PlayPage(Page):
    def __init__(
        self,
        table: Table[Any],
        scene: QGraphicsScene,
        callbacks: PlayCallbacks,
        *,
        alone: bool,
        resumed: bool = False,
    ) -> None:
        super().__init__(layout := column(gap=0))
        self._layout, self._callbacks = layout, callbacks
        self.viewpoint = Viewpoint(table, callbacks.attempt, phone_marks=callbacks.phone_marks)
        self.bar = PlayBar(
            self.viewpoint,
            phones=self._invite_phones,
            rules=self._rules,
            pause=self._pause,
            slide=self._slide,
            menu=callbacks.menu,
            book=self.open_book,
        )
        self.moves = MovesPanel(self.viewpoint, self._footer)
        self.log = LogPanel(self.viewpoint, self._tell)
        self.seats = SeatsPanel(self.viewpoint, self.moves.tap_seat, callbacks.phone_marks)
        self.stage = FramedStage(scene)
        extras = CATALOGUE[table.game.kind].extras(self.viewpoint, scene, resumed=resumed)
        self._desk = extras.desk
        self.held = HeldPanel(self.viewpoint, self.moves.begin, extras.desk, self.open_book)
        self.panels, self.panel, self.moves.pickers = extras.panels, extras.opening, extras.pickers
        self._title = row()
        self._top = Painted(self._title).high(38)
        self._own = {*extras.panels, *filter(None, [extras.opening])}
        parts = PageParts(
            moves=self.moves,
            log=self.log,
            held=self.held,
            more=self._more,
            hand_back=partial(self.keep_for, None),
            open_panel=self.open_panel,
        )
        for own in self._own:
            own.borrow(parts)
            own.closing.connect(partial(self.open_panel, None))
            own.asks.connect(self.moves.go_on)
        always = (self.bar, self.moves, self.log, self.seats, self.stage)
        for panel in (*always, self.held, self._top, *self._own):
            kept(panel).setParent(self)
            panel.hide()
        self._alone, self._drawer_shut = alone, False
        self._arranged: object = None
        self._had_checklist = False
        self._shown_to: Seat | None = None
        self._cards: list[Overlay] = []  # those opened for whoever keeps the console
        self.moves.asked.connect(self._arrange)
        self.moves.asked.connect(self._show_seats)
        self.moves.called.connect(lambda: callbacks.curtain(self.viewpoint))
        for line in (self.moves.line, self.log.search):
            line.wanted.connect(self._open_drawer)
        table.watch(self.refresh)
        table.told.watch(self.log.retold)
        table.tv.watch(self._follow_tv)
        self.refresh()

    def set_alone(self, alone: bool) -> None:
        """The screens have changed, so this one may no longer be private."""
        self._alone = alone
        self.keep_for(None)

    def keep_for(self, holder: Seat | None) -> None:
        self.viewpoint.table.suspense.reveal()  # hiding secrets cannot wait for a moment
        self.viewpoint.keep_for(holder)
        self.refresh()

    def hide_secrets(self) -> None:
        if self.viewpoint.viewer is not None:
            self.keep_for(None)
            notify(self, "The secrets are hidden. The curtain brings them back.", good=True)

    def _open_dialog(self, dialog: Overlay) -> None:
        if self.viewpoint.viewer is not None:
            self._cards.append(dialog)
            dialog.closed.connect(partial(self._cards.remove, dialog))
        self._callbacks.lay_over(dialog)

    def open_book(self, *, prepare: bool = False) -> None:
        """As whoever has the console may know it. It closes when they hand the console back."""
        table, do = self.viewpoint.table, self._callbacks
        callbacks = BookCallbacks(
            attempt=do.attempt,
            lay_over=self._open_dialog,
            art=CATALOGUE[table.game.kind].book_art(),
            export=do.export,
            curtain=lambda: do.curtain(self.viewpoint, self.open_book),
            to_stage=partial(self.keep_for, None) if self._alone else None,
            desk=self._desk if self.viewpoint.viewer else None,
        )

        def lay_open() -> None:
            self._open_dialog(book := OpenBook(table, self.viewpoint.viewer, callbacks))
            if prepare:
                book.prepare()

        table.suspense.reveal()
        do.attempt(lay_open)

    def open_panel(self, panel: GamePanel | None) -> None:
        self.panel = panel
        self.refresh()

    @property
    def _beside_stage(self) -> bool:
        """A lone laptop that is kept faces its holder, and is laid out as if there were a TV."""
        return self._alone and self.viewpoint.viewer is None

    @property
    def _moves_beside(self) -> bool:
        return self.panel is not None and self.panel.beside == "moves"

    @property
    def _lent(self) -> bool:
        return self.panel is not None and self.panel.whole_page

    def leave(self) -> None:
        self.viewpoint.table.unwatch(self.refresh)
        self.viewpoint.table.told.unwatch(self.log.retold)
        self.viewpoint.table.tv.unwatch(self._follow_tv)
        for panel in self._own:
            panel.save_draft()
        self.moves.save_draft()
        self.held.save_notes()

    def key_places(self) -> Sequence[QWidget]:
        if self.moves.picker:
            return [self.moves, self.bar, self.log]
        if self.panel and self._lent:
            return [self.panel, self.bar]
        if self.panel:
            return [self.panel, self.moves if self._moves_beside else self._top, self.log, self.bar]
        return [self.moves, self.held, self.seats, self.log, self.bar]

    def refresh(self, happenings: Sequence[Happening] = ()) -> None:
        if self.viewpoint.table.suspense.hiding:  # the console is told when the stage has shown it
            return
        headline = self.viewpoint.sheet.headline
        self.viewpoint.look()
        viewer = self.viewpoint.viewer
        handed_back, self._shown_to = self._shown_to not in (None, viewer), viewer
        if handed_back:
            self._clear_traces()
        if viewer is None and (happenings or headline != self.viewpoint.sheet.headline):
            said = [told.text for told in happenings[:1]]
            announce(self, " ".join([*said, self.viewpoint.sheet.headline]))
        ticking = self.viewpoint.sheet.checklist is not None
        beside = self._beside_stage
        offered = [panel for panel in self._own if panel.offered]
        usual = next((panel for panel in offered if panel.whole_page), None)
        chosen = self.panel if self.panel in offered else usual
        self.panel = next((panel for panel in offered if panel.insists), chosen)
        self.moves.narrow = beside or self._moves_beside or self._lent
        self.seats.columns = 2 if beside else 1
        low = self._alone or self.viewpoint.viewer is not None or self._moves_beside
        self.log.low = low and not self._lent
        self.log.keyless = self.panel is not None and (self.panel.takes_keys or self._lent)
        self.moves.keyless = self._moves_beside and self.log.keyless
        self.held.refresh()
        for panel in self._own:
            panel.is_open, panel.narrow = panel is self.panel, beside
            panel.refresh()
        self._fill_bar()
        if happenings and not handed_back:
            self.moves.follow_move()
        else:
            self.moves.refresh()
        self._show_seats()
        self._arrange()
        if ticking != self._had_checklist:
            self._had_checklist = ticking
            self.log.show_story(ticking and bool(self.log.story()))
        else:
            self.log.refresh(happenings)

    def _clear_traces(self) -> None:
        """Of whoever kept the console, beyond what is drawn afresh from the sheet."""
        for dialog in self._cards[::-1]:
            dialog.dismiss()
        self.log.search.clear()
        hush(self)

    def _pause(self) -> None:
        self.hide_secrets()  # their keeper is about to leave the laptop
        self._callbacks.pause()

    def _invite_phones(self) -> None:
        if self._alone:  # the players will scan this very screen
            self.hide_secrets()
        self._callbacks.phones()

    def show_phones(self) -> None:
        if self.viewpoint.table.suspense.hiding:
            return
        sheet = self.viewpoint.sheet
        if sheet.holder and not sheet.main and not self.moves.picker:
            self.refresh()
        self._fill_bar()
        self._show_seats()

    def _show_seats(self) -> None:
        self.seats.refresh(keys=not self.moves.uses_digits)

    def _fill_bar(self) -> None:
        own, escapes = (
            self.panel.bar_tiles if self.panel and self._lent else None,
            self._lent or not self.panel,
        )
        phones, proposed = self._callbacks.phones_label(), self._callbacks.proposed()
        self.bar.follow(phones, proposed, own, alone=self._alone, escapes=escapes)

    def _follow_tv(self) -> None:
        self._fill_bar()
        if self.panel:
            self.panel.follow_tv()

    def _more(self) -> None:
        self._open_dialog(MoreDialog(self.viewpoint, self.moves))

    def _tell(self) -> None:
        self._open_dialog(ToldDialog(self.viewpoint.table, self._callbacks.attempt))

    def _rules(self) -> None:
        self._open_dialog(rules_dialog(self.viewpoint.sheet.help, self._callbacks.primer))

    def _footer(self) -> list[Tile]:
        callbacks, viewpoint = self._callbacks, self.viewpoint

        low = viewpoint.sheet.checklist is not None
        tiles = [
            Tile(
                "Curtain",
                lambda: callbacks.curtain(viewpoint),
                hint="" if low else viewpoint.sheet.curtain_hint,
                key="D",
                icon="lock",
                look="quiet",
                size=18,
                name="curtain",
            ),
            Tile(
                "More",
                self._more,
                hint="" if low else "Seats, votes, corrections",
                key="M",
                look="quiet",
                size=18,
                name="more moves",
            ),
        ]
        if viewpoint.viewer is not None:
            back = partial(self.keep_for, None)
            hint = "Hides the secrets"
            tiles[0] = Tile(
                "Hand back", back, hint=hint, key="D", look="navy", size=18, name="hand back"
            )
        panels = [
            panel
            for panel in self.panels
            if panel.offered and not (panel.insists or panel.whole_page)
        ]
        for panel in panels:
            lit = panel is self.panel
            show = partial(self.open_panel, None if lit else panel)
            key = "Esc" if lit else panel.key
            tile = Tile(panel.title, show, key=key, size=18, lit=lit, name=panel.title)
            tiles.insert(-1, tile.wide(136) if lit else tile)
        for tile in tiles if panels else ():
            tile.hint = tile.emblem = ""
        if over := viewpoint.table.game.summary(viewpoint.table.state).over:
            tiles[0] = Tile("New game", callbacks.new_game, key="N", size=18, name="new game")
        if over or (viewpoint.sheet.interval and viewpoint.viewer is None):
            tiles[-1].hint = ""  # three across leave no room for hints
            tiles.insert(1, Tile("Poster", callbacks.poster, key="O", size=18, name="poster"))
        return [tile.high(40 if low else 54) for tile in tiles]

    def _open_drawer(self) -> None:
        self._drawer_shut = False
        self._arrange()

    def _slide(self) -> None:
        self._drawer_shut = not self._drawer_shut
        self.panel = None
        self.keep_for(None)  # the laptop is about to be turned to the table
        if self._drawer_shut:
            notify(self, "The keys still work. F4 brings the buttons back.", good=True)

    def _arrange(self) -> None:
        ticking = self.viewpoint.sheet.checklist is not None
        beside, held = self._beside_stage, self.viewpoint.viewer is not None
        panel = None if self.moves.picker and not (self._moves_beside or self._lent) else self.panel
        shut = beside and self._drawer_shut and not (self.moves.picker or ticking or panel)
        if self._moves_beside:  # its questions need the whole column
            self.log.setVisible(not self.moves.picker)
        if self._arranged == (beside, ticking, shut, held, panel):
            return
        self._arranged, self.stage.fills = (beside, ticking, shut, held, panel), shut
        grows = QSizePolicy.Policy.Ignored if shut else QSizePolicy.Policy.Maximum
        self.stage.setSizePolicy(QSizePolicy.Policy.Ignored, grows)
        if shut:
            self._layout.refill((self.stage, 1))
            return
        if panel and panel.whole_page:
            body = row((panel, 1), margin=10)
        elif panel and panel.beside == "nothing":
            body = row((self._framed(panel), 1), margin=12)
        elif panel and panel.beside == "moves":
            side = column((self.moves, 5), (self.log, 1), gap=8)
            body = row((panel, 900), (side, 430), gap=12, margin=12)
        elif beside:
            wide = ticking or panel
            below = row((self.log, 1)) if wide else row((self.seats, 5), (self.log, 4))
            drawer: Item = (self._framed(panel), panel.share) if panel else (self.moves, 1)
            body = row((column((self.stage, 0), (below, 1)), 2), drawer, gap=14, margin=12)
        else:
            body = row(*self._columns(panel), gap=22, margin=(22, 12, 22, 18))
        self._layout.refill(self.bar, (body, 1))
        if not self.moves.picker and (self.panels or held):
            ((panel and panel.focusProxy()) or self.window()).setFocus()

    def _columns(self, panel: GamePanel | None) -> list[Item]:
        tv = (heading("The stage" if self._alone else "On the TV"), self.stage)
        if panel:
            return [(self._framed(panel), 894), (column(*tv, heading("Log"), (self.log, 1)), 400)]
        left = column(heading("What happens next"), (self.moves, 1))
        if self.viewpoint.sheet.checklist:
            return [(left, 894), (column(*tv, heading("Story and log"), (self.log, 1)), 400)]
        right = column(*tv, heading("At the table"), (self.seats, 1))
        if self.viewpoint.viewer is None:
            return [(left, 520), (column(heading("Log"), (self.log, 1)), 350), (right, 400)]
        own = column(
            heading(f"The {self.viewpoint.sheet.role}’s own"), (self.held, 5), (self.log, 2)
        )
        return [(left, 500), (own, 410), (right, 360)]

    def _back(self, panel: GamePanel) -> Tile:
        if panel.insists:
            back = partial(self.keep_for, None)
            return Tile("Hand back", back, key="Esc", look="navy", size=17, name="hand back")
        return Tile("Back", partial(self.open_panel, None), key="Esc", size=17, name="shut")

    def _framed(self, panel: GamePanel) -> Box:
        self._title.refill((heading(panel.title), 1), self._back(panel).snug(38))
        return column(self._top, (panel, 1), gap=6)
