"""What the Cage Match's happenings carry for code to read: their facts and their cues."""

from enum import StrEnum, auto

from companion.rules.happenings import Fact
from companion.rules.seats import Seat
from companion.rules.told import Tellable


class OfSentence(Fact):
    """A sentence is told, retold or struck out. Its words are the happening's quote."""

    number: int

    @property
    def entry(self) -> str:
        return f"sentence:{self.number}"


class OfLine(Fact):
    """Something befalls a line of the score sheet, whose wording is the happening's quote."""

    number: int

    @property
    def entry(self) -> str:
        return f"line:{self.number}"


class Offered(Fact):
    """A bid, or the price paid for an auction."""

    beads: int


class Counted(Fact):
    """How many dice of each of these seats show the lucky number."""

    lucky: int
    counts: dict[Seat, int]


class Died(Fact):
    """A character dies. It is struck out if that turns out never to have happened."""

    seat: Seat
    name: str
    nth: int  # of that seat's deaths; 0 for its second character

    @property
    def entry(self) -> str:
        return f"death:{self.seat}:{self.nth}"


TELLABLE = (
    Tellable(OfSentence, "What was the sentence?", "sentence"),
    Tellable(Died, "An epitaph?", "death"),
)


class Cues(StrEnum):
    ROLL = auto()  # everyone's secret dice are shaken under their lids
    PEEK = auto()  # `seat` looks at their dice; the lid may stir but shows nothing
    BID = auto()  # `seat` offers `count` beads: the dish in the middle fills
    PAY = auto()  # `count` beads of `seat` leave the game
    REFUND = auto()  # `count` beads come back to `seat`
    GIVE = auto()  # `count` beads, or one `special`, go from `seat` to `to`
    SPECIAL = auto()  # `seat` spends a `special`
    SHOWDOWN = auto()  # lids lift and the revealed dice tumble
    STRIKE = auto()  # the sentence is struck out
    FATE = auto()  # the character of `seat` dies or returns
    CLAIM = auto()  # `seat` ticks a line
    UNSEAL = auto()  # a line or page of the score sheet is opened
    WINNER = auto()
