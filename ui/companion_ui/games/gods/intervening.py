"""Choosing the enemy who steps in: every name in view, and the price of the one chosen."""

from companion.rules.offers import Choice
from companion_ui.console.picker import Picker
from companion_ui.console.widgets.words import Label
from companion_ui.console.widgets.zoom import Box, Grid, column
from companion_ui.games.gods.chips import chips
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font


class EnemyPicker(Picker):
    def _quiet(self, name: str, field: Choice, key: str) -> Box:
        enemy = field.find(self.asking.overrides.get(name, field.default))
        assert enemy
        price = Label(f"{enemy.label} {enemy.note}.", label_font(17), palette.GILT, wrap=True)
        names = chips(self.asking, name, field, self._override)
        return column(Grid(names, min(len(names), 4), gap=4), price, gap=6)
