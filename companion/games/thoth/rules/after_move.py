"""Automatic changes that follow any move, above all a change of seats."""

from companion.games.thoth.rules import ability_tests, folds, levels, monsters, party
from companion.games.thoth.state import Expedition
from companion.rules.moves import Play
from companion.rules.wording import listed


def settle(trip: Expedition, play: Play) -> None:
    for sheet in folds.unfinished(trip):
        if sheet.holder and sheet.holder not in trip.present:  # T-7
            sheet.holder = trip.left_of(sheet.holder)
    if trip.gm is not None and trip.gm not in trip.seated:
        levels.seat_gm(trip, levels.rightful_gm(trip, trip.level), trip.gm, play)
    for district in trip.districts:
        keeper = district.holder if folds.at_map(district) else district.gm
        if keeper and [keeper] != district.keepers[-1:]:
            district.keepers.append(keeper)
    if trip.phase != "exploring":
        return
    _find_players(trip, play)
    trip.level.monsters = monsters.in_play(trip)
    for explorer in trip.explorers:
        if explorer.task and (explorer.fate != "up" or trip.elsewhere(explorer)):
            ability_tests.drop_task(trip, explorer, play)
        elif explorer.task and not trip.foes:  # T-33
            play.say(f"{explorer.label} finishes the slow work.", seat=explorer.owner)
            ability_tests.finish_task(trip, explorer, play)


def _find_players(trip: Expedition, play: Play) -> None:
    for explorer in trip.living:
        if explorer.owner == trip.gm or explorer.owner not in trip.seated:
            explorer.owner = None
    if trip.gm is not None and (dealt := party.deal(trip)):
        names = listed([explorer.label for explorer in dealt])
        play.say(f"Dealt out: {names}.", quote=party.who_plays(trip))
