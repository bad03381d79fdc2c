"""A progress line for long work in the reader. A dialog would take the keyboard mid-word."""

from collections.abc import Iterator

from PySide6.QtCore import QTimer

from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.layout import Painted, row
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile


class InlineProgress(Painted):
    """Shows only while there is work, which yields words that say how far it has got."""

    def __init__(self, attempt: Attempt) -> None:
        self._words = Label("", label_font(18, bold=True), palette.GILT)
        stop = Tile("Stop", self.stop, key="Esc", size=17, name="stop").snug()
        super().__init__(row((self._words, 1), stop))
        self._attempt = attempt
        self._steps: Iterator[str] = iter(())
        self._clock = QTimer(self, interval=0)
        self._clock.timeout.connect(self._step)
        self.hide()

    def run(self, steps: Iterator[str]) -> None:
        """In place of any other. Work that yields nothing is done before this returns."""
        self._steps = steps
        self._step()

    def stop(self) -> None:
        self._steps = iter(())
        self._clock.stop()
        self.hide()

    def _step(self) -> None:
        self._clock.stop()  # so that an unexpected error is met only once
        steps, said = self._steps, list[str]()
        self._attempt(lambda: said.append(next(steps, "")))
        if steps is not self._steps:
            return
        if any(said):
            self._words.set_text(said[0])
            self.show()
            self._clock.start()
        else:
            self.stop()
