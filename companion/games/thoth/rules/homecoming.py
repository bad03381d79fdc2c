"""Going home, and unfolding the districts for all to read."""

from companion.errors import Refusal
from companion.games.thoth.rules.doom import lapse_hard_moves
from companion.games.thoth.rules.facts import CameHome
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
        back = [explorer.label for explorer in trip.living]
        quote, home = f"Home again: {listed(back) or 'nobody'}.", CameHome(survivors=tuple(back))
        play.say("The expedition is over.", quote=quote, data=home)
        lapse_hard_moves(trip, play)


class GoBackIn(Move[Expedition]):
    title = "Go back in"
    key = "G"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("home")
        return Offer(label="Go back in", hint="The city is as you left it")

    def apply(self, trip: Expedition, play: Play) -> None:
        arrive(trip, trip.level, "The party returns to", play, chased=False)


def sheet_words(district: District) -> str:
    return "\n".join(f"{heading}: {entry}" for heading, entry in read_sheet(district))


def _unfold(trip: Expedition, play: Play, districts: list[District]) -> None:
    trip.unfolded = districts[0].number
    for district in districts:
        district.published = district.unfolded = True
        play.say(f"{trip.title_of(district)}.", quote=sheet_words(district), seat=district.namer)


def in_order_found(trip: Expedition) -> list[District]:
    """Those never found come last."""
    return sorted(trip.districts, key=lambda district: (not district.found, district.found))


def _folded(trip: Expedition, *, only_found: bool) -> list[District]:
    return [d for d in in_order_found(trip) if not d.unfolded and (d.found or not only_found)]


class UnfoldLevels(Move[Expedition]):
    title = "Unfold the levels found"
    key = "U"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("home")
        if not _folded(trip, only_found=True):
            raise Refusal("The levels found are unfolded.")
        confirm = "Show the whole map and the notes of each level that the party found?"
        return Offer(label=UnfoldLevels.title, hint="The rest stay secret", confirm=confirm)

    def apply(self, trip: Expedition, play: Play) -> None:
        play.say("The levels found are unfolded for all to read.")
        _unfold(trip, play, _folded(trip, only_found=True))


class TellAll(Move[Expedition]):
    title = "Unfold every district"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("home")
        if not _folded(trip, only_found=False):
            raise Refusal("The districts are unfolded.")
        confirm = "Show every district and its notes? It spoils going back in."
        return Offer(label=TellAll.title, hint="Even those never found", confirm=confirm)

    def apply(self, trip: Expedition, play: Play) -> None:
        play.say("The districts are unfolded for all to read.")
        _unfold(trip, play, _folded(trip, only_found=False))


def _next_unfolded(trip: Expedition) -> District | None:
    pages = [district for district in in_order_found(trip) if district.unfolded]
    read = pages.index(trip.district(trip.unfolded)) + 1 if trip.unfolded else 0
    return next(iter(pages[read:]), None)


class ShowDistrict(Move[Expedition]):
    title = "Show the next district"
    by_host = True

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("home")
        if not any(district.unfolded for district in trip.districts):
            raise Refusal("The districts are still folded.")
        return Offer(label=ShowDistrict.title if _next_unfolded(trip) else "Back to the recap")

    def apply(self, trip: Expedition, play: Play) -> None:
        following = _next_unfolded(trip)
        trip.unfolded = following.number if following else None
        play.say(f"The table looks at {trip.title_of(following) if following else 'the recap'}.")
