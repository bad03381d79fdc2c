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
from companion.ink.play.sight import survey
from companion.ink.regions import Region
from companion.ink.view import OPEN, Token
from companion_ui.maps.render.shapes import FOG, path_of, rect_of
from companion_ui.maps.render.tokens import TOKEN
from companion_ui.maps.tools.pinning import Pins
from companion_ui.maps.tools.tool import Contact, Drawing, Option, Tool
from companion_ui.theme.paint import circle, fill, rounded, stroke
from companion_ui.theme.palette import GILT, NAVY, faded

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
    """No slip moves anyone, since a move may lift the fog: a tap only selects."""

    id, title, key = "tokens", "Tokens", "M"
    hint = "Drag the party, an explorer or a monster. Or click a spot, to send the party there."
    cursor = Qt.CursorShape.PointingHandCursor
    _held: Token | None = None
    _preview: tuple[Point, Region] | None = None

    @property
    def carried(self) -> Token | None:
        if self._held and self.path and self.dragged:
            return replace(self._held, at=self.path[-1])
        return None

    def options(self) -> list[list[Option]]:
        spot, party = self.context.pointing.spot, self._party()
        if spot is None or party is None:
            return []
        return [[Option("Send the party here", partial(self._send, party, spot))]]

    def begin(self, contact: Contact) -> None:
        self._held = self.context.token_at(contact.at)

    def move(self, contact: Contact) -> None:
        if self._held is None and self.dragged:
            (x, y), (to_x, to_y) = self.path[0], contact.at
            self.context.panned.emit(to_x - x, to_y - y)
        super().move(contact)

    def finish(self) -> None:
        if token := self.carried:
            self._send(token, self._landing(token))
        elif self.dragged or not self.context.access.directs:
            return
        elif self._held:
            self.context.pointing.tap(self._held)
        else:
            self.context.pointing.tap_ground(self.path[0])

    def put_down(self) -> None:
        super().put_down()
        self.context.pointing.close_menu()

    def draw_over(self, painter: QPainter) -> None:
        """What would be seen from there. It is for one who may see under the fog anyway."""
        context, token = self.context, self.carried
        at = (self._landing(token) if token.friendly else None) if token else context.pointing.spot
        if at is None:
            return
        if context.access.sight.secrets:
            if self._preview is None or math.dist(self._preview[0], at) > 6 * context.pixel:
                self._preview = at, survey(context.map, at).lit
            shape = path_of(self._preview[1].rings)
            fill(painter, shape, faded(GILT, 0.4))
            stroke(painter, shape, NAVY, 3 * context.pixel, dash=8 * context.pixel)
        stroke(painter, circle(QPointF(*at), 9 * context.pixel), NAVY, 4 * context.pixel)

    def _party(self) -> Token | None:
        return next((token for token in self.context.tokens if token.party), None)

    def _landing(self, token: Token) -> Point:
        """An explorer who is dropped on the flag joins it, and anyone dropped on a pin is there."""
        context, party = self.context, self._party()
        if token.friendly and party:
            flag = next(one for one in context.laid_tokens() if one.party)
            if not token.party and math.dist(flag.at, token.at) <= TOKEN * context.pixel:
                return party.at
            if entry := context.pin_at(token.at):
                return entry.pin.points[0]
        return token.at

    def _send(self, token: Token, to: Point) -> None:
        self._preview = None
        self.context.pointing.close_menu()
        self.context.token_moved.emit(token.key, *to)


def tool_at(point: Point, in_hand: Tool) -> Tool:
    """What a press there uses. One who reaches for a token must not brush the fog away instead."""
    context = in_hand.context
    token = context.token_at(point)
    if token and (token.waiting or token.own or isinstance(in_hand, FogBrush)):
        return Tokens(context)
    if not token and isinstance(in_hand, Tokens) and context.pin_at(point):
        return Pins(context)
    return in_hand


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
