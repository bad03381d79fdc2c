"""What the game itself knows of a god, a hero or a quest. Lists run from the newest."""

from companion.games.gods.cards import FACES, Face, card_name
from companion.games.gods.quest_state import Quest
from companion.games.gods.rules.corrections import EditHero
from companion.games.gods.rules.facts import Resulted, SceneBegan
from companion.games.gods.rules.heroes import introduction
from companion.games.gods.rules.name_ideas import god_of
from companion.games.gods.rules.pantheon import EditGod, TitleGod
from companion.games.gods.rules.quest_generator import because, given_by, goal, whole_errand
from companion.games.gods.rules.questions import in_play
from companion.games.gods.rules.tapestry import link_in_words, standing_in_words
from companion.games.gods.state import Hero, pair
from companion.games.gods.tables import TRAITS, Link
from companion.games.gods.views.book.past import SagaPast, chapter
from companion.games.gods.views.book.road import cards_of, road_of
from companion.games.gods.views.faces import god_key
from companion.rules.pages import Edit, Facts, Part, Row
from companion.rules.seats import HOST
from companion.rules.told import Occasion
from companion.rules.wording import capital, listed, signed

_TOWARDS: dict[Link, str] = {
    "Enemy": "Enemy of",
    "Owing": "Owes",
    "Creditor": "Is owed by",
    "Ally": "Ally of",
}


def of_god(past: SagaPast, card: Face) -> Facts:
    saga = past.saga
    god, others = saga.gods[card], [other for other in in_play(saga) if other != card]
    links = [
        Row(
            f"{words} {saga.the_god(other)}",
            past.causes.get(frozenset((card, other)), ""),
            f"link {link}",
        )
        for link, words in _TOWARDS.items()
        for other in others
        if saga.link(card, other) == link
    ]
    ties = [
        Row(saga.god_name(other), tie, page=god_key(other))
        for other in others
        if (tie := saga.ties.get(pair(card, other)))
    ]
    heroes = [
        _standing(past, page, hero, card)._replace(text=hero.name, page=page)
        for page, (_, hero) in past.heroes.items()
        if any(hero is living for living in saga.heroes.values())
    ]
    what = capital(god_of(god.domain, god.word)) if god.name else "Not yet named"
    return Facts(
        over=" · ".join(filter(None, [what, god.faction, card_name(card) * bool(god.name)])),
        under=god.title,
        lead=(Part("Debts and enmities", links),),
        parts=(
            Part("With the heroes", heroes, "pairs"),
            Part("Ties", ties),
            Part("History", _history(past, card)),
        ),
        edits=[Edit(m.__name__, HOST, {"god": card}) for m in (EditGod, TitleGod) if god.name],
    )


def _history(past: SagaPast, card: Face) -> list[Row]:
    saga, name, dated = past.saga, past.saga.god_name, []
    for number, (began, told) in past.briefings.items():
        if began.giver == card:
            dated.append((told.step, Row(f"Gave {began.title}", aside=chapter(number))))
    for thread, cause in past.threads:
        if card in (thread.god, thread.other):
            words = link_in_words(name(thread.god), name(thread.other), thread.now, now=True)
            dated.append((thread.step, Row(words, cause, aside=chapter(thread.era))))
    for change in past.changes:
        if change.fact.god == card:
            hero = past.heroes[change.hero][1].name if change.hero else change.fact.hero
            words = standing_in_words(saga.god_name(card), hero, change.fact.now)
            when = chapter(past.quest_at(change.step))
            dated.append((change.step, Row(words, change.cause, aside=when)))
    return [row for _, row in sorted(dated, key=lambda pair: pair[0])[::-1]]


def _standing(past: SagaPast, page: str, hero: Hero, god: Face) -> Row:
    standing, change = hero.standing(god), past.standings.get((page, god))
    if change and change.fact.now == standing:
        cause = f"{change.cause} ({chapter(past.quest_at(change.step))})"
    elif change:
        cause = "The table ruled it so."
    else:
        first = standing == "Patron" and god == hero.main_patron and hero.born > 0
        cause = "Served from the first." if first else ""
    there = god_key(god) if god in past.saga.gods else ""
    return Row(past.saga.god_name(god), cause, f"standing {standing}", standing, there)


