"""A saga's public past, sorted by quest, god and hero. Each part is read when first wanted."""

import zlib
from bisect import bisect_right
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from companion.games.gods.cards import Face, a_card
from companion.games.gods.quest_state import Quest, Tale
from companion.games.gods.rules import archive, scenes
from companion.games.gods.rules.facts import (
    TELLABLE,
    QuestBegan,
    QuestEnded,
    Relabelled,
    Resulted,
    SceneBegan,
    Shifted,
    TiedUp,
)
from companion.games.gods.state import Hero, Saga, Thread
from companion.rules.happenings import Happening, night
from companion.rules.outline import Past
from companion.rules.seats import Seat
from companion.rules.shelves import names
from companion.rules.told import Occasion
from companion.rules.wording import a_or_an

BRIEFINGS = names(scenes.Brief, scenes.BriefInPart)
_CAUSES = {
    "for": "{hero} acted for {god}.",
    "against": "{hero} acted against {god}.",
    "drawn in": "A Tragedy drew {god} in.",
    "gift": "{hero} took a Gift.",
    "fading": "Time passed.",
}


def quest_page(page: str, number: int = 0) -> str:
    """A quest that began before there was a book goes by its number."""
    return f"quest:{page or number}"


def page_in_play(saga: Saga) -> str:
    assert saga.quest
    return quest_page(saga.quest.page, saga.quests_over + 1)


def hero_page(seat: Seat, hero: Hero) -> str:
    return f"hero:{seat}-{hero.born}"


def chapter(number: int) -> str:
    return f"Quest {number}" if number else "Before the quests"


class Change(NamedTuple):
    """A change in a god's standing towards a hero."""

    hero: str  # their page
    fact: Shifted
    step: int
    cause: str


class SagaPast:
    def __init__(self, saga: Saga, story: Past) -> None:
        self.saga, self.story = saga, story

    @cached_property
    def tales(self) -> list[Tale]:
        return archive.every_tale(self.saga, self.story)

    @property
    def begun(self) -> list[Tale | Quest]:
        return [*self.tales, *filter(None, [self.saga.quest])]

    @cached_property
    def quests(self) -> dict[int, str]:
        """The page of each quest that has begun, by number."""
        return {number: quest_page(one.page, number) for number, one in enumerate(self.begun, 1)}

    @cached_property
    def heroes(self) -> dict[str, tuple[Seat | None, Hero]]:
        """Each hero and their seat, by page. The retired come first."""
        found: dict[str, tuple[Seat | None, Hero]] = {}
        for place, hero in enumerate(archive.every_retired(self.saga, self.story)):
            seat = hero.retired_from
            found[hero_page(seat, hero) if seat else f"hero:{place}"] = seat, hero
        return found | {hero_page(s, hero): (s, hero) for s, hero in self.saga.heroes.items()}

    @cached_property
    def loose_ends(self) -> dict[str, tuple[str, bool]]:
        """Each loose end's words and whether it is tied up, by page."""
        tied = {fact.hook: True for fact, _ in self.story.facts(TiedUp)}
        ends = tied | dict.fromkeys(self.saga.hooks, False)
        return {f"end:{zlib.crc32(end.encode()):x}": (end, ends[end]) for end in reversed(ends)}

    @cached_property
    def _starts(self) -> list[int]:
        return sorted(step for step, move in self.story.moves().items() if move in BRIEFINGS)

    def quest_at(self, step: int) -> int:
        """The number of the latest quest to have begun by then."""
        return self.saga.era - len(self._starts) + bisect_right(self._starts, step)

    @cached_property
    def briefings(self) -> dict[int, tuple[QuestBegan, Happening]]:
        return {fact.number: (fact, told) for fact, told in self.story.facts(QuestBegan)}

    @cached_property
    def occasions(self) -> dict[int, list[Occasion]]:
        """The happenings that take told lines, by quest."""
        found = defaultdict(list)
        for one in self.story.occasions(TELLABLE):
            found[self.quest_at(one.happening.step)].append(one)
        return found

    @cached_property
    def scenes(self) -> dict[int, dict[int, SceneBegan]]:
        """The challenges that were turned up, under their latest names, by quest and number."""
        found: dict[int, dict[int, SceneBegan]] = defaultdict(dict)
        for scene, told in self.story.facts(SceneBegan):
            found[self.quest_at(told.step)][scene.challenge] = scene
        for change, told in self.story.facts(Relabelled):
            of_quest = found[self.quest_at(told.step)]
            if was := of_quest.get(change.challenge):
                recast = {"kind": change.kind, "picture": None} if change.kind else {}
                of_quest[was.challenge] = was.model_copy(update={"label": change.label, **recast})
        return found

    def date_of(self, number: int) -> str:
        first = next(iter(self.occasions.get(number, ())), None)
        if first:
            return night(first.happening.at)
        return self.tales[number - 1].date if 0 < number <= len(self.tales) else ""

    @cached_property
    def threads(self) -> list[tuple[Thread, str]]:
        return [(thread, told.quote) for thread, told in self.story.facts(Thread)]

    @cached_property
    def causes(self) -> dict[frozenset[Face], str]:
        """The cause of the latest change between each two gods."""
        return {frozenset((thread.god, thread.other)): cause for thread, cause in self.threads}

    @cached_property
    def changes(self) -> list[Change]:
        told_of, results = {}, {}
        for one in (one for quest in self.occasions.values() for one in quest):
            told_of[one.happening.step, one.happening.text] = one.words
            if result := one.happening.fact(Resulted):
                results[result.action] = one.words or _drawn(result)
        found = []
        for fact, told in self.story.facts(Shifted):
            plain = _CAUSES.get(fact.why, "").format(
                hero=fact.hero, god=self.saga.the_god(fact.god)
            )
            cause = told_of.get((told.step, told.text)) or results.get(fact.action) or plain
            found.append(Change(self._hero_at(told.seat, told.step), fact, told.step, cause))
        return found

    @cached_property
    def standings(self) -> dict[tuple[str, Face], Change]:
        """The latest change for each hero's page and god."""
        return {(change.hero, change.fact.god): change for change in self.changes}

    @cached_property
    def deeds(self) -> dict[str, list[tuple[str, int]]]:
        """Each hero's deeds, oldest first, with the number of the quest or else 0."""
        old = defaultdict(list)
        for fact, told in self.story.facts(archive.OldDeed):
            old[fact.legend].append(told.quote)
        found, ends = {}, [end for end, _ in self.story.facts(QuestEnded)]
        for page, (_, hero) in self.heroes.items():
            known = {hero.name, *hero.former}
            theirs = [end for end in ends if known.intersection(end.heroes)]
            deeds, last = [], 0
            for deed in (*old[hero.legend], *hero.deeds):
                number = next((e.number for e in theirs if e.number > last and e.deed == deed), 0)
                deeds.append((deed, number))
                last = number or last
            found[page] = deeds
        return found

    def _hero_at(self, seat: Seat | None, step: int) -> str:
        latest = reversed(self.heroes.items())
        return next((page for page, (s, hero) in latest if s == seat and hero.born <= step), "")


def _drawn(result: Resulted) -> str:
    card = f", on {a_card(result.card)}" if result.card else ""
    return f"{result.hero} met with {a_or_an(result.result)}{card}."
