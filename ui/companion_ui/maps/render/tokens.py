"""Draws tokens and pings, which stand on a map without being part of it."""

from collections.abc import Callable, Collection
from functools import lru_cache

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QTransform

from companion.ink.geometry import Point
from companion.ink.play.spreading import radius_of
from companion.ink.view import Token
from companion_ui.maps.render.pins import LILAC, PLUM
from companion_ui.maps.render.shapes import FLOOR
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.medallion import draw_boss, draw_medallion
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
TOKEN = 22  # a monster's radius in an editor, in pixels

_BLOOD, _LOST = QColor("#D8453A"), QColor("#4A3A32")


def draw_counter(
    painter: QPainter, centre: QPointF, radius: float, token: Token, emblem: DrawEmblem | None
) -> None:
    if token.colour is not None:
        _draw_explorer(painter, centre, radius, token, token.colour)
        return
    if token.party:
        _draw_flag(painter, centre, radius)
        return
    inner = radius * (0.8 if token.health or token.hidden else 1)
    fill(painter, circle(centre, radius), LILAC if token.hidden else palette.MEDALLION)
    if emblem and token.emblem:
        draw_token(painter, centre, inner, None, palette.RED_RIBBON)
        emblem(painter, centre, inner, token.emblem)
    else:
        draw_token(painter, centre, inner, "skull", palette.RED_RIBBON)
    if token.hidden:
        stroke(painter, circle(centre, radius * 0.95), PLUM, radius / 9, dash=radius / 4)
    elif token.health:
        _draw_health(painter, centre, radius, *token.health)
    else:
        stroke(painter, circle(centre, radius), brass_trim(around(centre, radius)), radius / 7)
        if token.wounded:
            draw_wound(painter, centre + QPointF(radius, -radius) * 0.7, radius * 0.46)


def draw_wound(painter: QPainter, centre: QPointF, radius: float) -> None:
    """A drop of blood. It says that a monster is hurt, and not how badly."""
    fill(painter, circle(centre, radius), palette.IVORY)
    stroke(painter, circle(centre, radius), palette.RED, radius / 7)
    tip = polygon(*((x * radius, y * radius) for x, y in ((0, -0.76), (0.4, 0), (-0.4, 0))))
    drop = tip.united(circle(QPointF(0, radius * 0.2), radius * 0.45))
    fill(painter, drop.translated(centre), _BLOOD)


def _draw_flag(painter: QPainter, centre: QPointF, radius: float) -> None:
    box = around(centre, radius)
    draw_glow(painter, box, radius, palette.DARK_BRASS, blur=radius / 5)
    draw_token(painter, centre, radius, None, palette.NAVY_ENAMEL)
    x, y, unit = centre.x(), centre.y(), radius / 10
    flag = (-3, -5), (5, -5), (3, -2), (5, 1), (-3, 1)
    fill(painter, polygon(*((x + a * unit, y + b * unit) for a, b in flag)), palette.GILT)
    pole = polyline((x - 3 * unit, y - 5 * unit), (x - 3 * unit, y + 6 * unit))
    stroke(painter, pole, palette.IVORY, unit)
    stroke(painter, circle(centre, radius), brass_trim(box), radius / 7)


def _draw_explorer(
    painter: QPainter, centre: QPointF, radius: float, token: Token, colour: int
) -> None:
    """Their player's medallion, or where a player has several, an initial on that colour."""
    if token.initial:
        tint = palette.MIST if token.down else palette.seat_colour(colour)
        draw_boss(painter, centre, radius)
        fill(painter, circle(centre, radius * 0.74), tint)
        scale = QTransform(radius, 0, 0, radius, centre.x(), centre.y())
        fill(painter, scale.map(_letter(token.initial)), palette.MEDALLION)
    else:
        draw_medallion(painter, centre, radius, colour, greyed=token.down)
    if token.down:
        draw_wound(painter, centre + QPointF(radius, -radius) * 0.62, radius * 0.46)
    if token.own:
        stroke(painter, circle(centre, radius * 1.06), palette.WHITE, radius / 6)


@lru_cache(maxsize=64)
def _letter(initial: str) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, label_font(64, bold=True), initial)
    box = path.boundingRect()
    scale = 0.92 / max(box.width(), box.height(), 1)
    return QTransform.fromScale(scale, scale).map(path.translated(-box.center()))


def _draw_health(painter: QPainter, centre: QPointF, radius: float, left: int, most: int) -> None:
    """A segment for each point, dark once it is lost."""
    ring, share = around(centre, radius * 0.89), 360 / most
    for point in range(most):
        arc, start = QPainterPath(), 90 - point * share - share * 0.08
        arc.arcMoveTo(ring, start)
        arc.arcTo(ring, start, -share * 0.84)
        pen = QPen(_BLOOD if point < left else _LOST, radius * 0.17, c=Qt.PenCapStyle.FlatCap)
        painter.strokePath(arc, pen)


def draw_counters(
    painter: QPainter,
    placed: list[tuple[QPointF, Token]],
    radius: float,
    within: QRectF,
    written: list[QRectF],
    emblem: DrawEmblem | None,
    lit: Collection[str] = (),
    lettering: float = 0.9,
) -> None:
    """Tokens with their names, each on a side that is free, and if it can be, not `written` on.
    `radius` is a monster's, and `lit` are the keys of those that are selected. `lettering` is
    the size of a name, in radii."""
    font = label_font(round(radius * lettering), bold=True)
    taken = [around(centre, radius_of(token, radius) * 0.9) for centre, token in placed]
    for centre, token in placed:
        if token.key in lit:
            halo = circle(centre, radius_of(token, radius) + 5)
            fill(painter, halo, palette.GILT)
            stroke(painter, halo, palette.INK, 1.5)
        draw_counter(painter, centre, radius_of(token, radius), token, emblem)
    for centre, token in placed:
        words, height = "Hidden" if token.hidden else token.label, font.pixelSize() * 1.3
        width = min(text_width(words, font), 8 * radius) + radius / 2 + height * token.hidden
        across, down = (side / 2 + radius_of(token, radius) + 2 for side in (width, height))
        plate = QRectF(-width / 2, -height / 2, width, height).translated(centre)
        ways = [(0, down), (-across, 0), (across, 0), (0, -down)]
        aside = max(width / 2 - radius / 2, 0)
        ways += [(x, y) for y in (down, -down) for x in (-aside, aside)]
        sides = (plate.translated(*by) for by in ways)
        free = [s for s in sides if within.contains(s) and not any(map(s.intersects, taken))]
        if words and free:
            side = min(free, key=lambda s: sum(_area(s & other) for other in written))
            taken.append(side)
            _draw_name(painter, side, words, font, token)


def _draw_name(painter: QPainter, plate: QRectF, words: str, font: QFont, token: Token) -> None:
    height, ink = plate.height(), palette.NAVY if token.friendly else palette.RED
    fill(painter, rounded(plate, height / 2), PLUM if token.hidden else palette.faded(FLOOR, 0.88))
    if token.hidden:
        ink, eye = palette.IVORY, QPointF(plate.left() + height * 0.7, plate.center().y())
        draw_glyph(painter, eye, height * 0.8, "eye", ink)
        x, y, reach = eye.x(), eye.y(), height * 0.32
        stroke(painter, polyline((x - reach, y + reach), (x + reach, y - reach)), ink, height / 10)
        plate = plate.adjusted(height, 0, 0, 0)
    draw_text(painter, plate, words, font, ink, CENTRE)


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
