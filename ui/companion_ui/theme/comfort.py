"""Larger text, high contrast and reduced motion: what is chosen now, and word of a change.

The rest of the theme reads the choice as it paints. Whoever keeps pixels or measurements
connects to `changes.changed` and drops them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPixmapCache


class Wishes(Protocol):
    larger_text: bool
    high_contrast: bool
    reduced_motion: bool


@dataclass(frozen=True)
class Comfort:
    larger_text: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False


class _Changes(QObject):
    changed = Signal()


changes = _Changes()
_now = Comfort()


def now() -> Comfort:
    return _now


def follow(settings: Wishes) -> None:
    choose(Comfort(settings.larger_text, settings.high_contrast, settings.reduced_motion))


@contextmanager
def set_aside() -> Iterator[None]:
    """Paint as if nothing were chosen, for a picture that is to be seen elsewhere."""
    global _now
    chosen, _now = _now, Comfort()
    try:
        yield
    finally:
        _now = chosen


def choose(comfort: Comfort) -> None:
    global _now
    if comfort != _now:
        _now = comfort
        QPixmapCache.clear()
        changes.changed.emit()
