"""The state that the tools share: the open map, who is drawing, and the toolbar's options."""

import math
from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QObject, Signal

from companion.ink.access import Access
from companion.ink.geometry import SQUARE, Box, Point, box_at, snapped
from companion.ink.keying import MapKey
from companion.ink.map import Map
from companion.ink.marks import Ink, Layer, Mark
from companion.ink.pins import KeyEntry
from companion.ink.play.spreading import radius_of, spread
from companion.ink.view import MapView, Token
from companion_ui.maps.render.pins import PIN
from companion_ui.maps.render.tokens import TOKEN
from companion_ui.maps.tools.pointing import Pointing

LAYER_NAMES: dict[Layer, str] = {"prepared": "Map", "notes": "Notes", "shared": "Shared"}


class ToolContext(QObject):
    stirred = Signal()  # a tool has something new to draw over the map
    chosen = Signal()  # the bars are out of date
    words_wanted = Signal(object, object)  # a Label to type, and its number if it is on the map
    pin_chosen = Signal(bool)  # whether it has just been placed
    dealt = Signal()  # a whole district, which should come into sight
    panned = Signal(float, float)
    token_moved = Signal(str, float, float)
    frame_set = Signal(object)
    pinged = Signal(float, float)

    def __init__(
        self, map: Map, access: Access, parent: QObject, pointing: Pointing | None = None
    ) -> None:
        super().__init__(parent)
        self.map, self.access = map, access
        self.layer: Layer = access.layers[0]
        self.ink: Ink = "black"
        self.grid = self.snap = True
        self.pixel = 1.0  # a pixel of the screen, in the map's units
        self.seen = Box(0, 0, 1, 1)
        self.tokens: tuple[Token, ...] = ()
        self.token_radius: float = TOKEN  # in pixels
        self.pointing = pointing or Pointing(self)
        self.pointing.changed.connect(self.chosen)
        self.pointing.changed.connect(self.stirred)
        self.frame: Box | None = None
        self.about = ""  # what the game’s sheet says of this district
        self.pin = 0  # the mark of the one whose entry is open

    @property
    def view(self) -> MapView:
        return self.map.view(self.access.sight)

    @property
    def key(self) -> MapKey:
        return MapKey(self.map, self.access)

    @property
    def layers(self) -> list[Layer]:
        """Those that can be drawn on."""
        return [layer for layer in self.access.layers if layer != "fog"]

    def snapped(self, point: Point, step: float = SQUARE) -> Point:
        return snapped(point, step) if self.snap else point

    def under(self, point: Point, pixels: float = 6) -> dict[int, Mark]:
        """The marks at a point that this person may change, the topmost first."""
        reach = pixels * self.pixel
        near = self.map.near(box_at(point, 2 * reach, 2 * reach), self.layers)
        marks = {number: self.map.marks[number][1] for number in near}
        pin = self.pin_at(point)
        on_top: dict[int, Mark] = {pin.mark: pin.pin} if pin else {}
        return on_top | {n: mark for n, mark in marks.items() if mark.touches(point, reach)}

    def marks_near(self, box: Box, layers: Collection[Layer]) -> dict[int, Mark]:
        """The marks on those layers that meet the box, the lowest first."""
        return {n: self.map.marks[n][1] for n in reversed(self.map.near(box, layers))}

    def pin_at(self, point: Point) -> KeyEntry | None:
        """The editable pin at a point. A pin is one size on the screen at any zoom."""
        gaps = ((math.dist(one.pin.points[0], point), one) for one in self.view.key if one.mark)
        gap, entry = min(gaps, key=lambda pair: pair[0], default=(0, None))
        return entry if gap <= 0.7 * PIN * self.pixel else None

    def laid_tokens(self) -> list[Token]:
        """The tokens in this view, at the places where they are drawn."""
        return spread(self.view, self.tokens, self.token_radius * self.pixel)

    def token_at(self, point: Point) -> Token | None:
        """The token at a point, if this person may move it."""
        near = (
            token
            for token in self.laid_tokens()
            if self.access.directs or token.own
            if math.dist(token.at, point) <= (radius_of(token, TOKEN) + 4) * self.pixel
        )
        return min(near, key=lambda token: math.dist(token.at, point), default=None)

    def choose_pin(self, mark: int, *, fresh: bool = False) -> None:
        self.pin = mark
        self.pin_chosen.emit(fresh)
        self.stirred.emit()

    def show_wet(self, layer: Layer, marks: Sequence[Mark]) -> None:
        self.map.set_wet(self.access.author, [(layer, mark) for mark in marks])

    def dry(self) -> None:
        self.map.set_wet(self.access.author, [])

    def add(self, layer: Layer, marks: Sequence[Mark]) -> list[int]:
        return self.map.add(self.access.author, layer, *marks)

    def change(self, marks: Mapping[int, Mark | None], to: Layer | None = None) -> None:
        self.map.change(self.access.author, marks, to)
