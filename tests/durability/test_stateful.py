"""Any mix of moves, undo, redo, corrections, changes of seat and reopening, in a campaign of all
three games, against a plain list of what each game has shown."""

import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from companion.errors import Refusal
from companion.games import KINDS
from companion.rules.chance import Seeded
from companion.rules.seating import NOTES, SEATING
from companion.rules.seats import HOST
from companion.store.campaign import Campaign
from companion.table.table import Table
from companion.table.verify import verify
from tests.support.any_game import WEIGHTS, start
from tests.support.faces import any_face
from tests.support.self_play import answers_for, random_move
from tests.support.sitting import NAMES, new_campaign

SEED = b"stateful"
seeds = st.integers(0, 2**32).map(Random)
done = defaultdict(Counter)  # by game, how often each kind of thing really happened


def shown(table):
    seats = tuple(place.seat for place in table.state.seats)
    return (
        table.state.model_dump(),
        [(h.text, h.quote, h.audience) for h in table.journal(secrets=True).latest(8)],
        table.game.summary(table.state).model_copy(update={"seats": seats}),
    )


@dataclass
class Line:
    """One game's history, as it should be."""

    steps: list
    at: int = 0
    notes: dict = field(default_factory=dict)
    faces: dict = field(default_factory=dict)


class GameNights(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.campaign = new_campaign(Path(self.folder.name, "mixed.campaign"))
        self.lines = {}

    def teardown(self):
        try:
            verify(self.campaign)
        finally:
            self.campaign.close()
            self.folder.cleanup()

    @property
    def line(self):
        return self.lines[self.table.number]

    def note(self, what):
        done[self.table.game.kind][what] += 1

    def send(self, seat, name, answers, about):
        self.table.send(seat, name, answers, about=about)
        self.line.at += 1
        self.line.steps[self.line.at :] = [shown(self.table)]

    def try_one_of(self, moves, random, what):
        game, state = self.table.game, self.table.state
        tries = [(m, seat) for m in moves for seat in ([HOST] if m.by_host else state.seated)]
        for move, seat in random.sample(tries, len(tries)):
            try:
                offer = game.offer(state, seat, move)
            except Refusal:
                continue
            self.send(seat, move.__name__, answers_for(offer, random), offer.about)
            self.note(what)
            return

    @initialize(random=seeds)
    def begin_each_game(self, random):
        for kind in random.sample(KINDS, len(KINDS)):
            names = random.sample(NAMES, random.randint(2, len(NAMES)))
            self.table = start(self.campaign, kind, names, SEED)
            self.lines[self.table.number] = Line([shown(self.table)])
            self.play(random, random.choice([0, 25, 70]))
            # Hypothesis leaves rules out at random, so each game begins with one of each.
            self.correct(random)
            self.change_seats(random)
            self.change_a_face(random)
            self.undo_and_redo([-1, 1])
            self.reopen()

    @rule(random=seeds, moves=st.integers(1, 8))
    def play(self, random, moves):
        for _ in range(moves):
            self.send(*random_move(self.table, random, WEIGHTS[self.table.game.kind]))
            self.note("move")

    @rule(random=seeds)
    def correct(self, random):
        moves = self.table.game.moves.values()
        self.try_one_of([m for m in moves if m.__module__.endswith(".corrections")], random, "fix")

    @rule(random=seeds)
    def change_seats(self, random):
        self.try_one_of(SEATING, random, "seats")

    @rule(random=seeds)
    def come_too_late(self, random):
        seat, name, answers, _ = random_move(self.table, random, {})
        with pytest.raises(Refusal, match="moved on"):
            self.table.send(seat, name, answers, about="something long gone")

    @rule(ways=st.lists(st.sampled_from([-1, 1]), min_size=1, max_size=6))
    def undo_and_redo(self, ways):
        for way in ways:
            go = self.table.undo if way < 0 else self.table.redo
            if self.line.at + way in range(len(self.line.steps)):
                go()
                self.line.at += way
                self.note(go.__name__)
            else:
                with pytest.raises(Refusal, match="There is nothing to"):
                    go()
            self.the_game_is_as_it_was_shown()

    @rule(random=seeds)
    def rewind(self, random):
        self.line.at = random.choice(range(len(self.line.steps))[-14:])
        self.table.go_to(self.line.at)

    @rule(random=seeds, text=st.sampled_from(["", "Trust nobody.", "一行\n二行 🙂"]))
    def write_notes(self, random, text):
        seat = random.choice(self.table.state.seated)
        self.table.save_draft(seat, NOTES, text)
        self.line.notes[seat] = text

    @rule(random=seeds)
    def change_a_face(self, random):
        author = random.choice([HOST, *self.table.state.seated])
        if keys := sorted(self.table.portraits.changeable(author)):
            key, portrait = random.choice(keys), any_face(random)
            self.table.portraits.choose(key, author, portrait)
            self.line.faces[key] = portrait
            self.note("face")

    @rule(game=st.integers(1, len(KINDS)))
    def turn_to(self, game):
        self.table = Table.open(self.campaign, game, Seeded(SEED))

    @rule()
    def reopen(self):
        views = [self.table.view(viewer) for viewer in (None, *self.table.state.seated)]
        self.campaign.close()
        self.campaign = Campaign.open(self.campaign.path)
        self.campaign.file.db.execute("pragma synchronous = OFF")
        self.turn_to(self.table.number)
        assert views == [self.table.view(viewer) for viewer in (None, *self.table.state.seated)]
        self.note("reopen")

    @invariant()
    def the_game_is_as_it_was_shown(self):
        table, line = self.table, self.line
        assert table.state.step == line.at
        assert shown(table) == line.steps[line.at]
        assert self.campaign.game(table.number).summary == line.steps[line.at][-1]
        assert (table.undo_label is not None) == (line.at > 0)
        assert (table.redo_label is not None) == (line.at < len(line.steps) - 1)
        assert {seat: table.draft(seat, NOTES) for seat in line.notes} == line.notes
        chosen = {key: portrait for key, portrait in line.faces.items() if portrait}
        assert table.portraits.chosen == chosen
        for key, bust in table.portraits.busts(None).items():
            assert bust.portrait == chosen[key] if key in chosen else not bust.chosen
        assert table.sheet().headline


def test_no_mix_of_play_loses_or_alters_anything():
    how = settings(
        max_examples=20,
        stateful_step_count=60,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(GameNights, settings=how)

    for kind in KINDS:
        assert set(done[kind]) == {"move", "fix", "seats", "undo", "redo", "reopen", "face"}, kind
