"""The box in which a label is typed, in place on the map."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from companion.ink.geometry import Point
from companion.ink.marks import LONGEST_LABEL, Label
from companion.rules.offers import tidy
from companion_ui.maps.editor.surface import Surface
from companion_ui.widgets.layout import px
from companion_ui.widgets.text import TextEdit

_MOST_LINES = 8


class TypingBox(TextEdit):
    """Whatever is in it is kept when it closes, except by Esc."""

    def __init__(self, surface: Surface) -> None:
        super().__init__("Enter ends · Shift+Enter for a new line", "")
        self.setObjectName("label words")
        self.setParent(surface)
        self.hide()
        self._surface = surface
        self._at: Point = (0, 0)
        self._keep: Callable[[str], object] | None = None
        self.textChanged.connect(self._cut_to_limit)
        self.document().documentLayout().documentSizeChanged.connect(self._follow)
        surface.pressed.connect(self.finish)
        surface.moved.connect(self._follow)
        surface.context.words_wanted.connect(self._begin)

    def finish(self) -> None:
        keep, self._keep = self._keep, None
        if self.hasFocus():
            self._surface.setFocus()
        self.hide()
        if keep:
            with self._surface.reporting():
                keep(label_words(self.toPlainText()))
        self.clear()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._keep = None
            self.finish()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        elif not event.isAutoRepeat():
            self.finish()

    def _cut_to_limit(self) -> None:
        if len(text := self.toPlainText()) > LONGEST_LABEL:
            self.setPlainText(text[:LONGEST_LABEL])
            self.moveCursor(self.textCursor().MoveOperation.End)
            self._surface.failed.emit(
                f"A label holds {LONGEST_LABEL:,} characters. A pin has room for more."
            )

    def _follow(self) -> None:
        """It grows with its words, and stays with its place when the map is zoomed or panned."""
        surface, lines = self._surface, min(self.document().size().height(), _MOST_LINES)
        if self._keep:
            self.resize(px(400), round(max(lines, 1) * self.fontMetrics().lineSpacing()) + px(34))
            corner = surface.place_of(self._at).toPoint() - self.rect().center()
            self.move(
                max(0, min(corner.x(), surface.width() - self.width())),
                max(0, min(corner.y(), surface.height() - self.height())),
            )

    def _begin(self, label: Label, number: int | None) -> None:
        context, layer = self._surface.context, self._surface.context.layer

        def keep(text: str) -> None:
            if text == label.text:
                return
            if number is None:
                context.add(layer, [replace(label, text=text)])
            else:
                context.change({number: replace(label, text=text) if text else None})

        self._keep, self._at = keep, label.points[0]
        self.setPlainText(label.text)
        self.selectAll()
        self._follow()
        self.show()
        self.setFocus()


def label_words(typed: str) -> str:
    return "\n".join(map(tidy, typed.splitlines())).strip()
