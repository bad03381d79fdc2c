"""The base class of tools: a press, a drag and a release, or a cancel that leaves no trace."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from companion.ink.access import Access
from companion.ink.geometry import Point
from companion.ink.marks import Ink, Layer, Mark
from companion_ui.maps.render.shapes import INKS
from companion_ui.maps.tools.context import ToolContext
from companion_ui.theme.paint import circle, fill, stroke
from companion_ui.theme.palette import IVORY

Icon = Callable[[QPainter, QPointF, float], None]

_CLICK = 6  # pixels that a hand may slip without making a drag


@dataclass(frozen=True)
class Contact:
    at: Point
    pressure: float | None = None  # a stylus alone has it
    shift: bool = False


@dataclass(frozen=True)
class Option:
    """A button on the bar beneath the map. One with an icon gives its title as a tooltip."""

    title: str
    choose: Callable[[], None]
    chosen: bool = False
    icon: Icon | None = None
    key: str = ""


class Tool:
    id: ClassVar[str]  # names its icon, and the tool itself to a phone
    title: ClassVar[str]
    key: ClassVar[str]
    hint: ClassVar[str]
    adds: ClassVar[bool] = False  # to the layer that is chosen
    traces: ClassVar[str] = "line"
    cursor: ClassVar[Qt.CursorShape] = Qt.CursorShape.CrossCursor

    def __init__(self, context: ToolContext) -> None:
        self.context = context
        self.path: list[Point] = []  # of the gesture under way
        self.dragged = False
        self.hovering: Point | None = None

    @staticmethod
    def offered(access: Access) -> bool:
        return True

    @property
    def trace(self) -> str:
        """What a phone draws under the finger, until the picture comes back."""
        return self.traces

    def options(self) -> list[list[Option]]:
        """In groups. Pressing the tool's key again steps through the first."""
        return []

    def press(self, contact: Contact) -> None:
        self.path, self.dragged, self.hovering = [contact.at], False, None
        self.begin(contact)
        self.move(contact)

    def drag(self, contact: Contact) -> None:
        self.path.append(contact.at)
        self.dragged |= math.dist(self.path[0], contact.at) > _CLICK * self.context.pixel
        self.move(contact)

    def release(self) -> None:
        try:
            self.finish()
        finally:
            self.cancel()

    def cancel(self) -> None:
        self.path = []
        self.context.dry()
        self.context.stirred.emit()

    def hover(self, point: Point | None) -> None:
        self.hovering = point

    def begin(self, contact: Contact) -> None:
        pass

    def move(self, contact: Contact) -> None:
        self.context.stirred.emit()

    def finish(self) -> None:
        pass

    def put_down(self) -> None:
        """Another tool has been picked up."""
        self.hovering = None

    def draw_over(self, painter: QPainter) -> None:
        """Handles and the like, in the map's units. They show in this editor alone."""

    def choice(self, name: str, values: Mapping[str, object]) -> list[Option]:
        """Options that set the attribute `name`, by their titles."""
        now = getattr(self, name)
        return [Option(t, partial(setattr, self, name, v), v == now) for t, v in values.items()]

    def inks(self) -> list[Option]:
        context = self.context
        return [
            Option(
                f"{ink.title()} ink",
                partial(setattr, context, "ink", ink),
                ink == context.ink,
                _blot(ink),
            )
            for ink in INKS
        ]


class Drawing(Tool):
    """A tool whose marks show wet while the gesture lasts, and are added as one edit at its end."""

    adds = True

    @property
    def layer(self) -> Layer:
        return self.context.layer

    def marks(self) -> list[Mark]:
        """What the gesture so far would make."""
        raise NotImplementedError

    def move(self, contact: Contact) -> None:
        self.context.show_wet(self.layer, self.marks())

    def finish(self) -> None:
        self.context.add(self.layer, self.marks())


def _blot(ink: Ink) -> Icon:
    def draw(painter: QPainter, centre: QPointF, size: float) -> None:
        fill(painter, circle(centre, size * 0.36), INKS[ink].lighter(125))
        stroke(painter, circle(centre, size * 0.36), IVORY, 1.5)

    return draw
