"""The cards that are about the app and its screens, not about a game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from companion_ui.campaign_cards import export
from companion_ui.console.widgets.grounds import Card
from companion_ui.console.widgets.tile import Tile, switch
from companion_ui.console.widgets.words import heading
from companion_ui.console.widgets.zoom import Grid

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
    card = Card("Paused").say("The stage is covered until you carry on.")
    card.closed.connect(
        desk.projector.announce("Paused", "Stretch your legs. Every move is saved.")
    )
    resume = Tile("Carry on", key="F2", look="brass", name="resume")
    resume.other_key = "Enter"
    return card.add(card.choice(resume))


def which_is_the_tv(desk: "Desk", then: Callable[[], object]) -> Card:
    from companion_ui.tv import cards

    return cards.which_is_the_tv(desk, then)
