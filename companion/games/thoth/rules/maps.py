"""A map's place in play: who may see it, and what the stage frames."""

from companion.errors import Refusal
from companion.games.thoth.rules.fold_moves import ANY_MAP, ENTRY_FIELDS, map_to_draw
from companion.games.thoth.rules.questions import SecretMove
from companion.games.thoth.state import District, Expedition
from companion.ink.pins import HEADINGS, LONGEST_ENTRY
from companion.rules.game import ShownMap
from companion.rules.moves import Move, Play
from companion.rules.offers import Fields, Number, Offer, Text
from companion.rules.seats import Seat

_REACH = 10**7


def fogged(district: District) -> bool:
    """A drawer sees no fog, and nobody does once the map is published (T-5)."""
    return district.height is not None and not district.published


def shown_maps(trip: Expedition) -> dict[int, ShownMap]:
    return {
        district.map: ShownMap(title=trip.title_of(district), fog=fogged(district))
        for district in (*trip.levels, *(d for d in trip.districts if d.unfolded))
        if district.map
    }


def own_district(trip: Expedition, seat: Seat) -> District | None:
    """The one whose secrets this seat holds now, as the GM or as its drawer."""
    return trip.level if seat == trip.gm else map_to_draw(trip, seat)


def district_to_draw(trip: Expedition, seat: Seat) -> District:
    if district := own_district(trip, seat):
        return district
    raise Refusal(f"{trip.name(seat)} has no district to draw.")


def coordinate(ask: str, low: int = -_REACH) -> Number:
    return Number(ask=ask, low=low, high=_REACH)


class UseMap(SecretMove):
    """Ink is kept outside the steps; this only says which map is the district's."""

    title = "Begin a map"

    map: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        district = district_to_draw(trip, seat)
        return Offer(
            label="Begin a map",
            about=str(district.number),
            fields={"map": ANY_MAP},
            curtained=seat != trip.gm,
            direct=True,
        )

    def apply(self, trip: Expedition, play: Play) -> None:
        district = district_to_draw(trip, play.seat)
        district.map, district.on_paper = self.map, False
        play.say(f"{play.name} begins a map.")


class MarkOnPaper(Move[Expedition]):
    title = "The map is on paper"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        return Offer(label="The map is in the app" if trip.level.on_paper else MarkOnPaper.title)

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.level.on_paper = not trip.level.on_paper
        play.say(f"This level’s map is {'on paper' if trip.level.on_paper else 'in the app'}.")


class RewordDistrict(SecretMove):
    """Its three entries, by whoever is drawing it or running it."""

    title = "Reword the district"

    before: str = ""
    since: str = ""
    phenomena: str = ""

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        district = district_to_draw(trip, seat)
        written = zip(ENTRY_FIELDS, HEADINGS, [*district.entries[1:], "", "", ""], strict=False)
        fields: Fields = {
            entry: Text(ask=heading, default=text, optional=True, longest=LONGEST_ENTRY)
            for entry, heading, text in written
        }
        about = str(district.number)
        return Offer(label=RewordDistrict.title, about=about, fields=fields, curtained=True)

    def apply(self, trip: Expedition, play: Play) -> None:
        district = district_to_draw(trip, play.seat)
        name = next(iter(district.entries), "")
        district.entries = [name, self.before, self.since, self.phenomena]
        play.say(f"{play.name} prepares something.")


class PublishMap(Move[Expedition]):
    title = "Publish the whole map"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        if trip.level.published:
            return Offer(label="Bring the fog back")
        confirm = "Lift all the fog from this level, for everyone?"
        return Offer(label=PublishMap.title, hint="The notes stay private", confirm=confirm)

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.level.published = not trip.level.published
        does = "shows the whole map" if trip.level.published else "brings the fog back"
        play.say(f"{play.name} {does}.")


class FrameMap(Move[Expedition]):
    title = "Frame the map"

    left: int
    top: int
    width: int
    height: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        fields: Fields = {name: coordinate(name.title()) for name in ("left", "top")}
        fields |= {name: coordinate(name.title(), low=1) for name in ("width", "height")}
        return Offer(label="Frame the map", about=str(trip.here), fields=fields, direct=True)

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.level.frame = self.left, self.top, self.width, self.height
        trip.uncover_map()
        play.say(f"{play.name} frames the map.")


class FitMap(Move[Expedition]):
    title = "Show all that is explored"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        if trip.level.frame is None:
            raise Refusal("The TV already follows what is explored.")
        return Offer(label=FitMap.title)

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.level.frame = None
        play.say("The TV shows all that is explored.")
