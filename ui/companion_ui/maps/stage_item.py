"""The stage's item for a map: its parchment, its heading, and what the table may see of it."""

import math
import time
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from companion.ink.geometry import Box, Point, box_at, enclosing
from companion.ink.map import Map
from companion.ink.play.spreading import spread
from companion.ink.view import TABLE, MapView, Sight, Token
from companion_ui.maps.render.fog_banks import PALE
from companion_ui.maps.render.live_view import Watch
from companion_ui.maps.render.parchment import MARGIN, draw_compass, draw_map_parchment, draw_rule
from companion_ui.maps.render.pins import draw_pins, pin_rects
from companion_ui.maps.render.renderer import Change, is_crowded
from companion_ui.maps.render.shapes import FOG, box_of, rect_of
from companion_ui.maps.render.tiles import Tiles
from companion_ui.maps.render.tokens import DrawEmblem, Ping, draw_counters
from companion_ui.stage.pixel_cache import Pixels
from companion_ui.theme import motion, palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.paint import around, downward, inset, saved
from companion_ui.theme.shadows import draw_glow, draw_shadow
from companion_ui.theme.text import CENTRE, RIGHT, draw_paragraph, draw_text

HEADING = 104
FOG_LIFTS = 900

_TOKEN, _PING, _PIN = 31, 60, 40
_UNEXPLORED = QRectF(-125, -24, 250, 48)
_SKY = 270, 90  # the room that it needs
_SLICE = 0.03  # seconds
_SLICES_A_PICTURE = (
    20  # showing the work so far draws the whole parchment again, so it is done seldom
)
_CUT_IN_SLICES = 600  # marks, which is more than a dealt district has
_SIZES_KEPT = 3  # the TV, the console's small copy of it, and a screenshot


