"""Caches a stage item's pixels for each screen, so that a repaint is only a copy."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsView, QWidget
from shiboken6 import getCppPointer

from companion_ui.theme import accessibility
from companion_ui.theme.paint import SMOOTH

_SCREENS_KEPT = 4  # the TV, the console, its thumbnail, and pictures that go to no window
_THUMBNAIL = 0.5  # of the largest screen's scale, or less
_SAMPLES = 2  # each way, for a pixel of the thumbnail
_STRIP = 32  # device pixels: two pictures are compared in strips this wide


@dataclass
class _Copy:
    made_for: object  # the scale, the turn and the accessibility settings
    image: QImage
    to_image: QTransform
    offset: QPoint  # of the image, from the device pixel that the item's origin falls on
    stale: QRect | None
    trimmed: bool = False
    placed_for: object = None
    place: QPoint = field(default_factory=QPoint)
    plain: QTransform = field(default_factory=QTransform)  # makes a painter count device pixels


class Pixels:
    """With a `ground` colour under them they are opaque, and so quicker to copy."""

    def __init__(
        self, bounds: QRectF, ground: QColor | None = None, *, composed: bool = False
    ) -> None:
        """`composed` ones are drawn from other pixels, which each screen has at its own scale."""
        self._bounds, self._ground, self._composed = bounds, ground, composed
        self._copies: dict[int, _Copy] = {}

    def __bool__(self) -> bool:
        """Whether it has been seen on any screen."""
        return bool(self._copies)

    def copy(self) -> "Pixels":
        """To go on from, while these stay as they are."""
        twin = Pixels(self._bounds, self._ground, composed=self._composed)
        for key, one in self._copies.items():
            twin._copies[key] = replace(
                one,
                image=QImage(one.image),
                to_image=QTransform(one.to_image),
                offset=QPoint(one.offset),
                place=QPoint(one.place),
            )
        return twin

    def spoil(self, rect: QRectF) -> None:
        """That part is to be drawn again."""
        for copy in self._copies.values():
            if not (
                part := copy.to_image.mapRect(rect).toAlignedRect() & copy.image.rect()
            ).isEmpty():
                copy.stale = part if copy.stale is None else copy.stale | part

    @property
    def area(self) -> QRectF:
        """What the whole copies cover, in the item's coordinates."""
        area = QRectF()
        for copy in self._copies.values():
            if copy.stale is None and not copy.image.isNull():
                area |= copy.to_image.inverted()[0].mapRect(QRectF(copy.image.rect()))
        return area

    def trim_to_changes(self, newer: "Pixels") -> None:
        """For a picture that fades from over a `newer` one: keep only the part that differs."""
        for key, copy in self._copies.items():
            other = newer._copies.get(key)
            if copy.trimmed or other is None or copy.stale or other.stale:
                continue
            if (copy.to_image, copy.image.size()) == (other.to_image, other.image.size()):
                part = _difference(copy.image, other.image)
                copy.image = QImage() if part.isEmpty() else copy.image.copy(part)
                copy.to_image *= QTransform.fromTranslate(-part.x(), -part.y())
                copy.offset += part.topLeft()
                copy.place += part.topLeft()
                copy.trimmed = True

    def paint(
        self,
        painter: QPainter,
        screen: QWidget | None,
        draw: Callable[[QPainter], object] | None,
        shift: QPointF | None = None,
        *,
        pose: QTransform | None = None,
    ) -> None:
        """Copy the pixels, after calling `draw` for any that are missing. With no `draw`, copy
        them only if whole. `shift` is how far the item has moved, which it does by whole
        device pixels. A `pose` moves, turns or stretches the copy, in the item's coordinates."""
        device, world = painter.deviceTransform(), painter.worldTransform()
        key = getCppPointer(screen)[0] if screen else 0  # its Python wrapper may not last
        copy = self._copies.get(key)
        if copy is None or copy.placed_for != (device, world, accessibility.now()):
            copy = self._copies[key] = self._placed(self._copies.pop(key, None), device, shift)
            copy.placed_for, copy.plain = (
                (device, world, accessibility.now()),
                device.inverted()[0] * world,
            )
            self._copies = dict([*self._copies.items()][-_SCREENS_KEPT:])
        if copy.stale is not None:
            if draw is None:
                return
            self._paint_or_shrink(copy, _larger_view(screen, device), draw)
        plain = copy.plain if pose is None else copy.plain * world.inverted()[0] * pose * world
        painter.setWorldTransform(plain)
        painter.drawImage(copy.place, copy.image)
        painter.setWorldTransform(world)

    def prepare(self, view: QGraphicsView, draw: Callable[[QPainter], object]) -> _Copy:
        """The copy that this view will show, painted now if it has not been yet."""
        key, device = getCppPointer(view.viewport())[0], _to_device(view)
        copy = self._copies[key] = self._placed(self._copies.get(key), device, None)
        copy.placed_for = None
        if copy.stale is not None:
            self._paint_or_shrink(copy, _larger_view(view.viewport(), device), draw)
        return copy

    def _paint_or_shrink(
        self, copy: _Copy, larger: QGraphicsView | None, draw: Callable[[QPainter], object]
    ) -> None:
        if larger and copy.stale == copy.image.rect() and not self._composed:
            draw = partial(_draw_shrunk, self.prepare(larger, draw))
        self._freshen(copy, draw)

    def _placed(self, copy: _Copy | None, device: QTransform, shift: QPointF | None) -> _Copy:
        """The same copy in its new place, unless its pixels no longer fit the screen's."""
        origin = device.map(-shift if shift else QPointF())
        whole = origin.toPoint()
        turn = device.m11(), device.m12(), device.m21(), device.m22()
        made_for = turn, accessibility.now()
        if copy is None or copy.made_for != made_for:
            between = origin.x() - whole.x(), origin.y() - whole.y()
            copy = self._blank(made_for, QTransform(*turn, *between))
        moved = QPoint(int(device.dx() - origin.x()), int(device.dy() - origin.y()))
        copy.place = whole + moved + copy.offset
        return copy

    def _blank(self, made_for: object, placed: QTransform) -> _Copy:
        exact, forms = placed.mapRect(self._bounds), QImage.Format
        if self._ground:
            area, form = exact.toRect(), forms.Format_RGB32
        else:
            area, form = exact.toAlignedRect(), forms.Format_ARGB32_Premultiplied
        image = QImage(area.size(), form)
        to_image = placed * QTransform.fromTranslate(-area.x(), -area.y())
        return _Copy(made_for, image, to_image, area.topLeft(), image.rect())

    def _freshen(self, copy: _Copy, draw: Callable[[QPainter], object]) -> None:
        stale, copy.stale = copy.stale, None  # so that a drawing that fails does so only once
        if stale is None:
            return
        with QPainter(copy.image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(stale, self._ground or Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            if stale != copy.image.rect():
                painter.setClipRect(stale)
            painter.setRenderHints(SMOOTH)
            painter.setTransform(copy.to_image)
            draw(painter)


def _to_device(view: QGraphicsView) -> QTransform:
    ratio = view.devicePixelRatioF()
    return view.viewportTransform() * QTransform.fromScale(ratio, ratio)


def _scale(transform: QTransform) -> float:
    return math.hypot(transform.m11(), transform.m12())


def _larger_view(screen: QWidget | None, device: QTransform) -> QGraphicsView | None:
    """For a thumbnail, the TV: shrinking its pixels is quicker than painting them again."""
    view = screen.parentWidget() if screen else None
    if not isinstance(view, QGraphicsView) or _scale(device) != _scale(_to_device(view)):
        return None
    for other in view.scene().views():
        if other.isVisible() and _scale(device) <= _THUMBNAIL * _scale(_to_device(other)):
            return other
    return None


def _draw_shrunk(large: _Copy, painter: QPainter) -> None:
    painter.setTransform(large.to_image.inverted()[0], combine=True)
    whole, shrink = large.image.rect(), _scale(painter.transform())
    width = math.ceil(whole.width() * shrink)
    # Averaging every pixel would take three times as long as averaging a sample of them.
    sample = large.image.scaledToWidth(min(_SAMPLES * width, whole.width()))
    small = sample.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
    painter.drawImage(QRectF(whole), small)


def _difference(one: QImage, two: QImage) -> QRect:
    """A rectangle outside which two images of one size are the same."""

    def span(strips: list[QRect]) -> QRect:
        def first(order: Iterable[QRect]) -> QRect:
            return next((part for part in order if one.copy(part) != two.copy(part)), QRect())

        return (first(strips) | first(reversed(strips))) & one.rect()

    width, height = one.width(), one.height()
    rows = span([QRect(0, y, width, _STRIP) for y in range(0, height, _STRIP)])
    if rows.isEmpty():
        return rows
    return span([QRect(x, rows.y(), _STRIP, rows.height()) for x in range(0, width, _STRIP)])
