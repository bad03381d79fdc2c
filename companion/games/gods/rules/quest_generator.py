"""Generates a quest from the book's dice tables, and words its parts."""

from companion.games.gods import tables
from companion.games.gods.cards import FACES, Face
from companion.games.gods.quest_state import Challenge, Quest, Stance
from companion.games.gods.rules import name_ideas
from companion.games.gods.rules.facts import SceneBegan
from companion.games.gods.state import Saga
from companion.games.gods.tables import Hazard, Reason, Target
from companion.rules.moves import Play


class QuestGenerator:
    """The Oracle's dice. Each Oracle has their own, so undo shows nobody another's rolls."""

    def __init__(self, saga: Saga, play: Play, *, openly: bool = False) -> None:
        self._saga, self._play = saga, play
        self._stream = "open" if openly else f"oracle/{saga.oracle}"

    def roll(self, count: int = 1) -> list[int]:
        return self._play.roll(f"dice/{self._stream}", count)

    def choose(self, things: tuple[str, ...]) -> str:
        return self._play.pick(f"lore/{self._stream}", things)

    def quest(self) -> Quest:
        saga = self._saga
        first, second = self.roll(2)
        purpose = tables.purpose_of(first)
        target = tables.target_of(purpose, second)
        titles = [quest.title for quest in (*saga.tales, *saga.own_prepared, saga.quest) if quest]
        quest = Quest(
            author=saga.oracle,
            title=self.choose(name_ideas.unused(name_ideas.TITLES, titles)),
            purpose=purpose,
            target=target,
            reason=tables.reason_of(sum(self.roll(2))),
            road=[Challenge(number=1, kind=target, label="")],
        )
        self.set_target(quest, target)
        self.set_reason(quest, quest.reason)
        self.lay_road(quest)
        return quest

    def lay_road(self, quest: Quest) -> None:
        """One die for each player present, even one whose hero is not yet made (G-14)."""
        players, present = self._saga.players, self._saga.present
        quest.road = [quest.object]
        for die in self.roll(sum(seat in present for seat in players) or len(players)):
            kind = self.hazard(die)
            quest.insert(kind, self.label(quest, kind), last=True)
        deal_tokens(quest)

    def hazard(self, die: int | None = None) -> Hazard:
        die = die or self.roll()[0]
        if die == tables.TERRAIN_DIE:
            return tables.TERRAINS[self.roll()[0] - 1]
        return tables.HAZARD_BY_DIE[die]

    def label(self, quest: Quest, kind: Hazard) -> str:
        return self.choose(
            name_ideas.unused(name_ideas.PLACES[kind], (other.label for other in quest.road))
        )

    def set_target(self, quest: Quest, target: Target) -> None:
        past = [tale.thing for tale in self._saga.tales]
        if not has_own_name(quest.object):
            quest.object.label = self.choose(name_ideas.unused(name_ideas.OBJECTS[target], past))
        quest.target = quest.object.kind = target

    def set_reason(self, quest: Quest, reason: Reason) -> None:
        """Two of the reasons name a god, who takes a side (G-11). A hook's sides stand."""
        saga = self._saga
        if quest.reason_god and not quest.hook:
            quest.giver = None if quest.giver == quest.reason_god else quest.giver
            quest.opposed = None if quest.opposed == quest.reason_god else quest.opposed
        quest.reason, quest.reason_god = reason, None
        served = {god for s in saga.company for god in saga.heroes[s].gods_who_are("Patron")}
        if reason == "favourite":
            free = [god for god in FACES if god != quest.giver]
            others = [god for god in free if god not in served]
            likely = [god for god in others if saga.is_named(god)] or others or free
            quest.reason_god = quest.opposed = quest.opposed or self.choose(tuple(likely))
        elif reason == "offence":
            free = [god for god in FACES if god != quest.opposed]
            named = [god for god in free if saga.is_named(god)]
            likely = [god for god in free if god in served] or named or free
            quest.reason_god = quest.giver = quest.giver or self.choose(tuple(likely))


def has_own_name(challenge: Challenge) -> bool:
    """A name that someone typed outlasts a change of kind. A suggested one does not."""
    return challenge.label not in ("", *name_ideas.for_kind(challenge.kind))


def name_in_the_open(saga: Saga, play: Play, kind: Hazard) -> str:
    seen = (other.label for other in saga.underway().road if other.status != "ahead")
    ideas = name_ideas.unused(name_ideas.PLACES[kind], seen)
    return QuestGenerator(saga, play, openly=True).choose(ideas)


def surprise(saga: Saga, play: Play, kind: Hazard | None = None, label: str = "") -> Challenge:
    """A challenge that arises now. It is made blind to the road ahead, which it would leak."""
    kind = kind or QuestGenerator(saga, play, openly=True).hazard()
    challenge = saga.underway().insert(kind, label or name_in_the_open(saga, play, kind))
    challenge.reveal()
    return challenge


def deal_tokens(quest: Quest) -> None:
    tokens = [*tables.opening_tokens(len(quest.road) - 1), tables.OBJECT_TOKENS]
    for challenge, count in zip(quest.road, tokens, strict=True):
        challenge.tokens = count


def stances(saga: Saga, quest: Quest) -> dict[Face, Stance]:
    """Who is for the quest and who against, going by the Tapestry (G-13)."""
    lean = dict.fromkeys(FACES, 0)
    for side, sign in ((quest.giver, 1), (quest.opposed, -1)):
        if side:
            for god in FACES:
                pull = 3 if god == side else {"Ally": 1, "Enemy": -1}.get(saga.link(god, side), 0)
                lean[god] += sign * pull
    return {god: "approves" if pull > 0 else "disapproves" for god, pull in lean.items() if pull}


def sought(quest: Quest, *, secrets: bool = False) -> str:
    return quest.object.label if secrets or quest.object_told else tables.A_TARGET[quest.target]


def goal(quest: Quest, *, secrets: bool = False) -> str:
    return f"{quest.verb} {sought(quest, secrets=secrets)}"


def because(saga: Saga, quest: Quest) -> str:
    god = saga.the_god(quest.reason_god) if quest.reason_god else "a god"
    return f"Because {tables.REASONS[quest.reason].format(god=god)}."


def given_by(saga: Saga, quest: Quest) -> str:
    return saga.the_god(quest.giver) if quest.giver else quest.mortal or "a mortal"


def whole_errand(saga: Saga, quest: Quest) -> str:
    """The goal and both sides in one sentence, secrets included."""
    against = f", against {saga.the_god(quest.opposed)}" if quest.opposed else ""
    return f"{goal(quest, secrets=True)}, for {given_by(saga, quest)}{against}."


def nature(challenge: Challenge | SceneBegan) -> str:
    kinds = {str(kind): words for kind, words in tables.HAZARDS.items()}
    return kinds.get(challenge.kind, "The Object of the quest")
