"""Layouts and base widgets that are designed at 1366x768 and scale with their window."""

from collections.abc import Collection, Sequence
from typing import Self, TypeVar

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLabel, QLayout, QSizePolicy, QWidget

from companion_ui.theme.paint import SMOOTH

DESIGN = QSize(1366, 768)
UNLIMITED = 10_000
W = TypeVar("W", bound=QWidget)
_zoom = 1.0


def zoom() -> float:
    return _zoom


def px(size: float) -> int:
    return round(size * _zoom)


def fit(window: QWidget) -> None:
    global _zoom
    ratio = min(window.width() / DESIGN.width(), window.height() / DESIGN.height())
    # A window that loses a little height to a title bar keeps its full-size type.
    ratio = max(0.6, int(ratio * 20 + 1) / 20 if ratio < 1 else int(ratio * 20) / 20)
    if ratio != _zoom:
        _zoom = ratio
        rescale_all(window)


def rescale_all(window: QWidget) -> None:
    # Asked for every QObject, PySide would load all of its classes to tell what they are.
    for child in window.findChildren(Zoomed):  # type: ignore[type-var]
        child.rescale()
    window.update()


class Zoomed:
    def rescale(self) -> None:
        """Apply the present zoom and size of text to whatever Qt keeps in pixels."""


class Box(QBoxLayout, Zoomed):
    """A row or column. An item is a widget, a layout, (item, stretch), or None for spare room."""

    def __init__(
        self,
        direction: QBoxLayout.Direction,
        items: "tuple[Item, ...]",
        gap: int,
        margin: int | tuple[int, int, int, int],
    ) -> None:
        super().__init__(direction)
        self._gap = gap
        self._margin = (margin,) * 4 if isinstance(margin, int) else margin
        self.rescale()
        self.add(*items)

    def rescale(self) -> None:
        self.setSpacing(px(self._gap))
        self.setContentsMargins(*map(px, self._margin))

    def add(self, *items: "Item") -> None:
        for item in items:
            thing, stretch = item if isinstance(item, tuple) else (item, 0)
            if thing is None:
                self.addStretch(1)
            elif isinstance(thing, QLayout):
                self.addLayout(thing, stretch)
            else:
                self.addWidget(thing, stretch)

    def refill(self, *items: "Item") -> None:
        holder = self.parentWidget()
        focused = holder.window().focusWidget() if holder else None
        was_showing = focused is not None and focused.isVisible()
        empty(self, [item[0] if isinstance(item, tuple) else item for item in items])
        self.add(*items)
        _show_all(self)  # Qt would show them a moment later, and a quick second key would miss them
        if holder and focused and was_showing and not focused.hasFocus():
            _refocus(holder, focused)


Thing = QWidget | QLayout
Item = Thing | tuple[Thing, int] | None


def row(*items: Item, gap: int = 10, margin: int | tuple[int, int, int, int] = 0) -> Box:
    return Box(QBoxLayout.Direction.LeftToRight, items, gap, margin)


def column(*items: Item, gap: int = 10, margin: int | tuple[int, int, int, int] = 0) -> Box:
    return Box(QBoxLayout.Direction.TopToBottom, items, gap, margin)


class Grid(QGridLayout, Zoomed):
    def __init__(self, widgets: Sequence[QWidget], columns: int, gap: int = 8) -> None:
        super().__init__()
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)
        self.rescale()
        for index, widget in enumerate(widgets):
            self.addWidget(widget, *divmod(index, columns))
        for index in range(columns):
            self.setColumnStretch(index, 1)

    def rescale(self) -> None:
        self.setSpacing(px(self._gap))


def contents(layout: QLayout) -> list[Thing | None]:
    items = (layout.itemAt(index) for index in range(layout.count()))
    return [item.widget() or item.layout() for item in items if item is not None]


def empty(layout: QLayout, staying: Collection[Thing | None] = ()) -> None:
    """Take everything out. A widget is deleted unless it is `kept`, or is about to go back in."""
    while item := layout.takeAt(0):
        if (item.widget() or item.layout()) in staying:
            continue
        if inner := item.layout():
            empty(inner)
            inner.deleteLater()
        elif widget := item.widget():
            widget.hide()
            if not widget.property("kept"):
                widget.deleteLater()


def kept(widget: W) -> W:
    widget.setProperty("kept", True)
    return widget


def _refocus(holder: QWidget, old: QWidget) -> None:
    """Qt hands a hidden widget's keyboard to a neighbour, which the next key would then press."""
    heirs = [old, *(holder.findChildren(type(old), old.objectName()) if old.objectName() else ())]
    next((heir for heir in heirs if heir.isVisible()), holder.window()).setFocus()


def _show_all(layout: QLayout) -> None:
    for thing in contents(layout):
        if isinstance(thing, QLayout):
            _show_all(thing)
        elif thing and thing.parentWidget():
            thing.show()


class Sized(Zoomed):
    """For a widget: its least and greatest sizes, in design pixels."""

    _widths, _heights = (0, UNLIMITED), (0, UNLIMITED)

    def wide(self, least: int, most: int | None = None) -> Self:
        assert isinstance(self, QWidget)
        self._widths = (least, least if most is None else most)
        policy = self.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Preferred)  # an ignored width counts as 0
        self.setSizePolicy(policy)
        self.rescale()
        return self

    def high(self, least: int, most: int | None = None) -> Self:
        self._heights = (least, least if most is None else most)
        self.rescale()
        return self

    def size_like(self, other: "Sized") -> None:
        if (self._widths, self._heights) != (other._widths, other._heights):
            assert isinstance(self, QWidget) and isinstance(other, QWidget)
            self._widths, self._heights = other._widths, other._heights
            self.setSizePolicy(other.sizePolicy())
            self.rescale()

    def rescale(self) -> None:
        assert isinstance(self, QWidget)
        self.setMinimumSize(px(self._widths[0]), px(self._heights[0]))
        self.setMaximumSize(px(self._widths[1]), px(self._heights[1]))
        self.updateGeometry()
        self.update()


class Painted(QWidget, Sized):
    """A widget that draws itself in design pixels."""

    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__()
        if layout is not None:
            self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter, zoomed(painter, self))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        pass


class PaintedLabel(QLabel, Sized):
    """Like `Painted`, for what draws words: a screen reader reads its accessible name as text."""

    def sizeHint(self) -> QSize:
        return QSize()

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter, zoomed(painter, self))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError


def zoomed(painter: QPainter, widget: QWidget) -> QRectF:
    """Set a painter to design pixels, and give the widget's bounds in them."""
    painter.setRenderHints(SMOOTH)
    painter.scale(_zoom, _zoom)
    return QRectF(0, 0, widget.width() / _zoom, widget.height() / _zoom)
