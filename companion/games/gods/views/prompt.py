"""Builds the prompt that the stage and the console share: who acts now, and how."""

from dataclasses import dataclass
from typing import Literal

from companion.games.gods.cards import a_card
from companion.games.gods.quest_state import Challenge, Quest
from companion.games.gods.rules.aftermath import gift_price, may_advance, may_take_gift
from companion.games.gods.rules.heroes import heroless
from companion.games.gods.rules.outcome import consequence, god_drawn
from companion.games.gods.rules.pantheon import next_maker
from companion.games.gods.rules.quest_generator import because, goal, nature
from companion.games.gods.rules.rulings import question
from companion.games.gods.state import Action, Effects, Saga
from companion.games.gods.tables import is_success
from companion.rules.seats import Seat
from companion.rules.turn import Turn
from companion.rules.wording import capital, counted, listed

Name = Literal[
    "god",
    "link",
    "founded",
    "hero",
    "unrolled",
    "rolled",
    "onward",
    "challenge",
    "ruling",
    "threats",
    "summons",
    "won",
    "tapestry",
    "advance",
    "gift",
    "fade",
]


@dataclass(frozen=True)
class Situation:
    name: Name
    headline: str
    seat: Seat | None = None
    detail: str = ""
    aside: str = ""


_DOES: dict[Name, str] = {
    "god": "invents a god",
    "link": "links the new god",
    "founded": "calls for the heroes",
    "hero": "makes a hero",
    "unrolled": "rolls the next quest",
    "rolled": "briefs the heroes",
    "onward": "opens the next scene",
    "challenge": "acts, by die or Gift",
    "ruling": "rules on the god",
    "threats": "places the threats",
    "summons": "involves another god",
    "won": "ends the quest",
    "tapestry": "says what has changed",
    "advance": "raises a trait",
    "gift": "may take a new Gift",
    "fade": "closes the quest",
}
_OWN: tuple[Name, ...] = ("god", "link", "hero")  # a player's; the rest are the Oracle's


def turn(saga: Saga, now: Situation) -> Turn:
    """Who moves next. That is not always `now.seat`, who may be telling the last result."""
    if now.name == "challenge" and len(saga.at_hand) == 1:
        return _of_hero(saga, saga.at_hand[0], _DOES[now.name])
    if now.name == "challenge":
        return Turn(who="Any hero", does=_DOES[now.name])
    if now.seat and now.name in ("advance", "gift"):
        return _of_hero(saga, now.seat, _DOES[now.name])
    seat = now.seat if now.seat and now.name in _OWN else saga.oracle
    return Turn.of(saga, seat, _DOES[now.name])


def _of_hero(saga: Saga, seat: Seat, does: str) -> Turn:
    return Turn(who=saga.heroes[seat].name, does=does, colour=saga.place(seat).colour)


def progress(saga: Saga) -> str:
    match saga.phase:
        case "pantheon":
            return "The pantheon"
        case "quest":
            return f"Quest {saga.era}, scene {saga.underway().scene}"
    return f"After quest {saga.era}" if saga.tales else "The heroes"


def situation(saga: Saga) -> Situation:
    match saga.phase:
        case "pantheon":
            return _pantheon(saga)
        case "quest":
            return _quest(saga, saga.underway())
        case "aftermath":
            return _aftermath(saga)
    if waiting := heroless(saga):
        detail = "A name, three good traits, a patron, and the Gift that the patron gave."
        return Situation("hero", f"{saga.name(waiting[0])} makes a hero", waiting[0], detail)
    oracle = saga.name(saga.oracle)
    if ready := len(saga.own_prepared):
        detail = "Play it as it fell, or look it over behind the curtain first."
        aside = f"{ready} prepared" if ready > 1 else ""
        return Situation("rolled", f"{oracle} has a quest ready", saga.oracle, detail, aside)
    detail = "One tap rolls the goal, the reason and a challenge for each hero."
    return Situation("unrolled", f"{oracle} casts the bones", saga.oracle, detail)


