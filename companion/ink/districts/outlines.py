"""The usual size and the outline of each landmark."""

import math

from companion.ink.city_marks import Landmark
from companion.ink.geometry import Points
from companion.ink.vectors import Frame, arc, line_of, ring

SIZES: dict[Landmark, tuple[float, float]] = {
    "basilica": (480, 310),
    "tower": (170, 170),
    "colonnade": (340, 96),
    "theatre": (380, 260),
    "cistern": (250, 180),
    "wreck": (250, 96),
    "sinkhole": (300, 200),
}


def outline_of(kind: str, frame: Frame) -> Points:
    """It fills the frame, and its first edge runs the frame's way."""
    if kind == "tower":
        shape = ring(0, 1 / math.cos(math.pi / 8), 8, -5 * math.pi / 8)
    elif kind == "theatre":
        seats = arc(0, 1, 0, math.pi, 14)
        shape = [-1 - 1j, 1 - 1j, *(complex(p.real, 1.46 * p.imag - 0.46) for p in seats)]
    else:
        return Points.of(line_of(frame.corners()))
    along, across = frame.length / 2, frame.depth / 2
    return Points.of(line_of(frame(p.real * along, p.imag * across) for p in shape))