def of_hero(past: SagaPast, page: str) -> Facts:
    saga, (seat, hero) = past.saga, past.heroes[page]
    living = seat is not None and saga.heroes.get(seat) is hero
    player = next((place.name for place in saga.seats if place.seat == seat), "")
    traits = [Row(trait, aside=signed(hero.traits[trait])) for trait in TRAITS]
    gifts = [Row(f"{capital(gift.name)}, from {saga.the_god(gift.giver)}") for gift in hero.gifts]
    deeds = [
        Row(deed, aside=chapter(number) if number else "")
        for deed, number in reversed(past.deeds[page])
    ]
    rows = {god: _standing(past, page, hero, god) for god in FACES}
    gods = sorted(FACES, key=lambda god: (hero.standing(god) == "Apathetic", not rows[god].cause))
    standings = [rows[god] for god in gods]
    return Facts(
        over=f"{'Hero' if living else 'Retired hero'}{f' · played by {player}' * bool(player)}",
        under=introduction(hero),
        lead=(Part("Traits", traits, "figures"), Part("Gifts", gifts)),
        parts=(Part("How the gods stand", standings, "pairs"), Part("Deeds", deeds)),
        edits=[Edit(EditHero.__name__, seat, {})] if seat and living else [],
    )


def of_quest(past: SagaPast, number: int, *, secrets: bool) -> Facts:
    """The facts of a quest that has begun. `secrets` adds what the Oracle has yet to tell."""
    saga, occasions = past.saga, past.occasions.get(number, [])
    quest = saga.quest if number > len(past.tales) else None
    began = past.briefings[number][0] if number in past.briefings else None
    if quest:
        under, outcome = f"{goal(quest)}, for {given_by(saga, quest)}.", "under way"
        reason = because(saga, quest) if quest.reason_told else ""
        heroes = [saga.heroes[seat].name for seat in saga.company if seat in quest.party]
    else:
        tale = past.tales[number - 1]
        under = f"{tale.goal}{f', for {began.given_by}' if began else ''}."
        outcome, reason, heroes = tale.outcome.lower(), began.reason if began else "", tale.heroes
    road = [card.row for card in road_of(past, number) if secrets or not card.row.secret]
    held_back = quest and secrets and not (quest.reason_told and quest.object_told)
    story = [_told(one, past.scenes[number]) for one in occasions]
    return Facts(
        over=" · ".join(filter(None, [f"{chapter(number)}, {outcome}", past.date_of(number)])),
        under=f"{under} {reason}".strip(),
        lead=(
            *([_errand(past, quest)] if quest and held_back else []),
            Part("The road", road, "pictures"),
        ),
        parts=(
            Part("Who went", [Row(listed(heroes))] if heroes else []),
            Part("As it was told", story),
        ),
    )


def _told(occasion: Occasion, scenes: dict[int, SceneBegan]) -> Row:
    """Where several challenges were open at once, a result says whose it is."""
    told = occasion.happening
    row = Row(occasion.words, told.text) if occasion.words else Row(told.text)
    result = told.fact(Resulted)
    scene = scenes.get(result.challenge or 0) if result else None
    if scene and any(one.split for one in scenes.values()):
        return row._replace(aside=capital(scene.label))
    return row


def of_prepared(past: SagaPast, page: str, quest: Quest) -> Facts:
    road = Part("The road", [card.row for card in cards_of(past, page, quest)], "pictures")
    return Facts(over="Being prepared", lead=(_errand(past, quest), road))


def _errand(past: SagaPast, quest: Quest) -> Part:
    saga = past.saga
    aim = whole_errand(saga, quest)
    hook = [Row(quest.hook, aside="The hook")] if quest.hook else []
    return Part("The whole errand", [Row(aim, because(saga, quest)), *hook], secret=True)
