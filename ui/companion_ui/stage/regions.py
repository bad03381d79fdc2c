"""Divides the stage into rows of equal places, leaving room for the phones' code."""

from PySide6.QtCore import QRectF

from companion_ui.stage.join_overlay import spare
from companion_ui.stage.panel import Layout

CORNER = QRectF(1350, 54, 474, 148)  # wide enough for the address beside the code
JOINING = "joining"  # the panel that gives way to the code


def room_for_code(rect: QRectF, joining: bool) -> Layout:
    return {JOINING: spare(rect)} if joining else {}


def cells(rect: QRectF, count: int, across: int, widest: float, gap: float = 20) -> list[QRectF]:
    """Rows of at most `across`, each row centred."""
    rows = -(-count // across)
    width = min(widest, (rect.width() + gap) / across - gap)
    height = (rect.height() + gap) / max(rows, 1) - gap
    places = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        left = rect.center().x() + (column - in_row / 2) * (width + gap) + gap / 2
        places.append(QRectF(left, rect.top() + row * (height + gap), width, height))
    return places
