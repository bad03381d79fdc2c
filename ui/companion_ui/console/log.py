"""What has happened, with undo; and the typed story, to search."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
)
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from companion.rules.happenings import Happening
from companion_ui.console.fields import Seating
from companion_ui.console.sitting import Sitting
from companion_ui.console.widgets.grounds import Parchment
from companion_ui.console.widgets.tile import Tile
from companion_ui.console.widgets.words import Label, Line
from companion_ui.console.widgets.zoom import Zoomed, column, kept, px, row, zoom, zoomed
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.paint import draw_cached, fill, rounded, saved
from companion_ui.theme.text import CENTRE, RIGHT, draw_paragraph, draw_text, wrapped

_LINES_SHOWN = 100
Index = QModelIndex | QPersistentModelIndex


def matches(text: str, query: str) -> bool:
    """Every word of the query, in any order and any case."""
    plain = text.casefold().replace("’", "'")
    return all(word in plain for word in query.casefold().replace("’", "'").split())


class _Rows(QStyledItemDelegate):
    def __init__(self, view: "Journal") -> None:
        super().__init__(view)
        self._view = view

    def _lines(self, told: Happening) -> int:
        width = self._view.viewport().width() / zoom() - 48
        if self._view.in_full:
            return len(wrapped(told.quote, story_font(17), width))
        return min(2, len(wrapped(told.text.removesuffix("."), self._font(told), width - 46)))

    def _font(self, told: Happening) -> QFont:
        return label_font(17, bold=bool(told.quote) or told.step == self._view.told[0].step)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        told = self._view.told[index.row()]
        quote = 22 * bool(told.quote and not self._view.in_full)
        return QSize(1, px(17 + 23 * self._lines(told) + quote))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, told = self._view, self._view.told[index.row()]
        with saved(painter):
            painter.translate(option.rect.topLeft())
            painter.scale(zoom(), zoom())
            rect = QRectF(0, 0, option.rect.width() / zoom(), option.rect.height() / zoom())
            newest = told.step == view.told[0].step and not view.in_full
            if option.state & QStyle.StateFlag.State_Selected:
                fill(painter, rounded(rect, 8), palette.faded(palette.NAVY, 0.22))
            elif newest:
                fill(painter, rounded(rect, 8), palette.faded(palette.BRASS, 0.55))
            rule = QRectF(4, rect.bottom() - 1, rect.width() - 8, 1)
            painter.fillRect(rule, palette.faded(palette.DARK_BRASS, 0.3))
            colour = view.seating.icon(told.seat)
            key = (told.text, told.quote, told.at, colour, newest, view.in_full)
            draw_cached(painter, key, rect, lambda inner: self._draw(inner, rect, told, colour))

    def _draw(self, painter: QPainter, rect: QRectF, told: Happening, colour: int | str) -> None:
        if isinstance(colour, int):
            draw_medallion(painter, QPointF(20, 20), 13, colour)
        room = QRectF(42, 8, rect.width() - 48, 23 * self._lines(told))
        if self._view.in_full:
            draw_paragraph(painter, room, told.quote, story_font(17), palette.INK)
            return
        time = f"{datetime.fromisoformat(told.at).astimezone():%H:%M}"
        clock = QRectF(room.left(), 8, room.width(), 23)
        draw_text(painter, clock, time, label_font(15), palette.SEPIA, RIGHT)
        words = room.adjusted(0, 0, -46, 0)
        draw_paragraph(painter, words, told.text.removesuffix("."), self._font(told), palette.INK)
        below = QRectF(room.left(), room.bottom(), room.width(), 22)
        draw_text(painter, below, told.quote, story_font(16, italic=True), palette.SEPIA)


class Journal(QListWidget, Zoomed):
    def __init__(self) -> None:
        super().__init__()
        self.told: Sequence[Happening] = ()
        self.in_full, self.seating = False, Seating([])
        self.setItemDelegate(_Rows(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # rows keep a width
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setStyleSheet("QListWidget { background: transparent; }")

    def rescale(self) -> None:
        self.scheduleDelayedItemsLayout()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.told:
            with QPainter(self.viewport()) as painter:
                room, font = zoomed(painter, self.viewport()), story_font(17, italic=True)
                draw_paragraph(
                    painter, room, "No typed sentence to show.", font, palette.SEPIA, CENTRE
                )

    def list(self, told: Sequence[Happening], seating: Seating, *, in_full: bool) -> None:
        if (told, in_full) != (self.told, self.in_full):
            self.clear()
            self.told, self.in_full = told, in_full
            self.addItems([f"{line.text} {line.quote}" for line in told])
        self.seating = seating
        self.viewport().update()


class LogPanel(Parchment):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(layout := column(gap=6, margin=10))
        self._sitting, self._layout, self._story = sitting, layout, False
        self.low = False  # under the stage there is no room for a foot
        self._foot = row(gap=6)
        self.journal = kept(Journal())
        self.journal.itemSelectionChanged.connect(self._show_foot)
        self.search = kept(Line("Search the story", name="search").high(38))
        self.search.leaves_on_escape = True
        self.search.textChanged.connect(self._list)
        for widget in (self.journal, self.search):
            widget.setParent(self)
            widget.hide()

    def show_story(self, story: bool) -> None:
        self._story = story
        self.refresh()

    def refresh(self) -> None:
        table = self._sitting.table
        tiles = [self._winder("Undo", "Ctrl+Z", table.undo_label, table.undo)]
        if redo := table.redo_label:
            tiles.append(self._winder("Redo", "Ctrl+Y", redo, table.redo))
        self._list()
        self._foot = row(gap=6)
        if self.low:
            top = row(*((tile, 1) for tile in tiles), (self._foot, 2 * self._story), gap=6)
            self._layout.refill(top, (self.journal, 1))
        else:
            self._layout.refill(*tiles, (self.journal, 1), self._foot)
        self._show_foot()

    def _winder(self, verb: str, key: str, label: str | None, wind: Callable[[], None]) -> Tile:
        return Tile(
            verb,
            partial(self._sitting.attempt, wind),
            hint=(label or "").removesuffix("."),
            key=key,
            icon="" if self.low else verb.lower(),
            look="navy",
            size=18,
            refused="" if label else f"There is nothing to {verb.lower()}.",
            name=verb.lower(),
        ).high(54)

    def _list(self) -> None:
        sitting = self._sitting
        journal = sitting.table.journal(sitting.viewer)
        if self._story:
            told = [line for kind in sitting.sheet.searched for line in journal.entries(kind)]
            told = [line for line in told if matches(line.quote, self.search.text())]
        else:
            told = journal.latest(_LINES_SHOWN)[::-1]
        with QSignalBlocker(self.journal):
            self.journal.list(told, sitting.seating, in_full=self._story)

    def _show_foot(self) -> None:
        sitting, chosen = self._sitting, self.journal.selectedIndexes()
        if self._story:
            log = Tile("Log", partial(self.show_story, False), size=16, name="log").snug(38)
            find = Tile("Find", self.search.start_typing, key="F", size=16).snug(38)
            self._foot.refill((self.search, 1), find, log)
            return
        story: list[Tile] = []
        if sitting.sheet.searched:
            story.append(Tile("Story", self._find, key="F", size=16, name="story").snug(38))
        step = self.journal.told[chosen[0].row()].step if chosen else sitting.table.state.step
        if step != sitting.table.state.step:
            rewind = partial(sitting.attempt, partial(sitting.table.go_to, step))
            tile = Tile("Rewind to here", rewind, look="navy", size=17, name="rewind")
            self._foot.refill(tile.snug(38), *([] if self.low else [None, *story]))
        elif self.low:
            self._foot.refill(*story)
        else:
            hint = Label("Select a line to rewind to it", label_font(16), palette.SEPIA)
            self._foot.refill((hint, 1), *story)

    def _find(self) -> None:
        self.show_story(True)
        self.search.start_typing()
