"""The key beside the map. It shows the list of pins, one pin's entry, or a sketch's district."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent

from companion.ink.pins import HEADINGS
from companion.rules.offers import tidy
from companion.table.passages import PassageView
from companion.table.pin_reader import PinReader
from companion_ui.maps.editor.key.parts import GlyphTile
from companion_ui.maps.editor.key.pin_entry import PinEntry
from companion_ui.maps.editor.key.pin_list import PinList
from companion_ui.maps.tools.context import ToolContext
from companion_ui.passages.card import PassageCallbacks, PassageCard
from companion_ui.passages.marks import PaperTile, ruled_heading
from companion_ui.widgets.containers import Parchment, Scroll
from companion_ui.widgets.layout import Item, column, row
from companion_ui.widgets.notice import attempt

_WIDTH = 320
_QUESTIONS = (
    "What was this district before the city sank?",
    "What has become of it since the city rose?",
    "What strange things happen there?",
)


class KeyPanel(Parchment):
    sought = Signal(object)  # the Point of a pin that was chosen here, and may be out of sight

    def __init__(self, context: ToolContext, reader: PinReader | None, *, sketch: bool) -> None:
        """Only a `sketch` has entries of its own: in an expedition they are on the sheet."""
        super().__init__(layout := column(gap=8, margin=12))
        self._layout, self._context, self._reader, self._sketch = layout, context, reader, sketch
        self.entry: PinEntry | None = None
        self._list: PinList | None = None
        self._district: list[PassageCard] = []
        self.setObjectName("key panel")
        self.wide(_WIDTH)
        context.pin_chosen.connect(self._turn)

    def open(self) -> None:
        self._turn(False)

    def toggle(self) -> None:
        if self.isHidden():
            self.open()
        else:
            self._context.choose_pin(0)
            self.hide()

    def finish(self) -> None:
        """Keep whatever is half typed."""
        for part in filter(None, [self.entry, *self._district]):
            part.finish()

    def refresh(self) -> None:
        if self._list:
            self._list.refresh()
        for index, card in enumerate(self._district):
            card.set_passage(self._district_entry(index))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.finish()

    def _turn(self, fresh: bool) -> None:
        context = self._context
        if self.entry is None or self.entry.mark != context.pin:
            if context.key.entry(context.pin):
                self._show_entry()
            else:
                self._show_list()
        self.show()
        if self.entry and (fresh or not self.entry.title.text()):
            self.entry.title.setFocus()

    def _clear(self) -> None:
        self.finish()
        self.entry, self._list, self._district = None, None, []

    def _show_list(self) -> None:
        self._clear()
        self._list = PinList(self._context.key, self._seek)
        district = [PaperTile("The district", self._show_district, name="the district")]
        head = row((ruled_heading("The key"), 1), *(district if self._sketch else []))
        self._layout.refill(head, (self._list, 1))

    def _show_entry(self) -> None:
        self._clear()
        key, mark = self._context.key, self._context.pin
        self.entry = entry = PinEntry(key, mark, self._reader)
        entry.gone.connect(partial(self._leave, mark))
        delete = partial(attempt, self, partial(key.delete, mark))
        steps = [
            GlyphTile("left", "The pin before", partial(self._step, -1), "pin before"),
            GlyphTile("right", "The next pin", partial(self._step, 1), "next pin"),
        ]
        foot = row(None, PaperTile("Delete the pin", delete, name="delete pin"))
        self._page(partial(self._leave, mark), steps, entry, foot)

    def _show_district(self) -> None:
        def write(index: int, typed: str) -> bool:
            return attempt(self, partial(self._context.key.write_district, index, tidy(typed)))

        self._clear()
        self._district = [
            PassageCard(
                self._district_entry(index),
                PassageCallbacks(partial(write, index)),
                label=heading,
                prompt=_QUESTIONS[index],
                narrow=True,
            )
            for index, heading in enumerate(HEADINGS)
        ]
        self._page(self._show_list, [], *self._district)

    def _district_entry(self, index: int) -> PassageView:
        return PassageView(key=f"entry {index}", text=self._context.key.district[index])

    def _page(self, back: Callable[[], object], beside: list[GlyphTile], *items: Item) -> None:
        head = row(PaperTile("All pins", back, name="all pins"), None, *beside, gap=4)
        self._layout.refill(head, (Scroll(column(*items, None, gap=8)), 1))

    def _leave(self, mark: int) -> None:
        if self._context.pin == mark:
            self._context.choose_pin(0)

    def _step(self, by: int) -> None:
        entries = self._context.key.entries
        if entry := self._context.key.entry(self._context.pin):
            self._seek(entries[(entry.number - 1 + by) % len(entries)].mark)

    def _seek(self, mark: int) -> None:
        if entry := self._context.key.entry(mark):
            self._context.choose_pin(mark)
            self.sought.emit(entry.pin.points[0])
