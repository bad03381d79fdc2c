"""What a screen may know of an expedition. All wording is ready to draw, as plain text."""

from typing import Literal

from companion.games.thoth.odds import Target
from companion.games.thoth.state import DoomRoll, Outcome, Visit
from companion.ink.geometry import Box
from companion.ink.view import Sight, Token
from companion.portraits.busts import Bust
from companion.rules.model import Frozen
from companion.rules.seats import Seat
from companion.rules.turn import Turn


class Writer(Frozen):
    name: str
    colour: int
    doing: str  # "3 to write", "Drawing a map", "Waiting", "Done"
    busy: bool
    done: bool = False


class FoldedSheet(Frozen):
    folds: int
    holder: int | None  # their colour; None once it is finished


class Folding(Frozen):
    kind: Literal["folding"] = "folding"
    districts: tuple[FoldedSheet, ...]
    explorers: tuple[FoldedSheet, ...]
    writers: tuple[Writer, ...]


def is_hurt(hp: int, most: int) -> bool:
    return 3 * hp <= most


class Tile(Frozen):
    """An explorer, in the strip along the foot of the stage."""

    number: int
    name: str
    colour: int | None  # their player's
    face: Bust | None = None
    hp: int
    most_hp: int
    armour: int
    status: int
    lead: bool
    pill: str  # "Dead", "Down", "Elsewhere", "Slow", a condition, "Hurt"
    dim: bool
    acting: bool
    dead: bool = False

    @property
    def hurt(self) -> bool:
        return is_hurt(self.hp, self.most_hp)


class Gear(Frozen):
    name: str
    lost: bool


class ExplorerSheet(Frozen):
    tile: Tile
    feature: str
    origin: str
    wears: str
    player: str
    tests: tuple[tuple[str, str], ...]  # ("Defend", "11 or less · 63%")
    gear: tuple[Gear, ...]
    answers: tuple[str, ...]


class Unfolding(Frozen):
    kind: Literal["unfolding"] = "unfolding"
    sheet: ExplorerSheet | None
    count: str  # "2 of 9"
    questions: tuple[str, ...]
    party: tuple[Tile, ...]  # those who have been met
    folded: int = 0  # how many have not
    pile: int


class Storey(Frozen):
    """A level, in the side view of the city."""

    title: str
    found: int
    gm: str
    colour: int | None
    here: bool
    left_behind: int


class Hand(Frozen):
    name: str
    colour: int
    gm: bool
    holds: str


class City(Frozen):
    storeys: tuple[Storey, ...]  # the highest first
    pile: int
    hands: tuple[Hand, ...]


class Chart(Frozen):
    """Which map to show, and how. The ink itself is outside the steps."""

    map: int | None
    sight: Sight
    notice: str = ""
    frame: Box | None = None
    tokens: tuple[Token, ...] = ()


class MonsterCard(Frozen):
    number: int
    name: str
    emblem: str
    armour: str
    to_hit: Target | None = None
    condition: str = ""
    hidden: bool = False
    wounded: bool = False
    # The rest is empty unless the GM has shown it, or is the viewer.
    health: tuple[int, int] | None = None
    damage: str = ""
    qualities: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()


class Tray(Frozen):
    dice: tuple[int, ...]
    real: bool
    last: DoomRoll | None
    owed: int
    odds: str = ""  # of a match; empty with real dice


class Exploring(Frozen):
    kind: Literal["exploring"] = "exploring"
    title: str
    aside: str  # "Level 2 · Rafa is GM"
    chart: Chart
    city: City | None  # either of these lies in the map's place
    sheet: ExplorerSheet | None
    outcome: Outcome | None
    tray: Tray
    badness: tuple[str, ...]
    foes: tuple[MonsterCard, ...]  # the one in the thick of it first
    loot: tuple[str, ...]
    party: tuple[Tile, ...]


class Recap(Frozen):
    kind: Literal["recap"] = "recap"
    verdict: str
    city: City
    survivors: tuple[str, ...]
    fallen: tuple[str, ...]
    loot: tuple[str, ...]
    slain: tuple[str, ...]


class Unfolded(Frozen):
    """A district with nothing kept back, after the expedition."""

    kind: Literal["unfolded"] = "unfolded"
    title: str
    aside: str
    chart: Chart
    entries: tuple[tuple[str, str], ...]


class Screen(Frozen):
    """What is behind the viewer's screen, as the GM or as a district's drawer."""

    seat: Seat
    role: Literal["gm", "drawer"]
    turn: int  # 1 for the first to hold this district's secrets, 2 for the next
    title: str
    entries: tuple[tuple[str, str], ...]
    chart: Chart
    monsters: tuple[MonsterCard, ...] = ()
    meanings: tuple[tuple[str, str], ...] = ()
    visit: Visit | None = None


class ThothView(Frozen):
    scene: Folding | Unfolding | Exploring | Recap | Unfolded
    turn: Turn
    screen: Screen | None = None
