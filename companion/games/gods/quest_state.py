"""The state of a quest and its road of challenges. Those ahead are the Oracle's secret."""

from typing import Literal

from companion.games.gods.cards import Face
from companion.games.gods.tables import Hazard, Purpose, Reason, Target
from companion.rules.model import Model
from companion.rules.seats import Seat

Stance = Literal["approves", "indifferent", "disapproves"]
Outcome = Literal["Won", "Abandoned"]

MOST_AHEAD = 12


class Challenge(Model):
    number: int  # its own for the whole quest, wherever it is moved
    kind: Hazard | Target
    label: str
    tokens: int = 1
    most: int = 0  # the most that the table has seen on it
    status: Literal["ahead", "open", "overcome", "bypassed"] = "ahead"
    picture: Hazard | Target | None = None  # if the Oracle has chosen another kind's

    @property
    def drawn_as(self) -> Hazard | Target:
        return self.picture or self.kind

    def add(self, tokens: int) -> None:
        """Surplus successes are lost (G-25)."""
        self.tokens = max(0, self.tokens + tokens)
        if self.status != "ahead":
            self.most = max(self.most, self.tokens)
            self.status = "open" if self.tokens else "overcome"

    def reveal(self) -> None:
        self.status, self.most = "open", self.tokens


class Quest(Model):
    author: Seat
    title: str
    purpose: Purpose
    target: Target
    reason: Reason
    reason_god: Face | None = None
    giver: Face | None = None  # G-12
    mortal: str = ""  # who gives it, if no god does
    opposed: Face | None = None
    road: list[Challenge]  # the Object is last

    page: str = ""  # names its page in the book; `settle` gives it one
    hook: str = ""  # what it grew from
    last_number: int = 0  # so that a new challenge never takes over a dropped one's passages

    reason_told: bool = False
    object_told: bool = False
    scene: int = 1
    resting: bool = False  # in an extra scene that brought no challenge
    stances: dict[Face, Stance] = {}  # G-13
    involved: list[Face] = []
    summons: list[Seat] = []  # a hero for each Tragedy that has yet to bring in a god
    party: list[Seat] = []  # whoever has been present for any of it (G-60)
    places: dict[Seat, int] = {}  # the challenge that each went to when the party split (G-31)

    @property
    def object(self) -> Challenge:
        return self.road[-1]

    @property
    def won(self) -> bool:
        return self.object.status in ("overcome", "bypassed")  # G-33

    @property
    def open(self) -> list[Challenge]:
        return [challenge for challenge in self.road if challenge.status == "open"]

    @property
    def ahead(self) -> list[Challenge]:
        """One that was emptied stays here, face down, or the count would give it away (G-48)."""
        return [challenge for challenge in self.road if challenge.status == "ahead"]

    @property
    def hazards_ahead(self) -> list[Challenge]:
        return [challenge for challenge in self.ahead if challenge is not self.object]

    @property
    def next(self) -> Challenge | None:
        return next((challenge for challenge in self.ahead if challenge.tokens), None)

    def facing(self, seat: Seat) -> Challenge | None:
        """Once the party has split. Whoever has dealt with their own joins the others."""
        wanted = (self.places.get(seat), *self.places.values())
        return next((one for n in wanted for one in self.open if one.number == n), None)

    def numbered(self, number: int | None) -> Challenge | None:
        return next((challenge for challenge in self.road if challenge.number == number), None)

    def insert(self, kind: Hazard, label: str, *, last: bool = False) -> Challenge:
        """A challenge of one token, face down: the next on the road, or the last."""
        number = self.last_number = max(self.last_number, *(one.number for one in self.road)) + 1
        challenge = Challenge(number=number, kind=kind, label=label)
        before = self.object if last or not self.ahead else self.ahead[0]
        self.road.insert(self.road.index(before), challenge)
        return challenge

    @property
    def verb(self) -> str:
        taking = {"person": "Kidnap", "item": "Steal", "monster": "Capture"}
        return taking[self.target] if self.purpose == "Steal" else self.purpose


class Tale(Model):
    """What everyone remembers of a quest that is over."""

    title: str
    goal: str  # "Find the Moon’s Egg"
    thing: str  # "the Moon’s Egg"
    target: Target
    outcome: Outcome
    heroes: list[str]
    page: str = ""  # as the quest had it
    date: str = ""  # as it was typed, of one that was played on paper
