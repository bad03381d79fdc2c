"""The box in which a label is typed, in place on the map."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from companion.ink.marks import LONGEST_LABEL, Label
from companion_ui.maps.editor.surface import Surface
from companion_ui.widgets.layout import px
from companion_ui.widgets.text import LineEdit


class TypingBox(LineEdit):
    """Whatever is in it is kept when it closes, except by Esc."""

    def __init__(self, surface: Surface) -> None:
        super().__init__("Type, then Enter", name="label words")
        self.setParent(surface)
        self.setMaxLength(LONGEST_LABEL)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()
        self._surface = surface
        self._keep: Callable[[str], object] | None = None
        self.returnPressed.connect(self.finish)
        surface.pressed.connect(self.finish)
        surface.moved.connect(self.finish)
        surface.context.words_wanted.connect(self._begin)

    def finish(self) -> None:
        keep, self._keep = self._keep, None
        if self.hasFocus():
            self._surface.setFocus()
        self.hide()
        if keep:
            with self._surface.reporting():
                keep(" ".join(self.text().split()))
        self.clear()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._keep = None
            self.finish()
        else:
            super().keyPressEvent(event)

    def _begin(self, label: Label, number: int | None) -> None:
        surface, context, layer = self._surface, self._surface.context, self._surface.context.layer

        def keep(text: str) -> None:
            if text == label.text:
                return
            if number is None:
                context.add(layer, [replace(label, text=text)])
            else:
                context.change({number: replace(label, text=text) if text else None})

        self._keep = keep
        self.setText(label.text)
        self.selectAll()
        self.resize(px(280), self.minimumHeight())
        corner = surface.place_of(label.points[0]).toPoint() - self.rect().center()
        self.move(
            max(0, min(corner.x(), surface.width() - self.width())),
            max(0, min(corner.y(), surface.height() - self.height())),
        )
        self.show()
        self.setFocus()
