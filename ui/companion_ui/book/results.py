"""What a search found, each hit with its quest."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.rules.wording import counted
from companion.table.book.book import Book
from companion.table.book.views import Found, Hit
from companion_ui.passages.marks import PaperTile, draw_ground, draw_mark, ruled_heading
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.paint import inset
from companion_ui.theme.text import LEFT, TOP, draw_paragraph, draw_text
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import column, row
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile

_AT_A_TIME = 20


class _HitTile(Tile):
    def __init__(self, hit: Hit, action: Callable[[], object], name: str) -> None:
        self._hit = hit
        self._about = " · ".join(filter(None, ["Secret" * hit.secret, hit.what, hit.chapter]))
        super().__init__(hit.title, action, hint=f"{self._about} {hit.text}", name=name)
        self.high(58 + 20 * min(3, -(-len(hit.text) // 36)))

    def _draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        draw_ground(painter, rect, shown=not self._hit.secret)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        hit, room = self._hit, inset(rect, 10, 5)
        line = QRectF(room.left(), room.top(), room.width() - 24 * hit.secret, 24)
        draw_text(painter, line, hit.title, story_font(17, bold=True), palette.NAVY, smallest=15)
        line = QRectF(room.left(), line.bottom(), room.width(), 20)
        draw_text(painter, line, self._about, label_font(14), palette.SEPIA)
        if hit.secret:
            draw_mark(painter, QPointF(room.right() - 9, room.top() + 12), 11, shown=False)
        room.setTop(line.bottom())
        font, ink = story_font(15), palette.INK
        draw_paragraph(painter, room, hit.text, font, ink, LEFT, valign=TOP, leading=1.3)


class Results(Scroll):
    def __init__(self, book: Book, open_hit: Callable[[Hit], object]) -> None:
        super().__init__(listed := column(gap=6, margin=(0, 0, 6, 8)))
        self._book, self._open, self._listed = book, open_hit, listed
        self._sought, self._most = "", _AT_A_TIME
        self.found: Found | None = None

    def seek(self, sought: str) -> None:
        self._sought, self._most = sought, _AT_A_TIME
        self.refresh()

    def refresh(self) -> None:
        if self.found == (found := self._book.search(self._sought, self._most)):
            return
        self.found = found
        hits = [
            _HitTile(hit, partial(self._open, hit), f"hit {number}")
            for number, hit in enumerate(found.hits, 1)
        ]
        self._listed.refill(
            ruled_heading(counted(len(hits) + found.more, "match", "matches")), *hits
        )
        if found.more:
            self._listed.add(
                row(PaperTile(f"{found.more} more", self._more, name="more hits"), None)
            )
        elif not hits:
            nothing = "No page, passage, told line or deed has all of those words."
            self._listed.add(Label(nothing, story_font(17), palette.SEPIA, wrap=True))
        self._listed.add(None)

    def _more(self) -> None:
        self._most += 2 * _AT_A_TIME
        self.refresh()
