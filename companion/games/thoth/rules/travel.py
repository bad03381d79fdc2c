"""Moving on a level's map: the party, explorers who leave its side, and monsters."""

import math
from collections.abc import Iterator
from itertools import count, islice

from companion.errors import Refusal
from companion.games.thoth.rules.facts import Discovered, Travelled, Where
from companion.games.thoth.rules.maps import coordinate, fogged
from companion.games.thoth.rules.questions import SecretMove, able
from companion.games.thoth.state import Expedition, Explorer, Point, Visit
from companion.ink.geometry import SQUARE, between
from companion.rules.moves import Arrival, Move, Play
from companion.rules.offers import Fields, Offer, Option
from companion.rules.questions import pick
from companion.rules.seats import Seat

PARTY = 0  # its token. A monster's is its number, and an explorer's is their number, negated.

TOGETHER = SQUARE  # an explorer who comes this near the party is with it again
_ARMS_LENGTH = 3 * SQUARE
_SPOTS_TRIED = 48
_PACES = 64  # into which a walk is cut, to find where the known ground ends


def token_of(explorer: Explorer) -> int:
    return -explorer.number


def mover(trip: Expedition, token: int) -> str:
    """The GM's move that shifts this token. A hidden monster's is made in secret."""
    hidden = any(monster.hidden for monster in trip.level.monsters if monster.number == token)
    return (MoveHidden if hidden else MoveToken).__name__


def in_sight(trip: Expedition, at: Point, play: Play) -> bool:
    level = trip.level
    return level.map is None or play.terrain.shows(level.map, at, fog=fogged(level))


def step_off_the_stairs(trip: Expedition, play: Play) -> None:
    """On a first visit the party starts at the stairs that it came by, if the map has them."""
    level = trip.level
    if level.map and level.visit is None:
        stairs = play.terrain.stairs(level.map, "down" if (level.height or 0) > 0 else "up")
        if at := stairs or level.party:
            _send(trip, None, at, play, "The party comes off the stairs.")


def leave_level(trip: Expedition) -> None:
    """Whoever goes on goes with the party, and whoever stays keeps their spot."""
    staying = (explorer for explorer in trip.living if explorer.stays == trip.here)
    trip.level.apart = {one.number: at for one in staying if (at := trip.spot_of(one))}


def place_newcomers(trip: Expedition, play: Play) -> None:
    """Beside whoever was last moved. The spot depends on nothing that the table cannot see."""
    level, beside = trip.level, trip.level.action
    if level.party is None or beside is None or level.map is None:
        return
    for monster in (monster for monster in trip.foes if monster.at is None):
        taken = [level.party, *level.apart.values(), *(one.at for one in trip.foes if one.at)]
        free = (
            spot
            for spot in islice(_round_about(beside), _SPOTS_TRIED)
            if all(math.dist(spot, other) >= 0.7 * _ARMS_LENGTH for other in taken)
            if play.terrain.walkable(level.map, beside, spot, fog=fogged(level))
        )
        monster.at = next(free, beside)


def _round_about(centre: Point) -> Iterator[Point]:
    for ring in count(2):
        for step in range(4 * ring):
            turn, radius = math.tau * step / (4 * ring), ring * _ARMS_LENGTH / 2
            yield (
                round(centre[0] + radius * math.cos(turn)),
                round(centre[1] + radius * math.sin(turn)),
            )


def _put(trip: Expedition, explorer: Explorer | None, at: Point, play: Play, told: str) -> Where:
    """The party, or one explorer, who thereby leaves it or joins it."""
    level = trip.level
    if explorer is None:
        level.party = at
    else:
        level.apart[explorer.number] = at
    for one in trip.on_the_level:
        spot = level.apart.get(one.number)
        if spot and level.party and math.dist(spot, level.party) <= TOGETHER:
            del level.apart[one.number]
    if level.frame and not _framed(at, *level.frame):
        level.frame = None  # the TV goes back to all that is known, or it would lose them
    trip.uncover_map()
    spot_now = Where(district=level.number, at=at)
    travelled = Travelled(where=spot_now, explorer=explorer.label if explorer else "")
    play.say(told, seat=explorer.owner if explorer else None, data=travelled)
    return spot_now


def _framed(at: Point, left: int, top: int, width: int, height: int) -> bool:
    """With room round it for the tokens."""
    return 0.1 <= (at[0] - left) / width <= 0.9 and 0.15 <= (at[1] - top) / height <= 0.85


