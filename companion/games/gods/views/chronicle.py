"""Builds a saga's outline for the chronicle: the gods, the heroes, then each quest."""

from collections.abc import Sequence
from itertools import combinations

from companion.games.gods.cards import card_name
from companion.games.gods.quest_state import Tale
from companion.games.gods.rules import aftermath, archive, quest_prep, real_pieces
from companion.games.gods.rules.facts import Bypassed, Resulted, SceneBegan
from companion.games.gods.rules.heroes import introduction
from companion.games.gods.rules.name_ideas import god_of
from companion.games.gods.rules.questions import in_play
from companion.games.gods.rules.tapestry import link_in_words
from companion.games.gods.state import Hero, Saga, pair
from companion.games.gods.tables import STANDINGS, TRAITS, Link
from companion.games.gods.views.book.past import BRIEFINGS
from companion.games.gods.views.console import in_full
from companion.rules.happenings import Happening
from companion.rules.moves import moves_in
from companion.rules.outline import (
    Grid,
    Outline,
    Participant,
    Past,
    Remark,
    Role,
    Section,
    Tone,
    filled,
    public_steps,
)
from companion.rules.seating import SEATING
from companion.rules.seats import Place
from companion.rules.shelves import names
from companion.rules.wording import listed, signed

TAPESTRY = "The Tapestry"
_TIME_PASSES = aftermath.PassTime.__name__
_FADE = aftermath.Fade.__name__
_CELLS: dict[Link, tuple[str, Tone]] = {
    "Enemy": ("Enemy", "bad"),
    "Creditor": ("Owed", "cool"),
    "Neutral": ("–", "even"),
    "Owing": ("Owes", "warm"),
    "Ally": ("Ally", "good"),
}
_HOUSE_RULES = {
    "natural_one_tragedy": "A 1 on the die is always a Tragedy.",
    "counted_one_is_tragedy": "A god who counts 1 is always a Tragedy.",
}


def outline(saga: Saga, past: Past, *, secrets: bool) -> Outline:
    journal, house = past.latest(), saga.setup.house.model_dump()
    retired = archive.every_retired(saga, past)
    before = (
        Section(heading="The pantheon", items=_pantheon(saga)),
        Section(heading=TAPESTRY, grid=_cloth(saga), items=_tapestry(saga)),
        Section(heading="The heroes", grid=_traits([*saga.heroes.values(), *retired])),
        *(_sheet(saga, past, hero, hero.name) for hero in saga.heroes.values()),
        *(_sheet(saga, past, hero, f"{hero.name}, retired") for hero in retired),
        Section(
            heading="House rules", paragraphs=tuple(_HOUSE_RULES[r] for r in house if house[r])
        ),
    )
    after = (
        *_quests(saga, journal, past),
        Section(heading="Loose ends", items=(*saga.hooks,)),
    )
    hidden = (
        Section(heading=f"Still to come: {quest.title}", paragraphs=tuple(in_full(saga, quest)))
        for quest in (saga.quest, *saga.prepared)
        if quest and secrets
    )
    return Outline(
        players=tuple(_participant(saga, place) for place in saga.seats),
        house_rules=house,
        before=filled(*before),
        after=filled(*after),
        secrets=tuple(hidden),
        journal=tuple(journal),
    )


def _participant(saga: Saga, place: Place) -> Participant:
    hero = saga.heroes.get(place.seat)
    roles = [Role(name="The Oracle")] if place.seat == saga.oracle else []
    roles += [Role(name=hero.name, about=hero.introduction)] if hero else []
    return Participant.at(place, roles)


def _pantheon(saga: Saga) -> tuple[str, ...]:
    gods = ((card_name(card), saga.gods[card]) for card in saga.named)
    return tuple(
        f"{god.name}, {god_of(god.domain, god.word)}"
        f"{f', of {god.faction}' * bool(god.faction)} ({card})."
        for card, god in gods
    )


