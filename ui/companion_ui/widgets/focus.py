"""Where Tab and the arrows take the keyboard.

Qt's own order is that in which widgets were made, which changes with every move. Here it is the
order in which they are laid out.
"""

from collections.abc import Iterator

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QLayout, QScrollArea, QWidget

from companion_ui.widgets.layout import contents

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def stops(widget: QWidget) -> list[QWidget]:
    """What can take the keyboard in `widget`, in reading order."""
    if not (widget.isVisible() and widget.isEnabled()):
        return []
    takes = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None
    if isinstance(widget, QScrollArea):
        # One that holds only words is a stop itself, so that the arrows can scroll it.
        inner = stops(widget.viewport())
        return inner or ([widget] if takes and widget.verticalScrollBar().maximum() else [])
    if isinstance(widget, QAbstractScrollArea):
        return [widget] if takes else []
    laid_out = list(_laid_out(widget.layout()))
    loose = [
        child
        for child in widget.children()
        if isinstance(child, QWidget) and not child.isWindow() and child not in laid_out
    ]
    inner = [stop for child in (*laid_out, *loose) for stop in stops(child)]
    return [widget, *inner] if takes else inner


def nearest(start: QWidget, others: list[QWidget], arrow: str) -> QWidget | None:
    """The next stop in that direction. One in line is preferred to a closer one aside."""
    across, down = ARROWS[arrow]
    here = _place(start)

    def way_to(other: QWidget) -> tuple[int, int]:
        there = _place(other)
        apart = there.center() - here.center()
        gap_x = max(there.left() - here.right(), here.left() - there.right(), 0)
        gap_y = max(there.top() - here.bottom(), here.top() - there.bottom(), 0)
        ahead, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
        onward = ahead > 0 and apart.x() * across + apart.y() * down > 0
        return (ahead + 4 * aside if onward else 0), apart.manhattanLength()

    ways = {other: way for other in others if (way := way_to(other))[0]}
    return min(ways, key=ways.__getitem__, default=None)


def give(widget: QWidget) -> None:
    """Hand it the keyboard, and scroll it into view."""
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    parent = widget.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget, 0, 8)
        parent = parent.parentWidget()


def turn_page(layer: QWidget, by: int) -> None:
    """Scroll the first thing that has more to show."""
    for area in layer.findChildren(QAbstractScrollArea):
        bar = area.verticalScrollBar()
        if area.isVisible() and bar.isVisible() and bar.maximum():
            bar.setValue(bar.value() + by * bar.pageStep() * 4 // 5)
            return


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for thing in contents(layout) if layout else ():
        if isinstance(thing, QLayout):
            yield from _laid_out(thing)
        elif thing:
            yield thing


def _place(widget: QWidget) -> QRect:
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())
