"""One pin's entry, to read and to write: its title, passages, waiting monsters and loot."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter

from companion.games.thoth.tables import bestiary
from companion.ink.keying import MapKey, Things, Words
from companion.ink.pins import LONGEST_TITLE, KeyEntry
from companion.rules.offers import tidy
from companion.table.passages import PassageView
from companion.table.pin_reader import PinReader
from companion_ui.maps.editor.key.parts import Badge, draw_gm_only
from companion_ui.maps.editor.key.things import ThingList
from companion_ui.passages.card import SAVE_AFTER, PassageCallbacks, PassageCard
from companion_ui.passages.marks import PaperTile
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.layout import Painted, column, row
from companion_ui.widgets.notice import attempt
from companion_ui.widgets.text import Label, LineEdit


class _GmOnly(PassageCard):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_gm_only(painter, rect)


class PinEntry(Painted):
    """It lies on parchment, saves as it is typed in, and follows the map and the TV by itself."""

    gone = Signal()  # its pin has been deleted, or undone

    def __init__(self, key: MapKey, mark: int, reader: PinReader | None = None) -> None:
        """With a `reader`, its read-aloud passage can be shown on the TV."""
        super().__init__(layout := column(gap=8))
        self.mark, self._key, self._reader = mark, key, reader
        self._shown: object = None
        self._badge, self._status = Badge(), row(gap=6)
        self.title = LineEdit("Name this place", name="pin title")
        self.title.setMaxLength(LONGEST_TITLE)
        self._saving = QTimer(self, singleShot=True, interval=SAVE_AFTER)
        self._saving.timeout.connect(self._save_title)
        self.title.textEdited.connect(lambda: self._saving.start())
        self.title.editingFinished.connect(self._save_title)
        aloud = PassageCallbacks(
            partial(self._write, "aloud"),
            show=partial(attempt, self, partial(reader.show, key, mark)) if reader else None,
            take_down=reader.tv.take_down if reader else None,
        )
        secret, blank = PassageCallbacks(partial(self._write, "secret")), PassageView(key="")
        self.aloud = PassageCard(
            blank, aloud, label="Read aloud", prompt="What does the party find?", narrow=True
        )
        self.secret = _GmOnly(
            blank, secret, label="GM only", prompt="What is really going on?", narrow=True
        )
        self.aloud.setObjectName("pin aloud")
        self.secret.setObjectName("pin secret")
        self.title.returnPressed.connect(lambda: self.aloud.edit())
        self._lists: dict[Things, ThingList] = {
            "waiting": self._list("waiting", "Add a monster", [*bestiary()]),
            "loot": self._list("loot", "Add loot", []),
        }
        head = row(self._badge, (self.title, 1), gap=4)
        layout.add(head, self._status, self.aloud, self.secret, *self._lists.values())
        stops = [key.map.watch(self.refresh)]
        if reader:
            reader.tv.watch(self.refresh)
            stops.append(partial(reader.tv.unwatch, self.refresh))
        self.destroyed.connect(lambda: [stops.pop()() for _ in stops[:]])
        self.refresh()

    def finish(self) -> None:
        """Keep whatever is half typed."""
        if self._key.entry(self.mark):
            self._save_title()
            self.aloud.finish()
            self.secret.finish()
            for things in self._lists.values():
                things.finish()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.finish()

    def refresh(self) -> None:
        if (entry := self._key.entry(self.mark)) is None:
            self.gone.emit()
            return
        pin = entry.pin
        on_tv = bool(self._reader and self._reader.is_up(self._key, self.mark))
        if not self._saving.isActive() and tidy(self.title.text()) != pin.title:
            self.title.setText(pin.title)
            self.title.setCursorPosition(0)
        self.aloud.set_passage(
            PassageView(key="aloud", text=pin.aloud, kind="aloud", shown=on_tv, on_tv=on_tv)
        )
        self.secret.set_passage(PassageView(key="secret", text=pin.secret))
        shown = entry.number, entry.found, pin.waiting, pin.loot
        if shown != self._shown:
            self._shown, self._badge.entry = shown, entry
            self._badge.update()
            self._show_status(entry)
            for part, things in self._lists.items():
                things.list(getattr(pin, part))

    def _show_status(self, entry: KeyEntry) -> None:
        if self._key.in_play:
            words, change = ("Found", "Hide again") if entry.found else ("Secret", "Mark found")
            flip = partial(attempt, self, partial(self._key.set_found, self.mark, not entry.found))
            tile = PaperTile(change, flip, name="pin found", main=not entry.found)
            self._status.refill((Label(words, label_font(17), palette.SEPIA), 1), tile)

    def _list(self, part: Things, prompt: str, ideas: list[str]) -> ThingList:
        def change(how: Callable[[int, Things, str], None], name: str) -> bool:
            return attempt(self, partial(how, self.mark, part, name))

        add, remove = partial(change, self._key.add_thing), partial(change, self._key.remove_thing)
        return ThingList(part.title(), prompt, add, remove, ideas)

    def _save_title(self) -> None:
        if self._saving.isActive() or self.title.isModified():
            self._saving.stop()
            self.title.setModified(False)
            self._write("title", self.title.text())

    def _write(self, part: Words, typed: str) -> bool:
        text = tidy(typed, lines=part != "title")
        return attempt(self, partial(self._key.write, self.mark, part, text))
