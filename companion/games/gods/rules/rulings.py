"""What may follow a roll: the Oracle's ruling, the exceptions and the two interventions."""

from companion.errors import Refusal
from companion.games.gods.cards import FACES, Face
from companion.games.gods.quest_state import Challenge, Quest
from companion.games.gods.rules.face_cards import RULINGS, likely_ruling, verdict_of
from companion.games.gods.rules.outcome import god_drawn, resolve, take_back
from companion.games.gods.rules.questions import god_option
from companion.games.gods.rules.tapestry import tell_shifts
from companion.games.gods.state import Action, Intervention, Ruling, Saga, Step
from companion.games.gods.tables import TRAITS, Trait
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Offer, Option
from companion.rules.seats import Seat
from companion.rules.wording import capital, signed

ANYWHERE = -1  # in place of a challenge's position on the road
_ANSWERS: dict[Ruling, str] = {
    "approves": "Approves",
    "indifferent": "Indifferent",
    "disapproves": "Disapproves",
    "inside": "Within it",
    "neither": "Neither",
    "against": "Against it",
}


def _unsealed(saga: Saga) -> Action:
    if saga.action is None or saga.action.sealed:
        raise Refusal("There is no fresh result to change.")
    return saga.action


def _again(saga: Saga, play: Play, **changes: object) -> None:
    action = _unsealed(saga)
    former = action.effects.shifts if action.effects else []
    take_back(saga, play, action)
    for name, value in changes.items():
        setattr(action, name, value)
    resolve(saga, play, action)
    told = {(change.seat, change.god) for change in saga.shifts}
    undone = [
        change.model_copy(update={"was": change.now, "now": change.was})
        for change in former
        if (change.seat, change.god) not in told
    ]
    tell_shifts(saga, play, undone, "action", action=action.step, undone=True)


class Rule(Move[Saga]):
    title = "Rule on the god"
    by_host = True

    ruling: Ruling

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        action = saga.awaiting
        draw = action and god_drawn(saga, action)
        if not action or not draw:
            raise Refusal("No god awaits a ruling.")

        options = (
            Option(
                value=ruling, label=step.title, note=f"Counts {step.figure}. {step.text}".strip()
            )
            for ruling, step in answers(saga, action).items()
        )
        ruling = Choice(
            ask=question(saga, draw.god, allied=draw.side == "allied"),
            look="line",
            options=tuple(options),
            default=likely_ruling(saga, draw),
        )
        about = f"{action.step} {draw.side}"
        return Offer(label="Rule on the god", about=about, fields={"ruling": ruling})

    def apply(self, saga: Saga, play: Play) -> None:
        _again(saga, play, ruling=self.ruling)


def answers(saga: Saga, action: Action) -> dict[Ruling, Step]:
    """What each ruling would do, shown before the Oracle gives one (G-40)."""
    draw = god_drawn(saga, action)
    assert draw

    def answer(ruling: Ruling) -> Step:
        verdict = verdict_of(draw, ruling)
        follows = [
            f"Turns {verdict.standing}." * (verdict.standing != draw.standing),
            f"Then {signed(verdict.modifier)}, as the patron’s {draw.link.lower()}."
            * bool(verdict.modifier),
            "Pays a debt to the patron." * (verdict.debt == "Neutral"),
            "Becomes the patron’s enemy." * (verdict.debt == "Enemy"),
        ]
        text = " ".join(filter(None, follows))
        return Step(figure=str(verdict.base), title=_ANSWERS[ruling], text=text)

    return {ruling: answer(ruling) for ruling in RULINGS[draw.side]}


def question(saga: Saga, god: Face, *, allied: bool) -> str:
    name = saga.the_god(god)
    if allied:
        return f"Does {name} approve?"
    if not saga.is_named(god):
        return "Is this in the new god’s sphere?"
    return f"Is this in {name}’s sphere ({saga.gods[god].domain})?"


class Flip(Move[Saga]):
    title = "Count the other way"
    key = "O"
    by_host = True

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        action = _unsealed(saga)
        if action.effects:
            torn, opposed = action.effects.torn, action.effects.total is None
        else:
            draw = god_drawn(saga, action)
            torn, opposed = bool(draw and draw.torn), False
        if not torn:
            raise Refusal("The god drawn is not both allied and opposed.")  # G-34
        label = f"Count as {'allied' if opposed else 'opposed'}"
        return Offer(label=label, hint="This god is both", about=f"{action.step} {action.flipped}")

    def apply(self, saga: Saga, play: Play) -> None:
        play.say("The Oracle counts the god the other way.", seat=saga.oracle)
        _again(saga, play, flipped=not _unsealed(saga).flipped, ruling=None)


class ChangeTrait(Move[Saga]):
    title = "Another trait"
    by_host = True

    trait: Trait

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        action = _unsealed(saga)
        if action.aim == "ask":
            raise Refusal("Asking the gods is always Wisdom.")
        traits = saga.heroes[action.seat].traits
        others = (trait for trait in TRAITS if trait != action.trait)
        options = tuple(Option(value=t, label=f"{t} {signed(traits[t])}") for t in others)
        fields: Fields = {"trait": Choice(ask="Which trait was it?", options=options)}
        hint = "Keeps the die or card"  # G-23
        return Offer(label="Another trait", hint=hint, about=str(action.step), fields=fields)

    def apply(self, saga: Saga, play: Play) -> None:
        play.say(f"The Oracle calls it {self.trait} instead.", seat=saga.oracle)
        _again(saga, play, trait=self.trait)


