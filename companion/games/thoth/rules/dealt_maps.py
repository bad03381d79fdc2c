"""Maps that the app draws: when a GM or a drawer asks, or the party finds a quick-filled level."""

from collections.abc import Callable

from companion.errors import Refusal
from companion.games.thoth.rules.facts import Travelled, where
from companion.games.thoth.rules.maps import district_to_draw
from companion.games.thoth.rules.questions import SecretMove
from companion.games.thoth.state import District, Expedition
from companion.ink.districts.dealing import deal_district
from companion.ink.districts.gazetteer import suggested
from companion.ink.geometry import Points, box_at, oval
from companion.ink.map import Map
from companion.ink.marks import Fog, Stamp
from companion.ink.view import Drawn
from companion.rules.moves import Play
from companion.rules.offers import Offer
from companion.rules.seats import HOST, Seat

_SEEDS = 10**6
_FIRST_SIGHT = 960, 720  # what the party sees from the stairs
_OFF_THE_STAIRS = 80


class DealMap(SecretMove):
    title = "Draw me a district"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        district = district_to_draw(trip, seat)
        if district.map:
            raise Refusal("This district has a map already.")
        about = str(district.number)
        return Offer(label=DealMap.title, about=about, curtained=seat != trip.gm, direct=True)

    def apply(self, trip: Expedition, play: Play) -> None:
        district = district_to_draw(trip, play.seat)
        district.to_deal, district.on_paper = True, False
        play.say(f"{play.name} has a map drawn.")


def draw_those_needed(trip: Expedition, play: Play, new_map: Callable[[], Map]) -> None:
    """One that is still on the pile can wait, so that no move has more than one to draw."""
    for district in trip.districts:
        if district.to_deal and (district.found or district.holder):
            _draw(district, play, new_map())
            if district.number == trip.here and not trip.city_shown and (spot := where(trip)):
                play.say("The party comes off the stairs.", data=Travelled(where=spot))


def _draw(district: District, play: Play, blank: Map) -> None:
    [seed] = play.roll(f"map {district.number}", sides=_SEEDS)
    marks = deal_district(seed, suggested(" ".join(district.entries))).marks
    drawn: list[Drawn] = [("prepared", mark) for mark in marks]
    if district.height is not None:
        way_in = "down" if district.height > 0 else "up"
        x, y = next(m.points[0] for m in marks if isinstance(m, Stamp) and m.name == way_in)
        district.party = round(x), round(y) + _OFF_THE_STAIRS
        drawn.append(("fog", Fog(Points.of(oval(box_at(district.party, *_FIRST_SIGHT))))))
    blank.add_drawn(district.gm or district.holder or HOST, drawn)
    district.map, district.to_deal = blank.number, False
