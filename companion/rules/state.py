"""What every game's state has: its seats, and where its chance has got to."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from pydantic import PrivateAttr

from companion.errors import Refusal
from companion.portraits.kit import Portrait
from companion.rules.model import Frozen, Model
from companion.rules.seats import Place, Seat
from companion.rules.wording import listed

FACES = 6


class State(Model):
    seats: list[Place]  # clockwise, those who have left included
    step: int = 0
    draws: dict[str, int] = {}  # how often each stream of chance has been used
    shown_dice: dict[Seat, list[int]] = {}  # how often each face of the app's dice has been shown

    # Rules read these two, but they are not stored with each step and undo does not touch them.
    _setup: Any = PrivateAttr()
    _memory: Mapping[str, int] = PrivateAttr()
    _portraits: Mapping[str, Portrait] = PrivateAttr({})

    def bound(self, setup: Frozen, memory: Mapping[str, int]) -> Self:
        self._setup, self._memory = setup, memory
        return self

    def with_portraits(self, chosen: Mapping[str, Portrait]) -> Self:
        self._portraits = chosen
        return self

    @property
    def portraits(self) -> Mapping[str, Portrait]:
        """The faces that players have chosen, by character. They are for views, not for rules."""
        return self._portraits

    @property
    def memory(self) -> Mapping[str, int]:
        """What the people have seen and cannot forget, whatever is undone."""
        return self._memory

    def place(self, seat: Seat) -> Place:
        for place in self.seats:
            if place.seat == seat:
                return place
        raise Refusal("That player has no seat in this game.")

    def name(self, seat: Seat) -> str:
        return self.place(seat).name

    def names(self, seats: Iterable[Seat]) -> str:
        return listed([self.name(seat) for seat in seats])

    @property
    def names_by_seat(self) -> dict[Seat, str]:
        return {place.seat: place.name for place in self.seats}

    @property
    def colours_by_seat(self) -> dict[Seat, int]:
        return {place.seat: place.colour for place in self.seats}

    @property
    def present(self) -> list[Seat]:
        return [place.seat for place in self.seats if place.status == "present"]

    @property
    def seated(self) -> list[Seat]:
        """Those who are present or away."""
        return [place.seat for place in self.seats if place.status != "gone"]

    @property
    def seated_names(self) -> tuple[str, ...]:
        return tuple(map(self.name, self.seated))

    def clockwise(self, seat: Seat) -> list[Seat]:
        """Every seat, from the left of `seat` round to `seat` itself."""
        ring = [place.seat for place in self.seats]
        left = ring.index(seat) + 1
        return ring[left:] + ring[:left]

    def left_of(self, seat: Seat) -> Seat:
        """The next seat whose player is present."""
        present = self.present
        return next(other for other in self.clockwise(seat) if other in present)

    def require_seated(self, seat: Seat) -> None:
        if seat not in self.seated:
            raise Refusal(f"{self.name(seat)} has left.")

    def require_present(self, seat: Seat) -> None:
        place = self.place(seat)
        if place.status != "present":
            raise Refusal(f"{place.name} {'is away' if place.status == 'away' else 'has left'}.")
