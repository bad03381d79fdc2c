"""Moves that change a hero's standing for acting for or against a god (G-53)."""

from companion.errors import Refusal
from companion.games.gods.cards import Face
from companion.games.gods.rules.facts import Why
from companion.games.gods.rules.questions import in_play
from companion.games.gods.rules.tapestry import before_and_after, shift, tell_shifts
from companion.games.gods.state import Saga
from companion.games.gods.tables import ACT_AGAINST, ACT_FOR, Standing
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Offer, Option
from companion.rules.seats import HOST, Seat
from companion.rules.wording import listed

ALL = HOST
Ladder = dict[Standing, Standing]


def _moved_by_card(saga: Saga, seat: Seat, god: Face) -> bool:
    """A card's change takes the place of the ladder's, for the same deed (G-51)."""
    action = saga.action
    if not action or action.sealed or (action.seat, action.card) != (seat, god):
        return False
    return any((change.seat, change.god) == (seat, god) for change in saga.shifts)


def _offer(saga: Saga, label: str, ladder: Ladder) -> Offer:
    saga.require_ruled()
    if not saga.at_hand:
        raise Refusal("No hero is at the table.")

    def god_for(seats: list[Seat], god: Face) -> Option:
        free = [seat for seat in seats if not _moved_by_card(saga, seat, god)]
        standings = {saga.heroes[seat].standing(god) for seat in free}
        if not standings:
            refused = "The card has moved this god for that deed."
            return Option(value=god, label=saga.god_name(god), refused=refused)
        was = standings.pop()
        note = "One step each" if standings else before_and_after(was, ladder[was])
        return Option(value=god, label=saga.god_name(god), note=note)

    def who(value: Seat, name: str, seats: list[Seat]) -> Option:
        gods = tuple(god_for(seats, god) for god in in_play(saga))
        stuck = gods[0].refused if all(god.refused for god in gods) else ""
        god = Choice(ask="Which god?", options=gods)
        return Option(value=value, label=name, seat=value or None, refused=stuck, then={"god": god})

    options = [who(seat, saga.heroes[seat].name, [seat]) for seat in saga.at_hand]
    if len(options) > 1:
        options.append(who(ALL, "All of them", saga.at_hand))
    if all(option.refused for option in options):
        raise Refusal(options[0].refused)
    hero = Choice(ask="Who did?", look="seat", options=tuple(options))
    return Offer(label=label, fields={"hero": hero})


class _Deed(Move[Saga]):
    by_host = True

    hero: Seat
    god: Face

    def _climb(self, saga: Saga, play: Play, ladder: Ladder, how: Why) -> None:
        seats = saga.at_hand if self.hero == ALL else [self.hero]
        seats = [seat for seat in seats if not _moved_by_card(saga, seat, self.god)]
        saga.clear_deed()
        for seat in seats:
            saga.shifts += shift(saga, seat, self.god, ladder[saga.heroes[seat].standing(self.god)])
        saga.noticed = list(saga.shifts)
        names = listed([saga.heroes[seat].name for seat in seats])
        acts = "act" if seats[1:] else "acts"
        play.say(f"{names} {acts} {how} {saga.the_god(self.god)}.", seat=self.hero)
        tell_shifts(saga, play, saga.shifts, how)


class Please(_Deed):
    title = "Act for a god"
    key = "F"

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        return _offer(saga, Please.title, ACT_FOR)

    def apply(self, saga: Saga, play: Play) -> None:
        self._climb(saga, play, ACT_FOR, "for")


class Cross(_Deed):
    title = "Act against a god"
    key = "C"

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        return _offer(saga, Cross.title, ACT_AGAINST)

    def apply(self, saga: Saga, play: Play) -> None:
        self._climb(saga, play, ACT_AGAINST, "against")
