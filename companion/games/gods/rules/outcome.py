"""Working a heroic action out, applying it, and taking it back for an exception."""

from companion.games.gods.cards import FACES, Face, card_name, pips
from companion.games.gods.rules.face_cards import (
    APATHY,
    RULINGS,
    Draw,
    draw_of,
    modifier_step,
    verdict_of,
)
from companion.games.gods.rules.facts import Resulted
from companion.games.gods.rules.tapestry import net, shift, tell_shifts, unpick, weave
from companion.games.gods.state import Action, Effects, Saga, Shift, Step
from companion.games.gods.tables import THREAT, Link, Standing, is_success, result_of
from companion.rules.moves import Play
from companion.rules.seats import Seat
from companion.rules.wording import capital, counted

Debt = tuple[Face, Face, Link, str]
_DOOM = "!"  # the figure of a step that is a Tragedy whatever is added


def god_drawn(saga: Saga, action: Action) -> Draw | None:
    """Only true of a state that the action has yet to change."""
    if action.card not in FACES or action.card is None or action.gift is None:
        return None
    hero = saga.heroes[action.seat]
    return draw_of(saga, hero, action.card, action.gift.giver, flipped=action.flipped)


def resolve(saga: Saga, play: Play, action: Action) -> None:
    """Apply the action, unless it needs a ruling that it does not have."""
    draw = god_drawn(saga, action)
    if draw and RULINGS[draw.side] and action.ruling not in RULINGS[draw.side]:
        return
    effects, debts, price = _by_god(saga, action, draw) if draw else _by_number(saga, action)
    action.effects = effects
    watchers: dict[str, Standing] = {"Tragedy": "Offended", "Legendary success": "Pleased"}
    if turned := watchers.get(effects.result):
        for god in saga.heroes[action.seat].gods_who_are("Watching"):  # G-49, G-50
            effects.shifts += shift(saga, action.seat, god, turned)
    saga.noticed += net(effects.shifts)
    if (undoing := action.undoing) and is_success(effects.result):  # G-56
        price += shift(saga, undoing.seat, undoing.god, undoing.was)
    saga.shifts = effects.shifts = net(effects.shifts + price)
    _move_tokens(saga, action, effects)
    if effects.result == "Tragedy" and newcomers(saga, action.seat):  # G-6
        saga.underway().summons.append(action.seat)
        effects.summoned = True

    total = "" if effects.total is None else f" ({effects.total})"
    words = f"{saga.heroes[action.seat].name}: {effects.result}{total}."
    reasons = [_in_brief(step) for step in effects.steps]
    reasons.append(f"{consequence(saga, action, effects)}.")
    fact = _resulted(saga, action, effects)
    play.say(words, quote=" ".join(reasons), seat=action.seat, topic="result", data=fact)
    tell_shifts(saga, play, effects.shifts, "action", action=action.step)
    effects.threads = [weave(saga, play, *debt) for debt in debts]


def _in_brief(step: Step) -> str:
    """A step that has no number gives its reason."""
    if step.figure == _DOOM:
        return f"{step.title}. {step.text}"
    return f"{step.title} ({step.figure})."


def _resulted(saga: Saga, action: Action, effects: Effects) -> Resulted:
    faced = saga.underway().numbered(action.challenge)
    return Resulted(
        action=action.step,
        hero=saga.heroes[action.seat].name,
        aim=action.aim,
        trait=action.trait,
        result=effects.result,
        total=effects.total,
        challenge=action.challenge,
        card=action.card,
        gift=action.gift.name if action.gift else "",
        god=action.undoing.god if action.undoing else action.asked,
        overcame=faced is not None and faced.status == "overcome",
    )


def take_back(saga: Saga, play: Play, action: Action) -> None:
    effects, quest = action.effects, saga.underway()
    if effects is None:
        return
    for change in effects.shifts:
        shift(saga, change.seat, change.god, change.was)
    for thread in reversed(effects.threads):
        unpick(saga, play, thread)
    if home := quest.numbered(effects.home):
        home.add(-effects.tokens)
        home.most = effects.most
    if effects.summoned:
        quest.summons.pop()
    saga.noticed = [change for change in saga.noticed if change not in effects.shifts]
    action.effects, saga.shifts = None, []


def newcomers(saga: Saga, seat: Seat) -> list[Face]:
    """The gods whom a Tragedy could bring in: new ones first, then those not yet involved."""
    hero, involved = saga.heroes[seat], saga.underway().involved
    free = [god for god in hero.gods_who_are("Apathetic") if god not in involved]
    return sorted(free, key=lambda god: god in saga.gods)


