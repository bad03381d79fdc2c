"""The cards that ask which screen is the TV, and the one that holds its settings."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.store.settings import WIDEST_MARGIN
from companion_ui.console.widgets.grounds import Card
from companion_ui.console.widgets.tile import Tile, switch
from companion_ui.console.widgets.words import Label, heading
from companion_ui.console.widgets.zoom import Box, Item, Painted, column, row
from companion_ui.stage.title import TitleScene
from companion_ui.stage.view import StageView
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import draw_felt
from companion_ui.theme.text import CENTRE
from companion_ui.tv.plan import Plan
from companion_ui.tv.trial import TrialScene

if TYPE_CHECKING:
    from companion_ui.desk import Desk

THIS_IS_THE_TV = ("This is the TV", "If these words are on the laptop, press F3 to swap.")

_ON_THE_TV = "This window is on the stage’s screen. Move it, or swap."
_MIRRORING = (
    "It mirrors this screen, so everyone sees this window, and the curtain will ask them to look "
    "away. For a stage of its own, set the computer’s display to Extend."
)
_STRANDED = "Everyone sees this window now, so the curtain will ask them to look away."
_TURNS = {0: "Upright", 90: "Turned right", 180: "Upside down", 270: "Turned left"}


class _Question(Card):
    """Hides the page as well, since this window may be the one that is on the TV."""

    def __init__(self, title: str, close: str) -> None:
        super().__init__(title, 860, close=close)
        self.setObjectName("offer")

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_felt(painter, rect, palette.OXBLOOD_FELT)


def offer(desk: "Desk") -> Card:
    """Nobody asked for this card, so its answer is not Enter, which may be meant for the game."""
    screens = desk.screens
    card = _Question("Only the TV is left" if screens.stranded else "A TV is plugged in", "Not now")
    card.add(Plan(screens, desk.window))
    if screens.tv:
        free = Tile("Leave it free", partial(screens.use_tv, False), key="W", name="leave free")
        return _identify(desk, card, "Y", lambda: None, screens.met.emit, free)
    if screens.doubled or screens.stranded:
        card.say(_MIRRORING if screens.doubled else _STRANDED)
        return card.add(card.choice(Tile("Carry on", key="Y", look="brass", name="carry on")))

    def take() -> None:
        screens.use_tv(True)
        screens.met.emit()

    card.say("The stage is in a window. Shall it fill the TV instead?")
    yes = Tile("Stage on the TV", take, key="Y", look="brass", name="stage on the tv")
    no = Tile("Keep the window", screens.keep_window, key="W", name="keep the window")
    return card.add(row(card.choice(yes), card.choice(no)))


def which_is_the_tv(desk: "Desk", then: Callable[[], object]) -> Card:
    """`then` is tried again after a swap, and so asks again."""
    card = _Question("Before any secret", "Cancel")
    card.add(Plan(desk.screens, desk.window))
    if desk.screens.tv:
        return _identify(desk, card, "Enter", then, then)

    def vouch() -> None:
        desk.screens.vouch()
        then()

    card.say("There is more than one screen. Is this window on one that only you can see?")
    return card.add(card.choice(Tile("Yes", vouch, key="Enter", look="brass", name="vouch")))


def _identify(
    desk: "Desk",
    card: Card,
    key: str,
    vouched: Callable[[], object],
    swapped: Callable[[], object],
    *others: Tile,
) -> Card:
    screens = desk.screens

    def vouch() -> None:
        screens.vouch()
        vouched()

    def swap() -> None:
        screens.swap()
        swapped()

    card.closed.connect(desk.projector.cover(TitleScene(*THIS_IS_THE_TV)))
    card.say("Look at the TV. Does it say “This is the TV”, with this question on the laptop?")
    refused = _ON_THE_TV * screens.console_on_tv
    yes = Tile("Yes, it does", vouch, key=key, look="brass", refused=refused, name="vouch")
    no = Tile("No, swap them", swap, key="F3", name="swap")
    return card.add(row(*map(card.choice, (yes, no, *others))))


def mirror_switch(desk: "Desk", then: Callable[[], object]) -> Tile:
    """For a TV that the system does not tell us of."""

    def flip() -> None:
        desk.screens.set_mirrored(not desk.screens.mirrored)
        then()

    tile = switch("The TV mirrors this screen", flip, on=desk.screens.mirrored, name="mirrored")
    tile.refused = "The computer says that it does." * desk.screens.doubled
    return tile


class ScreensCard(Card):
    """The stage shows the test card for as long as this is open."""

    def __init__(self, desk: "Desk") -> None:
        super().__init__("TV and screens", 1040)
        self._desk, self._settings, self._screens = desk, desk.settings, desk.screens
        self._trial = TrialScene(desk.settings.margin)
        self._preview = StageView(self._trial)
        self._where, self._controls = column(gap=8), column(gap=8)
        preview = Painted(column((self._preview, 1))).wide(480).high(270)
        picture = column(heading("The picture"), preview, self._controls, None, gap=8)
        self.add(row((self._where, 1), picture, gap=28))
        self.closed.connect(desk.projector.cover(self._trial))
        self._screens.changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        self._where.refill(heading("Where the stage is"), *self._places(), None)
        self._frame()

    def _places(self) -> list[Item]:
        screens, windowed = self._screens, self._settings.windowed

        def place(label: str, hint: str, key: str, go: Callable[[], object], lit: bool) -> Tile:
            icon, name = "tick" if lit else "ring", label.lower()
            tile = Tile(label, go, hint=hint, key=key, icon=icon, look="quiet", lit=lit, name=name)
            return tile.high(58)

        tv, alone = partial(screens.use_tv, True), partial(screens.use_tv, False)
        on_tv = place("On the TV", "It fills the other screen", "T", tv, bool(screens.tv))
        if len(screens.separate) < 2:
            on_tv.refused = on_tv.hint = "Plug one in, and set the display to Extend."
        window = partial(screens.use_window, True)
        last = (
            Tile("Swap the screens", screens.swap, key="F3", name="swap").high(46)
            if screens.tv
            else mirror_switch(self._desk, lambda: None)
        )
        return [
            Plan(screens, self._desk.window),
            on_tv,
            place("In this window", "With the buttons beside it", "W", alone, screens.alone),
            place("In its own window", "To share in a video call", "V", window, windowed),
            last,
        ]

    def _frame(self) -> None:
        margin, rotation = self._settings.margin, self._settings.rotation
        self._trial.set_margin(margin)
        self._preview.frame(margin, rotation)
        turn = Tile(
            _TURNS[rotation],
            partial(self._set, margin, (rotation + 90) % 360),
            key="R",
            icon="redo",
            size=18,
            name="rotate",
        )
        turn.repeats = True
        less = self._step("Less", "-", margin - 1, "There is no margin.")
        more = self._step("More", "+", margin + 1, "That is the widest margin.")
        figure = Label(f"{margin}%", label_font(22, bold=True), align=CENTRE).wide(58)
        self._controls.refill(
            _setting("Margin", "For a TV that crops", row(less, figure, more, gap=4)),
            _setting("Rotation", "For a screen laid flat", row(turn.high(50))),
        )

    def _step(self, label: str, key: str, margin: int, limit: str) -> Tile:
        refused = "" if 0 <= margin <= WIDEST_MARGIN else limit
        go = partial(self._set, margin, self._settings.rotation)
        name = f"{label.lower()} margin"
        return Tile(label, go, key=key, size=18, refused=refused, name=name).high(50)

    def _set(self, margin: int, rotation: int) -> None:
        self._settings.margin = margin
        self._settings.rotation = rotation
        self._settings.save()
        self._desk.booth.project()
        self._frame()


def _setting(name: str, use: str, control: Box) -> Box:
    words = column(Label(name, label_font(20, bold=True)), Label(use, label_font(16)), gap=0)
    return row((words, 2), (control, 3))
