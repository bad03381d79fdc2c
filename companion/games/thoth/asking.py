"""The questions that many moves ask: which explorer, which monster, and whose dice."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from companion.errors import Refusal
from companion.games.thoth.odds import Target
from companion.games.thoth.state import Expedition, Explorer, Monster
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Field, Number, Option
from companion.rules.seats import Seat

APP_ROLLS = 0

Fields = dict[str, Field]


class SecretMove(Move[Expedition]):
    """Only its own seat learns whether it can be made: even a refusal might tell too much."""


def one_of(ask: str, labels: Mapping[Any, str], default: str | int | None = None) -> Choice:
    """With a default, it is not asked unless someone wants to change it."""
    options = tuple(Option(value=value, label=label) for value, label in labels.items())
    return Choice(ask=ask, options=options, default=default, quiet=default is not None)


def either(ask: str, no: str, yes: str, *, quiet: bool = True) -> Choice:
    options = (Option(value=False, label=no), Option(value=True, label=yes))
    return Choice(ask=ask, options=options, default=False if quiet else None, quiet=quiet)


SLOW_OR_LOUD = either("Is it slow or loud?", "Quick and quiet", "Slow or loud")


_APP = Option(value=APP_ROLLS, label="App rolls")


def real_total(trip: Expedition, explorer: Explorer, target: Target) -> Fields:
    if explorer.owner not in trip.real_dice:
        return {}
    ask = f"Roll three dice for {target.words}. Their total?"
    return {"total": Number(ask=ask, low=3, high=18, others=(_APP,))}


def real_face(trip: Expedition, roller: Seat | None, ask: str, *others: Option) -> Fields:
    if roller not in trip.real_dice:
        return {}
    faces = (Option(value=face, label=str(face)) for face in range(1, 7))
    return {"face": Choice(ask=ask, look="die", options=(*faces, *others, _APP))}


def one_die(play: Play, stream: str, real: int) -> int:
    return real or play.roll_openly(f"dice {stream}")[0]


def pick(ask: str, options: Iterable[Option], none: str) -> Choice:
    """A choice among cards, or a refusal if there is none. A lone one need not be named."""
    listed = tuple(options)
    if not listed:
        raise Refusal(none)
    lone = listed[0].value if len(listed) == 1 else None
    return Choice(ask=ask, options=listed, look="card", default=lone)


def which_explorer(
    ask: str,
    explorers: Iterable[Explorer],
    none: str = "No explorer can do that now.",
    *,
    note: Callable[[Explorer], object] = lambda e: f"HP {e.hp}/{e.most_hp}",
    then: Callable[[Explorer], Fields] = lambda e: {},
) -> Choice:
    options = (
        Option(value=e.number, label=e.label, note=str(note(e)), seat=e.owner, then=then(e))
        for e in explorers
    )
    return pick(ask, options, none)


def which_monster(
    ask: str,
    monsters: Iterable[Monster],
    none: str = "There is no monster in the fight.",
    *,
    note: Callable[[Monster], object] = lambda m: "",
    then: Callable[[Monster], Fields] = lambda m: {},
) -> Choice:
    options = (
        Option(value=m.number, label=m.name, note=str(note(m)), then=then(m)) for m in monsters
    )
    return pick(ask, options, none)


def in_charge_of(trip: Expedition, seat: Seat) -> list[Explorer]:
    """A player's own living explorers. The GM may act for any of them."""
    trip.require_phase("exploring")
    return trip.living if seat == trip.gm else trip.held_by(seat)


def able(trip: Expedition, seat: Seat) -> list[Explorer]:
    return [e for e in in_charge_of(trip, seat) if e.fate == "up" and not trip.elsewhere(e)]
