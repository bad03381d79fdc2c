"""A quest in play, from its briefing to its last scene."""

from typing import ClassVar, Literal, get_args

from companion.errors import Refusal
from companion.games.gods.cards import Face
from companion.games.gods.quest_state import Challenge, Quest, Stance
from companion.games.gods.rules.facts import Bypassed, QuestBegan, Relabelled, SceneBegan, Went
from companion.games.gods.rules.quest_generator import (
    because,
    given_by,
    goal,
    has_own_name,
    name_in_the_open,
    nature,
    stances,
    surprise,
)
from companion.games.gods.rules.quest_prep import MOST_TOKENS
from companion.games.gods.rules.questions import god_option, hero_option, in_play, which_kind
from companion.games.gods.rules.real_pieces import REAL_DIE
from companion.games.gods.setup import LONGEST_TITLE
from companion.games.gods.state import Saga
from companion.games.gods.tables import Hazard, Terrain
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option, Text
from companion.rules.questions import APP_ROLLS, DIE_FACES, one_of
from companion.rules.seats import HOST, Seat
from companion.rules.wording import capital, counted, listed

MOST_OPEN = 4


class Brief(Move[Saga]):
    title = "Brief the heroes"
    by_host = True
    tells_all: ClassVar[bool] = True

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        _require_ready(saga)
        return Offer(label="Brief the heroes", hint="The goal, the reason and the gods")

    def apply(self, saga: Saga, play: Play) -> None:
        quest = saga.quest = saga.own_prepared[0]
        saga.prepared = [other for other in saga.prepared if other is not quest]
        saga.phase, saga.preparing, saga.stand_in = "quest", False, False
        saga.working_on = ""
        quest.reason_told = quest.object_told = self.tells_all
        quest.involved = [god for god in (quest.giver, quest.opposed) if god]
        quest.stances = stances(saga, quest)
        for god in quest.involved:
            saga.bring_in(god)
        for hero in saga.heroes.values():
            hero.actions = 0
        end_scene(saga)
        words = f"{goal(quest)}, for {given_by(saga, quest)}."
        why = f" {because(saga, quest)}" if quest.reason_told else ""
        began = QuestBegan(
            number=saga.era,
            title=quest.title,
            oracle=saga.name(saga.oracle),
            goal=goal(quest),
            giver=quest.giver,
            given_by=given_by(saga, quest),
            reason=why.strip(),
            heroes=tuple(saga.heroes[seat].name for seat in saga.at_hand),
        )
        play.say(f"Quest {saga.era} begins: {quest.title}.", quote=words + why, data=began)


class BriefInPart(Brief):
    title = "Brief, but hold back"
    key = "B"
    tells_all: ClassVar[bool] = False

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        _require_ready(saga)
        return Offer(label="Brief, but hold back", hint="Keeps the reason and the Object’s name")


def _require_ready(saga: Saga) -> None:
    if saga.phase not in ("heroes", "between"):
        raise Refusal("It is not the time for a new quest.")
    if not saga.at_hand:
        raise Refusal("A quest needs a hero.")
    if not saga.own_prepared:
        raise Refusal("No quest has been rolled.")


class Disclose(Move[Saga]):
    title = "Tell what was held back"
    by_host = True

    what: Literal["reason", "object"]

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        quest = saga.underway()
        held = {"reason": not quest.reason_told, "object": not quest.object_told}
        labels = {"reason": "The reason", "object": "The Object’s name"}
        options = tuple(Option(value=what, label=labels[what]) for what in held if held[what])
        if not options:
            raise Refusal("The heroes have been told all.")
        fields: Fields = {"what": Choice(ask="What?", options=options)}
        return Offer(label=Disclose.title, fields=fields, confirm="Show it to the heroes?")

    def apply(self, saga: Saga, play: Play) -> None:
        quest = saga.underway()
        if self.what == "reason":
            quest.reason_told = True
            play.say("The heroes learn why they were sent.", quote=because(saga, quest))
        else:
            quest.object_told = True
            play.say("The heroes learn what they seek.", quote=f"{goal(quest)}.")


