"""The Oracle's secret moves that prepare a quest. Refusals are public, so none uses a secret."""

from typing import Literal

from companion.errors import Refusal
from companion.games.gods import tables
from companion.games.gods.cards import FACES, Face
from companion.games.gods.quest_state import MOST_AHEAD, Challenge, Quest
from companion.games.gods.rules import name_ideas
from companion.games.gods.rules.quest_generator import (
    QuestGenerator,
    because,
    deal_tokens,
    goal,
    has_own_name,
    nature,
)
from companion.games.gods.rules.quest_hooks import from_words, hooks_for, sides_in_words
from companion.games.gods.rules.questions import LONGEST_LINE, LONGEST_NAME, NOBODY, god_option
from companion.games.gods.setup import LONGEST_TITLE
from companion.games.gods.state import Saga
from companion.games.gods.tables import Hazard, Purpose, Reason, Target
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option, Text
from companion.rules.questions import one_of, pick
from companion.rules.seats import Seat
from companion.rules.wording import capital, counted

MOST_PREPARED = 6
MOST_TOKENS = 30
ROLL = "roll"
OWN_HOOK = 0
_REROLL = Option(value=ROLL, label="Roll again")
_HAZARDS: dict[str, str] = {kind: kind.title() for kind in tables.HAZARDS}
_KINDS = one_of("What kind?", {ROLL: "Roll for it"} | _HAZARDS)
_PICTURES = one_of("Which picture?", {kind: kind.title() for kind in tables.PICTURES})


def quest_in_preparation(saga: Saga) -> Quest | None:
    """The quest that the Oracle's changes go to."""
    for quest in saga.own_prepared:
        if quest.page == saga.working_on:
            return quest
    if saga.phase == "quest" and not saga.preparing:
        return saga.quest
    return next(iter(saga.own_prepared), None)


def _editable_quest(saga: Saga, seat: Seat, *, unplayed: bool = False) -> Quest:
    saga.require_oracle(seat)
    quest = quest_in_preparation(saga)
    if quest is None:
        raise Refusal("No quest has been rolled.")
    if unplayed and quest is saga.quest:
        raise Refusal("The heroes have been told of this quest.")  # G-16
    return quest


def _secretly(saga: Saga, play: Play, quest: Quest, what: str) -> None:
    if quest is not saga.quest:
        deal_tokens(quest)  # G-15
    play.say("The Oracle works on a quest.", seat=saga.oracle)
    play.say(what, only=[saga.oracle], seat=saga.oracle)


def _in_brief(saga: Saga, quest: Quest) -> str:
    return f"{quest.title}: {goal(quest, secrets=True)}. {because(saga, quest)}"


class RollQuest(Move[Saga]):
    title = "Roll a quest"
    key = "R"
    by_host = True

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        if saga.phase == "pantheon":
            raise Refusal("The gods come first.")
        if len(saga.own_prepared) >= MOST_PREPARED:
            raise Refusal(f"The Oracle has {MOST_PREPARED} quests ready, which is the most.")
        ahead = saga.phase in ("quest", "aftermath") or saga.own_prepared
        label = "Roll a quest for later" if ahead else "Roll a quest"
        return Offer(label=label, hint="Only the Oracle sees what comes up")

    def apply(self, saga: Saga, play: Play) -> None:
        quest = QuestGenerator(saga, play).quest()
        saga.prepared.append(quest)
        play.say("The Oracle casts the bones for a quest.", seat=saga.oracle)
        road = ", ".join(challenge.label for challenge in quest.road)
        play.say(_in_brief(saga, quest), quote=road, only=[saga.oracle], seat=saga.oracle)


