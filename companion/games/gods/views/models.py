"""What the stage may know of a saga. All of it is public."""

from typing import Literal

from companion.games.gods.cards import Card, Face
from companion.games.gods.quest_state import Outcome
from companion.games.gods.rules.odds import Odds
from companion.games.gods.state import Step, Thread
from companion.games.gods.tables import Link, Result, Standing, Target, Trait
from companion.portraits.busts import Bust
from companion.rules.model import Frozen
from companion.rules.seats import Seat
from companion.rules.turn import Turn

Page = Literal["quest", "tapestry", "standings", "heroes", "campaign", "recap"]


class GodView(Frozen):
    card: Face
    name: str  # the card's own, if it has no other
    named: bool
    face: Bust | None = None
    domain: str = ""
    faction: str = ""
    since: int = 0
    word: str = "god"


class Woven(Frozen):
    thread: Thread
    words: str
    cause: str


class Cloth(Frozen):
    """The Tapestry at one time. Only links that are not Neutral are listed, from both ends."""

    title: str
    links: dict[Face, dict[Face, Link]]
    tied: tuple[str, ...] = ()  # each a `pair`

    def link(self, god: Face, other: Face) -> Link:
        return self.links.get(god, {}).get(other, "Neutral")


class GiftView(Frozen):
    name: str
    giver: Face


class HeroView(Frozen):
    seat: Seat
    colour: int
    player: str
    name: str = ""  # empty while the player has no hero
    face: Bust | None = None
    away: bool = False
    awaited: bool = False
    introduction: str = ""
    traits: dict[Trait, int] = {}
    gifts: tuple[GiftView, ...] = ()
    standings: dict[Face, Standing] = {}
    deeds: tuple[str, ...] = ()
    gains: str = ""
    odds: tuple[dict[Trait, Odds], ...] = ()  # the die's, then each Gift's

    def standing(self, god: Face) -> Standing:
        return self.standings.get(god, "Apathetic")  # G-5


class Change(Frozen):
    seat: Seat
    hero: str
    god: Face
    was: Standing
    now: Standing


class Stop(Frozen):
    """A card on the road. One that is face down has nothing on it."""

    status: Literal["hidden", "prize", "open", "overcome", "bypassed"]
    kind: str = ""  # names its picture
    label: str = ""
    nature: str = ""
    tokens: int = 0
    most: int = 0
    heroes: tuple[str, ...] = ()  # who is here, while the party is split


class Deed(Frozen):
    """The latest heroic action."""

    step: int
    seat: Seat
    line: str
    trait: Trait
    die: int | None
    card: Card | None
    gift: str
    steps: tuple[Step, ...] = ()
    total: int | None = None
    result: Result | None = None  # None while a ruling is awaited
    consequence: str = ""
    teller: str = ""
    answers: tuple[Step, ...] = ()  # what each ruling would make of it
    woven: tuple[str, ...] = ()
    may_sway: bool = False  # an intervention is still possible


class QuestView(Frozen):
    title: str
    goal: str
    reason: str
    giver: str
    giver_card: Face | None
    approving: tuple[Face, ...]
    disapproving: tuple[Face, ...]
    briefing: bool
    road: tuple[Stop, ...]
    deed: Deed | None


class TaleView(Frozen):
    number: int
    title: str
    goal: str
    target: Target
    outcome: Outcome | Literal["Under way"]
    heroes: list[str] = []
    date: str = ""


class HistoryView(Frozen):
    """Each in order, from the oldest that was asked for."""

    tales: tuple[TaleView, ...]
    woven: tuple[Woven, ...]
    cloths: dict[int, Cloth]  # by era


class SagaView(Frozen):
    title: str
    progress: str
    page: Page  # what the moment calls for
    headline: str
    detail: str
    turn: Turn
    oracle: str
    gods: dict[Face, GodView]
    era: int  # how many quests have begun
    won: int
    history: HistoryView
    ties: dict[str, str]
    newest: Face | None  # the god whose first link is being chosen
    summing_up: bool  # a quest has just ended, so all of its changes are marked
    heroes: tuple[HeroView, ...]
    changes: tuple[Change, ...]
    quest: QuestView | None
    hooks: tuple[str, ...]
