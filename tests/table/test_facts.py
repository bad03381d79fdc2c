"""A game with only the required parts declares a fact and a cue, tells them, and reads them."""

import pytest

from companion.rules.chance import Seeded
from companion.rules.game import Game, Summary
from companion.rules.happenings import Cue, Fact
from companion.rules.model import Frozen
from companion.rules.moves import Move
from companion.rules.offers import Offer, Text
from companion.rules.seats import Seat
from companion.rules.sheets import Sheet
from companion.rules.state import State
from companion.table.table import Table

ANA, BEN = Seat(1), Seat(2)


class Toasted(Fact):
    seat: Seat
    to: str

    @property
    def entry(self):
        return f"toast:{self.seat}"


class Whispered(Fact):
    about: str


class Toast(Move[State]):
    title = "Toast"

    to: str

    @staticmethod
    def offer(state, seat):
        return Offer(label="Toast", fields={"to": Text(ask="To whom?")})

    def apply(self, state, play):
        toast = Toasted(seat=play.seat, to=self.to)
        play.say("A toast.", data=toast, struck=self.to == "nobody", cue=Cue(kind="clink"))
        play.say("A whisper.", data=Whispered(about=self.to), only=[play.seat])


class Feast(Game[State]):
    kind, name = "feast", "Feast"
    setup_type, state_type, own_moves = Frozen, State, (Toast,)
    settle = sample = view = lambda *_: None

    def blank(self, places):
        return State(seats=places)

    def start(self, state, play, last_result):
        play.say("The feast begins.")

    def sheet(self, state, viewer, history):
        return Sheet(headline="Drink up")

    def summary(self, state):
        return Summary(title="Feast", progress="", players=state.seated_names)


@pytest.fixture
def table(campaign):
    table = Table.start(campaign, Feast(), Frozen(), ["Ana", "Ben"], Seeded(b""))
    table.play(ANA, Toast(to="the host"))
    table.play(BEN, Toast(to="absent: friends"))
    return table


def toasts(table, count=None):
    return [toast.to for toast, _ in table.journal().facts(Toasted, count)]


def test_a_fact_comes_back_typed(table):
    told = table.journal().latest()[-1]
    assert told.fact(Toasted) == Toasted(seat=BEN, to="absent: friends")
    assert told.fact(Whispered) is None
    assert toasts(table, 1) == ["absent: friends"]


def test_a_fact_is_known_only_to_its_audience(table):
    assert table.journal().facts(Whispered) == []
    assert [fact.about for fact, _ in table.journal(ANA).facts(Whispered)] == ["the host"]


def test_facts_follow_amending_striking_out_and_undo(table):
    table.play(ANA, Toast(to="the cook"))
    assert toasts(table) == ["the cook", "absent: friends"]
    table.play(ANA, Toast(to="nobody"))
    assert toasts(table) == ["absent: friends"]
    table.undo()
    table.undo()
    assert toasts(table) == ["the host", "absent: friends"]


def test_a_game_that_writes_no_phone_or_chronicle_has_both(table):
    game, state, journal = table.game, table.state, table.journal()
    assert game.hand(state, ANA, journal, "").heading == "Drink up"
    outline = game.outline(state, journal, score_lines=False, secrets=False)
    assert ([p.name for p in outline.players], len(outline.journal)) == (["Ana", "Ben"], 3)