class TakeUp(Move[Saga]):
    """Choose the quest to work on. Of those prepared, it is also the next to be played."""

    title = "Take up another quest"

    quest: int

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        saga.require_oracle(seat)
        options = [
            Option(value=index, label=quest.title, note=goal(quest, secrets=True))
            for index, quest in enumerate(saga.own_prepared, 1)
        ]
        if saga.phase == "quest":
            options.insert(0, Option(value=0, label=saga.underway().title, note="In play"))
        if len(options) < 2:
            raise Refusal("There is no other quest to take up.")
        quest = Choice(ask="Which quest?", look="line", options=tuple(options))
        return Offer(label="Take up another quest", fields={"quest": quest}, curtained=True)

    def apply(self, saga: Saga, play: Play) -> None:
        saga.preparing, saga.working_on = bool(self.quest), ""
        if self.quest:
            chosen = saga.own_prepared[self.quest - 1]
            saga.prepared.sort(key=lambda quest: quest is not chosen)
        play.say(f"The Oracle turns to {'a prepared quest' if self.quest else 'the road ahead'}.")


class WorkOn(Move[Saga]):
    """As `TakeUp`, but the quests keep their order."""

    title = "Work on a quest"

    page: str

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        saga.require_oracle(seat)
        quests = [saga.underway()] if saga.phase == "quest" else []
        options = (Option(value=one.page, label=one.title) for one in quests + saga.own_prepared)
        page = pick("Which quest?", options, "No quest has been rolled.")
        return Offer(label=WorkOn.title, fields={"page": page}, curtained=True, direct=True)

    def apply(self, saga: Saga, play: Play) -> None:
        saga.preparing, saga.working_on = False, self.page
        play.say("The Oracle turns to another quest.")


class Discard(Move[Saga]):
    title = "Discard this quest"

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        quest = _editable_quest(saga, seat, unplayed=True)
        return Offer(label="Discard this quest", hint=quest.title, curtained=True)

    def apply(self, saga: Saga, play: Play) -> None:
        saga.prepared.remove(_editable_quest(saga, play.seat))
        saga.preparing = False
        play.say("The Oracle sets a quest aside.")


class ChangeObject(Move[Saga]):
    title = "Change the goal"

    purpose: Purpose | Literal["roll"]
    target: Target | Literal["roll"] = "roll"

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        quest = _editable_quest(saga, seat, unplayed=True)
        targets = tuple(Option(value=t, label=capital(a)) for t, a in tables.A_TARGET.items())
        then: Fields = {"target": Choice(ask="What?", options=(_REROLL, *targets))}
        picks = (Option(value=purpose, label=purpose, then=then) for purpose in tables.PURPOSES)
        fields: Fields = {"purpose": Choice(ask="To do what?", options=(_REROLL, *picks))}
        hint = goal(quest, secrets=True)
        return Offer(label="Change the goal", hint=hint, fields=fields, curtained=True)

    def apply(self, saga: Saga, play: Play) -> None:
        quest, generator = _editable_quest(saga, play.seat), QuestGenerator(saga, play)
        first, second = generator.roll(2)
        quest.purpose = tables.purpose_of(first) if self.purpose == "roll" else self.purpose
        target = tables.target_of(quest.purpose, second) if self.target == "roll" else self.target
        if target != quest.target or self.target == ROLL:
            generator.set_target(quest, target)
        _secretly(saga, play, quest, _in_brief(saga, quest))


class ChangeReason(Move[Saga]):
    title = "Change the reason"

    reason: Reason | Literal["roll"]

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        quest = _editable_quest(saga, seat, unplayed=True)
        picks = (
            Option(value=reason, label=capital(words.format(god="a god")))
            for reason, words in tables.REASONS.items()
        )
        fields: Fields = {"reason": Choice(ask="Because…", look="line", options=(_REROLL, *picks))}
        hint = because(saga, quest)
        return Offer(label="Change the reason", hint=hint, fields=fields, curtained=True)

    def apply(self, saga: Saga, play: Play) -> None:
        quest, generator = _editable_quest(saga, play.seat), QuestGenerator(saga, play)
        reason = tables.reason_of(sum(generator.roll(2))) if self.reason == "roll" else self.reason
        generator.set_reason(quest, reason)
        _secretly(saga, play, quest, _in_brief(saga, quest))


