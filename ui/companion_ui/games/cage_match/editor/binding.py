"""The draft that the editor's tabs share, and the controls that are bound to its fields."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRegularExpression, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QApplication, QWidget

from companion.games.cage_match.authoring.draft import Draft, Spot
from companion.games.cage_match.setup import CONTENT
from companion_ui.theme.fonts import label_font
from companion_ui.widgets import keys
from companion_ui.widgets.containers import Dialog, Overlay, Scroll
from companion_ui.widgets.layout import Box, Grid, Item, column
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.text import Label, LineEdit, TextEdit
from companion_ui.widgets.tile import Tile, switch

_LONGEST_LINE = 2_000


def name_of(spot: Spot) -> str:
    return " ".join(map(str, spot))


class DraftBinding(QObject):
    typed = Signal()  # the controls are as they should be, and must keep their focus
    reshaped = Signal()
    moved = Signal()

    def __init__(self, draft: Draft, attempt: Attempt, lay_over: Callable[[Overlay], None]) -> None:
        super().__init__()
        self.draft, self.attempt, self.lay_over = draft, attempt, lay_over
        self.spot: Spot = ("title",)

    def do(self, change: Callable[[], Spot | None]) -> None:
        """Make a change that needs new controls, and go to the place that it gives."""

        def work() -> None:
            self.spot = change() or self.spot
            self.reshaped.emit()

        self.attempt(work)

    def put(self, spot: Spot, value: object) -> None:
        self.do(partial(self.draft.put, spot, value))

    def go_to(self, spot: Spot) -> None:
        self.do(lambda: spot)

    def line(self, spot: Spot, prompt: str) -> LineEdit:
        line = LineEdit(prompt, self.draft.get(spot, ""))
        line.setMaxLength(max(_LONGEST_LINE, len(line.text())))
        line.setCursorPosition(0)
        line.textEdited.connect(partial(self._type, spot))
        self._bind(line, spot)
        return line

    def number(self, spot: Spot, prompt: str, low: int, high: int) -> LineEdit:
        """Empty is no number at all."""
        line = LineEdit(prompt, str(self.draft.get(spot, "")))
        digits = f"{'[-+−]?' * (low < 0)}[0-9]{{0,{len(str(high))}}}"
        line.setValidator(QRegularExpressionValidator(QRegularExpression(digits), line))

        def typed(text: str) -> None:
            number = int(text.replace("−", "-")) if text.strip("-+−") else None
            if number is not None and not low <= number <= high:
                number = max(low, min(high, number))
                line.setText(str(number))
            self._type(spot, number)

        line.textEdited.connect(typed)
        self._bind(line, spot)
        return line

    def pad(self, spot: Spot, prompt: str, height: int, *, listed: bool = False) -> TextEdit:
        """With `listed`, each of its lines is an entry of a list."""
        held = self.draft.get(spot, "")
        pad = TextEdit(prompt, "\n".join(held) if listed else held).high(height)
        pad.moveCursor(pad.textCursor().MoveOperation.Start)

        def typed() -> None:
            if pad.document().isModified():  # a change of font is signalled too
                text = pad.toPlainText()
                self._type(spot, text.split("\n") if listed else text)

        pad.textChanged.connect(typed)
        self._bind(pad, spot)
        return pad

    def switch(self, spot: Spot, label: str) -> Tile:
        on = bool(self.draft.get(spot))
        return switch(label, partial(self.put, spot, not on), on=on, name=name_of(spot))

    def choose(self, title: str, spot: Spot, options: Sequence[tuple[object, str, str]]) -> None:
        """Each option is a value, its label and its hint."""
        card = Dialog(title, 900, tall=len(options) > 10, close="Cancel")
        tiles = [
            card.choice(
                Tile(
                    label,
                    partial(self.put, spot, value),
                    hint=hint,
                    lit=value == self.draft.get(spot),
                    size=18,
                    name=f"option {value}",
                )
            )
            for value, label, hint in options
        ]
        grid = Grid(tiles, 2)
        self.lay_over(card.add((Scroll(column(grid, None)), 1) if len(options) > 10 else grid))

    def tick(self, title: str, why: str, spot: Spot, options: Sequence[tuple[object, str]]) -> None:
        """Any number of the options may be ticked."""
        card, body = Dialog(title, 760, close="Done").say(why), column()

        def toggle(value: object) -> None:
            ticked = set(self.draft.entries(*spot)) ^ {value}
            self.put(spot, [known for known, _ in options if known in ticked])
            show()

        def show() -> None:
            ticked = self.draft.entries(*spot)
            tiles = [
                switch(label, partial(toggle, value), on=value in ticked, name=f"option {value}")
                for value, label in options
            ]
            body.refill(Grid(tiles, 3))

        show()
        self.lay_over(card.add(body))

    def tags(self, spot: Spot) -> Tile:
        tags = [CONTENT[tag] for tag in self.draft.entries(*spot)]
        why = "Each table chooses which of these to hide, without seeing what they mark."
        ask = partial(self.tick, "Content", why, spot, list(CONTENT.items()))
        return picker("Content", ", ".join(tags) or "Fit for any table", ask, spot, lit=bool(tags))

    def small(self, icon: str, verb: str, spot: Spot, change: Callable[[], Spot | None]) -> Tile:
        name = f"{verb.lower()} {name_of(spot)}"
        tile = Tile("", partial(self.do, change), icon=icon, look="quiet", name=name)
        tile.setAccessibleName(verb)
        tile.setToolTip(verb)
        return tile.snug(38).wide(38)

    def _type(self, spot: Spot, value: object) -> None:
        self.draft.put(spot, value, typed=True)
        self.typed.emit()

    def _bind(self, widget: QWidget, spot: Spot) -> None:
        widget.setObjectName(name_of(spot))
        widget.installEventFilter(_Watcher(widget, self, spot))


class _Watcher(QObject):
    """Follows the focus, and leaves undo to the draft rather than to each field."""

    def __init__(self, widget: QWidget, binding: DraftBinding, spot: Spot) -> None:
        super().__init__(widget)
        self._binding, self._spot = binding, spot

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and self._spot[0] != "sheet":
            self._binding.spot = self._spot
            self._binding.moved.emit()
        pressed = event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent)
        if pressed and keys.key_name(event) in ("Ctrl+Z", "Ctrl+Y"):  # type: ignore[arg-type]
            assert isinstance(watched, QWidget)
            QApplication.sendEvent(watched.window(), event)
            return True
        return False


def picker(label: str, now: str, ask: Callable[[], object], spot: Spot, *, lit: bool) -> Tile:
    return Tile(label, ask, hint=now, look="quiet", lit=lit, size=16, name=name_of(spot)).high(50)


def captioned(caption: str, item: Item) -> Box:
    if isinstance(item, LineEdit | TextEdit):
        item.setAccessibleName(caption)
        item.setAccessibleDescription(item.placeholderText())
    return column(Label(caption, label_font(16)), item, gap=2)


def advice(text: str) -> Label:
    return Label(text, label_font(17), wrap=True)
