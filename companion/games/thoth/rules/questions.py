"""The questions that many moves ask: which explorer, which monster, and whose dice."""

from collections.abc import Callable, Iterable

from companion.games.thoth.odds import Target
from companion.games.thoth.state import Expedition, Explorer, Monster
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Option
from companion.rules.questions import DIE_FACES, LEAVE_IT_TO_THE_APP, either, pick
from companion.rules.seats import Seat


class SecretMove(Move[Expedition]):
    secret = True


SLOW_OR_LOUD = either("Is it slow or loud?", "Quick and quiet", "Slow or loud")


def real_total(trip: Expedition, explorer: Explorer, target: Target) -> Fields:
    if explorer.owner not in trip.real_dice:
        return {}
    ask = f"Roll three dice for {target.words}. Their total?"
    return {"total": Number(ask=ask, low=3, high=18, others=(LEAVE_IT_TO_THE_APP,))}


def real_face(trip: Expedition, roller: Seat | None, ask: str, *others: Option) -> Fields:
    if roller not in trip.real_dice:
        return {}
    return {"face": Choice(ask=ask, look="die", options=(*DIE_FACES, *others, LEAVE_IT_TO_THE_APP))}


def one_die(play: Play, stream: str, real: int) -> int:
    return real or play.roll_openly(f"dice {stream}")[0]


def which_explorer(
    ask: str,
    explorers: Iterable[Explorer],
    none: str = "No explorer can do that now.",
    *,
    note: Callable[[Explorer], object] = lambda e: f"HP {e.hp}/{e.most_hp}",
    then: Callable[[Explorer], Fields] = lambda e: {},
) -> Choice:
    options = (
        Option(
            value=e.number,
            label=e.label,
            note=str(note(e)),
            seat=e.owner,
            place=e.place,
            then=then(e),
        )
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
        Option(value=m.number, label=m.name, note=str(note(m)), place=m.place, then=then(m))
        for m in monsters
    )
    return pick(ask, options, none)


def in_charge_of(trip: Expedition, seat: Seat) -> list[Explorer]:
    """A player's own living explorers. The GM may act for any of them."""
    trip.require_phase("exploring")
    return trip.living if seat == trip.gm else trip.held_by(seat)


def able(trip: Expedition, seat: Seat) -> list[Explorer]:
    return [e for e in in_charge_of(trip, seat) if e.fate == "up" and not trip.elsewhere(e)]
