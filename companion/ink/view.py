"""A map as one viewer may know it. What is private, or under the fog, is not in the view at all."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from companion.ink.city_view import Part, Roofs
from companion.ink.clearing import Clearing
from companion.ink.geometry import REACH, Box, Point, enclosing
from companion.ink.ground import Ground, Piece
from companion.ink.marks import Layer, Mark, Picture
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
    """The party or a monster. Where it stands is the game's to keep."""

    key: str
    label: str
    at: Point
    party: bool = False
    emblem: str = ""
    waiting: bool = False  # shown in an editor, to be dragged onto the map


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
    def ground(self) -> Ground:
        """All of it, which is slow on a large map."""
        return self.ground_near(Box(0, 0, 0, 0).grown(2 * REACH))

    def ground_near(self, box: Box) -> Ground:
        """Exact within the box, and not to be trusted outside it."""
        pieces = self.pieces.meeting(box.grown(2))
        fogged = pieces and self.sight == TABLE
        lifted = Clearing(self.clear.sweeps).near(box.grown(2)) if fogged else EVERYWHERE
        return Ground(pieces, lifted)

    def shows(self, token: Token) -> bool:
        if token.party or self.sight.secrets:
            return True
        return self.clear.holds(token.at) and not self.roofs.cover(token.at)
