"""Everything that a rule of Gadding-Thoth may read, secrets included."""

from typing import Literal

from companion.errors import Refusal
from companion.games.thoth.odds import Target, Test, target_for
from companion.games.thoth.setup import HouseRules
from companion.games.thoth.tables import QUIVER, WEAPONS, Species, Tag, bestiary, ideas
from companion.rules.model import Frozen, Model
from companion.rules.moves import Stairs
from companion.rules.seats import Seat
from companion.rules.state import State

Phase = Literal["folding", "unfolding", "exploring", "home"]
Point = tuple[int, int]
Waiting = Literal["waiting", "loot"]  # a pin's two lists
Task = Literal["task", "repair"] | Test

FOLDS = 5  # both kinds of sheet pass through five hands; a district's last is its map
MAP_STEP = FOLDS - 1
MOST_EXPLORERS = 14  # alive at once: eight players and a six

_NOT_NOW: dict[Phase, str] = {
    "folding": "The sheets are still being written.",
    "unfolding": "The party has not set out yet.",
    "exploring": "The party is already in Thoth.",
    "home": "The expedition is over.",
}


class Folded(Model):
    """A sheet that is written on, folded and passed to the left."""

    number: int
    step: int = 0
    holder: Seat | None = None  # None once it is finished
    arrived: int = 0  # the game's step at which its holder got it
    last_writer: Seat | None = None  # may amend until the next step is in (T-7)


class Item(Model):
    name: str
    tag: Tag = "untagged"
    lost: bool = False
    quiver: int = QUIVER
    broken: bool = False

    @property
    def ranged(self) -> bool:
        return "ranged" in self.tag

    @property
    def words(self) -> str:
        if self.ranged and not self.lost:
            return f"{self.name} (Quiver {self.quiver})"
        return f"{self.name} (broken)" if self.broken and not self.lost else self.name


class Explorer(Folded):
    name: str = ""
    feature: str = ""
    origin: str = ""
    armour: int = 9
    hp: int = 0
    most_hp: int = 0
    status: int = 0
    items: list[Item] = []
    answers: list[str] = []
    condition: str = ""  # T-47
    owner: Seat | None = None
    fate: Literal["up", "down", "dead"] = "up"
    stays: int | None = None  # the district that they do not leave with the party (T-54)
    task: Task | None = None  # a slow action under way in a fight (T-31)
    place: int | None = None  # among the living, in the console's lists; it gives their key
    wields: int | None = None  # the item that they chose to fight with; -1 is bare hands

    @property
    def label(self) -> str:
        return self.name or self.feature or f"Explorer {self.number}"  # T-9

    @property
    def kit(self) -> dict[int, Item]:
        return {index: item for index, item in enumerate(self.items) if not item.lost}

    @property
    def weapons(self) -> dict[int, Item]:
        return {index: item for index, item in self.kit.items() if item.tag in WEAPONS}

    @property
    def shields(self) -> list[Item]:
        """Whole ones first."""
        return sorted((i for i in self.kit.values() if i.tag == "shield"), key=lambda i: i.broken)


class Monster(Model):
    number: int
    species: Species
    health: int
    label: str = ""  # given when it is first seen: "Bat 2"
    hidden: bool = True
    studied: bool = False  # its whole card is public
    condition: str = ""
    at: Point | None = None
    place: int | None = None  # among those in the fight, in the console's lists

    @property
    def name(self) -> str:
        return self.label or self.species.name


class Visit(Frozen):
    """Where the GM last sent anyone on a level."""

    step: int
    at: Point
    pin: int = 0  # the number of its mark
    stairs: Stairs | None = None


class District(Folded):
    entries: list[str] = []  # its name, its past, its present and its phenomena
    namer: Seat | None = None
    drawer: Seat | None = None
    alone: bool = False  # written by one player, without passing
    map: int | None = None
    to_deal: bool = False  # the app draws its map, as soon as anyone needs it
    on_paper: bool = False
    published: bool = False
    unfolded: bool = False  # its sheet and notes have been read out, after the expedition
    height: int | None = None  # above the first level; None until it is drawn from the pile
    found: int = 0  # 1 for the first level
    gm: Seat | None = None
    keepers: list[Seat] = []  # who has held its secrets, in turn: its drawers, then its GMs
    monsters: list[Monster] = []
    party: Point | None = None
    apart: dict[int, Point] = {}  # the explorers who have left the party's side, by number
    visit: Visit | None = None
    taken: list[tuple[int, Waiting, str]] = []  # from pins, by their marks: what is no longer there
    frame: tuple[int, int, int, int] | None = None  # left, top, width, height

    @property
    def action(self) -> Point | None:
        """Where things are happening: by whoever the GM sent somewhere last."""
        return self.visit.at if self.visit and self.apart else self.party


class Badness(Model):
    number: int
    title: str
    author: Seat
    meaning: str = ""
    handed_on: bool = False


class MoveCard(Frozen):
    """A player move that the table wrote."""

    name: str
    text: str
    answer: str  # which kind of yes it is
    test: Test | None = None


