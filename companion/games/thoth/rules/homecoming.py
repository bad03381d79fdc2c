"""Going home, and unfolding the districts for all to read."""

from companion.errors import Refusal
from companion.games.thoth.rules.folds import read_sheet
from companion.games.thoth.rules.levels import arrive
from companion.games.thoth.state import District, Expedition
from companion.rules.moves import Move, Play
from companion.rules.offers import Offer
from companion.rules.seats import Seat
from companion.rules.wording import listed


class GoHome(Move[Expedition]):
    title = "Go home"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        confirm = "End the expedition? To carry on another night, just close the app."
        return Offer(label="Go home", hint="Ends the expedition", confirm=confirm)  # T-57

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.phase, trip.spotlight, trip.blow, trip.unfolded = "home", None, None, None
        for explorer in trip.explorers:
            explorer.task = None
        back = listed([explorer.label for explorer in trip.living])
        play.say("The expedition is over.", quote=f"Home again: {back or 'nobody'}.")


class GoBackIn(Move[Expedition]):
    title = "Go back in"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("home")
        return Offer(label="Go back in", hint="The city is as you left it")

    def apply(self, trip: Expedition, play: Play) -> None:
        arrive(trip, trip.level, "The party returns to", play, chased=False)


def sheet_words(district: District) -> str:
    return "\n".join(f"{heading}: {entry}" for heading, entry in read_sheet(district))


class TellAll(Move[Expedition]):
    title = "Unfold the districts"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("home")
        if trip.all_told:
            raise Refusal("The districts are unfolded.")
        confirm = "Show every district and its notes?"
        return Offer(label=TellAll.title, hint="Even those never found", confirm=confirm)

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.all_told, trip.unfolded = True, trip.districts[0].number
        play.say("The districts are unfolded for all to read.")
        for district in trip.districts:
            district.published = True
            play.say(
                f"{trip.title_of(district)}.", quote=sheet_words(district), seat=district.namer
            )


class ShowDistrict(Move[Expedition]):
    title = "Show the next district"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("home")
        if not trip.all_told:
            raise Refusal("The districts are still folded.")
        last = trip.unfolded == len(trip.districts)
        return Offer(label="Back to the recap" if last else ShowDistrict.title)

    def apply(self, trip: Expedition, play: Play) -> None:
        following = (trip.unfolded or 0) + 1
        trip.unfolded = following if following <= len(trip.districts) else None
        shown = trip.title_of(trip.district(following)) if trip.unfolded else "the recap"
        play.say(f"The table looks at {shown}.")
