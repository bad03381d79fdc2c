"""A real Table on a real file, with nothing scripted but the dice."""

from functools import cache

import pytest

from companion.errors import Refusal
from companion.games.cage_match.game import GAME
from companion.games.cage_match.rules.auction import AllPass, Bid, Challenge, DropOut
from companion.games.cage_match.rules.casting import Pick
from companion.games.cage_match.rules.ending import EndStory, TheEnd
from companion.games.cage_match.rules.fates import Fate
from companion.games.cage_match.rules.pregame import Begin, ChooseFirst, SkipSetup
from companion.games.cage_match.rules.scoring import Claim, GoOn, OpenSheet
from companion.games.cage_match.rules.turns import Speak
from companion.games.cage_match.rules.votes import ShowOfHands, VoteToEnd
from companion.games.cage_match.scenarios.library import load_scenario
from companion.games.cage_match.setup import HouseRules, Setup
from companion.rules.chance import Seeded
from companion.rules.seats import HOST, Seat
from companion.store.campaign import Campaign
from companion.table.table import Table

NAMES = ("Kate", "James", "Michelle", "John", "Noor", "Tomas", "Yuki", "Rafa")
KATE, JAMES, MICHELLE, JOHN, NOOR, TOMAS, YUKI, RAFA = map(Seat, range(1, 9))
PASS = None

scenario_named = cache(load_scenario)


def new_campaign(path):
    """Thousands of test moves need not each wait for the disk."""
    campaign = Campaign.create(path, "Test campaign")
    campaign.file.db.execute("pragma synchronous = OFF")
    return campaign


class Scripted(Seeded):
    def __init__(self, seed=b"test"):
        super().__init__(seed)
        self.script = []

    def draw(self, stream, number, sides, count):
        if self.script and stream.startswith("dice"):
            return [int(face) for face in self.script.pop(0)]
        return super().draw(stream, number, sides, count)


class Sitting:
    """Seats take the cast in order, and the first seat starts."""

    def __init__(
        self,
        campaign,
        scenario="the-night-ferry",
        names=NAMES[:4],
        *,
        begin=True,
        seed=b"test",
        hidden=("abuse", "self-harm"),
        **house,
    ):
        if isinstance(scenario, str):
            scenario = scenario_named(scenario)
        self.campaign, self.chance = campaign, Scripted(seed)
        setup = Setup(scenario=scenario, house=HouseRules(**house), hidden=hidden)
        self.table = Table.start(campaign, GAME, setup, names, self.chance)
        if begin:
            self.begin()

    def begin(self):
        self.play(HOST, ChooseFirst(first=self.state.present[0]))
        self.play(HOST, SkipSetup())
        cast = [*self.state.setup.cast, *["?guest"] * 8] if self.state.setup.cast else []
        for seat, character in zip(self.state.present, cast, strict=False):
            self.play(seat, Pick(character=character))
        while self.state.phase != "story":
            self.play(HOST, Begin())

    @property
    def state(self):
        return self.table.state

    @property
    def last_said(self):
        return self.table.journal().latest(1)[0].text

    @property
    def story(self):
        return [told.quote for told in self.table.journal().entries("sentence")]

    def beads(self, *seats):
        return [self.state.players[seat].beads for seat in seats or self.state.seated]

    def will_roll(self, *hands):
        """A string of six faces for each seat that rolls the app's dice, clockwise."""
        self.chance.script = list(hands)

    def play(self, seat, move):
        self.table.play(seat, move)

    @property
    def scene(self):
        return self.table.view().scene

    def mat(self, seat):
        return next(mat for mat in self.scene.mats if mat.who.seat == seat)

    def specials(self, seat):
        return self.state.players[seat].specials

    def offer(self, seat, kind):
        return GAME.offer(self.state, seat, kind)

    def refusal(self, seat, move):
        """Why the move is refused. The test fails if it is not."""
        with pytest.raises(Refusal) as refused:
            self.play(seat, move)
        return str(refused.value)

    def tell(self, sentences=1, text=""):
        for _ in range(sentences):
            self.play(self.state.turn, Speak(text=text))

    def bid(self, *bids):
        """Each number, or PASS, is the answer of whoever is asked next."""
        for beads in bids:
            self.play(
                self.state.auction.waiting[0], DropOut() if beads is PASS else Bid(beads=beads)
            )

    def auction(self, challenger, *bids):
        """A challenge, these bids, and then passes from the rest."""
        self.play(challenger, Challenge())
        self.bid(*bids)
        if self.state.auction.stage == "bidding":
            self.play(HOST, AllPass())

    def kill(self, *seats):
        for seat in seats:
            self.play(seat, Fate(alive=False))

    def end(self):
        """To the closing sentences: by the book if it says so, or else by a vote."""
        if self.table.sheet().main == "EndStory":
            self.play(HOST, EndStory())
        else:
            self.play(HOST, VoteToEnd())
            self.play(HOST, ShowOfHands(result="yes"))

    def open_sheet(self, aloud=False):
        if self.state.phase == "story":
            self.end()
        if self.state.phase == "closing":
            self.play(HOST, TheEnd())
        self.play(HOST, OpenSheet(aloud=aloud))

    def go_on_to(self, stage):
        """To the "review" or the "result"."""
        if not self.state.scoring:
            self.open_sheet()
        while self.state.scoring.stage != stage:
            self.play(HOST, GoOn())

    def line(self, text):
        """The number of the score line with this wording."""
        (number,) = (n for n, line in self.state.score_sheet.lines.items() if line.text == text)
        return number

    def claim(self, seat, text, count=1):
        self.play(seat, Claim(line=self.line(text), count=count))

    def uphold_doubted_claims(self):
        while self.table.sheet().main == "SettleDoubt":
            self.table.send(HOST, "SettleDoubt", {"stands": True})

    @property
    def totals(self):
        """The running totals that the stage shows if the table asks for them, clockwise."""
        asked = self.state.scoring.model_copy(update={"totals_shown": True})
        view = GAME.view(
            self.state.model_copy(update={"scoring": asked}), None, self.table.journal()
        )
        if view.scene.kind == "review":
            totals = {one.who.seat: one.total for one in view.scene.claimants}
            return [totals.get(place.seat, 0) for place in self.state.seats]
        return [column.total for column in view.scene.columns]

    @property
    def result(self):
        return [(s.name, s.points, s.rank) for s in GAME.summary(self.state).standings]
