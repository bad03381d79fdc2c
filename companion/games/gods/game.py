"""Game of the Gods, as the Table meets it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from companion.errors import Refusal
from companion.games.gods.paper import bring_in
from companion.games.gods.rules import (
    actions,
    aftermath,
    consent,
    corrections,
    favour,
    heroes,
    loose_ends,
    misfortune,
    pantheon,
    quest_prep,
    real_pieces,
    rulings,
    scenes,
)
from companion.games.gods.rules.facts import TELLABLE
from companion.games.gods.rules.outcome import newcomers, resolve
from companion.games.gods.sample import play_sample
from companion.games.gods.setup import Setup
from companion.games.gods.state import Saga
from companion.games.gods.views import console, moments, stage
from companion.games.gods.views.book.lore import SagaLore
from companion.games.gods.views.chronicle import outline
from companion.games.gods.views.faces import faces
from companion.games.gods.views.models import SagaView
from companion.games.gods.views.narrative import narrative
from companion.games.gods.views.phone import hand, to_write
from companion.games.gods.views.poster import poster
from companion.games.gods.views.prompt import progress
from companion.portraits.busts import Bust
from companion.rules.consent import OpenChoice
from companion.rules.game import Game, Sample, Standing, Summary
from companion.rules.hands import Hand
from companion.rules.happenings import Happening, History
from companion.rules.model import Frozen
from companion.rules.moments import Moment
from companion.rules.moves import Kind, Move, Play, moves_in
from companion.rules.narrative import Narrative
from companion.rules.outline import Outline, Past
from companion.rules.pages import Lore
from companion.rules.poster import Poster
from companion.rules.seats import Place, Seat
from companion.rules.sheets import Sheet
from companion.rules.told import Occasion, Story


def _name_things_sought(stored: dict[str, Any]) -> None:
    for tale in stored["tales"]:
        tale["thing"] = tale["goal"].partition(" ")[2]


def _to_second_version(stored: dict[str, Any]) -> None:
    """A quest that is ready takes the page that it would have by its number."""
    _name_things_sought(stored)
    begun = stored.get("legends", 0) + len(stored["tales"]) + (stored["quest"] is not None)
    for number, quest in enumerate(stored["prepared"], begun + 1):
        quest["page"] = str(number)


class Gods(Game[Saga]):
    kind = "gods"
    name = "Game of the Gods"
    book = "The Saga"
    upgrades = (_to_second_version,)
    setup_type = Setup
    state_type = Saga
    tellable = TELLABLE
    own_moves = moves_in(
        *(pantheon, heroes, quest_prep, scenes, actions, rulings, misfortune, favour),
        *(aftermath, loose_ends, corrections, real_pieces, bring_in),
    )

    def blank(self, places: list[Place]) -> Saga:
        return Saga(seats=places, oracle=places[0].seat)

    def start(self, state: Saga, play: Play, last_result: Sequence[Standing]) -> None:
        if state.setup.oracle >= len(state.seats):
            raise Refusal("The Oracle needs a seat at the table.")
        state.oracle = state.seats[state.setup.oracle].seat
        play.say(f"{state.setup.title} begins, with {state.name(state.oracle)} as the Oracle.")

    def settle(self, state: Saga, play: Play) -> None:
        if state.oracle not in state.seated:
            heroes.hand_over(state, play, state.left_of(state.oracle))
            state.stand_in = True
        if action := state.awaiting:  # a correction may have left nothing to rule on
            resolve(state, play, action)
        for place, ready in enumerate(state.prepared):
            ready.page = ready.page or f"{state.step}-{place}"
        if quest := state.quest:
            quest.party += [seat for seat in state.at_hand if seat not in quest.party]
            quest.summons = [seat for seat in quest.summons if newcomers(state, seat)]  # G-6

    def view(self, state: Saga, viewer: Seat | None, history: History) -> SagaView:
        return stage.view(state, history)

    def sheet(self, state: Saga, viewer: Seat | None, history: History) -> Sheet:
        return console.sheet(state, viewer)

    def phone(self, state: Saga, seat: Seat, history: History) -> Hand:
        return hand(state, seat, self.moves)

    def to_write(self, state: Saga, seat: Seat, recent: Sequence[Occasion]) -> list[Occasion]:
        return to_write(state, seat, recent)

    def known_as(self, state: Saga, move: Kind) -> dict[Seat, str]:
        return console.hero_names(state, move)

    def faces(self, state: Saga, viewer: Seat | None = None) -> dict[str, Bust]:
        return faces(state)

    def deciders(self, state: Saga, move: Move[Any]) -> Sequence[Seat]:
        return consent.deciders(state, move)

    def open_choices(self, state: Saga) -> Iterable[OpenChoice]:
        return consent.open_choices(state)

    def poster(self, state: Saga, history: Story) -> Poster:
        return poster(state, history)

    def moments(
        self, before: Saga, after: Saga, told: Sequence[Happening], story: Story
    ) -> Sequence[Moment]:
        return list(moments.moments(before, after, told))

    def summary(self, state: Saga) -> Summary:
        return Summary(
            title=state.setup.title,
            progress=progress(state),
            players=state.seated_names,
        )

    def chronicle(self, state: Saga, past: Past, *, secrets: bool) -> Outline:
        return outline(state, past, secrets=secrets)

    def lore(self, state: Saga, past: Past) -> Lore:
        return SagaLore(state, past)

    def narrative(self, state: Saga, past: Past, outline: Outline) -> Narrative:
        return narrative(state, past, outline)

    def sample(self, start: Callable[[Frozen, Sequence[str]], Sample[Saga]]) -> None:
        play_sample(start)


GAME = Gods()
