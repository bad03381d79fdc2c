"""The console's window: a bar, one page, and any dialogs over it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit, QWidget

from companion_ui import APP_NAME
from companion_ui.theme import accessibility, palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_felt
from companion_ui.theme.paint import downward
from companion_ui.widgets import focus, keys
from companion_ui.widgets import layout as zoom
from companion_ui.widgets.containers import STYLE, Overlay
from companion_ui.widgets.indicators import announce
from companion_ui.widgets.layout import Item, Painted, column, row
from companion_ui.widgets.reconcile import renew
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile

_BAR_ROOM = 1296  # between its margins, in the narrowest window that has full-size type
_BAR_GAP = 12
_TYPISTS_PAUSE_MS = 2000
_LAYOUT_DEPTH = 4
_PAGING = {"PgUp": -1, "PgDown": 1}


class Bar(Painted):
    def __init__(self) -> None:
        super().__init__(layout := row(gap=_BAR_GAP, margin=(22, 0, 22, 2)))
        self._layout = layout
        self.high(58)

    def fill(self, title: str, subtitle: str | list[str], *items: Item) -> None:
        """Where room is short the app's name goes, and then the subtitle's parts from the left."""
        name = Label(APP_NAME, title_font(24), palette.GILT)
        head = Label(title, story_font(23, bold=True))
        parts = [subtitle] if isinstance(subtitle, str) else subtitle
        line = Label(" · ".join(parts), label_font(17), palette.MIST)
        spare = zoom.px(_BAR_ROOM) - sum(map(_room_for, (head, *items)))
        named = _room_for(name) + zoom.px(18) + _room_for(line) <= spare
        while line.text and _room_for(line) > spare:
            parts = parts[1:]
            line.set_text(" · ".join(parts))
        first = [row(name, margin=(0, 0, 18, 0))] if named else []
        renew(self._layout, *first, head, (line, 1), *items)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, downward(rect, *palette.LEATHER))
        painter.fillRect(QRectF(0, rect.bottom() - 2, rect.width(), 2), palette.BRASS)


def _room_for(item: Item) -> int:
    thing = item[0] if isinstance(item, tuple) else item
    width = max(thing.sizeHint().width(), thing.minimumSize().width()) if thing else 0
    return width + zoom.px(_BAR_GAP)


class Page(Painted):
    def key_places(self) -> Sequence[QWidget]:
        """Where a key is looked for, in order."""
        return [self]

    def leave(self) -> None:
        """Save what is half typed, and let go of the table."""

    def hide_secrets(self) -> None:
        """Whoever was at the laptop has gone to another window, or away."""


class ConsoleWindow(Painted):
    closing = Signal()
    dropped = Signal(Path)

    def __init__(self) -> None:
        super().__init__(layout := column(gap=0))
        self._layout = layout
        self.page = Page()
        self.overlays: list[Overlay] = []
        self.everywhere: dict[str, Callable[[], object]] = {}  # keys that the menu shows
        self.setWindowTitle(APP_NAME)
        self.setStyleSheet(STYLE)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setAcceptDrops(True)
        self.setMinimumSize(820, 480)
        self.resize(zoom.DESIGN)
        self._typing_on = QTimer(self, singleShot=True, interval=_TYPISTS_PAUSE_MS)
        accessibility.changes.changed.connect(self._follow_accessibility)

    def _follow_accessibility(self) -> None:
        zoom.rescale_all(self)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_felt(painter, rect, palette.DARK_GREEN_FELT)

    def turn_to(self, page: Page) -> None:
        self.put_away()
        self.page = page
        self._layout.refill((page, 1))
        page.lower()  # a notice about the page before may still be showing
        page.setEnabled(not self.overlays)
        (self._top().focusProxy() or self).setFocus()

    def put_away(self) -> None:
        for overlay in self.overlays[::-1]:
            if not overlay.stays:
                overlay.dismiss()
        page, self.page = self.page, Page()
        page.leave()

    def lay_over(self, overlay: Overlay) -> None:
        overlay.setParent(self)
        overlay.setGeometry(self.rect())
        opener = self.focusWidget()
        overlay.closed.connect(lambda: self._lifted(overlay, opener))
        self.overlays.append(overlay)
        overlay.show()
        (overlay.focusProxy() or self).setFocus()
        self.page.setEnabled(False)
        announce(overlay, overlay.accessibleName())

    def shows(self, name: str) -> bool:
        return any(overlay.objectName() == name for overlay in self.overlays)

    def _lifted(self, overlay: Overlay, opener: QWidget | None) -> None:
        self.overlays.remove(overlay)
        self.page.setEnabled(not self.overlays)
        returns = opener is not self and opener in self.stops()
        (opener if opener is not None and returns else self).setFocus()

    def stops(self) -> list[QWidget]:
        """Where Tab goes, in order."""
        return focus.stops(self._top())

    def _top(self) -> QWidget:
        return self.overlays[-1] if self.overlays else self.page

    def focusNextPrevChild(self, forward: bool) -> bool:
        stops, here = self.stops(), self.focusWidget()
        if here in stops:
            focus.give(stops[(stops.index(here) + (1 if forward else -1)) % len(stops)])
        elif stops and here is not None and not here.isVisible():
            self.setFocus()  # Qt asks too, when the focused widget is hidden
        elif stops:
            # The first Tab goes to what matters now, and not to the bar.
            first = [] if self.overlays else focus.stops(self.page.key_places()[0])
            focus.give((first or stops)[0] if forward else stops[-1])
        return bool(stops)

    def close_curtain(self) -> None:
        for overlay in self.overlays[::-1]:
            if overlay.secret:
                overlay.dismiss()

    def interrupt(self) -> None:
        """Someone else may take a field from under a typist, whose next words are not commands."""
        if isinstance(self.focusWidget(), QLineEdit | QPlainTextEdit):
            self._typing_on.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._typing_on.isActive() and event.text():
            self._typing_on.start()
            return
        key = keys.key_name(event)
        # A key that is leant on must not play through the game.
        if event.isAutoRepeat() and key not in ("+", "-", "Up", "Down", *_PAGING):
            return
        places = self.overlays[-1:] or self.page.key_places()
        if keys.press(key, *places):
            return
        if key in self.everywhere:
            self.everywhere[key]()
        elif key in _PAGING:
            if not keys.has_pages(*places):
                focus.turn_page(self._top(), _PAGING[key])
            elif not event.isAutoRepeat():
                keys.turn_page(_PAGING[key], *places)
        elif key in focus.ARROWS and isinstance(here := self.focusWidget(), Tile):
            focus.give(focus.nearest(here, self.stops(), key) or here)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and self.overlays:
            self.overlays[-1].release_key()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The window shows no focus of its own, and Qt would repaint all of it."""

    focusOutEvent = focusInEvent

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.dropped.emit(Path(url.toLocalFile()))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.close_curtain()
            # Choosing a file, such as a photo for a map, is part of the work in hand.
            if not any(dialog.isVisible() for dialog in self.findChildren(QDialog)):
                self.page.hide_secrets()

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom.fit(self)
        for overlay in self.overlays:
            overlay.setGeometry(self.rect())
        # Nested layouts settle a level at a time, and the stage would be painted for each.
        for _ in range(_LAYOUT_DEPTH):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
