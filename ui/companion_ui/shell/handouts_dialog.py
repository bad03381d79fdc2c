"""The dialog for what is sent or printed between game nights, and saving any export."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale

from companion.chronicle.recap import LONGEST_TEASER
from companion.rules.seats import Seat
from companion.store.campaign import Campaign
from companion_ui.chronicle.exports import SAGA, exporting_part
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.file_dialog import choose_file, save_file
from companion_ui.widgets.layout import Box, Grid, column
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.progress import InSlices
from companion_ui.widgets.text import LineEdit, heading
from companion_ui.widgets.tile import Tile, switch
from companion_ui.widgets.window import ConsoleWindow

_ON_LETTER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


def save_export(
    window: ConsoleWindow,
    attempt: Attempt,
    start: Path,
    steps: Callable[[], Generator[float, None, bytes]],
) -> None:
    """Asks where, beginning with `start`, and then shows its progress."""

    def write(target: Path) -> None:
        save = partial(save_file, window, attempt, target=target)
        window.lay_over(InSlices("Exporting", steps(), save))

    choose_file(window, "Export", start, f"*{start.suffix}", write, saving=True)


class PaperChoice:
    """It begins as the paper of the computer's country."""

    def __init__(self) -> None:
        self.box: Box = column()
        self._choose(QLocale.system().territory() in _ON_LETTER)

    def _choose(self, letter: bool) -> None:
        self.name = "letter" if letter else "a4"
        label = "Print on Letter paper, not A4"
        self.box.refill(switch(label, partial(self._choose, not letter), on=letter, name="letter"))


def handouts_dialog(
    window: ConsoleWindow,
    attempt: Attempt,
    campaign: Campaign,
    game: int | None,
    keeper: Seat | None,
) -> Dialog:
    """Only a `keeper` of the console, who has been through the curtain, is offered a secret."""
    dialog, paper = Dialog("To send and to print", 820, close="Cancel"), PaperChoice()
    teaser = LineEdit("A teaser for next time, if you like", name="teaser")
    teaser.setMaxLength(LONGEST_TEASER)

    def tile(label: str, hint: str, part: str, form: str, oracle: Seat | None = None) -> Tile:
        name = "quest" if oracle else {"recap": "previously"}.get(part, part)

        def save() -> None:
            start = campaign.path.with_name(f"{campaign.path.stem} {name}.{form}")
            steps = partial(exporting_part, campaign, part, form, game=game, oracle=oracle)
            save_export(
                window, attempt, start, partial(steps, paper=paper.name, teaser=teaser.text())
            )

        return dialog.choice(Tile(label, save, hint=hint, name=f"{name} {form}"))

    recaps = [
        tile("Picture", "For the group’s chat", "recap", "png"),
        tile("Web page", "One file", "recap", "html"),
        tile("PDF", "One page", "recap", "pdf"),
    ]
    dialog.add(heading("Previously"), teaser, Grid(recaps, 3))
    if any(one.kind == SAGA and game in (None, one.number) for one in campaign.games()):
        sheets = [tile("The Tapestry and heroes", "A page each, light on ink", "sheets", "pdf")]
        if keeper:
            sheets.append(tile("Your prepared quest", "It holds secrets", "sheets", "pdf", keeper))
        dialog.add(heading("Sheets"), Grid(sheets, 2))
    return dialog.add(paper.box)
