"""What a game gives the Table, and the one way in which a move is checked and applied."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol

from companion.errors import Refusal
from companion.portraits.busts import Bust
from companion.rules.chance import Chance
from companion.rules.consent import OpenChoice
from companion.rules.hands import Hand, hand_from
from companion.rules.happenings import Happening, History
from companion.rules.model import Frozen
from companion.rules.moments import Moment
from companion.rules.moves import Kind, Move, Play, S, Terrain
from companion.rules.narrative import Narrative, Trail, plainly
from companion.rules.offers import Action, Offer
from companion.rules.outline import Outline, Participant, Past
from companion.rules.pages import BookWriter, Lore
from companion.rules.poster import Figure, Poster
from companion.rules.seating import SEATING, ShareNotes
from companion.rules.seats import HOST, Place, Player, Seat
from companion.rules.sheets import Sheet
from companion.rules.told import Occasion, Story, Tellable, ToldWriter


class Standing(Frozen):
    seat: Seat
    name: str
    points: int
    rank: int


class Summary(Frozen):
    """Public facts about a game, for lists and headings."""

    title: str
    progress: str  # "Round 4"
    players: tuple[str, ...]
    standings: tuple[Standing, ...] = ()  # highest first, once the game is over
    seats: tuple[Seat, ...] = ()  # all who ever sat down to it; the Table fills this in
    ended: bool = False  # it is over, and was not a game that is scored

    @property
    def over(self) -> bool:
        return self.ended or bool(self.standings)


class ShownMap(Frozen):
    """A map that the table has been shown."""

    title: str
    fog: bool  # false if the whole prepared map is public


class Sample(Protocol[S]):
    """As much of a Table as a game needs to play its sample."""

    state: S

    @property
    def told(self) -> ToldWriter: ...

    def play(self, seat: Seat, move: Move[Any]) -> None: ...

    def book(self, viewer: Seat) -> BookWriter: ...


class Game(ABC, Generic[S]):
    kind: ClassVar[str]
    name: ClassVar[str]
    # Each turns a stored state, as plain JSON, into the next version. Adding one needs a new
    # campaign format too, so that an older app refuses the file.
    upgrades: ClassVar[tuple[Callable[[dict[str, Any]], None], ...]] = ()
    setup_type: ClassVar[type[Frozen]]
    state_type: type[S]
    own_moves: ClassVar[tuple[Kind, ...]]
    book: ClassVar[str] = ""  # what its book is called, if it has one
    tellable: ClassVar[tuple[Tellable, ...]] = ()  # the happenings that take told lines and stars

    @abstractmethod
    def blank(self, places: list[Place]) -> S:
        """A state with nothing dealt yet."""

    @abstractmethod
    def start(self, state: S, play: Play, last_result: Sequence[Standing]) -> None:
        """Deal out what the game begins with, and say so."""

    @abstractmethod
    def settle(self, state: S, play: Play) -> None:
        """After every move: do what follows by itself, above all from a change of seats."""

    @abstractmethod
    def view(self, state: S, viewer: Seat | None, history: Story) -> Frozen: ...

    @abstractmethod
    def sheet(self, state: S, viewer: Seat | None, history: History) -> Sheet: ...

    def phone(self, state: S, seat: Seat, history: History) -> Hand:
        """What the seat's phone shows: its sheet, unless the game lays out something else."""
        return hand_from(self.sheet(state, seat, history))

    def hand(self, state: S, seat: Seat, history: History, ticks: str) -> Hand:
        """Only a game with a `Ticklist` overrides this, to read the seat's draft of it."""
        return self.phone(state, seat, history)

    def deciders(self, state: S, move: Move[Any]) -> Sequence[Seat]:
        """Who must agree before a phone makes this move. A table's move takes everyone's word."""
        return state.present if move.by_host else ()

    def open_choices(self, state: S) -> Iterable[OpenChoice]:
        """A phone is warned before its move ends one of these for another seat."""
        return ()

    @abstractmethod
    def summary(self, state: S) -> Summary: ...

    def chronicle(self, state: S, past: Past, *, secrets: bool) -> Outline:
        """The game so far, for export. `past` holds secret happenings only if `secrets`."""
        players = tuple(Participant.at(place, ()) for place in state.seats)
        return Outline(players=players, journal=tuple(past.latest()))

    def outline(self, state: S, past: Past, *, score_lines: bool, secrets: bool) -> Outline:
        """Only a game with a sealed score sheet overrides this, to leave its lines out."""
        return self.chronicle(state, past, secrets=secrets)

    def narrative(self, state: S, past: Past, outline: Outline) -> Narrative:
        """The same game as a story to read. The outline is what the JSON export holds."""
        return plainly(outline)

    @abstractmethod
    def sample(self, start: Callable[[Frozen, Sequence[str]], Sample[S]]) -> None:
        """Start a sample table and play it, by real moves, to the middle of things."""

    def moments(
        self, before: S, after: S, told: Sequence[Happening], story: Story
    ) -> Sequence[Moment]:
        """What the stage makes of a move, in order. `told` is its public happenings."""
        return ()

    def to_write(self, state: S, seat: Seat, recent: Sequence[Occasion]) -> list[Occasion]:
        """Those of the recent occasions that a seat's phone may remind it to write down."""
        return [one for one in recent if one.teller == seat]

    def epitaph(self, state: S, death: Occasion) -> Moment | None:
        """What the stage makes of an epitaph that has just been written."""
        return None

    def faces(self, state: S, viewer: Seat | None = None) -> dict[str, Bust]:
        """The face of each character whom `viewer` may see, by key."""
        return {}

    def lore(self, state: S, past: Past) -> Lore:
        """What its book holds, if it has a `book`. `past` is public."""
        raise NotImplementedError

    def poster(self, state: S, history: Story) -> Poster:
        """The game on one picture. `history` is the public one."""
        summary = self.summary(state)
        points = {standing.seat: standing.points for standing in summary.standings}
        places = map(state.place, points or state.seated)
        figures = (Figure(name=p.name, colour=p.colour, points=points.get(p.seat)) for p in places)
        return Poster(
            game=self.name, title=summary.title, headline=summary.progress, figures=tuple(figures)
        )

    def keepsakes(self, state: S) -> dict[str, str]:
        """What the table has made that outlasts this game, by name. The campaign keeps a copy."""
        return {}

    def inherit(self, state: S, kept: Mapping[str, str]) -> None:
        """Give a new game the keepsakes of the campaign's other games of its kind."""
        return

    def draw_maps(self, state: S, play: Play, new_map: Callable[[], Any]) -> None:
        """Before a move is stored, draw any map that it asked for, on a blank `ink.map.Map`."""
        return

    def trails(self, state: S, past: Past) -> dict[int, Trail]:
        """What the chronicle draws on each map, by its number. It is made of public facts."""
        return {}

    def shown_maps(self, state: S) -> dict[int, ShownMap]:
        """By number. Any other map of this game is secret, its name included."""
        return {}

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def upgraded(self, text: str, version: int) -> str:
        if version == self.version:
            return text
        stored = json.loads(text)
        for upgrade in self.upgrades[version - 1 :]:
            upgrade(stored)
        return json.dumps(stored)

    @cached_property
    def moves(self) -> dict[str, Kind]:
        moves: list[Kind] = [*self.own_moves, *SEATING, ShareNotes]
        return {move.__name__: move for move in moves}

    def actions(self, state: S, viewer: Seat | None) -> dict[str, Action]:
        """Every kind of move, with each seat's offer as `viewer` may see it."""
        return {name: self.action(name, state, viewer) for name in self.moves}

    def action(self, name: str, state: S, viewer: Seat | None) -> Action:
        return self._named(_action(self.moves[name], state, viewer), state)

    def glance(self, name: str, state: S, viewer: Seat | None, awaited: Seat | None) -> Action:
        """As `action`, with only as many seats' offers as it takes to label its button."""
        return self._named(_action(self.moves[name], state, viewer, awaited, briefly=True), state)

    def _named(self, action: Action, state: S) -> Action:
        names = self.known_as(state, self.moves[action.name])
        return self.worded(action.model_copy(update={"names": names}), state)

    def known_as(self, state: S, move: Kind) -> dict[Seat, str]:
        """The seats that go by a character's name when this move asks who makes it."""
        return {}

    def worded(self, action: Action, state: S) -> Action:
        """For a game whose moves' titles depend on how it was set up."""
        return action

    def offer(self, state: S, seat: Seat, move: Kind) -> Offer:
        if self.moves.get(move.__name__) is not move:
            raise Refusal(f"{self.name} has no move called {move.__name__}.")
        if move.by_host != (seat == HOST):
            raise Refusal(
                f"“{move.title}” is {'the table' if move.by_host else 'a player'}’s move."
            )
        if seat != HOST:
            state.place(seat)
        return move.offer(state, seat)

    def read(self, text: str, setup: Frozen, memory: Mapping[str, int]) -> S:
        return self.state_type.model_validate_json(text).bound(setup, memory)

    def advance(
        self,
        state: S,
        seat: Seat,
        move: Move[Any],
        about: str | None,
        chance: Chance,
        players: Sequence[Player],
        terrain: Terrain | None = None,
    ) -> Play:
        """Check a move against its offer and apply it to `state`, which must be a copy."""
        offer = self.offer(state, seat, type(move))
        if about is not None and about != offer.about:
            raise Refusal("The table has moved on since that was offered. Look again.")
        given = {name: getattr(move, name) for name in move.model_fields_set}
        filled = type(move)(**offer.checked(given))
        state.step += 1
        play = Play(state, seat, chance, players)
        play.terrain = terrain or play.terrain
        filled.apply(state, play)
        self.settle(state, play)
        return play


def _action(
    move: type[Move[S]],
    state: S,
    viewer: Seat | None,
    awaited: Seat | None = None,
    *,
    briefly: bool = False,
) -> Action:
    offers: dict[Seat, Offer] = {}
    refusals = {}
    seats = [HOST] if move.by_host else [place.seat for place in state.seats]
    if briefly and not move.who:
        seats.sort(key=lambda seat: seat != awaited)
    for seat in seats:
        if briefly and ((awaited in offers and not move.who) or _share_no_hint(offers)):
            break
        try:
            offer = move.offer(state, seat)
        except Refusal as refusal:
            if seat == viewer or not move.secret:
                refusals[seat] = str(refusal)
            continue
        if seat == viewer:
            offers[seat] = offer
        elif not offer.curtained:
            offers[seat] = offer.in_public()
    return Action(
        name=move.__name__,
        title=move.title,
        key=move.key,
        icon=move.icon,
        who=move.who,
        offers=offers,
        refusals=refusals,
    )


def _share_no_hint(offers: Mapping[Seat, Offer]) -> bool:
    hints = {offer.hint for offer in offers.values()}
    return len(offers) > 1 and (len(hints) > 1 or "" in hints)
