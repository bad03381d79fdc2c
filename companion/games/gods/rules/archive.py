"""Old quests, deeds and heroes move from the state to the journal, so a long saga stays quick."""

from companion.games.gods.quest_state import Tale
from companion.games.gods.rules.heroes import introduction
from companion.games.gods.state import Hero, Saga
from companion.rules.happenings import History
from companion.rules.moves import Play
from companion.rules.seats import HOST

KEPT = 12  # quests, and deeds of each hero
KEPT_RETIRED = 3
TOPIC = "legend"


def consign(saga: Saga, play: Play) -> None:
    while len(saga.tales) > KEPT:
        tale = saga.tales.pop(0)
        saga.legends += 1
        saga.legends_won += tale.outcome == "Won"
        entry = f"tale:{saga.legends}:{tale.model_dump_json()}"
        told = f"{tale.title} passes into legend."
        play.say(told, quote=f"{tale.goal}.", seat=HOST, entry=entry, topic=TOPIC)
    for seat, hero in saga.heroes.items():
        while len(hero.deeds) > KEPT:
            hero.legend = hero.legend or f"{seat}-{saga.step}"
            entry = f"deed:{hero.legend}:{saga.step}:{len(hero.deeds)}"
            told = f"A deed of {hero.name} passes into legend."
            play.say(told, quote=hero.deeds.pop(0), seat=HOST, entry=entry, topic=TOPIC)
            hero.old_deeds += 1
    while len(saga.retired) > KEPT_RETIRED:
        hero = saga.retired.pop(0)
        entry = f"hero:{saga.step}:{len(saga.retired)}:{hero.model_dump_json()}"
        told = f"{hero.name} is now only a story."
        play.say(told, quote=introduction(hero), seat=HOST, entry=entry, topic=TOPIC)


def every_tale(saga: Saga, history: History) -> list[Tale]:
    old = (told.entry.split(":", 2)[2] for told in history.entries("tale"))
    return [*map(Tale.model_validate_json, old), *saga.tales]


def every_retired(saga: Saga, history: History) -> list[Hero]:
    old = (told.entry.split(":", 3)[3] for told in history.entries("hero"))
    return [*map(Hero.model_validate_json, old), *saga.retired]


def every_deed(hero: Hero, history: History) -> list[str]:
    old = (told for told in history.entries("deed") if told.entry.split(":")[1] == hero.legend)
    return [*(told.quote for told in old), *hero.deeds]