class TakeSide(Move[Saga]):
    title = "A god takes a side"
    by_host = True

    god: Face
    stance: Stance

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        now = saga.underway().stances
        gods = (god_option(saga, god, now.get(god, "indifferent").title()) for god in in_play(saga))
        sides = {stance: stance.title() for stance in get_args(Stance)}
        fields: Fields = {
            "god": Choice(ask="Which god?", options=tuple(gods)),
            "stance": one_of("What do they make of the quest?", sides),
        }
        return Offer(label=TakeSide.title, fields=fields)

    def apply(self, saga: Saga, play: Play) -> None:
        saga.underway().stances[self.god] = self.stance
        words = "is indifferent to" if self.stance == "indifferent" else f"{self.stance} of"
        play.say(f"{saga.the_god(self.god, first=True)} {words} the quest.")


def end_scene(saga: Saga) -> None:
    saga.drawn = {}  # G-21
    saga.clear_deed()


def _travelling(saga: Saga) -> Quest:
    quest = saga.underway()
    saga.require_ruled()
    if quest.won:
        raise Refusal("The quest is won.")
    return quest


def require_room(quest: Quest) -> None:
    if len(quest.open) >= MOST_OPEN:
        raise Refusal(f"{MOST_OPEN} challenges are open, which is the most.")


def _move_on(saga: Saga, quest: Quest) -> None:
    """With a challenge still open the party has split, and its scene goes on (G-31)."""
    if quest.open:
        saga.clear_deed()
    else:
        end_scene(saga)
        quest.places = {}
    quest.scene += 1
    quest.resting = False


def announce(challenge: Challenge) -> str:
    return f"{nature(challenge)}, with {counted(challenge.tokens, 'threat')}."


def tell_scene(saga: Saga, play: Play, words: str, challenge: Challenge) -> None:
    scene = SceneBegan(
        challenge=challenge.number,
        label=challenge.label,
        kind=challenge.kind,
        threats=challenge.tokens,
        split=len(saga.underway().open) > 1,
        picture=challenge.picture,
    )
    play.say(words, quote=announce(challenge), seat=HOST, topic="scene", data=scene)


class NextScene(Move[Saga]):
    title = "Next scene"
    key = "N"
    by_host = True

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        quest = _travelling(saga)
        if quest.open:
            raise Refusal(f"{capital(quest.open[0].label)} still stands in the way.")
        return Offer(label="Next scene", hint="Turns up the next card", about=str(quest.scene))

    def apply(self, saga: Saga, play: Play) -> None:
        quest = saga.underway()
        _move_on(saga, quest)
        challenge = quest.next
        assert challenge  # the Object always keeps a token (G-48)
        for emptied in quest.ahead[: quest.ahead.index(challenge)]:
            quest.road.remove(emptied)
        challenge.reveal()
        quest.object_told |= challenge is quest.object
        tell_scene(saga, play, f"Scene {quest.scene}: {challenge.label}.", challenge)


class SplitParty(NextScene):
    title = "Split the party"
    key = ""

    hero: Seat = HOST
    companion: Seat = HOST

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        quest, heroes = _travelling(saga), saga.at_hand
        if not quest.open or not quest.ahead:
            raise Refusal("It takes a challenge here and another ahead to split the party.")
        if len(heroes) < 2:
            raise Refusal("It takes two heroes to split the party.")
        require_room(quest)

        def leader(hero: Seat) -> Option:
            others = [hero_option(saga, other) for other in heroes if other != hero]
            options = (*others, Option(value=HOST, label="Nobody"))
            along = Choice(ask="Who goes with them?", look="seat", options=options, default=HOST)
            return hero_option(saga, hero, {"companion": along} if others[1:] else {})

        options = tuple(map(leader, heroes))
        who = Choice(ask="Who goes on ahead?", look="seat", options=options, default=heroes[-1])
        hint = "Some go on to the next challenge"
        return Offer(
            label=SplitParty.title, hint=hint, about=str(quest.scene), fields={"hero": who}
        )

    def apply(self, saga: Saga, play: Play) -> None:
        quest = saga.underway()
        _fix_places(saga)
        was_open = {challenge.number for challenge in quest.open}
        super().apply(saga, play)
        (challenge,) = (one for one in quest.open if one.number not in was_open)
        go_to(saga, play, challenge, *filter(None, [self.hero, self.companion]))


