"""The list of a map's pins, which finds and reorders them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from companion.ink.keying import MapKey
from companion.ink.pins import KeyEntry
from companion_ui.maps.editor.key.parts import GlyphTile
from companion_ui.maps.render.pins import draw_pin
from companion_ui.passages.marks import PaperTile
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.text import draw_paragraph
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import UNLIMITED, Item, Painted, column, px, row
from companion_ui.widgets.notice import attempt
from companion_ui.widgets.text import Label, LineEdit

_ROW, _GAP = 44, 4
_NO_PINS = "Take the Pin tool and click a place. A pin is secret until the GM marks it found."


class _Row(PaperTile):
    """A click opens its pin. Dragged up or down, it takes another place in the key."""

    def __init__(
        self, entry: KeyEntry, choose: Callable[[], object], shift: Callable[[int], object] | None
    ) -> None:
        super().__init__(entry.title, choose, name=f"pin {entry.number}")
        self._entry, self._shift = entry, shift
        self.setAccessibleName(f"{entry.number}. {entry.title}{', found' * entry.found}")
        self.wide(60, UNLIMITED).high(_ROW)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        places = int(event.position().y() // px(_ROW + _GAP))
        super().mouseReleaseEvent(event)
        if places and self._shift:
            self._shift(places)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        draw_pin(painter, QPointF(rect.left() + 21, rect.center().y() - 3), 26, self._entry)
        words, font = rect.adjusted(42, 1, -4, -1), story_font(17, bold=True)
        draw_paragraph(painter, words, self.label, font, palette.INK, smallest=14, leading=1.1)


class PinList(Painted):
    def __init__(self, key: MapKey, choose: Callable[[int], object]) -> None:
        self._key, self._choose, self._rows = key, choose, column(gap=_GAP)
        self._shown: object = None
        self._find = LineEdit("Find a pin", name="find pin").high(38)
        super().__init__(column(self._find, (Scroll(self._rows), 1), gap=8))
        self._find.textChanged.connect(lambda: self.refresh())
        self._find.returnPressed.connect(self._choose_first)
        self.refresh()

    def refresh(self) -> None:
        entries, matches = self._key.entries, self._matches()
        shown = len(entries), [(e.mark, e.number, e.title, e.found) for e in matches]
        if shown == self._shown:
            return
        self._shown = shown
        rows = [self._row(entry, movable=len(matches) == len(entries) > 1) for entry in matches]
        none = "No pin has those words." if entries else _NO_PINS
        self._rows.refill(*(rows or [Label(none, label_font(17), palette.SEPIA, wrap=True)]), None)

    def _matches(self) -> list[KeyEntry]:
        return [entry for entry in self._key.entries if entry.matches(self._find.text())]

    def _choose_first(self) -> None:
        for entry in self._matches()[:1]:
            self._choose(entry.mark)

    def _row(self, entry: KeyEntry, *, movable: bool) -> Item:
        def shift(by: int) -> None:
            attempt(self, partial(self._key.reorder, entry.mark, by))

        choose = partial(self._choose, entry.mark)
        if entry.found or not movable:
            return _Row(entry, choose, None)
        return row(
            (_Row(entry, choose, shift), 1),
            GlyphTile("chevron", f"Move {entry.title} up", partial(shift, -1), f"up {entry.mark}"),
            GlyphTile("down", f"Move {entry.title} down", partial(shift, 1), f"down {entry.mark}"),
            gap=3,
        )
