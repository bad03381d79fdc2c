"""A list of happenings on parchment, each with its teller's medallion."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from companion.rules.happenings import Happening
from companion_ui.console.fields import Seating
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.theme import accessibility, palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.paint import Pictures, draw_cached, fill, inset, rounded, stroke
from companion_ui.theme.text import CENTRE, RIGHT, draw_paragraph, draw_text, enlarged, wrapped
from companion_ui.widgets.indicators import draw_focus
from companion_ui.widgets.keys import key_name
from companion_ui.widgets.layout import Zoomed, px, zoom, zoomed

_BROWSING = ("Up", "Down", "PgUp", "PgDown", "Home", "End")
_SCREENFUL = 24  # rows
_LINE, _QUOTE, _CLOCK = 23, 22, 46
Index = QModelIndex | QPersistentModelIndex


class _Rows(QStyledItemDelegate):
    def __init__(self, view: "Journal") -> None:
        super().__init__(view)
        self._view, self._pictures = view, Pictures(_SCREENFUL)

    def height(self, told: Happening) -> int:
        quote = _QUOTE * bool(told.quote and not self._view.in_full)
        return px(17 + (_LINE * self._lines(told) + quote) * accessibility.now().growth)

    def _lines(self, told: Happening) -> int:
        width = self._view.viewport().width() / zoom() - 48
        if self._view.in_full:
            return len(wrapped(told.quote, enlarged(story_font(17)), width))
        width -= _CLOCK * accessibility.now().growth
        return min(3, len(wrapped(told.text.removesuffix("."), enlarged(self._font(told)), width)))

    def _font(self, told: Happening) -> QFont:
        return label_font(17, bold=bool(told.quote) or told.step == self._view.told[0].step)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, told = self._view, self._view.told[index.row()]
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.scale(zoom(), zoom())
        rect = QRectF(0, 0, option.rect.width() / zoom(), option.rect.height() / zoom())
        newest = told.step == view.told[0].step and not view.in_full
        if view.selectionModel().isSelected(index):
            fill(painter, rounded(rect, 8), palette.faded(palette.NAVY, 0.16))
            stroke(painter, rounded(inset(rect, 1), 8), palette.NAVY, 2)
        elif newest:
            fill(painter, rounded(rect, 8), palette.faded(palette.BRASS, 0.55))
        colour = view.seating.icon(told.seat)
        key = (told.text, told.quote, told.at[:16], colour, newest, view.in_full)
        draw_cached(
            painter, key, rect, lambda inner: self._draw(inner, rect, told, colour), self._pictures
        )
        painter.restore()

    def _draw(self, painter: QPainter, rect: QRectF, told: Happening, colour: int | str) -> None:
        growth = accessibility.now().growth
        rule = QRectF(4, rect.bottom() - 1, rect.width() - 8, 1)
        painter.fillRect(rule, palette.faded(palette.DARK_BRASS, 0.3))
        if isinstance(colour, int):
            draw_medallion(painter, QPointF(20, 8 + _LINE * growth / 2), 13, colour)
        room = QRectF(42, 8, rect.width() - 48, _LINE * growth * self._lines(told))
        if self._view.in_full:
            draw_paragraph(painter, room, told.quote, story_font(17), palette.INK)
            return
        time = f"{datetime.fromisoformat(told.at).astimezone():%H:%M}"
        clock = QRectF(room.left(), 8, room.width(), _LINE * growth)
        draw_text(painter, clock, time, label_font(15), palette.SEPIA, RIGHT)
        words = room.adjusted(0, 0, -_CLOCK * growth, 0)
        draw_paragraph(painter, words, told.text.removesuffix("."), self._font(told), palette.INK)
        below = QRectF(room.left(), room.bottom(), room.width(), _QUOTE * growth)
        draw_text(painter, below, told.quote, story_font(16, italic=True), palette.SEPIA)


class Journal(QListWidget, Zoomed):
    chosen = Signal()  # Enter was pressed on the selected line

    def __init__(self) -> None:
        super().__init__()
        self.setViewport(QWidget())  # one of Qt's own making has PySide load every widget class
        self.told: Sequence[Happening] = ()
        self.in_full, self.seating = False, Seating([])
        self._rows = _Rows(self)
        self._measured_for: object = None
        self.setObjectName("journal")
        self.setItemDelegate(self._rows)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # rows keep a width
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setStyleSheet("QListWidget { background: transparent; }")

    def list(self, told: Sequence[Happening], seating: Seating, *, in_full: bool) -> None:
        self.setAccessibleName("The story" if in_full else "The log")
        if seating.places != self.seating.places:
            self.viewport().update()
        self.seating = seating
        if (told, in_full) == (self.told, self.in_full):
            return
        # After a move, all that is new is at the top.
        was = self.told if in_full == self.in_full else ()
        new = told.index(was[0]) if was and was[0] in told else len(told)
        if told[new:] != was[: len(told) - new]:
            new = len(told)
        self.setCurrentRow(-1)
        self.model().removeRows(len(told) - new, self.count() - len(told) + new)
        self.told, self.in_full = told, in_full
        self.insertItems(0, [f"{line.text} {line.quote}" for line in told[:new]])
        no_longer_bold = sum(line.step == was[0].step for line in was)
        self._measure(new + no_longer_bold)
        self.doItemsLayout()  # or Qt would paint once before its own layout, and again after

    def _measure(self, changed: int = 0) -> None:
        """Give a height to the first `changed` rows, or to all if the room has changed."""
        if not self.isVisible():
            self._measured_for = None
            return
        room = self.viewport().width(), zoom(), accessibility.now()
        lines = self.told[:changed] if room == self._measured_for else self.told
        self._measured_for = room
        for row, told in enumerate(lines):
            self.item(row).setSizeHint(QSize(1, self._rows.height(told)))

    def rescale(self) -> None:
        self._measure()

    def showEvent(self, event: QShowEvent) -> None:
        self._measure()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()
        super().resizeEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Every other key is still a button's."""
        key = key_name(event)
        if key in _BROWSING:
            super().keyPressEvent(event)
        elif key not in ("Enter", "Space"):
            event.ignore()
        elif not event.isAutoRepeat():
            self.chosen.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            room = zoomed(painter, self.viewport())
            if not self.told:
                words = (
                    "No typed sentence to show." if self.in_full else "Nothing has happened yet."
                )
                font = story_font(17, italic=True)
                draw_paragraph(painter, room, words, font, palette.SEPIA, CENTRE)
            if self.hasFocus():
                draw_focus(painter, room, 8)
