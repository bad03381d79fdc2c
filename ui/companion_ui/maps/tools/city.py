"""The tools that draw a city: streets, plazas, canals, walls, buildings, landmarks and litter."""

import math
from dataclasses import replace
from random import randrange
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from companion.ink.access import Access
from companion.ink.city_marks import (
    SEEDS,
    TERRACE,
    Building,
    Canal,
    CityMark,
    Debris,
    Landmark,
    Litter,
    Plaza,
    Roof,
    Street,
    Wall,
)
from companion.ink.districts.dealing import cleared
from companion.ink.districts.outlines import SIZES, outline_of
from companion.ink.fitting import flowing, straightened
from companion.ink.geometry import SQUARE, Box, Line, Point, Points, box_at, simplified
from companion.ink.marks import Mark
from companion.ink.vectors import Frame, line_of, ring
from companion_ui.maps.render.shapes import path_of
from companion_ui.maps.tools.tool import Contact, Drawing, Option, Tool
from companion_ui.theme.paint import stroke
from companion_ui.theme.palette import NAVY

_SMALLEST = SQUARE**2 / 2  # anything less is a slip of the hand
_LARGEST_SIDE = 2400  # of a building
_MOST_CORNERS = 200


class _Paving(Drawing):
    """Houses that the app has dealt make way for what it draws."""

    def finish(self) -> None:
        context, marks = self.context, self.marks()
        for mark in marks:
            assert isinstance(mark, CityMark)
            near = context.marks_near(mark.box, context.layers)
            doomed = cleared(near, mark.footprint)
            own = [number for number in doomed if context.map.marks[number][0] == self.layer]
            context.map.exchange(context.access.author, own, [(self.layer, mark)])

    def dragged_box(self, width: float, height: float) -> Box:
        """A click gives one of the usual size."""
        ends = (self.context.snapped(end, SQUARE / 2) for end in (self.path[0], self.path[-1]))
        box = Box.around(ends)
        return box if self.dragged else box_at(box.centre, width, height)

    def corners(self) -> Line:
        """The gesture as straight runs."""
        if self.context.snap:
            return straightened(self.path)
        return simplified(self.path, max(8, 8 * self.context.pixel))

    def winding(self) -> Line:
        line = simplified(flowing(self.path), 2)
        return line if self.dragged and len(set(line)) > 1 else ()


class Streets(_Paving):
    id, title, key = "street", "Street", "C"
    hint = "Draw along it. It bridges water, and goes through a wall by a gate or stairs."
    width = 48

    def options(self) -> list[list[Option]]:
        return [self.choice("width", {"Lane": 24, "Street": 48, "Avenue": 80})]

    def marks(self) -> list[Mark]:
        return [Street(Points.of(line), self.width) for line in [self.winding()] if line]


class Plazas(_Paving):
    id, title, key = "plaza", "Plaza", "O"
    hint = "Click, or drag across it. A round one has a fountain."
    shape = "round"

    @property
    def trace(self) -> str:
        return {"round": "oval", "box": "box"}.get(self.shape, "line")

    def options(self) -> list[list[Option]]:
        return [self.choice("shape", {"Round": "round", "Box": "box", "Any shape": "free"})]

    def marks(self) -> list[Mark]:
        box = self.dragged_box(384, 384)
        outline = box.corners
        if self.shape == "round":
            outline = line_of(ring(complex(*box.centre), max(box.width, box.height) / 2, 24))
        elif self.shape == "free" and self.dragged:
            outline = flowing(self.path, closed=True)
        plaza = Plaza(Points.of(outline), round=self.shape == "round")
        return [plaza] if plaza.region.area >= 4 * _SMALLEST else []


class Canals(_Paving):
    id, title, key = "canal", "Canal", "W"
    hint = "Draw along the water. It comes with its quays."
    width = 112

    def options(self) -> list[list[Option]]:
        return [self.choice("width", {"Narrow": 64, "Usual": 112, "Harbour": 256})]

    def marks(self) -> list[Mark]:
        return [Canal(Points.of(line), self.width) for line in [self.winding()] if line]


