"""A saga as a story to read: its heroes, a chapter for each quest, and then the Tapestry."""

from itertools import combinations

from companion.games.gods.cards import FACES, Face, rank_of, suit_of
from companion.games.gods.rules.pantheon import FROM_THE_BEGINNING
from companion.games.gods.rules.tapestry import link_in_words, standing_in_words
from companion.games.gods.state import Saga, pair
from companion.games.gods.tables import Link, Standing
from companion.games.gods.views.book.past import SagaPast
from companion.games.gods.views.chronicle import TAPESTRY
from companion.games.gods.views.faces import faces, god_key, hero_key
from companion.games.gods.views.quest_narrative import QuestTeller
from companion.rules.happenings import night
from companion.rules.narrative import Change, Changes, Figure, Narrative, Weave, ordinal
from companion.rules.outline import Outline, Past, Section, filled
from companion.rules.wording import listed

_SUITS = {"D": "♦", "C": "♣", "H": "♥", "S": "♠"}
_LISTS: dict[str, Link] = {"Debts": "Owing", "Enmities": "Enemy", "Ties": "Ally"}
_STRONG: tuple[Standing, ...] = ("Enemy", "Offended", "Patron", "Pleased")


def narrative(saga: Saga, story: Past, outline: Outline) -> Narrative:
    past, busts = SagaPast(saga, story), faces(saga)
    cast = (
        Figure(hero.name, f"played by {saga.name(seat)}", busts.get(hero_key(hero)))
        for seat, hero in saga.heroes.items()
    )
    cloth, loose = weave(past), Section(heading="Loose ends", items=(*reversed(saga.hooks),))
    lists = (
        Section(heading=one.heading, items=tuple(map(_with_cause, one.changes)))
        for one in cloth.lists[:2]
    )
    return Narrative(
        cast=tuple(cast),
        episodes=tuple(QuestTeller(past, outline.journal).episodes()),
        weave=cloth if len(saga.gods) > 1 else None,
        after_title="Gods and heroes",
        after=filled(*(one for one in outline.before if one.heading != TAPESTRY), loose),
        unsettled=filled(Section(heading="Favour and anger", items=_favour(saga)), *lists, loose),
    )


def today(past: SagaPast) -> str:
    """The day of the latest move that its reader may know of."""
    return night(past.story.latest(1)[0].at)


def god_figures(saga: Saga) -> dict[Face, Figure]:
    busts = faces(saga)
    return {
        god: Figure(
            saga.gods[god].name if saga.is_named(god) else "",
            saga.gods[god].domain if saga.is_named(god) else "",
            busts.get(god_key(god)),
            rank_of(god) + _SUITS[suit_of(god)],
        )
        for god in FACES
    }


def weave(past: SagaPast) -> Weave:
    saga = past.saga
    order = {frozenset((one.god, one.other)): n for n, (one, _) in enumerate(past.threads)}
    pairs = sorted(combinations(FACES, 2), key=lambda gods: -order.get(frozenset(gods), -1))
    lists: dict[Link, list[Change]] = {link: [] for link in _LISTS.values()}
    for god, other in pairs:
        link, tie = saga.link(god, other), saga.ties.get(pair(god, other), "")
        if link == "Creditor":
            god, other, link = other, god, "Owing"
        one, two = saga.the_god(god, first=True), saga.the_god(other)
        cause = "" if link == "Neutral" else past.causes.get(frozenset((god, other)), "")
        cause = "" if cause == FROM_THE_BEGINNING else cause
        title = link_in_words(one, two, link) if link == "Owing" else f"{one} and {two}"
        if link != "Neutral" or tie:
            parts = [cause, f"Their tie: {tie}" if tie and link == "Owing" else tie]
            why = " ".join(f"{part.rstrip('.')}." for part in parts[cause == tie :] if part)
            change = Change(title + ", neutral" * (link == "Neutral"), why, link)
            lists["Ally" if link == "Neutral" else link].append(change)
    last = past.threads[-1][0] if past.threads else None
    quest = ordinal(saga.era, "quest") if saga.era else ""
    when = f", {'in' if saga.quest else 'after'} {quest.lower()}" if quest else ""
    return Weave(
        over="The twelve gods",
        title=TAPESTRY,
        under=f"As it hung on {today(past)}{when}",
        figures=tuple(god_figures(saga).values()),
        links=tuple(tuple(saga.link(a, b) if a != b else "" for b in FACES) for a in FACES),
        newest=(FACES.index(last.god), FACES.index(last.other)) if last else (),
        lists=tuple(Changes(name, tuple(lists[link]), link) for name, link in _LISTS.items()),
    )


def _with_cause(change: Change) -> str:
    title = f"{change.title} are enemies" if change.link == "Enemy" else change.title
    return f"{title} ({change.cause.rstrip('.')})." if change.cause else f"{title}."


def _favour(saga: Saga) -> tuple[str, ...]:
    return tuple(
        f"{standing_in_words(saga.god_name(god), listed(heroes), standing)}."
        for standing in _STRONG
        for god in FACES
        if (heroes := [one.name for one in saga.heroes.values() if one.standing(god) == standing])
    )