def _apathetic(saga: Saga) -> tuple[Action, Face]:
    action = _unsealed(saga)
    if not action.effects or not action.effects.apathetic or not action.card:
        raise Refusal("Only a god who counts five can be swayed.")
    if action.intervention:
        raise Refusal("One god has stepped in already.")  # G-46
    return action, action.card


def _debt(saga: Saga, helper: Face, god: Face) -> str:
    link = saga.link(helper, god)
    replaced = "" if link in ("Neutral", "Owing") else f", in place of {link}"
    return f"owes {saga.the_god(god)}{replaced}"


class CallOnPatron(Move[Saga]):
    title = "Call on a patron"
    key = "P"

    god: Face

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        action, drawn = _apathetic(saga)
        if seat != action.seat:
            raise Refusal("Only the hero who drew the card may call.")  # G-45
        patrons = saga.hero(seat).gods_who_are("Patron")
        if not patrons:
            raise Refusal(f"{saga.heroes[seat].name} has no patron.")
        last = "" if patrons[1:] else " No patron is left."
        options = [
            god_option(saga, god, f"drops to Pleased and {_debt(saga, god, drawn)}.{last}")
            for god in patrons
        ]
        hint = (
            f"{options[0].label} {options[0].note}"
            if last
            else "One drops to Pleased, and is in debt"
        )
        god = Choice(ask="Which patron?", look="line", options=tuple(options))
        label, about = "Call on a patron: 5 to 10", str(action.step)
        return Offer(label=label, hint=hint, about=about, fields={"god": god})

    def apply(self, saga: Saga, play: Play) -> None:
        play.say(f"{saga.heroes[play.seat].name} calls on {saga.the_god(self.god)}.")
        _again(saga, play, intervention=Intervention(by="patron", god=self.god))


def face_down(quest: Quest, challenge: Challenge, refused: str = "") -> Option:
    """Its label and value tell only where the card lies; the note and refusal are private."""
    place = quest.ahead.index(challenge) + 1
    return Option(
        value=quest.road.index(challenge),
        label="The Object" if challenge is quest.object else f"{place} ahead",
        note=f"{capital(challenge.label)} · {challenge.tokens}",
        refused=refused,
    )


def _spare(quest: Quest, challenge: Challenge) -> int:
    return challenge.tokens - (challenge is quest.object)  # G-48


class EnemyIntervenes(Move[Saga]):
    title = "An enemy steps in"
    key = "E"

    god: Face
    source: int = ANYWHERE

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        action, drawn = _apathetic(saga)
        saga.require_oracle(seat)
        quest, hero = saga.underway(), saga.heroes[action.seat]
        if not quest.ahead:
            raise Refusal("No challenge lies ahead to pay for it.")
        patron = hero.patron_for(action.gift.giver if action.gift else None)
        enemies = [  # G-47
            god_option(saga, god, _debt(saga, god, drawn))
            for god in FACES
            if god != drawn
            if god == quest.opposed
            or hero.standing(god) == "Enemy"
            or (patron and saga.link(god, patron) == "Enemy")
        ]
        if not enemies:
            raise Refusal("Neither the hero, the patron nor the quest has an enemy.")
        broke = "There is no threat to spare there."
        spare = {challenge.number: _spare(quest, challenge) for challenge in quest.ahead}
        options = (
            Option(value=ANYWHERE, label="Anywhere", refused=broke * (not any(spare.values()))),
            *(face_down(quest, each, broke * (not spare[each.number])) for each in quest.ahead),
        )
        first, several = enemies[0], len(enemies) > 1
        # One question is asked: who, or else from where.
        fields: Fields = {
            "god": Choice(
                ask="Which enemy?", look="line", options=tuple(enemies), default=first.value
            ),
            "source": Choice(
                ask="Paid from where?",
                options=options,
                default=ANYWHERE,
                quiet=several,
                private=True,
            ),
        }
        hint = f"Costs a threat ahead, and {'the enemy' if several else first.label} "
        hint += f"owes {saga.the_god(drawn)}." if several else f"{first.note}."
        label = "An enemy steps in: 5 to 1"
        return Offer(label=label, hint=hint, about=str(action.step), fields=fields)

    def apply(self, saga: Saga, play: Play) -> None:
        quest = saga.underway()
        richest = max(quest.ahead, key=lambda challenge: _spare(quest, challenge))
        source = richest if self.source == ANYWHERE else quest.road[self.source]
        source.add(-1)
        play.say(f"The Oracle spends a threat, and {saga.the_god(self.god)} steps in.")
        play.say(f"It came from {source.label}.", only=[saga.oracle])
        _again(saga, play, intervention=Intervention(by="enemy", god=self.god))
