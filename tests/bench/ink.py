"""The map editor and the stage's map at 1920x1080, on maps far larger than any real one."""

import inspect
import math

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QWidget

from companion.ink.access import Access
from companion.ink.view import OPEN
from companion.store.campaign import Campaign
from companion_ui.maps.editor.surface import Surface
from companion_ui.maps.render.shapes import INKS, PAPER, path_of, round_pen
from companion_ui.maps.stage_item import MapItem
from companion_ui.maps.tools.context import ToolContext
from companion_ui.maps.tools.marking import Pen
from tests.bench import campaigns
from tests.bench.campaigns import POINTS
from tests.bench.figures import Figure, from_pairs, milliseconds

SIZE = 1920, 1080
LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
NO_KEY = Qt.KeyboardModifier.NoModifier


def ink(shop):
    many, some = shop.size((50_000, 10_000), (40, 20))
    paths = [shop.copy(campaigns.drawn(shop, count)) for count in (0, many, some)]
    return shop.apart(_measure, paths, many, some, shop.size(12, 1))


class Canvas(QWidget):
    """The editor's own surface on a real campaign file, fitted to the whole map."""

    def __init__(self, path, access=None):
        super().__init__()
        self._access = access or Access.drawer(1)
        self.campaign = Campaign.open(path)
        self.spells = []  # of work, between two looks at the input
        reading = self.campaign.maps.opening(1)  # as the sketchbook's progress card runs it
        while inspect.getgeneratorstate(reading) != inspect.GEN_CLOSED:
            self.spells.append(milliseconds(next, reading, None))
        self.spells.append(milliseconds(self._open))
        while not self.surface.sharp:
            self.spells.append(milliseconds(QApplication.processEvents))
        self.sharpen()

    def _open(self):
        context = ToolContext(self.campaign.maps.open(1), self._access, self)
        self.surface = Surface(context, Pen(context), None, self)
        self.surface.resize(*SIZE)
        self.resize(*SIZE)
        self.show()

    def put_on_stage(self):
        self.stage = QGraphicsView()
        self.stage.setScene(QGraphicsScene(0, 0, *SIZE, self.stage))
        self.stage.scene().addItem(sheet := MapItem(QRectF(96, 54, 1182, 780)))
        sheet.show_map(self.surface.context.map, OPEN)
        sheet.set_frame(self.surface.context.seen)
        self.stage.resize(*SIZE)
        self.stage.show()
        assert QTest.qWaitForWindowExposed(self.stage)
        self.stage.viewport().repaint()
        while sheet.filling_in:
            QApplication.processEvents()
            if not sheet.filling_in:  # a paint finds out whether there is more to do
                self.stage.viewport().repaint()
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


def pen_times(canvases, lines):
    """The costs of each live point and of each lift of the pen, a figure for each canvas."""
    points, lifts = [[] for _ in canvases], [[] for _ in canvases]
    before = [len(canvas.surface.context.map.marks) for canvas in canvases]
    for line in range(lines):
        path = [QPointF(400 + 8 * n, 200 + 55 * line + 40 * math.sin(n / 6)) for n in range(POINTS)]
        for canvas in canvases:
            canvas.mouse(QEvent.Type.MouseButtonPress, path[0])
        for place in path[1:]:
            for canvas, taken in zip(canvases, points, strict=True):
                taken.append(milliseconds(canvas.mouse, QEvent.Type.MouseMove, place))
        for canvas, taken in zip(canvases, lifts, strict=True):
            taken.append(milliseconds(canvas.mouse, QEvent.Type.MouseButtonRelease, path[-1]))
            canvas.sharpen()
    assert [len(canvas.surface.context.map.marks) - lines for canvas in canvases] == before
    return [list(zip(*times, strict=True)) for times in (points, lifts)]


def zoom_times(views):
    times = [[] for _ in views]
    for notches in [0.25] * 8 + [-0.25] * 12 + [0.25] * 4:
        for view, taken in zip(views, times, strict=True):
            taken.append(milliseconds(view.zoom, notches))
    return list(zip(*times, strict=True))


def _measure(paths, many, some, lines):
    empty, full, tiled = map(Canvas, paths)
    empty.surface.look_at(full.surface.context.seen)
    empty.sharpen()
    points, lifts = pen_times([full, empty], lines)
    for canvas in (empty, full):
        canvas.put_on_stage()
    staged, _ = pen_times([full, empty], lines)
    zooms = zoom_times([tiled, ItemPerStroke(campaigns.scribbles(some))])
    for canvas in (empty, full, tiled):
        canvas.campaign.close()
    crowded = f"{many:,} strokes"
    return [
        from_pairs(f"A live pen point, {crowded}", "an empty map", points, 1.5),
        from_pairs("The same, with the stage showing it too", "an empty map", staged, 1.5),
        from_pairs(f"Lifting the pen and saving, {crowded}", "an empty map", lifts, None),
        from_pairs(f"A zoom frame, {some:,} strokes", "an item for each stroke", zooms, 0.1),
        Figure(f"Opening {crowded}, until all are drawn", sum(full.spells), "ms"),
        Figure("The longest that it takes no input meanwhile", max(full.spells), "ms"),
    ]
