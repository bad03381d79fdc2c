"""Runs the editor's tools from a phone's touches, and renders the map for that phone."""

import asyncio
import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from companion.errors import Refusal
from companion.hands.messages import Drawing, Pick, Touch, Window
from companion.ink.geometry import REACH, SQUARE, Box, Point, box_at
from companion.ink.marks import Label, Picture
from companion.pictures.reading import read_picture
from companion.pictures.stored import check_photo
from companion.rules.hands import Board
from companion.rules.offers import Value
from companion.rules.seats import Seat
from companion.table.map_access import WITHHELD, copy_without_withheld, seat_map
from companion.table.map_import import ImportedMap, from_image
from companion.table.pin_reader import PinReader
from companion.table.table import Table
from companion_ui.maps.editor.label_input import label_words
from companion_ui.maps.editor.surface import BLANK_AREA
from companion_ui.maps.render.live_view import Watch
from companion_ui.maps.render.pins import PIN, draw_pins, pin_rects
from companion_ui.maps.render.shapes import PAPER, rect_of
from companion_ui.maps.render.terrain import draw_grid
from companion_ui.maps.render.tokens import TOKEN, DrawEmblem, draw_counters
from companion_ui.maps.tools.context import ToolContext
from companion_ui.maps.tools.tool import Contact
from companion_ui.phones.remote_key import key_news
from companion_ui.phones.remote_menu import RemoteMenu
from companion_ui.phones.remote_tools import INVITATION, RemoteTools
from companion_ui.theme.images import encoded
from companion_ui.theme.paint import SMOOTH, saved

MOST_PHOTOS = 6  # on one map

_LONGEST_GESTURE = 2000
_LEAST_SHOWN = 18 * SQUARE


