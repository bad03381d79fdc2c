"""The gods and heroes of a saga, as characters who have faces."""

from collections.abc import Iterator

from companion.games.gods.cards import Face, rank_of
from companion.games.gods.state import Hero, Saga
from companion.portraits.busts import Bust, Subject, busts_of
from companion.portraits.kit import NONE


def god_key(god: Face) -> str:
    return f"god:{god}"


def hero_key(hero: Hero) -> str:
    return f"hero:{hero.born or hero.name}"


def faces(saga: Saga) -> dict[str, Bust]:
    """A god with no name has no face yet."""
    return busts_of(subjects(saga), saga.portraits)


def old_hero_face(saga: Saga, hero: Hero) -> Bust:
    """A hero's face, even if the hero is now only in the journal."""
    key = hero_key(hero)
    return faces(saga).get(key) or busts_of([_retired(hero)], saga.portraits)[key]


def subjects(saga: Saga) -> Iterator[Subject]:
    """Lists the oldest characters first, so that a newcomer changes nobody's face."""
    heroes = [(hero.born, _retired(hero)) for hero in saga.retired]
    for seat, hero in saga.heroes.items():
        colour = saga.place(seat).colour
        heroes.append((hero.born, Subject(hero_key(hero), hero.name, "bronze", seat, colour)))
    yield from (subject for _, subject in sorted(heroes, key=lambda pair: pair[0]))
    for card, god in sorted(saga.gods.items(), key=lambda pair: pair[1].since):
        if god.name:
            maker = god.maker or saga.oracle
            seed, pinned = f"{god.name} the god", {"beard": NONE} if rank_of(card) == "Q" else None
            yield Subject(god_key(card), god.name, "divine", maker, pinned=pinned, seed=seed)


def _retired(hero: Hero) -> Subject:
    return Subject(hero_key(hero), hero.name, "bronze")
