"""The menu and pause dialogs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from companion.store.settings import Settings
from companion_ui.screens.manager import Screens
from companion_ui.screens.stage_director import StageDirector
from companion_ui.shell.about import AboutDialog
from companion_ui.shell.accessibility_dialog import accessibility_dialog
from companion_ui.shell.moment_controller import MomentController
from companion_ui.shell.screen_controller import ScreenController
from companion_ui.shell.screen_settings import mirror_switch
from companion_ui.widgets import keys
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import Grid
from companion_ui.widgets.text import heading
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import ConsoleWindow


@dataclass(frozen=True)
class GameCallbacks:
    """What the menu also offers while a game is open."""

    browse: Callable[[], object]
    new_game: Callable[[], object]
    export: Callable[[], object]
    home: Callable[[], object]
    faces: Callable[[], object]
    poster: Callable[[], object]


def main(
    window: ConsoleWindow,
    screens: Screens,
    screen_controller: ScreenController,
    moments: MomentController,
    settings: Settings,
    game: GameCallbacks | None,
) -> Dialog:
    dialog = Dialog("Menu", 1040)

    def tile(label: str, action: Callable[[], object], key: str, hint: str = "") -> Tile:
        return dialog.choice(Tile(label, action, key=key, hint=hint, name=label.lower()))

    def opens(make: Callable[[], Dialog]) -> Callable[[], None]:
        return lambda: window.lay_over(make())

    def reopen() -> None:
        dialog.dismiss()
        window.lay_over(main(window, screens, screen_controller, moments, settings, game))

    going = [tile("How to play", screen_controller.teach, "F6", "A few pages, on the stage")]
    if game:
        going += [
            tile("This campaign", game.browse, "C", "Its games and players"),
            tile("New game", game.new_game, "N", "This one waits where it is"),
            tile("Export this game", game.export, "E", "A web page, a PDF and more"),
            tile("Faces", game.faces, "F", "Reshuffle, pick parts or use a picture"),
            tile("The poster", game.poster, "P", "One picture, to send to the group"),
            tile("Home", game.home, "H"),
        ]
    going.append(tile("About", opens(AboutDialog), "A", "The version, credits and licences"))
    going.append(tile("Quit", window.close, "Q", "Every move is saved already"))
    shown = [
        tile("TV and screens", screen_controller.show_settings, "T", "Margin, rotation, sharing"),
        tile(
            "Easier to read",
            opens(partial(accessibility_dialog, settings)),
            "L",
            "Larger text, less motion",
        ),
        tile("Moments and sound", moments.show_settings, "S", "Pace, volume, output"),
        tile(
            "Blank everything",
            screen_controller.blackout.toggle,
            "F12",
            "The key works at any time",
        ),
        tile("Full screen", screens.toggle_full_screen, keys.FULL_SCREEN),
    ]
    if screens.tv:
        shown.append(tile("Swap the screens", screen_controller.swap, "F3"))
        shown.append(tile("One window", partial(screens.use_tv, False), "W", "Leave the TV free"))
    elif len(screens.separate) > 1:
        shown.append(tile("Stage on the TV", partial(screens.use_tv, True), "W"))
    else:
        shown.append(mirror_switch(screens, reopen).high(62))
    return dialog.add(Grid(going, 3), heading("Screens"), Grid(shown, 3))


def pause(director: StageDirector) -> Dialog:
    dialog = Dialog("Paused").say("The stage is covered until you carry on.")
    dialog.closed.connect(director.pause())
    resume = Tile("Carry on", key="F2", look="brass", name="resume")
    resume.other_key = "Enter"
    return dialog.add(dialog.choice(resume))
