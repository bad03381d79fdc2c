"""The GM's tools: the fog, the tokens, the stage's frame, a ping, and panning."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from companion.ink.access import Access
from companion.ink.fitting import clearing_at
from companion.ink.geometry import Box, Point, Points, box_at, simplified
from companion.ink.marks import Fog, Layer, Mark
from companion.ink.view import OPEN, Token
from companion_ui.maps.render.shapes import FOG, path_of, rect_of
from companion_ui.maps.tools.context import ToolContext
from companion_ui.maps.tools.pinning import Pins
from companion_ui.maps.tools.tool import Contact, Drawing, Option, Tool
from companion_ui.theme.paint import circle, rounded, stroke
from companion_ui.theme.palette import NAVY

TOKEN = 22  # its radius in pixels

_SMALLEST_FRAME = 256, 144
_LARGEST_ROOM = 2048  # how far from a click its room is looked for


class FogBrush(Drawing):
    id, title, key = "fog", "Fog", "L"
    hint = "Click a room to show it to the table, or brush over any part."
    adds, lift, width = False, True, 160
    _asking = False  # whether to lift it all

    @staticmethod
    def offered(access: Access) -> bool:
        return "fog" in access.layers

    @property
    def layer(self) -> Layer:
        return "fog"

    def options(self) -> list[list[Option]]:
        whole = [
            Option("Lift it all", partial(setattr, self, "_asking", True)),
            Option("Cover it all", partial(self._everywhere, False)),
        ]
        if self._asking:  # a second tap in the same place keeps the fog
            whole = [
                Option("Keep the fog", self.put_down),
                Option("Yes, show it all", partial(self._everywhere, True)),
            ]
        return [
            self.choice("lift", {"Lift": True, "Cover": False}),
            self.choice("width", {"Small": 96, "Usual": 160, "Large": 288}),
            whole,
        ]

    def put_down(self) -> None:
        super().put_down()
        self._asking = False

    def marks(self) -> list[Mark]:
        if not self.dragged and (room := self._room(self.path[0])):
            return [room]
        return [Fog(Points.of(simplified(self.path, 2)), self.width, self.lift)]

    def hover(self, point: Point | None) -> None:
        super().hover(point)
        self._lit = self._room(point) if point and self.context.access.sight.secrets else None
        self.context.stirred.emit()

    def draw_over(self, painter: QPainter) -> None:
        if self.hovering:
            brush = circle(QPointF(*self.hovering), self.width / 2)
            shape = path_of(self._lit.region.rings) if self._lit else brush
            stroke(painter, shape, FOG, 2 * self.context.pixel, dash=8 * self.context.pixel)

    def _room(self, point: Point) -> Fog | None:
        context = self.context
        view = context.view if context.access.sight.secrets else context.map.view(OPEN)
        near = box_at(point, 2 * _LARGEST_ROOM, 2 * _LARGEST_ROOM)
        if not view.ground_near(box_at(point, 0, 0)).floor.holds(point):
            return None
        marks = (context.map.marks[n][1] for n in context.map.near(near, ("prepared", "shared")))
        clearing = clearing_at(view.ground_near(near).floor, marks, point)
        return Fog(Points.of(clearing.outline), lift=self.lift) if clearing else None

    def _everywhere(self, lift: bool) -> None:
        self._asking = False
        self.context.add("fog", [Fog(Points(), lift=lift)])


class Directing(Tool):
    @staticmethod
    def offered(access: Access) -> bool:
        return access.directs


class Tokens(Directing):
    id, title, key = "tokens", "Tokens", "M"
    hint = "Drag a token, or click where the party goes."
    cursor = Qt.CursorShape.PointingHandCursor
    _held: Token | None = None

    @property
    def carried(self) -> Token | None:
        return replace(self._held, at=self.path[-1]) if self._held and self.path else None

    def begin(self, contact: Contact) -> None:
        near = _token_at(contact.at, self.context)
        self._held = near or next((token for token in self.context.tokens if token.party), None)
        self._grabbed = near is not None

    def finish(self) -> None:
        if (token := self.carried) and (self.dragged or not self._grabbed):
            self.context.token_moved.emit(token.key, *token.at)


def tool_at(point: Point, in_hand: Tool) -> Tool:
    """What a press there uses. One who reaches for a token must not brush the fog away instead."""
    context = in_hand.context
    token = _token_at(point, context) if context.access.directs else None
    if token and (token.waiting or isinstance(in_hand, FogBrush)):
        return Tokens(context)
    if not token and isinstance(in_hand, Tokens) and context.pin_at(point):
        return Pins(context)
    return in_hand


def _token_at(point: Point, context: ToolContext) -> Token | None:
    reach = (TOKEN + 4) * context.pixel
    near = (t for t in context.tokens if math.dist(t.at, point) <= reach and context.view.shows(t))
    return min(near, key=lambda token: math.dist(token.at, point), default=None)


class Framing(Directing):
    id, title, key = "frame", "Frame", "K"
    hint = "Drag round what the TV should show."
    traces = "box"

    def options(self) -> list[list[Option]]:
        context = self.context
        return [
            [
                Option(
                    "All that is known", lambda: context.frame_set.emit(None), context.frame is None
                ),
                Option("What I see here", lambda: context.frame_set.emit(context.seen)),
            ]
        ]

    def finish(self) -> None:
        if self.dragged:
            self.context.frame_set.emit(self._frame())

    def draw_over(self, painter: QPainter) -> None:
        if self.path and self.dragged:
            stroke(painter, rounded(rect_of(self._frame()), 0), NAVY, 3 * self.context.pixel)

    def _frame(self) -> Box:
        return Box.around((self.path[0], self.path[-1])).at_least(*_SMALLEST_FRAME)


class Pinging(Tool):
    id, title, key = "ping", "Ping", "I"
    hint = "Click a spot to point it out on the TV."

    @staticmethod
    def offered(access: Access) -> bool:
        return "shared" in access.layers

    def finish(self) -> None:
        self.context.map.ping(self.path[-1])
        self.context.pinged.emit(*self.path[-1])


class Pan(Tool):
    id, title, key = "pan", "Pan", "H"
    hint = "Drag the map. With any tool: hold Space, or drag with the right button or two fingers."
    cursor = Qt.CursorShape.OpenHandCursor

    def move(self, contact: Contact) -> None:
        (x, y), (to_x, to_y) = self.path[0], contact.at
        self.context.panned.emit(to_x - x, to_y - y)
