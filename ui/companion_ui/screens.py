"""Which window is on which screen, and whether the host has vouched for it."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from companion.store.settings import Settings
from companion_ui.stage.view import StageView

_SLIVER = 40  # px of a window's edge, which shows nothing


class StageWindow(StageView):
    """It never takes the keyboard from the console."""

    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Table Companion: the stage")
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.viewport().setCursor(Qt.CursorShape.BlankCursor)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            self.dismissed.emit()


class Screens(QObject):
    changed = Signal()
    unsafe = Signal()  # the console has been moved off the screen that was vouched for

    def __init__(self, console: QWidget, settings: Settings) -> None:
        super().__init__(console)
        self._console, self._settings = console, settings
        self.stage = StageWindow()
        self.stage.dismissed.connect(lambda: self.use_tv(False))
        self.tv: QScreen | None = None
        self._wants_tv = True
        self._vouched_for: tuple[QScreen, QScreen | None] | None = None
        console.installEventFilter(self)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self.arrange)
        # Queued, so that Qt has finished with the screen that went.
        app.screenRemoved.connect(self.arrange, Qt.ConnectionType.QueuedConnection)

    @property
    def separate(self) -> list[QScreen]:
        """The primary first. Screens that show the same picture count once."""
        by_corner = {}
        for screen in reversed([QGuiApplication.primaryScreen(), *QGuiApplication.screens()]):
            by_corner[screen.geometry().topLeft().toTuple()] = screen
        return sorted(by_corner.values(), key=lambda s: s is not QGuiApplication.primaryScreen())

    @property
    def mirrored(self) -> bool:
        """Whether the TV shows what the laptop does."""
        doubled = len(self.separate) < len(QGuiApplication.screens())
        return self.tv is None and (self._settings.mirrored or doubled)

    @property
    def safe_for_secrets(self) -> bool:
        """With two screens, only while the windows are where the host said that they were right."""
        if len(self.separate) < 2:
            return True
        return self._vouched_for == (self._console.screen(), self.tv) and not self.console_on_tv

    @property
    def console_on_tv(self) -> bool:
        if self.tv is None:
            return False
        shared = self._console.geometry().intersected(self.tv.geometry())
        return min(shared.width(), shared.height()) > _SLIVER

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and not self.safe_for_secrets:
            self.unsafe.emit()
        return False

    def vouch(self) -> None:
        self._vouched_for = self._console.screen(), self.tv
        if self.tv:
            self._settings.tv = self.tv.name()
            self._settings.save()

    def swap(self) -> None:
        """Move the stage to the next screen, and the console out of its way."""
        screens = self.separate
        if self.tv in screens and self.tv:
            self._settings.tv = screens[(screens.index(self.tv) + 1) % len(screens)].name()
            self._settings.save()
            self.arrange()

    def release(self) -> None:
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.disconnect(self.arrange)
        app.screenRemoved.disconnect(self.arrange)
        self.stage.close()

    def use_tv(self, wanted: bool) -> None:
        self._wants_tv = wanted
        self.arrange()

    def arrange(self) -> None:
        screens, console = self.separate, self._console
        self._vouched_for = None
        self.stage.hide()
        self.tv = None
        if len(screens) > 1 and self._wants_tv:
            self.tv = next((s for s in screens if s.name() == self._settings.tv), screens[1])
            self.stage.setScreen(self.tv)
            self.stage.setGeometry(self.tv.geometry())
            self.stage.setWindowState(Qt.WindowState.WindowFullScreen)
            self.stage.show()
        free = [screen for screen in screens if screen is not self.tv]
        centre = console.geometry().center()
        if not console.isVisible() or not any(s.geometry().contains(centre) for s in free):
            console.hide()
            console.setWindowState(Qt.WindowState.WindowNoState)
            console.setScreen(free[0])
            console.setGeometry(free[0].availableGeometry())
            console.showMaximized()
        console.activateWindow()
        self.changed.emit()
