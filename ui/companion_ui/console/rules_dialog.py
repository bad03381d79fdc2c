"""The dialog that gives the rules for this moment of play."""

from collections.abc import Callable

from companion.rules.sheets import Help
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.widgets.containers import Dialog, Parchment, Scroll
from companion_ui.widgets.layout import column, row
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile

_SOURCES = {
    "book": ("The book", palette.GREEN),
    "ruling": ("Our ruling", palette.RED),
    "app": ("A tip", palette.NAVY),
}


def rules_dialog(lines: tuple[Help, ...], primer: Callable[[], object] | None = None) -> Dialog:
    """A tip that comes first says what is happening, and heads the page."""
    now = [line.text for line in lines[:1] if line.source == "app"]
    rows = []
    for line in lines[len(now) :]:
        source, colour = _SOURCES[line.source]
        tag = Label(source, label_font(16, bold=True), colour).wide(96)
        rows.append(row(tag, (Label(line.text, story_font(22), palette.INK, wrap=True), 1)))
    page = Parchment(column(Scroll(column(*rows, None, gap=14)), margin=20))
    dialog = Dialog("The rules just now", 1040, tall=True)
    dialog.add(*(Label(text, story_font(24, bold=True), wrap=True) for text in now), (page, 1))
    if primer:
        hint = "The whole game in a few pages, on the stage"
        dialog.add(
            dialog.choice(Tile("How to play", primer, hint=hint, key="F6", name="how to play"))
        )
    return dialog
