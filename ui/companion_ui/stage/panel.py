"""A panel is one picture on the stage: where it lies, what paints it, and with what."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from companion_ui.stage.canvas import CANVAS
from companion_ui.stage.pixel_cache import Pixels
from companion_ui.theme import palette
from companion_ui.theme.paint import inset, saved

P = ParamSpec("P")

# Shadows, glows and ribbons may reach this far outside a panel's rectangle.
_REACH = 32
_MOST_AREA_KEPT = 1.5 * CANVAS.width() * CANVAS.height()


@dataclass(frozen=True)
class Panel:
    """Equal panels look the same, so only those that differ are painted again.

    `opacity`, `shift` and `wiped` take no part in that: they act on the pixels already painted.
    """

    draw: Callable[..., object]
    rect: QRectF
    args: tuple[object, ...]
    options: dict[str, object]
    opacity: float = field(default=1, compare=False)
    shift: QPointF = field(default_factory=QPointF, compare=False)
    wiped: float = field(default=0, compare=False)  # the share of its width that is not shown

    @property
    def bounds(self) -> QRectF:
        return inset(self.rect, -_REACH)

    @property
    def is_table(self) -> bool:
        """Whether it fills the canvas, and lies still."""
        return (self.rect, self.opacity, self.wiped) == (CANVAS, 1, 0) and self.shift.isNull()

    def paint(self, painter: QPainter) -> None:
        with saved(painter):
            self.draw(painter, self.rect, *self.args, **self.options)

    def posed(
        self, *, opacity: float = 1, shift: QPointF | None = None, wiped: float = 0
    ) -> "Panel":
        pose = opacity, shift or QPointF(), wiped
        return Panel(self.draw, self.rect, self.args, self.options, *pose)

    def given(self, **options: object) -> "Panel":
        """The same panel with some keyword arguments of its painter changed."""
        return replace(self, options={**self.options, **options})


Layout = dict[str, Panel]
"""A whole picture by the names of its panels, from the back to the front."""


def panel(
    draw: Callable[Concatenate[QPainter, QRectF, P], object],
    rect: QRectF,
    /,
    *args: P.args,
    **options: P.kwargs,
) -> Panel:
    return Panel(draw, rect, args, options)


class PanelPixels:
    """The pixels of the panels that a scene has lately had at rest.

    Panels come back: a mat is lit and unlit as the turn goes round, and one that fades away is
    the one that was just shown.
    """

    def __init__(self) -> None:
        self._kept: list[tuple[Panel, Pixels]] = []  # the most lately used first
        self._area = 0.0

    def of(self, shown: Panel, *, resting: bool) -> Pixels:
        for index, (known, pixels) in enumerate(self._kept):
            if known.draw is shown.draw and known == shown:
                self._kept.insert(0, self._kept.pop(index))
                return pixels
        pixels = Pixels(shown.bounds)
        if resting:
            self._kept.insert(0, (shown, pixels))
            self._area += _area(shown.bounds)
            while self._area > _MOST_AREA_KEPT:
                self._area -= _area(self._kept.pop()[0].bounds)
        return pixels


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()


class PanelItem(QGraphicsRectItem):
    """Keeps its panel's pixels for each view, so a repaint runs no painter function.

    It is a rectangle item so that Qt, which asks for its bounds often, need not call Python.
    """

    def __init__(self, kept: PanelPixels) -> None:
        super().__init__()
        self._kept = kept
        self.setPen(Qt.PenStyle.NoPen)
        self._panel: Panel | None = None
        self._depth = -1

    def set_panel(self, shown: Panel, depth: int, *, resting: bool) -> None:
        if shown is self._panel and depth == self._depth:
            return
        if shown != self._panel or (depth == 0) != (self._depth == 0):
            if depth == 0 and shown.rect == CANVAS:  # the table itself
                bounds, self._pixels = CANVAS, Pixels(CANVAS, palette.NIGHT)
            else:
                bounds, self._pixels = shown.bounds, self._kept.of(shown, resting=resting)
            self.setRect(bounds)
            self.update()
        elif self._panel and shown.wiped != self._panel.wiped:
            strip = self.rect()
            strip.setLeft(self._edge(self._panel))
            strip.setRight(self._edge(shown))
            self.update(inset(strip.normalized(), -2, 0))
        self._panel, self._depth = shown, depth
        self.setZValue(depth)
        self.setOpacity(shown.opacity)
        self.setPos(shown.shift)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if (shown := self._panel) is None:
            return
        if not shown.wiped:
            self._pixels.paint(painter, widget, shown.paint, shown.shift)
            return
        rest = self.rect()
        rest.setLeft(self._edge(shown))
        with saved(painter):
            painter.setClipRect(rest, Qt.ClipOperation.IntersectClip)
            self._pixels.paint(painter, widget, shown.paint, shown.shift)

    def _edge(self, shown: Panel) -> float:
        return self.rect().left() + shown.wiped * self.rect().width()
