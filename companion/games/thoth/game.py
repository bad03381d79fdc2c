"""Gadding-Thoth, as the Table meets it."""

from collections.abc import Callable, Mapping, Sequence

from companion.games.thoth import (
    combat,
    console,
    corrections,
    doom,
    folds,
    gear,
    levels,
    maps,
    monsters,
    party,
    settling,
    trials,
    views,
    workshop,
    writing,
)
from companion.games.thoth.asking import SecretMove
from companion.games.thoth.outline import outline
from companion.games.thoth.sample import play_sample
from companion.games.thoth.setup import Setup
from companion.games.thoth.state import Expedition, Explorer
from companion.games.thoth.view_models import ThothView
from companion.rules.game import Game, Sample, ShownMap, Standing, Summary
from companion.rules.happenings import History
from companion.rules.model import Frozen
from companion.rules.moves import Play, moves_in
from companion.rules.offers import Action
from companion.rules.outline import Outline, Past
from companion.rules.seats import Place, Seat
from companion.rules.sheets import Sheet

_SHUFFLES = 10**6


class Thoth(Game[Expedition]):
    kind = "thoth"
    name = "Gadding-Thoth"
    setup_type = Setup
    state_type = Expedition
    own_moves = moves_in(
        *(writing, party, levels, maps, trials, doom, combat, monsters, gear, workshop, corrections)
    )

    def blank(self, places: list[Place]) -> Expedition:
        return Expedition(seats=places)

    def start(self, state: Expedition, play: Play, last_result: Sequence[Standing]) -> None:
        seats, extra = state.seated, play.roll("dice party")[0]
        state.shuffle = play.roll("ideas", sides=_SHUFFLES)[0]
        for seat in seats:  # T-1
            folds.new_district(state, seat)
        state.sheets = [  # T-8
            Explorer(number=index + 1, holder=seats[index % len(seats)])
            for index in range(len(seats) + extra)
        ]
        play.say(f"{len(seats)} players and a roll of {extra} make {len(state.sheets)} explorers.")

    def settle(self, state: Expedition, play: Play) -> None:
        settling.settle(state, play)

    def keepsakes(self, state: Expedition) -> dict[str, str]:
        return workshop.keepsakes(state)

    def inherit(self, state: Expedition, kept: Mapping[str, str]) -> None:
        workshop.inherit(state, kept)

    def actions(self, state: Expedition, viewer: Seat | None) -> dict[str, Action]:
        def discreet(action: Action) -> Action:
            own = {seat: why for seat, why in action.refusals.items() if seat == viewer}
            return action.model_copy(update={"refusals": own})

        return {
            name: discreet(action) if issubclass(self.moves[name], SecretMove) else action
            for name, action in super().actions(state, viewer).items()
        }

    def view(self, state: Expedition, viewer: Seat | None, history: History) -> ThothView:
        return views.view(state, viewer)

    def sheet(self, state: Expedition, viewer: Seat | None, history: History) -> Sheet:
        return console.sheet(state, viewer)

    def shown_maps(self, state: Expedition) -> dict[int, ShownMap]:
        return maps.shown_maps(state)

    def summary(self, state: Expedition) -> Summary:
        stages = {
            "folding": "Fold and pass",
            "unfolding": "Meeting the party",
            "home": "Home again",
        }
        exploring = state.phase == "exploring"
        return Summary(
            title=state.title_of(state.level) if exploring else "An expedition",
            progress=f"Level {state.level.found}" if exploring else stages[state.phase],
            players=tuple(state.name(seat) for seat in state.seated),
        )

    def outline(
        self, state: Expedition, past: Past, *, score_lines: bool, secrets: bool
    ) -> Outline:
        return outline(state, past, secrets=secrets)

    def sample(self, start: Callable[[Frozen, Sequence[str]], Sample[Expedition]]) -> None:
        play_sample(start)


GAME = Thoth()
