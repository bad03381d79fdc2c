"""A map as one viewer may know it. What is private, or under the fog, is not in the view at all."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from companion.ink.city_view import Part, Roofs
from companion.ink.clearing import Clearing
from companion.ink.geometry import REACH, Box, Point, enclosing
from companion.ink.ground import Ground, Piece
from companion.ink.marks import Label, Layer, Mark, Picture
from companion.ink.pile import Pile
from companion.ink.pins import KeyEntry
from companion.ink.regions import EVERYWHERE, Region

CLEARING = 60  # the room that a wall needs, to stand clear of the fog with its hatching

Drawn = tuple[Layer, Mark]


@dataclass(frozen=True)
class Sight:
    secrets: bool  # the notes, and the prepared map whatever the fog
    fog: bool


TABLE = Sight(secrets=False, fog=True)
OPEN = Sight(secrets=False, fog=False)
GM = Sight(secrets=True, fog=True)
WHOLE = Sight(secrets=True, fog=False)


@dataclass(frozen=True)
class Token:
    """The party, an explorer or a monster. Where it stands is the game's to keep."""

    key: str
    label: str
    at: Point
    party: bool = False  # its flag
    emblem: str = ""
    waiting: bool = False  # shown in an editor, to be dragged onto the map
    colour: int | None = None  # an explorer's, which is their player's
    initial: str = ""  # tells apart the explorers of one player
    down: bool = False
    hidden: bool = False  # from the table
    wounded: bool = False
    health: tuple[int, int] | None = None  # what is left, and of how much, if that is known
    own: bool = False  # the viewer plays it, and may move it

    @classmethod
    def of(cls, counter: Mapping[str, Any], at: Point) -> Self:
        """From the fields of a board's `Counter`. One that has no place of its own is waiting."""
        look = {name: counter[name] for name in counter.keys() - {"token", "move", "at"}}
        return cls(key=str(counter["token"]), at=at, waiting=counter["at"] is None, **look)

    @property
    def friendly(self) -> bool:
        return self.party or self.colour is not None


@dataclass(frozen=True)
class MapView:
    sight: Sight
    clear: Clearing  # where no fog is drawn: where it is lifted, and round what is shared
    pieces: Pile[Piece]  # of rooms and water
    # Only the renderer can cut pixels. It keeps those within `shown`, before it does anything else.
    pictures: tuple[tuple[Picture, Region], ...]
    marks: tuple[Drawn, ...]  # strokes, doors, stamps and labels, the lowest first
    city: tuple[Part, ...]
    key: tuple[KeyEntry, ...]
    entries: tuple[str, ...]  # of a sketch's district
    image: Callable[[str], bytes] = field(compare=False, repr=False)
    roofs: Roofs = field(compare=False, repr=False)  # closed to this sight

    @cached_property
    def box(self) -> Box | None:
        """Round everything in the view; None if it is blank."""
        boxes: list[Box | None] = [box for box, one in self.pieces.placed if one.kind != "cut"]
        boxes += [shown.box for _, shown in self.pictures]
        boxes += [part.box for part in self.city]
        boxes += [entry.pin.box for entry in self.key]
        return enclosing([*boxes, *(mark.box for _, mark in self.marks)])

    @cached_property
    def labels(self) -> list[Box]:
        """Round each label that is not a note."""
        return [one.box for layer, one in self.marks if isinstance(one, Label) and layer != "notes"]

    @cached_property
    def ground(self) -> Ground:
        """All of it, which is slow on a large map."""
        return self.ground_near(Box(0, 0, 0, 0).grown(2 * REACH))

    def ground_near(self, box: Box) -> Ground:
        """Exact within the box, and not to be trusted outside it."""
        pieces = self.pieces.meeting(box.grown(2))
        fogged = pieces and self.sight == TABLE
        lifted = self.clear.lifted_near(box.grown(4)) if fogged else EVERYWHERE
        return Ground(pieces, lifted)

    def shows(self, token: Token) -> bool:
        return token.friendly or self.shows_spot(token.at)

    def shows_spot(self, point: Point) -> bool:
        return self.sight.secrets or (self.clear.holds(point) and not self.roofs.cover(point))