class RemoteMapEditor(QObject):
    def __init__(
        self,
        table: Table[Any],
        seat: Seat,
        board: Board,
        stir: Callable[[], None],
        emblem: DrawEmblem | None,
    ) -> None:
        super().__init__()
        self._table, self._seat, self._stir, self._emblem = table, seat, stir, emblem
        self._board, self._held = board, seat_map(table, seat, board)
        self._window: Window | None = None
        self._box = BLANK_AREA
        self._watch: Watch | None = None
        self._stale, self._closed = True, False
        self._bars: object = None
        self._pins: object = None
        self._label: tuple[Label, int | None] | None = None
        self._then: list[Callable[[], None]] = []
        self._tools = RemoteTools(self._held.access, self._held.map)
        self._tools.context.token_radius = 0.75 * TOKEN
        self._menu = RemoteMenu(table, seat, self._tools.context)
        self._menu_sent: object = None
        # Kept in the campaign, so that no reconnect or restart turns Cover back into Lift.
        self._picks_name = f"map tools {board.role} {board.place}"
        if picks := table.draft(seat, self._picks_name):
            self._tools.restore(json.loads(picks))
            self._keep_picks()
        self.show(board)
        table.tv.watch(stir)

    def show(self, board: Board) -> None:
        self._stale |= board != self._board
        self._board, self._held = board, seat_map(self._table, self._seat, board)
        if self._held.trouble:
            raise Refusal(self._held.trouble)
        if (drawing := self._held.map) and self._watch is None:
            self._watch = Watch(drawing, self._held.access.sight, self)
            self._watch.changed.connect(self._redraw)
            context = self._tools.set_up(drawing)
            context.words_wanted.connect(self._want_words)
            context.token_moved.connect(self._move_token)
            context.pointing.changed.connect(self._redraw)
            context.frame_set.connect(self._frame)
        self._tools.context.tokens, self._tools.context.about = self._held.tokens, board.about

    def close(self) -> None:
        self._closed = True
        self._table.tv.unwatch(self._stir)
        self._tools.close()
        if self._watch:
            self._watch.stop()
            self._watch.deleteLater()

    def handle(self, message: Drawing) -> None:
        try:
            match message:
                case Window():
                    self._look(message)
                case Touch():
                    self._touch(message)
                case Pick(what="words"):
                    self._write_label(label_words(message.name))
                case Pick(what="pin"):
                    self._tools.context.choose_pin(
                        int(message.name[:12]) if message.name.isdecimal() else 0
                    )
                case Pick(what="menu"):
                    self._menu.pick(message.name)
                case Pick(what="carry on"):
                    self._carry_on()
                case Pick(what="option", name=name) if name == INVITATION and self._may_deal:
                    self._send(self._board.deal)
                    self._tools.turn_to_the_map()
                    if self._window:
                        self._look(self._window.model_copy(update={"box": None}))
                case Pick():
                    self._tools.pick(message, self._begin)
                    self._keep_picks()
            while self._then:  # made here, where a refusal can reach the phone
                self._then.pop(0)()
        finally:
            self._then.clear()
            if not isinstance(message, Touch) or message.phase == "up":
                self._stir()

    def news(self) -> Iterator[dict[str, Any] | bytes]:
        asked = self._label and self._label[0]
        label = asked and {"text": asked.text, "at": asked.points.box.centre}
        bars = self._tools.bars() | {
            "label": label,
            "withheld": WITHHELD if self._held.withheld else "",
        }
        if bars != self._bars:
            first, self._bars = self._bars is None, bars
            yield {"say": "bars", "first": first, **bars}
        if (pins := key_news(self._tools.context, PinReader(self._table.tv))) != self._pins:
            first, self._pins = self._pins is None, pins
            yield {"first": first, **pins}
        if (menu := self._menu.news()) != self._menu_sent:
            self._menu_sent = menu
            yield menu
        if self._stale and self._window and not self._closed:
            self._follow(self._window)
            self._stale = False
            box, picture = self._box, self._picture(self._window)
            yield {"say": "picture", "box": box, "fitted": self._window.box is None}
            yield picture

    async def lay_photo(self, data: bytes) -> None:
        photo = await asyncio.to_thread(_read_photo, data, self._tools.context.seen.centre)
        if self._closed:
            raise Refusal("That map has been put away.")
        context = self._begin()
        own = (mark for layer, mark in context.map.marks.values() if layer in context.layers)
        if sum(isinstance(mark, Picture) for mark in own) >= MOST_PHOTOS:
            raise Refusal(f"A map holds {MOST_PHOTOS} photos from phones at most.")
        photo.lay_on(context.map, self._seat, context.layer)

    @property
    def _may_deal(self) -> bool:
        """The game's own move places the party too, but only where no map has been begun."""
        return bool(self._board.deal) and self._board.map is None and not self._held.withheld

    def _keep_picks(self) -> None:
        picks = json.dumps(self._tools.picks)
        if picks != self._table.draft(self._seat, self._picks_name):
            self._table.save_draft(self._seat, self._picks_name, picks)

    def _begin(self) -> ToolContext:
        """A map is made at the first mark, so that merely looking leaves nothing behind."""
        if self._held.withheld:
            raise Refusal(WITHHELD)
        if self._watch is None:
            self._send(self._board.begin, map=self._table.new_map().number)
        if self._closed or self._watch is None:
            raise Refusal("That map has been put away.")
        return self._tools.context

    def _carry_on(self) -> None:
        if self._held.withheld:
            copy = copy_without_withheld(self._table, self._seat, self._board)
            self._send(self._board.begin, map=copy)

    def _send(self, move: str, **answers: Value) -> None:
        self._table.send(self._seat, move, answers)

    def _look(self, window: Window) -> None:
        self._window, self._stale, context = window, True, self._tools.context
        shape = window.height / window.width
        if window.box:
            left, top, width = window.box
            self._box = Box(left, top, left + width, top + width * shape)
        else:
            known = context.view.box or box_at(BLANK_AREA.centre, 0, 0)
            known = known.grown(2 * SQUARE).at_least(_LEAST_SHOWN, _LEAST_SHOWN * shape)
            width = max(known.width, known.height / shape)
            self._box = box_at(known.centre, width, width * shape)
        context.seen, context.pixel = self._box, self._box.width / window.width * window.density

    def _follow(self, window: Window) -> None:
        """A view that is fitted to the map widens as the fog lifts beyond its edge."""
        known, box = self._tools.context.view.box, self._box
        if window.box is None and known:
            across = box.left <= known.left and known.right <= box.right
            if not (across and box.top <= known.top and known.bottom <= box.bottom):
                self._look(window)

    def _touch(self, touch: Touch) -> None:
        contacts = [Contact(_within_reach(point)) for point in touch.points]
        if touch.phase == "down" and contacts:
            self._begin()
            self._label = None
            self._tools.press(contacts.pop(0))
        tool = self._tools.using
        if not tool.path:
            return
        for contact in contacts[: max(0, _LONGEST_GESTURE - len(tool.path))]:
            tool.drag(contact)
        if touch.phase == "up":
            tool.release()
        elif touch.phase == "cancel":
            tool.cancel()

    def _want_words(self, label: Label, number: int | None) -> None:
        self._label = label, number

    def _write_label(self, text: str) -> None:
        if self._label is None:
            return
        (label, number), self._label, context = self._label, None, self._tools.context
        written = replace(label, text=text) if text else None
        if number is None and written:
            context.add(context.layer, [written])
        elif number is not None and text != label.text:
            context.change({number: written})

    def _move_token(self, key: str, x: float, y: float) -> None:
        move = next(one.move for one in self._board.counters if str(one.token) == key)
        self._then.append(partial(self._send, move, token=int(key), x=round(x), y=round(y)))

    def _frame(self, box: Box | None) -> None:
        if box is None:
            self._then.append(partial(self._send, self._board.unframe))
            return
        sides = {"left": box.left, "top": box.top, "width": box.width, "height": box.height}
        whole = {name: round(side) for name, side in sides.items()}
        self._then.append(partial(self._send, self._board.frame, **whole))

    def _redraw(self) -> None:
        self._stale = True
        self._stir()

    def _picture(self, window: Window) -> bytes:
        image = QImage(window.width, window.height, QImage.Format.Format_RGB32)
        image.fill(PAPER)
        box, context = self._box, self._tools.context
        scale = window.width / box.width
        with QPainter(image) as painter:
            painter.setRenderHints(SMOOTH)
            with saved(painter):
                painter.scale(scale, scale)
                painter.translate(-box.left, -box.top)
                if self._watch:
                    self._watch.renderer.paint(painter, box, scale)
                if context.pixel < 3:
                    draw_grid(painter, box, context.pixel)
                if context.pointing.spot:
                    self._tools.tool.draw_over(painter)
            placed = [
                (QPointF(token.at[0] - box.left, token.at[1] - box.top) * scale, token)
                for token in context.laid_tokens()
            ]
            radius = context.token_radius * window.density
            camera = QTransform.fromScale(scale, scale).translate(-box.left, -box.top)
            key, side = context.view.key, 0.85 * PIN * window.density
            draw_pins(painter, key, camera, side)
            written = pin_rects(key, camera, side)
            if self._watch:
                figures = self._watch.renderer.figures_near(token for _, token in placed)
                written += [camera.mapRect(rect_of(figure)) for figure in figures]
            draw_counters(
                painter,
                placed,
                radius,
                QRectF(image.rect()),
                written,
                self._emblem,
                context.pointing.lit,
            )
        return encoded(image, "JPEG")


def _read_photo(data: bytes, centre: Point) -> ImportedMap:
    check_photo(data)
    return from_image(read_picture(data, "That photo").image, centre)


def _within_reach(point: Point) -> Point:
    x, y = (min(max(side, -REACH), REACH) for side in point)
    return x, y
