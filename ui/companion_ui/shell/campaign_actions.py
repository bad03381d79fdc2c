"""What the buttons on a campaign's page do."""

from collections.abc import Callable
from functools import partial

from companion.store.campaign import Campaign, GameEntry
from companion_ui.chronicle.reader_page import ReadingPage
from companion_ui.chronicle.statistics_page import RecordPage
from companion_ui.shell.export_dialog import export_dialog
from companion_ui.shell.files.callbacks import FileCallbacks
from companion_ui.shell.files.copy_dialog import copy_dialog
from companion_ui.shell.files.rename_dialog import rename_dialog
from companion_ui.shell.files.restore_dialog import show_backups
from companion_ui.shell.pages.campaign import CampaignCallbacks, CampaignPage
from companion_ui.widgets.confirm_dialog import confirm_dialog
from companion_ui.widgets.window import Page


def campaign_page(
    files: FileCallbacks,
    campaign: Campaign,
    *,
    play: Callable[[Campaign, int], object],
    new_game: Callable[[], object],
    refresh: Callable[[], object],
    turn_to: Callable[[Page], object],
) -> CampaignPage:
    attempt, lay_over = files.attempt, files.window.lay_over

    def export(game: int | None) -> None:
        lay_over(export_dialog(files.window, attempt, campaign, game))

    def read() -> None:
        turn_to(ReadingPage(campaign, attempt=attempt, export=export, back=refresh))

    def record() -> None:
        turn_to(RecordPage(campaign, files.settings.readers, refresh))

    def change(action: Callable[[int], object], game: GameEntry) -> None:
        if attempt(partial(action, game.number)):
            refresh()

    def delete(game: GameEntry) -> None:
        question = f"Delete {_named(game)}? You can bring it back from the end of the list."
        action = partial(change, campaign.delete_game, game)
        lay_over(confirm_dialog("Delete a game", question, "Delete it", action))

    def erase(game: GameEntry) -> None:
        question = f"Take {_named(game)}, out of the file for good? A backup is made first."
        action = partial(change, campaign.erase_game, game)
        lay_over(confirm_dialog("Erase a game", question, "Erase it", action))

    callbacks = CampaignCallbacks(
        play=lambda game: play(campaign, game.number),
        delete=delete,
        bring_back=partial(change, campaign.bring_back),
        erase=erase,
        new_game=new_game,
        rename=lambda: lay_over(rename_dialog(campaign, files.settings, attempt, refresh)),
        export=partial(export, None),
        copy=lambda: lay_over(copy_dialog(files, campaign)),
        backups=partial(show_backups, files, campaign.path),
        read=partial(attempt, read),
        record=partial(attempt, record),
        home=files.home,
    )
    return CampaignPage(campaign, callbacks)


def _named(game: GameEntry) -> str:
    return f"game {game.number}, {game.summary.title}"
