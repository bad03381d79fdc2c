"""Hooks for the next quest, drawn from debts, enmities, offended gods and loose ends."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Literal, NamedTuple

from companion.games.gods.cards import Face
from companion.games.gods.quest_state import Quest
from companion.games.gods.rules.questions import in_play
from companion.games.gods.state import Saga
from companion.games.gods.tables import Standing
from companion.rules.matching import folded
from companion.rules.wording import words_of

OFFERED = 3
_WARMTH: dict[Standing, int] = {"Pleased": 3, "Watching": 2, "Patron": 1}
_MINDS: dict[Standing, str] = {
    "Patron": "is the patron of",
    "Pleased": "is pleased with",
    "Watching": "is watching",
    "Offended": "is offended by",
    "Enemy": "is the enemy of",
}


class Hook(NamedTuple):
    source: Literal["debt", "enmity", "offence", "loose end"]
    reason: str
    giver: Face | None
    opposed: Face | None
    weight: int  # how closely it touches the heroes


def hooks_for(saga: Saga, quest: Quest, loose_ends: Sequence[str] = ()) -> list[Hook]:
    """The best of each source comes before the second of any. `loose_ends` adds to the saga's."""
    taken = {other.hook for other in (saga.quest, *saga.own_prepared) if other and other != quest}
    ends = (from_words(saga, end) for end in dict.fromkeys((*saga.hooks, *loose_ends)))
    ranked = []
    sources = _debts(saga), _offences(saga), _enmities(saga), ends
    for source in sources:
        leads = source is sources[saga.era % len(sources)]  # in turn, so that none is never seen
        free = sorted((one for one in source if one.reason not in taken), key=lambda h: -h.weight)
        ranked += [((rank, not leads, -hook.weight), hook) for rank, hook in enumerate(free)]
    distinct: dict[object, Hook] = {}
    for _, hook in sorted(ranked, key=lambda entry: entry[0]):
        same = hook.reason if hook.source == "loose end" else (hook.giver, hook.opposed)
        distinct.setdefault(same, hook)
    return list(distinct.values())[:OFFERED]


def from_words(saga: Saga, words: str) -> Hook:
    """The gods that the words name take the sides. A hero's patron gives it if none is named."""
    said = _spaced(words)
    places = {god: said.find(_spaced(saga.god_name(god))) for god in saga.named}
    named = sorted((god for god in places if places[god] >= 0), key=places.__getitem__)
    heroes = [saga.heroes[seat] for seat in saga.company]
    heroes.sort(key=lambda hero: _spaced(hero.name) not in said)
    giver = next(filter(None, [*named, *(hero.patron_for() for hero in heroes)]), None)
    return Hook("loose end", words, giver, next(iter(named[1:]), None) or _foe(saga, giver), 4)


def sides_in_words(saga: Saga, giver: Face | None, opposed: Face | None) -> str:
    against = f", against {saga.the_god(opposed)}" if opposed else ""
    return f"For {saga.the_god(giver) if giver else 'a mortal'}{against}"


def _debts(saga: Saga) -> Iterator[Hook]:
    """Whichever of the two cares more for a hero sends them to settle it."""
    for debtor, creditor in permutations(in_play(saga), 2):
        if saga.link(debtor, creditor) == "Owing":
            giver, other = sorted((creditor, debtor), key=lambda god: -_interest(saga, god)[0])
            warmth, why = _interest(saga, giver)
            reason = f"{saga.the_god(debtor, first=True)} still owes {saga.the_god(creditor)}{why}"
            opposed = _foe(saga, giver) or _foe(saga, other)
            yield Hook("debt", reason, giver, opposed, 2 + warmth)


def _enmities(saga: Saga) -> Iterator[Hook]:
    for god, other in permutations(in_play(saga), 2):
        if god < other and saga.link(god, other) == "Enemy":
            giver, opposed = sorted((god, other), key=lambda one: -_interest(saga, one)[0])
            warmth, why = _interest(saga, giver)
            both = f"{saga.the_god(giver, first=True)} and {saga.the_god(opposed)}"
            reason = f"{both} are enemies{why}"
            yield Hook("enmity", reason, giver, opposed, 1 + warmth)


def _offences(saga: Saga) -> Iterator[Hook]:
    for hero in (saga.heroes[seat] for seat in saga.company):
        for god in (*hero.gods_who_are("Enemy"), *hero.gods_who_are("Offended")):
            standing, patron = hero.standing(god), hero.patron_for()
            reason = f"{saga.the_god(god, first=True)} {_MINDS[standing]} {hero.name}"
            reason += f", who serves {saga.the_god(patron)}" if patron else ""
            weight = 4 + (standing == "Enemy")
            yield Hook("offence", reason, patron or _foe(saga, god), god, weight)


def _interest(saga: Saga, god: Face) -> tuple[int, str]:
    """How much a god cares for the hero it likes best, and a clause that says so."""
    heroes = (saga.heroes[seat] for seat in saga.company)
    hero = max(heroes, key=lambda one: _WARMTH.get(one.standing(god), 0), default=None)
    if hero is None or (standing := hero.standing(god)) not in _WARMTH:
        return 0, ""
    return _WARMTH[standing], f", and {saga.the_god(god)} {_MINDS[standing]} {hero.name}"


def _foe(saga: Saga, god: Face | None) -> Face | None:
    foes = (other for other in in_play(saga) if god and saga.link(god, other) == "Enemy")
    return next(foes, None)


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(folded(text), ''))} "
