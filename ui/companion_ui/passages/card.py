"""One passage, to read and to edit. It knows no store: it is given a value and callbacks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QScrollArea, QWidget

from companion.table.passages import PassageView, Span
from companion_ui.passages.linked_text import Follow, LinkedText
from companion_ui.passages.marks import Mark, PaperTile, draw_ground
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.widgets.containers import Cell
from companion_ui.widgets.layout import Grid, Item, column, kept, row, zoom
from companion_ui.widgets.text import Label, TextEdit

SAVE_AFTER = 500  # ms of rest
_LAID_OUT = 30  # ms
_FEWEST_LINES, _MOST_LINES = 3, 10

Act = Callable[[], object]


@dataclass(frozen=True)
class PassageCallbacks:
    """A button is offered for each that is given."""

    edit: Callable[[str], object]  # at each pause in the typing; False if it was refused
    done: Callable[[str], object] | None = None  # the editor has been put away
    show: Act | None = None  # on the TV
    take_down: Act | None = None
    hide: Act | None = None
    delete: Act | None = None
    switch_kind: Callable[[str], object] | None = None
    hand_on: Mapping[str, Act] = field(default_factory=dict)  # by the player's name
    follow: Follow | None = None


def scroll_to(widget: QWidget) -> None:
    """Scrolls the widget into view, once it has been laid out."""
    area = widget.parentWidget()
    while area and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if isinstance(area, QScrollArea):
        QTimer.singleShot(_LAID_OUT, widget, partial(area.ensureWidgetVisible, widget, 0, 20))


class _Pad(TextEdit):
    """It grows with its text. Esc and Ctrl+Enter put it away, unless it `stays`."""

    finished = Signal()
    stays = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        command = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        if (event.key() == Qt.Key.Key_Escape and not self.stays) or (entered and command):
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def fit_text(self) -> None:
        lines = min(max(self.document().size().height(), _FEWEST_LINES), _MOST_LINES)
        self.high(round(lines * self.fontMetrics().lineSpacing() / zoom()) + 34)


class PassageCard(Cell):
    """A `narrow` one has its buttons under its text. `label` says what the passage is for."""

    def __init__(
        self,
        passage: PassageView,
        callbacks: PassageCallbacks,
        *,
        label: str = "",
        prompt: str = "Write here.",
        narrow: bool = False,
    ) -> None:
        super().__init__(layout := column(gap=4, margin=(12, 8, 12, 10)))
        self.passage, self._callbacks, self._layout = passage, callbacks, layout
        self._label, self._prompt, self._narrow = label, prompt, narrow
        self.pad: _Pad | None = None
        self._saving = QTimer(self, singleShot=True, interval=SAVE_AFTER)
        self._saving.timeout.connect(self.save)
        self._unsaved, self._show_key = False, ""
        self.setObjectName(f"passage {passage.key}")
        self._fill()

    def set_passage(self, passage: PassageView) -> None:
        """Words that are being typed stay as they are."""
        before, self.passage = self.passage, passage
        typed = {"text": passage.text, "spans": passage.spans} if self.pad else {}
        if before.model_copy(update=typed) != passage:
            self._fill()
            self.update()

    def set_show_key(self, key: str) -> None:
        if key != self._show_key:
            self._show_key = key
            self._fill()

    def edit(self, *, stays: bool = False) -> None:
        if not self.passage.editable:
            return
        if not self.pad:
            self.pad = pad = kept(_Pad(self._prompt, self.passage.text))
            pad.setObjectName("pad")
            pad.stays = stays
            pad.textChanged.connect(self._typed)
            pad.document().documentLayout().documentSizeChanged.connect(pad.fit_text)
            pad.finished.connect(self.finish)
            pad.fit_text()
            self._fill()
        self.pad.setFocus()
        scroll_to(self)

    def save(self) -> bool:
        self._saving.stop()
        if self.pad and self._unsaved:
            self._unsaved = self._callbacks.edit(self.pad.toPlainText()) is False
        return not self._unsaved

    def finish(self) -> None:
        """Words that could not be saved stay in the editor."""
        if not self.save() or not (pad := self.pad):
            return
        self.pad = None
        self._fill()
        pad.deleteLater()
        if self._callbacks.done:
            self._callbacks.done(pad.toPlainText())

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.finish()

    def _typed(self) -> None:
        self._unsaved = True
        scroll_to(self)
        self._saving.start()

    def _fill(self, *instead: Item) -> None:
        passage = self.passage
        purpose = self._label or "To read aloud" * (passage.kind == "aloud")
        mark = Mark(" · ".join(filter(None, [purpose, passage.about])), shown=passage.shown)
        body: Item = self.pad or self._words()
        if instead:
            self._layout.refill(mark, body, *instead)
        elif self._narrow or self.pad:
            tiles = self._tiles()
            self._layout.refill(mark, body, *[row(None, *tiles, gap=4)] * bool(tiles))
        else:
            self._layout.refill(row((mark, 1), *self._tiles(), gap=4), body)

    def _words(self) -> LinkedText:
        passage, aloud = self.passage, self.passage.kind == "aloud"
        spans = passage.spans or [Span(text=passage.text or self._prompt)]
        ink = palette.INK if passage.text else palette.SEPIA
        words = LinkedText(spans, self._callbacks.follow, story_font(17 + aloud, italic=aloud), ink)
        words.pressed.connect(self.edit)
        return words

    def _tiles(self) -> list[PaperTile]:
        passage, do, tiles = self.passage, self._callbacks, []
        if self.pad:
            if do.delete or do.hand_on or do.switch_kind:
                tiles.append(PaperTile("More", self._offer_more, name="more for passage"))
            return [*tiles, PaperTile("Done", self.finish, name="done writing", main=True)]
        if passage.editable:
            tiles.append(PaperTile("Edit", self.edit, name="edit passage"))
        if do.hide and passage.hideable:
            tiles.append(PaperTile("Hide again", do.hide, name="hide again"))
        crowded = self._narrow and len(tiles) > 1
        if passage.on_tv and do.take_down:
            tiles.append(PaperTile("Take down", do.take_down, name="take down", main=True))
        elif do.show and passage.text:
            aloud = passage.kind == "aloud"
            show = do.show if aloud or passage.shown else partial(self._ask_to_show, do.show)
            label = "TV" if crowded else "Show on the TV"
            tiles.append(
                PaperTile(label, show, icon="tv", key=self._show_key, name="show on tv", main=aloud)
            )
        return tiles

    def _ask_to_show(self, show: Act) -> None:
        question = Label("Show this to everyone?", label_font(17, bold=True), palette.RED)
        sure = PaperTile("Yes, show it", partial(self._choose, show), name="sure", main=True)
        self._fill(question, row(sure, None, PaperTile("Keep it secret", self._fill, name="back")))

    def _offer_more(self) -> None:
        do, choices = self._callbacks, dict[str, Act]()
        if not self.save() or not self.pad:
            return
        if switch := do.switch_kind:
            label = "A plain note" if self.passage.kind == "aloud" else "To read aloud"
            choices[label] = lambda: switch(self.pad.toPlainText() if self.pad else "")
        if do.delete:
            choices["Delete"] = partial(self._delete, do.delete)
        if not self.passage.shown:
            choices |= {f"Hand to {name}": act for name, act in do.hand_on.items()}
        tiles = [
            PaperTile(label, partial(self._choose, act), name=label.lower()).wide(60, 400)
            for label, act in choices.items()
        ]
        back = PaperTile("Back", self._fill, name="back")
        self._fill(Grid(tiles, 2 if self._narrow else 3, gap=4), row(None, back))

    def _delete(self, delete: Act) -> None:
        self.finish()
        delete()

    def _choose(self, act: Act) -> None:
        self._fill()
        act()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_ground(painter, rect, shown=self.passage.shown)
