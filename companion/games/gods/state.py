"""Everything that a rule of Game of the Gods may read."""

import re
from typing import Literal, cast

from companion.errors import Refusal
from companion.games.gods.cards import DECK, FACES, Card, Face, card_name, in_a_sentence
from companion.games.gods.quest_state import Quest, Stance, Tale
from companion.games.gods.setup import Setup
from companion.games.gods.tables import Link, Result, Standing, Trait, mirrored
from companion.rules.happenings import Fact
from companion.rules.model import Frozen, Model
from companion.rules.seats import HOST, Seat
from companion.rules.state import State

Phase = Literal["pantheon", "heroes", "between", "quest", "aftermath"]
Sphere = Literal["inside", "against", "neither"]
Ruling = Literal[Stance, Sphere]
Aim = Literal["act", "ask", "distract"]

FORMER_NAMES = 5


class God(Model):
    """With no name, it is a placeholder that holds links and standings (G-1, G-7)."""

    name: str = ""
    domain: str = ""
    faction: str = ""
    maker: Seat | None = None
    since: int = 0  # how many quests had begun when it was named
    word: str = "god"  # the table's own, such as "goddess"
    title: str = ""  # "Lord of the Ninth Wave"
    former: list[str] = []  # the latest names that it had before


class Gift(Model):
    name: str
    giver: Face  # G-9


class Hero(Model):
    name: str
    introduction: str = ""
    traits: dict[Trait, int]
    gifts: list[Gift]
    standings: dict[Face, Standing] = {}
    main_patron: Face | None = None
    deeds: list[str] = []  # the latest
    old_deeds: int = 0  # how many more the journal keeps
    legend: str = ""  # the key that it keeps them under
    born: int = 0  # the step that made them, which tells one from another; below 0 if on paper
    actions: int = 0  # in this quest (G-24)
    retired_from: Seat | None = None
    former: list[str] = []  # the latest names that they had before

    def standing(self, god: Face) -> Standing:
        return self.standings.get(god, "Apathetic")  # G-5

    def gods_who_are(self, standing: Standing) -> list[Face]:
        return [god for god in FACES if self.standing(god) == standing]

    def patron_for(self, giver: Face | None = None) -> Face | None:
        """The patron whose links count on the Tapestry (G-8)."""
        patrons = self.gods_who_are("Patron")
        return next((god for god in (giver, self.main_patron, *patrons) if god in patrons), None)


class Shift(Frozen):
    """A god's change of heart towards a hero."""

    seat: Seat
    god: Face
    was: Standing
    now: Standing


class Thread(Fact):
    """A change to the Tapestry, seen from `god`."""

    god: Face
    other: Face
    was: Link
    now: Link
    era: int  # how many quests had begun
    step: int

    @property
    def entry(self) -> str:
        return f"thread:{self.step}:{self.era}:{self.god}:{self.other}:{self.was}:{self.now}"


class Step(Frozen):
    """One link in the explanation of a result."""

    figure: str
    title: str
    text: str

    def renamed(self, old: str, new: str) -> "Step":
        name = re.compile(f"(?:[Tt]he )?{re.escape(old)}")
        title, text = (name.sub(lambda _: new, words) for words in (self.title, self.text))
        return Step(figure=self.figure, title=title, text=text)


class Intervention(Frozen):
    by: Literal["patron", "enemy"]
    god: Face


class Effects(Model):
    """What an action came to, in enough detail to take it back."""

    steps: list[Step]
    total: int | None  # None where nothing is added up
    result: Result
    apathetic: bool = False  # the god drawn counted five (G-43)
    torn: bool = False  # the god drawn was both allied and opposed (G-34)
    shifts: list[Shift] = []
    threads: list[Thread] = []
    home: int | None = None  # the challenge that gained or lost tokens
    most: int = 0  # its `most` beforehand
    tokens: int = 0
    loose: int = 0  # added tokens that the Oracle may still move
    summoned: bool = False


class Action(Model):
    """The latest heroic action. Until it is sealed, an exception may work it out again."""

    step: int
    seat: Seat
    aim: Aim
    trait: Trait
    die: int | None = None
    card: Card | None = None
    gift: Gift | None = None
    challenge: int | None = None
    asked: Face | None = None
    undoing: Shift | None = None  # what a distraction is meant to undo
    ruling: Ruling | None = None
    flipped: bool = False
    intervention: Intervention | None = None
    effects: Effects | None = None  # None while the Oracle's ruling is awaited
    sealed: bool = False


class Aftermath(Model):
    time_passes: bool | None = None  # None until the Tapestry is done (G-57, G-58)
    advances: list[Seat]  # still to be taken
    gifts: list[Seat]
    gains: dict[Seat, list[str]] = {}


