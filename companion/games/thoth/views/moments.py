"""The big moments of an expedition, made from what a move has told everyone."""

from collections.abc import Iterator, Sequence
from typing import Literal

from companion.games.thoth.rules.facts import (
    Arrived,
    Attacked,
    Died,
    DoomMatched,
    Fell,
    Met,
    MovedHard,
    Wounded,
)
from companion.games.thoth.state import Expedition, Explorer
from companion.games.thoth.views.faces import explorer_face
from companion.rules.happenings import Happening
from companion.rules.model import Frozen
from companion.rules.moments import Candle, Fate, Figure, Moment
from companion.rules.told import Occasion
from companion.rules.turn import Turn
from companion.rules.wording import counted, listed

_MONSTERS_SHOWN = 3


class Doom(Moment):
    face: int | None  # None if the dice are real
    staying: tuple[int, ...]


class Badness(Moment):
    title: str
    here: bool


class Beast(Frozen):
    name: str
    emblem: str


class Encounter(Moment):
    what: Literal["appear", "defeated", "becomes"]
    beasts: tuple[Beast, ...]  # if one changes, its new form is the second


class NewLevel(Moment):
    height: int
    heights: tuple[int, ...]  # of all the levels found, the highest first


def moments(before: Expedition, trip: Expedition, told: Sequence[Happening]) -> Iterator[Moment]:
    if trip.phase != "exploring":
        return
    blow = next(filter(None, (one.fact(Attacked) for one in told)), None)
    wound = next(filter(None, (one.fact(Wounded) for one in told)), None)
    cause = f"{wound.cause}, for {wound.damage} damage." if wound else ""
    for one in told:
        if doom := one.fact(DoomMatched):
            yield _doom(trip, doom.face, "" if one is told[0] else told[0].text)
        elif (move := one.fact(MovedHard)) and move.what in ("omen", "badness"):
            yield _badness(trip, move)
        elif met := one.fact(Met):
            yield _encounter(before, trip, met, blow)
        elif (death := one.fact(Died)) and not one.struck:
            yield _fate(trip, trip.explorer(death.number), cause)
        elif one.fact(Fell):
            up = {was.number for was in before.explorers if was.fate == "up"}
            fallen = (now for now in trip.explorers if now.fate == "down" and now.number in up)
            yield from (_fate(trip, explorer, cause) for explorer in fallen)
        elif (arrival := one.fact(Arrived)) and len(trip.levels) > len(before.levels):
            yield _new_level(trip, arrival)


def epitaph(trip: Expedition, occasion: Occasion) -> Moment | None:
    death = occasion.happening.fact(Died)
    dead = (one for one in trip.explorers if death and one.number == death.number)
    if trip.phase != "exploring" or (explorer := next(dead, None)) is None:
        return None
    return _fate(trip, explorer, "").with_epitaph(occasion.words)


def _gm(trip: Expedition, does: str) -> Turn:
    return Turn.of(trip, trip.gm, does) if trip.gm else Turn(who="The GM", does=does)


def _doom(trip: Expedition, face: int | None, cause: str) -> Doom:
    """`cause` is what the move told first, since the moment covers that roll."""
    pair = f"Two {face}s." if face else "The dice match."
    return Doom(
        headline="Doom",
        words=f"{pair} {cause or 'Something heard.'}",
        plate=_gm(trip, "is owed a hard move"),
        face=face,
        staying=tuple(trip.doom) if face else (),
    )


def _badness(trip: Expedition, move: MovedHard) -> Badness:
    here = move.what == "badness"
    return Badness(
        headline="It is here" if here else "An omen",
        overline="The badness arrives" if here else "Future badness",
        plate=_gm(trip, "tells what comes" if here else "will make good on it"),
        title=move.words or "Something is coming",
        here=here,
    )


def _encounter(before: Expedition, trip: Expedition, met: Met, blow: Attacked | None) -> Encounter:
    seen = {
        monster.name: monster.species.emblem
        for state in (before, trip)
        for monster in state.level.monsters
        if not monster.hidden
    }
    names, where = met.monsters, trip.title_of(trip.level)
    if met.what == "becomes":
        headline, words = "Transformed", f"{names[0]} becomes something worse."
        plate = _gm(trip, "describes it")
    elif met.what == "appear":
        headline = "A monster" if len(names) == 1 else f"{len(names)} monsters"
        words = f"{listed(names)} {'appears' if len(names) == 1 else 'appear'}."
        plate = Turn(who="", does="What do you do?")
    else:
        headline, left = "Slain", len(trip.foes)
        words = f"{blow.explorer} strikes the killing blow." if blow else f"{names[0]} is defeated."
        plate = Turn(who="", does=f"{counted(left, 'foe')} to go" if left else "The fight is over")
    beasts = (Beast(name=name, emblem=seen.get(name, "")) for name in names[:_MONSTERS_SHOWN])
    return Encounter(
        headline=headline,
        overline=where,
        words=words,
        plate=plate,
        what=met.what,
        beasts=tuple(beasts),
    )


def _fate(trip: Expedition, explorer: Explorer, cause: str) -> Fate:
    def colour(one: Explorer) -> int | None:
        return trip.place(one.owner).colour if one.owner else None

    dead, where = explorer.fate == "dead", trip.title_of(trip.level)
    party = [one for one in trip.explorers if one.fate != "dead" or one is explorer]
    standing = sum(one.fate == "up" for one in party)
    return Fate(
        headline=f"{explorer.label} {'is dead' if dead else 'falls'}",
        overline=where,
        words=cause or ("Thoth keeps another." if dead else "Down, but not yet dead."),
        plate=Turn(
            who="",
            does=f"{counted(standing, 'explorer')} still standing"
            if standing
            else "Nobody is left standing",
        ),
        who=Figure(
            name=explorer.label,
            note=explorer.feature if explorer.name else "",
            colour=colour(explorer),
            face=explorer_face(trip, explorer).portrait,
        ),
        what="dies" if dead else "falls",
        candles=tuple(
            Candle(colour=colour(one), lit=one.fate != "dead", changes=one is explorer)
            for one in party
        ),
    )


def _new_level(trip: Expedition, arrival: Arrived) -> NewLevel:
    height = arrival.height
    away = f"{counted(abs(height), 'level')} {'above' if height > 0 else 'below'} the gate."
    return NewLevel(
        headline=arrival.level,
        overline="A new level",
        words=away if height else "The gate of Thoth stands open.",
        plate=_gm(trip, "is GM") if trip.gm else Turn(who="", does="Who will be GM?"),
        height=height,
        heights=tuple(level.height or 0 for level in trip.levels),
    )
