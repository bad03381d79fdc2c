"""What is out of the fog. It is never merged whole: a question looks only at the marks nearby."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from companion.ink.geometry import Box, Point, Points, box_at
from companion.ink.marks import Fog
from companion.ink.pile import Pile
from companion.ink.regions import EVERYWHERE, NOWHERE, Region, union


@dataclass(frozen=True)
class Clearing:
    sweeps: Pile[Fog] = field(default_factory=Pile)
    kept_clear: Pile[Region] = field(default_factory=Pile)  # whatever the sweeps do

    @cached_property
    def _merged(self) -> dict[tuple[Fog, ...], Region]:
        """Neighbours mostly lie under the same sweeps."""
        return {}

    def near(self, box: Box) -> Region:
        """Exact within the box, and not to be trusted outside it."""
        region, kept = self.lifted_near(box), self.kept_clear.meeting(box)
        return union([region, *kept]) if kept and region is not EVERYWHERE else region

    def lifted_near(self, box: Box) -> Region:
        """`near`, by the sweeps alone."""
        sweeps = tuple(self._sweeps(box))
        if (region := self._merged.get(sweeps)) is None:
            region = self._merged[sweeps] = _swept(sweeps)
        return region

    def holds(self, point: Point) -> bool:
        spot = box_at(point, 0, 0)
        if any(region.holds(point) for region in self.kept_clear.meeting(spot)):
            return True
        over = (sweep for sweep in reversed(self._sweeps(spot)) if sweep.region.holds(point))
        return next((sweep.lift for sweep in over), False)

    def meets(self, box: Box) -> bool:
        """Whether any of the box may be clear."""
        sweeps = self._sweeps(box)
        if all(sweep.lift for sweep in sweeps):
            if any(not sweep.points or box.holds(sweep.points[0]) for sweep in sweeps):
                return True
            regions = [*(sweep.region for sweep in sweeps), *self.kept_clear.meeting(box)]
            return any(region.covers(box) is not False for region in regions)
        region = self.near(box)
        return bool(region and region & Region.within(box.corners))

    def differs(self, other: "Clearing") -> list[Box]:
        return self.sweeps.differs(other.sweeps) + self.kept_clear.differs(other.kept_clear)

    def covered_since(self, before: "Clearing") -> list[Box]:
        """Round where the fog may have come back."""
        laid = [box for box, sweep in self.sweeps.not_in(before.sweeps) if not sweep.lift]
        return laid + [box for box, sweep in before.sweeps.not_in(self.sweeps) if sweep.lift]

    def _sweeps(self, box: Box) -> list[Fog]:
        """From the last one that swept everywhere."""
        sweeps = self.sweeps.meeting(box)
        return sweeps[max((n for n, one in enumerate(sweeps) if not one.points), default=0) :]


def _swept(sweeps: tuple[Fog, ...]) -> Region:
    region = NOWHERE
    for lift, run in groupby(sweeps, key=lambda sweep: sweep.lift):
        first, *rest = (sweep.region for sweep in run)
        swept = union([first, *rest]) if rest and first is not EVERYWHERE else first
        region = region | swept if lift else region - swept
    return region


_LIFT_ALL = Fog(Points())
NO_FOG = Clearing(Pile[Fog]().changed({0: (_LIFT_ALL.box, _LIFT_ALL)}))
