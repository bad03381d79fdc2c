"""Draws a trail on a chronicle's map: the route, and a lettered marker for each incident."""

import cmath
import math
from collections.abc import Iterable, Iterator
from itertools import count, pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from companion.ink.geometry import Box, Edge, Point
from companion.rules.narrative import Incident, Trail
from companion_ui.maps.render.pins import lettering
from companion_ui.maps.render.shapes import path_of_edges, round_pen
from companion_ui.theme import palette
from companion_ui.theme.paint import fill, polygon, rounded, saved, stroke

_SIDE = 36  # of a marker, as its shapes are made
_APART = 1.3  # sides, between the middles of two markers, or a marker and a pin
_HALO = palette.faded(palette.IVORY, 0.9)
_STONE = QColor("#5A5F6B")


def draw_route(painter: QPainter, trail: Trail, side: float) -> None:
    """`side` is a pin's, in the map's units."""
    _draw_legs(painter, trail.side_trips, palette.NAVY, side * 0.13)
    _draw_legs(painter, [*pairwise(trail.route)], palette.RED, side * 0.2)
    for x, y in trail.route[:1]:
        ring = QPainterPath()
        ring.addEllipse(QPointF(x, y), side * 0.3, side * 0.3)
        fill(painter, ring, palette.IVORY)
        stroke(painter, ring, palette.RED, side * 0.14)


def _draw_legs(painter: QPainter, legs: Iterable[Edge], colour: QColor, width: float) -> None:
    """Dotted, with an arrowhead half way along each that has room for one."""
    legs = [leg for leg in legs if leg[0] != leg[1]]
    path, dots = path_of_edges(legs), round_pen(colour, width)
    dots.setDashPattern([0.01, 1.8])
    painter.strokePath(path, round_pen(_HALO, width * 1.7))
    painter.strokePath(path, dots)
    for start, end in ((complex(*a), complex(*b)) for a, b in legs):
        if abs(end - start) > 12 * width:
            way = (end - start) / abs(end - start) * width
            corners = ((start + end) / 2 + way * by for by in (2.2, -1.4 + 1.7j, -1.4 - 1.7j))
            head = polygon(*((corner.real, corner.imag) for corner in corners))
            stroke(painter, head, _HALO, width * 0.7)
            fill(painter, head, colour)


def draw_incidents(
    painter: QPainter, trail: Trail, side: float, pins: Iterable[Point], area: Box
) -> None:
    """Each marker stands aside from the pins and the other markers, on a line from its spot."""
    room, taken = area.grown(-side * 0.7), [*pins]
    placed = []
    for letter, incident in trail.lettered:
        x, y = incident.at
        spot = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
        free = (
            place
            for place in _round_about(spot, side * _APART, max(area.width, area.height))
            if room.holds(place)
            if all(math.dist(place, other) > side * (_APART - 0.01) for other in taken)
        )
        taken.append(place := next(free, spot))
        placed.append((place, letter, incident))
        line = path_of_edges([(spot, place)])
        stroke(painter, line, _HALO, side * 0.16)
        stroke(painter, line, palette.INK, side * 0.06)
    for place, letter, incident in placed:
        with saved(painter):
            painter.translate(*place)
            painter.scale(side / _SIDE, side / _SIDE)
            _draw_marker(painter, letter, incident)


def _round_about(spot: Point, gap: float, farthest: float) -> Iterator[Point]:
    yield spot
    for ring in count(1):
        if ring * gap > farthest:
            return
        for step in range(6 * ring):
            by = cmath.rect(ring * gap, math.tau * (step / (6 * ring) - 1 / 12))
            yield spot[0] + by.real, spot[1] + by.imag


def _draw_marker(painter: QPainter, letter: str, incident: Incident) -> None:
    """A shield on crossed swords, or a headstone: black for a death, and grey for a fall."""
    shape = QPainterPath()
    if incident.kind == "fight":
        blades = [((-21, 21), (23, -23)), ((21, 21), (-23, -23))]
        hilts = [((-22, 10), (-10, 22)), ((22, 10), (10, 22))]
        swords = path_of_edges([*blades, *hilts])
        stroke(painter, swords, palette.IVORY, 8)
        stroke(painter, swords, palette.INK, 4)
        shape.addEllipse(QPointF(), 17, 17)
    else:
        shape = rounded(QRectF(-16, -22, 32, 40), 16).united(rounded(QRectF(-16, 0, 32, 18), 0))
        shape = shape.united(rounded(QRectF(-21, 15, 42, 7), 1))
    fill(painter, shape, {"fight": palette.RED, "fall": _STONE}.get(incident.kind, palette.INK))
    stroke(painter, shape, palette.IVORY, 2.5)
    painter.scale(0.9, 0.9)
    fill(painter, lettering(letter), palette.IVORY)