class ChangeSides(Move[Saga]):
    title = "Giver and opposed god"

    side: Literal["giver", "opposed"]
    god: Face
    mortal: str = ""

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        quest = _editable_quest(saga, seat, unplayed=True)

        def side(value: str, label: str, now: Face | None, other: Face | None) -> Option:
            gods = (god_option(saga, god) for god in FACES if god != other)
            who = Text(ask="Who?", default=quest.mortal, optional=True, longest=LONGEST_NAME)
            nobody = Option(value=NOBODY, label="No god")
            if value == "giver":
                nobody = Option(value=NOBODY, label="A mortal", then={"mortal": who})
            then: Fields = {"god": Choice(ask=label, options=(nobody, *gods))}
            note = saga.god_name(now) if now else nobody.label
            return Option(value=value, label=label, note=note, then=then)

        options = (
            side("giver", "The giver", quest.giver, quest.opposed),
            side("opposed", "The opposed god", quest.opposed, quest.giver),
        )
        fields: Fields = {"side": Choice(ask="Change which?", options=options)}
        return Offer(label="Giver and opposed god", fields=fields, curtained=True)

    def apply(self, saga: Saga, play: Play) -> None:
        quest, god = _editable_quest(saga, play.seat), None if self.god == NOBODY else self.god
        if self.side == "giver":
            quest.giver, quest.mortal = god, self.mortal
        else:
            quest.opposed = god
        if god and (self.side, quest.reason) in (("giver", "offence"), ("opposed", "favourite")):
            quest.reason_god = god
        who = saga.the_god(god) if god else self.mortal or "no god"
        _secretly(saga, play, quest, f"The {self.side} side of {quest.title} is {who}.")


class TakeHook(Move[Saga]):
    """`hook` counts from 1 among those suggested. 0 is one in the Oracle's own `words`."""

    title = "Take a hook"

    hook: int
    words: str = ""

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        hooks = hooks_for(saga, _editable_quest(saga, seat, unplayed=True))
        options = [
            Option(value=n, label=one.reason, note=sides_in_words(saga, one.giver, one.opposed))
            for n, one in enumerate(hooks, 1)
        ]
        words = Text(ask="What does it grow from?", longest=LONGEST_LINE)
        options.append(Option(value=OWN_HOOK, label="One of my own", then={"words": words}))
        hook = Choice(ask="What does the quest grow from?", look="line", options=tuple(options))
        return Offer(label=TakeHook.title, fields={"hook": hook}, curtained=True)

    def apply(self, saga: Saga, play: Play) -> None:
        quest = _editable_quest(saga, play.seat)
        hook = hooks_for(saga, quest)[self.hook - 1] if self.hook else from_words(saga, self.words)
        quest.hook, quest.giver, quest.opposed = hook.reason, hook.giver, hook.opposed
        QuestGenerator(saga, play).set_reason(quest, quest.reason)
        _secretly(saga, play, quest, f"{quest.title} grows from this: {hook.reason}")


class NameQuest(Move[Saga]):
    title = "Name the quest"

    name: str
    label: str

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        quest = _editable_quest(saga, seat, unplayed=True)
        fields: Fields = {
            "name": Text(
                ask="Title",
                default=quest.title,
                longest=LONGEST_TITLE,
                suggestions=name_ideas.TITLES,
            ),
            "label": Text(
                ask=f"{quest.verb} what?",
                default=quest.object.label,
                longest=LONGEST_TITLE,
                suggestions=name_ideas.OBJECTS[quest.target],
            ),
        }
        return Offer(label="Name the quest", fields=fields, curtained=True)

    def apply(self, saga: Saga, play: Play) -> None:
        quest = _editable_quest(saga, play.seat)
        quest.title, quest.object.label = self.name, self.label
        _secretly(saga, play, quest, _in_brief(saga, quest))


Change = Literal["roll", "pick", "label", "earlier", "later", "place", "picture", "tokens", "drop"]
NEW = 0


