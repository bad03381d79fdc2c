"""Whose move it is, and what they do."""

from companion.rules.model import Frozen
from companion.rules.seats import Seat
from companion.rules.state import State


class Turn(Frozen):
    """The two halves of a sentence, kept apart so that a long name cannot crowd out the verb."""

    who: str
    does: str
    colour: int | None = None  # None unless it is one seat's move

    def __str__(self) -> str:
        return f"{self.who}: {self.does}" if self.who else self.does

    @classmethod
    def of(cls, state: State, seat: Seat, does: str) -> "Turn":
        return cls(who=state.name(seat), does=does, colour=state.place(seat).colour)
