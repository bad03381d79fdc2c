"""Holds the settings for larger text, high contrast and reduced motion, and signals a change.

The rest of the theme reads the choice as it paints. Whoever keeps pixels or measurements
connects to `changes.changed` and drops them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from companion_ui.theme import palette

_LARGER = 1.25


class Wishes(Protocol):
    larger_text: bool
    high_contrast: bool
    reduced_motion: bool


@dataclass(frozen=True)
class Accessibility:
    larger_text: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False

    @property
    def growth(self) -> float:
        """How many times its usual size text may be, where it has the room."""
        return _LARGER if self.larger_text else 1


class _Changes(QObject):
    changed = Signal()


changes = _Changes()
_now = Accessibility()


def now() -> Accessibility:
    return _now


def follow(settings: Wishes) -> None:
    choose(Accessibility(settings.larger_text, settings.high_contrast, settings.reduced_motion))


def choose(wanted: Accessibility) -> None:
    if wanted != _now:
        _apply(wanted)
        changes.changed.emit()


@contextmanager
def set_aside() -> Iterator[None]:
    """Paint as if nothing were chosen, for a picture that is to be seen elsewhere."""
    chosen = _now
    _apply(Accessibility())
    try:
        yield
    finally:
        _apply(chosen)


def _apply(wanted: Accessibility) -> None:
    global _now
    _now = wanted
    palette.use_plain_grounds(wanted.high_contrast)
