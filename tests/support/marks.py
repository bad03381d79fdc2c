"""Short ways to write marks."""

from companion.ink.geometry import Box, Points
from companion.ink.marks import Fog, Room, Stroke

ANA, BEN = 1, 2


def room(*sides, **style):
    return Room(Points.of(Box(*sides).corners), **style)


def line(*points, **style):
    return Stroke(Points.of(points), **style)


def lifted(*sides, **style):
    return Fog(Points.of(Box(*sides).corners), **style)


def marks_of(map):
    return [mark for _, mark in map.marks.values()]
