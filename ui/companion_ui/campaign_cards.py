"""What the buttons on a campaign's page do, and the cards that they open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from companion.store.campaign import Campaign, GameEntry
from companion.store.output import write_output
from companion_ui.console.cards import sure_card
from companion_ui.console.files import choose_file
from companion_ui.console.pages.campaign import CampaignErrands, CampaignPage
from companion_ui.console.progress import InSlices
from companion_ui.console.widgets.grounds import Card
from companion_ui.console.widgets.notice import notify
from companion_ui.console.widgets.tile import Tile, switch
from companion_ui.console.widgets.words import Line
from companion_ui.console.widgets.zoom import Grid, column
from companion_ui.keeping.copying import copy_card
from companion_ui.keeping.restoring import show_backups

if TYPE_CHECKING:
    from companion_ui.desk import Desk


def campaign_page(desk: "Desk", campaign: Campaign) -> CampaignPage:
    lay_over = desk.window.lay_over

    def change(action: Callable[[int], object], game: GameEntry) -> None:
        if desk.attempt(partial(action, game.number)):
            desk.browse()

    def delete(game: GameEntry) -> None:
        question = f"Delete {_named(game)}? You can bring it back from the end of the list."
        action = partial(change, campaign.delete_game, game)
        lay_over(sure_card("Delete a game", question, "Delete it", action))

    def erase(game: GameEntry) -> None:
        question = f"Take {_named(game)}, out of the file for good? A backup is made first."
        action = partial(change, campaign.erase_game, game)
        lay_over(sure_card("Erase a game", question, "Erase it", action))

    errands = CampaignErrands(
        play=lambda game: desk.play(campaign, game.number),
        delete=delete,
        bring_back=partial(change, campaign.bring_back),
        erase=erase,
        new_game=desk.new_game,
        rename=lambda: lay_over(rename(desk, campaign)),
        export=lambda: lay_over(export(desk, campaign, None)),
        copy=lambda: lay_over(copy_card(desk, campaign)),
        backups=partial(show_backups, desk, campaign.path),
        read=partial(desk.attempt, partial(_read, desk, campaign)),
        record=partial(desk.attempt, partial(_show_record, desk, campaign)),
        home=desk.home,
    )
    return CampaignPage(campaign, errands)


def _named(game: GameEntry) -> str:
    return f"game {game.number}, {game.summary.title}"


def _read(desk: "Desk", campaign: Campaign) -> None:
    from companion_ui.chronicle.reading import ReadingPage  # not worth a slower start

    def export_game(game: int) -> None:
        desk.window.lay_over(export(desk, campaign, game))

    desk.turn_to(ReadingPage(campaign, attempt=desk.attempt, export=export_game, back=desk.browse))


def _show_record(desk: "Desk", campaign: Campaign) -> None:
    from companion_ui.chronicle.record_page import RecordPage

    desk.turn_to(RecordPage(campaign, desk.settings.readers, desk.browse))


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
