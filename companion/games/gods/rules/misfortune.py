"""What a Failure or a Tragedy leaves for the Oracle: threats to place, and a god to involve."""

from typing import Literal

from companion.errors import Refusal
from companion.games.gods.cards import Face
from companion.games.gods.quest_state import MOST_AHEAD, Quest
from companion.games.gods.rules import name_ideas
from companion.games.gods.rules.outcome import newcomers
from companion.games.gods.rules.quest_generator import QuestGenerator, surprise
from companion.games.gods.rules.questions import which_god, which_kind
from companion.games.gods.rules.rulings import ANYWHERE, face_down
from companion.games.gods.rules.scenes import MOST_OPEN, tell_scene
from companion.games.gods.rules.tapestry import before_and_after, shift, tell_shifts
from companion.games.gods.setup import LONGEST_TITLE
from companion.games.gods.state import Action, Effects, Saga
from companion.games.gods.tables import Hazard, Terrain
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Offer, Option
from companion.rules.questions import suggested
from companion.rules.seats import Seat
from companion.rules.wording import capital, counted

STAY, NEW_HERE, NEW_AHEAD = -2, -3, -4  # like ANYWHERE, in place of a position on the road


def _loose(saga: Saga) -> tuple[Action, Effects]:
    if not saga.action or not saga.action.effects or not saga.action.effects.loose:
        raise Refusal("No threat has just been added.")
    return saga.action, saga.action.effects


def _what_it_is(quest: Quest) -> Fields:
    """Nothing is suggested from the road ahead, which is secret."""
    seen = [one.label for one in quest.road if one.status != "ahead"]

    def named(kind: Hazard) -> Fields:
        ideas = name_ideas.unused(name_ideas.PLACES[kind], seen)
        return {"label": suggested("What is it called?", ideas, LONGEST_TITLE)}

    return {"kind": which_kind(named, Option(value="roll", label="Roll for it"))}


class MoveThreat(Move[Saga]):
    """One token a tap: a Failure's may start a challenge, a Tragedy's go anywhere (G-26, G-27)."""

    title = "Move a threat"
    key = "V"

    to: int
    kind: Hazard | Literal["terrain", "roll"] = "roll"
    terrain: Terrain | None = None
    label: str = ""

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        action, effects = _loose(saga)
        saga.require_oracle(seat)
        quest, options = saga.underway(), list[Option]()
        tragic = effects.result == "Tragedy"
        if tragic:
            options.append(Option(value=STAY, label="Leave them"))
            others = (each for each in quest.open if each.number != effects.home)
            options += (Option(value=quest.road.index(c), label=capital(c.label)) for c in others)
            if quest.ahead:
                options.append(Option(value=ANYWHERE, label="Anywhere ahead"))
                options += (face_down(quest, challenge) for challenge in quest.ahead)
            if 0 < len(quest.ahead) < MOST_AHEAD:
                options.append(Option(value=NEW_AHEAD, label="A new one ahead"))
        if len(quest.open) < MOST_OPEN:
            options.append(Option(value=NEW_HERE, label="A new one here", then=_what_it_is(quest)))
        if not options:
            raise Refusal("There is nowhere else for it to go.")
        ask = f"{counted(effects.loose, 'threat')} may move, one a tap"
        to = Choice(
            ask=ask,
            options=tuple(options),
            default=STAY if tragic else NEW_HERE,
            quiet=not tragic,  # a Failure's has only one place to go
            private=True,
        )
        about = f"{action.step} {effects.loose}"
        label = "Move a threat" if tragic else "New challenge"
        hint = "Takes the added threat"
        return Offer(label=label, title=label, hint=hint, about=about, fields={"to": to})

    def apply(self, saga: Saga, play: Play) -> None:
        quest, generator, (_, effects) = saga.underway(), QuestGenerator(saga, play), _loose(saga)
        home = quest.numbered(effects.home)
        assert home
        if self.to == STAY:
            effects.loose = 0
            play.say("The threats stay where they fell.")
            return
        saga.seal()
        effects.loose -= 1
        home.add(-1)
        home.most = max(effects.most, home.tokens) if home.most else 0
        if self.to == NEW_HERE:
            kind = None if self.kind == "roll" or self.kind == "terrain" else self.kind
            to = surprise(saga, play, self.terrain or kind, self.label)
            tell_scene(saga, play, f"A new challenge arises: {to.label}.", to)
            return
        if self.to == NEW_AHEAD:
            kind = generator.hazard()
            to = quest.insert(kind, generator.label(quest, kind))
        else:
            to = play.pick("threats", quest.ahead) if self.to == ANYWHERE else quest.road[self.to]
            to.add(1)
        play.say(f"A threat moves to {to.label if to.status == 'open' else 'the road ahead'}.")
        if to.status == "ahead":
            play.say(f"It went to {to.label}.", only=[saga.oracle])


class Involve(Move[Saga]):
    """A Tragedy brings a god into the quest. It can wait, and so can the god's name."""

    title = "Involve a god"
    key = "Y"
    by_host = True

    god: Face

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        summons = saga.underway().summons
        saga.require_ruled()
        if not summons:
            raise Refusal("No Tragedy is waiting for a god.")
        gods, hero = newcomers(saga, summons[-1]), saga.heroes[summons[-1]].name
        god = which_god(saga, f"Who begins to watch {hero}?", gods, default=gods[0])
        hint = before_and_after("Apathetic", "Watching")  # G-50
        return Offer(label="Involve a god", hint=hint, about=str(len(summons)), fields={"god": god})

    def apply(self, saga: Saga, play: Play) -> None:
        quest = saga.underway()
        seat = quest.summons.pop()
        saga.seal()
        if saga.action and saga.action.effects:
            saga.action.effects.summoned = False
        quest.involved.append(self.god)
        play.say(f"{saga.the_god(self.god, first=True)} is drawn into the quest.")
        shifts = shift(saga, seat, self.god, "Watching")
        saga.shifts += shifts
        tell_shifts(saga, play, shifts, "drawn in")
