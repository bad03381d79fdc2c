"""The dialogs that ask which screen is the TV."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion_ui.screens.diagram import Plan
from companion_ui.screens.manager import Screens
from companion_ui.screens.stage_director import StageDirector
from companion_ui.stage.title import TitleScene
from companion_ui.theme import palette
from companion_ui.theme.materials import draw_felt
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import row
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import ConsoleWindow

THIS_IS_THE_TV = ("This is the TV", "If these words are on the laptop, press F3 to swap.")

_ON_THE_TV = "This window is on the stage’s screen. Move it, or swap."
_MIRRORING = (
    "It mirrors this screen, so everyone sees this window, and the curtain will ask them to look "
    "away. For a stage of its own, set the computer’s display to Extend."
)
_STRANDED = "Everyone sees this window now, so the curtain will ask them to look away."


class _Question(Dialog):
    """Hides the page as well, since this window may be the one that is on the TV."""

    def __init__(self, title: str, close: str) -> None:
        super().__init__(title, 860, close=close)
        self.setObjectName("offer")

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_felt(painter, rect, palette.OXBLOOD_FELT)


def offer(
    window: ConsoleWindow,
    screens: Screens,
    director: StageDirector,
    swapped: Callable[[], object],
    title: str,
) -> Dialog:
    """Nobody asked for this dialog, so its answer is not Enter, which may be meant for the game."""
    dialog = _Question("Only the TV is left" if screens.stranded else title, "Not now")
    dialog.stays = True
    dialog.add(Plan(screens, window))
    if screens.tv:
        # It is remembered, so it has no letter that a typist might hit.
        free = Tile("Leave it free", partial(screens.use_tv, False), name="leave free")
        return _identify(screens, director, dialog, "Y", lambda: None, swapped, free)
    if screens.doubled or screens.stranded:
        dialog.say(_MIRRORING if screens.doubled else _STRANDED)
        return dialog.add(dialog.choice(Tile("Carry on", key="Y", look="brass", name="carry on")))

    def take() -> None:
        screens.use_tv(True)
        screens.met.emit()

    dialog.say("The stage is in a window. Shall it fill the TV instead?")
    yes = Tile("Stage on the TV", take, key="Y", look="brass", name="stage on the tv")
    no = Tile("Keep the window", screens.keep_window, key="W", name="keep the window")
    return dialog.add(row(dialog.choice(yes), dialog.choice(no)))


def which_is_the_tv(
    window: ConsoleWindow, screens: Screens, director: StageDirector, then: Callable[[], object]
) -> Dialog:
    """`then` is tried again after a swap, and so asks again."""
    dialog = _Question("Before any secret", "Cancel")
    dialog.add(Plan(screens, window))
    if screens.tv:
        return _identify(screens, director, dialog, "Enter", then, then)

    def vouch() -> None:
        screens.vouch()
        then()

    dialog.say("There is more than one screen. Is this window on one that only you can see?")
    return dialog.add(dialog.choice(Tile("Yes", vouch, key="Enter", look="brass", name="vouch")))


def _identify(
    screens: Screens,
    director: StageDirector,
    dialog: Dialog,
    key: str,
    vouched: Callable[[], object],
    swapped: Callable[[], object],
    *others: Tile,
) -> Dialog:
    def vouch() -> None:
        screens.vouch()
        vouched()

    def swap() -> None:
        screens.swap()
        swapped()

    dialog.closed.connect(director.cover(TitleScene(*THIS_IS_THE_TV)))
    dialog.say("Look at the TV. Does it say “This is the TV”, with this question on the laptop?")
    refused = _ON_THE_TV * screens.console_on_tv
    yes = Tile("Yes, it does", vouch, key=key, look="brass", refused=refused, name="vouch")
    no = Tile("No, swap them", swap, key="F3", name="swap")
    return dialog.add(row(*map(dialog.choice, (yes, no, *others))))
