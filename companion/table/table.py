"""The one door through which a game changes: check, apply, commit, and only then tell."""

import logging
import uuid
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic

from companion.errors import Refusal
from companion.games import game_of_kind
from companion.ink.map import Map
from companion.rules.chance import Chance, Seeded, new_seed
from companion.rules.game import Game, Summary
from companion.rules.happenings import Happening
from companion.rules.model import Frozen
from companion.rules.moves import Move, Play, S, place_for
from companion.rules.offers import Action, Value, tidy
from companion.rules.questions import players_name
from companion.rules.seating import NOTES
from companion.rules.seats import FEWEST_SEATS, HOST, MOST_SEATS, Place, Seat
from companion.rules.sheets import Sheet
from companion.rules.state import State
from companion.rules.told import Occasion
from companion.store.campaign import Campaign
from companion.store.connection import newer
from companion.store.game_log import GameLog, Keepsakes, Step
from companion.store.journal import Journal
from companion.store.maps import StepInk
from companion.store.writings import Writings
from companion.table.book.book import Book, Books
from companion.table.passages import Passages, notes_page
from companion.table.portraits import Portraits
from companion.table.suspense import Presenter, Suspense
from companion.table.terrain import MapTerrain
from companion.table.told_lines import ToldLines
from companion.table.tv_card import TvCard

Watcher = Callable[[Sequence[Happening]], None]
"""Told of each change, with the new happenings that its viewer may know; none for an undo."""

_MOURNED_FOR = 12  # steps


