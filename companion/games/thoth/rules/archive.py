"""Moves long-dead explorers from the state to the journal, so a long expedition stays quick."""

from companion.games.thoth.state import MOST_EXPLORERS, Expedition, Explorer
from companion.rules.happenings import Fact, History
from companion.rules.moves import Play
from companion.rules.seats import HOST

TOPIC = "grave"
_OWN_STREAMS = ("armour", "coins", "hp", "status")  # of chance, named for an explorer's number


class Grave(Fact):
    explorer: Explorer

    @property
    def entry(self) -> str:
        return f"{TOPIC}:{self.explorer.model_dump_json()}"


def crowded_out(trip: Expedition) -> list[Explorer]:
    """The dead keep their places in the party for as long as the living leave room."""
    dead = [explorer for explorer in trip.explorers if explorer.fate == "dead"]
    return dead[: max(0, len(trip.explorers) - MOST_EXPLORERS)]


def leave_behind(trip: Expedition, play: Play) -> None:
    """Only as the party moves on: until then they may be revived, or their packs searched."""
    for explorer in crowded_out(trip):
        if explorer is trip.explorers[-1]:  # the next explorer's number follows from this one's
            continue
        trip.explorers.remove(explorer)
        trip.graves[explorer.number] = explorer.label
        for stream in _OWN_STREAMS:
            trip.draws.pop(f"{stream} {explorer.number}", None)
        told, grave = f"{explorer.label} is left behind.", Grave(explorer=explorer)
        play.say(told, quote=explorer.feature or "Dead.", seat=HOST, data=grave, topic=TOPIC)


def fallen(trip: Expedition) -> tuple[str, ...]:
    dead = trip.graves | {one.number: one.label for one in trip.explorers if one.fate == "dead"}
    return tuple(dead[number] for number in sorted(dead))


def every_explorer(trip: Expedition, history: History) -> list[Explorer]:
    everyone = [grave.explorer for grave, _ in history.facts(Grave)] + trip.explorers
    return sorted(everyone, key=lambda explorer: explorer.number)
