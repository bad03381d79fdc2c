"""The public views of past quests and of earlier states of the Tapestry."""

from itertools import permutations

from companion.games.gods import tables
from companion.games.gods.cards import FACES
from companion.games.gods.quest_state import Tale
from companion.games.gods.rules.archive import every_tale
from companion.games.gods.rules.quest_generator import goal
from companion.games.gods.rules.tapestry import link_in_words, threads
from companion.games.gods.state import Saga, Thread
from companion.games.gods.views.models import Cloth, HistoryView, TaleView, Woven
from companion.rules.happenings import History

_LATELY = 24  # changes to the Tapestry; more than one quest is likely to make


def recent(saga: Saga, history: History) -> HistoryView:
    """Enough for the pages that the game turns to by itself, however long it has run."""
    tales = _tales(saga, saga.tales)
    return HistoryView(
        tales=tales, woven=_woven(saga, history, _LATELY), cloths=_cloths(saga, (), tales)
    )


def whole(saga: Saga, history: History) -> HistoryView:
    """For someone who is looking back. It costs more with every quest."""
    tales, woven = _tales(saga, every_tale(saga, history)), _woven(saga, history, None)
    return HistoryView(tales=tales, woven=woven, cloths=_cloths(saga, woven, tales, back_to=0))


def thread_in_words(saga: Saga, thread: Thread) -> str:
    god, other = saga.god_name(thread.god), saga.god_name(thread.other)
    return link_in_words(god, other, thread.now, now=True)


def _woven(saga: Saga, history: History, count: int | None) -> tuple[Woven, ...]:
    return tuple(
        Woven(thread=thread, words=thread_in_words(saga, thread), cause=cause)
        for thread, cause in threads(history, count)
    )


def _tales(saga: Saga, told: list[Tale]) -> tuple[TaleView, ...]:
    first = saga.quests_over - len(told) + 1
    tales = [
        TaleView(number=number, **tale.model_dump(exclude={"thing", "page"}))
        for number, tale in enumerate(told, first)
    ]
    if quest := saga.quest:
        heroes = [saga.heroes[seat].name for seat in saga.company if seat in quest.party]
        tales.append(
            TaleView(
                number=saga.era,
                target=quest.target,
                outcome="Under way",
                title=quest.title,
                goal=goal(quest),
                heroes=heroes,
            )
        )
    return tuple(tales)


def _cloths(
    saga: Saga, woven: tuple[Woven, ...], tales: tuple[TaleView, ...], back_to: int | None = None
) -> dict[int, Cloth]:
    """The present cloth, and then each earlier one by unpicking the threads since."""
    links = {(god, other): saga.link(god, other) for god, other in permutations(FACES, 2)}
    titles = {0: "In the beginning"} | {tale.number: tale.title for tale in tales}
    cloths, since = {}, [each.thread for each in woven]
    for era in range(saga.era, (saga.era if back_to is None else back_to) - 1, -1):
        while since and since[-1].era > era:
            thread = since.pop()
            links[thread.god, thread.other] = thread.was
            links[thread.other, thread.god] = tables.mirrored(thread.was)
        rows = {
            god: {
                to: link for to in FACES if (link := links.get((god, to), "Neutral")) != "Neutral"
            }
            for god in FACES
        }
        cloths[era] = Cloth(title=titles[era], links=rows, tied=tuple(saga.ties))
    return cloths