def _fix_places(saga: Saga) -> None:
    quest = saga.underway()
    quest.places = {s: (quest.facing(s) or quest.open[0]).number for s in saga.company}


def go_to(saga: Saga, play: Play, challenge: Challenge, *seats: Seat) -> None:
    saga.underway().places |= dict.fromkeys(seats, challenge.number)
    heroes = tuple(saga.heroes[seat].name for seat in seats)
    told = f"{listed(heroes)} {'go' if seats[1:] else 'goes'} to {challenge.label}."
    play.say(told, seat=seats[0], data=Went(challenge=challenge.number, heroes=heroes))


class Regroup(Move[Saga]):
    title = "Who goes where"
    key = "U"
    by_host = True

    hero: Seat
    where: int

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        quest = _travelling(saga)
        if len(quest.open) < 2 or len(saga.at_hand) < 2:
            raise Refusal("It takes two heroes and two open challenges.")

        def option(hero: Seat) -> Option:
            here = quest.facing(hero) or quest.open[0]
            others = (one for one in quest.open if one is not here)
            options = tuple(
                Option(value=quest.open.index(c), label=capital(c.label)) for c in others
            )
            moved = hero_option(saga, hero, {"where": Choice(ask="Where to?", options=options)})
            return moved.model_copy(update={"note": f"At {here.label}"})

        who = Choice(ask="Who moves?", look="seat", options=tuple(map(option, saga.at_hand)))
        about = "+".join(str(quest.road.index(challenge)) for challenge in quest.open)
        return Offer(label=Regroup.title, about=about, fields={"hero": who})

    def apply(self, saga: Saga, play: Play) -> None:
        _fix_places(saga)
        go_to(saga, play, saga.underway().open[self.where], self.hero)


class ExtraScene(Move[Saga]):
    title = "Extra scene"
    key = "X"
    by_host = True

    die: int = APP_ROLLS

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        quest = _travelling(saga)
        require_room(quest)
        fields: Fields = {"die": REAL_DIE} if saga.oracle in saga.real_dice else {}
        hint = "Trouble on a 1 to 3"
        return Offer(label="Extra scene", hint=hint, about=str(quest.scene), fields=fields)

    def apply(self, saga: Saga, play: Play) -> None:
        quest = saga.underway()
        _move_on(saga, quest)
        die = self.die or play.roll_openly("dice/extra", seat=HOST)[0]
        if die <= 3:  # G-30
            challenge = surprise(saga, play)
            words = f"An extra scene, and a {die} brings trouble: {challenge.label}."
            tell_scene(saga, play, words, challenge)
        else:
            quest.resting = True
            play.say(f"An extra scene, and a {die} leaves it in peace.")


class ExtraSceneByHand(ExtraScene):
    title = "Extra scene, real die"
    key = ""

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        die = Choice(ask="What came up?", look="die", options=DIE_FACES)
        update = {"label": ExtraSceneByHand.title, "fields": {"die": die}}
        return ExtraScene.offer(saga, seat).model_copy(update=update)


