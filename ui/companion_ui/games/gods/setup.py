"""Choosing the Oracle, the decks and the house rules."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.games.gods.cards import FACES
from companion.games.gods.setup import LONGEST_TITLE, HouseRules, Setup
from companion.rules.offers import Text
from companion.rules.seats import Player
from companion_ui.console.setup_panel import SetupPanel
from companion_ui.games.gods.art.example_gods import example_gods
from companion_ui.pieces.portraits import ASPECT, draw_bust
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.layout import Grid, Painted, column, row
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.text import Label, LineEdit, heading
from companion_ui.widgets.tile import Tile, switch

_SWITCHES = {
    "shared_deck": ("One deck for everyone", "Otherwise each hero has a deck"),
    "natural_one_tragedy": ("A 1 on the die is a Tragedy", "Makes quests much longer"),
    "counted_one_is_tragedy": ("A god’s 1 is a Tragedy", "Otherwise the trait is added"),
}


class _Frieze(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        width = rect.width() / len(FACES)
        height = min(rect.height(), (width - 5) / ASPECT)
        for index, god in enumerate(example_gods()):
            draw_bust(painter, QRectF(width * index, 2, width, height - 4), god)


class Panel(SetupPanel):
    def __init__(self, attempt: Attempt) -> None:
        self._title = LineEdit("The saga’s name", Setup().title, name="saga")
        self._title.leaves_on_escape = True
        self._choices = column(gap=8)
        about = (
            "One player is the Oracle, who speaks for the gods and knows the road ahead. The others"
            " each invent a god and play a hero, quest after quest."
        )
        super().__init__(
            column(
                _Frieze().high(104),
                Label(about, label_font(18), wrap=True),
                heading("The saga"),
                self._title,
                (self._choices, 1),
                gap=8,
            )
        )
        self._players: Sequence[Player] = ()
        self._oracle = ""
        self._on = dict.fromkeys(_SWITCHES, False)

    def seat(self, players: Sequence[Player]) -> None:
        self._players = players
        self._show()

    def setup(self) -> Setup:
        title = Text(ask="The saga’s name", longest=LONGEST_TITLE).checked(self._title.text())
        house = HouseRules(**{rule: self._on[rule] for rule in HouseRules.model_fields})
        shared = self._on["shared_deck"]
        return Setup(title=title, oracle=self._oracle_place, shared_deck=shared, house=house)

    @property
    def _oracle_place(self) -> int:
        names = [player.name for player in self._players]
        return names.index(self._oracle) if self._oracle in names else 0

    def _appoint(self, name: str) -> None:
        self._oracle = name
        self._show()

    def _switch(self, name: str) -> None:
        self._on[name] = not self._on[name]
        self._show()

    def _house_rule(self, name: str) -> Tile:
        label, hint = _SWITCHES[name]
        tile = switch(label, partial(self._switch, name), on=self._on[name], name=name)
        tile.hint = hint
        tile.setAccessibleDescription(f"{tile.accessibleDescription()}. {hint}")
        return tile.high(62)

    def _show(self) -> None:
        oracles = [
            Tile(
                player.name,
                partial(self._appoint, player.name),
                hint="The Oracle" * (place == self._oracle_place),
                icon=player.colour,
                look="quiet",
                lit=place == self._oracle_place,
                size=18,
                name=f"oracle {place}",
            ).high(54)
            for place, player in enumerate(self._players)
        ]
        self._choices.refill(
            heading("Who is the Oracle?"),
            Grid(oracles, 4) if oracles else Label("Seat the players first.", label_font(18)),
            heading("Decks and house rules"),
            row(*map(self._house_rule, _SWITCHES), gap=6),
            None,
        )
