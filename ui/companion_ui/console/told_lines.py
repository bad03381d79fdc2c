"""Told lines and stars on the console: two buttons for the latest, and a dialog for them all."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from companion.chronicle.search import matches
from companion.rules.happenings import night
from companion.rules.seats import HOST, Seat
from companion.rules.told import Occasion, as_listed, in_brief, just_told, to_tell
from companion.rules.wording import counted
from companion.table.table import Table
from companion_ui.console.fields import Seating
from companion_ui.console.journal import Journal
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.widgets.containers import Dialog, Parchment, Scroll
from companion_ui.widgets.layout import Item, column, row
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.reconcile import renew
from companion_ui.widgets.text import Label, LineEdit, TextEdit
from companion_ui.widgets.tile import Tile

_RECENT = 8
_LISTED = 300  # a search reaches the rest
_PAUSE = 700  # milliseconds without typing, after which the words are saved


def told_tiles(
    table: Table[Any], attempt: Attempt, tell: Callable[[], object], *, keys: bool, brief: bool
) -> list[Tile]:
    """Two buttons: one stars what was just told, and the other calls `tell`."""
    if not table.game.tellable:
        return []
    recent = table.told.occasions(_RECENT)
    latest = to_tell(recent)
    label = "Epitaph" if latest and latest.kind == "death" else "Jot" if brief else "Write it down"
    refused = "" if latest else "Nothing has been told yet."
    return [
        _star(table, attempt, just_told(recent), key="*" * keys),
        Tile(label, tell, key="Z" * keys, size=16, refused=refused, name="tell"),
    ]


def _star(table: Table[Any], attempt: Attempt, occasion: Occasion | None, *, key: str) -> Tile:
    if occasion is None:
        return Tile("Star", key=key, size=16, refused="Nothing has been told yet.", name="star")
    lit, stars = occasion.line_of(HOST).starred, occasion.stars
    press = partial(attempt, partial(table.told.star, occasion.key, HOST, starred=not lit))
    label = counted(stars, "star") if stars else "Star"
    return Tile(label, press, key=key, icon="star", size=16, lit=lit, name="star")


class _Box(TextEdit):
    """One author's words. Enter is `done`, since a told line has no line breaks."""

    def __init__(self, prompt: str, text: str, done: Callable[[], object]) -> None:
        super().__init__(prompt, text)
        self.saved, self._done = text, done

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._done()


class ToldDialog(Dialog):
    """Opens at what was just told. Words are saved as they are typed, and play goes on."""

    def __init__(self, table: Table[Any], attempt: Attempt) -> None:
        super().__init__("The story as told", 1160, tall=True, close="Done")
        self.setObjectName("told")
        self._table, self._attempt = table, attempt
        self._listed: list[Occasion] = []
        self._chosen: Occasion | None = None
        self._boxes: dict[Seat, _Box] = {}
        self._saving = QTimer(self, singleShot=True, interval=_PAUSE)
        self._saving.timeout.connect(self._save)
        self._search = LineEdit("Search the story", name="search told")
        self._search.textChanged.connect(self._list)
        self.journal = Journal()
        self.journal.currentRowChanged.connect(self._choose_row)
        self.journal.chosen.connect(self._start_typing)
        self._editor, self._tools = column(gap=8), row()
        listing = Parchment(column(self._search, (self.journal, 1), gap=8, margin=10))
        editing = column((Scroll(self._editor), 1), self._tools)
        self.add((row((listing, 1), (editing, 1), gap=22), 1))
        self._all = table.told.occasions()
        self._choose(to_tell(self._all[-_RECENT:]))
        self._list()
        table.watch(self._heard)
        table.told.watch(self._heard)

    def dismiss(self) -> None:
        self._table.unwatch(self._heard)
        self._table.told.unwatch(self._heard)
        self._save()
        super().dismiss()

    def back_out(self) -> None:
        """Words that were refused stay in sight, to be shortened."""
        if self._save():
            self.dismiss()

    def _heard(self, *_: object) -> None:
        if not self._table.suspense.hiding:
            self._all = self._table.told.occasions()
            self._list()
            self._show_tools()

    def _list(self) -> None:
        sought = self._search.text()
        found = (one for one in reversed(self._all) if not sought or matches(in_brief(one), sought))
        self._listed = list(found)[:_LISTED]
        keys = [one.key for one in self._listed]
        with QSignalBlocker(self.journal):
            seating = Seating(self._table.state.seats)
            self.journal.list(list(map(as_listed, self._listed)), seating, in_full=True)
            if self._chosen and self._chosen.key in keys:
                self.journal.setCurrentRow(keys.index(self._chosen.key))

    def _choose_row(self, index: int) -> None:
        if index < 0:
            return
        key = self._listed[index].key
        if self._save():
            self._choose(self._table.told.find(key))
            if not self.journal.hasFocus():
                self._start_typing()
        self._list()

    def _start_typing(self) -> None:
        (self.focusProxy() or self).setFocus()

    def _choose(self, occasion: Occasion | None) -> None:
        self._chosen, self._boxes = occasion, {}
        if occasion is None:
            self._editor.refill(Label("Nothing has been told yet."), None)
            return
        told = occasion.happening
        items: list[Item] = [
            Label(told.text, story_font(23, bold=True), wrap=True),
            Label(night(told.at), label_font(16), palette.MIST),
        ]
        words = {
            line.author: line.text for line in (*occasion.telling, *occasion.lines) if line.text
        }
        noting = [HOST] * (occasion.kind == "sentence")
        for author in dict.fromkeys([occasion.teller, *noting, *words]):
            prompt = self._prompt(occasion, author)
            box = self._boxes[author] = _Box(prompt, words.get(author, ""), self.back_out)
            box.setPlaceholderText("Type it if you like, now or on any later day")
            box.setObjectName(f"told by {author}")
            box.textChanged.connect(self._saving.start)
            height = 150 if author == occasion.teller else 86
            items += [Label(prompt, label_font(18, bold=True), palette.GILT), box.high(height)]
        first = self._boxes[occasion.teller]
        for spare in () if first.saved else self._table.told.spare(occasion.teller):
            use = partial(first.setPlainText, spare)
            items.append(
                Tile("Use again", use, hint=spare, look="quiet", size=16, name="use again").high(54)
            )
        self.setFocusProxy(first)
        self._editor.refill(*items, None)
        self._show_tools()

    def _prompt(self, occasion: Occasion, author: Seat) -> str:
        if author == occasion.teller:
            return occasion.ask
        if author == HOST:
            return "A few words to remember it by"
        return f"From {self._table.state.names_by_seat.get(author, 'another player')}"

    def _show_tools(self) -> None:
        key = self._chosen and self._chosen.key
        now = next((one for one in reversed(self._all) if one.key == key), None)
        renew(
            self._tools,
            _star(self._table, self._attempt, now, key="").wide(150).high(46),
            Tile("Show on the TV", self._show_on_tv, icon="tv", size=16, name="show told").snug(46),
            (Label("Saved as you type", label_font(16), palette.MIST), 1),
        )

    def _show_on_tv(self) -> None:
        if self._chosen and self._save():
            self._table.tv.put_up(partial(self._table.told.card, self._chosen.key))

    def _save(self) -> bool:
        self._saving.stop()
        chosen = self._chosen
        for author, box in self._boxes.items():
            text = box.toPlainText()
            if chosen and text != box.saved:
                if self._attempt(partial(self._table.told.write, chosen.key, author, text)):
                    box.saved = text
                elif len(text) > chosen.longest:
                    return False
        return True
