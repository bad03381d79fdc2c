"""The dialog that sets which screen shows the stage, and its margins and rotation."""

from collections.abc import Callable
from functools import partial

from companion.store.settings import WIDEST_MARGIN, Settings
from companion_ui.screens.diagram import Plan
from companion_ui.screens.manager import Screens
from companion_ui.screens.stage_director import StageDirector
from companion_ui.screens.test_card import CalibrationScene
from companion_ui.stage.view import StageView
from companion_ui.theme.fonts import label_font
from companion_ui.theme.text import CENTRE
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import Box, Item, Painted, column, row
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile, switch
from companion_ui.widgets.window import ConsoleWindow

_TURNS = {0: "Upright", 90: "Turned right", 180: "Upside down", 270: "Turned left"}


def mirror_switch(screens: Screens, then: Callable[[], object]) -> Tile:
    """For a TV that the system does not tell us of."""

    def flip() -> None:
        screens.set_mirrored(not screens.mirrored)
        then()

    on, known = screens.mirrored, "The computer says that it does." * screens.doubled
    return switch("The TV mirrors this screen", flip, on=on, refused=known, name="mirrored")


class ScreensDialog(Dialog):
    """The stage shows the test card for as long as this is open."""

    def __init__(
        self,
        window: ConsoleWindow,
        screens: Screens,
        director: StageDirector,
        settings: Settings,
        reframe: Callable[[], object],
    ) -> None:
        super().__init__("TV and screens", 1040)
        self._window, self._screens = window, screens
        self._settings, self._reframe = settings, reframe
        self._trial = CalibrationScene(settings.margin)
        self._preview = StageView(self._trial)
        self._where, self._controls = column(gap=8), column(gap=8)
        preview = Painted(column((self._preview, 1))).wide(480).high(270)
        picture = column(heading("The picture"), preview, self._controls, None, gap=8)
        self.add(row((self._where, 1), picture, gap=28))
        self.closed.connect(director.cover(self._trial))
        self._screens.changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        self._where.refill(heading("Where the stage is"), *self._places(), None)
        self._frame()

    def _places(self) -> list[Item]:
        screens, windowed = self._screens, self._settings.windowed

        def place(
            label: str, hint: str, key: str, go: Callable[[], object], lit: bool, refused: str = ""
        ) -> Tile:
            icon, name = "tick" if lit else "ring", label.lower()
            tile = Tile(
                label,
                go,
                hint=refused or hint,
                key=key,
                icon=icon,
                look="quiet",
                lit=lit,
                refused=refused,
                name=name,
            )
            return tile.high(58)

        tv, alone = partial(screens.use_tv, True), partial(screens.use_tv, False)
        no_tv = "Plug one in, and set the display to Extend." * (len(screens.separate) < 2)
        on_tv = place("On the TV", "It fills the other screen", "T", tv, bool(screens.tv), no_tv)
        window = partial(screens.use_window, True)
        sharing = "Share the window behind this one" if windowed else "To share in a video call"
        last = (
            Tile("Swap the screens", screens.swap, key="F3", name="swap").high(46)
            if screens.tv
            else mirror_switch(screens, lambda: None)
        )
        return [
            Plan(screens, self._window),
            on_tv,
            place("In this window", "With the buttons beside it", "W", alone, screens.alone),
            place("In its own window", sharing, "V", window, windowed),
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
        self._reframe()
        self._frame()


def _setting(name: str, use: str, control: Box) -> Box:
    words = column(Label(name, label_font(20, bold=True)), Label(use, label_font(16)), gap=0)
    return row((words, 2), (control, 3))
