"""A map's pixels, cached in squares, so that the cost of a frame does not grow with the map."""

import math
import time
from collections.abc import Generator, Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from companion.ink.geometry import Box, enclosing
from companion_ui.maps.render.renderer import Change, Renderer
from companion_ui.maps.render.shapes import box_of, cells, rect_of
from companion_ui.theme.paint import SMOOTH

SIDE = 256

_WHOLE = QRect(0, 0, SIDE, SIDE)
_MOST_KEPT = 400  # 100 MB; a 4K screen shows 160
_MOST_BOXES = 64

_Cell = tuple[int, int]


class Tiles:
    """After a zoom the old tiles are stretched, until `build` has had time to make new ones."""

    def __init__(self, renderer: Renderer, paper: QColor | None = None) -> None:
        self._renderer, self._paper = renderer, paper
        self.scale = 1.0  # device pixels to a unit of the map
        self._tiles: dict[_Cell, QImage] = {}
        self._outdated: dict[_Cell, QRect] = {}  # the part of each, in its own pixels
        self._stretched: dict[_Cell, QImage] = {}
        self._stretched_scale = 1.0
        self._complete = False
        self._job: tuple[_Cell, Generator[None]] | None = None

    def zoom(self, scale: float) -> None:
        if math.isclose(scale, self.scale):
            return
        if self._complete or len(self._tiles) >= len(self._stretched):
            self._stretched, self._stretched_scale = self._tiles, self.scale
        self._drop_job()
        self.scale, self._tiles, self._outdated, self._complete = scale, {}, {}, False

    def apply(self, change: Change) -> None:
        boxes = change.redraw
        if len(boxes) > _MOST_BOXES:
            boxes = [box for box in [enclosing(boxes)] if box]
        if boxes or change.on_top:
            self._drop_job()
        for cell, tile in self._tiles.items():
            area = self._box(cell).grown(2 / self.scale)
            for box in boxes:
                if box.meets(area) and (part := self._part(cell, box)):
                    self._outdated[cell] = self._outdated.get(cell, QRect()) | part
            if marks := [drawn for drawn in change.on_top if drawn[1].box.meets(area)]:
                with self._painter(tile, cell) as painter:
                    self._renderer.paint_over(painter, marks)

    def blot(self, boxes: Sequence[Box], colour: QColor) -> None:
        """Cover at once what must not be seen while its tiles wait to be drawn again."""
        self._stretched = {}
        for cell, tile in self._tiles.items():
            with QPainter(tile) as painter:
                for box in boxes:
                    painter.fillRect(self._part(cell, box), colour)

    def ready(self, box: Box) -> bool:
        return not self._wanted(box)

    def build(self, box: Box, seconds: float = math.inf) -> bool:
        """Work on the tiles in `box`, from the middle out, and say whether all are now ready."""
        deadline, (x, y) = time.perf_counter() + seconds, box.centre
        wanted = sorted(self._wanted(box), key=lambda c: math.dist(self._box(c).centre, (x, y)))
        for cell in wanted:
            if self._job is None or self._job[0] != cell:
                self._drop_job()
                self._job = cell, self._make(cell)
            for _ in self._job[1]:
                if time.perf_counter() > deadline:
                    return False
            self._job = None
        self._complete, self._stretched = True, {}
        if len(self._tiles) > _MOST_KEPT:
            self._tiles = {cell: self._tiles[cell] for cell in self._cells(box)}
            self._outdated = {}
        return True

    def paint(self, painter: QPainter, box: Box) -> None:
        """Copy what there is of `box`. The painter is in the map's units, at this scale."""
        wanted = self._cells(box)
        painter.save()
        painter.setRenderHints(SMOOTH, False)
        if any(cell not in self._tiles for cell in wanted):
            side = SIDE / self._stretched_scale
            for (x, y), tile in self._stretched.items():
                if Box(x * side, y * side, (x + 1) * side, (y + 1) * side).meets(box):
                    painter.drawImage(QRectF(x * side, y * side, side, side), tile)
        painter.scale(1 / self.scale, 1 / self.scale)
        placed = painter.deviceTransform()
        painter.translate(round(placed.dx()) - placed.dx(), round(placed.dy()) - placed.dy())
        for x, y in wanted:
            if (x, y) in self._tiles:
                painter.drawImage(x * SIDE, y * SIDE, self._tiles[x, y])
        painter.restore()

    def _cells(self, box: Box) -> list[_Cell]:
        return cells(box, SIDE / self.scale, SIDE / self.scale)

    def _wanted(self, box: Box) -> list[_Cell]:
        return [c for c in self._cells(box) if c not in self._tiles or c in self._outdated]

    def _box(self, cell: _Cell) -> Box:
        side = SIDE / self.scale
        return Box(cell[0] * side, cell[1] * side, (cell[0] + 1) * side, (cell[1] + 1) * side)

    def _part(self, cell: _Cell, box: Box) -> QRect:
        """The pixels of a tile that a box touches."""
        scaled = rect_of(Box(*(side * self.scale for side in box)).grown(2))
        return (scaled.translated(-cell[0] * SIDE, -cell[1] * SIDE) & _WHOLE).toAlignedRect()

    def _painter(self, image: QImage, cell: _Cell, corner: QPoint | None = None) -> QPainter:
        """For the tile, or for a patch of it that begins at `corner`."""
        painter = QPainter(image)
        painter.translate(-QPoint(*cell) * SIDE - (corner or QPoint()))
        painter.scale(self.scale, self.scale)
        return painter

    def _make(self, cell: _Cell) -> Generator[None]:
        """A new tile, or only the part of an old one that is out of date."""
        yield
        forms, part = QImage.Format, self._outdated.get(cell, _WHOLE)
        form = forms.Format_RGB32 if self._paper else forms.Format_ARGB32_Premultiplied
        patch = QImage(part.size(), form)
        patch.fill(self._paper or Qt.GlobalColor.transparent)
        with self._painter(patch, cell, part.topLeft()) as painter:
            box = box_of(painter.transform().inverted()[0].mapRect(QRectF(patch.rect())))
            yield from self._renderer.steps(painter, box.grown(1 / self.scale), self.scale)
        if cell in self._outdated:
            with QPainter(self._tiles[cell]) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                painter.drawImage(part.topLeft(), patch)
            del self._outdated[cell]
        else:
            self._tiles[cell] = patch

    def _drop_job(self) -> None:
        if self._job:
            self._job[1].close()
            self._job = None