class Walls(_Paving):
    id, title, key = "wall", "Wall", "X"
    hint = "Draw along it. A terrace drawn from left to right holds up the ground above it."
    width = 24

    def options(self) -> list[list[Option]]:
        return [self.choice("width", {"Wall": 24, "Terrace": TERRACE, "Thin": 6})]

    def marks(self) -> list[Mark]:
        line = self.corners()
        wall = Wall(Points.of(line), self.width, terrace=self.width == TERRACE)
        return [wall] if self.dragged and len(set(line)) > 1 else []


class _Raising(_Paving):
    def begin(self, contact: Contact) -> None:
        self._seed = randrange(SEEDS)

    def building(self, outline: Points, kind: Roof | Landmark) -> list[Mark]:
        building = Building(outline, kind=kind, seed=self._seed)
        if not 2 < len(outline) <= _MOST_CORNERS or building.region.area < _SMALLEST:
            return []
        return [building]

    def dragged_box(self, width: float, height: float) -> Box:
        box = super().dragged_box(width, height)
        return box_at(box.centre, min(box.width, _LARGEST_SIDE), min(box.height, _LARGEST_SIDE))


class Buildings(_Raising):
    id, title, key = "building", "Building", "R"
    hint = "Click, or drag out its shape. Click a house to give it this roof."
    roof: Roof = "gabled"
    boxy = True

    @property
    def trace(self) -> str:
        return "box" if self.boxy else "line"

    def options(self) -> list[list[Option]]:
        return [
            self.choice("roof", {roof.title(): roof for roof in get_args(Roof)}),
            self.choice("boxy", {"Box": True, "Any outline": False}),
        ]

    def marks(self) -> list[Mark]:
        if self.dragged and not self.boxy:
            return self.building(Points.of(self.corners()), self.roof)
        return self.building(Points.of(self.dragged_box(96, 64).corners), self.roof)

    def finish(self) -> None:
        found = None if self.dragged else building_at(self, self.path[0])
        if found is None:
            super().finish()
        elif found[1].kind in get_args(Roof):
            roofed = replace(found[1], kind=self.roof, seed=self._seed, dealt=False)
            self.context.change({found[0]: roofed})


class Landmarks(_Raising):
    id, title, key = "landmark", "Landmark", "J"
    hint = "Click where it stands, or drag out its size. Select turns it."
    traces = "box"
    kind: Landmark = "basilica"

    def options(self) -> list[list[Option]]:
        return [self.choice("kind", {kind.title(): kind for kind in SIZES})]

    def marks(self) -> list[Mark]:
        box = self.dragged_box(*SIZES[self.kind])
        if min(box.width, box.height) < 1.5 * SQUARE:
            return []
        frame = Frame(complex(*box.centre), 1, box.width, box.height)
        if box.height > box.width:
            frame = Frame(frame.centre, 1j, box.height, box.width)
        return self.building(outline_of(self.kind, frame), self.kind)


class Brush(Drawing):
    id, title, key = "brush", "Brush", "/"
    hint = "Brush on what the sea has left behind."
    kind: Debris = "weed"
    width = 56

    def options(self) -> list[list[Option]]:
        return [
            self.choice("kind", {kind.title(): kind for kind in get_args(Debris)}),
            self.choice("width", {"Small": 56, "Large": 128}),
        ]

    def marks(self) -> list[Mark]:
        return [Litter(Points.of(simplified(self.path, 3)), self.width, self.kind)]


class RoofLifter(Tool):
    id, title, key = "roof", "Roof", "Z"
    hint = "Click a building to lift its roof, or to put it back. A roof hides what is inside."
    cursor = Qt.CursorShape.PointingHandCursor

    @staticmethod
    def offered(access: Access) -> bool:
        return "prepared" in access.layers

    def hover(self, point: Point | None) -> None:
        super().hover(point)
        self.context.stirred.emit()

    def finish(self) -> None:
        slip = math.dist(self.path[0], self.path[-1]) > 16 * self.context.pixel
        if not slip and (found := building_at(self, self.path[0])) and found[1].roofed:
            self.context.change({found[0]: replace(found[1], lifted=not found[1].lifted)})

    def draw_over(self, painter: QPainter) -> None:
        if self.hovering and (found := building_at(self, self.hovering)) and found[1].roofed:
            stroke(painter, path_of(found[1].region.rings), NAVY, 3 * self.context.pixel)


def building_at(tool: Tool, point: Point) -> tuple[int, Building] | None:
    under = tool.context.under(point, 0).items()
    return next(((number, mark) for number, mark in under if isinstance(mark, Building)), None)
