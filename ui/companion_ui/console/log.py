"""What has happened, with undo; and the typed story, to search."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker

from companion.chronicle.search import matches
from companion.rules.happenings import Happening
from companion.rules.seats import Seat
from companion.rules.told import story_so_far
from companion_ui.console.journal import Journal
from companion_ui.console.told_lines import told_tiles
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.containers import Parchment
from companion_ui.widgets.layout import Item, column, kept, row
from companion_ui.widgets.reconcile import renew
from companion_ui.widgets.text import Label, LineEdit
from companion_ui.widgets.tile import Tile

_LINES_SHOWN = 100

UNDO_KEY = "Ctrl+Z"


class LogPanel(Parchment):
    def __init__(self, viewpoint: Viewpoint, tell: Callable[[], object]) -> None:
        self._top, self._foot, self._tell = row(gap=6), row(gap=6), tell
        self.journal = Journal()
        self._side = column(gap=6)
        middle = row((self.journal, 1), self._side, gap=6)
        super().__init__(column(self._top, (middle, 1), self._foot, gap=6, margin=10))
        self._viewpoint = viewpoint
        self._story: list[Happening] | None = None  # while it is shown in place of the log
        self._listed_for: Seat | None = None
        self.low = False  # as it is under the stage
        self.keyless = False  # a panel has the keyboard
        self.journal.itemSelectionChanged.connect(self._show_buttons)
        self.journal.chosen.connect(self._rewind)
        self.search = kept(LineEdit("Search the story", name="search").high(38))
        self.search.leaves_on_escape = True
        self.search.textChanged.connect(self._list)
        self.search.setParent(self)
        self.search.hide()

    def show_story(self, story: bool) -> None:
        self._story = [] if story else None
        self.refresh()

    def story(self) -> list[Happening]:
        viewpoint, table = self._viewpoint, self._viewpoint.table
        journal = table.journal(viewpoint.viewer)
        return story_so_far(journal, table.game.tellable, viewpoint.sheet.searched)

    def retold(self) -> None:
        """A told line or a star has changed."""
        if self._viewpoint.table.suspense.hiding:
            return
        if self._story is not None:
            self._story = self.story()
            self._list()
        self._show_buttons()

    def refresh(self, happenings: Sequence[Happening] = ()) -> None:
        viewpoint = self._viewpoint
        # The story is as long as the game, so it is read again only if it may have changed.
        public = viewpoint.viewer is None and self._listed_for is None
        same = happenings and public and not any(told.data or told.entry for told in happenings)
        if self._story is not None and not same:
            self._story = self.story()
        if self._story is None and happenings and public:
            self._add(len(happenings))
        elif self._story is None or not same:
            self._list()
        self._show_buttons()

    def _add(self, count: int) -> None:
        """Read only the new lines, and one more to see that they follow on from those shown."""
        viewpoint, shown = self._viewpoint, self.journal.told
        *new, known = viewpoint.table.journal().latest(count + 1)[::-1]
        if shown and known == shown[0]:
            self._show([*new, *shown][:_LINES_SHOWN])
        else:
            self._list()

    def _list(self) -> None:
        viewpoint = self._viewpoint
        if self._story is None:
            told = viewpoint.table.journal(viewpoint.viewer).latest(_LINES_SHOWN)[::-1]
        else:
            told = [line for line in self._story if matches(line.quote, self.search.text())]
        self._listed_for = viewpoint.viewer
        self._show(told)

    def _show(self, told: list[Happening]) -> None:
        with QSignalBlocker(self.journal):
            self.journal.list(told, self._viewpoint.seating, in_full=self._story is not None)

    def _show_buttons(self) -> None:
        table = self._viewpoint.table
        winders = [self._winder("Undo", UNDO_KEY, table.undo_label, table.undo)]
        if redo := table.redo_label:
            winders.append(self._winder("Redo", "Ctrl+Y", redo, table.redo))
        attempt = self._viewpoint.attempt
        tiles = told_tiles(table, attempt, self._tell, keys=not self.keyless, brief=self.low)
        if self.low:
            renew(self._foot)
            renew(self._side, *(tile.wide(124).high(36) for tile in tiles), None)
            renew(self._top, *((tile, 1) for tile in winders), *self._finders())
        else:
            renew(self._top, (column(*winders, gap=6), 1))
            telling = row(*((tile.high(38), 1) for tile in tiles), gap=6)
            renew(self._side, None)  # an empty column would allow its row no height
            renew(self._foot, (column(telling, row(*self._finders(), gap=6), gap=6), 1))

    def _winder(self, verb: str, key: str, label: str | None, wind: Callable[[], None]) -> Tile:
        return Tile(
            verb,
            partial(self._viewpoint.attempt, wind),
            hint=(label or "").removesuffix("."),
            key="" if self.keyless else key,
            icon="" if self.low else verb.lower(),
            look="navy",
            size=18,
            refused="" if label else f"There is nothing to {verb.lower()}.",
            name=verb.lower(),
        ).high(54)

    def _finders(self) -> list[Item]:
        key = "" if self.keyless else "F"
        if self._story is not None:
            log = Tile("Log", partial(self.show_story, False), size=16, name="log").snug(38)
            find = Tile("Find", self.search.start_typing, key=key, size=16, name="find").snug(38)
            return [(self.search, 1), find, log]
        story: list[Item] = []
        if self._viewpoint.sheet.searched:
            story.append(Tile("Story", self._find, key=key, size=16, name="story").snug(38))
        if self._earlier_step() is not None:
            rewind = Tile("Rewind to here", self._rewind, look="navy", size=17, name="rewind")
            return [rewind.snug(38), *([] if self.low else [None, *story])]
        if self.low:
            return story
        return [(Label("Select a line to rewind to it", label_font(16), palette.SEPIA), 1), *story]

    def _earlier_step(self) -> int | None:
        """That of the selected line, unless it is the present one."""
        chosen = self.journal.selectedIndexes() if self._story is None else []
        step = self.journal.told[chosen[0].row()].step if chosen else None
        return None if step == self._viewpoint.table.state.step else step

    def _rewind(self) -> None:
        if (step := self._earlier_step()) is not None:
            self._viewpoint.attempt(partial(self._viewpoint.table.go_to, step))

    def _find(self) -> None:
        self.show_story(True)
        self.search.start_typing()
