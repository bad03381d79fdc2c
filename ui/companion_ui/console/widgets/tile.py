"""The console's one kind of button. Its key cap is the only way that a key is bound."""

import html
from collections.abc import Callable
from typing import Literal, cast, get_args

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from companion_ui.console.widgets.notice import notify
from companion_ui.console.widgets.zoom import Sized, px, zoomed
from companion_ui.pieces.beads import Special, draw_special
from companion_ui.pieces.cards import draw_index
from companion_ui.pieces.dice import draw_die
from companion_ui.pieces.glyphs import Glyph, draw_glyph
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import draw_enamel, draw_mat, draw_plate
from companion_ui.theme.paint import around, draw_cached, fill, inset, rounded, stroke
from companion_ui.theme.text import CENTRE, LEFT, draw_paragraph, draw_text, text_width

Look = Literal["leather", "brass", "navy", "quiet", "bare"]
_ARROWS: dict[str, Glyph] = {"Left": "left", "Right": "right", "Up": "chevron", "Down": "down"}
_STEP_KEYS = ("+", "-", "Ctrl+Z", "Ctrl+Y")


class Tile(QAbstractButton, Sized):
    """`icon` is a seat's colour, a special bead, a glyph, "die N" or "card KD". A tile that is
    `refused` is dimmed, and says why when it is pointed at or pressed."""

    def __init__(
        self,
        label: str,
        action: Callable[[], object] | None = None,
        *,
        hint: str = "",
        key: str = "",
        icon: int | str = "",
        look: Look = "leather",
        size: int = 20,
        refused: str = "",
        lit: bool = False,
        centred: bool = False,
        name: str = "",
    ) -> None:
        super().__init__()
        self.label, self.hint, self.key, self.emblem = label, hint, key, icon
        self.look, self.type_size, self.refused = look, size, refused
        self.lit, self.centred, self._action = lit, centred, action
        self.before: Callable[[], object] = lambda: None
        self.other_key = ""
        # Whether quick clicks all count, even though each puts a new tile in this one's place.
        self.repeats = key in _STEP_KEYS or (not label and icon in ("plus", "dash"))
        self._was_pressed = False
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setAccessibleDescription(refused or hint)
        self.setToolTip(plain_tip(refused))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        if not refused:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.high(48, 84)
        self.clicked.connect(self._act)

    def snug(self, height: int = 40) -> "Tile":
        """Only as wide as what is on it."""
        width = text_width(self.label, label_font(self.type_size, bold=True)) + 30
        width += (self._cap_width() + 8 if self.key else 0) + (36 if self.emblem != "" else 0)
        return self.wide(min(round(width), 320)).high(height)

    def answers(self, key: str) -> bool:
        return bool(key) and key in (self.key, self.other_key)

    def _act(self) -> None:
        if self.refused:
            notify(self, self.refused)
            return
        self.before()
        if self._action:
            self._action()

    def sizeHint(self) -> QSize:
        return QSize(px(60), self.minimumHeight())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._was_pressed = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click is not meant for a tile that the first half made."""
        if self._was_pressed or self.repeats:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            bounds = zoomed(painter, self)
            rect, face = inset(bounds, 1.5), self.face()
            if self.isDown():
                painter.translate(0, 1)
            # The buttons are made afresh after every move, and most look just as they did.
            states = (self.underMouse(), self.isDown(), self.hasFocus())
            ground = ("tile", self.look, bool(self.refused), self.lit, states)
            draw_cached(painter, ground, bounds, lambda inner: self._draw_ground(inner, rect))
            if self.refused:
                painter.setOpacity(0.42)
            if face is None:
                self.draw_face(painter, rect)
            else:
                draw_cached(painter, face, bounds, lambda inner: self.draw_face(inner, rect))

    def face(self) -> object:
        """All that `draw_face` depends on, or None if it must be drawn every time."""
        if type(self).draw_face is not Tile.draw_face:
            return None
        words = (self.label, self.hint, self.key, self.type_size, self.centred)
        return "face", words, self.emblem, self.look, bool(self.refused)

    def _draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        corner = min(12, rect.height() / 4)
        shape = rounded(rect, corner)
        if self.refused and self.look != "bare":
            fill(painter, shape, palette.faded(palette.LEATHER[1], 0.6))
            stroke(painter, shape, palette.faded(palette.DARK_BRASS, 0.4), 1)
        elif self.look == "brass":
            draw_plate(painter, rect, corner=corner, shadow=False)
        elif self.look == "navy":
            draw_enamel(painter, rect, corner=corner, shadow=False)
        elif self.look == "quiet" and not self.lit:
            fill(painter, shape, palette.faded(palette.NIGHT, 0.5))
            stroke(painter, shape, palette.faded(palette.MIST, 0.35), 1.2)
        elif self.look != "bare" or self.lit:
            draw_mat(painter, rect, active=self.lit, corner=corner, stitched=False, shadow=False)
            stroke(
                painter, shape, palette.GILT if self.lit else palette.faded(palette.BRASS, 0.6), 1.2
            )
        if (self.underMouse() or self.isDown()) and not self.refused:
            fill(painter, shape, palette.faded(palette.WHITE, 0.16 if self.isDown() else 0.07))
        if self.hasFocus():
            stroke(painter, rounded(inset(rect, 0.5), corner), palette.IVORY, 3)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        on_brass = self.look == "brass" and not self.refused
        ink, soft = (palette.INK, palette.INK) if on_brass else (palette.IVORY, palette.MIST)
        pad = 20 if on_brass and rect.height() > 70 else 2 if self.centred else 12
        room = inset(rect, pad, 3)
        if not self.label or (isinstance(self.emblem, str) and self.emblem.startswith("die ")):
            radius = min(rect.width(), rect.height()) * (0.36 if self.label else 0.3)
            draw_icon(painter, rect.center(), radius, self.emblem, ink)
            return
        stacked = self.emblem != "" and rect.width() < 190 and rect.height() >= 66
        level = room.top() + room.height() * 0.32 if stacked else room.center().y()
        if self.key:
            cap = QRectF(room.right() - self._cap_width(), level - 14, self._cap_width(), 28)
            self.draw_cap(painter, cap, dark=on_brass)
            room.setRight(room.right() if stacked else cap.left() - 6)
        if self.emblem != "":
            radius = min(19, room.height() * (0.26 if stacked else 0.4))
            draw_icon(painter, QPointF(room.left() + radius, level), radius, self.emblem, ink)
            if stacked:
                room.setTop(level + radius + 1)
            else:
                room.setLeft(room.left() + 2 * radius + 9)
        self._draw_words(painter, room, ink, soft)

    def _draw_words(self, painter: QPainter, room: QRectF, ink: QColor, soft: QColor) -> None:
        font, align = label_font(self.type_size, bold=True), CENTRE if self.centred else LEFT
        line = self.type_size * 1.25
        fits = text_width(self.label, label_font(16, bold=True)) <= room.width()
        if self.hint and room.height() >= line + 17 and (fits or room.height() < 44):
            small = label_font(17 if self.type_size > 22 else 16)
            two = text_width(self.hint, small) > room.width() and room.height() >= line + 44
            below = min(42 if two else 22, room.height() - line)
            top = room.center().y() - (line + below) / 2
            upper = QRectF(room.left(), top, room.width(), line)
            draw_text(painter, upper, self.label, font, ink, align, smallest=16)
            lower = QRectF(room.left(), upper.bottom(), room.width(), below)
            draw_paragraph(painter, lower, self.hint, small, soft, align, smallest=14, leading=1.2)
        elif fits:
            draw_text(painter, room, self.label, font, ink, align, smallest=16)
        else:
            font.setPixelSize(min(self.type_size, 18))
            draw_paragraph(painter, room, self.label, font, ink, align, smallest=14, leading=1.1)

    def _cap_width(self) -> float:
        if self.key in _ARROWS:
            return 28
        return max(28, text_width(_cap_text(self.key), label_font(16, bold=True)) + 14)

    def draw_cap(self, painter: QPainter, cap: QRectF, *, dark: bool) -> None:
        face, ink = (palette.INK, palette.IVORY) if dark else (palette.PARCHMENT, palette.INK)
        fill(painter, rounded(cap.translated(0, 2), 6), palette.mixed(face, palette.BLACK, 0.35))
        fill(painter, rounded(cap.adjusted(0, 0, 0, -1), 6), face)
        if self.key in _ARROWS:
            draw_glyph(painter, cap.center(), 13, _ARROWS[self.key], ink)
        else:
            draw_text(painter, cap, _cap_text(self.key), label_font(16, bold=True), ink, CENTRE)


def draw_icon(
    painter: QPainter, centre: QPointF, radius: float, icon: int | str, ink: QColor
) -> None:
    if isinstance(icon, int):
        draw_medallion(painter, centre, radius, icon)
    elif icon.startswith("die "):
        draw_die(painter, centre, radius * 2, int(icon.removeprefix("die ")))
    elif icon.startswith("card "):
        index = inset(around(centre, radius * 1.2), 0, radius * 0.42)
        draw_index(painter, index, icon.removeprefix("card "), palette.PARCHMENT_LIGHT)
    elif icon in get_args(Special):
        draw_special(painter, centre, radius, cast(Special, icon))
    elif icon in get_args(Glyph):
        draw_glyph(painter, centre, radius * 1.35, cast(Glyph, icon), ink)


def plain_tip(text: str) -> str:
    """Qt guesses at HTML in a tooltip, so players' words go in escaped."""
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def _cap_text(key: str) -> str:
    if key.startswith("Ctrl+"):  # which is the Command key on a Mac
        return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    return {"-": "−"}.get(key, key)


def switch(label: str, action: Callable[[], object], *, on: bool, name: str = "") -> Tile:
    icon = "tick" if on else "cross"
    tile = Tile(label, action, icon=icon, look="quiet", lit=on, size=17, name=name)
    tile.setAccessibleDescription("On" if on else "Off")
    return tile.high(46)
