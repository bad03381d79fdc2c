"""What the buttons on a campaign's page do."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from companion.store.campaign import Campaign, GameEntry
from companion_ui.shell.export_dialog import export_card
from companion_ui.shell.files.copy_dialog import copy_card
from companion_ui.shell.files.rename_dialog import rename_card
from companion_ui.shell.files.restore_dialog import show_backups
from companion_ui.shell.pages.campaign import CampaignErrands, CampaignPage
from companion_ui.widgets.confirm_dialog import sure_card

if TYPE_CHECKING:
    from companion_ui.shell.controller import AppController


def campaign_page(controller: "AppController", campaign: Campaign) -> CampaignPage:
    lay_over = controller.window.lay_over

    def change(action: Callable[[int], object], game: GameEntry) -> None:
        if controller.attempt(partial(action, game.number)):
            controller.browse()

    def delete(game: GameEntry) -> None:
        question = f"Delete {_named(game)}? You can bring it back from the end of the list."
        action = partial(change, campaign.delete_game, game)
        lay_over(sure_card("Delete a game", question, "Delete it", action))

    def erase(game: GameEntry) -> None:
        question = f"Take {_named(game)}, out of the file for good? A backup is made first."
        action = partial(change, campaign.erase_game, game)
        lay_over(sure_card("Erase a game", question, "Erase it", action))

    callbacks = CampaignErrands(
        play=lambda game: controller.play(campaign, game.number),
        delete=delete,
        bring_back=partial(change, campaign.bring_back),
        erase=erase,
        new_game=controller.new_game,
        rename=lambda: lay_over(rename_card(controller, campaign)),
        export=lambda: lay_over(export_card(controller, campaign, None)),
        copy=lambda: lay_over(copy_card(controller, campaign)),
        backups=partial(show_backups, controller, campaign.path),
        read=partial(controller.attempt, partial(_read, controller, campaign)),
        record=partial(controller.attempt, partial(_show_record, controller, campaign)),
        home=controller.home,
    )
    return CampaignPage(campaign, callbacks)


def _named(game: GameEntry) -> str:
    return f"game {game.number}, {game.summary.title}"


def _read(controller: "AppController", campaign: Campaign) -> None:
    from companion_ui.chronicle.reader_page import ReadingPage  # not worth a slower start

    def export_game(game: int) -> None:
        controller.window.lay_over(export_card(controller, campaign, game))

    controller.turn_to(
        ReadingPage(
            campaign, attempt=controller.attempt, export=export_game, back=controller.browse
        )
    )


def _show_record(controller: "AppController", campaign: Campaign) -> None:
    from companion_ui.chronicle.statistics_page import RecordPage

    controller.turn_to(RecordPage(campaign, controller.settings.readers, controller.browse))
