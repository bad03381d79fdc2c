"""The tool that places, opens and moves a map's numbered pins."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from companion.ink.access import Access
from companion.ink.geometry import Point
from companion.ink.pins import KeyEntry
from companion_ui.maps.render.pins import PIN, draw_pin
from companion_ui.maps.tools.tool import Contact, Tool


class Pins(Tool):
    id, title, key = "pin", "Pin", "Q"
    hint = "Click to place a numbered pin and write its entry. Click one to open it, or drag it."
    _held: KeyEntry | None = None

    @staticmethod
    def offered(access: Access) -> bool:
        return access.sight.secrets

    def begin(self, contact: Contact) -> None:
        self._held = self.context.pin_at(contact.at)

    def finish(self) -> None:
        context = self.context
        if self._held is None:
            context.choose_pin(context.key.place(self.path[-1]), fresh=True)
        elif self.dragged:
            context.key.move(self._held.mark, self._carried_to(self._held))
        else:
            context.choose_pin(self._held.mark)

    def draw_over(self, painter: QPainter) -> None:
        if self._held and self.path and self.dragged:
            place = QPointF(*self._carried_to(self._held))
            draw_pin(painter, place, PIN * self.context.pixel, self._held, lit=True)

    def _carried_to(self, entry: KeyEntry) -> Point:
        (x, y), (from_x, from_y), (to_x, to_y) = entry.pin.points[0], self.path[0], self.path[-1]
        return x + to_x - from_x, y + to_y - from_y
