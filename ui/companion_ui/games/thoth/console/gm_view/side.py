"""The column beside the GM's map. It turns to whichever page was last asked for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QScrollBar, QSizePolicy, QWidget

from companion.games.thoth.state import Expedition
from companion.games.thoth.views import pointing
from companion.games.thoth.views.models import Screen
from companion.ink.keying import MapKey
from companion.ink.pins import KeyEntry
from companion.table.pin_reader import PinReader
from companion_ui.console.game_panel import PageParts
from companion_ui.games.thoth.console.gm_view import pages
from companion_ui.games.thoth.console.gm_view.pages import PageCallbacks
from companion_ui.maps.editor.key.pin_entry import PinEntry
from companion_ui.passages.marks import PaperTile
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import Item, Painted, column, row
from companion_ui.widgets.notice import attempt
from companion_ui.widgets.tile import Tile

Leaf = Literal["district", "pin", "writing", "monster", "log", "notes"]


class Side(Painted):
    def __init__(
        self,
        parts: PageParts,
        reader: PinReader,
        do: PageCallbacks,
        moves: Callable[[], Sequence[Tile]],
        turn_to: Callable[[Leaf, int], object],
    ) -> None:
        super().__init__(layout := column(gap=6))
        self._layout, self._parts, self._reader = layout, parts, reader
        self._do, self._moves, self._turn_to = do, moves, turn_to
        self.leaf: Leaf = "district"
        self.number = 0  # of the pin's mark, or of the monster
        self._shown: object = None
        self._turned_to: object = None
        self._writing: PinEntry | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def clear(self) -> None:
        self._lay(None, list)

    def follow(self, trip: Expedition, screen: Screen, key: MapKey | None) -> None:
        """A page that would look the same stays, with its scrolling and whatever is half typed."""
        parts, entry = self._parts, key.entry(self.number) if key else None
        card = next((one for one in screen.monsters if one.number == self.number), None)
        if self.leaf == "log":
            self._lay("log", lambda: [(parts.log, 1)])
        elif self.leaf == "notes":
            back = partial(Tile, "Back to the district", self._do.to_district, size=16)
            self._lay("notes", lambda: [(parts.held, 1), back(name="the district").high(36)])
        elif self.leaf == "writing" and key and entry:
            self._lay((key, self.number), partial(self._entry_to_write, key))
        elif self.leaf == "pin" and key and entry:
            self._show_pin(trip, key, entry)
        elif self.leaf == "monster" and card:
            presets = pointing.card_presets(trip, card.number)
            self._lay((card, presets), lambda: [pages.monster_page(card, presets, self._do)])
        else:
            self.leaf, self.number = "district", 0
            entries, moves = key.entries if key else (), self._moves()
            labels = [(tile.label, tile.refused) for tile in moves]
            shown = screen.title, screen.entries, screen.meanings, screen.monsters, entries, labels
            self._lay(shown, lambda: [pages.district_page(screen, entries, moves, self._do)])

    def _show_pin(self, trip: Expedition, key: MapKey, entry: KeyEntry) -> None:
        things = [*pointing.things_at(trip, entry).values()]
        send = None if pointing.is_at(trip, entry) else pointing.send_to(entry)
        up, show = self._reader.is_up(key, entry.mark), None
        if up:
            show = Tile("Take down", self._reader.tv.take_down, key="F", size=16, name="pin down")
        elif entry.pin.aloud:
            put_up = partial(attempt, self, partial(self._reader.show, key, entry.mark))
            label = "Show" if send else "Show on the TV"
            show = Tile(label, put_up, key="F", size=16, name="pin show")
        edit = partial(self._turn_to, "writing", entry.mark)
        make = partial(pages.pin_page, entry, things, show, send, edit, self._do)
        self._lay((entry, things, send, up), lambda: [make()])

    def _entry_to_write(self, key: MapKey) -> list[QWidget]:
        mark = self.number
        self._writing = PinEntry(key, mark, self._reader)
        done = PaperTile("Done", partial(self._turn_to, "pin", mark), name="done", main=True)
        delete = PaperTile("Delete the pin", partial(attempt, self, partial(key.delete, mark)))
        body = Scroll(column(self._writing, None))
        return [pages.page((body, 1), row(delete, None, done))]

    def _scroll_bars(self) -> list[QScrollBar]:
        return [
            one.verticalScrollBar() for one in self.findChildren(Scroll) if one.isVisibleTo(self)
        ]

    def _lay(self, shown: object, make: Callable[[], Sequence[Item]]) -> None:
        if shown == self._shown:
            return
        self._shown, writing, self._writing = shown, self._writing, None
        if writing:
            writing.finish()
        same, self._turned_to = (
            self._turned_to == (self.leaf, self.number),
            (self.leaf, self.number),
        )
        scrolled = [bar.value() for bar in self._scroll_bars() if same]
        self._layout.refill(*make())
        for bar, value in zip(self._scroll_bars(), scrolled, strict=False):
            bar.setValue(value)
            bar.rangeChanged.connect(lambda *_, bar=bar, value=value: bar.setValue(value))
        if self._writing and not self._writing.title.text():
            self._writing.title.setFocus()
