"""The Narrative Cage Match, as the Table meets it."""

from collections.abc import Callable, Sequence
from typing import Any

from companion.games.cage_match.rules import (
    after_move,
    aftereffects,
    auction,
    beads,
    casting,
    claims,
    consent,
    corrections,
    doubts,
    ending,
    fates,
    pregame,
    scoring,
    scoring_progress,
    showdown,
    stock,
    turns,
    votes,
)
from companion.games.cage_match.rules.facts import TELLABLE
from companion.games.cage_match.sample import play_sample
from companion.games.cage_match.setup import Setup
from companion.games.cage_match.state import Match
from companion.games.cage_match.views import console, moments, stage_scoring
from companion.games.cage_match.views.chronicle import outline
from companion.games.cage_match.views.faces import faces
from companion.games.cage_match.views.models import MatchView
from companion.games.cage_match.views.move_titles import in_its_words
from companion.games.cage_match.views.narrative import narrative
from companion.games.cage_match.views.next_hint import what_follows
from companion.games.cage_match.views.phone import hand
from companion.games.cage_match.views.poster import poster
from companion.games.cage_match.views.prompt import progress, situation
from companion.games.cage_match.views.stage_play import play_view
from companion.portraits.busts import Bust
from companion.rules.game import Game, Sample, Standing, Summary
from companion.rules.hands import Hand
from companion.rules.happenings import Happening, History
from companion.rules.model import Frozen
from companion.rules.moments import Moment
from companion.rules.moves import Move, Play, moves_in
from companion.rules.narrative import Narrative
from companion.rules.offers import Action
from companion.rules.outline import Outline, Past
from companion.rules.poster import Poster
from companion.rules.seats import Place, Seat
from companion.rules.sheets import Sheet
from companion.rules.told import Occasion, Story


class CageMatch(Game[Match]):
    kind = "cage-match"
    name = "Cage Match"
    setup_type = Setup
    state_type = Match
    tellable = TELLABLE
    own_moves = moves_in(
        *(pregame, casting, turns, auction, showdown, beads, fates, stock, ending),
        *(aftereffects, scoring, doubts, votes, corrections),
    )

    def blank(self, places: list[Place]) -> Match:
        return Match(seats=places)

    def start(self, state: Match, play: Play, last_result: Sequence[Standing]) -> None:
        for seat in state.seated:
            state.players[seat] = after_move.new_player(state, state.setup.house.starting_beads)
            pregame.note_if_a_reader(state, play, seat)
        state.first = state.turn = state.seated[0]
        state.stock = stock.opening_stock(state)
        pregame.notice_who_has_seen(state, play)
        lowest = min((standing.points for standing in last_result), default=0)
        losers = [s.seat for s in last_result if s.points == lowest and s.seat in state.seated]
        state.suggested = play.pick("first", losers) if losers else None  # C3
        play.say(f"{state.setup.scenario.title} is set out for {len(state.seats)} players.")

    def settle(self, state: Match, play: Play) -> None:
        after_move.settle(state, play)

    def view(self, state: Match, viewer: Seat | None, history: Story) -> MatchView:
        now = situation(state)
        public = [told for told in history.latest(4) if told.audience is None]
        return MatchView(
            title=state.setup.scenario.title,
            subtitle=f"{self.name} · {progress(state)}",
            note=public[-1].text if public else "",
            follows=what_follows(state, now),
            scene=stage_scoring.reckoning(state, now)
            if state.scoring
            else stage_scoring.preview(state, now)
            if now.name == "preview"
            else play_view(state, now, history),
            my_dice=tuple(auction.hidden_dice(state, viewer)) if viewer else (),
        )

    def sheet(self, state: Match, viewer: Seat | None, history: History) -> Sheet:
        return console.sheet(state, viewer)

    def worded(self, action: Action, state: Match) -> Action:
        return in_its_words(action, state.rules)

    def hand(self, state: Match, seat: Seat, history: History, ticks: str) -> Hand:
        return hand(state, seat, ticks)

    def faces(self, state: Match, viewer: Seat | None = None) -> dict[str, Bust]:
        return faces(state, viewer)

    def deciders(self, state: Match, move: Move[Any]) -> Sequence[Seat]:
        return consent.deciders(state, move)

    def poster(self, state: Match, history: Story) -> Poster:
        return poster(state, history)

    def moments(
        self, before: Match, after: Match, told: Sequence[Happening], story: Story
    ) -> Sequence[Moment]:
        return moments.moments(before, after, told, story)

    def epitaph(self, state: Match, death: Occasion) -> Moment | None:
        return moments.epitaph(state, death)

    def summary(self, state: Match) -> Summary:
        return Summary(
            title=state.setup.scenario.title,
            progress=progress(state),
            players=state.seated_names,
            standings=tuple(claims.standings(state)) if scoring_progress.is_over(state) else (),
        )

    def outline(self, state: Match, past: Past, *, score_lines: bool, secrets: bool) -> Outline:
        return outline(state, past, score_lines=score_lines, secrets=secrets)

    def narrative(self, state: Match, past: Past, outline: Outline) -> Narrative:
        return narrative(state, past, outline)

    def sample(self, start: Callable[[Frozen, Sequence[str]], Sample[Match]]) -> None:
        play_sample(start)


GAME = CageMatch()
