"""The canvas's speed at 1920x1080, against its two targets. `python dev.py bench` runs this.

It exits with status 1 if a target is missed. The two sides of a ratio take turns, so that a busy
machine slows both alike.
"""

import math
import os
import platform
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QWidget

from companion.ink.access import Access
from companion.ink.geometry import Points
from companion.ink.marks import Stroke
from companion.ink.view import OPEN
from companion.store.campaign import Campaign
from companion_ui.canvas.shapes import INKS, PAPER, path_of, round_pen
from companion_ui.canvas.stage_item import MapItem
from companion_ui.canvas.surface import Surface
from companion_ui.canvas.tools.easel import Easel
from companion_ui.canvas.tools.marking import Pen

SIZE = 1920, 1080
SPREAD = 7680, 4320
POINTS = 60
MOST_FOR_A_POINT = 1.5
LEAST_FOR_A_ZOOM = 10
LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
NO_KEY = Qt.KeyboardModifier.NoModifier


def scribbles(count):
    chance = random.Random(count)
    for _ in range(count):
        x, y = (chance.uniform(0, side) for side in SPREAD)
        heading, points = chance.uniform(0, math.tau), []
        for _ in range(POINTS):
            heading += chance.uniform(-0.4, 0.4)
            x, y = x + 4 * math.cos(heading), y + 4 * math.sin(heading)
            points.append((x, y))
        yield Stroke(Points.of(points))


def milliseconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - start)


class Canvas(QWidget):
    """The editor's own surface on a real campaign file, fitted to the whole map."""

    def __init__(self, folder, strokes):
        super().__init__()
        path = folder / f"{len(strokes)}.campaign"
        with Campaign.create(path, "Benchmark") as campaign:
            campaign.maps.create().add(1, "prepared", *strokes)
        self.campaign = Campaign.open(path)
        self.opening = milliseconds(self._open)
        self.building = milliseconds(self.sharpen)

    def _open(self):
        easel = Easel(self.campaign.maps.open(1), Access.drawer(1), self)
        self.surface = Surface(easel, Pen(easel), None, self)
        self.surface.resize(*SIZE)
        self.resize(*SIZE)
        self.show()

    def put_on_stage(self):
        self.stage = QGraphicsView()
        self.stage.setScene(QGraphicsScene(0, 0, *SIZE, self.stage))
        self.stage.scene().addItem(sheet := MapItem(QRectF(96, 54, 1182, 780)))
        sheet.show_map(self.surface.easel.map, OPEN)
        sheet.set_frame(self.surface.easel.seen)
        self.stage.resize(*SIZE)
        self.stage.show()
        self.sharpen()

    def sharpen(self):
        QApplication.processEvents()
        while not self.surface.sharp:
            QApplication.processEvents()
        QApplication.processEvents()

    def mouse(self, kind, place):
        """The event, and the painting that it causes."""
        button = NO_BUTTON if kind == QEvent.Type.MouseMove else LEFT
        held = NO_BUTTON if kind == QEvent.Type.MouseButtonRelease else LEFT
        QApplication.sendEvent(self.surface, QMouseEvent(kind, place, place, button, held, NO_KEY))
        for _ in range(2):  # a scene gathers its changes in one pass, and paints in the next
            QApplication.processEvents()

    def zoom(self, notches):
        middle, turn = QPointF(*SIZE) / 2, QPoint(0, round(120 * notches))
        phase = Qt.ScrollPhase.NoScrollPhase
        wheel = QWheelEvent(middle, middle, QPoint(), turn, NO_BUTTON, NO_KEY, phase, False)
        QApplication.sendEvent(self.surface, wheel)
        self.surface.repaint()


