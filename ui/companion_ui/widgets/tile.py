"""The console's one kind of button. Its key cap is the only way that a key is bound."""

import html
from collections.abc import Callable
from functools import partial
from typing import Literal, Self, cast, get_args

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from companion_ui.pieces.beads import Special, draw_special
from companion_ui.pieces.cards import draw_index
from companion_ui.pieces.dice import draw_die
from companion_ui.pieces.glyphs import Glyph, draw_glyph
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.theme import accessibility, palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import draw_enamel, draw_mat, draw_plate
from companion_ui.theme.paint import Pictures, around, draw_cached, fill, inset, rounded, stroke
from companion_ui.theme.text import CENTRE, LEFT, draw_paragraph, draw_text, enlarged, text_width
from companion_ui.widgets.indicators import draw_focus, draw_pointer
from companion_ui.widgets.layout import Sized, px, zoomed
from companion_ui.widgets.notice import notify
from companion_ui.widgets.reconcile import Renewable

Look = Literal["leather", "brass", "navy", "quiet", "bare"]
_ARROWS: dict[str, Glyph] = {"Left": "left", "Right": "right", "Up": "chevron", "Down": "down"}
_ROOM_FOR_ALL = 110  # in less, an emblem would leave none for a hint
_EMBLEM = 36  # its width, with the gap after it
_PICTURES = Pictures(48)  # the same few buttons come back move after move
_STEP_KEYS = ("+", "-", "Ctrl+Z", "Ctrl+Y")
_ICON_NAMES = {"plus": "More", "dash": "Less", "chevron": "Up", "cross": "Remove"}


