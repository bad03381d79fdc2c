"""The console's window: a bar, one page, and whatever cards lie over it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from companion_ui.console import keys
from companion_ui.console.curtain import Curtain
from companion_ui.console.widgets import zoom
from companion_ui.console.widgets.grounds import STYLE, Overlay
from companion_ui.console.widgets.words import Label
from companion_ui.console.widgets.zoom import Item, Painted, column, row
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_felt
from companion_ui.theme.paint import downward

APP_NAME = "Table Companion"

_ROOMY = 5  # things on the bar, beyond which the app's name gives way to the game's


class Bar(Painted):
    def __init__(self) -> None:
        super().__init__(layout := row(gap=12, margin=(22, 0, 22, 2)))
        self._layout = layout
        self.high(58)

    def fill(self, title: str, subtitle: str, *items: Item) -> None:
        name = Label(APP_NAME, title_font(24), palette.GILT), Painted().wide(6)
        self._layout.refill(
            *(name if len(items) <= _ROOMY else ()),
            Label(title, story_font(23, bold=True)),
            (Label(subtitle, label_font(17), palette.MIST), 1),
            *items,
        )

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, downward(rect, *palette.LEATHER))
        painter.fillRect(QRectF(0, rect.bottom() - 2, rect.width(), 2), palette.BRASS)


class Page(Painted):
    def key_places(self) -> Sequence[QWidget]:
        """Where a key is looked for, in order."""
        return [self]

    def leave(self) -> None:
        """Save what is half typed, and let go of the table."""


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

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_felt(painter, rect, palette.DARK_GREEN_FELT)

    def turn_to(self, page: Page) -> None:
        self.put_away()
        self.page = page
        self._layout.refill((page, 1))
        page.lower()  # a notice about the page before may still be showing
        (page.focusProxy() or self).setFocus()

    def put_away(self) -> None:
        for overlay in self.overlays[::-1]:
            overlay.dismiss()
        page, self.page = self.page, Page()
        page.leave()

    def lay_over(self, overlay: Overlay) -> None:
        overlay.setParent(self)
        overlay.setGeometry(self.rect())
        overlay.closed.connect(lambda: self._lifted(overlay))
        self.overlays.append(overlay)
        overlay.show()
        self.page.setEnabled(False)  # or Tab would reach the buttons underneath
        (overlay.focusProxy() or self).setFocus()

    def _lifted(self, overlay: Overlay) -> None:
        self.overlays.remove(overlay)
        self.page.setEnabled(not self.overlays)
        self.setFocus()

    def close_curtain(self) -> None:
        for overlay in self.overlays[::-1]:
            if isinstance(overlay, Curtain):
                overlay.dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = keys.key_name(event)
        # A key that is leant on must not play through the game.
        if event.isAutoRepeat() and key not in ("+", "-", "Up", "Down"):
            return
        places = self.overlays[-1:] or self.page.key_places()
        if not keys.press(key, *places) and key in self.everywhere:
            self.everywhere[key]()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and self.overlays and isinstance(self.overlays[-1], Curtain):
            self.overlays[-1].release_key()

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

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom.fit(self)
        for overlay in self.overlays:
            overlay.setGeometry(self.rect())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
