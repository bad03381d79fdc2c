"""A campaign's games, to read and to search. It shows only what the whole table knows."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QSizeF, Qt, QTimer
from PySide6.QtGui import QTextBlock, QTextCursor
from PySide6.QtWidgets import QFrame, QTextBrowser, QTextEdit

from companion.chronicle.blocks import chapter_blocks
from companion.chronicle.gather import Chapter, gather
from companion.chronicle.search import Hit, Index, spans
from companion.rules.happenings import day
from companion.rules.state import counted
from companion.store.campaign import Campaign, GameEntry
from companion_ui.chronicle.document import blocks_of, map_picture, typeset
from companion_ui.console.keys import TakesKeys
from companion_ui.console.sitting import Attempt
from companion_ui.console.widgets.grounds import Parchment, Scroll
from companion_ui.console.widgets.tile import Tile
from companion_ui.console.widgets.words import Label, Line, heading
from companion_ui.console.widgets.zoom import Item, Painted, Zoomed, column, px, row
from companion_ui.console.window import Bar, Page
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font

_HITS_SHOWN = 60
_LEAD = 24  # characters of a passage that are shown before what was found in it
_PAUSE = 200  # milliseconds without typing, after which the search is made


class Reader(QTextBrowser, Zoomed):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._draw = cache(partial(map_picture, campaign, secrets=False))
        self.chapter: Chapter | None = None
        self.setObjectName("reader")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setOpenLinks(False)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(
            f"QTextBrowser {{ background: transparent; color: {palette.INK.name()} }}"
        )

    def read(self, chapter: Chapter) -> None:
        if chapter is not self.chapter:
            self.chapter = chapter
            self.rescale()
        self.verticalScrollBar().setValue(0)

    def rescale(self) -> None:
        self.setExtraSelections([])
        if self.chapter:
            room = QSizeF(px(760), px(560))
            typeset(self.document(), chapter_blocks(self.chapter), self._draw, px(19), room)
            self.document().setDocumentMargin(px(18))
            self.moveCursor(QTextCursor.MoveOperation.Start)

    def mark(self, sought: str, passage: str = "", repeat: int = 0) -> None:
        """Light the sought words everywhere, and turn to that repeat of the passage."""
        marks, places = [], []
        pieces = {" ".join(passage.split()), *passage.split(" · ")} - {""}
        for block in blocks_of(self.document()) if sought.strip() else ():
            found = [self._mark(block, *span) for span in spans(block.text(), sought)]
            marks += found
            if found and pieces.intersection(block.text().split("\u2028")):
                places.append(block)
        self.setExtraSelections(marks)
        if places:
            place = places[min(repeat, len(places) - 1)]
            top = self.document().documentLayout().blockBoundingRect(place).top()
            self.document().size()  # lays out the rest, so that there is room to scroll
            self.verticalScrollBar().setValue(round(top) - self.height() // 3)

    def _mark(self, block: QTextBlock, start: int, end: int) -> QTextEdit.ExtraSelection:
        def position(index: int) -> int:  # Qt counts in UTF-16 units
            return block.position() + len(block.text()[:index].encode("utf-16-le")) // 2

        cursor, mark = QTextCursor(block), QTextEdit.ExtraSelection()
        cursor.setPosition(position(start))
        cursor.setPosition(position(end), QTextCursor.MoveMode.KeepAnchor)
        mark.cursor = cursor
        mark.format.setBackground(palette.NAVY)
        mark.format.setForeground(palette.IVORY)
        return mark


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
        self._index: Index | None = None
        self._hits: list[Hit] = []
        self._hit, self._number = -1, campaign.game().number
        self.reader, self._list = Reader(campaign), column(gap=6)
        self._sought = Line("Search every game", name="search")
        bar = Bar()
        bar.fill(
            campaign.title,
            "The chronicle",
            Tile("Export this game", lambda: export(self._number), size=17, name="export").snug(),
            Tile("Back", back, key="Esc", size=17, name="back").snug(),
        )
        self._scroll = Scroll(self._list)
        left = Painted(column(self._sought, (self._scroll, 1))).wide(410)
        page = Parchment(column(self.reader, margin=(26, 12, 14, 12)))
        super().__init__(
            column(bar, (row(left, (page, 1), gap=20, margin=(22, 16, 22, 18)), 1), gap=0)
        )
        self.setFocusProxy(self._sought)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE)
        self._timer.timeout.connect(self._search)
        self._sought.textEdited.connect(lambda _: self._timer.start())
        self._sought.returnPressed.connect(self._next_hit)
        self._open(self._number)

    def leave(self) -> None:
        self._timer.stop()

    def take_key(self, key: str) -> bool:
        scroll = self.reader.verticalScrollBar()
        page = scroll.pageStep() - px(40)
        by = {"Up": -px(60), "Down": px(60), "PgUp": -page, "PgDown": page}.get(key, 0)
        scroll.setValue(scroll.value() + by)
        return bool(by)

    def _chapter(self, number: int) -> Chapter | None:
        """A damaged game is reported, and leaves the others readable."""

        def load() -> None:
            chronicle = gather(self._campaign, number, score_lines=False, secrets=False)
            self._chapters[number] = chronicle.games[0]

        if number not in self._chapters:
            self._attempt(load)
        return self._chapters.get(number)

    def _open(self, number: int) -> None:
        if chapter := self._chapter(number):
            self._number = number
            self._attempt(partial(self.reader.read, chapter))
        self._show_list()

    def _search(self) -> None:
        self._timer.stop()
        if self._index is None:
            self._index = Index(filter(None, (self._chapter(g.number) for g in self._games)))
        self._hits, self._hit = self._index.find(self._sought.text()), -1
        self.reader.mark(self._sought.text())
        self._show_list()

    def _next_hit(self) -> None:
        if self._timer.isActive():
            self._search()
        if self._hits:
            self._go_to((self._hit + 1) % min(len(self._hits), _HITS_SHOWN))

    def _go_to(self, index: int) -> None:
        self._hit, hit = index, self._hits[index]
        self._open(hit.game)
        self.reader.mark(self._sought.text(), hit.passage, self._hits[:index].count(hit))
        lit = next(
            tile for tile in self._scroll.findChildren(Tile) if tile.lit and tile.isVisible()
        )
        QTimer.singleShot(0, lit, partial(self._scroll.ensureWidgetVisible, lit))

    def _show_list(self) -> None:
        items: list[Item]
        if not self._sought.text().strip():
            items = [heading("Games"), *map(self._game_tile, self._games)]
        else:
            items = [heading(counted(len(self._hits), "passage") if self._hits else "Not found")]
            items += map(self._hit_tile, range(min(len(self._hits), _HITS_SHOWN)))
            if len(self._hits) > _HITS_SHOWN:
                more = f"These are the first {_HITS_SHOWN}. Add a word to narrow them down."
                items.append(Label(more, label_font(17), wrap=True))
        self._list.refill(*items, None)

    def _game_tile(self, game: GameEntry) -> Tile:
        return Tile(
            game.summary.title,
            partial(self._open, game.number),
            hint=f"Game {game.number} · {day(game.played)} · {game.summary.progress}",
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
