"""Builds the prompt. Thoth has no turns, so it names whoever the table most likely awaits."""

from companion.games.thoth.rules import folds, party
from companion.games.thoth.state import Expedition
from companion.rules.turn import Turn


def turn(trip: Expedition) -> Turn:
    phases = {"folding": _folding, "unfolding": _unfolding, "exploring": _exploring, "home": _home}
    return phases[trip.phase](trip)


def _folding(trip: Expedition) -> Turn:
    busy = [seat for seat in trip.seated if folds.queue(trip, seat)]
    if not busy:
        return Turn(who="The host", does="unfolds the explorers")
    drawing = all(map(folds.at_map, folds.unfinished(trip)))
    does = "draws a map, in private" if drawing else "writes, folds and passes left"
    if len(busy) == 1:
        return Turn.of(trip, busy[0], does)
    return Turn(who="Everyone" if busy == trip.seated else "Everyone with a sheet", does=does)


def _unfolding(trip: Expedition) -> Turn:
    if trip.spotlight:
        return Turn(who="The table", does="names them, then each asks or answers a question")
    if not trip.explorers:
        return Turn(who="The host", does="copies in the explorers from your paper")
    if trip.pile:
        return Turn(who="The host", does="draws the first level")
    return _folding(trip)


def _exploring(trip: Expedition) -> Turn:
    gm = trip.gm
    if gm is None:
        return Turn(who="Someone", does="takes over as GM")
    outcome = trip.outcome
    latest = outcome.explorer if outcome and outcome.step == trip.step else None
    if latest and trip.blow and trip.blow.explorer == latest and trip.explorer(latest).shields:
        return Turn.of(trip, trip.explorer(latest).owner or gm, "may stop it with a shield")
    if not trip.living:
        return Turn(who="The table", does="hires a new party, or goes home")
    if trip.city_shown:
        return Turn.of(trip, gm, "reads the district, then sets the scene")
    if latest and trip.explorer(latest).fate == "down":
        return Turn.of(trip, gm, "says whether they can be saved")
    if bereft := [seat for seat in trip.players if not party.has_someone(trip, seat)]:
        return Turn.of(trip, bereft[0], "takes an explorer")
    if trip.owed:
        return Turn.of(trip, gm, "makes a hard move")
    if trip.foes:
        return Turn(who="Any explorer", does="attacks, defends or runs")
    return Turn(who="Any explorer", does="acts, and the GM says what comes of it")


def _home(trip: Expedition) -> Turn:
    if trip.unfolded:
        return Turn(who="The host", does="turns the page")
    return Turn(who="The host", does="unfolds the districts, or takes you back in")
