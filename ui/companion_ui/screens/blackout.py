"""Turning the console black: for a moment when a cable moves, or by one key."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QWindow
from PySide6.QtWidgets import QWidget

from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.text import CENTRE, draw_text
from companion_ui.widgets.key_repeats import KeyRepeatFilter
from companion_ui.widgets.layout import Painted

KEY = "F12"
_HINT = f"{KEY} or a click brings everything back."


class Veil(Painted):
    """Until the windows are put right, any page of the console may be on the TV."""

    def __init__(self, console: QWidget) -> None:
        super().__init__()
        self._console = console
        self.setParent(console)
        self.hide()

    def drop(self) -> None:
        self.resize(self.maximumSize())  # the system may be about to resize the window
        self.raise_()
        self.show()
        self._console.repaint()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, palette.BLACK)


class Blackout(Painted):
    """Lies over the whole console. What is under it, half-typed words included, waits as it was."""

    toggled = Signal(bool)

    def __init__(self, console: QWidget) -> None:
        super().__init__()
        self._console = console
        self.setParent(console)
        self.setObjectName("blackout")
        self.setAccessibleName(_HINT)
        self.hide()
        self._keys, self._repeats = _Keys(self), KeyRepeatFilter(self)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self.listen_to)

    def listen_to(self, window: QWindow | None) -> None:
        """A window hears a key before any field or dialog in it can keep the key."""
        if window:
            window.installEventFilter(self._keys)
            if QGuiApplication.platformName() == "xcb":
                window.installEventFilter(self._repeats)  # the last installed hears first

    def toggle(self) -> None:
        on = self.isHidden()
        self.setGeometry(self._console.rect())
        if on:
            self._console.installEventFilter(self)
        else:
            self._console.removeEventFilter(self)
        self.setVisible(on)
        self.toggled.emit(on)
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._console.rect())
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.toggle()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, palette.BLACK)
        foot = QRectF(0, rect.bottom() - 60, rect.width(), 40)
        draw_text(painter, foot, _HINT, label_font(18), palette.faded(palette.MIST, 0.65), CENTRE)
        if [child for child in self._console.children() if child.isWidgetType()][-1] is not self:
            QTimer.singleShot(0, self, self.raise_)  # a dialog or a notice has come since


class _Keys(QObject):
    def __init__(self, blackout: Blackout) -> None:
        super().__init__(blackout)
        self._blackout = blackout

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        dark = not self._blackout.isHidden()
        if event.key() == Qt.Key.Key_F12 or (dark and event.key() == Qt.Key.Key_Escape):
            if not event.isAutoRepeat():
                self._blackout.toggle()
            return True
        return dark
