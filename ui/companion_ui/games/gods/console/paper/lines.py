"""Lines to type on, and lists of them that always have a blank one at the end."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from companion_ui.widgets import focus
from companion_ui.widgets.layout import Painted, column
from companion_ui.widgets.text import LineEdit

HEIGHT = 34

Changed = Callable[[], object]


def line(prompt: str, text: str, name: str, write: Callable[[str], object]) -> LineEdit:
    """Enter goes on to the next line."""
    edit = LineEdit(prompt, text, name=name).high(HEIGHT)
    edit.leaves_on_escape = True
    edit.setCursorPosition(0)
    edit.textEdited.connect(write)
    edit.returnPressed.connect(partial(_go_on, edit))
    return edit


def bound_line(prompt: str, sheet: object, field: str, name: str, changed: Changed) -> LineEdit:
    def write(text: str) -> None:
        setattr(sheet, field, text)
        changed()

    return line(prompt, getattr(sheet, field), name, write)


def _go_on(edit: QLineEdit) -> None:
    lines = [stop for stop in focus.stops(edit.window()) if isinstance(stop, QLineEdit)]
    focus.give(lines[(lines.index(edit) + 1) % len(lines)])


class GrowingRows(Painted):
    """`make_row` is given each row's number, and `last_used` says if another is needed."""

    def __init__(
        self, count: int, make_row: Callable[[int], QWidget], last_used: Callable[[], bool]
    ) -> None:
        super().__init__(layout := column(gap=4))
        self._layout, self._make_row, self._last_used = layout, make_row, last_used
        layout.add(*map(make_row, range(count)))

    def grow(self) -> None:
        if not self._layout.count() or self._last_used():
            self._layout.add(row := self._make_row(self._layout.count()))
            row.show()


def growing_lines(prompt: str, texts: list[str], name: str, changed: Changed) -> GrowingRows:
    """Edits `texts` in place."""

    def write(number: int, text: str) -> None:
        texts[number] = text
        rows.grow()
        changed()

    def make_row(number: int) -> QWidget:
        texts.extend([""] * (number == len(texts)))
        return line(prompt, texts[number], f"{name} {number}", partial(write, number))

    rows = GrowingRows(len(texts), make_row, lambda: bool(texts[-1]))
    rows.grow()
    return rows
