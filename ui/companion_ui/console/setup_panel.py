"""A game's own part of the new-game page."""

from collections.abc import Sequence

from companion.rules.model import Frozen
from companion.rules.seats import Player
from companion_ui.widgets.layout import Painted


class SetupPanel(Painted):
    def seat(self, players: Sequence[Player]) -> None:
        """Told who is at the table, whenever that changes."""

    def setup(self) -> Frozen:
        raise NotImplementedError
