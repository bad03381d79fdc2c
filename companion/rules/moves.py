"""A move, and what it may use while it is applied."""

from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict

from companion.errors import Refusal
from companion.rules.chance import Chance
from companion.rules.happenings import Cue, Data, Fact, Happening
from companion.rules.model import Frozen
from companion.rules.offers import Offer, Option
from companion.rules.seats import COLOURS, HOST, Place, Player, Seat, called
from companion.rules.state import FACES, State

S = TypeVar("S", bound=State)
T = TypeVar("T")

Spot = tuple[int, int]
Stairs = Literal["up", "down"]


class Arrival(Frozen):
    """What there is at a spot that someone has entered."""

    pin: int = 0  # the number of the nearest pin's mark, which is the GM's secret
    stairs: Stairs | None = None
    found: tuple[str, ...] = ()  # the titles of the pins that the table has just found


class Terrain:
    """What a move may ask of its game's maps, which are kept outside the state.

    A game with no maps: nothing is hidden, and nothing is in the way. The Table has the real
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


class Play:
    """One move in the making: who makes it, its chance, and all that it tells and leaves."""

    def __init__(self, state: State, seat: Seat, chance: Chance, players: Sequence[Player]) -> None:
        self.seat = seat
        self.terrain = Terrain()
        self.happenings: list[Happening] = []
        self.remembered: dict[str, int] = {}
        self.seen: dict[tuple[Seat, str], bool] = {}
        self._state, self._chance, self._players = state, chance, players

    @property
    def name(self) -> str:
        return self._state.name(self.seat)

    def say(
        self,
        text: str,
        *,
        quote: str = "",
        seat: Seat | None = None,
        only: Sequence[Seat] | None = None,
        entry: str = "",
        struck: bool = False,
        topic: str = "",
        data: Fact | None = None,
        cue: Cue | None = None,
    ) -> None:
        """Tell everyone, or `only` some seats. It is about the mover unless `seat` says."""
        about = self.seat if seat is None else seat
        self.happenings.append(
            Happening(
                text=text,
                quote=quote,
                seat=None if about == HOST else about,
                audience=None if only is None else tuple(only),
                entry=entry or (data.entry if data else ""),
                struck=struck,
                topic=topic,
                data=data and Data.of(data),
                cue=cue,
                step=self._state.step,
            )
        )

    def roll(self, stream: str, count: int = 1, sides: int = 6) -> list[int]:
        number = self._state.draws.get(stream, 0)
        self._state.draws[stream] = number + 1
        return self._chance.draw(stream, number, sides, count)

    def roll_openly(self, stream: str, count: int = 1, *, seat: Seat | None = None) -> list[int]:
        """Six-sided dice that the whole table sees."""
        faces = self.roll(stream, count)
        self.show_dice(faces, self.seat if seat is None else seat)
        return faces

    def show_dice(self, faces: Sequence[int], seat: Seat) -> None:
        """Count them for the chart of the dice, which is public."""
        counts = self._state.shown_dice.setdefault(seat, [0] * FACES)
        for face in faces:
            counts[face - 1] += 1

    def pick(self, stream: str, things: Sequence[T]) -> T:
        return things[self.roll(stream, sides=len(things))[0] - 1]

    def remember(self, fact: str, value: int = 1) -> None:
        self.remembered[fact] = value

    def note_seen(self, seat: Seat, sheet: str, *, seen: bool = True) -> None:
        """Note for the whole campaign, and beyond undo, whether a player knows a score sheet."""
        self.seen[seat, sheet] = seen

    def has_seen(self, seat: Seat, sheet: str) -> bool:
        return any(player.seat == seat and sheet in player.seen for player in self._players)

    def place_for(self, name: str) -> Place:
        return place_for(name, self._state.seats, self._players)


class Move(BaseModel, Generic[S]):
    """`offer` says whether and within what bounds, or refuses. `apply` never refuses."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, defer_build=True)

    title: ClassVar[str]
    key: ClassVar[str] = ""
    icon: ClassVar[str] = ""
    by_host: ClassVar[bool] = False  # the table's move, not a seat's
    who: ClassVar[str] = ""  # see Action.who
    secret: ClassVar[bool] = False  # even a refusal might tell too much, so only its seat sees one

    @staticmethod
    def offer(state: S, seat: Seat, /) -> Offer:
        raise NotImplementedError

    def apply(self, state: S, play: Play, /) -> None:
        raise NotImplementedError


Kind = type[Move[Any]]


def moves_in(*modules: ModuleType) -> tuple[Kind, ...]:
    """Every move that these modules define, so that none can be written and then left out."""
    return tuple(
        thing
        for module in modules
        for thing in vars(module).values()
        if isinstance(thing, type) and issubclass(thing, Move) and "title" in vars(thing)
        if thing.__module__ == module.__name__
    )


def place_for(name: str, places: Sequence[Place], players: Sequence[Player]) -> Place:
    """A chair for the player of that name, known or new, in a colour that nobody is using."""
    sitting = {place.seat for place in places if place.status != "gone"}
    known = called(name, (player for player in players if player.seat not in sitting))
    used = {place.colour for place in places if place.status != "gone"}
    once_used = {place.colour for place in places}
    free = sorted(set(range(COLOURS)) - used, key=lambda colour: (colour in once_used, colour))
    if known:
        colour = known.colour if known.colour in free else free[0]
        return Place(seat=known.seat, name=name, colour=colour)
    highest = max([HOST, *(p.seat for p in players), *(p.seat for p in places)])
    return Place(seat=Seat(highest + 1), name=name, colour=free[0])


def seat_options(
    state: State, require: Callable[[Seat], object] | None = None
) -> tuple[Option, ...]:
    """Everyone seated, in order. A seat that `require` refuses is shown with the reason."""

    def refused(seat: Seat) -> str:
        try:
            if require:
                require(seat)
        except Refusal as refusal:
            return str(refusal)
        return ""

    return tuple(
        Option(value=seat, label=state.name(seat), seat=seat, refused=refused(seat))
        for seat in state.seated
    )