class Saga(State):
    oracle: Seat
    stand_in: bool = False  # the role fell to this Oracle when another left
    phase: Phase = "pantheon"
    gods: dict[Face, God] = {}
    # One record a pair, so that a cell and its mirror cannot disagree.
    links: dict[str, Link] = {}
    ties: dict[str, str] = {}
    relating: Face | None = None  # a new god whose first link is still to be said
    heroes: dict[Seat, Hero] = {}
    retired: list[Hero] = []  # the latest; the journal keeps the rest
    drawn: dict[Seat, list[Card]] = {}  # out of each deck until the scene ends
    real_dice: list[Seat] = []  # those who roll their own
    real_cards: list[Seat] = []  # and those who draw their own

    prepared: list[Quest] = []  # the first by the present Oracle is the next
    preparing: bool = False  # the Oracle's changes go to that one, not to the quest in play
    working_on: str = ""  # or, before either, to the prepared quest that has this page
    quest: Quest | None = None
    action: Action | None = None
    shifts: list[Shift] = []  # what the latest deed changed
    noticed: list[Shift] = []  # those from which a god may still be distracted (G-55)
    aftermath: Aftermath | None = None
    tales: list[Tale] = []  # the latest
    legends: int = 0  # how many more the journal keeps
    legends_won: int = 0
    hooks: list[str] = []

    @property
    def setup(self) -> Setup:
        return cast(Setup, self._setup)

    @property
    def quests_over(self) -> int:
        return self.legends + len(self.tales)

    @property
    def era(self) -> int:
        return self.quests_over + (self.phase == "quest")

    def god_name(self, god: Face) -> str:
        return self.gods[god].name if self.is_named(god) else card_name(god)

    def the_god(self, god: Face, *, first: bool = False) -> str:
        """The name as a sentence has it, where it may come `first`."""
        return in_a_sentence(self.god_name(god), first=first)

    def is_named(self, god: Face) -> bool:
        return god in self.gods and bool(self.gods[god].name)

    @property
    def named(self) -> list[Face]:
        return [god for god in FACES if self.is_named(god)]

    def bring_in(self, god: Face) -> God:
        return self.gods.setdefault(god, God())

    def link(self, god: Face, other: Face) -> Link:
        link = self.links.get(pair(god, other), "Neutral")
        return link if god < other else mirrored(link)

    def set_link(self, god: Face, other: Face, link: Link) -> None:
        self.links[pair(god, other)] = link if god < other else mirrored(link)
        if link == "Neutral":
            del self.links[pair(god, other)]

    @property
    def players(self) -> list[Seat]:
        """Everyone seated but the Oracle, from the Oracle's left."""
        seated = self.seated
        return [seat for seat in self.clockwise(self.oracle)[:-1] if seat in seated]

    @property
    def company(self) -> list[Seat]:
        """The players who have a hero. The Oracle's own hero rests (G-61)."""
        return [seat for seat in self.players if seat in self.heroes]

    @property
    def at_hand(self) -> list[Seat]:
        present = self.present
        return [seat for seat in self.company if seat in present]

    @property
    def groups(self) -> dict[int, list[str]]:
        """The heroes at each open challenge, by its number. Empty while they are together."""
        found: dict[int, list[str]] = {}
        for seat in self.at_hand:
            if self.quest and (challenge := self.quest.facing(seat)):
                found.setdefault(challenge.number, []).append(self.heroes[seat].name)
        return found if len(found) > 1 else {}

    def hero(self, seat: Seat) -> Hero:
        if seat == self.oracle:
            raise Refusal(f"{self.name(seat)} is the Oracle.")
        self.require_seated(seat)
        if seat not in self.heroes:
            raise Refusal(f"{self.name(seat)} has no hero yet.")
        return self.heroes[seat]

    def deck_of(self, seat: Seat) -> Seat:
        return HOST if self.setup.shared_deck else seat

    def cards_left(self, seat: Seat) -> list[Card]:
        """An empty deck is as good as reshuffled (G-21)."""
        out = self.drawn.get(self.deck_of(seat), ())
        return [card for card in DECK if card not in out] or list(DECK)

    @property
    def own_prepared(self) -> list[Quest]:
        """An Oracle's unplayed quests wait for them, unseen, while another has the role."""
        return [quest for quest in self.prepared if quest.author == self.oracle]

    def require_oracle(self, seat: Seat) -> None:
        if seat != self.oracle:
            raise Refusal("Only the Oracle does that.")

    def underway(self) -> Quest:
        if self.phase != "quest" or self.quest is None:
            raise Refusal("No quest is under way.")
        return self.quest

    @property
    def awaiting(self) -> Action | None:
        """The face card that waits on the Oracle's ruling."""
        return self.action if self.action and not self.action.effects else None

    def require_ruled(self) -> None:
        if self.awaiting:
            raise Refusal("The Oracle has yet to rule on the god who was drawn.")

    def seal(self) -> None:
        """Something else has changed what the latest action touched, so its result stands."""
        if self.action and self.action.effects:
            self.action.sealed = True

    def clear_deed(self) -> None:
        self.action, self.shifts, self.noticed = None, [], []


def rename(one: God | Hero, name: str) -> None:
    """Old names are kept, so that they still lead to its page in the book."""
    if name != one.name:
        one.former = [old for old in (*one.former, one.name) if old != name][-FORMER_NAMES:]
        one.name = name


def pair(god: Face, other: Face) -> str:
    return f"{god}-{other}" if god < other else f"{other}-{god}"
