"""Questions that several moves ask."""

from collections.abc import Callable, Iterable

from companion.games.gods.cards import FACES, Face
from companion.games.gods.state import Saga
from companion.rules.offers import Choice, Fields, Option
from companion.rules.seats import Seat

NOBODY = "none"
LONGEST_NAME = 32
LONGEST_LINE = 120


def god_option(
    saga: Saga,
    god: Face,
    note: str | None = None,
    *,
    refused: str = "",
    then: Fields | None = None,
) -> Option:
    if note is None:
        note = saga.gods[god].domain if saga.is_named(god) else "Not yet named"
    label, icon = saga.god_name(god), f"card {god}"
    return Option(value=god, label=label, note=note, icon=icon, refused=refused, then=then or {})


def hero_option(saga: Saga, seat: Seat, then: Fields | None = None) -> Option:
    return Option(value=seat, label=saga.heroes[seat].name, seat=seat, then=then or {})


def which_god(
    saga: Saga,
    ask: str,
    gods: Iterable[Face] = FACES,
    *,
    note: Callable[[Face], str] | None = None,
    default: Face | None = None,
    nobody: Option | None = None,
) -> Choice:
    options = [god_option(saga, god, note(god) if note else None) for god in gods]
    return Choice(ask=ask, options=(*options, *filter(None, [nobody])), default=default)


def in_play(saga: Saga) -> list[Face]:
    """The named gods and the placeholders, in the Tapestry's order."""
    return [god for god in FACES if god in saga.gods]
