"""The menu and the pause: the cards that are about the app, not about a game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import Grid
from companion_ui.widgets.text import heading
from companion_ui.widgets.tile import Tile

if TYPE_CHECKING:
    from companion_ui.shell.controller import AppController

PAUSED = ("Paused", "Stretch your legs. Every move is saved.")

# The cards that the menu leads to are imported when chosen: they are not worth a slower start.


def main(controller: "AppController") -> Dialog:
    from companion_ui.shell.screen_settings import ScreensCard, mirror_switch

    card, campaign, screens = Dialog("Menu", 1040), controller.campaign, controller.screens

    def tile(label: str, action: Callable[[], object], key: str, hint: str = "") -> Tile:
        return card.choice(Tile(label, action, key=key, hint=hint, name=label.lower()))

    def opens(make: Callable[[], Dialog]) -> Callable[[], None]:
        return lambda: controller.window.lay_over(make())

    def reopen() -> None:
        card.dismiss()
        controller.menu()

    going = [
        tile("How to play", controller.screen_controller.teach, "F6", "A few pages, on the stage")
    ]
    if campaign and (table := controller.table):
        from companion_ui.shell.export_dialog import export_card

        chronicle = opens(partial(export_card, controller, campaign, table.number))
        going += [
            tile("This campaign", controller.browse, "C", "Its games and players"),
            tile("New game", controller.new_game, "N", "This one waits where it is"),
            tile("Export this game", chronicle, "E", "A web page, a PDF and more"),
            tile("Home", controller.home, "H"),
        ]
    going.append(tile("About", opens(_about), "A", "The version, credits and licences"))
    going.append(tile("Quit", controller.window.close, "Q", "Every move is saved already"))
    shown = [
        tile(
            "TV and screens",
            opens(partial(ScreensCard, controller)),
            "T",
            "Margin, rotation, sharing",
        ),
        tile(
            "Easier to read", opens(partial(_comfort, controller)), "L", "Larger text, less motion"
        ),
        tile(
            "Blank everything",
            controller.screen_controller.blackout.toggle,
            "F12",
            "The key works at any time",
        ),
        tile("Full screen", controller.toggle_full_screen, "F11"),
    ]
    if screens.tv:
        shown.append(tile("Swap the screens", controller.screen_controller.swap, "F3"))
        shown.append(tile("One window", partial(screens.use_tv, False), "W", "Leave the TV free"))
    elif len(screens.separate) > 1:
        shown.append(tile("Stage on the TV", partial(screens.use_tv, True), "W"))
    else:
        shown.append(mirror_switch(controller, reopen).high(62))
    return card.add(Grid(going, 3), heading("Screens"), Grid(shown, 3))


def _comfort(controller: "AppController") -> Dialog:
    from companion_ui.shell.accessibility_dialog import comfort_card

    return comfort_card(controller.settings)


def _about() -> Dialog:
    from companion_ui.shell.about import about_card

    return about_card()


def pause(controller: "AppController") -> Dialog:
    card = Dialog("Paused").say("The stage is covered until you carry on.")
    card.closed.connect(controller.director.announce(*PAUSED))
    resume = Tile("Carry on", key="F2", look="brass", name="resume")
    resume.other_key = "Enter"
    return card.add(card.choice(resume))


def which_is_the_tv(controller: "AppController", then: Callable[[], object]) -> Dialog:
    from companion_ui.shell import screen_dialogs

    return screen_dialogs.which_is_the_tv(controller, then)