class Blow(Frozen):
    """Damage that a shield could still take back (T-43)."""

    explorer: int
    lost: int
    fate: Literal["up", "down", "dead"]  # as it was before


class Outcome(Frozen):
    """The latest roll or deed, which stays on the stage until the next."""

    heading: str
    detail: str = ""
    verdict: str = ""
    good: bool = True
    dice: tuple[int, ...] = ()
    total: int | None = None
    explorer: int | None = None
    card: MoveCard | None = None
    step: int = 0


class DoomRoll(Frozen):
    face: int
    matched: bool
    step: int


class Expedition(State):
    phase: Phase = "folding"
    shuffle: int = 0  # orders the ideas
    districts: list[District] = []
    sheets: list[Explorer] = []  # still folded
    explorers: list[Explorer] = []
    graves: dict[int, str] = {}  # the names of those whose sheets only the journal keeps
    spotlight: int | None = None  # the explorer whose sheet is on the stage
    here: int | None = None  # a district's number
    city_shown: bool = False
    fog_by_hand: bool = False  # moving the party uncovers nothing
    doom: list[int] = []
    doom_roll: DoomRoll | None = None
    real_doom: bool = False
    real_dice: list[Seat] = []  # those who roll their own
    owed: int = 0
    badness: list[Badness] = []
    foe: int | None = None  # the monster most lately in the thick of it
    blow: Blow | None = None
    outcome: Outcome | None = None
    loot: list[str] = []
    slain: dict[str, int] = {}  # how many of each species
    own_species: dict[str, Species] = {}
    met: list[str] = []  # those of the table's own monsters that the players have seen
    cards: dict[str, MoveCard] = {}
    unfolded: int | None = None  # the unfolded district that is on the stage

    @property
    def house(self) -> HouseRules:
        house: HouseRules = self._setup.house
        return house

    def require_phase(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refusal(_NOT_NOW[self.phase])

    def uncover_map(self) -> None:
        """The city and an explorer's sheet each take the map's place on the stage."""
        self.city_shown, self.spotlight = False, None

    def ideas(self, topic: str, turn: int, count: int = 3) -> tuple[str, ...]:
        """The first differs from one `turn` to the next, until the list is used up."""
        listed = ideas(topic, self.shuffle)
        stride = len(listed) // count
        return tuple(listed[(turn + stride * index) % len(listed)] for index in range(count))

    def district(self, number: int) -> District:
        return next(district for district in self.districts if district.number == number)

    def title_of(self, district: District) -> str:
        if district.entries and district.entries[0]:
            return district.entries[0]
        return (
            f"{self.name(district.namer)}’s district" if district.namer else "A nameless district"
        )

    @property
    def level(self) -> District:
        if self.here is None:
            raise Refusal(_NOT_NOW["unfolding"])
        return self.district(self.here)

    @property
    def levels(self) -> list[District]:
        """Those found, the highest first."""
        found = [district for district in self.districts if district.height is not None]
        return sorted(found, key=lambda district: -(district.height or 0))

    @property
    def pile(self) -> list[District]:
        return [d for d in self.districts if d.holder is None and d.height is None]

    @property
    def gm(self) -> Seat | None:
        return self.level.gm if self.phase == "exploring" else None

    def require_gm(self, seat: Seat) -> None:
        self.require_phase("exploring")
        if self.gm is None:
            raise Refusal("This level needs a GM first.")
        if seat != self.gm:
            raise Refusal(f"That is for the GM, {self.name(self.gm)}.")

    @property
    def players(self) -> list[Seat]:
        """Those who can be dealt explorers."""
        return [seat for seat in self.present if seat != self.gm]

    def explorer(self, number: int) -> Explorer:
        return next(explorer for explorer in self.explorers if explorer.number == number)

    @property
    def living(self) -> list[Explorer]:
        return [explorer for explorer in self.explorers if explorer.fate != "dead"]

    def held_by(self, seat: Seat | None) -> list[Explorer]:
        return [explorer for explorer in self.living if explorer.owner == seat]

    def elsewhere(self, explorer: Explorer) -> bool:
        return explorer.stays not in (None, self.here)

    @property
    def on_the_level(self) -> list[Explorer]:
        return [explorer for explorer in self.living if not self.elsewhere(explorer)]

    def spot_of(self, explorer: Explorer) -> Point | None:
        return self.level.apart.get(explorer.number, self.level.party)

    @property
    def leaders(self) -> list[Explorer]:
        highest = max((explorer.status for explorer in self.living), default=0)
        return [explorer for explorer in self.living if explorer.status == highest]  # T-16

    def target(self, explorer: Explorer, test: Test) -> Target:
        swapped = self.house.swap_status_tests
        return target_for(test, explorer.armour, explorer.status, swapped=swapped)

    @property
    def species(self) -> dict[str, Species]:
        return bestiary() | self.own_species

    def monster(self, number: int) -> Monster:
        return next(monster for monster in self.level.monsters if monster.number == number)

    @property
    def foes(self) -> list[Monster]:
        """The monsters in the fight. With none, there is no fight."""
        if self.phase != "exploring":
            return []
        return [monster for monster in self.level.monsters if monster.health and not monster.hidden]
