"""The cards that are about the app, its screens and its files, not about a game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from companion.store.campaign import Campaign
from companion.store.folders import campaigns_folder, free_path
from companion.store.output import write_output
from companion_ui.console.files import CAMPAIGN_FILES, choose_file
from companion_ui.console.widgets.grounds import Card
from companion_ui.console.widgets.notice import notify
from companion_ui.console.widgets.tile import Tile, switch
from companion_ui.console.widgets.words import Line, heading
from companion_ui.console.widgets.zoom import Grid, column, row

if TYPE_CHECKING:
    from companion_ui.desk import Desk


def main(desk: "Desk") -> Card:
    card, campaign, screens = Card("Menu", 760), desk.campaign, desk.screens

    def tile(label: str, action: Callable[[], object], key: str, hint: str = "") -> Tile:
        return card.choice(Tile(label, action, key=key, hint=hint, name=label.lower()))

    def mirror() -> None:
        desk.settings.mirrored = not desk.settings.mirrored
        desk.settings.save()
        card.dismiss()
        desk.menu()

    going = []
    if campaign and (table := desk.table):
        chronicle = partial(export, desk, campaign, table.number)
        going += [
            tile("This campaign", desk.browse, "C", "Its games and players"),
            tile("New game", desk.new_game, "N", "This one waits where it is"),
            tile(
                "Export this game",
                lambda: desk.window.lay_over(chronicle()),
                "E",
                "A web page, a PDF and more",
            ),
            tile("Home", desk.home, "H"),
        ]
    going.append(tile("Quit", desk.window.close, "Q", "Every move is saved already"))
    shown = [tile("Full screen", desk.toggle_full_screen, "F11")]
    if screens.tv:
        shown.append(tile("Swap the screens", screens.swap, "F3"))
        shown.append(tile("One window", partial(screens.use_tv, False), "W", "Leave the TV free"))
    elif len(screens.separate) > 1:
        shown.append(tile("Stage on the TV", partial(screens.use_tv, True), "W"))
    else:
        on = desk.settings.mirrored
        shown.append(switch("The TV mirrors this screen", mirror, on=on, name="mirrored").high(62))
    return card.add(Grid(going, 2), heading("Screens"), Grid(shown, 2))


def pause(desk: "Desk") -> Card:
    desk.projector.announce("Paused", "Stretch your legs. Every move is saved.")
    card = Card("Paused").say("The stage is covered until you carry on.")
    card.closed.connect(desk.projector.resume)
    resume = Tile("Carry on", key="F2", look="brass", name="resume")
    resume.other_key = "Enter"
    return card.add(card.choice(resume))


def which_is_the_tv(desk: "Desk", then: Callable[[], object]) -> Card:
    screens = desk.screens
    card = Card("Before any secret", 700, close="Cancel")

    def vouch() -> None:
        screens.vouch()
        then()

    def swap() -> None:
        screens.swap()
        then()

    if screens.tv is None:
        card.say("There is more than one screen. Is this window on one that only you can see?")
        return card.add(card.choice(Tile("Yes", vouch, key="Enter", look="brass", name="vouch")))
    desk.projector.announce("This is the TV", "If these words are on the laptop, swap the screens.")
    card.closed.connect(desk.projector.resume)
    card.say("Look at the TV. Does it say “This is the TV”, with this question on the laptop?")
    refused = "This window is on the stage’s screen. Move it, or swap." * screens.console_on_tv
    yes = Tile("Yes, it does", vouch, key="Enter", look="brass", refused=refused, name="vouch")
    return card.add(
        row(card.choice(yes), card.choice(Tile("No, swap them", swap, key="F3", name="swap")))
    )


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
        from companion_ui.chronicle.exports import exported  # not worth a slower start

        chronicle = partial(exported, campaign, form, game=game, score_lines=spoilers)
        if desk.attempt(lambda: write_output(target, chronicle())):
            notify(desk.window, f"Saved as {target}", good=True)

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
