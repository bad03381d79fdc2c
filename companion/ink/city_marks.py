"""The marks that make a city. Unlike rooms they never merge, and they lie beneath the rooms."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from annotated_types import Interval

from companion.ink.geometry import Box
from companion.ink.marks import Area, Size
from companion.ink.regions import Region

Roof = Literal["gabled", "hipped", "domed", "flat", "ruined"]
Landmark = Literal["basilica", "tower", "colonnade", "theatre", "cistern", "wreck", "sinkhole"]
Debris = Literal["weed", "silt", "rubble"]

SEEDS = 2**31
Seed = Annotated[int, Interval(ge=0, lt=SEEDS)]

NAME_SIZE = 48  # a label of this size names a place, and lies over its roofs
TERRACE = 54  # the width of its arcade
QUAY = 28  # the paving on each bank of a canal

_OPEN_TO_THE_SKY = ("ruined", "colonnade", "theatre", "cistern", "wreck", "sinkhole")


@dataclass(frozen=True)
class CityMark(Area):
    @property
    def footprint(self) -> Region:
        """The land that it takes up."""
        return self.region


@dataclass(frozen=True)
class Street(CityMark):
    """It crosses water by a bridge, a wall by a gate, and a terrace by stairs."""

    width: Size = 48


@dataclass(frozen=True)
class Plaza(CityMark):
    round: bool = False  # paved in rings about a fountain


@dataclass(frozen=True)
class Canal(CityMark):
    """`region` is the water, and the quays lie outside it."""

    width: Size = 112

    @cached_property
    def region(self) -> Region:
        return Region.along(self.points, self.width, flush=True)

    @cached_property
    def footprint(self) -> Region:
        return Region.along(self.points, self.width + 2 * QUAY, flush=True)

    @cached_property
    def box(self) -> Box:
        return self.footprint.box or self.points.box


@dataclass(frozen=True)
class Wall(CityMark):
    width: Size = 24
    terrace: bool = False  # an arcade, which holds up the ground on the left of its line

    @cached_property
    def region(self) -> Region:
        return Region.along(self.points, self.width, flush=True)

    @property
    def thin(self) -> bool:
        """A mere line, such as one that divides a house."""
        return self.width <= 8


@dataclass(frozen=True)
class Yard(CityMark):
    """The ground of a block, between and behind its houses."""


@dataclass(frozen=True)
class Litter(CityMark):
    """What the sea has left behind."""

    kind: Debris = "weed"


@dataclass(frozen=True)
class Building(CityMark):
    """Its look follows from its outline, kind and seed. A landmark lies along its first edge."""

    kind: Roof | Landmark = "gabled"
    seed: Seed = 0
    lifted: bool = False  # the roof is off, and the table sees what is inside
    dealt: bool = False  # by the app, which may deal it again or clear it for a street

    point_counts = range(3, 2000)

    @property
    def roofed(self) -> bool:
        return self.kind not in _OPEN_TO_THE_SKY

    @property
    def walled(self) -> bool:
        """Whether it stops the eye."""
        return self.roofed or self.kind == "ruined"

    @property
    def closed(self) -> bool:
        return self.roofed and not self.lifted


CITY_MARKS = (Street, Plaza, Canal, Wall, Yard, Litter, Building)