class MapItem(QGraphicsObject):
    """It watches its map, so ink, fog and pings arrive by themselves."""

    def __init__(self, rect: QRectF, draw_emblem: DrawEmblem | None = None) -> None:
        super().__init__()
        self.animated = True  # if not, a change shows at once
        self._rect, self._draw_emblem = QRectF(rect), draw_emblem
        self._watch: Watch | None = None
        self._pixels = Pixels(self.boundingRect())  # of all but wet ink and pings
        self._tiles: dict[float, Tiles] = {}  # of a crowded map, by scale
        self._builder = QTimer(self, singleShot=True, interval=0)
        self._builder.timeout.connect(self._build_on)
        self._coming: tuple[Map, Sight] | None = None
        self._cutter = QTimer(self, singleShot=True, interval=0)
        self._cutter.timeout.connect(self._cut_on)
        self._unfinished: tuple[Tiles, Box] | None = None
        self._slices = 0
        self._heading, self._notice = ("", ""), ""
        self._frame: Box | None = None
        self._tokens: tuple[Token, ...] = ()
        self._camera = QTransform()
        self._written: list[QRectF] = []
        self._unexplored: QPointF | None = None
        self._aimed: object = None
        self._before: Pixels | None = None
        self._fade = QVariantAnimation(self)
        self._fade.setStartValue(1.0)
        self._fade.setEndValue(0.0)
        self._fade.valueChanged.connect(self._repaint)
        self._fade.finished.connect(self._end_fade)
        self._ping = Ping(self)
        self._ping.changed.connect(self._pinging)
        self._ping_area = QRectF()

    def show_map(self, map: Map | None, sight: Sight = TABLE) -> None:
        shown = (self._watch.map, self._watch.sight) if self._watch else self._coming
        if shown == ((map, sight) if map else None):
            return
        large = map is not None and len(map.marks) >= _CUT_IN_SLICES
        self._coming = (map, sight) if map and large else None
        self._watch_over(None if large else map, sight)
        if large:
            self._cutter.start()

    def _cut_on(self, patience: float = _SLICE) -> None:
        """A large map is cut to the fog between events, and is shown when that is done."""
        deadline = time.perf_counter() + patience
        while self._coming:
            map, sight = self._coming
            if map.work_ahead(sight):
                self._coming = None
                self._watch_over(map, sight)
            elif time.perf_counter() > deadline:
                self._cutter.start()
                return

    def _watch_over(self, map: Map | None, sight: Sight) -> None:
        if self._watch:
            self._watch.stop()
        self._watch, self._tiles = Watch(map, sight, self) if map else None, {}
        self._end_fade()
        self._ping.clear()
        if self._watch:
            self._watch.changing.connect(self._changing)
            self._watch.changed.connect(self._changed)
            self._watch.wetted.connect(self._wetted)
            self._watch.pinged.connect(self._ping.start)
        self._aim()
        self._redraw()

    def set_rect(self, rect: QRectF) -> None:
        if rect != self._rect:
            self.prepareGeometryChange()
            self._rect = QRectF(rect)
            self._pixels = Pixels(self.boundingRect())
            self._end_fade()
            self._aim()

    def set_heading(self, title: str, aside: str = "") -> None:
        if (title, aside) != self._heading:
            self._heading = title, aside
            self._redraw()

    def set_notice(self, text: str) -> None:
        """Words for the middle of the parchment, for as long as nothing is drawn on it."""
        if text != self._notice:
            self._notice = text
            self._redraw()

    def set_frame(self, frame: Box | None) -> None:
        """The part of the map to show. With None it shows all that is known."""
        if frame != self._frame:
            self._begin_fade(motion.TURN_GLOW)
            self._frame = frame
            self._aim()

    def set_tokens(self, tokens: Iterable[Token]) -> None:
        if (tokens := tuple(tokens)) != self._tokens:
            if {token.key for token in self._tokens} - {token.key for token in tokens}:
                self._end_fade()  # a monster that has been hidden must not linger
            self._tokens = tokens
            self._aim()

    def place_of(self, point: Point) -> QPointF:
        """Where a point of the map is, in the item's own coordinates."""
        return self._camera.map(QPointF(*point))

    @property
    def filling_in(self) -> bool:
        """Whether a crowded map is still being drawn."""
        return self._builder.isActive() or self._coming is not None

    def boundingRect(self) -> QRectF:
        return inset(self._rect, -30)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        # A picture that goes to no window gets no second frame, so it is drawn whole.
        patience = _SLICE if widget else math.inf
        if not widget:
            self._cut_on(patience)
        self._pixels.paint(painter, widget, partial(self._draw, patience=patience))
        if self._before is not None:
            self._before.trim_to_changes(self._pixels)
            with saved(painter):
                painter.setOpacity(painter.opacity() * self._fade.currentValue())
                self._before.paint(painter, widget, None)
        if self._watch and (self._watch.wet or self._ping.at):
            self._draw_live(painter, self._watch)

    @property
    def _window(self) -> QRectF:
        return self._rect.adjusted(MARGIN, HEADING, -MARGIN, -MARGIN)

    def _shown_tokens(self) -> list[Token]:
        return [t for t in self._tokens if self._watch and self._watch.view.shows(t)]

    def _aim(self) -> None:
        """Choose the camera from public things alone, so that it gives nothing away."""
        if self._watch is None:
            return
        view, tokens = self._watch.view, self._shown_tokens()
        frame = self._frame or _round_about(view, tokens)
        camera = self._camera_on(frame)
        sky = self._open_sky(self._watch, camera)
        if sky is None and self._frame is None and view.city:  # a city fills all of its frame
            spare = 1 - (_SKY[0] + 10) / self._window.width()
            wider = self._camera_on(frame._replace(right=frame.left + (frame.width + PALE) / spare))
            sky = self._open_sky(self._watch, wider)
            camera = camera if sky is None else wider
        self._camera, unexplored, self._unexplored = camera, self._unexplored, sky
        figures = self._watch.renderer.figures_near(tokens)
        self._written = [self._camera.mapRect(rect_of(box)) for box in figures]
        self._written += pin_rects(view.key, self._camera, _PIN)
        aimed = self._camera, self._written, self._shown_tokens(), view.key, not view.box
        if aimed != self._aimed:
            self._aimed = aimed
            self._redraw()
        elif unexplored != self._unexplored:
            for centre in filter(None, (unexplored, self._unexplored)):
                self._redraw(inset(_UNEXPLORED, -48).translated(centre))

    def _camera_on(self, frame: Box) -> QTransform:
        window, (x, y) = self._window, frame.centre
        scale = min(window.width() / max(frame.width, 64), window.height() / max(frame.height, 64))
        middle = window.center()
        return QTransform(scale, 0, 0, scale, middle.x() - x * scale, middle.y() - y * scale)

    def _open_sky(self, watch: Watch, camera: QTransform) -> QPointF | None:
        """Where there is room in the fog to write "Unexplored"."""
        if watch.sight != TABLE:
            return None
        seen, scale = box_of(camera.inverted()[0].mapRect(self._window)), camera.m11()
        used = [mark.box for _, mark in watch.view.marks[-200:]]
        used += [box_at(token.at, 200 / scale, 140 / scale) for token in self._shown_tokens()]
        place = watch.renderer.fog.open_sky(seen, _SKY[0] / scale, _SKY[1] / scale, used)
        return camera.map(QPointF(*place)) if place else None

    def _changing(self, view: MapView) -> None:
        assert self._watch
        before = self._watch.view
        if covered := view.clear.covered_since(before.clear):
            for tiles in self._tiles.values():  # what has been hidden again must not linger
                tiles.blot(covered, FOG)
            self._end_fade()
        elif view.clear.sweeps != before.clear.sweeps:
            self._begin_fade(FOG_LIFTS)

    def _changed(self, change: Change) -> None:
        for tiles in self._tiles.values():
            tiles.apply(change)
        self._aim()
        if change.redraw and not self._tiles:
            self._redraw()
        elif box := enclosing([*change.redraw, *(mark.box for _, mark in change.on_top)]):
            self._redraw(inset(self._camera.mapRect(rect_of(box)), -2))

    def _wetted(self, box: Box) -> None:
        if self._notice and self._watch and not self._watch.view.box:
            self._redraw()
        self.update(inset(self._camera.mapRect(rect_of(box)), -2))

    def _pinging(self) -> None:
        if self._ping_area:
            self.update(self._ping_area)
        if self._ping.at:
            self._ping_area = around(self.place_of(self._ping.at), 3.2 * _PING)
            self.update(self._ping_area)

    def _redraw(self, rect: QRectF | None = None) -> None:
        rect = self.boundingRect() if rect is None else rect & self.boundingRect()
        self._pixels.spoil(rect)
        self.update(rect)

    def _repaint(self) -> None:
        if self._before is not None and (area := self._before.area):
            self.update(area)

    def _begin_fade(self, milliseconds: int) -> None:
        if self.animated and self._watch and self._pixels:
            self._fade.stop()
            self._before, self._pixels = self._pixels, self._pixels.copy()
            self._fade.setDuration(milliseconds)
            self._fade.start()
            self.update()

    def _end_fade(self) -> None:
        self._fade.stop()
        if self._before is not None:
            self._repaint()
            self._before = None

    def _draw(self, painter: QPainter, patience: float) -> None:
        rect = self._rect
        wanted = painter.clipBoundingRect() if painter.hasClipping() else self.boundingRect()
        draw_shadow(painter, inset(rect, 4), 4)
        draw_map_parchment(painter, rect)
        drawn = self._coming or (self._watch and (self._watch.view.box or self._watch.wet))
        if self._notice and not drawn:
            font = story_font(44, italic=True)
            room = inset(self._window, 120, 60)
            draw_paragraph(painter, room, self._notice, font, palette.SEPIA, CENTRE, smallest=28)
        if self._watch:
            with saved(painter):
                painter.setClipRect(inset(rect, MARGIN), Qt.ClipOperation.IntersectClip)
                self._draw_map(painter, self._watch, inset(wanted, -2) & rect, patience)
        strip = QRectF(rect.topLeft(), rect.topRight() + QPointF(0, HEADING + 12))
        if wanted.intersects(strip):
            Pixels(strip).paint(painter, None, self._draw_heading)  # it rubs out, so on its own
        draw_rule(painter, rect)

    def _draw_map(self, painter: QPainter, watch: Watch, wanted: QRectF, patience: float) -> None:
        box = box_of(self._camera.inverted()[0].mapRect(wanted))
        with saved(painter):
            painter.setTransform(self._camera, combine=True)
            scale = math.hypot(painter.transform().m11(), painter.transform().m12())
            if not is_crowded(watch.view):
                self._tiles = {}
                watch.renderer.paint(painter, box, scale)
            else:
                tiles = self._tiles_at(scale, watch)
                if not tiles.build(box, patience):
                    waiting = self._unfinished and self._unfinished[1]
                    self._unfinished = tiles, enclosing([box, waiting]) or box
                    self._builder.start()
                tiles.paint(painter, box)
        if self._unexplored is not None:
            _draw_unexplored(painter, self._unexplored)
        draw_pins(painter, watch.view.key, self._camera, _PIN)
        laid = spread(watch.view, self._tokens, _TOKEN / self._camera.m11())
        placed = [(self.place_of(token.at), token) for token in laid]
        draw_counters(painter, placed, _TOKEN, self._window, self._written, self._draw_emblem)

    def _build_on(self) -> None:
        assert self._unfinished
        tiles, box = self._unfinished
        self._slices += 1
        wanted = tiles in self._tiles.values()
        if wanted and not tiles.build(box, _SLICE) and self._slices % _SLICES_A_PICTURE:
            self._builder.start()
        else:
            self._unfinished = None
            self._redraw()

    def _tiles_at(self, scale: float, watch: Watch) -> Tiles:
        tiles = self._tiles.pop(round(scale, 6), None) or Tiles(watch.renderer)
        self._tiles = dict([*self._tiles.items(), (round(scale, 6), tiles)][-_SIZES_KEPT:])
        tiles.zoom(scale)
        return tiles

    def _draw_live(self, painter: QPainter, watch: Watch) -> None:
        with saved(painter):
            painter.setClipRect(self._window, Qt.ClipOperation.IntersectClip)
            with saved(painter):
                painter.setTransform(self._camera, combine=True)
                watch.renderer.paint_over(painter, watch.wet)
            if self._ping.at:
                self._ping.draw(painter, self.place_of(self._ping.at), _PING)

    def _draw_heading(self, painter: QPainter) -> None:
        """On parchment of its own, into which the map fades, since the map there may be fog."""
        rect = self._rect
        draw_map_parchment(painter, rect)
        hem = QRectF(rect.left() - 2, rect.top() + HEADING - 14, rect.width() + 4, 28)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.fillRect(hem, downward(inset(hem, 0, 3), palette.faded(FOG, 0), FOG))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        title, aside = self._heading
        line = QRectF(rect.left() + 44, rect.top() + 24, rect.width() - 44 - 124, 64)
        draw_compass(painter, QPointF(rect.right() - 66, line.center().y() + 2), 39)
        right = line.adjusted(line.width() * 0.58, 0, 0, 0)
        taken = draw_paragraph(
            painter, right, aside, label_font(28), palette.SEPIA, RIGHT, leading=1.1
        )
        line.setRight(taken.left() - 24)
        room = inset(line, 0, -1)
        draw_paragraph(painter, room, title, title_font(48), palette.INK, smallest=28, leading=1.1)


def _draw_unexplored(painter: QPainter, centre: QPointF) -> None:
    words = _UNEXPLORED.translated(centre)
    draw_glow(painter, inset(words, 4, -14), 36, FOG, blur=12, opacity=1)
    draw_text(painter, words, "Unexplored", title_font(32), palette.IVORY, CENTRE, smallest=28)


def _round_about(view: MapView, tokens: list[Token]) -> Box:
    """In whole steps, so that the picture does not shift with every stroke."""
    known = enclosing([view.box, *(box_at(token.at, 160, 160) for token in tokens)])
    return (known or Box(0, 0, 1152, 640)).grown(40).on_grid().at_least(896, 480)