class Table(Generic[S]):
    def __init__(
        self, campaign: Campaign, game: Game[S], record: GameLog, chance: Chance | None = None
    ) -> None:
        self.campaign, self.game, self._record = campaign, game, record
        self._chance = chance or Seeded(record.seed)
        self._ink = StepInk(campaign.maps, record.number)
        self.told = ToldLines(record, game.tellable, lambda: self.state)
        self.writings, self.tv = Writings(campaign.file, record.number), TvCard()
        self._books = Books(
            self.writings,
            self.tv,
            lambda: self.state,
            lambda: game.lore(self.state, self.journal()),
        )
        self.told.watch(self._books.forget_lore)
        self.writings.watch(self.tv.refresh)
        self.last_move = ""  # the name of the move just made; empty after an undo or a redo
        self._watchers: list[tuple[Watcher, Seat | None]] = []
        self.presenter: Presenter | None = None
        self.suspense = Suspense(self._tell)
        self.told.on_epitaph = self._present_epitaph
        self.portraits = Portraits(
            record, lambda viewer: game.faces(self.state, viewer), self._tell_again
        )
        try:
            self.setup = game.setup_type.model_validate_json(record.setup)
        except ValueError as error:
            raise campaign.file.damaged(f"the set-up of game {record.number}") from error
        self.state = self.state_at(record.step)
        if self.state.step != record.step:
            raise campaign.file.damaged(f"game {record.number} has lost its place")

    @staticmethod
    def open(
        campaign: Campaign, number: int | None = None, chance: Chance | None = None
    ) -> "Table[Any]":
        """That game, or the one played most lately, at the step where it was left."""
        record = GameLog(campaign.file, campaign.game(number).number)
        return Table(campaign, game_of_kind(record.kind), record, chance)

    @staticmethod
    def start(
        campaign: Campaign,
        game: Game[S],
        setup: Frozen,
        names: Sequence[str],
        chance: Chance | None = None,
    ) -> "Table[S]":
        """A new game for the players of these names, clockwise. New names join the campaign."""
        if not FEWEST_SEATS <= len(names) <= MOST_SEATS:
            raise Refusal(f"A table has {FEWEST_SEATS} to {MOST_SEATS} seats, not {len(names)}.")
        players, seed = campaign.players(), new_seed()
        places: list[Place] = []
        for name in names:
            taken = tuple(place.name for place in places)
            places.append(place_for(players_name(taken, players).checked(name), places, players))
        state = heir(campaign, game, places).bound(setup, {})
        play = Play(state, HOST, chance or Seeded(seed), players)
        results = [past.summary.standings for past in campaign.games() if past.kind == game.kind]
        game.start(state, play, next(filter(None, results), ()))
        first, _ = _step(game, state, setup, play, "Start", None, None)
        record = GameLog.begin(campaign.file, game.kind, setup.model_dump_json(), seed, first)
        return Table(campaign, game, record, chance)

    @property
    def number(self) -> int:
        return self._record.number

    def play(
        self, seat: Seat, move: Move[Any], *, about: str | None = None, move_id: str | None = None
    ) -> None:
        """Make a move, or raise and change nothing. A move whose id is known does nothing."""
        self._record.require_current()
        if move_id is not None and self._record.has_move(move_id):
            return
        state = self.game.read(self.state.model_dump_json(), self.setup, self._record.memory)
        terrain = MapTerrain(self.campaign.maps, self.number, state.step + 1)
        players = self.campaign.players()
        play = self.game.advance(state, seat, move, about, self._chance, players, terrain)
        self.game.draw_maps(state, play, self.new_map)
        name = type(move).__name__
        step, state = _step(self.game, state, self.setup, play, name, move_id, self.state)
        after = self._record.step if self._record.last_step() > self._record.step else None
        self._record.append(step, partial(self._ink.store_step, left=terrain.ink, after=after))
        before, self.state = self.state, state.with_portraits(self.portraits.chosen)
        self._ink.stepped(terrain.ink, after=after)
        if any(told.audience is None for told in play.happenings):
            self.tv.take_down()
        self.last_move = name
        self._present(before, play.happenings)
        self.suspense.tell(play.happenings)

    def trial(self, seat: Seat, move: Move[Any]) -> S:
        """The state that a move might lead to. Its dice are not the game's, so it tells none."""
        state = self.game.read(self.state.model_dump_json(), self.setup, self._record.memory)
        self.game.advance(state, seat, move, None, Seeded(bytes(32)), self.campaign.players())
        return state

    def has_move(self, move_id: str) -> bool:
        return self._record.has_move(move_id)

    def send(
        self,
        seat: Seat,
        name: str,
        answers: Mapping[str, Value],
        *,
        about: str | None = None,
        move_id: str | None = None,
    ) -> None:
        """Make a move that arrives as data, from a console or a phone."""
        if type(seat) is not int:  # True would pass for seat 1
            raise Refusal("That player has no seat in this game.")
        if not isinstance(answers, Mapping) or not all(type(key) is str for key in answers):
            raise Refusal("A move’s answers must each have a name.")
        if move_id is not None and not (isinstance(move_id, str) and move_id.isprintable()):
            raise Refusal("A move’s id must be text.")
        if not isinstance(name, str) or name not in self.game.moves:
            raise Refusal(f"{self.game.name} has no move called {name}.")
        # Unchecked here: `play` checks every answer against the offer.
        move = self.game.moves[name].model_construct(set(answers))
        move.__dict__.update(answers)
        self.play(seat, move, about=about, move_id=move_id)

    @property
    def undo_label(self) -> str | None:
        """What an undo would take back, in public words; None if there is nothing."""
        step = self._record.step
        return self._record.label(step) if self._record.keeps(step - 1) else None

    @property
    def redo_label(self) -> str | None:
        step = self._record.step + 1
        return self._record.label(step) if self._record.keeps(step) else None

    def undo(self) -> None:
        self._record.require_current()
        if self.undo_label is None:
            raise Refusal("There is nothing to undo.")
        self.go_to(self._record.step - 1)

    def redo(self) -> None:
        self._record.require_current()
        if self.redo_label is None:
            raise Refusal("There is nothing to redo.")
        self.go_to(self._record.step + 1)

    def go_to(self, step: int) -> None:
        """Rewind, or wind on again, to just after that step."""
        self._record.require_current()
        if not self._record.keeps(step):
            ahead = step > self._record.step and self._record.label(step) is None
            raise Refusal(
                "That has not happened." if ahead else "That is too far back to return to."
            )
        state = self.state_at(step)
        places, kept = _newly_named(self.state.seats, state), _kept(self.game, self.state, state)
        wind = partial(self._ink.store_winding, step=step)
        self._record.go_to(step, places, _summary(self.game, state), kept, wind)
        self.state, self.last_move = state, ""
        self._ink.wound(step)
        self.tv.take_down()
        self.suspense.forget()
        if self.presenter:
            self.presenter.drop()
        self._tell(())

    def kept_steps(self) -> list[int]:
        return self._record.kept_steps()

    def state_at(self, step: int) -> S:
        file, where = self.campaign.file, f"step {step} of game {self.number}"
        stored = self._record.state(step)
        if stored is None:
            raise file.damaged(f"{where} is missing")
        version, text = stored
        if version > self.game.version:
            raise newer(file.path)
        try:
            text = self.game.upgraded(text, version)
            state = self.game.read(text, self.setup, self._record.memory)
            return state.with_portraits(self.portraits.chosen)
        except Exception as error:  # an upgrade may trip on damage in any way
            raise file.damaged(f"{where} cannot be read") from error

    def journal(self, viewer: Seat | None = None, *, secrets: bool = False) -> Journal:
        return Journal(self._record, viewer, secrets=secrets)

    def view(self, viewer: Seat | None = None) -> Frozen:
        return self.game.view(self.state, viewer, self.journal(viewer))

    def sheet(self, viewer: Seat | None = None) -> Sheet:
        return self.game.sheet(self.state, viewer, self.journal(viewer))

    def actions(self, viewer: Seat | None = None) -> dict[str, Action]:
        return self.game.actions(self.state, viewer)

    def new_map(self) -> Map:
        """A blank map that belongs to this game."""
        return self.campaign.maps.create(game=self.number)

    def passages(self, viewer: Seat | None = None, *, secrets: bool = False) -> Passages:
        if self.game.book:
            return self.book(viewer, secrets=secrets)
        return Passages(self.writings, self.tv, lambda: self.state, viewer, secrets=secrets)

    def book(self, viewer: Seat | None = None, *, secrets: bool = False) -> Book:
        if not self.game.book:
            raise Refusal(f"{self.game.name} has no book.")
        return self._books.of(viewer, secrets=secrets)

    def draft(self, seat: Seat, name: str) -> str:
        """Notes and half-typed text: kept for a seat outside the steps, so undo spares them."""
        if name == NOTES:
            return self.passages(seat).text_on(notes_page(seat))
        return self._record.draft(seat, name)

    def save_draft(self, seat: Seat, name: str, text: str) -> None:
        if name == NOTES:
            self.passages(seat).replace_notes(text)
        else:
            self._record.save_draft(seat, name, tidy(text, lines=True))

    def watch(self, watcher: Watcher, viewer: Seat | None = None) -> None:
        self._watchers.append((watcher, viewer))

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers = [pair for pair in self._watchers if pair[0] != watcher]

    def _present(self, before: S, happenings: Sequence[Happening]) -> None:
        if self.presenter:
            public = [told for told in happenings if told.audience is None]
            try:
                self.presenter.present(
                    self.game.moments(before, self.state, public, self.journal())
                )
            except Exception:  # the move is made, and must be told without its moment
                logging.getLogger(__name__).exception("A moment could not be shown")
                self.suspense.forget()

    def _present_epitaph(self, death: Occasion) -> None:
        """Shows an epitaph's moment, unless the death is old or a result is yet to be seen."""
        fresh = self.state.step - death.happening.step <= _MOURNED_FOR
        moment = self.game.epitaph(self.state, death) if fresh else None
        if self.presenter and moment and not self.suspense.hiding:
            self.presenter.present([moment])

    def _tell_again(self) -> None:
        """Views have changed with no move. While a result is hidden, its telling will do."""
        self._books.forget_lore()
        if not self.suspense.hiding:
            self._tell(())

    def _tell(self, happenings: Sequence[Happening]) -> None:
        for watcher, viewer in list(self._watchers):
            try:
                watcher([told for told in happenings if told.visible_to(viewer)])
            except Exception:  # the move is made, and the other watchers must still hear of it
                logging.getLogger(__name__).exception("A watcher of the table failed")


