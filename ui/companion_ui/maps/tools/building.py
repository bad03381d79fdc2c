"""The tools that lay out a district: rooms, corridors, cutting away, and water."""

from dataclasses import replace

from companion.ink.fitting import flowing, straightened
from companion.ink.geometry import SQUARE, Box, Line, Points, oval
from companion.ink.marks import Mark, Room, Water
from companion_ui.maps.tools.tool import Drawing, Option, Tool

_SMALLEST = SQUARE**2 / 4  # anything less is a slip of the hand


def _dragged_box(tool: Tool) -> Box:
    return Box.around(map(tool.context.snapped, (tool.path[0], tool.path[-1])))


def _box(tool: Tool) -> Line:
    return _dragged_box(tool).corners


def _round(tool: Tool) -> Line:
    return oval(_dragged_box(tool))


def _free(tool: Tool) -> Line:
    return flowing(tool.path, closed=True)


def _room(tool: Tool, outline: Line, *, cut: bool = False) -> list[Mark]:
    room = Room(Points.of(outline), cut=cut)
    return [room] if tool.dragged and room.region.area >= _SMALLEST else []


class BoxRoom(Drawing):
    id, title, key = "room", "Room", "R"
    hint = "Drag from one corner to the other. Rooms that touch become one."
    traces = "box"

    def marks(self) -> list[Mark]:
        return _room(self, _box(self))


class RoundRoom(Drawing):
    id, title, key = "round", "Round", "O"
    hint = "Drag across where the round room should be."
    traces = "oval"

    def marks(self) -> list[Mark]:
        return _room(self, _round(self))


class FreeRoom(Drawing):
    id, title, key = "cave", "Cave", "F"
    hint = "Draw round any shape. It closes by itself."

    def marks(self) -> list[Mark]:
        return _room(self, _free(self))


class Corridor(Drawing):
    id, title, key = "corridor", "Corridor", "C"
    hint = "Drag from inside one room to inside the next. With Snap off, it winds."
    width = 2 * SQUARE

    def options(self) -> list[list[Option]]:
        return [self.choice("width", {"Narrow": SQUARE, "Usual": 2 * SQUARE, "Street": 4 * SQUARE})]

    def marks(self) -> list[Mark]:
        line = straightened(self.path) if self.context.snap else flowing(self.path)
        return [Room(Points.of(line), self.width)] if self.dragged and len(set(line)) > 1 else []


class CutAway(Drawing):
    id, title, key = "cut", "Cut", "X"
    hint = "Drag over floor to turn it back into stone. The wall follows."
    traces = "box"
    shape = "box"

    def options(self) -> list[list[Option]]:
        return [self.choice("shape", {"Box": "box", "Round": "round", "Any shape": "free"})]

    def marks(self) -> list[Mark]:
        outline = {"box": _box, "round": _round, "free": _free}[self.shape]
        return _room(self, outline(self), cut=True)


class Flood(Drawing):
    id, title, key = "water", "Water", "W"
    hint = "Draw round the water. Over rooms, it stops at the walls."
    width = 0

    def options(self) -> list[list[Option]]:
        return [self.choice("width", {"Pool": 0, "Stream": SQUARE, "Canal": 2 * SQUARE})]

    def marks(self) -> list[Mark]:
        water = Water(Points.of(flowing(self.path, closed=not self.width)), self.width)
        if not self.dragged or water.region.area < _SMALLEST:
            return []
        floor = self.context.view.ground_near(water.box).floor
        over_floor = (water.region & floor).area / water.region.area
        return [replace(water, indoors=over_floor > (0.7 if self.width else 0.25))]