def _send(trip: Expedition, explorer: Explorer | None, at: Point, play: Play, told: str) -> None:
    level, arrival = trip.level, Arrival()
    spot = _put(trip, explorer, at, play, told)
    if level.map and not level.on_paper:
        uncover = not trip.fog_by_hand
        arrival = play.terrain.enter(level.map, at, fog=fogged(level), uncover=uncover)
    level.visit = Visit(step=trip.step, at=at, pin=arrival.pin, stairs=arrival.stairs)
    trip.outcome = None
    for place in arrival.found:
        play.say(f"Found: {place}.", data=Discovered(where=spot, place=place))


def _how(trip: Expedition, explorer: Explorer, to: Point) -> str:
    apart, party = explorer.number in trip.level.apart, trip.level.party
    if party and math.dist(party, to) <= TOGETHER:
        return f"{explorer.label} {'rejoins' if apart else 'keeps with'} the party."
    return f"{explorer.label} {'moves' if apart else 'leaves the party’s side'}."


def _token_offer(trip: Expedition, tokens: dict[int, str], none: str, *, secret: bool) -> Offer:
    options = (Option(value=number, label=label) for number, label in tokens.items())
    token = pick("Which token?", options, none)
    fields: Fields = {"token": token, "x": coordinate("Across"), "y": coordinate("Down")}
    about = str(trip.here)
    return Offer(label="Move a token", about=about, fields=fields, curtained=secret, direct=True)


class _Shift(Move[Expedition]):
    token: int
    x: int
    y: int


class MoveToken(_Shift):
    """Where the GM sends the party or an explorer, the table sees what they would."""

    title = "Move a token"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        tokens = {PARTY: "Party"} | {monster.number: monster.name for monster in trip.foes}
        if trip.level.party:
            tokens |= {token_of(explorer): explorer.label for explorer in trip.on_the_level}
        return _token_offer(trip, tokens, "", secret=False)

    def apply(self, trip: Expedition, play: Play) -> None:
        to = self.x, self.y
        if self.token == PARTY:
            _send(trip, None, to, play, "The party moves.")
        elif self.token < 0:
            explorer = trip.explorer(-self.token)
            _send(trip, explorer, to, play, _how(trip, explorer, to))
        else:
            trip.monster(self.token).at = to
            play.say(f"{trip.monster(self.token).name} moves.")


class MoveHidden(_Shift, SecretMove):
    title = "Move a hidden monster"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        hidden = {m.number: m.name for m in trip.level.monsters if m.hidden and m.health}
        return _token_offer(trip, hidden, "No monster is in hiding.", secret=True)

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.monster(self.token).at = self.x, self.y
        play.say(f"{play.name} prepares something.")


class Walk(_Shift):
    """A player moves their own explorer, as far as the ground is known. It uncovers nothing."""

    title = "Move your explorer"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        own = {token_of(one): one.label for one in able(trip, seat) if one.owner == seat}
        if trip.level.party is None:
            raise Refusal("The party is not on the map yet.")
        return _token_offer(trip, own, "You have no explorer on their feet here.", secret=False)

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer, wanted = trip.explorer(-self.token), (self.x, self.y)
        start = trip.spot_of(explorer)
        assert start
        paces = (between(wanted, start, pace / _PACES) for pace in range(_PACES))
        spots = ((round(x), round(y)) for x, y in paces)
        to = next((spot for spot in spots if in_sight(trip, spot, play)), start)
        told = f"{explorer.label} stops where the known ground ends."
        _put(trip, explorer, to, play, _how(trip, explorer, to) if to == wanted else told)


class Regroup(Move[Expedition]):
    title = "Regroup the party"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        if not any(explorer.number in trip.level.apart for explorer in trip.on_the_level):
            raise Refusal("The party is together.")
        return Offer(label=Regroup.title)

    def apply(self, trip: Expedition, play: Play) -> None:
        for explorer in trip.on_the_level:
            trip.level.apart.pop(explorer.number, None)
        play.say("The party regroups.")


class SwitchUncovering(Move[Expedition]):
    title = "Lift the fog by hand, or by moving"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        return Offer(label=f"Lift the fog by {'moving' if trip.fog_by_hand else 'hand only'}")

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.fog_by_hand = not trip.fog_by_hand
        play.say("Only the GM lifts the fog." if trip.fog_by_hand else "Moving lifts the fog.")
