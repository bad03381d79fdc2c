"""Drawing levels from the pile, moving between them, and changing the GM."""

from typing import ClassVar

from companion.errors import Refusal
from companion.games.thoth.rules import archive, monsters, party, travel
from companion.games.thoth.rules.doom import lapse_hard_moves, warning_of_lapse
from companion.games.thoth.rules.facts import Arrived
from companion.games.thoth.state import District, Expedition
from companion.rules.moves import Move, Play
from companion.rules.offers import Fields, Offer, Option
from companion.rules.questions import either, pick
from companion.rules.seats import Seat
from companion.rules.wording import counted, listed


def rightful_gm(trip: Expedition, level: District) -> Seat | None:
    """Whoever ran it before, else its namer, else its drawer; else it needs a volunteer (T-55)."""
    return next((s for s in (level.gm, level.namer, level.drawer) if s in trip.present), None)


def seat_gm(trip: Expedition, gm: Seat | None, outgoing: Seat | None, play: Play) -> None:
    trip.level.gm = gm
    if gm == outgoing:
        return
    lapse_hard_moves(trip, play)
    if gm is None:
        play.say("This level needs a volunteer for GM.")
        return
    for explorer in trip.held_by(gm):
        explorer.owner = outgoing if outgoing in trip.present else None  # T-53
    party.deal(trip)
    play.say(f"{trip.name(gm)} is GM.", quote=party.who_plays(trip), seat=gm)


def _at_height(trip: Expedition, height: int) -> District | None:
    return next((level for level in trip.levels if level.height == height), None)


def _drawn(trip: Expedition, height: int, play: Play) -> District:
    """Chosen only now, so that there is no order to leak."""
    level = play.pick("level", trip.pile)
    level.found, level.height = len(trip.levels) + 1, height
    level.published = trip.house.open_maps  # T-5
    return level


def arrive(trip: Expedition, level: District, told: str, play: Play, *, chased: bool) -> None:
    outgoing, pursuers = trip.gm, trip.foes if chased else []
    title = trip.title_of(level)
    play.say(f"{told} {title}.", data=Arrived(level=title, height=level.height or 0))
    archive.leave_behind(trip, play)
    if trip.here is not None:
        travel.leave_level(trip)
    for monster in pursuers:  # T-53
        trip.level.monsters.remove(monster)
    for explorer in trip.explorers:
        explorer.stays = None if explorer.stays == level.number else explorer.stays
    trip.phase, trip.here, trip.city_shown = "exploring", level.number, True
    trip.spotlight = trip.outcome = trip.blow = trip.foe = None
    for monster in pursuers:
        level.monsters.append(monster)
        monster.label, monster.at = "", None
        monsters.bring_out(trip, monster)
    if pursuers:
        play.say(f"In pursuit: {listed([monster.name for monster in pursuers])}.")
    seat_gm(trip, rightful_gm(trip, level), outgoing, play)


def _pursuit(trip: Expedition) -> Fields:
    chased = either("Do the monsters follow?", "They stay here", "They give chase", quiet=False)
    return {"chased": chased} if trip.foes else {}


class SetOut(Move[Expedition]):
    title = "Draw the first level"
    key = "L"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("unfolding")
        if not trip.living:
            raise Refusal("There are no explorers yet.")
        if not trip.pile:
            raise Refusal("No map is finished yet.")
        hint = "Skips the questions" if trip.spotlight else f"From {counted(len(trip.pile), 'map')}"
        return Offer(label=SetOut.title, hint=hint)

    def apply(self, trip: Expedition, play: Play) -> None:
        for explorer in trip.explorers:
            party.give_name(trip, explorer)
        arrive(trip, _drawn(trip, 0, play), "The party enters Thoth at", play, chased=False)


class _Climb(Move[Expedition]):
    rise: ClassVar[int]

    chased: bool = False

    @classmethod
    def offer(cls, trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        known = _at_height(trip, (trip.level.height or 0) + cls.rise)
        if known is None and not trip.pile:  # T-52
            if drawers := {d.holder for d in trip.districts if d.holder}:
                raise Refusal(f"No map is ready. The curtain is waiting for {trip.names(drawers)}.")
            raise Refusal("No maps are left. Add a district, go back to a level, or go home.")
        hint = f"Back to level {known.found}" if known else "To a new level"
        hint = warning_of_lapse(trip) or hint
        return Offer(label=cls.title, hint=hint, about=str(trip.here), fields=_pursuit(trip))

    def apply(self, trip: Expedition, play: Play) -> None:
        height = (trip.level.height or 0) + self.rise
        level = _at_height(trip, height) or _drawn(trip, height, play)  # T-51
        told = f"The party goes {'up' if self.rise > 0 else 'down'} to"
        arrive(trip, level, told, play, chased=self.chased)


class GoUp(_Climb):
    title = "Go up"
    key = "U"
    rise: ClassVar[int] = 1


class GoDown(_Climb):
    title = "Go down"
    key = "J"
    rise: ClassVar[int] = -1


class ReturnTo(Move[Expedition]):
    title = "Go back to a level"

    level: int
    chased: bool = False

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        options = (
            Option(value=level.number, label=trip.title_of(level), seat=level.gm)
            for level in trip.levels
            if level.number != trip.here
        )
        level = pick("Which level?", options, "This is the only level found so far.")
        fields = {"level": level, **_pursuit(trip)}
        return Offer(label=ReturnTo.title, hint=warning_of_lapse(trip), fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        arrive(trip, trip.district(self.level), "The party returns to", play, chased=self.chased)


class TakeOver(Move[Expedition]):
    title = "Take over as GM"
    who = "Who will run this level?"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        trip.require_present(seat)
        if seat == trip.gm:
            raise Refusal(f"{trip.name(seat)} is GM already.")
        return Offer(label="Take over as GM", hint="Its map and secrets go with the chair")

    def apply(self, trip: Expedition, play: Play) -> None:
        seat_gm(trip, play.seat, trip.gm, play)


class ShowCity(Move[Expedition]):
    title = "Show the city"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        if trip.city_shown:
            raise Refusal("The city is on the TV.")
        return Offer(label="Show the city", hint="The levels found, from the side")

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.city_shown, trip.spotlight = True, None
        play.say("The table looks at the city.")


class ShowMap(Move[Expedition]):
    title = "Explore"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        if not (trip.city_shown or trip.spotlight or trip.outcome):
            raise Refusal("The map is on the TV.")
        label = "Explore" if trip.city_shown else "Back to the map"
        return Offer(label=label, hint="The TV shows the map" * trip.city_shown)

    def apply(self, trip: Expedition, play: Play) -> None:
        arriving = trip.city_shown
        trip.uncover_map()
        trip.outcome = None
        play.say(f"The party explores {trip.title_of(trip.level)}.")
        if arriving:
            travel.step_off_the_stairs(trip, play)
