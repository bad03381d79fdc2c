"""A phone answers only for its own seat: whom a game asks first, and what a tap may cut short.

The console is the host's, and asks nobody.
"""

from typing import NamedTuple

from companion.rules.seats import Seat
from companion.rules.state import State


class OpenChoice(NamedTuple):
    """Something that a seat may still decide, and that another's move would end. It is public."""

    seat: Seat
    chance: str  # "to call on a patron"
    about: str = ""  # tells it from the next choice of its kind


def or_everyone(state: State, *seats: Seat | None) -> list[Seat]:
    """Those of the seats that are present, or everyone present if none of them is."""
    return [seat for seat in state.present if seat in seats] or state.present
