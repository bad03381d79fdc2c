"""Merges the rooms and water in one part of a map into floor, walls and pools."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import Literal

from companion.ink.geometry import Box, Edge, Line
from companion.ink.marks import Area, Layer, Room, Water
from companion.ink.regions import EVERYWHERE, NOWHERE, Region, union


@dataclass(frozen=True)
class Piece:
    """As much of a room or a pool as may be known.

    Each is cut to the fog before any merge, so a hidden one cannot so much as move a corner by a
    rounding error.
    """

    layer: Layer
    kind: Literal["room", "cut", "pool", "indoor pool"]
    region: Region

    @classmethod
    def of(cls, layer: Layer, area: Area, known: Region) -> "Piece":
        region = area.region if known is EVERYWHERE else area.region & known
        if isinstance(area, Water):
            return cls(layer, "indoor pool" if area.indoors else "pool", region)
        return cls(layer, "cut" if isinstance(area, Room) and area.cut else "room", region)


@dataclass(frozen=True)
class Ground:
    pieces: Sequence[Piece]  # the lowest first
    known: Region = EVERYWHERE  # out of the fog, as far as they reach

    @cached_property
    def floor(self) -> Region:
        return _merged([p for p in self._public if p.kind in ("room", "cut")])

    @cached_property
    def water(self) -> Region:
        indoors = union(p.region for p in self._public if p.kind == "indoor pool")
        return (indoors & self.floor) | union(p.region for p in self._public if p.kind == "pool")

    @cached_property
    def secret_floor(self) -> Region:
        """Rooms and water among the notes, which merge with nothing else."""
        return _merged([piece for piece in self.pieces if piece.layer == "notes"])

    @cached_property
    def walls(self) -> tuple[Line, ...]:
        return self._walled.clip(self.floor.rings) if self._unwalled else self.floor.rings

    def walls_in(self, box: Box) -> list[Edge]:
        # Most edges that are no walls lie wholly along the fog, and those need no clipping.
        edges = [e for e in self.floor.edges_but_for(self._unwalled) if Box.around(e).meets(box)]
        if not self._unwalled:
            return edges
        return [edge for wall in self._walled.clip(edges) for edge in pairwise(wall)]

    @property
    def _public(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.layer != "notes"]

    @cached_property
    def _walled(self) -> Region:
        """Where a room runs on into the fog, its edge is no wall."""
        shared = union(p.region for p in self.pieces if p.layer == "shared" and p.kind != "cut")
        return (self.known & self.floor.grown(4, sharp=True)).grown(-0.5) | shared.grown(0.5)

    @cached_property
    def _unwalled(self) -> Region:
        """The thin strips of floor along the fog's edge."""
        return NOWHERE if self.known is EVERYWHERE or not self.floor else self.floor - self._walled


def _merged(pieces: Sequence[Piece]) -> Region:
    floor = NOWHERE
    for cut, run in groupby(pieces, key=lambda piece: piece.kind == "cut"):
        merged = union(piece.region for piece in run)
        floor = floor - merged if cut else floor | merged
    return floor
