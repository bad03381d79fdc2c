"""The dialogs that open over play: the rules, and the moves that are needed less often."""

from collections.abc import Callable

from companion.rules.sheets import Help
from companion_ui.console.moves import MovesPanel
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.widgets.containers import Dialog, Parchment, Scroll
from companion_ui.widgets.layout import Grid, column, row
from companion_ui.widgets.text import Label, heading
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


def more_dialog(viewpoint: Viewpoint, moves: MovesPanel) -> Dialog:
    dialog, body = Dialog("More moves", 1100, tall=True), column()
    for shelf in viewpoint.sheet.more:
        tiles = [
            moves.tile(name, size=18) for name in shelf.moves if viewpoint.actions[name].offers
        ]
        for tile in tiles:
            dialog.choice(tile)
            tile.key = tile.hint = ""
            tile.high(48)
        if tiles:
            body.add(heading(shelf.heading), Grid(tiles, 4))
    body.add(None)
    return dialog.add((Scroll(body), 1))
