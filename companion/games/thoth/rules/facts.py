"""What an expedition's happenings carry for code to read, and which of them take told lines."""

from typing import Literal

from companion.games.thoth.odds import Test
from companion.games.thoth.state import Expedition, Explorer
from companion.rules.happenings import Fact
from companion.rules.model import Frozen
from companion.rules.told import Tellable


class Where(Frozen):
    """A spot on a level's map."""

    district: int  # its number
    at: tuple[int, int]


def where(trip: Expedition, explorer: Explorer | None = None) -> Where | None:
    """An explorer's spot, or the action's. Both are public, and a monster's may not be."""
    if trip.here is None or (explorer and trip.elsewhere(explorer)):
        return None
    at = trip.spot_of(explorer) if explorer else trip.level.action
    return Where(district=trip.here, at=at) if at else None


class Travelled(Fact):
    """The party has moved on the map, or one `explorer` has, apart from it."""

    where: Where
    explorer: str = ""


class Discovered(Fact):
    """Moving has found a pin."""

    where: Where
    place: str


class Arrived(Fact):
    level: str
    height: int  # above the level of the gate


class Tested(Fact):
    explorer: str
    test: Test
    total: int
    passed: bool


class Attacked(Fact):
    explorer: str
    monster: str
    damage: int | None  # None if it missed, or could do no harm
    where: Where | None = None


class Wounded(Fact):
    explorer: str
    cause: str
    damage: int


class Fell(Fact):
    """An explorer is down, and may yet be saved."""

    explorer: str
    where: Where | None = None


class Died(Fact):
    """It is struck out if a shield or a correction saves them."""

    number: int
    name: str
    where: Where | None = None

    @property
    def entry(self) -> str:
        return f"death:{self.number}"


class Met(Fact):
    """Monsters come, change or go. If one changes, its new name is the second."""

    what: Literal["appear", "defeated", "becomes"]
    monsters: tuple[str, ...]
    where: Where | None = None


class DoomMatched(Fact):
    face: int | None  # None if the dice are real


class MovedHard(Fact):
    """The GM's hard move, in the words that the table heard."""

    what: Literal["move", "monster", "omen", "badness"]
    words: str
    monster: str = ""


class Looted(Fact):
    thing: str
    where: Where | None = None


class CameHome(Fact):
    survivors: tuple[str, ...]


TELLABLE = (
    *(Tellable(fact, "What do they find there?") for fact in (Arrived, Discovered)),
    *(
        Tellable(fact, "What happens?")
        for fact in (Tested, Attacked, Wounded, Fell, Met, MovedHard)
    ),
    Tellable(Looted, "How did they come by it?"),
    Tellable(Died, "An epitaph?", "death"),
    Tellable(CameHome, "How does it end?"),
)
