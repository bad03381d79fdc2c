"""The warning before a score sheet is opened, which also asks who is about to see it."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.rules.offers import tidy
from companion.rules.seats import LONGEST_NAME, names_in, same_name
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import Grid, column
from companion_ui.widgets.text import LineEdit, heading
from companion_ui.widgets.tile import Tile, switch

_NAMES_SHOWN = 16


def spoiler_dialog(
    known: Sequence[str], readers: Sequence[str], then: Callable[[list[str]], object]
) -> Dialog:
    dialog = Dialog("Open the score sheet?", 820, close="Keep it sealed")
    ticked, chips = list(readers), column()
    names = list({name.casefold(): name for name in (*known, *readers)}.values())
    names = sorted(names, key=lambda name: name not in ticked)[: max(_NAMES_SHOWN, len(ticked))]
    line = LineEdit("Type any other names, with commas between", name="readers")

    def toggle(name: str) -> None:
        ticked[:] = [other for other in names if (other in ticked) != (other == name)]
        show()

    def show() -> None:
        tiles = [
            switch(name, partial(toggle, name), on=name in ticked, name=f"reader {name}")
            for name in names
        ]
        chips.refill(Grid(tiles, 4, gap=6))

    def done() -> None:
        for name in (tidy(name)[:LONGEST_NAME] for name in names_in(line.text())):
            if not any(same_name(name, other) for other in ticked):
                ticked.append(name)
        then(ticked)

    show()
    sure = dialog.choice(Tile("Open the sheet", done, key="Enter", look="brass", name="sure"))
    line.returnPressed.connect(sure.click)
    dialog.setFocusProxy(line)
    dialog.say(
        "It will count as seen by everyone named here. A game with any of them at the table is "
        "no longer blind, and the sheet’s blind-only lines are off."
    )
    return dialog.add(heading("Who will see it?"), chips, line, sure)