class ItemPerStroke(QGraphicsView):
    """The obvious way to build a canvas in Qt, with the same pen and antialiasing."""

    def __init__(self, strokes):
        super().__init__()
        self.setScene(QGraphicsScene(self))
        for stroke in strokes:
            pen = round_pen(INKS[stroke.ink], stroke.width)
            self.scene().addPath(path_of([tuple(stroke.points)]), pen)
        self.setBackgroundBrush(PAPER)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.resize(*SIZE)
        self.show()
        self.fitInView(self.scene().itemsBoundingRect(), Qt.AspectRatioMode.KeepAspectRatio)
        QApplication.processEvents()

    def zoom(self, notches):
        self.scale(1.2**notches, 1.2**notches)
        self.viewport().repaint()


def pen_times(canvases):
    """For each canvas, the median cost of a live point and of lifting the pen."""
    points, lifts = [[] for _ in canvases], [[] for _ in canvases]
    before = [len(canvas.surface.easel.map.marks) for canvas in canvases]
    for line in range(12):
        path = [QPointF(400 + 8 * n, 200 + 55 * line + 40 * math.sin(n / 6)) for n in range(POINTS)]
        for canvas in canvases:
            canvas.mouse(QEvent.Type.MouseButtonPress, path[0])
        for place in path[1:]:
            for canvas, taken in zip(canvases, points, strict=True):
                taken.append(milliseconds(canvas.mouse, QEvent.Type.MouseMove, place))
        for canvas, taken in zip(canvases, lifts, strict=True):
            taken.append(milliseconds(canvas.mouse, QEvent.Type.MouseButtonRelease, path[-1]))
            canvas.sharpen()
    assert [len(canvas.surface.easel.map.marks) - 12 for canvas in canvases] == before
    return [map(statistics.median, times) for times in (points, lifts)]


def zoom_times(views):
    times = [[] for _ in views]
    for notches in [0.25] * 8 + [-0.25] * 12 + [0.25] * 4:
        for view, taken in zip(views, times, strict=True):
            taken.append(milliseconds(view.zoom, notches))
    return map(statistics.median, times)


def main(folder):
    os.environ["COMPANION_HOME"] = str(folder)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    empty, full = Canvas(folder, []), Canvas(folder, list(scribbles(50_000)))
    empty.surface.look_at(full.surface.easel.seen)
    empty.sharpen()
    (bare, crowded), (bare_lift, crowded_lift) = pen_times([empty, full])
    for canvas in (empty, full):
        canvas.put_on_stage()
    (bare_staged, crowded_staged), _ = pen_times([empty, full])
    strokes = list(scribbles(10_000))
    tiled = Canvas(folder, strokes)
    ours, theirs = zoom_times([tiled, ItemPerStroke(strokes)])
    figures = {
        "A live pen point, empty map": bare,
        "A live pen point, 50,000 strokes": crowded,
        "The same with the stage, empty map": bare_staged,
        "The same with the stage, 50,000 strokes": crowded_staged,
        "A zoom frame, 10,000 strokes": ours,
        "A zoom frame, an item for each stroke": theirs,
        "Sharp again after zooming, 10,000 strokes": milliseconds(tiled.sharpen),
        "Saving a stroke, empty map": bare_lift,
        "Saving a stroke, 50,000 strokes": crowded_lift,
        "Opening 50,000 strokes": full.opening,
        "Drawing all 50,000, across frames": full.building,
    }
    for name, figure in figures.items():
        print(f"{name:44}{figure:9.2f} ms")
    point, zoom = max(crowded / bare, crowded_staged / bare_staged), theirs / ours
    targets = {
        f"A point costs {point:.2f} times as much on the full map; at most {MOST_FOR_A_POINT}": (
            point <= MOST_FOR_A_POINT
        ),
        f"A zoom frame is {zoom:.0f} times quicker; at least {LEAST_FOR_A_ZOOM}": (
            zoom >= LEAST_FOR_A_ZOOM
        ),
    }
    print()
    for target, met in targets.items():
        print(f"{target}: {'met' if met else 'MISSED'}")
    for canvas in (empty, full, tiled):
        canvas.campaign.close()
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    application = QApplication([])
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(main(Path(temporary)))
