"""Old quests, deeds and heroes move from the state to the journal, so a long saga stays quick."""

from functools import partial

from companion.games.gods.quest_state import Tale
from companion.games.gods.rules.heroes import introduction
from companion.games.gods.state import Hero, Saga
from companion.rules.happenings import Fact, History
from companion.rules.moves import Play
from companion.rules.seats import HOST

KEPT = 12  # quests, and deeds of each hero
KEPT_RETIRED = 3
TOPIC = "legend"


class OldQuest(Fact):
    tale: Tale


class OldDeed(Fact):
    """The deed itself is the happening's quote."""

    legend: str  # see Hero.legend


class OldHero(Fact):
    hero: Hero


def consign(saga: Saga, play: Play) -> None:
    """Nothing reads these entries' names, but the JSON export has them."""
    tell = partial(play.say, seat=HOST, topic=TOPIC)
    while len(saga.tales) > KEPT:
        tale = saga.tales.pop(0)
        saga.legends += 1
        saga.legends_won += tale.outcome == "Won"
        entry = f"tale:{saga.legends}:{tale.model_dump_json(exclude={'thing', 'page', 'date'})}"
        told = f"{tale.title} passes into legend."
        tell(told, quote=f"{tale.goal}.", entry=entry, data=OldQuest(tale=tale))
    for seat, hero in saga.heroes.items():
        while len(hero.deeds) > KEPT:
            hero.legend = hero.legend or f"{seat}-{saga.step}"
            entry = f"deed:{hero.legend}:{saga.step}:{len(hero.deeds)}"
            told = f"A deed of {hero.name} passes into legend."
            tell(told, quote=hero.deeds.pop(0), entry=entry, data=OldDeed(legend=hero.legend))
            hero.old_deeds += 1
    while len(saga.retired) > KEPT_RETIRED:
        hero = saga.retired.pop(0)
        sheet = hero.model_dump_json(exclude={"born", "retired_from", "former"})
        entry = f"hero:{saga.step}:{len(saga.retired)}:{sheet}"
        told = f"{hero.name} is now only a story."
        tell(told, quote=introduction(hero), entry=entry, data=OldHero(hero=hero))


def every_tale(saga: Saga, history: History) -> list[Tale]:
    return [old.tale for old, _ in history.facts(OldQuest)] + saga.tales


def every_retired(saga: Saga, history: History) -> list[Hero]:
    return [old.hero for old, _ in history.facts(OldHero)] + saga.retired


def every_deed(hero: Hero, history: History) -> list[str]:
    deeds = history.facts(OldDeed)
    return [told.quote for old, told in deeds if old.legend == hero.legend] + hero.deeds
