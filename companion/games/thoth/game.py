"""Gadding-Thoth, as the Table meets it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from companion.games.thoth.rules import (
    ability_tests,
    after_move,
    combat,
    consent,
    corrections,
    custom_content,
    dealt_maps,
    doom,
    fold_moves,
    fold_shortcuts,
    folds,
    gear,
    harm,
    homecoming,
    levels,
    maps,
    monsters,
    party,
    travel,
    weapons,
)
from companion.games.thoth.rules.facts import TELLABLE
from companion.games.thoth.rules.gm import hard_moves, places
from companion.games.thoth.sample import play_sample
from companion.games.thoth.setup import Setup
from companion.games.thoth.state import Expedition, Explorer
from companion.games.thoth.views import console, moments, stage
from companion.games.thoth.views.chronicle import outline
from companion.games.thoth.views.faces import faces
from companion.games.thoth.views.models import ThothView
from companion.games.thoth.views.narrative import narrative
from companion.games.thoth.views.phone import hand
from companion.games.thoth.views.poster import poster
from companion.games.thoth.views.trails import trails
from companion.ink.map import Map
from companion.portraits.busts import Bust
from companion.rules.consent import OpenChoice
from companion.rules.game import Game, Sample, ShownMap, Standing, Summary
from companion.rules.hands import Hand
from companion.rules.happenings import Happening, History
from companion.rules.model import Frozen
from companion.rules.moments import Moment
from companion.rules.moves import Move, Play, moves_in
from companion.rules.narrative import Narrative, Trail
from companion.rules.outline import Outline, Past
from companion.rules.poster import Poster
from companion.rules.seats import Place, Seat
from companion.rules.sheets import Sheet
from companion.rules.told import Occasion, Story

_SHUFFLES = 10**6


def _count_the_slain(stored: dict[str, Any]) -> None:
    """Version 1 may list them one by one."""
    stored["slain"] = dict(Counter(stored["slain"]))


def _unfold_one_by_one(stored: dict[str, Any]) -> None:
    """Version 2 has one mark for all the districts."""
    if stored.pop("all_told", False):
        for district in stored["districts"]:
            district["unfolded"] = True


class Thoth(Game[Expedition]):
    kind = "thoth"
    name = "Gadding-Thoth"
    upgrades = (_count_the_slain, _unfold_one_by_one)
    setup_type = Setup
    state_type = Expedition
    tellable = TELLABLE
    own_moves = moves_in(
        *(fold_moves, fold_shortcuts, party, levels, homecoming, maps, ability_tests, doom),
        *(travel, places, hard_moves),
        *(weapons, combat, harm, monsters, gear, custom_content, corrections, dealt_maps),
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
        after_move.settle(state, play)

    def keepsakes(self, state: Expedition) -> dict[str, str]:
        return custom_content.keepsakes(state)

    def inherit(self, state: Expedition, kept: Mapping[str, str]) -> None:
        custom_content.inherit(state, kept)

    def view(self, state: Expedition, viewer: Seat | None, history: History) -> ThothView:
        return stage.view(state, viewer)

    def sheet(self, state: Expedition, viewer: Seat | None, history: History) -> Sheet:
        return console.sheet(state, viewer)

    def draw_maps(self, state: Expedition, play: Play, new_map: Callable[[], Map]) -> None:
        dealt_maps.draw_those_needed(state, play, new_map)

    def trails(self, state: Expedition, past: Past) -> dict[int, Trail]:
        return trails(state, past)

    def shown_maps(self, state: Expedition) -> dict[int, ShownMap]:
        return maps.shown_maps(state)

    def phone(self, state: Expedition, seat: Seat, history: History) -> Hand:
        return hand(state, seat)

    def faces(self, state: Expedition, viewer: Seat | None = None) -> dict[str, Bust]:
        return faces(state)

    def deciders(self, state: Expedition, move: Move[Any]) -> Sequence[Seat]:
        return consent.deciders(state, move)

    def open_choices(self, state: Expedition) -> Iterable[OpenChoice]:
        return consent.open_choices(state)

    def poster(self, state: Expedition, history: Story) -> Poster:
        return poster(state, history)

    def moments(
        self, before: Expedition, after: Expedition, told: Sequence[Happening], story: Story
    ) -> Sequence[Moment]:
        return list(moments.moments(before, after, told))

    def epitaph(self, state: Expedition, death: Occasion) -> Moment | None:
        return moments.epitaph(state, death)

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
            players=state.seated_names,
            ended=state.phase == "home",
        )

    def chronicle(self, state: Expedition, past: Past, *, secrets: bool) -> Outline:
        return outline(state, past, secrets=secrets)

    def narrative(self, state: Expedition, past: Past, outline: Outline) -> Narrative:
        return narrative(state, past, outline)

    def sample(self, start: Callable[[Frozen, Sequence[str]], Sample[Expedition]]) -> None:
        play_sample(start)


GAME = Thoth()
