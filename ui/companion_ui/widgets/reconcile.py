"""Updates a panel from a fresh list of widgets, keeping those on screen that have not changed.

A panel lists its items afresh after every move. Where one that is on screen can stand for a new
one, it stays, with its place and its focus, and the new one is never shown.
"""

from typing import Self

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QWidget

from companion_ui.widgets.layout import Box, Item, Thing, contents


class Renewable:
    def suits(self, other: Self) -> bool:
        """Whether this widget can stand for `other`, which is of the same class."""
        return True

    def take_after(self, other: Self) -> None:
        raise NotImplementedError


def renew(box: Box, *items: Item) -> None:
    """Like `Box.refill`, but the caller must not hold on to an item that it has just made."""
    present = contents(box)
    spare = [thing for thing in present if thing is not None]
    chosen: list[tuple[Thing | None, int]] = []
    for item in items:
        new, stretch = item if isinstance(item, tuple) else (item, 0)
        old = next((thing for thing in spare if _suits(thing, new)), None)
        if old is not None:
            spare.remove(old)
            _take_after(old, new)
        chosen.append((new if old is None else old, 1 if new is None else stretch))
    if chosen != [(thing, box.stretch(index)) for index, thing in enumerate(present)]:
        box.refill(*(None if thing is None else (thing, stretch) for thing, stretch in chosen))


def _suits(old: Thing | None, new: Thing | None) -> bool:
    if old is new:
        return True
    if type(old) is not type(new):
        return False
    if isinstance(old, QLayout) and isinstance(new, QLayout):
        return _shape(old) == _shape(new) and all(map(_suits, contents(old), contents(new)))
    assert isinstance(old, QWidget) and isinstance(new, QWidget)
    if old.objectName() != new.objectName():
        return False
    return isinstance(old, Renewable) and isinstance(new, Renewable) and old.suits(new)


def _take_after(old: Thing | None, new: Thing | None) -> None:
    if isinstance(old, QLayout) and isinstance(new, QLayout):
        for pair in zip(contents(old), contents(new), strict=True):
            _take_after(*pair)
    elif old is not new and isinstance(old, Renewable) and isinstance(new, type(old)):
        old.take_after(new)


def _shape(layout: QLayout) -> object:
    room = layout.count(), layout.spacing(), layout.contentsMargins()
    if isinstance(layout, QGridLayout):
        return room, layout.columnCount()
    assert isinstance(layout, QBoxLayout)
    return room, layout.direction(), [layout.stretch(index) for index in range(layout.count())]