class Tile(QAbstractButton, Sized, Renewable):
    """`icon` is a seat's colour, a special bead, a glyph, "die N" or "card KD". A tile that is
    `refused` is dimmed, and says why when it is pointed at or pressed."""

    # All that decides how it looks. A subclass that adds to these may be renewed too.
    shown: tuple[str, ...] = (
        *("label", "hint", "key", "emblem", "look"),
        *("type_size", "refused", "lit", "centred"),
    )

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
        self._was_pressed = self._snug = self._overtaken = False
        self.setObjectName(name)
        self.setAccessibleName(label or _ICON_NAMES.get(str(icon), name))
        self.setAccessibleDescription(refused or hint)
        self.setToolTip(plain_tip(refused))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        if not refused:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        if lit:
            self.tell_state(on=True)
        self.high(48, 84)
        self.clicked.connect(self._act)

    def tell_state(self, *, on: bool) -> None:
        """To a screen reader it is then a check box."""
        self.setCheckable(True)
        self.setChecked(on)

    def nextCheckState(self) -> None:
        """A press changes the table, and the table changes the tile."""

    def suits(self, other: Self) -> bool:
        return self._described

    @property
    def _described(self) -> bool:
        """Whether `shown` names all that decides how it looks."""
        return "shown" in vars(type(self))  # a subclass that only inherits it may draw more

    def take_after(self, other: Self) -> None:
        self._action, self.before, self._snug = other._action, other.before, other._snug
        self.other_key, self.repeats, self._was_pressed = other.other_key, other.repeats, False
        if (self.label, self.hint, self.refused) != (other.label, other.hint, other.refused):
            # A phone's move can come between a press and its release.
            self._overtaken = True
            self.setDown(False)
        if any(getattr(self, name) != getattr(other, name) for name in self.shown):
            self._look_like(other)
        self.size_like(other)  # last, since a snug width is worked out from the words

    def _look_like(self, other: Self) -> None:
        for name in self.shown:
            setattr(self, name, getattr(other, name))
        self.setAccessibleName(other.accessibleName())
        self.setAccessibleDescription(other.accessibleDescription())
        self.setCheckable(other.isCheckable())
        self.setChecked(other.isChecked())
        self.setToolTip(other.toolTip())
        self.setCursor(other.cursor())
        self.update()

    def snug(self, height: int = 40) -> "Tile":
        """Only as wide as what is on it."""
        self.wide(self._snug_width()).high(height)
        self._snug = True
        return self

    def wide(self, least: int, most: int | None = None) -> Self:
        self._snug = False
        return super().wide(least, most)

    def rescale(self) -> None:
        if self._snug:
            self._widths = (self._snug_width(),) * 2
        super().rescale()

    def _snug_width(self) -> int:
        width = text_width(self.label, enlarged(label_font(self.type_size, bold=True))) + 30
        width += (self._cap_width() + 8 if self.key else 0) + (_EMBLEM if self.emblem != "" else 0)
        return min(round(width), 320)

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
        self._was_pressed, self._overtaken = True, False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._overtaken:  # or Qt would press it again
            super().mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click is not meant for a tile that the first half made."""
        if self._was_pressed or self.repeats:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        # One that shows Space is for holding, which the window sees to.
        if entered and not (event.isAutoRepeat() or command or self.key == "Space"):
            self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            bounds = zoomed(painter, self)
            if self._described and not (self.isDown() or self.hasFocus() or self.underMouse()):
                look = type(self), [getattr(self, name) for name in self.shown]
                draw_cached(painter, look, bounds, partial(self._draw, bounds), _PICTURES)
            else:
                self._draw(bounds, painter)

    def _draw(self, bounds: QRectF, painter: QPainter) -> None:
        rect = inset(bounds, 1.5)
        if self.isDown():
            painter.translate(0, 1)
        self._draw_ground(painter, rect)
        if self.hasFocus():
            draw_focus(painter, bounds, min(13, rect.height() / 4))
        if self.refused:
            painter.setOpacity(0.78 if accessibility.now().high_contrast else 0.5)
        self.draw_face(painter, rect)

    def _draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        corner = min(12, rect.height() / 4)
        shape = rounded(rect, corner)
        plain = accessibility.now().high_contrast
        if self.refused and self.look != "bare":
            fill(painter, shape, palette.faded(palette.LEATHER[1], 1 if plain else 0.8))
            stroke(painter, shape, palette.faded(palette.DARK_BRASS, 0.8), 1.2, dash=5)
        elif self.look == "brass":
            draw_plate(painter, rect, corner=corner, shadow=False)
        elif self.look == "navy":
            draw_enamel(painter, rect, corner=corner, shadow=False)
        elif self.look == "quiet" and not self.lit:
            fill(painter, shape, palette.faded(palette.NIGHT, 1 if plain else 0.5))
            stroke(painter, shape, palette.faded(palette.MIST, 1 if plain else 0.35), 1.2)
        elif self.look != "bare" or self.lit:
            draw_mat(painter, rect, active=self.lit, corner=corner, stitched=False, shadow=False)
            stroke(
                painter, shape, palette.GILT if self.lit else palette.faded(palette.BRASS, 0.6), 1.2
            )
        if (self.underMouse() or self.isDown()) and not self.refused:
            fill(painter, shape, palette.faded(palette.WHITE, 0.16 if self.isDown() else 0.07))
        if self.lit and self.look != "brass":
            draw_pointer(painter, rect, palette.GILT)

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
        if self.key and not stacked and room.height() >= 44 and self._cap_breaks_a_word(room):
            room = inset(rect, 6, 3)
            cap = QRectF(room.left(), room.bottom() - 24, self._cap_width(), 22)
            self.draw_cap(painter, cap, dark=on_brass)
            room.setBottom(cap.top())
            level = room.center().y()
        elif self.key:
            cap = QRectF(room.right() - self._cap_width(), level - 14, self._cap_width(), 28)
            self.draw_cap(painter, cap, dark=on_brass)
            room.setRight(room.right() if stacked else cap.left() - 6)
        if self.emblem != "" and (stacked or not self.hint or room.width() >= _ROOM_FOR_ALL):
            radius = min(19, room.height() * (0.26 if stacked else 0.4))
            draw_icon(painter, QPointF(room.left() + radius, level), radius, self.emblem, ink)
            if stacked:
                room.setTop(level + radius + 1)
            else:
                room.setLeft(room.left() + 2 * radius + 9)
        self._draw_words(painter, room, ink, soft)

    def _cap_breaks_a_word(self, room: QRectF) -> bool:
        font = label_font(14, bold=True)
        widest = max((text_width(word, font) for word in self.label.split()), default=0)
        width = room.width() - (_EMBLEM if self.emblem != "" else 0)
        return width - self._cap_width() - 6 < widest <= width

    def _draw_words(self, painter: QPainter, room: QRectF, ink: QColor, soft: QColor) -> None:
        font, align = label_font(self.type_size, bold=True), CENTRE if self.centred else LEFT
        line = self.type_size * 1.25
        growth = max(1, min(accessibility.now().growth, room.height() / (line + 22)))
        line *= growth
        fits = text_width(self.label, label_font(16, bold=True)) <= room.width()
        if self.hint and room.height() >= line + 17 and (fits or room.height() < 44):
            small = label_font(17 if self.type_size > 22 else 16)
            if text_width(self.hint, small) > room.width() and room.height() < line + 44:
                line = self.type_size * 1.25  # a hint that is whole comes before a larger label
            long = text_width(self.hint, small) * growth > room.width()
            cut = text_width(self.hint, label_font(14)) > room.width()
            two = long and room.height() >= line + (34 if cut else 44)
            below = min((42 if two else 22) * growth, room.height() - line)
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
    if not text:
        return ""
    return f"<qt>{html.escape(text)}</qt>"


def _cap_text(key: str) -> str:
    if key.startswith("Ctrl+"):  # which is the Command key on a Mac
        return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    return {"-": "−"}.get(key, key)


def switch(
    label: str, action: Callable[[], object], *, on: bool, name: str = "", refused: str = ""
) -> Tile:
    icon = "tick" if on else "cross"
    tile = Tile(label, action, icon=icon, look="quiet", lit=on, size=17, refused=refused, name=name)
    tile.setAccessibleDescription(refused or ("On" if on else "Off"))
    tile.tell_state(on=on)
    return tile.high(46)