def _on_open(saga: Saga, label: str, asks: dict[int, Fields]) -> Offer:
    """An offer about one open challenge, which is asked for only if there are several."""
    quest = saga.underway()
    saga.require_ruled()
    if not quest.open:
        raise Refusal("No challenge is open.")
    about = "+".join(str(quest.road.index(challenge)) for challenge in quest.open)
    if len(quest.open) == 1:
        return Offer(label=label, about=about, fields=asks.get(0, {}))
    options = tuple(
        Option(value=index, label=capital(challenge.label), then=asks.get(index, {}))
        for index, challenge in enumerate(quest.open)
    )
    return Offer(label=label, about=about, fields={"which": Choice(ask="Which?", options=options)})


class _OnOpen(Move[Saga]):
    by_host = True

    which: int = 0

    def _touch(self, saga: Saga) -> Challenge:
        saga.seal()
        if saga.action and saga.action.effects:
            saga.action.effects.loose = 0
        return saga.underway().open[self.which]


class SetThreats(_OnOpen):
    title = "Correct the threats"
    key = "K"

    tokens: int

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        def ask(now: int) -> Fields:
            most = max(MOST_TOKENS, now)
            return {"tokens": Number(ask="How many threats?", low=0, high=most, default=now - 1)}

        asks = {index: ask(each.tokens) for index, each in enumerate(saga.underway().open)}
        return _on_open(saga, SetThreats.title, asks)

    def apply(self, saga: Saga, play: Play) -> None:
        challenge = self._touch(saga)
        has = counted(self.tokens, "threat")
        play.say(f"Corrected: {challenge.label} has {has}, not {challenge.tokens}.")
        challenge.add(self.tokens - challenge.tokens)


class Bypass(_OnOpen):
    title = "Bypass the challenge"

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        return _on_open(saga, Bypass.title, {})

    def apply(self, saga: Saga, play: Play) -> None:
        challenge = self._touch(saga)
        challenge.tokens, challenge.status = 0, "bypassed"  # G-32
        told = f"The heroes find a way round {challenge.label}."
        play.say(told, data=Bypassed(challenge=challenge.number))


class Relabel(_OnOpen):
    title = "Rename the challenge"

    label: str

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        asks: dict[int, Fields] = {
            index: {"label": Text(ask="Called", default=each.label, longest=LONGEST_TITLE)}
            for index, each in enumerate(saga.underway().open)
        }
        return _on_open(saga, Relabel.title, asks)

    def apply(self, saga: Saga, play: Play) -> None:
        challenge = saga.underway().open[self.which]
        renamed = Relabelled(challenge=challenge.number, label=self.label)
        play.say(f"{capital(challenge.label)} is now called {self.label}.", data=renamed)
        challenge.label = self.label


class ChangeKind(_OnOpen):
    title = "Change its kind"

    kind: Hazard | Literal["terrain"]
    terrain: Terrain = "river"

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        quest = saga.underway()
        if quest.open == [quest.object]:
            raise Refusal("The Object is what the heroes were sent for.")
        ask: Fields = {"kind": which_kind(lambda _: {})}
        offer = _on_open(saga, ChangeKind.title, dict.fromkeys(range(len(quest.open)), ask))
        if quest.object in quest.open and isinstance(which := offer.fields["which"], Choice):
            hazards = which.model_copy(update={"options": which.options[:-1]})
            return offer.model_copy(update={"fields": {"which": hazards}})
        return offer

    def apply(self, saga: Saga, play: Play) -> None:
        challenge = saga.underway().open[self.which]
        was, kind = challenge.label, self.terrain if self.kind == "terrain" else self.kind
        if kind != challenge.kind and not has_own_name(challenge):
            challenge.label = name_in_the_open(saga, play, kind)
        challenge.kind, challenge.picture = kind, None
        changed = Relabelled(challenge=challenge.number, label=challenge.label, kind=kind)
        told = f"{capital(was)} is now {challenge.label}."
        told = told if was != challenge.label else f"{capital(was)} is not what it seemed."
        play.say(told, quote=announce(challenge), data=changed)
