"""One keyed place of a district: its building, what is in it, its name and its pin."""

import cmath
import math
from random import Random
from typing import Literal

from companion.ink.city_marks import NAME_SIZE, SEEDS, Building, Landmark
from companion.ink.districts.gazetteer import Gazetteer
from companion.ink.districts.outlines import SIZES, outline_of
from companion.ink.geometry import Points
from companion.ink.marks import Door, Ink, Label, Mark, Room, Stamp, StampName, at
from companion.ink.vectors import Frame, line_of, xy

Site = Landmark | Literal["hall"]


def size_of(site: Site) -> tuple[float, float]:
    return (340, 230) if site == "hall" else SIZES[site]


def label(text: str, where: complex, ink: Ink = "black") -> Label:
    return Label(at(*xy(where)), NAME_SIZE, text=text, ink=ink)


def stamp(name: StampName, where: complex, size: float = 56, way: complex = 1) -> Stamp:
    return Stamp(at(*xy(where)), size, math.degrees(cmath.phase(way)), name=name)


def build(site: Site, frame: Frame, names: Gazetteer, chance: Random) -> list[Mark]:
    """The frame's first edge is the front, on the street."""
    kind = "hipped" if site == "hall" else site
    building = Building(outline_of(site, frame), kind=kind, seed=chance.randrange(SEEDS))
    front, marks = -frame.depth / 2, list[Mark]([building])
    if site == "sinkhole":
        stairs = stamp("down", frame(0.42 * frame.length, front + 26), 96)
        return [*marks, stairs, names.pin("down", frame(-0.2 * frame.length, front + 20))]
    if site == "hall":
        marks += _furniture(frame, chance)
    along = 0 if site == "tower" else -0.3 * frame.length
    return [*marks, names.pin(site, frame(along, 0.6 * front))]


def _furniture(frame: Frame, chance: Random) -> list[Mark]:
    """A great room, and a strongroom off it."""
    right, back = frame.length / 2, frame.depth / 2
    wall, way = 0.3 * right, frame.way
    stores: tuple[StampName, ...] = ("barrels", "crates", "bones")
    showpieces: tuple[StampName, ...] = ("table", "statue", "altar", "well")
    return [
        Room(Points.of(line_of(frame.box(wall, 5 - back, right - 5, back - 5)))),
        Door(
            Points.of(line_of([frame(-0.3 * right - 32, -back), frame(-0.3 * right + 32, -back)]))
        ),
        Door(Points.of(line_of([frame(wall, -32), frame(wall, 32)]))),
        stamp(chance.choice(showpieces), frame(-0.7 * right, 0.6 * back), way=way),
        stamp("treasure", frame(0.68 * right, 0.58 * back), way=way),
        stamp(chance.choice(stores), frame(0.68 * right, -0.58 * back), way=way),
    ]