def _pantheon(saga: Saga) -> Situation:
    if saga.relating:
        god = saga.god_name(saga.relating)
        return Situation("link", f"With whom has {god} a history?", saga.gods[saga.relating].maker)
    if maker := next_maker(saga):
        detail = "A name, a domain, a face card, and a link to one other god."
        return Situation("god", f"{saga.name(maker)} invents a god", maker, detail)
    detail = "Name more gods now, or let them turn up in play."
    name: Name = "founded" if saga.named else "god"
    return Situation(name, f"{counted(len(saga.named), 'god')} on the Tapestry", detail=detail)


def narrator(saga: Saga, action: Action, effects: Effects) -> Seat:
    """Players tell their own successes. A true answer, like all bad news, is the Oracle's."""
    return action.seat if is_success(effects.result) and not action.asked else saga.oracle


def _threats_left(quest: Quest, named: Challenge | None = None) -> str:
    """Beside the name of one challenge among several, its own count comes first."""
    left = sum(challenge.tokens for challenge in quest.open)
    if len(quest.open) <= 1:
        return f"{counted(left, 'threat')} left" if left else ""
    if named:
        return f"{counted(named.tokens, 'threat')} here, {left} in all"
    return f"{counted(left, 'threat')} left in all"


def _who_is_where(saga: Saga, quest: Quest) -> str:
    groups = saga.groups
    held = (one for one in quest.open if one.number in groups)
    return " ".join(f"{listed(groups[one.number])} at {one.label}." for one in held)


def _quest(saga: Saga, quest: Quest) -> Situation:
    action = saga.action
    if action and not action.effects:
        draw = god_drawn(saga, action)
        assert draw
        drawn = saga.god_name(draw.god) if saga.is_named(draw.god) else a_card(draw.god)
        detail = f"{saga.heroes[action.seat].name} draws {drawn}. {draw.why}"
        ask = question(saga, draw.god, allied=draw.side == "allied")
        return Situation("ruling", ask, saga.oracle, detail.strip().rstrip(".") + ".")
    name: Name = "won" if quest.won else "challenge" if quest.open else "onward"
    aside = _threats_left(quest)
    if action and (effects := action.effects):
        teller = narrator(saga, action, effects)
        detail = f"{consequence(saga, action, effects)}. {saga.name(teller)} tells it."
        if effects.result == "Tragedy" and effects.loose:
            name = "threats"
        elif effects.summoned and quest.summons:
            name = "summons"
        return Situation(
            name, f"{saga.heroes[action.seat].name}: {effects.result}", teller, detail, aside
        )
    if quest.won:
        return Situation(name, "The quest is won", detail="It is done. Tell how it ends.")
    if quest.resting:
        detail = "No trouble finds the heroes here."
        return Situation(name, "An extra scene", saga.oracle, detail, aside)
    if quest.open:
        latest = quest.open[-1]
        return Situation(
            name,
            capital(latest.label),
            None,
            _who_is_where(saga, quest) or f"{nature(latest)}. Who acts?",
            _threats_left(quest, latest),
        )
    if quest.scene == 1:
        detail = f"{goal(quest)}. {because(saga, quest) if quest.reason_told else ''}"
        return Situation(name, "The heroes hear of the quest", saga.oracle, detail.strip())
    return Situation(name, "The way is clear", saga.oracle, "Go on, or call for an extra scene.")


def _aftermath(saga: Saga) -> Situation:
    assert saga.aftermath
    if saga.aftermath.time_passes is None:
        detail = "Change any link on the Tapestry, then say when the next quest comes."
        return Situation("tapestry", "Which gods gained, and which lost?", saga.oracle, detail)
    present = saga.present
    for seat in may_advance(saga):
        if seat in present:
            return Situation("advance", f"What does {saga.heroes[seat].name} raise?", seat)
    for seat in may_take_gift(saga):
        if seat in present:
            headline = f"Does {saga.heroes[seat].name} take a new Gift?"
            return Situation("gift", headline, seat, gift_price(saga, seat))
    fading = "Watching, Pleased and Offended" if saga.aftermath.time_passes else "Watching"
    return Situation("fade", "The gods’ attention fades", detail=f"{fading} gods turn Apathetic.")
