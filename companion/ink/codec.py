"""A mark as it is stored: its kind, its style as JSON, its points and its pressures."""

import json
import struct
from dataclasses import fields
from functools import cache, lru_cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from companion.ink.city_marks import CITY_MARKS
from companion.ink.geometry import REACH, Points
from companion.ink.marks import Door, Fog, Label, Mark, Picture, Room, Stamp, Stroke, Water
from companion.ink.pins import Entries, Found, Pin

Stored = tuple[str, str, bytes, bytes]

_KEY = Pin, Found, Entries
_KINDS: dict[str, type[Mark]] = {
    kind.__name__.lower(): kind
    for kind in (Stroke, Room, Water, Fog, Door, Stamp, Label, Picture, *_KEY, *CITY_MARKS)
}
_BLOBS = ("points", "pressures")
_LONGEST_STYLE = 700_000  # room for a pin full of emoji, each escaped as twelve characters


def encode(mark: Mark) -> Stored:
    style = {f.name: getattr(mark, f.name) for f in fields(mark) if f.name not in _BLOBS}
    pressures = mark.pressures if isinstance(mark, Stroke) else b""
    return type(mark).__name__.lower(), json.dumps(style), mark.points.packed, pressures


def decode(kind: str, style: str, packed: bytes, pressures: bytes) -> Mark:
    """Raises ValueError, with the cause, for anything that could not be drawn."""
    if kind not in _KINDS:
        raise ValueError(f"there is no kind of mark called {kind[:20]!r}")
    if len(style) > _LONGEST_STYLE:
        raise ValueError("its style is too long")
    points = Points(packed)
    if len(points) not in _KINDS[kind].point_counts:
        raise ValueError(f"a {kind} cannot have {len(points)} points")
    if pressures and (kind != "stroke" or len(pressures) != len(points)):
        raise ValueError("its pressures do not match its points")
    try:
        if packed and max(map(abs, points.box)) > REACH:
            raise ValueError("it is beyond the edge of the map")
    except struct.error:
        raise ValueError("its points are cut short") from None
    more: dict[str, Any] = {"pressures": pressures} if pressures else {}
    return _KINDS[kind](points, **_style(kind, style), **more)


@lru_cache(maxsize=1024)
def _style(kind: str, text: str) -> dict[str, Any]:
    try:
        style, checkers = json.loads(text), _checkers(kind)
    except RecursionError:
        raise ValueError("its style is too long") from None
    if not isinstance(style, dict) or not style.keys() <= checkers.keys():
        raise ValueError(f"its style is not that of a {kind}")
    for name, value in style.items():
        try:
            style[name] = checkers[name].validate_python(value)
        except ValidationError:
            raise ValueError(f"its {name} is out of range") from None
    return style


@cache
def _checkers(kind: str) -> dict[str, TypeAdapter[Any]]:
    hints = get_type_hints(_KINDS[kind], include_extras=True)
    names = (field.name for field in fields(_KINDS[kind]) if field.name not in _BLOBS)
    return {name: TypeAdapter(hints[name]) for name in names}
