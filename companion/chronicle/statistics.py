"""A campaign's statistics: wins, scores, who has seen which score sheet, and the dice."""

import math
from collections.abc import Iterable, Sequence

from companion.rules.model import Frozen
from companion.rules.seats import Seat
from companion.rules.state import FACES
from companion.store.campaign import Campaign
from companion.table.table import Table

FEWEST_TO_JUDGE = 30  # five a face, below which the test is unsound


class Result(Frozen):
    number: int  # of the game
    rank: int
    points: int


class PlayerRecord(Frozen):
    seat: Seat
    name: str
    games: int
    wins: int
    results: tuple[Result, ...]
    seen: tuple[str, ...]
    dice: tuple[int, ...]


class Statistics(Frozen):
    players: tuple[PlayerRecord, ...]  # most wins first, then most points
    dice: tuple[int, ...]  # how often each face was shown, the table's own dice included


def record_of(campaign: Campaign) -> Statistics:
    games = sorted(campaign.games(), key=lambda game: game.number)
    states = [Table.open(campaign, game.number).state for game in games]
    players = []
    for player in campaign.players():
        seat = player.seat
        results = tuple(
            Result(number=game.number, rank=standing.rank, points=standing.points)
            for game in games
            for standing in game.summary.standings
            if standing.seat == seat
        )
        players.append(
            PlayerRecord(
                seat=seat,
                name=player.name,
                games=sum(seat in game.summary.seats for game in games),
                wins=sum(result.rank == 1 for result in results),
                results=results,
                seen=player.seen,
                dice=_added(state.shown_dice[seat] for state in states if seat in state.shown_dice),
            )
        )
    players.sort(key=lambda p: (-p.wins, not p.results, -sum(r.points for r in p.results)))
    dice = _added(counts for state in states for counts in state.shown_dice.values())
    return Statistics(players=tuple(players), dice=dice)


def chance_of(counts: Sequence[int]) -> float | None:
    """How often fair dice fall at least this unevenly: Pearson's test, on five degrees."""
    if sum(counts) < FEWEST_TO_JUDGE:
        return None
    expected = sum(counts) / FACES
    x = sum((count - expected) ** 2 / expected for count in counts)
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)


def _added(tallies: Iterable[Sequence[int]]) -> tuple[int, ...]:
    return tuple(map(sum, zip([0] * FACES, *tallies, strict=False)))
