"""Animation as panels that stand in for a layout's own, or lie over it, for a while."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF

from companion_ui.stage.panel import Layout, Panel
from companion_ui.theme import motion
from companion_ui.theme.motion import eased

MOST_IN_FLIGHT = (motion.BEADS_IN_ALL - motion.BEAD_FLIGHT) // motion.BEAD_GAP + 1


@dataclass(frozen=True)
class Motion:
    """`frame` gives the panel called `name` at a progress from 0 to 1.

    It holds its first frame until it starts, and leaves no trace when it ends.
    """

    name: str
    duration: int
    frame: Callable[[float], Panel]
    start: int = 0

    @property
    def end(self) -> int:
        return self.start + self.duration


def in_turn(groups: Iterable[list[Motion]]) -> list[Motion]:
    """One thing moves at a time: each group starts when the one before it has ended."""
    motions: list[Motion] = []
    for group in groups:
        delay = max((earlier.end for earlier in motions), default=0)
        motions += [replace(each, start=each.start + delay) for each in group]
    return motions


def arrive(name: str, shown: Panel, duration: int, *, start: int = 0, rise: float = 0) -> Motion:
    def frame(progress: float) -> Panel:
        done = eased(progress)
        return shown.posed(opacity=done, shift=QPointF(0, rise * (1 - done)))

    return Motion(name, duration, frame, start)


def leave(name: str, gone: Panel, duration: int, *, slide: float = 0) -> Motion:
    """What was called `name` fades from over whatever has taken its place."""

    def frame(progress: float) -> Panel:
        done = eased(progress)
        return gone.posed(opacity=1 - done, shift=QPointF(slide * done, 0))

    return Motion(f"former {name}", duration, frame)


def wipe(name: str, gone: Panel, duration: int) -> Motion:
    """What was called `name` gives way from left to right."""
    return Motion(f"former {name}", duration, lambda progress: gone.posed(wiped=eased(progress)))


def hold(name: str, still: Panel, duration: int) -> Motion:
    return Motion(name, duration, lambda _: still)


def fly(name: str, piece: Panel, to: QPointF, *, start: int = 0, bow: float = 70) -> Motion:
    """The piece is tossed from where it lies, and melts into whatever is at `to`."""
    way = to - piece.rect.center()

    def frame(progress: float) -> Panel:
        done = eased(progress)
        shift = way * done - QPointF(0, bow * math.sin(math.pi * done))
        return piece.posed(opacity=min(1, 20 * progress, 5 * (1 - progress)), shift=shift)

    return Motion(name, motion.BEAD_FLIGHT, frame, start)


def cross_fade(before: Layout, after: Layout) -> list[Motion]:
    """All that is left of any animation under reduced motion."""
    changed = {name: old for name, old in before.items() if after.get(name) != old}
    return [leave(name, old, motion.CROSS_FADE) for name, old in changed.items()]