class ChangeRoad(Move[Saga]):
    """Reroll, pick, label, move, add or drop a challenge that is still face down (G-16, G-32)."""

    title = "Change the road"

    challenge: int
    change: Change = "pick"
    kind: Hazard | Literal["roll"] = "roll"
    label: str = ""
    tokens: int = 0
    place: int = 0  # from 1, among those face down
    picture: Hazard | Target | None = None

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        quest = _editable_quest(saga, seat)
        if not quest.ahead:
            raise Refusal("The heroes have reached the end of the road.")
        options = [
            Option(
                value=challenge.number,
                label=capital(challenge.label),
                note=f"{nature(challenge)} · {counted(challenge.tokens, 'threat')}",
                then={"change": _changes(quest, challenge, started=quest is saga.quest)},
            )
            for challenge in quest.ahead
        ]
        full = "The road is long enough." if len(quest.ahead) >= MOST_AHEAD else ""
        options.append(Option(value=NEW, label="Add one", refused=full, then={"kind": _KINDS}))
        which = Choice(ask="Which challenge?", look="line", options=tuple(options))
        return Offer(label="Change the road", fields={"challenge": which}, curtained=True)

    def apply(self, saga: Saga, play: Play) -> None:
        quest, generator = _editable_quest(saga, play.seat), QuestGenerator(saga, play)
        challenge = quest.numbered(self.challenge)
        if quest is saga.quest:
            saga.seal()
            if saga.action and saga.action.effects:
                saga.action.effects.loose = 0
        if challenge is None or self.change in ("roll", "pick"):
            kind = generator.hazard() if self.kind == "roll" else self.kind
            label = generator.label(quest, kind)
            challenge = challenge or quest.insert(kind, label, last=True)
            label = challenge.label if has_own_name(challenge) else label
            challenge.kind, challenge.label = kind, label
        elif self.change == "label":
            challenge.label = self.label
        elif self.change == "tokens":
            challenge.tokens = self.tokens
        elif self.change == "picture":
            challenge.picture = None if self.picture == challenge.kind else self.picture
        elif self.change == "place":
            at = quest.road.index(quest.ahead[self.place - 1])
            quest.road.remove(challenge)
            quest.road.insert(at, challenge)
        else:
            at = quest.road.index(challenge)
            quest.road.pop(at)
            if self.change != "drop":
                quest.road.insert(at + (1 if self.change == "later" else -1), challenge)
        road = ", ".join(challenge.label for challenge in quest.ahead)
        _secretly(saga, play, quest, f"The road ahead: {road}.")


def _changes(quest: Quest, challenge: Challenge, *, started: bool) -> Choice:
    ideas = name_ideas.for_kind(challenge.kind)
    label = Text(ask="Called", default=challenge.label, longest=LONGEST_TITLE, suggestions=ideas)
    is_object, options = challenge is quest.object, []
    if not (is_object and quest.object_told):
        options.append(Option(value="label", label="Label", then={"label": label}))
    options.append(Option(value="picture", label="Picture", then={"picture": _PICTURES}))
    if started:  # until then, tokens follow from the order (G-15)
        most = max(MOST_TOKENS, challenge.tokens)
        count = Number(ask="Threats", low=int(is_object), high=most, default=challenge.tokens)
        options.append(Option(value="tokens", label="Threats", then={"tokens": count}))
    if not is_object:
        first = "It is the next already." * (challenge is quest.ahead[0])
        last = "The Object comes last." * (challenge is quest.road[-2])
        place = Number(ask="Which place?", low=1, high=len(quest.hazards_ahead))
        options += [
            _REROLL,
            Option(value="pick", label="Pick", then={"kind": _KINDS}),
            Option(value="earlier", label="Earlier", refused=first),
            Option(value="later", label="Later", refused=last),
            Option(value="place", label="Move to", then={"place": place}),
            Option(value="drop", label="Drop"),
        ]
    return Choice(ask="Do what?", options=tuple(options))
