"""Choosing the enemy who steps in: every name in view, and the price of the one chosen."""

from functools import partial

from companion.rules.offers import Choice
from companion_ui.console.picker import Picker
from companion_ui.console.widgets.tile import Tile
from companion_ui.console.widgets.words import Label
from companion_ui.console.widgets.zoom import Box, Grid, column, row
from companion_ui.games.gods.chips import chips
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font


class EnemyPicker(Picker):
    def _quiet(self, name: str, field: Choice, key: str) -> Box:
        enemy = field.find(self.asking.overrides.get(name, field.default))
        assert enemy
        price = Label(f"{enemy.label} {enemy.note}.", label_font(17), palette.GILT, wrap=True)
        names = chips(self.asking, name, field, self._override)
        following = field.options[(field.options.index(enemy) + 1) % len(names)].value
        turn = Tile("Next", partial(self._override, name, following), key=key, size=16).snug(38)
        return column(Grid(names, min(len(names), 4), gap=4), row((price, 1), turn), gap=6)
