"""Who is at the table. Tapping a seat does what the sheet says, such as moving the turn there."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from companion.rules.seats import Place, Seat
from companion.rules.sheets import SeatRow
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.paint import circle, fill
from companion_ui.theme.text import (
    RIGHT,
    draw_paragraph,
    draw_text,
    enlarged,
    fit_paragraph,
    text_width,
)
from companion_ui.widgets.containers import Leather
from companion_ui.widgets.layout import Grid, column
from companion_ui.widgets.tile import Look, Tile, plain_tip


class _SeatTile(Tile):
    shown = (*Tile.shown, "_place", "_row", "_phone")

    def __init__(
        self,
        place: Place,
        row: SeatRow,
        key: str,
        action: Callable[[], object],
        phone: str,
        look: Look,
    ) -> None:
        name = f"seat {place.seat}"
        super().__init__(place.name, action, key=key, look=look, lit=row.active, name=name)
        self._place, self._row, self._phone = place, row, phone
        self.setToolTip(plain_tip(place.name))
        self.setAccessibleDescription(f"{row.figure} {row.status} {phone}".strip())
        self.high(22, 62)

    def shows(self, place: Place, row: SeatRow, key: str, phone: str) -> bool:
        return (self._place, self._row, self.key, self._phone) == (place, row, key, phone)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        radius, middle = min(16, rect.height() / 2 - 1), rect.center().y()
        away = self._place.status != "present"
        draw_medallion(painter, QPointF(24, middle), radius, self._place.colour, greyed=away)
        if self._phone:
            badge, lost = (
                QPointF(24 + radius * 0.8, middle + radius * 0.5),
                self._phone == "offline",
            )
            fill(painter, circle(badge, 9), palette.WARNING if lost else palette.GOOD)
            draw_glyph(painter, badge, 11, "cross" if lost else "tick", palette.INK)
        room = rect.adjusted(46, 0, -8, 0)
        if self.key:
            self.draw_cap(painter, QRectF(room.right() - 24, middle - 12, 24, 24), dark=False)
            room.setRight(room.right() - 30)
        if room.width() > 250:
            status = QRectF(room.right() - 84, room.top(), 84, room.height())
            colour = palette.GILT if self._row.active else palette.MIST
            draw_text(painter, status, self._row.status, label_font(16), colour, smallest=14)
            room.setRight(status.left() - 14)
        figure, least = self._row.figure, text_width(self.label, label_font(16, bold=True)) + 6
        if room.width() < max(150, least + text_width(figure, enlarged(label_font(16)))):
            figure = self._row.brief or figure
        if not _fits(
            self.label, room.adjusted(0, 0, -text_width(figure, enlarged(label_font(16))) - 8, 0)
        ):
            figure = ""
        share = room.adjusted(room.width() * 0.4, 0, 0, 0)  # the name always has some room
        used = draw_text(painter, share, figure, label_font(16), palette.MIST, RIGHT)
        room.setRight(used.left() - 8)
        if least <= room.width() + 6 or room.height() < 28:
            font = label_font(19, bold=True)
            draw_text(painter, room, self.label, font, palette.IVORY, smallest=15)
        else:
            font = label_font(16, bold=True)
            draw_paragraph(
                painter, room, self.label, font, palette.IVORY, smallest=13, leading=1.05
            )


def _fits(name: str, room: QRectF) -> bool:
    font = label_font(16, bold=True)
    return fit_paragraph(name, font, room.width(), room.height(), 13, leading=1.05).whole


class SeatsPanel(Leather):
    def __init__(
        self,
        viewpoint: Viewpoint,
        tap: Callable[[Seat], object],
        phones: Callable[[], dict[Seat, str]],
    ) -> None:
        super().__init__(layout := column(margin=5))
        self._viewpoint, self._tap, self._layout = viewpoint, tap, layout
        self._phones, self.columns = phones, 1
        self._tiles: dict[Seat, _SeatTile] = {}
        self._order: object = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def refresh(self, *, keys: bool) -> None:
        seating, move = self._viewpoint.seating, self._viewpoint.sheet.seat_move
        phones = self._phones()
        order = [row.seat for row in self._viewpoint.sheet.seats], self.columns
        if order != self._order:
            self._tiles = {}
        # Side by side and with no outline, a seat's key and figure would seem to be the next's.
        look: Look = "quiet" if self.columns > 1 else "bare"
        for row in self._viewpoint.sheet.seats:
            place, phone = seating.places[row.seat], phones.get(row.seat, "")
            key, old = seating.key(row.seat) if move and keys else "", self._tiles.get(row.seat)
            if old is None or not old.shows(place, row, key, phone):
                new = _SeatTile(place, row, key, partial(self._tap, row.seat), phone, look)
                self._tiles.setdefault(row.seat, new).take_after(new)
        if order != self._order:
            self._order = order
            grid = Grid(list(self._tiles.values()), self.columns, gap=2 * (self.columns > 1))
            self._layout.refill((grid, 20), None)
