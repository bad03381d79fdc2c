from typing import ClassVar

from companion.errors import Refusal
from companion.rules.game import Game, Standing, Summary
from companion.rules.model import Frozen
from companion.rules.moves import Move
from companion.rules.offers import Choice, Offer, Option
from companion.rules.outline import Outline, Participant
from companion.rules.seats import Seat
from companion.rules.sheets import SeatRow, Sheet, Words
from companion.rules.state import State


class Round(State):
    named: dict[Seat, int] = {}  # secret until the last is in
    winner: Seat | None = None

    @property
    def waiting(self):
        return [] if self.winner else [seat for seat in self.present if seat not in self.named]

    @property
    def headline(self):
        if self.winner:
            return f"{self.name(self.winner)} wins"
        return f"{self.name(self.waiting[0])} to name a number"


class NameNumber(Move[Round]):
    title: ClassVar[str] = "Name a number"

    number: int

    @staticmethod
    def offer(round, seat):
        if seat not in round.waiting:
            raise Refusal(f"{round.name(seat)} has no number to name.")
        faces = tuple(Option(value=face, label=str(face)) for face in range(1, 7))
        number = Choice(ask="Which number?", look="die", options=faces)
        return Offer(label="Name a number", fields={"number": number})

    def apply(self, round, play):
        round.named[play.seat] = self.number
        play.say(f"{play.name} has named a number.")


class RoundView(Frozen):
    headline: str
    ready: tuple[str, ...]


class Setup(Frozen):
    pass


class Lowball(Game[Round]):
    kind = "lowball"
    name = "Lowball"
    setup_type = Setup
    state_type = Round
    own_moves = (NameNumber,)

    def blank(self, places):
        return Round(seats=places)

    def start(self, round, play, last_result):
        play.say("Lowball begins.")

    def settle(self, round, play):
        if round.winner or round.waiting:
            return
        numbers = list(round.named.values())
        alone = [seat for seat, number in round.named.items() if numbers.count(number) == 1]
        round.winner = min(alone, key=round.named.get, default=None)
        if round.winner:
            play.say(f"{round.headline} with {round.named[round.winner]}.")
        else:
            round.named = {}
            play.say("No number stands alone. Again!")

    def view(self, round, viewer, history):
        return RoundView(headline=round.headline, ready=tuple(map(round.name, round.named)))

    def sheet(self, round, viewer, history):
        mine = round.named.get(viewer)
        return Sheet(
            headline=round.headline,
            seat=next(iter(round.waiting), None),
            main="" if round.winner else NameNumber.__name__,
            seats=tuple(SeatRow(seat=seat, active=seat in round.waiting) for seat in round.seated),
            secrets=(Words(heading="Your number", text=f"You named {mine}."),) if mine else (),
        )

    def summary(self, round):
        standings = [
            Standing(seat=seat, name=round.name(seat), points=1, rank=1)
            for seat in round.seated
            if seat == round.winner
        ]
        players = tuple(map(round.name, round.seated))
        return Summary(title="Lowball", progress="One round", players=players, standings=standings)

    def outline(self, round, past, *, score_lines, secrets):
        players = [Participant(seat=p.seat, name=p.name, status=p.status) for p in round.seats]
        verdict = f"{round.headline}." if round.winner else ""
        return Outline(players=players, verdict=verdict, journal=past.latest())

    def sample(self, start):
        start(Setup(), ["Ana", "Ben", "Cy"]).play(Seat(1), NameNumber(number=2))


GAME = Lowball()
