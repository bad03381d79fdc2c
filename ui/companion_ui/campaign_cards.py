"""The cards that are about a campaign's file."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from companion.store.campaign import Campaign
from companion.store.folders import campaigns_folder, free_path
from companion.store.output import write_output
from companion_ui.console.files import CAMPAIGN_FILES, choose_file
from companion_ui.console.progress import InSlices
from companion_ui.console.widgets.grounds import Card
from companion_ui.console.widgets.notice import notify
from companion_ui.console.widgets.tile import Tile, switch
from companion_ui.console.widgets.words import Line
from companion_ui.console.widgets.zoom import Grid, column, row

if TYPE_CHECKING:
    from companion_ui.desk import Desk


def not_saved(desk: "Desk", cause: str) -> Card:
    card = Card("That was not saved", 760, close="Try again")
    card.setObjectName("not saved")
    card.say(f"{cause} Nothing has changed at the table.")
    campaign = desk.campaign
    if campaign is None:
        return card

    def save_copy(target: Path) -> None:
        if desk.attempt(partial(campaign.file.save_copy, target)):
            desk.carry_on_in(target)

    def choose() -> None:
        start = free_path(campaigns_folder(), f"{campaign.path.stem} copy")
        choose_file(desk.window, "Save a copy", start, CAMPAIGN_FILES, save_copy, saving=True)

    reopen = partial(desk.carry_on_in, campaign.path)
    ways = (
        Tile("Save a copy", choose, hint="And carry on in that", key="S", name="save copy"),
        Tile("Reopen", reopen, hint="As the file is now", key="R", name="reopen"),
    )
    return card.add(row(*map(card.choice, ways)))


def rename(desk: "Desk", campaign: Campaign) -> Card:
    card, line = (
        Card("Rename the campaign", close="Cancel"),
        Line("Its name", campaign.title, name="title"),
    )

    def done() -> None:
        if desk.attempt(lambda: campaign.rename(line.text())):
            desk.browse()

    line.returnPressed.connect(done)
    line.selectAll()
    card.setFocusProxy(line)
    return card.add(line, Tile("Rename", done, key="Enter", look="brass", name="enter").high(56))


def export(desk: "Desk", campaign: Campaign, game: int | None) -> Card:
    """Secrets are left to the command line: whoever holds the console is only a player."""
    card = Card("Export the campaign" if game is None else "Export this game", 700, close="Cancel")
    spoilers, option = False, column()

    def toggle(on: bool) -> None:
        nonlocal spoilers
        spoilers = on
        label = "With the score lines (spoils the sheet for readers)"
        option.refill(switch(label, partial(toggle, not on), on=on, name="score lines"))

    def write(form: str, target: Path) -> None:
        from companion_ui.chronicle.exports import exporting  # not worth a slower start

        def save(data: bytes) -> None:
            if desk.attempt(lambda: write_output(target, data)):
                notify(desk.window, f"Saved as {target}", good=True)

        steps = exporting(campaign, form, game=game, score_lines=spoilers)
        desk.window.lay_over(InSlices("Exporting", steps, save))

    def choose(form: str) -> None:
        start = campaign.path.with_name(f"{campaign.path.stem}{f' {game}' * bool(game)}.{form}")
        choose_file(desk.window, "Export", start, f"*.{form}", partial(write, form), saving=True)

    toggle(False)
    forms = [
        Tile(label, partial(choose, form), hint=hint, key=label[0], name=form)
        for label, form, hint in (
            ("Web page", "html", "One file, to send to the group"),
            ("PDF", "pdf", "To print"),
            ("Markdown", "md", "For a notes app"),
            ("JSON", "json", "For other programs"),
        )
    ]
    return card.say("It holds only what the whole table has seen.").add(
        option, Grid(list(map(card.choice, forms)), 2)
    )
