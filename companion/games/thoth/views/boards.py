"""Which map each seat has, and in what role. The console and the phones both start from these."""

from companion.games.thoth.rules import dealt_maps, fold_moves, maps
from companion.games.thoth.state import Expedition
from companion.games.thoth.views import stage, tokens
from companion.games.thoth.views.models import Exploring
from companion.rules.hands import Board
from companion.rules.seats import Seat


def own(trip: Expedition, seat: Seat) -> Board | None:
    """The district whose secrets this seat holds, as the GM or as its drawer."""
    screen, district = stage.screen(trip, seat), maps.own_district(trip, seat)
    if screen is None or district is None:
        return None
    gm = screen.role == "gm"
    return Board(
        title=screen.title,
        place=district.number,
        map=screen.chart.map,
        role=screen.role,
        fog=gm and screen.chart.sight.fog,
        turn=screen.turn,
        counters=tokens.counters(trip, district, secrets=True) if gm else (),
        about=" ".join([screen.title, *(text for _, text in screen.entries)]),
        begin=maps.UseMap.__name__,
        deal=dealt_maps.DealMap.__name__,
        finish="" if gm else fold_moves.FinishMap.__name__,
        frame=maps.FrameMap.__name__ if gm else "",
        unframe=maps.FitMap.__name__ if gm else "",
    )


def shared(trip: Expedition, player: Seat | None = None) -> Board | None:
    """The level in play, as the table knows it. A `player` may move their own explorers on it."""
    scene = stage.view(trip, None).scene
    if not isinstance(scene, Exploring):
        return None
    return Board(
        title=scene.title,
        place=trip.level.number,
        map=scene.chart.map,
        role="player",
        fog=scene.chart.sight.fog,
        counters=tokens.counters(trip, trip.level, secrets=False, player=player),
    )
