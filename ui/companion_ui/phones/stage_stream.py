"""Streams the stage to a browser as JPEGs of the parts that have changed."""

import asyncio
import struct
import time
from collections.abc import Sequence

from PySide6.QtCore import QObject, QRect, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsScene

from companion_ui.screens.stage_director import StageDirector
from companion_ui.stage.canvas import CANVAS
from companion_ui.theme.images import encoded
from companion_ui.theme.paint import SMOOTH

_FRAME = 0.1  # seconds
_BEHIND = 0.02  # seconds after a change, so that the table's own windows and phones come first
_BLOCK = 16  # a patch on JPEG's own grid leaves no seam
_WHOLE = CANVAS.toRect()


class Broadcast(QObject):
    """Listens to the scene only while some screen is watching."""

    def __init__(self, director: StageDirector) -> None:
        super().__init__()
        self._director = director
        self._scene: QGraphicsScene | None = None
        self._feeds: list[StageFeed] = []
        self._image = QImage()
        self._unpainted = QRect()
        director.switched.connect(self._follow)

    def feed(self) -> "StageFeed":
        self._feeds.append(feed := StageFeed(self))
        self._follow()
        return feed

    def drop(self, feed: "StageFeed") -> None:
        self._feeds.remove(feed)
        self._follow()

    def _follow(self) -> None:
        self._director.streamed = bool(self._feeds)
        scene = self._director.scene if self._feeds else None
        if scene is self._scene:
            return
        if self._scene is not None:
            self._scene.changed.disconnect(self._changed)
        self._scene, self._image = scene, QImage()
        if scene is not None:
            scene.changed.connect(self._changed)
            self._changed([CANVAS])

    def _changed(self, rects: Sequence[QRectF]) -> None:
        for rect in rects:
            self._unpainted |= rect.toAlignedRect() & _WHOLE
        if not self._unpainted.isEmpty():
            for feed in self._feeds:
                feed.stirred.set()

    def paint(self) -> None:
        """Bring the picture up to date, and tell each feed where it differs."""
        rect, self._unpainted = _on_blocks(self._unpainted), QRect()
        if rect.isEmpty() or self._scene is None:
            return
        before = self._image.copy(rect)
        if self._image.isNull():
            self._image = QImage(_WHOLE.size(), QImage.Format.Format_RGB32)
        with QPainter(self._image) as painter:
            painter.setRenderHints(SMOOTH)
            self._scene.render(painter, QRectF(rect), QRectF(rect))
        if self._image.copy(rect) != before:
            for feed in self._feeds:
                feed.unsent |= rect

    def patch(self, rect: QRect) -> QImage:
        return self._image.copy(rect)


class StageFeed:
    def __init__(self, broadcast: Broadcast) -> None:
        self._broadcast = broadcast
        self.unsent = QRect(_WHOLE)
        self.stirred = asyncio.Event()
        self.stirred.set()
        self._due = 0.0

    async def frame(self) -> bytes:
        while True:
            await self.stirred.wait()
            await asyncio.sleep(max(_BEHIND, self._due - time.monotonic()))
            self.stirred.clear()
            self._due = time.monotonic() + _FRAME
            self._broadcast.paint()
            rect, self.unsent = self.unsent, QRect()
            if not rect.isEmpty():
                jpeg = await asyncio.to_thread(encoded, self._broadcast.patch(rect), "JPEG")
                return struct.pack(">HH", rect.x(), rect.y()) + jpeg

    def close(self) -> None:
        self._broadcast.drop(self)


def _on_blocks(rect: QRect) -> QRect:
    if rect.isEmpty():
        return rect
    left, top = (side // _BLOCK * _BLOCK for side in (rect.left(), rect.top()))
    right, bottom = ((side // _BLOCK + 1) * _BLOCK for side in (rect.right(), rect.bottom()))
    return QRect(left, top, right - left, bottom - top) & _WHOLE
