"""Which pages a saga has for each viewer, and what its search covers."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from companion.games.gods.quest_state import Quest, Tale
from companion.games.gods.rules.questions import in_play
from companion.games.gods.state import Saga
from companion.games.gods.views.book import facts
from companion.games.gods.views.book.past import SagaPast, chapter, quest_page
from companion.games.gods.views.book.road import RoadCard, cards_of, road_of
from companion.games.gods.views.faces import faces, god_key, hero_key, old_hero_face
from companion.portraits.busts import Bust
from companion.rules.outline import Past
from companion.rules.pages import Facts, Listing, Progress, Record
from companion.rules.seats import Seat

QUESTS, GODS, HEROES, PEOPLE, ENDS = "Quests", "Gods", "Heroes", "People & places", "Loose ends"


class SagaLore:
    role = "Oracle"
    groups: Sequence[str] = (QUESTS, GODS, HEROES, PEOPLE, ENDS)

    def __init__(self, saga: Saga, story: Past) -> None:
        self.keeper, self._saga, self._past = saga.oracle, saga, SagaPast(saga, story)
        self._facts: dict[tuple[str, bool], Facts] = {}

    def listings(self, viewer: Seat | None, *, secrets: bool) -> Sequence[Listing]:
        ready = [
            Listing(
                page,
                quest.title,
                "quest",
                QUESTS,
                f"challenge {quest.target}",
                secret=True,
                chapter=chapter(number),
            )
            for number, (page, quest) in enumerate(self._prepared.items(), self._saga.era + 1)
            if secrets or quest.author == viewer
        ]
        return [*self._public, *ready, *self._known_challenges(viewer, secrets=secrets)]

    def facts(self, key: str, viewer: Seat | None, *, secrets: bool) -> Facts:
        asked = key, secrets or viewer == self.keeper
        if asked not in self._facts:
            self._facts[asked] = self._gather(key, secrets=asked[1])
        return self._facts[asked]

    def face(self, key: str) -> Bust | None:
        """A god's page has the same key as its face."""
        if key not in self._past.heroes:
            return self._faces.get(key)
        hero = self._past.heroes[key][1]
        return self._faces.get(hero_key(hero)) or old_hero_face(self._saga, hero)

    def chapter_at(self, step: int) -> str:
        return chapter(self._past.quest_at(step))

    @cached_property
    def records(self) -> Sequence[Record]:
        past, names = self._past, self._saga.names_by_seat
        dated = [
            (number, Record(page, deed, "Deed", chapter(number) if number else ""))
            for page, deeds in past.deeds.items()
            for deed, number in deeds
        ]
        for thread, cause in past.threads:
            record = Record(god_key(thread.god), cause, "The Tapestry", chapter(thread.era))
            dated.append((thread.era, record))
        for number, page in past.quests.items():
            if number <= len(past.tales):
                dated.append((number, Record(page, past.tales[number - 1].goal, "Goal", "")))
            for one in past.occasions.get(number, ()):
                for line in one.lines:
                    if line.text:
                        what = f"Told by {names.get(line.author, 'the table')}"
                        dated.append((number, Record(page, line.text, what, "")))
                if one.happening.topic == "scene":
                    dated.append((number, Record(page, one.happening.text, "Scene", "")))
        dated.sort(key=lambda pair: pair[0])
        return [one._replace(chapter=chapter(n)) if n else one for n, one in dated]

    def _known_challenges(self, viewer: Seat | None, *, secrets: bool) -> Iterator[Listing]:
        """The challenges' pages that the viewer knows. A blank one is only its Oracle's."""
        for (row, _), number, keeper in self._challenges.values():
            if secrets or viewer == keeper or not row.secret:
                yield Listing(
                    row.page,
                    row.text,
                    "challenge",
                    "",
                    row.icon,
                    secret=row.secret,
                    chapter=chapter(number),
                    if_written=viewer is None or viewer != keeper,
                )

    @cached_property
    def _challenges(self) -> dict[str, tuple[RoadCard, int, Seat | None]]:
        """Each challenge's card, quest number and preparing Oracle, by page."""
        past = self._past
        found: dict[str, tuple[RoadCard, int, Seat | None]] = {}
        for number in past.quests:
            keeper = self.keeper if number > len(past.tales) else None
            found |= {card.row.page: (card, number, keeper) for card in road_of(past, number)}
        for number, (page, quest) in enumerate(self._prepared.items(), len(past.quests) + 1):
            cards = cards_of(past, page, quest)
            found |= {card.row.page: (card, number, quest.author) for card in cards}
        return found

    @cached_property
    def _faces(self) -> dict[str, Bust]:
        return faces(self._saga)

    @cached_property
    def _prepared(self) -> dict[str, Quest]:
        ahead = enumerate(self._saga.prepared, self._saga.era + 1)
        return {quest_page(quest.page, number): quest for number, quest in ahead}

    @cached_property
    def _public(self) -> list[Listing]:
        return list(self._known_to_all())

    def _known_to_all(self) -> Iterator[Listing]:
        saga, past = self._saga, self._past
        for number, one in enumerate(past.begun, 1):
            page, picture = past.quests[number], f"challenge {one.target}"
            aside: str = "Now" if isinstance(one, Quest) else one.outcome
            listing = Listing(page, one.title, "quest", QUESTS, picture, number, aside)
            yield listing._replace(chapter=chapter(number), progress=_progress(one))
        for card in in_play(saga):
            name, former = saga.god_name(card), tuple(saga.gods[card].former)
            yield Listing(god_key(card), name, "god", GODS, f"card {card}", former=former)
        for page, (seat, hero) in past.heroes.items():
            aside = "" if seat and saga.heroes.get(seat) is hero else "Retired"
            former = tuple(hero.former)
            yield Listing(page, hero.name, "hero", HEROES, aside=aside, seat=seat, former=former)
        for page, (words, tied) in past.loose_ends.items():
            listing = Listing(page, words, "loose end", ENDS, "loose end")
            yield listing._replace(aside="Tied up", progress="done") if tied else listing

    def _gather(self, key: str, *, secrets: bool) -> Facts:
        past = self._past
        if key in past.heroes:
            return facts.of_hero(past, key)
        if key in past.loose_ends:
            return Facts(over="Loose end, tied up" if past.loose_ends[key][1] else "Loose end")
        if key in self._prepared:
            return facts.of_prepared(past, key, self._prepared[key])
        if key in self._challenges:
            return self._challenges[key][0].facts
        for card in self._saga.gods:
            if key == god_key(card):
                return facts.of_god(past, card)
        number = next(number for number, page in past.quests.items() if page == key)
        return facts.of_quest(past, number, secrets=secrets)


def _progress(quest: Tale | Quest) -> Progress:
    if isinstance(quest, Quest):
        return "under way"
    return "done" if quest.outcome == "Won" else "given up"
