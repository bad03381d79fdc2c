"""What the happenings of a quest carry for code to read, and which of them take told lines."""

from typing import Literal

from companion.games.gods.cards import Card, Face
from companion.games.gods.quest_state import Outcome
from companion.games.gods.state import Aim
from companion.games.gods.tables import Hazard, Result, Standing, Target, Trait, is_success
from companion.rules.happenings import Fact, Happening
from companion.rules.told import Tellable

Why = Literal["action", "for", "against", "drawn in", "gift", "fading"]


class QuestBegan(Fact):
    number: int
    title: str
    oracle: str  # the player
    goal: str
    giver: Face | None
    given_by: str
    reason: str  # empty if it was held back
    heroes: tuple[str, ...]


class SceneBegan(Fact):
    """A challenge is turned up."""

    challenge: int  # its number in the quest
    label: str
    kind: Hazard | Target
    threats: int
    split: bool = False  # another is still open
    picture: Hazard | Target | None = None  # if it is not its kind's


class Went(Fact):
    """Part of a split party goes to a challenge."""

    challenge: int
    heroes: tuple[str, ...]


class Resulted(Fact):
    """An action's result. An exception that works it out again amends it."""

    action: int  # the step that began it
    hero: str
    aim: Aim
    trait: Trait
    result: Result
    total: int | None
    challenge: int | None
    card: Card | None = None
    gift: str = ""
    god: Face | None = None  # who was asked, or distracted
    overcame: bool = False

    @property
    def entry(self) -> str:
        return f"result:{self.action}"


class Bypassed(Fact):
    challenge: int


class Relabelled(Fact):
    challenge: int
    label: str
    kind: Hazard | None = None  # if that has changed too


class Shifted(Fact):
    """A god's standing towards a hero changes."""

    hero: str
    god: Face
    was: Standing
    now: Standing
    why: Why
    action: int = 0  # the step of the action that did it, if one did

    @property
    def entry(self) -> str:
        return f"standing:{self.action}:{self.god}:{self.hero}" if self.action else ""


class GiftGiven(Fact):
    hero: str
    giver: Face
    gift: str


class TiedUp(Fact):
    hook: str


class QuestEnded(Fact):
    number: int
    title: str
    outcome: Outcome
    deed: str  # "Found the Moon’s Egg"
    heroes: tuple[str, ...]


def _by_oracle(told: Happening) -> bool:
    """Players tell their own successes. A true answer, like all bad news, is the Oracle's."""
    result = told.fact(Resulted)
    return result is not None and (result.aim == "ask" or not is_success(result.result))


# By topic where there is one, which happenings from before there were facts have too.
TELLABLE = (
    Tellable(QuestBegan, "How does the quest begin?"),
    Tellable("scene", "What do the heroes find?"),
    Tellable("result", "What happens?", by_table=_by_oracle),
    Tellable(Bypassed, "How do they get round it?"),
    Tellable("standing", "What moved the god?"),
    Tellable("ended", "How does it end?"),
    Tellable("faded", "What passes before the next quest?"),  # for all the standings that fade
)
