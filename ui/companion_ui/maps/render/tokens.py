"""Draws tokens and pings, which stand on a map without being part of it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF, QVariantAnimation, Signal
from PySide6.QtGui import QPainter

from companion.ink.geometry import Point
from companion.ink.view import Token
from companion_ui.maps.render.shapes import FLOOR
from companion_ui.pieces.tokens import draw_token
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import brass_trim
from companion_ui.theme.motion import eased
from companion_ui.theme.paint import around, circle, fill, polygon, polyline, rounded, stroke
from companion_ui.theme.shadows import draw_glow
from companion_ui.theme.text import CENTRE, draw_text, text_width

DrawEmblem = Callable[[QPainter, QPointF, float, str], None]

PING_MS = 2200


def draw_counter(
    painter: QPainter, centre: QPointF, radius: float, token: Token, emblem: DrawEmblem | None
) -> None:
    box = around(centre, radius)
    if token.party:
        draw_glow(painter, box, radius, palette.DARK_BRASS, blur=radius / 5)
        draw_token(painter, centre, radius, None, palette.NAVY_ENAMEL)
        x, y, unit = centre.x(), centre.y(), radius / 10
        flag = (-3, -5), (5, -5), (3, -2), (5, 1), (-3, 1)
        fill(painter, polygon(*((x + a * unit, y + b * unit) for a, b in flag)), palette.GILT)
        pole = polyline((x - 3 * unit, y - 5 * unit), (x - 3 * unit, y + 6 * unit))
        stroke(painter, pole, palette.IVORY, unit)
    elif emblem and token.emblem:
        draw_token(painter, centre, radius, None, palette.RED_RIBBON)
        emblem(painter, centre, radius, token.emblem)
    else:
        draw_token(painter, centre, radius, "skull", palette.RED_RIBBON)
    stroke(painter, circle(centre, radius), brass_trim(box), radius / 7)


def draw_counters(
    painter: QPainter,
    placed: list[tuple[QPointF, Token]],
    radius: float,
    within: QRectF,
    written: list[QRectF],
    emblem: DrawEmblem | None,
) -> None:
    """Tokens with their names, each on a side that is free, and if it can be, not `written` on."""
    font = label_font(round(radius * 0.9), bold=True)
    taken = [around(centre, radius) for centre, _ in placed]
    for centre, token in sorted(placed, key=lambda one: one[1].party):
        draw_counter(painter, centre, radius, token, emblem)
        width, height = min(text_width(token.label, font), 8 * radius) + radius / 2, radius * 1.15
        across, down = width / 2 + radius + 3, height / 2 + radius + 3
        plate = QRectF(-width / 2, -height / 2, width, height).translated(centre)
        sides = (plate.translated(*by) for by in ((0, down), (-across, 0), (across, 0), (0, -down)))
        free = [s for s in sides if within.contains(s) and not any(map(s.intersects, taken))]
        if token.label and free:
            side = min(free, key=lambda s: sum(_area(s & other) for other in written))
            taken.append(side)
            fill(painter, rounded(side, height / 2), palette.faded(FLOOR, 0.88))
            ink = palette.NAVY if token.party else palette.RED
            draw_text(painter, side, token.label, font, ink, CENTRE)


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()


class Ping(QObject):
    """Rings that close in on a spot, and then fade."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.at: Point | None = None
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.setDuration(PING_MS)
        self._clock.valueChanged.connect(self.changed)
        self._clock.finished.connect(self.clear)

    def start(self, at: Point) -> None:
        self._clock.stop()
        self.at = at
        self._clock.start()
        self.changed.emit()

    def clear(self) -> None:
        self._clock.stop()
        self.at = None
        self.changed.emit()

    def draw(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        progress = self._clock.currentTime() / PING_MS
        opacity = min(1, 4 * (1 - progress))
        for ring, size in enumerate((0.45, 1.0)):
            shape = circle(centre, radius * size * (3 - 2 * eased(4 * progress - ring / 3)))
            stroke(painter, shape, palette.faded(palette.IVORY, opacity), radius / 4)
            stroke(painter, shape, palette.faded(palette.RED_RIBBON[0], opacity), radius / 8)
