"""The tokens on a level's map, as one viewer may know them."""

from companion.games.thoth.rules import travel
from companion.games.thoth.state import District, Expedition, Explorer, Monster
from companion.ink.view import Token
from companion.rules.hands import Counter
from companion.rules.seats import Seat


def counters(
    trip: Expedition, district: District, *, secrets: bool, player: Seat | None = None
) -> tuple[Counter, ...]:
    """The party first, then its explorers, then the monsters."""
    shift = travel.MoveToken.__name__
    label = "" if district.party else "Place the party"
    party = Counter(token=travel.PARTY, label=label, at=district.party, party=True, move=shift)
    here = trip.phase == "exploring" and district.number == trip.here and district.party
    explorers = (explorer_counter(trip, one, player) for one in trip.on_the_level if here)
    standing = (m for m in district.monsters if m.health and (secrets or not m.hidden))
    return party, *explorers, *(_monster(trip, monster, secrets=secrets) for monster in standing)


def placed(trip: Expedition, district: District, *, secrets: bool) -> tuple[Token, ...]:
    standing = counters(trip, district, secrets=secrets)
    return tuple(Token.of(one.model_dump(), one.at) for one in standing if one.at)


def explorer_counter(trip: Expedition, explorer: Explorer, player: Seat | None = None) -> Counter:
    """Only one who is apart from the party is named on the map."""
    own = player is not None and explorer.owner == player and explorer.fate == "up"
    several = len(trip.held_by(explorer.owner)) > 1
    return Counter(
        token=travel.token_of(explorer),
        label=explorer.label if explorer.number in trip.level.apart else "",
        at=trip.spot_of(explorer),
        colour=trip.place(explorer.owner).colour if explorer.owner else 0,
        initial=explorer.label[:1].upper() if several else "",
        down=explorer.fate != "up",
        own=own,
        move=(travel.Walk if own else travel.MoveToken).__name__,
    )


def _monster(trip: Expedition, monster: Monster, *, secrets: bool) -> Counter:
    most = monster.species.health
    return Counter(
        token=monster.number,
        label=monster.name,
        at=monster.at,
        emblem=monster.species.emblem,
        hidden=monster.hidden and trip.phase == "exploring",
        wounded=monster.health < most,
        health=(monster.health, most) if secrets or monster.studied else None,
        move=(travel.MoveHidden if monster.hidden else travel.MoveToken).__name__,
    )
