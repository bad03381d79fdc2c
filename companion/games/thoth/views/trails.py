"""The party's trail across each level's map, for the chronicle."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from companion.games.thoth.rules import facts, travel
from companion.games.thoth.state import Expedition, Point
from companion.games.thoth.views import stage
from companion.ink.geometry import SQUARE
from companion.rules.narrative import Incident, Trail
from companion.rules.outline import Past, public_steps
from companion.rules.told import Occasion, most_starred
from companion.rules.wording import listed

_ONE_FIGHT = 4 * SQUARE  # monsters that are met this near the last join its fight


@dataclass
class _Noted:
    kind: Literal["fight", "fall", "death"]
    at: Point
    who: list[str]
    occasions: list[Occasion] = field(default_factory=list)

    @property
    def incident(self) -> Incident:
        who = listed(stage.tally(self.who))
        what = {"fight": f"Fight with {who}.", "fall": f"{who} went down."}
        written = [one for one in self.occasions if one.words]
        best = most_starred(written) or next(iter(written), None)
        return Incident(
            kind=self.kind,
            at=self.at,
            what=what.get(self.kind, f"{who} died."),
            told=best.words if best else "",
        )


@dataclass
class _Level:
    route: list[Point] = field(default_factory=list)
    side_trips: list[tuple[Point, Point]] = field(default_factory=list)
    apart: dict[str, Point] = field(default_factory=dict)
    noted: list[_Noted] = field(default_factory=list)
    places: dict[str, str] = field(default_factory=dict)

    def go(self, explorer: str, to: Point) -> None:
        if not explorer:
            self.route += [to] * (self.route[-1:] != [to])
        elif self.route:
            self.side_trips.append((self.apart.get(explorer, self.route[-1]), to))
            self.apart[explorer] = to
        self.apart = {
            who: at
            for who, at in self.apart.items()
            if math.dist(at, self.route[-1]) > travel.TOGETHER
        }

    def fight(self, at: Point, arrivals: tuple[str, ...], occasion: Occasion) -> None:
        last = next((one for one in reversed(self.noted) if one.kind == "fight"), None)
        if arrivals and (last is None or math.dist(last.at, at) > _ONE_FIGHT):
            self.noted.append(last := _Noted("fight", at, []))
        if last:
            last.who += arrivals
            last.occasions.append(occasion)

    def die(self, at: Point, name: str, occasion: Occasion) -> None:
        """Going down on the spot where one dies is not marked as well."""
        self.noted = [n for n in self.noted if (n.kind, n.at, n.who) != ("fall", at, [name])]
        self.noted.append(_Noted("death", at, [name], [occasion]))

    @property
    def trail(self) -> Trail:
        return Trail(
            route=tuple(self.route),
            side_trips=tuple(self.side_trips),
            incidents=tuple(one.incident for one in self.noted),
            told_of_places=tuple(self.places.items()),
        )


def trails(trip: Expedition, past: Past) -> dict[int, Trail]:
    """By the number of the map."""
    levels, here = defaultdict[int, _Level](_Level), _Level()
    for move, step in public_steps(past.latest(), past):
        for went in filter(None, (told.fact(facts.Travelled) for told in step)):
            here = levels[went.where.district]
            here.go(went.explorer, went.where.at)
        if move == travel.Regroup.__name__:
            here.apart = {}
    for occasion in past.occasions(facts.TELLABLE):
        _note(levels, occasion)
    return {one.map: levels[one.number].trail for one in trip.districts if one.map}


def _note(levels: dict[int, _Level], occasion: Occasion) -> None:
    told = occasion.happening
    if (met := told.fact(facts.Met)) and met.where:
        arrivals = met.monsters if met.what == "appear" else ()
        levels[met.where.district].fight(met.where.at, arrivals, occasion)
    elif (blow := told.fact(facts.Attacked)) and blow.where:
        levels[blow.where.district].fight(blow.where.at, (), occasion)
    elif (fell := told.fact(facts.Fell)) and fell.where:
        noted = _Noted("fall", fell.where.at, [fell.explorer], [occasion])
        levels[fell.where.district].noted.append(noted)
    elif (died := told.fact(facts.Died)) and died.where:
        levels[died.where.district].die(died.where.at, died.name, occasion)
    elif (found := told.fact(facts.Discovered)) and occasion.words:
        levels[found.where.district].places[found.place] = occasion.words
