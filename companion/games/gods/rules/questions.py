"""Questions that several moves ask."""

from collections.abc import Callable, Iterable
from typing import Final

from companion.games.gods import tables
from companion.games.gods.cards import FACES, Face
from companion.games.gods.state import Saga
from companion.games.gods.tables import Hazard
from companion.rules.offers import Choice, Fields, Option
from companion.rules.seats import Seat

NOBODY = "none"
TERRAIN: Final = "terrain"
LONGEST_NAME = 32
LONGEST_LINE = 120


def god_option(
    saga: Saga, god: Face, note: str | None = None, *, then: Fields | None = None
) -> Option:
    if note is None:
        note = saga.gods[god].domain if saga.is_named(god) else "Not yet named"
    label, icon = saga.god_name(god), f"card {god}"
    return Option(value=god, label=label, note=note, icon=icon, then=then or {})


def hero_option(saga: Saga, seat: Seat, then: Fields | None = None) -> Option:
    return Option(value=seat, label=saga.heroes[seat].name, seat=seat, then=then or {})


def which_god(
    saga: Saga,
    ask: str,
    gods: Iterable[Face] = FACES,
    *,
    note: Callable[[Face], str] | None = None,
    default: Face | None = None,
) -> Choice:
    options = tuple(god_option(saga, god, note(god) if note else None) for god in gods)
    return Choice(ask=ask, options=options, default=default)


def which_kind(then: Callable[[Hazard], Fields], *more: Option) -> Choice:
    """In the die's order, so that each kind's key is its number. A terrain asks `terrain`."""

    def option(kind: Hazard) -> Option:
        return Option(value=kind, label=tables.HAZARDS[kind], then=then(kind))

    terrain = Choice(ask="What must they cross?", options=tuple(map(option, tables.TERRAINS)))
    options = [option(kind) for kind in tables.HAZARD_BY_DIE.values()]
    crossing = Option(value=TERRAIN, label=tables.A_TERRAIN, then={"terrain": terrain})
    options.insert(tables.TERRAIN_DIE - 1, crossing)
    default = more[0].value if more else None
    return Choice(ask="What is the challenge?", options=(*options, *more), default=default)


def in_play(saga: Saga) -> list[Face]:
    """The named gods and the placeholders, in the Tapestry's order."""
    return [god for god in FACES if god in saga.gods]
