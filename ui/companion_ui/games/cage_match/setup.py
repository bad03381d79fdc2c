"""Choosing a scenario, house rules and content, without a glimpse of any score sheet."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from companion.games.cage_match.library import load_scenario, shipped_scenarios
from companion.games.cage_match.scenario import Scenario, Tag
from companion.games.cage_match.setup import CONTENT, MOST_STARTING_BEADS, HouseRules, Setup
from companion.rules.seats import Player
from companion.rules.state import listed
from companion_ui.console.files import choose_file
from companion_ui.console.setup_panel import SetupPanel
from companion_ui.console.sitting import Attempt
from companion_ui.console.widgets.tile import Tile, switch
from companion_ui.console.widgets.words import Label, heading
from companion_ui.console.widgets.zoom import Box, Grid, column, row
from companion_ui.theme.fonts import label_font

_BEAD_STEP = 5


class Panel(SetupPanel):
    def __init__(self, attempt: Attempt) -> None:
        super().__init__(layout := column(gap=8))
        self._layout, self._attempt = layout, attempt
        self._scenarios = shipped_scenarios()
        self._setup = Setup(scenario=self._scenarios[0])
        self._players: Sequence[Player] = ()

    def seat(self, players: Sequence[Player]) -> None:
        self._players = players
        self._show()

    def setup(self) -> Setup:
        return self._setup

    def _change(self, **changes: object) -> None:
        self._setup = Setup.model_validate(dict(self._setup) | changes)
        self._show()

    def _rule(self, **changes: object) -> None:
        self._change(house=HouseRules.model_validate(dict(self._setup.house) | changes))

    def _toggle(self, tag: Tag) -> None:
        hidden = set(self._setup.hidden) ^ {tag}
        self._change(hidden=tuple(known for known in CONTENT if known in hidden))

    def _load(self, path: Path) -> None:
        scenario = load_scenario(path)
        self._scenarios = [*shipped_scenarios(), scenario]
        self._change(scenario=scenario)

    def _browse(self) -> None:
        def load(path: Path) -> None:
            self._attempt(partial(self._load, path))

        choose_file(self, "Open a scenario", Path.home(), "Scenarios (*.toml)", load)

    def _card(self, scenario: Scenario) -> Tile:
        chosen = scenario == self._setup.scenario
        seen = any(scenario.key in player.seen for player in self._players)
        return Tile(
            f"{scenario.title} (seen)" if seen else scenario.title,
            partial(self._change, scenario=scenario),
            hint=scenario.pitch,
            icon="tick" if chosen else "",
            lit=chosen,
            size=21,
            name=f"scenario {scenario.key}",
        ).high(72, 104)

    def _show(self) -> None:
        setup = self._setup
        seen = [player.name for player in self._players if setup.scenario.key in player.seen]
        blind = "Played blind: the score sheet stays sealed until the story ends."
        if seen:
            blind = (
                f"Not blind: {listed(seen)} {'has' if len(seen) == 1 else 'have'} seen this sheet."
            )
        own = Tile("From a file", self._browse, look="quiet", size=16, name="scenario file").snug(
            34
        )
        content = [
            switch(
                label, partial(self._toggle, tag), on=tag not in setup.hidden, name=f"content {tag}"
            )
            for tag, label in CONTENT.items()
        ]
        fair = "Unticked themes score for nobody, which can leave some characters with fewer lines."
        self._layout.refill(
            row((heading("Scenario"), 1), own),
            (Grid([self._card(scenario) for scenario in self._scenarios], 2), 20),
            Label(blind, label_font(17)),
            None,
            heading("House rules"),
            self._house_rules(),
            heading("Themes on the score sheet"),
            row(*content, gap=6),
            Label(fair, label_font(16)),
        )

    def _house_rules(self) -> Box:
        house = self._setup.house

        def step(icon: str, by: int) -> Tile:
            beads = min(MOST_STARTING_BEADS, max(_BEAD_STEP, house.starting_beads + by))
            tile = Tile(
                "", partial(self._rule, starting_beads=beads), icon=icon, name=f"beads {icon}"
            )
            tile.setAccessibleName("More beads" if by > 0 else "Fewer beads")
            return tile.snug(46).wide(46)

        def rule(label: str, name: str, on: bool) -> tuple[Tile, int]:
            return switch(label, partial(self._rule, **{name: not on}), on=on, name=name), 1

        return row(
            step("dash", -_BEAD_STEP),
            Label(f"{house.starting_beads} beads each", label_font(18, bold=True), align=0.5).wide(
                132
            ),
            step("plus", _BEAD_STEP),
            rule("Passers may bid again", "passers_may_return", house.passers_may_return),
            rule("Black can strike the ending", "black_cancels_ending", house.black_cancels_ending),
            gap=6,
        )
