"""The contents, on leather beside the open book."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.portraits.busts import Bust
from companion.table.book.book import Book
from companion.table.book.views import Group, Item
from companion_ui.book.pictures import Art, draw_page_picture
from companion_ui.passages.marks import draw_mark
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.paint import inset, rounded, stroke
from companion_ui.theme.text import RIGHT, draw_text
from companion_ui.widgets import layout
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import Grid, column
from companion_ui.widgets.tile import Tile, plain_tip

_AT_FIRST, _MORE, _FACES_ACROSS = 8, 100, 6
_SHORT_NAME = 8  # two such fit side by side


class _Heading(Tile):
    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        at = QPointF(rect.left() + 8, rect.center().y())
        draw_glyph(painter, at, 11, "down" if self.emblem else "right", palette.GILT)
        room = rect.adjusted(20, 0, -4, 0)
        room.setRight(
            draw_text(painter, room, self.hint, label_font(15), palette.MIST, RIGHT).left()
        )
        draw_text(painter, room, self.label, title_font(15), palette.GILT, smallest=14)


class _Entry(Tile):
    """A page's line in the contents. With `art`, it shows only the page's picture."""

    def __init__(
        self, item: Item, turn: Callable[[], object], face: Bust | None, art: Art | None
    ) -> None:
        hint = "Secret" if item.secret else item.aside
        super().__init__(item.title, turn, hint=hint, look="bare", name=f"page {item.title}")
        self._item, self._face, self._art, self.open = item, face, art, False
        self.setToolTip(plain_tip(item.title))
        self.high(44 if art else 30)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        item, room = self._item, inset(rect, 5, 0)
        if self.open:
            stroke(painter, rounded(rect, 7), palette.GILT, 1.8)
        if self._art:
            draw_page_picture(painter, inset(rect, 0.5), self._face, item.picture, self._art)
            return
        if self._face:
            place = QRectF(room.left(), rect.top(), 21, rect.height())
            draw_page_picture(painter, place, self._face, "", lambda *_: None)
        elif item.number:
            draw_text(painter, room, str(item.number), label_font(14), palette.MIST)
        room.setLeft(room.left() + (26 if self._face or item.number > 9 else 16))
        end = QPointF(room.right() - 9, rect.center().y())
        if item.secret:
            draw_mark(painter, end, 10, shown=False)
        elif item.progress == "done":
            draw_glyph(painter, end, 14, "tick", palette.GOOD)
        elif item.progress == "given up":
            draw_glyph(painter, end, 11, "cross", palette.MIST)
        elif item.aside:
            taken = draw_text(painter, room, item.aside, label_font(14), palette.GILT, RIGHT)
            room.setRight(taken.left() + 18)
        room.setRight(room.right() - 22 * bool(item.secret or item.aside))
        draw_text(painter, room, item.title, story_font(16), palette.IVORY, smallest=15)


def _is_short_hero(item: Item) -> bool:
    return item.kind == "hero" and len(item.title) <= _SHORT_NAME and not item.aside


class Contents(Scroll):
    def __init__(self, book: Book, art: Art, turn_to: Callable[[str], object]) -> None:
        super().__init__(listed := column(gap=0))
        self._book, self._art, self._turn_to, self._listed = book, art, turn_to, listed
        self._most: dict[str, int] = {}  # by heading; 0 while it is folded
        self._entries: dict[str, _Entry] = {}
        self._open = ""
        self._shown: object = None

    def mark(self, key: str) -> None:
        for one, lit in ((self._open, False), (key, True)):
            if entry := self._entries.get(one):
                entry.open = lit
                entry.update()
        self._open = key

    def refresh(self) -> None:
        groups = self._book.contents()
        faces = {
            item.key: self._book.face(item.key) for group in groups for item in self._some(group)
        }
        if self._shown == (groups, faces):
            return
        self._shown, self._entries = (groups, faces), {}
        items = [item for group in groups for item in self._group(group, faces)]
        self._listed.refill(*items, None)
        self.mark(self._open)

    def _some(self, group: Group) -> tuple[Item, ...]:
        """The items to list: the latest quests and heroes, or the first of any other kind."""
        kind = group.items[0].kind
        most = self._most.get(group.heading, 2 * _FACES_ACROSS if kind == "god" else _AT_FIRST)
        return group.items[-most:] if most and kind in ("quest", "hero") else group.items[:most]

    def _group(self, group: Group, faces: dict[str, Bust | None]) -> list[layout.Item]:
        some, name = self._some(group), group.heading
        fold = partial(self._show, name, 0 if some else None)
        count, icon = str(len(group.items)), "down" * bool(some)
        heading = _Heading(name, fold, hint=count, icon=icon, look="bare", name=name).high(36)
        art = self._art if group.items[0].kind == "god" else None
        entries = {
            item.key: _Entry(item, partial(self._turn_to, item.key), faces[item.key], art)
            for item in some
        }
        self._entries |= entries
        if art:
            return [heading, Grid(list(entries.values()), _FACES_ACROSS, gap=0)]
        if some == group.items and all(_is_short_hero(item) for item in some):
            return [heading, Grid(list(entries.values()), 2, gap=0)]
        left = len(group.items) - len(some) if some else 0
        more = partial(self._show, name, len(some) + _MORE)
        tiles = (
            [Tile(f"{left} more", more, look="quiet", size=16, name=f"more {name}")] if left else []
        )
        return [heading, *entries.values(), *(tile.high(30) for tile in tiles)]

    def _show(self, heading: str, most: int | None) -> None:
        self._most.pop(heading, None)
        if most is not None:
            self._most[heading] = most
        self.refresh()
