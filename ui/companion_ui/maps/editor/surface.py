"""The part of the editor that shows the map and takes the gestures."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from companion.errors import CompanionError
from companion.ink.access import Access
from companion.ink.geometry import REACH, SQUARE, Box, Point
from companion_ui.maps.editor.pointers import Grip, Pointers
from companion_ui.maps.render.live_view import Watch
from companion_ui.maps.render.pins import PIN, draw_pins, pin_rects
from companion_ui.maps.render.renderer import Change
from companion_ui.maps.render.shapes import PAPER, box_of, point_of, rect_of
from companion_ui.maps.render.terrain import draw_grid
from companion_ui.maps.render.tiles import Tiles
from companion_ui.maps.render.tokens import TOKEN, DrawEmblem, Ping, draw_counters
from companion_ui.maps.tools.context import ToolContext
from companion_ui.maps.tools.editing import Eraser
from companion_ui.maps.tools.gm import Pan, Tokens, tool_at
from companion_ui.maps.tools.tool import Contact, Tool
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.paint import circle, fill, inset, polyline, rounded, stroke
from companion_ui.theme.text import CENTRE, draw_text

SMALLEST_ZOOM, LARGEST_ZOOM = 0.04, 6.0
BLANK_AREA = Box(0, 0, 1152, 640)

_SLICE = 0.008  # seconds of tile building between two looks at the input
_SLICES_A_PICTURE = 4  # since showing the work so far takes about as long as a slice
_PATIENCE = 0.05  # after an edit, so that wet ink is seldom seen to vanish before it dries
_EDGE = REACH - 4 * SQUARE
KEY_HINT = "Shift and arrows move the pointer · Enter clicks · Shift+Enter drags until Enter"

Camera = tuple[float, Point]
"""The zoom, and the point of the map that is in the middle."""


class Surface(QWidget):
    failed = Signal(str)
    pressed = Signal()
    edited = Signal()  # by anyone
    moved = Signal()  # the camera has

    def __init__(
        self, context: ToolContext, tool: Tool, emblem: DrawEmblem | None, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.context, self.tool, self._emblem = context, tool, emblem
        self.panning = False  # Space is held
        self.zoom, self._origin = 1.0, QPointF()
        self._fitted, self._blank = True, BLANK_AREA
        self._returning: Camera | None = None
        self._inviting = (
            context.access == Access.drawer(context.access.author) and not context.map.marks
        )
        self._using: Tool | None = None
        self._pointers = Pointers(self)
        self.key_at: Point | None = None  # the keyboard's pointer, once a key has called it up
        self._watch = Watch(context.map, context.access.sight, self)
        self._tiles = Tiles(self._watch.renderer, PAPER)
        self._zoomed = False
        self._ping = Ping(self)
        self._slices = count(1)
        self._builder = QTimer(self, singleShot=True, interval=0)
        self._builder.timeout.connect(self._build)
        self._watch.changed.connect(self._changed)
        self._watch.wetted.connect(self._wetted)
        self._watch.pinged.connect(self._ping.start)
        self._ping.changed.connect(self.update)
        context.stirred.connect(self.update)
        context.panned.connect(self._panned)
        for attribute in ("WA_AcceptTouchEvents", "WA_TabletTracking", "WA_OpaquePaintEvent"):
            self.setAttribute(Qt.WidgetAttribute[attribute])
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName("Map")
        self.setAccessibleDescription(KEY_HINT)
        self.setCursor(tool.cursor)

    @property
    def busy(self) -> bool:
        """Whether a gesture is under way."""
        return self._using is not None

    @property
    def sharp(self) -> bool:
        """Whether every tile in sight is up to date."""
        return self._tiles.ready(self.context.seen)

    def shut(self) -> None:
        self.cancel()
        self._builder.stop()
        self._watch.stop()

    def pick_up(self, tool: Tool) -> None:
        self.cancel()
        if tool is not self.tool:
            self.tool.put_down()
        self.tool = tool
        self.setCursor(tool.cursor)
        self.update()

    def place_of(self, point: Point) -> QPointF:
        return self._origin + QPointF(*point) * self.zoom

    def point_at(self, place: QPointF) -> Point:
        x, y = point_of((place - self._origin) / self.zoom)
        return min(max(x, -_EDGE), _EDGE), min(max(y, -_EDGE), _EDGE)

    def fit(self) -> None:
        box = self.context.view.box
        self.look_at(box.grown(56).at_least(896, 480) if box else self._blank)
        self._fitted = True

    def make_room(self, area: Box) -> None:
        """Show that much of a blank map, unless the view has been moved by hand."""
        self._blank = area
        if self._fitted and not self.context.view.box:
            self.fit()

    @property
    def camera(self) -> Camera | None:
        """None while it follows the whole map."""
        return self._returning or (None if self._fitted else (self.zoom, self.context.seen.centre))

    def return_to(self, camera: Camera | None) -> None:
        """For a surface that is new, and has yet to be given its size."""
        self._returning = camera

    def look_at(self, box: Box) -> None:
        zoom = min(self.width() / box.width, self.height() / box.height)
        self._aim(zoom, box.centre, QRectF(self.rect()).center())

    def bring_into_sight(self, point: Point) -> None:
        if not self.context.seen.grown(-PIN * self.context.pixel).holds(point):
            self._aim(self.zoom, point, QRectF(self.rect()).center())

    def zoom_by(self, factor: float) -> None:
        self.steer(QRectF(self.rect()).center(), factor, QPointF())

    def steer(self, about: QPointF, zoom: float, by: QPointF) -> None:
        self._aim(self.zoom * zoom, point_of((about - self._origin) / self.zoom), about + by)

    def press(self, place: QPointF, pressure: float | None, shift: bool, grip: Grip) -> None:
        self.pressed.emit()
        self.setFocus()
        if self._inviting or self.key_at:
            self.update()
        self.key_at = None
        self._fitted = self._inviting = False
        if grip == "pan" or self.panning:
            self._using = Pan(self.context)
        elif grip == "eraser":
            self._using = Eraser(self.context)
        else:
            self._using = tool_at(self.point_at(place), self.tool)
        self._using.press(Contact(self.point_at(place), pressure, shift))

    def drag(self, place: QPointF, pressure: float | None) -> None:
        if self._using:
            self._using.drag(Contact(self.point_at(place), pressure))

    def release(self) -> None:
        using, self._using = self._using, None
        if using:
            with self.reporting():
                using.release()
            self.edited.emit()

    def cancel(self) -> None:
        using, self._using = self._using, None
        if using:
            self._pointers.forget()
            using.cancel()

    def hover(self, place: QPointF | None) -> None:
        self.tool.hover(None if place is None else self.point_at(place))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except CompanionError as error:
            self.failed.emit(str(error))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.hover(None)
        elif event.type() in (QEvent.Type.FocusOut, QEvent.Type.Hide):
            self.panning = False
            self.cancel()
        return (event.isInputEvent() and self._pointers.handle(event)) or super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if camera := self._returning:
            self._returning = None
            self._aim(*camera, QRectF(self.rect()).center())
        elif self._fitted:
            self.fit()
        else:
            grown = event.size() - event.oldSize()
            was = QRectF(QPointF(), event.oldSize())
            # When the key opens beside the map, all that was in sight stays in sight.
            zoom = 1 if grown.height() else self.width() / max(was.width(), 1)
            self.steer(was.center(), zoom, QPointF(grown.width(), grown.height()) / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._tiles.zoom(self.zoom * self.devicePixelRatioF())
        if not self.sharp:
            # A zoom frame only stretches what there is. The next moment of rest builds anew.
            if not self._zoomed:
                self._tiles.build(self.context.seen, _SLICE)
            self._builder.start()
        self._zoomed = False
        box = box_of(self._camera.inverted()[0].mapRect(QRectF(event.rect())))
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), PAPER)
            painter.setTransform(self._camera)
            self._tiles.paint(painter, box)
            if self.context.grid and self.zoom >= 0.3:
                draw_grid(painter, box.grown(2 * self.context.pixel), self.context.pixel)
            self._watch.renderer.paint_over(painter, self._watch.wet)
            (self._using or self.tool).draw_over(painter)
            painter.resetTransform()
            self._draw_table(painter)
            self._draw_key_pointer(painter)

    @property
    def _camera(self) -> QTransform:
        return QTransform(self.zoom, 0, 0, self.zoom, self._origin.x(), self._origin.y())

    def _aim(self, zoom: float, point: Point, place: QPointF) -> None:
        """Put that point of the map at that place on the screen."""
        zoom = min(max(zoom, SMALLEST_ZOOM), LARGEST_ZOOM)
        self._zoomed |= zoom != self.zoom and self.isVisible()
        x, y = (min(max(along, -REACH), REACH) for along in point)
        self.zoom, self._origin, self._fitted = zoom, place - QPointF(x, y) * zoom, False
        self.context.pixel = 1 / zoom
        self.context.seen = box_of(self._camera.inverted()[0].mapRect(QRectF(self.rect())))
        self._tiles.zoom(zoom * self.devicePixelRatioF())
        self.moved.emit()
        self.update()

    def _panned(self, across: float, down: float) -> None:
        self.steer(QRectF(self.rect()).center(), 1, QPointF(across, down) * self.zoom)

    def _build(self) -> None:
        if not self._tiles.build(self.context.seen, 2 * _SLICE):
            self._builder.start()
            if next(self._slices) % _SLICES_A_PICTURE:
                return
        self._zoomed = True  # the frame that shows this work need do no more of it
        self.update()

    def _changed(self, change: Change) -> None:
        self._inviting = False
        self._tiles.apply(change)
        self._tiles.build(self.context.seen, _PATIENCE)
        self.update()
        self.edited.emit()

    def _wetted(self, box: Box) -> None:
        self.update(inset(self._camera.mapRect(rect_of(box)), -2).toAlignedRect())

    def _draw_table(self, painter: QPainter) -> None:
        """What the game has put on the map: the stage's frame, the tokens, a ping."""
        context = self.context
        if self._inviting:
            words = "Drag out two rooms and join them, or take up the City tools"
            font, ink = story_font(26, italic=True), palette.SEPIA
            draw_text(
                painter, inset(QRectF(self.rect()), 20), words, font, ink, CENTRE, smallest=14
            )
        if context.frame and context.access.directs:
            frame = self._camera.mapRect(rect_of(context.frame))
            stroke(painter, rounded(frame, 0), palette.NAVY, 2)
            tab = QRectF(frame.left() - 1, frame.bottom(), 92, 24)
            fill(painter, rounded(tab, 0), palette.NAVY)
            draw_text(painter, tab, "On the TV", label_font(16, bold=True), palette.IVORY, CENTRE)
        tokens = {token.key: token for token in context.laid_tokens()}
        if isinstance(self._using, Tokens) and (carried := self._using.carried):
            tokens[carried.key] = carried
        placed = [(self.place_of(token.at), token) for token in tokens.values()]
        figures = self._watch.renderer.figures_near(tokens.values())
        written = [self._camera.mapRect(rect_of(box)) for box in figures]
        key = [one for one in self._watch.view.key if context.seen.meets(one.pin.box)]
        draw_pins(painter, key, self._camera, PIN, context.pin)
        written += pin_rects(key, self._camera, PIN)
        lit = context.pointing.lit
        draw_counters(painter, placed, TOKEN, QRectF(self.rect()), written, self._emblem, lit, 0.73)
        if self._ping.at:
            self._ping.draw(painter, self.place_of(self._ping.at), 40)

    def _draw_key_pointer(self, painter: QPainter) -> None:
        if self.key_at is None:
            return
        centre = self.place_of(self.key_at)
        x, y = centre.x(), centre.y()
        shape = circle(centre, 9)
        shape.addPath(polyline((x - 18, y), (x + 18, y)))
        shape.addPath(polyline((x, y - 18), (x, y + 18)))
        stroke(painter, shape, palette.IVORY, 6)
        stroke(painter, shape, palette.RED if self.busy else palette.NAVY, 2.5)
