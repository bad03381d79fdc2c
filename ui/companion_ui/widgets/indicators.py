"""Focus rings, marks and screen-reader announcements, none of which rely on colour."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter
from PySide6.QtWidgets import QWidget

from companion_ui.theme import palette
from companion_ui.theme.paint import Fill, fill, inset, polygon, rounded, stroke


def draw_focus(painter: QPainter, rect: QRectF, corner: float) -> None:
    """A white ring between two black ones, which shows on felt, brass and parchment alike."""
    ring = rounded(inset(rect, 3), corner - 2)
    stroke(painter, ring, palette.BLACK, 6.5)
    stroke(painter, ring, palette.WHITE, 3.5)


def draw_pointer(painter: QPainter, rect: QRectF, colour: Fill) -> None:
    """A notch in the left edge of whichever is chosen, or is the one in hand."""
    left, middle = rect.left(), rect.center().y()
    fill(painter, polygon((left, middle - 7), (left + 7, middle), (left, middle + 7)), colour)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say it. The whole table may hear, so it must be no secret."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
