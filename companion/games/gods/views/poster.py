"""A saga's poster: its latest quest, the god who gave it, and the heroes."""

from collections import Counter

from companion.games.gods.rules.facts import QuestBegan, QuestEnded, Resulted
from companion.games.gods.rules.heroes import introduction
from companion.games.gods.state import Saga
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
            line=hero.deeds[-1] if hero.deeds else introduction(hero),
        )
        for seat, hero in saga.heroes.items()
    )
    gods = {
        card: Figure(name=god.name, face=busts[god_key(card)], line=god.domain)
        for card, god in saga.gods.items()
        if god.name
    }
    headline, blurb, giver = progress(saga), "", None
    if tale := next(reversed(saga.tales), None):
        headline, blurb = tale.title, f"{tale.goal}. {tale.outcome}."
    for began, _ in history.facts(QuestBegan, 1):
        headline, blurb = began.title, f"{began.goal}."
        giver = gods.get(began.giver) if began.giver else None
        for ended, _ in history.facts(QuestEnded, 1):
            if ended.number == began.number:
                blurb = f"{ended.deed}." if ended.outcome == "Won" else f"{blurb} Abandoned."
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
        awards=tuple(_awards(history, {hero.name: hero.colour for hero in heroes})),
    )


def _awards(history: History, colours: dict[str, int | None]) -> list[Award]:
    results = [result for result, _ in history.facts(Resulted)]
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
