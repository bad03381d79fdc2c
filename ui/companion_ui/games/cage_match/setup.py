"""Choosing a scenario, house rules and content, without a glimpse of any score sheet."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from companion.errors import Refusal
from companion.games.cage_match.authoring.user_library import UserLibrary, seen_by
from companion.games.cage_match.scenarios.model import Scenario, Tag
from companion.games.cage_match.scenarios.size import require_playable
from companion.games.cage_match.setup import CONTENT, MOST_STARTING_BEADS, HouseRules, Setup
from companion.rules.seats import Player
from companion.rules.wording import listed
from companion.store.folders import scenarios_folder
from companion.store.settings import Settings
from companion_ui.console.setup_panel import SetupPanel
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.file_dialog import choose_file
from companion_ui.widgets.layout import Box, Grid, column, kept, row
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile, switch
from companion_ui.widgets.window import ConsoleWindow

SCENARIO_FILES = "Scenarios (*.toml)"
_BEAD_STEP = 5


class Panel(SetupPanel):
    def __init__(self, attempt: Attempt) -> None:
        super().__init__(layout := column(gap=8))
        self._layout, self._cards = layout, column()
        self._scroll = kept(Scroll(self._cards))
        self._readers = Settings.load().readers
        self._read_library()
        self._setup = Setup(scenario=self._scenarios[0])
        self._players: Sequence[Player] = ()
        self._picked = False

    def seat(self, players: Sequence[Player]) -> None:
        self._players = players
        self._change(scenario=self._setup.scenario if self._picked else self._suggested())

    def setup(self) -> Setup:
        scenario = self._setup.scenario
        try:
            require_playable(scenario)
        except Refusal as refusal:
            raise Refusal(f"This scenario cannot be played: {refusal}") from None
        readers = (*self._readers.get(scenario.key, ()), *self._seen_by(scenario))
        return self._setup.model_copy(update={"readers": tuple(dict.fromkeys(readers))})

    def choose(self, scenario: Scenario) -> None:
        """One that has just been put on the shelf."""
        self._read_library()
        self._pick(scenario)

    def _pick(self, scenario: Scenario) -> None:
        self._picked = True
        self._change(scenario=scenario)

    def _suggested(self) -> Scenario:
        """The first that somebody here can still play blind."""
        blind = (one for one in self._scenarios if len(self._seen_by(one)) < len(self._players))
        return next(blind, self._scenarios[0])

    def _read_library(self) -> None:
        entries, self._troubles = UserLibrary(scenarios_folder()).read()
        self._scenarios = [one.scenario for one in sorted(entries, key=lambda one: not one.path)]

    def _seen_by(self, scenario: Scenario) -> list[str]:
        return seen_by(scenario, self._scenarios, self._players, self._readers)

    def _change(self, **changes: object) -> None:
        self._setup = Setup.model_validate(dict(self._setup) | changes)
        self._show()

    def _rule(self, **changes: object) -> None:
        self._change(house=HouseRules.model_validate(dict(self._setup.house) | changes))

    def _toggle(self, tag: Tag) -> None:
        hidden = set(self._setup.hidden) ^ {tag}
        self._change(hidden=tuple(known for known in CONTENT if known in hidden))

    def _browse(self) -> None:
        window = self.window()
        assert isinstance(window, ConsoleWindow)
        choose_file(self, "Open a scenario", Path.home(), SCENARIO_FILES, window.dropped.emit)

    def _card(self, number: int, scenario: Scenario) -> Tile:
        chosen = scenario == self._setup.scenario
        seen = self._seen_by(scenario)
        return Tile(
            f"{scenario.title} (seen)" if seen else scenario.title,
            partial(self._pick, scenario),
            hint=scenario.pitch,
            key=f"Ctrl+{number}" if number <= 9 else "",  # a bare digit would be typed as a name
            icon="tick" if chosen else "",
            lit=chosen,
            size=21,
            name=f"scenario {scenario.key}",
        ).high(72, 104)

    def _show(self) -> None:
        setup = self._setup
        seen = self._seen_by(setup.scenario)
        blind = "Played blind: the score sheet stays sealed until the story ends."
        if seen:
            blind = (
                f"Not blind: {listed(seen)} {'has' if len(seen) == 1 else 'have'} seen this sheet."
            )
        own = Tile(
            "From a file", self._browse, key="Ctrl+O", look="quiet", size=16, name="scenario file"
        )
        content = [
            switch(
                label, partial(self._toggle, tag), on=tag not in setup.hidden, name=f"content {tag}"
            )
            for tag, label in CONTENT.items()
        ]
        fair = "Unticked themes score for nobody, which can leave some characters with fewer lines."
        broken = [
            Tile("A file that does not load", hint=why, refused=why, icon="warning").high(72, 104)
            for why in self._troubles
        ]
        cards = [self._card(number, one) for number, one in enumerate(self._scenarios, 1)]
        self._cards.refill(Grid([*cards, *broken], 2))
        self._layout.refill(
            row((heading("Scenario"), 1), own.snug(34)),
            (self._scroll, 20),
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
