"""A real Table on a real file, with nothing scripted but the dice."""

from functools import cache

from companion.games.cage_match.casting import Pick
from companion.games.cage_match.game import GAME
from companion.games.cage_match.library import load_scenario
from companion.games.cage_match.preparing import Begin, ChooseFirst, SkipSetup
from companion.games.cage_match.setup import HouseRules, Setup
from companion.rules.chance import Seeded
from companion.rules.seats import HOST, Seat
from companion.store.campaign import Campaign
from companion.table.table import Table

NAMES = ("Kate", "James", "Michelle", "John", "Noor", "Tomas", "Yuki", "Rafa")
KATE, JAMES, MICHELLE, JOHN, NOOR, TOMAS, YUKI, RAFA = map(Seat, range(1, 9))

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
