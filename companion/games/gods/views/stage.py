"""The stage's view of a saga, built from what is public and nothing else."""

from companion.games.gods import tables
from companion.games.gods.cards import FACES, Face
from companion.games.gods.quest_state import Challenge, Quest
from companion.games.gods.rules.heroes import introduction
from companion.games.gods.rules.odds import odds_by_gift
from companion.games.gods.rules.outcome import consequence
from companion.games.gods.rules.quest_generator import because, given_by, goal, nature
from companion.games.gods.rules.rulings import answers
from companion.games.gods.state import Action, Saga
from companion.games.gods.views.book.past import page_in_play
from companion.games.gods.views.challenges import challenge_page, picture_of
from companion.games.gods.views.faces import faces, god_key, hero_key
from companion.games.gods.views.history import recent, thread_in_words
from companion.games.gods.views.models import (
    Change,
    Deed,
    GiftView,
    GodView,
    HeroView,
    Page,
    QuestView,
    SagaView,
    Stop,
)
from companion.games.gods.views.prompt import Situation, narrator, progress, situation, turn
from companion.portraits.busts import Bust
from companion.rules.happenings import History
from companion.rules.seats import Seat
from companion.rules.wording import capital, listed


def view(saga: Saga, history: History) -> SagaView:
    now, busts = situation(saga), faces(saga)
    return SagaView(
        title=saga.setup.title,
        progress=progress(saga),
        page=_page(saga, now),
        headline=now.headline,
        detail=now.detail,
        turn=turn(saga, now),
        oracle=saga.name(saga.oracle),
        gods={card: _god(saga, card, busts.get(god_key(card))) for card in FACES},
        era=saga.era,
        won=saga.legends_won + sum(tale.outcome == "Won" for tale in saga.tales),
        history=recent(saga, history),
        ties=saga.ties,
        newest=saga.relating,
        summing_up=now.name == "tapestry",
        heroes=tuple(_hero(saga, seat, now, busts) for seat in saga.players),
        changes=tuple(
            Change(hero=saga.heroes[change.seat].name, **change.model_dump())
            for change in saga.shifts
        ),
        quest=_quest(saga, saga.quest) if saga.quest else None,
        hooks=tuple(saga.hooks),
    )


def _page(saga: Saga, now: Situation) -> Page:
    if saga.phase == "quest":
        return "quest"
    if saga.phase == "pantheon" or now.name == "tapestry":
        return "tapestry"
    if now.name == "fade":
        return "standings"
    return "campaign" if saga.tales and now.name in ("unrolled", "rolled") else "heroes"


def _god(saga: Saga, card: Face, face: Bust | None) -> GodView:
    unshown = {"name", "maker", "title", "former"}
    known = saga.gods[card].model_dump(exclude=unshown) if card in saga.gods else {}
    name, named = saga.god_name(card), saga.is_named(card)
    return GodView(card=card, name=name, named=named, face=face, **known)


def _hero(saga: Saga, seat: Seat, now: Situation, busts: dict[str, Bust]) -> HeroView:
    place, hero = saga.place(seat), saga.heroes.get(seat)
    player = HeroView(
        seat=seat,
        colour=place.colour,
        player=place.name,
        away=place.status == "away",
        awaited=seat == now.seat and saga.phase != "quest",
    )
    if hero is None:
        return player
    sheet = {
        "name": hero.name,
        "face": busts[hero_key(hero)],
        "introduction": introduction(hero),
        "traits": hero.traits,
        "gifts": tuple(GiftView(name=gift.name, giver=gift.giver) for gift in hero.gifts),
        "standings": hero.standings,
        "deeds": tuple(hero.deeds),
        "gains": capital(listed(saga.aftermath.gains.get(seat, []))) if saga.aftermath else "",
        "odds": odds_by_gift(saga, seat) if saga.phase == "quest" else (),
    }
    return player.model_copy(update=sheet)


def _quest(saga: Saga, quest: Quest) -> QuestView:
    def who(stance: str) -> tuple[Face, ...]:
        return tuple(god for god in FACES if quest.stances.get(god) == stance)

    return QuestView(
        title=quest.title,
        goal=goal(quest),
        reason=because(saga, quest) if quest.reason_told else "",
        giver=given_by(saga, quest),
        giver_card=quest.giver,
        approving=who("approves"),
        disapproving=who("disapproves"),
        briefing=quest.scene == 1,
        road=tuple(_stop(saga, quest, challenge) for challenge in quest.road),
        deed=_deed(saga, saga.action) if saga.action else None,
    )


def _stop(saga: Saga, quest: Quest, challenge: Challenge) -> Stop:
    if challenge.status != "ahead":
        page = challenge_page(page_in_play(saga), challenge.number)
        return Stop(
            status=challenge.status,
            kind=picture_of(saga, page, challenge.drawn_as),
            label=capital(challenge.label),
            nature=nature(challenge),
            tokens=challenge.tokens,
            most=challenge.most,
            heroes=tuple(saga.groups.get(challenge.number, ())),
        )
    if challenge is not quest.object:
        return Stop(status="hidden")
    label = challenge.label if quest.object_told else tables.A_TARGET[quest.target]
    return Stop(status="prize", kind=quest.target, label=capital(label.removeprefix("the ")))


def _deed(saga: Saga, action: Action) -> Deed:
    doing = f"turns to {action.trait}"
    if action.asked:
        doing = f"seeks the mind of {saga.the_god(action.asked)}"
    elif change := action.undoing:
        doing = f"draws {saga.the_god(change.god)}’s eye from {saga.heroes[change.seat].name}"
    gift = action.gift.name if action.gift else ""
    deed = Deed(
        step=action.step,
        seat=action.seat,
        line=f"{saga.heroes[action.seat].name} {doing}{f', with {gift}' if gift else ''}",
        trait=action.trait,
        die=action.die,
        card=action.card,
        gift=gift,
    )
    if not (effects := action.effects):
        return deed.model_copy(update={"answers": tuple(answers(saga, action).values())})
    outcome = {
        "steps": tuple(effects.steps),
        "total": effects.total,
        "result": effects.result,
        "consequence": consequence(saga, action, effects),
        "teller": saga.name(narrator(saga, action, effects)),
        "may_sway": effects.apathetic and not (action.intervention or action.sealed),
        "woven": tuple(thread_in_words(saga, thread) for thread in effects.threads),
    }
    return deed.model_copy(update=outcome)