def _by_number(saga: Saga, action: Action) -> tuple[Effects, list[Debt], list[Shift]]:
    if action.card:
        value, title = pips(action.card), card_name(action.card)
        title = "The card" if title.isdigit() else title
        text = "The card counts as it reads." if value else "Always a Tragedy: nothing is added."
        step = Step(figure=str(value or _DOOM), title=title, text=text)  # G-18
    else:
        doomed = action.die == 1 and saga.setup.house.natural_one_tragedy  # G-17
        text = "By house rule, a Tragedy." if doomed else "No Gift, so one die."
        step = Step(figure=str(action.die), title="The die", text=text)
        value = None if doomed else action.die
    return _add_trait(saga, action, [step], value), [], []


def _by_god(saga: Saga, action: Action, draw: Draw) -> tuple[Effects, list[Debt], list[Shift]]:
    hero, name = saga.heroes[action.seat], saga.the_god(draw.god)
    verdict = verdict_of(draw, action.ruling)
    base, debts, price = verdict.base, list[Debt](), list[Shift]()
    title = f"{name} is drawn" if saga.is_named(draw.god) else card_name(draw.god)
    steps = [Step(figure=str(base or _DOOM), title=title, text=verdict.why)]
    shifts = shift(saga, action.seat, draw.god, verdict.standing)
    where = _where(saga, action)
    if verdict.debt and draw.patron:
        patron = saga.the_god(draw.patron)
        cause = f"{where}, {name} helped {hero.name} and so paid a debt to {patron}."
        if verdict.debt == "Enemy":
            cause = f"{where}, {name} made {hero.name} suffer for {patron}’s unpaid debt."
        debts.append((draw.god, draw.patron, verdict.debt, cause))
    if plea := action.intervention:
        helper = saga.the_god(plea.god)
        if plea.by == "patron":  # G-45
            base, cause = 10, f"{where}, {hero.name} begged {helper} to win {name} over."
            price = shift(saga, action.seat, plea.god, "Pleased")
        else:
            base, cause = 1, f"{where}, {helper} turned {name} against {hero.name}."
        text = f"The {plea.by} makes it {base}, for a debt."
        title = f"{saga.the_god(plea.god, first=True)} steps in"
        steps.append(Step(figure=str(base), title=title, text=text))
        debts.append((plea.god, draw.god, "Owing", cause))
    if base == 1 and saga.setup.house.counted_one_is_tragedy:  # G-37
        base = None
        steps.append(Step(figure=_DOOM, title="House rule", text="A counted 1 is a Tragedy."))
    if base is not None:
        steps += modifier_step(saga, draw, verdict)
    effects = _add_trait(saga, action, steps, None if base is None else base + verdict.modifier)
    effects.shifts, effects.apathetic, effects.torn = shifts, verdict.base == APATHY, draw.torn
    return effects, debts, price


def _add_trait(saga: Saga, action: Action, steps: list[Step], value: int | None) -> Effects:
    if value is None:
        return Effects(steps=steps, total=None, result="Tragedy")
    hero = saga.heroes[action.seat]
    bonus = hero.traits[action.trait]
    text = f"{hero.name}’s trait adds {bonus or 'nothing'}."
    steps.append(Step(figure=f"+{bonus}", title=f"Add {action.trait}", text=text))
    return Effects(steps=steps, total=value + bonus, result=result_of(value + bonus))


def _where(saga: Saga, action: Action) -> str:
    quest = saga.underway()
    challenge = quest.numbered(action.challenge)
    return f"Facing {challenge.label}" if challenge else f"During {quest.title}"


def _move_tokens(saga: Saga, action: Action, effects: Effects) -> None:
    quest, change = saga.underway(), THREAT[effects.result]
    home = quest.numbered(action.challenge)
    if change > 0:
        home = home or (None if quest.won else quest.next)  # G-28
    elif action.aim != "act":  # G-54, G-56
        home = None
    if home:
        before, effects.home, effects.most = home.tokens, home.number, home.most
        home.add(change)
        effects.tokens = home.tokens - before
        effects.loose = max(0, effects.tokens)


def consequence(saga: Saga, action: Action, effects: Effects) -> str:
    """What became of the tokens, or of a question or a distraction, in public words."""
    if effects.tokens > 0:
        return f"{counted(effects.tokens, 'threat')} {'added' if action.challenge else 'ahead'}"
    if effects.tokens < 0:
        return "1 threat goes" if effects.tokens == -1 else f"{-effects.tokens} threats go"
    if is_success(effects.result) and action.asked:
        return "A true answer"
    if is_success(effects.result) and action.undoing:
        return f"{capital(saga.the_god(action.undoing.god))} looks away"
    return "No threat moves"
