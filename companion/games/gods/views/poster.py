"""A saga's poster: its latest quest, the god who gave it, and the heroes."""

from collections import Counter

from companion.games.gods.rules.facts import QuestBegan, QuestEnded, Resulted
from companion.games.gods.rules.heroes import introduction
from companion.games.gods.rules.quest_generator import goal
from companion.games.gods.state import Hero, Saga
from companion.games.gods.views.faces import faces, god_key, hero_key
from companion.games.gods.views.prompt import progress
from companion.rules.happenings import History
from companion.rules.poster import Award, Figure, Poster, awarded, records
from companion.rules.wording import counted


def poster(saga: Saga, history: History) -> Poster:
    busts = faces(saga)
    heroes = tuple(
        Figure(
            name=hero.name,
            player=saga.name(seat),
            colour=saga.place(seat).colour,
            face=busts[hero_key(hero)],
            line=_own_deed(saga, hero) or introduction(hero),
        )
        for seat, hero in saga.heroes.items()
    )
    gods = {
        card: Figure(name=god.name, face=busts[god_key(card)], line=god.domain)
        for card, god in saga.gods.items()
        if god.name
    }
    headline, blurb, giver, since = progress(saga), "", None, 0
    if tale := next(reversed(saga.tales), None):
        headline, blurb = tale.title, f"{tale.goal}. {tale.outcome}."
    if quest := saga.quest:  # an older release began it with no fact
        headline, blurb = quest.title, f"{goal(quest)}."
        giver = gods.get(quest.giver) if quest.giver else None
    for began, told in history.facts(QuestBegan, 1):
        headline, blurb, since = began.title, f"{began.goal}.", told.step
        giver = gods.get(began.giver) if began.giver else None
        for ended, _ in history.facts(QuestEnded, 1):
            if ended.number == began.number:
                blurb = f"{ended.deed}." if ended.outcome == "Won" else f"{blurb} Abandoned."
    results = [result for result, told in history.facts(Resulted) if told.step >= since]
    won = saga.legends_won + sum(tale.outcome == "Won" for tale in saga.tales)
    return Poster(
        game="Game of the Gods",
        title=saga.setup.title,
        backdrop="temple",
        headline=headline,
        byline=f"with {saga.name(saga.oracle)} as the Oracle",
        blurb=blurb,
        leading=(giver,) if giver else (),
        ribbon=f"For {giver.name}" if giver else "",
        badge=(won, "won") if won else None,
        figures=heroes or tuple(gods.values()),
        awards=tuple(_awards(results, {hero.name: hero.colour for hero in heroes})),
        since=since,
    )


def _own_deed(saga: Saga, hero: Hero) -> str:
    """Their latest, unless it is the one that a quest wrote for the whole party."""
    others = (other for other in saga.heroes.values() if other is not hero)
    shared = {deed for other in others for deed in other.deeds}
    return hero.deeds[-1] if hero.deeds and hero.deeds[-1] not in shared else ""


def _awards(results: list[Resulted], colours: dict[str, int | None]) -> list[Award]:
    names, total = records((result.hero, result.total or 0) for result in results)
    awards = awarded("Greatest feat", "star", names, colours, f"A total of {total}")
    names, count = records(Counter(one.hero for one in results if one.overcame).items())
    detail = f"{counted(count, 'challenge')} ended"
    awards += awarded("Final blow", "crown", names, colours, detail)
    names, count = records(Counter(one.hero for one in results if one.result == "Tragedy").items())
    detail = counted(count, "Tragedy", "Tragedies")
    awards += awarded("Most ill-fated", "skull", names, colours, detail)
    names, count = records(Counter(one.hero for one in results).items())
    return awards + awarded("Busiest hero", "die 6", names, colours, counted(count, "action"))
