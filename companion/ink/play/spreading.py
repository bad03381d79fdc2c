"""Moves tokens aside from one another, so that each can be seen and pointed at at any zoom."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count

from companion.ink.geometry import Point
from companion.ink.view import MapView, Token

_SMALLER = 0.76  # the party and its explorers, beside a monster
_TALLEST_NAME = 4  # radii; to clear a taller label, a token would stray too far


def radius_of(token: Token, radius: float) -> float:
    """`radius` is a monster's."""
    return radius * (_SMALLER if token.friendly else 1)


def spread(view: MapView, tokens: Iterable[Token], radius: float) -> list[Token]:
    """Those that the view shows, each at the nearest spot that is free of pins and of earlier
    tokens. One that has to move keeps off place names too. `radius` is a monster's, in the map's
    units."""
    laid: list[Token] = []
    taken = [(entry.pin.points[0], radius * _SMALLER) for entry in view.key]
    # A hidden one gives way to all, so the GM sees the rest much as the table does.
    for token in sorted(filter(view.shows, tokens), key=lambda token: token.hidden):
        own = radius_of(token, radius)
        names = [box.grown(own / 2) for box in view.labels if box.height <= _TALLEST_NAME * radius]
        spots = _outward(token.at, 1.03 * radius * _SMALLER)
        spots = (s for s in spots if s == token.at or not any(name.holds(s) for name in names))
        free = next(s for s in spots if all(math.dist(s, at) >= own + its for at, its in taken))
        taken.append((free, own))
        laid.append(replace(token, at=free))
    return laid


def _outward(centre: Point, step: float) -> Iterator[Point]:
    yield centre
    for ring in count(1):
        for place in range(6 * ring):
            turn = math.tau * place / (6 * ring)
            yield centre[0] + ring * step * math.cos(turn), centre[1] + ring * step * math.sin(turn)
