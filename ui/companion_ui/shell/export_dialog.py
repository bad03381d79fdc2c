"""The dialog that exports a game or a campaign."""

from functools import partial
from pathlib import Path

from companion.chronicle.vault import Files
from companion.games import game_of_kind
from companion.rules.seats import Seat
from companion.store.campaign import Campaign
from companion.store.export_file import write_folder
from companion.table.table import Table
from companion_ui.chronicle.exports import SAGA, exporting, exporting_vault
from companion_ui.games.catalogue import CATALOGUE
from companion_ui.shell.handouts_dialog import PaperChoice, handouts_dialog, save_export
from companion_ui.shell.poster_dialog import show_poster
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.file_dialog import choose_folder
from companion_ui.widgets.layout import Grid, column
from companion_ui.widgets.notice import Attempt, notify
from companion_ui.widgets.progress import InSlices
from companion_ui.widgets.tile import Tile, switch
from companion_ui.widgets.window import ConsoleWindow


def export_dialog(
    window: ConsoleWindow,
    attempt: Attempt,
    campaign: Campaign,
    game: int | None,
    keeper: Seat | None = None,
) -> Dialog:
    """Secrets are left to the command line: whoever holds the console is only a player."""
    dialog = Dialog(
        "Export the campaign" if game is None else "Export this game", 700, close="Cancel"
    )
    spoilers, option, paper = False, column(), PaperChoice()

    def toggle(on: bool) -> None:
        nonlocal spoilers
        spoilers = on
        label = "With the score lines (spoils the sheet for readers)"
        option.refill(switch(label, partial(toggle, not on), on=on, name="score lines"))

    def choose(form: str) -> None:
        start = campaign.path.with_name(f"{campaign.path.stem}{f' {game}' * bool(game)}.{form}")
        steps = partial(exporting, campaign, form, game=game, score_lines=spoilers)
        save_export(window, attempt, start, partial(steps, paper=paper.name))

    def hand_out() -> None:
        window.lay_over(handouts_dialog(window, attempt, campaign, game, keeper))

    def write_vault(parent: Path) -> None:
        target = parent / f"{campaign.path.stem}{f' {game}' * bool(game)} book"

        def save(files: Files) -> None:
            if attempt(lambda: write_folder(target, files)):
                notify(window, f"Saved in {target}", good=True)

        window.lay_over(InSlices("Exporting", exporting_vault(campaign, game=game), save))

    kinds = {entry.kind for entry in campaign.games() if game in (None, entry.number)}
    if any(entry.has_score_lines for kind, entry in CATALOGUE.items() if kind in kinds):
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
    if game is not None:
        poster = partial(attempt, lambda: show_poster(window, attempt, Table.open(campaign, game)))
        forms.append(Tile("The poster", poster, hint="One picture", key="O", name="poster"))
    if any(game_of_kind(kind).book for kind in kinds if kind in CATALOGUE):
        where = partial(choose_folder, window, "Export the book", campaign.path.parent, write_vault)
        forms.append(Tile("The book", where, hint="Linked Markdown files", key="B", name="vault"))
    if kinds:
        hint = "To send, and sheets to print" if SAGA in kinds else "One page, to send"
        forms.append(Tile("Previously", hand_out, hint=hint, key="R", name="handouts"))
    return dialog.say("It holds only what the whole table has seen.").add(
        option, Grid(list(map(dialog.choice, forms)), 2), paper.box
    )
