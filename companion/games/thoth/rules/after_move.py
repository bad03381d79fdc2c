"""Automatic changes that follow any move, above all a change of seats."""

from collections.abc import Sequence
from itertools import count

from companion.games.thoth.rules import ability_tests, folds, levels, monsters, party, travel
from companion.games.thoth.state import Expedition, Explorer, Monster
from companion.rules.moves import Play
from companion.rules.wording import listed


def settle(trip: Expedition, play: Play) -> None:
    for sheet in folds.unfinished(trip):
        if sheet.holder and sheet.holder not in trip.present:  # T-7
            folds.hand_to(trip, sheet, trip.left_of(sheet.holder))
    if trip.gm is not None and trip.gm not in trip.seated:
        levels.seat_gm(trip, levels.rightful_gm(trip, trip.level), trip.gm, play)
    for district in trip.districts:
        keeper = district.holder if folds.at_map(district) else district.gm
        if keeper and [keeper] != district.keepers[-1:]:
            district.keepers.append(keeper)
    _keep_places(trip.explorers, trip.living)
    if trip.phase != "exploring":
        return
    _find_players(trip, play)
    trip.level.monsters = monsters.in_play(trip)
    travel.place_newcomers(trip, play)
    _keep_places(trip.level.monsters, trip.foes)
    for explorer in trip.explorers:
        if explorer.task and (explorer.fate != "up" or trip.elsewhere(explorer)):
            ability_tests.drop_task(trip, explorer, play)
        elif explorer.task and not trip.foes:  # T-33
            play.say(f"{explorer.label} finishes the slow work.", seat=explorer.owner)
            ability_tests.finish_task(trip, explorer, play)


def _keep_places(
    everyone: Sequence[Explorer | Monster], listed_now: Sequence[Explorer | Monster]
) -> None:
    """Each keeps its place while it is listed, and a newcomer takes the first that is free."""
    numbers, taken = {one.number for one in listed_now}, set[int]()
    for one in everyone:
        if one.number in numbers and one.place is not None and one.place not in taken:
            taken.add(one.place)
        else:
            one.place = None
    free = (place for place in count() if place not in taken)
    for one in listed_now:
        if one.place is None:
            one.place = next(free)


def _find_players(trip: Expedition, play: Play) -> None:
    for explorer in trip.living:
        if explorer.owner == trip.gm or explorer.owner not in trip.seated:
            explorer.owner = None
    if trip.gm is not None and (dealt := party.deal(trip)):
        names = listed([explorer.label for explorer in dealt])
        play.say(f"Dealt out: {names}.", quote=party.who_plays(trip))
