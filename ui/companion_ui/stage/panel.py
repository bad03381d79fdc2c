"""A panel is one picture on the stage: where it lies, what paints it, and with what."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from companion_ui.theme.paint import inset, saved

P = ParamSpec("P")

# Shadows, glows and ribbons may reach this far outside a panel's rectangle.
_REACH = 32


@dataclass(frozen=True)
class Panel:
    """Equal panels look the same, so only those that differ are painted again.

    `opacity` and `shift` take no part in that: they act on the pixels already painted.
    """

    draw: Callable[..., object]
    rect: QRectF
    args: tuple[object, ...]
    options: dict[str, object]
    opacity: float = field(default=1, compare=False)
    shift: QPointF = field(default_factory=QPointF, compare=False)

    @property
    def bounds(self) -> QRectF:
        return inset(self.rect, -_REACH)

    def paint(self, painter: QPainter) -> None:
        with saved(painter):
            self.draw(painter, self.rect, *self.args, **self.options)

    def posed(self, *, opacity: float = 1, shift: QPointF | None = None) -> "Panel":
        return replace(self, opacity=opacity, shift=shift or QPointF())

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


class PanelItem(QGraphicsItem):
    """Keeps its panel's pixels for each view, so a repaint runs no painter function."""

    def __init__(self, shown: Panel) -> None:
        super().__init__()
        self._panel, self._bounds = shown, shown.bounds
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set_panel(self, shown: Panel) -> None:
        # Pixels painted in mid-flight lie between the device's, so landing paints afresh.
        landed = shown.shift.isNull() and not self.pos().isNull()
        if shown != self._panel or landed:
            self.prepareGeometryChange()
            self._panel, self._bounds = shown, shown.bounds
            # `update` would refresh only the first view to repaint, and leave the others stale.
            self.setCacheMode(QGraphicsItem.CacheMode.NoCache)
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setOpacity(shown.opacity)
        self.setPos(shown.shift)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._panel.paint(painter)
