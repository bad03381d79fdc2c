"""Choosing an expedition's house rules."""

from collections.abc import Sequence
from functools import partial

from companion.games.thoth.setup import HouseRules, Setup
from companion.rules.seats import Player
from companion_ui.console.setup_panel import SetupPanel
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.widgets.containers import Parchment
from companion_ui.widgets.layout import Box, column, row
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile

_PITCH = (
    "Together you write a drowned city and the fools who loot it, on sheets that are folded and "
    "passed. Whoever named a district is its GM. It is best with three to six."
)
_RULES: dict[str, tuple[str, dict[bool | str, tuple[str, str]]]] = {
    "open_maps": (
        "Maps",
        {
            False: ("Under fog", "The GM lifts it as you go"),
            True: ("Open", "The whole map, without its notes"),
        },
    ),
    "swap_status_tests": (
        "High Status",
        {
            False: ("Helps Cunning", "And hinders Rank, as printed"),
            True: ("Helps Rank", "And hinders Cunning"),
        },
    ),
    "attack": (
        "Attacks",
        {
            "vs_armour": ("Beat its Armour", "On three dice"),
            "stunt": ("Pass a Stunt", "Your own Armour"),
            "auto_hit": ("Always hit", "Roll damage only"),
        },
    ),
    "zero_hp": (
        "At 0 HP",
        {
            "gm": ("Down", "The GM says if they die"),
            "dead": ("Dead", "Unless a shield takes the blow"),
        },
    ),
}


class Panel(SetupPanel):
    def __init__(self, attempt: Attempt) -> None:
        super().__init__(layout := column(gap=12))
        self._layout, self._house = layout, HouseRules()

    def seat(self, players: Sequence[Player]) -> None:
        self._show()

    def setup(self) -> Setup:
        return Setup(house=self._house)

    def _choose(self, rule: str, value: bool | str) -> None:
        self._house = HouseRules.model_validate(dict(self._house) | {rule: value})
        self._show()

    def _rule(self, rule: str) -> Box:
        title, settings = _RULES[rule]
        tiles = [
            Tile(
                label,
                partial(self._choose, rule, value),
                hint=hint,
                icon="tick" if getattr(self._house, rule) == value else "",
                lit=getattr(self._house, rule) == value,
                name=f"{rule} {value}",
            ).high(64, 84)
            for value, (label, hint) in settings.items()
        ]
        for tile in tiles:
            tile.setAccessibleName(f"{title}: {tile.label}")
            tile.setAccessibleDescription(f"{'Chosen. ' * tile.lit}{tile.hint}")
        name = Label(title, label_font(18, bold=True)).wide(116)
        return row(name, *((tile, 1) for tile in tiles), gap=8)

    def _show(self) -> None:
        pitch = Label(_PITCH, story_font(20, italic=True), palette.INK, wrap=True)
        self._layout.refill(
            heading("The expedition"),
            Parchment(column(pitch, margin=16)),
            heading("House rules"),
            *((self._rule(rule), 9) for rule in _RULES),
            None,
        )
