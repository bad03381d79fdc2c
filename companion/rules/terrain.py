"""What a move may ask of its game's maps. The maps themselves are kept outside the state."""

from typing import Literal

from companion.rules.model import Frozen

Spot = tuple[int, int]
Stairs = Literal["up", "down"]


class Arrival(Frozen):
    """What there is at a spot that someone has entered."""

    pin: int = 0  # the number of the nearest pin's mark, which is the GM's secret
    stairs: Stairs | None = None
    found: tuple[str, ...] = ()  # the titles of the pins that the table has just found


class Terrain:
    """A game with no maps: nothing is hidden, and nothing is in the way. The Table has the real
    one. In each method, `fog` is false for a map that is published."""

    def enter(self, map: int, at: Spot, *, fog: bool, uncover: bool) -> Arrival:
        """What it `uncover`s is stored with the step, and follows undo."""
        return Arrival()

    def stairs(self, map: int, way: Stairs) -> Spot | None:
        return None

    def shows(self, map: int, at: Spot, *, fog: bool) -> bool:
        """Whether the table can see that spot."""
        return True

    def walkable(self, map: int, start: Spot, to: Spot, *, fog: bool) -> bool:
        """Whether the table can see `to`, and it is on the floor if `start` is."""
        return True
