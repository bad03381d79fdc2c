"""Draws a script at any instant. Each layer is painted once; a frame only moves its pixels."""

import time

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from companion_ui.stage.canvas import CANVAS
from companion_ui.stage.moments.script import REST, Pose, Script
from companion_ui.stage.panel import Panel
from companion_ui.stage.pixel_cache import Pixels
from companion_ui.theme import palette
from companion_ui.theme.paint import inset, saved

_OVER_EVERY_PANEL = 10_000


class MomentItem(QGraphicsRectItem):
    def __init__(self, script: Script, ground: Pixels | None = None) -> None:
        """`ground` is the pixels of an equal ground, if some are at hand."""
        super().__init__(CANVAS)
        self.script = script
        self.ground = ground or Pixels(CANVAS, palette.NIGHT)
        self.now = -1.0
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(_OVER_EVERY_PANEL)
        self.setFlag(self.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self._pixels = [Pixels(layer.panel.bounds) for layer in script.layers]
        self._poses: list[Pose | None] = [None] * len(script.layers)
        self._areas = [QRectF()] * len(script.layers)
        self._finished = Pixels(CANVAS, palette.NIGHT, composed=True)
        self._stage = Pixels(CANVAS, palette.NIGHT, composed=True)
        self._unpainted = list(zip(script.layers, self._pixels, strict=True))

    @property
    def holds_stage(self) -> bool:
        """Whether its beats are still playing, or have only just ended."""
        return self.now <= self.script.end

    def forget_stage(self) -> None:
        """What it fades from, or to, has changed."""
        self._stage.spoil(CANVAS)

    def prepare(self, milliseconds: float) -> bool:
        """Paint layers ahead for about that long, so that no beat stutters. True once all are."""
        views = [view for view in self.scene().views() if view.isVisible()]
        deadline = time.perf_counter() + milliseconds / 1000
        while self._unpainted:
            layer, pixels = self._unpainted.pop()
            for view in views:
                pixels.prepare(view, layer.panel.paint)
            if views and time.perf_counter() > deadline:
                break
        return not self._unpainted

    def seek(self, now: float) -> None:
        self.now = now
        for index, layer in enumerate(self.script.layers):
            pose = layer.pose(now)
            if pose != self._poses[index]:
                panel = layer.panel
                area = _placing(panel, pose).mapRect(panel.bounds) if pose else QRectF()
                # Only a scene keeps several small areas apart; an item would join them into one.
                self.scene().update(inset(area | self._areas[index], -2) & CANVAS)
                self._poses[index], self._areas[index] = pose, area

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if (opacity := painter.opacity()) < 1:
            painter.setOpacity(1)
            self._stage.paint(painter, widget, lambda flat: self._draw_stage(flat, widget))
            painter.setOpacity(opacity)
        if opacity < 1 and any(self._poses):  # it fades as one picture
            self._finished.paint(painter, widget, lambda flat: self._compose(flat, widget, CANVAS))
        else:
            self._compose(painter, widget, option.exposedRect)
        painter.restore()

    def _draw_stage(self, painter: QPainter, widget: QWidget | None) -> None:
        """All that lies under it, as one picture, so that a fade is one copy and one blend."""
        option = QStyleOptionGraphicsItem()
        for item in sorted(self.scene().items(), key=lambda item: item.zValue()):
            if item.isVisible() and item.zValue() < self.zValue():
                with saved(painter):
                    painter.setTransform(item.sceneTransform(), combine=True)
                    painter.setOpacity(item.effectiveOpacity())
                    option.exposedRect = item.boundingRect()
                    item.paint(painter, option, widget)

    def _compose(self, painter: QPainter, widget: QWidget | None, exposed: QRectF) -> None:
        self.ground.paint(painter, widget, self.script.ground.paint)
        for index, pose in enumerate(self._poses):
            if pose is None or not exposed.intersects(self._areas[index]):
                continue
            panel, pixels = self.script.layers[index].panel, self._pixels[index]
            if pose is REST:
                pixels.paint(painter, widget, panel.paint)
                continue
            written = inset(panel.bounds, panel.bounds.width() * (1 - pose.spread) / 2, 0)
            written.setWidth(written.width() * pose.shown)
            painter.save()
            painter.setOpacity(pose.opacity)
            clip = written if min(pose.shown, pose.spread) < 1 else CANVAS
            painter.setClipRect(clip, Qt.ClipOperation.IntersectClip)
            pixels.paint(painter, widget, panel.paint, pose=_placing(panel, pose))
            painter.restore()


def _placing(panel: Panel, pose: Pose) -> QTransform:
    centre = panel.rect.center()
    placing = QTransform.fromTranslate(centre.x() + pose.x, centre.y() + pose.y)
    return placing.rotate(pose.turn).scale(pose.across, pose.down).translate(*(-centre).toTuple())