def _cloth(saga: Saga) -> Grid | None:
    """Each row's god, as it stands to each column's."""
    gods = in_play(saga)
    rows = (
        (saga.god_name(god), *(_CELLS[saga.link(god, to)][0] if to != god else "" for to in gods))
        for god in gods
    )
    headings = ("", *map(saga.god_name, gods))
    tones = dict(_CELLS.values())
    return Grid(headings=headings, rows=tuple(rows), tones=tones) if len(gods) > 1 else None


def _traits(heroes: list[Hero]) -> Grid | None:
    rows = tuple((hero.name, *(signed(hero.traits[t]) for t in TRAITS)) for hero in heroes)
    return Grid(headings=("Hero", *TRAITS), rows=rows) if rows else None


def _tapestry(saga: Saga) -> tuple[str, ...]:
    lines = []
    for god, other in combinations(in_play(saga), 2):
        link, tie = saga.link(god, other), saga.ties.get(pair(god, other))
        if link != "Neutral" or tie:
            words = link_in_words(saga.god_name(god), saga.god_name(other), link)
            lines.append(f"{words} ({tie})." if tie else f"{words}.")
    return tuple(lines)


def _sheet(saga: Saga, past: Past, hero: Hero, heading: str) -> Section:
    gifts = [f"{gift.name}, from {saga.the_god(gift.giver)}" for gift in hero.gifts]
    deeds = archive.every_deed(hero, past)
    standings = [
        f"{standing}: {listed([saga.the_god(god) for god in gods])}."
        for standing in STANDINGS
        if standing != "Apathetic" and (gods := hero.gods_who_are(standing))
    ]
    paragraphs = (
        introduction(hero),
        f"Gifts: {'; '.join(gifts)}." * bool(gifts),
        " ".join(standings),
        f"Deeds: {'; '.join(deeds)}." * bool(deeds),
    )
    return Section(heading=heading, minor=True, paragraphs=tuple(filter(None, paragraphs)))


def _remark(told: Happening) -> Remark:
    """The sums behind a result are left to the journal."""
    quote = "" if told.topic in ("result", "standing") else told.quote
    return Remark(text=told.text, quote=quote, stressed=told.topic in ("scene", "ended"))


def _challenge_of(step: Sequence[Happening], actions: dict[int, int | None]) -> int | None:
    """A god's card has its result only in a later step, so `actions` has each one's challenge."""
    for told in step:
        if fact := told.fact(SceneBegan) or told.fact(Resulted) or told.fact(Bypassed):
            return fact.challenge
    return actions.get(step[0].step)


def _quests(saga: Saga, journal: list[Happening], past: Past) -> list[Section]:
    """Each from its briefing to the fading that closes it, a scene to an event."""
    quests, within = list[list[tuple[Remark, ...]]](), False
    skipped = names(*SEATING, *moves_in(quest_prep, real_pieces))
    story = (told for told in journal if told.topic != archive.TOPIC)
    actions = {result.action: result.challenge for result, _ in past.facts(Resulted)}
    event_of: dict[int | None, int] = {}  # by challenge, for a party that has split
    for move, told in public_steps(story, past):
        if move in BRIEFINGS:
            quests.append([])
            within, event_of = True, {}
        if within and move not in skipped:
            events, remarks = quests[-1], tuple(map(_remark, told))
            challenge = _challenge_of(told, actions)
            if events and not remarks[0].stressed and move != _TIME_PASSES:
                events[event_of.get(challenge, -1)] += remarks
            else:
                event_of |= {challenge: len(events)} if challenge else {}
                events.append(remarks)
        within &= move != _FADE
    tales = archive.every_tale(saga, past)
    titles = [f"{tale.title} ({tale.outcome.lower()})" for tale in tales]
    titles += [f"{saga.quest.title} (under way)"] if saga.quest else []
    on_paper = [[(_remembered(tale),)] for tale in tales[: len(titles) - len(quests)]]
    return [
        Section(heading=f"Quest {number}: {title}", events=tuple(events))
        for number, (title, events) in enumerate(zip(titles, on_paper + quests, strict=True), 1)
    ]


def _remembered(tale: Tale) -> Remark:
    return Remark(text=f"Played on paper{f', {tale.date}' * bool(tale.date)}.", quote=tale.goal)
