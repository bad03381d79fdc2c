"""A pin's waiting monsters or its loot: a list, and a line to add to it."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.ink.pins import LONGEST_THING
from companion.rules.offers import tidy
from companion_ui.maps.editor.key.parts import GlyphTile
from companion_ui.passages.marks import PaperTile, ruled_heading
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font
from companion_ui.widgets.layout import Painted, column, row
from companion_ui.widgets.text import Label, LineEdit

_MOST_IDEAS = 3


class ThingList(Painted):
    def __init__(
        self,
        heading: str,
        prompt: str,
        add: Callable[[str], bool],
        remove: Callable[[str], object],
        ideas: Sequence[str] = (),
    ) -> None:
        """`add` says whether it was done. Whichever `ideas` match the typing are offered."""
        self._add, self._remove, self._ideas = add, remove, ideas
        self._rows, self._offers = column(gap=3), column(gap=3)
        self.line = LineEdit(prompt, name=f"add {heading.lower()}").high(36)
        self.line.setMaxLength(LONGEST_THING)
        super().__init__(column(ruled_heading(heading), self._rows, self.line, self._offers, gap=3))
        self.line.returnPressed.connect(self.finish)
        self.line.textChanged.connect(self._offer)

    def list(self, names: Sequence[str]) -> None:
        rows = (
            row(
                (Label(name, story_font(17, bold=True), palette.INK, wrap=True), 1),
                GlyphTile("cross", f"Remove {name}", partial(self._remove, name), f"remove {name}"),
                gap=4,
            )
            for name in names
        )
        self._rows.refill(*rows)

    def finish(self) -> None:
        """Add whatever is typed, spelt as the idea that it names."""
        if typed := tidy(self.line.text()):
            self._take(next((i for i in self._ideas if i.casefold() == typed.casefold()), typed))

    def _take(self, name: str) -> None:
        if self._add(name):
            self.line.clear()

    def _offer(self, typed: str) -> None:
        words = tidy(typed).casefold()
        matches = [idea for idea in self._ideas if words and words in idea.casefold()]
        tiles = (
            PaperTile(i, partial(self._take, i), name=f"idea {i}") for i in matches[:_MOST_IDEAS]
        )
        self._offers.refill(*(row(tile, None) for tile in tiles))