def heir(campaign: Campaign, game: Game[S], places: list[Place]) -> S:
    """A blank state that has what earlier games left in the campaign."""
    state = game.blank(places)
    try:
        game.inherit(state, campaign.keepsakes(game.kind))
    except ValueError as error:
        raise campaign.file.damaged(f"what the table has made for {game.name}") from error
    return state


def _kept(game: Game[S], before: S, after: S) -> Keepsakes:
    """Only the changes, so that an old game does not undo what a later one has made."""
    was, now = game.keepsakes(before), game.keepsakes(after)
    return {name: now.get(name) for name in was | now if was.get(name) != now.get(name)}


def _newly_named(before: Sequence[Place], state: State) -> list[Place]:
    """Only these are told to the campaign, so an old game does not bring back an old name."""
    known = {(place.seat, place.name) for place in before}
    return [place for place in state.seats if (place.seat, place.name) not in known]


def _summary(game: Game[S], state: S) -> Summary:
    seats = tuple(place.seat for place in state.seats)
    return game.summary(state).model_copy(update={"seats": seats})


def _is_milestone(before: Summary, after: Summary) -> bool:
    """The end of a round, a scene, a quest or the game."""
    return bool(after.standings) or after.progress != before.progress


def _step(
    game: Game[S],
    state: S,
    setup: Frozen,
    play: Play,
    move: str,
    move_id: str | None,
    before: S | None,
) -> tuple[Step, S]:
    """The step to store, and its state read back: what could not be loaded is never saved."""
    text, memory = state.model_dump_json(), {**state.memory, **play.remembered}
    state = game.read(text, setup, memory)
    summary = _summary(game, state)
    step = Step(
        number=state.step,
        move_id=move_id or uuid.uuid4().hex,
        seat=play.seat,
        move=move,
        version=game.version,
        state=text,
        happenings=play.happenings,
        seen=play.seen,
        memory=memory,
        places=_newly_named(before.seats if before else (), state),
        summary=summary,
        keepsakes=_kept(game, before or state, state),
        milestone=before is None or _is_milestone(game.summary(before), summary),
    )
    return step, state
