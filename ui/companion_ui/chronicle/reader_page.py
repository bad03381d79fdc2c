"""The page for reading and searching a campaign's games. It shows only what is public."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from companion.chronicle.model import Chapter, chapter_of
from companion.chronicle.search import Hit, Index, spans
from companion.rules.happenings import night
from companion.rules.wording import counted
from companion.store.campaign import Campaign, GameEntry
from companion_ui.chronicle.inline_progress import InlineProgress
from companion_ui.chronicle.reader import Reader
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.containers import Parchment, Scroll
from companion_ui.widgets.keys import TakesKeys
from companion_ui.widgets.layout import Item, Painted, column, px, row
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.text import Label, LineEdit, heading
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import Bar, Page

_HITS_SHOWN = 60
_LEAD = 24  # characters of a passage that are shown before what was found in it
_GAMES_AT_ONCE, _MAPS_AT_ONCE = 4, 2  # more than these take long enough to show progress
_PAUSE = 200  # milliseconds without typing, after which the search is made


class ReadingPage(Page, TakesKeys):
    def __init__(
        self,
        campaign: Campaign,
        *,
        attempt: Attempt,
        export: Callable[[int], object],
        back: Callable[[], object],
    ) -> None:
        self._campaign, self._attempt = campaign, attempt
        self._games = sorted(campaign.games(), key=lambda game: -game.number)
        self._chapters: dict[int, Chapter] = {}
        self._index, self._searched = Index(), 0
        self._progress = InlineProgress(attempt)
        self._hits: list[Hit] = []
        self._hit, self._number = -1, campaign.game().number
        self.reader, self._list = Reader(campaign), column(gap=6)
        self._sought = LineEdit("Search every game", name="search")
        bar = Bar()
        bar.fill(
            campaign.title,
            "The chronicle",
            Tile("Export this game", lambda: export(self._number), size=17, name="export").snug(),
            Tile("Back", back, key="Esc", size=17, name="back").snug(),
        )
        self._scroll = Scroll(self._list)
        left = Painted(column(self._sought, self._progress, (self._scroll, 1))).wide(410)
        page = Parchment(column(self.reader, margin=(26, 12, 14, 12)))
        super().__init__(
            column(bar, (row(left, (page, 1), gap=20, margin=(22, 16, 22, 18)), 1), gap=0)
        )
        self.setFocusProxy(self._sought)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE)
        self._timer.timeout.connect(self._search)
        self._sought.textEdited.connect(lambda _: self._timer.start())
        self._sought.returnPressed.connect(self._next_hit)
        self._show_list()
        self._open(self._number)

    def leave(self) -> None:
        self._timer.stop()
        self._progress.stop()

    def key_places(self) -> list[QWidget]:
        """While there is work to stop, Esc stops it."""
        return [self] if self._progress.isHidden() else [self._progress, self]

    def take_key(self, key: str) -> bool:
        if key in ("Up", "Down") and isinstance(self.window().focusWidget(), Tile):
            return False  # they move along the list
        scroll = self.reader.verticalScrollBar()
        page = scroll.pageStep() - px(40)
        by = {"Up": -px(60), "Down": px(60), "PgUp": -page, "PgDown": page}.get(key, 0)
        scroll.setValue(scroll.value() + by)
        return bool(by)

    def _chapter(self, number: int) -> Chapter | None:
        """A damaged game is reported, and leaves the others readable."""

        def load() -> None:
            self._chapters[number] = chapter_of(self._campaign, self._campaign.game(number))

        if number not in self._chapters:
            self._attempt(load)
        return self._chapters.get(number)

    def _open(self, number: int) -> None:
        self._progress.run(self._opening(number))

    def _opening(self, number: int) -> Iterator[str]:
        if chapter := self._chapter(number):
            for index, plate in enumerate(chapter.maps if chapter != self.reader.chapter else ()):
                if index >= _MAPS_AT_ONCE:
                    yield f"Drawing map {index + 1} of {len(chapter.maps)}"
                self.reader.picture(plate)
            self._number = number
            self.reader.read(chapter)
        self._show_list()

    def _search(self) -> None:
        self._timer.stop()
        self._progress.run(self._searching())

    def _searching(self) -> Iterator[str]:
        """The latest games first. What has been read once is kept, even if it is stopped."""
        unread = self._games[self._searched :] if self._sought.text().strip() else []
        for index, game in enumerate(unread):
            if index and index % _GAMES_AT_ONCE == 0:
                self._show_hits()
                yield f"Searching game {self._searched + 1} of {len(self._games)}"
            if chapter := self._chapter(game.number):
                self._index.add(chapter)
            self._searched += 1
        self._show_hits()
        self.reader.mark(self._sought.text())

    def _show_hits(self) -> None:
        self._hits, self._hit = self._index.find(self._sought.text()), -1
        self._show_list()

    def _next_hit(self) -> None:
        self._progress.run(self._finding_next())

    def _finding_next(self) -> Iterator[str]:
        if self._timer.isActive() or self._searched < len(self._games):
            self._timer.stop()
            yield from self._searching()
        if self._hits:
            yield from self._going_to((self._hit + 1) % min(len(self._hits), _HITS_SHOWN))

    def _go_to(self, index: int) -> None:
        self._progress.run(self._going_to(index))

    def _going_to(self, index: int) -> Iterator[str]:
        self._hit, hit = index, self._hits[index]
        yield from self._opening(hit.game)
        self.reader.mark(self._sought.text(), hit.pieces, self._hits[:index].count(hit))
        for tile in self._scroll.findChildren(Tile):
            if tile.lit and tile.isVisible():
                QTimer.singleShot(0, tile, partial(self._scroll.ensureWidgetVisible, tile))

    def _show_list(self) -> None:
        items: list[Item]
        if not self._sought.text().strip():
            items = [heading("Games"), *map(self._game_tile, self._games)]
        else:
            items = [heading(counted(len(self._hits), "passage") if self._hits else "Not found")]
            items += map(self._hit_tile, range(min(len(self._hits), _HITS_SHOWN)))
            if advice := self._advice():
                items.insert(1, Label(advice, label_font(17), wrap=True))
        self._list.refill(*items, None)

    def _advice(self) -> str:
        if self._searched < len(self._games):
            return f"So far, in the latest {self._searched} games. Enter searches the rest."
        if len(self._hits) > _HITS_SHOWN:
            return f"These are the first {_HITS_SHOWN}. Add a word to narrow them down."
        return "" if self._hits else "No passage has all of those words. Try fewer."

    def _game_tile(self, game: GameEntry) -> Tile:
        return Tile(
            game.summary.title,
            partial(self._open, game.number),
            hint=f"Game {game.number} · {night(game.played)} · {game.summary.progress}",
            lit=game.number == self._number,
            name=f"game {game.number}",
        ).high(62)

    def _hit_tile(self, index: int) -> Tile:
        hit = self._hits[index]
        found = min(spans(hit.passage, self._sought.text()), default=(0, 0))[0]
        start = hit.passage.rfind(" ", 0, max(0, found - _LEAD)) + 1
        return Tile(
            f"Game {hit.game} · {hit.title[:30]}",
            partial(self._go_to, index),
            hint="…" * bool(start) + hit.passage[start : start + 160],
            look="quiet",
            lit=index == self._hit,
            size=16,
            name=f"hit {index}",
        ).high(78)
