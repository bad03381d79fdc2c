"""Places each window on a screen, and tracks whether the host has confirmed the TV."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QScreen
from PySide6.QtWidgets import QApplication, QDialog, QToolTip, QWidget

from companion.store.settings import Settings
from companion_ui.screens import detect, macos
from companion_ui.stage.view import StageView

_SLIVER = 40  # px of a window's edge, which shows nothing
_SETTLING_MS = 150  # one cable brings a burst of changes, and the window manager has its own
_MIRROR_CHECK_MS = 500


class StageWindow(StageView):
    dismissed = Signal()
    left = Signal()  # it had the keyboard in the console's place, and another program has it now

    def __init__(self, console: QWidget) -> None:
        super().__init__()
        self._console = console
        self.setWindowTitle("Table Companion: the stage")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.viewport().setCursor(Qt.CursorShape.BlankCursor)

    def fill(self, tv: QScreen) -> None:
        """On the TV it never takes the keyboard from the console."""
        flags = Qt.WindowType.WindowDoesNotAcceptFocus
        if macos.displays_share_a_space():
            bare = Qt.WindowType.FramelessWindowHint | Qt.WindowType.NoDropShadowWindowHint
            self._put(tv, tv.geometry(), flags | bare | Qt.WindowType.WindowStaysOnTopHint)
        else:
            self._put(tv, tv.geometry(), flags)
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()

    def float_on(self, screen: QScreen) -> None:
        """A window that refuses the keyboard is left out of some lists of windows to share."""
        free = screen.availableGeometry()
        size = self.sizeHint().scaled(free.size() * 0.7, Qt.AspectRatioMode.KeepAspectRatio)
        place = QRect(free.topLeft(), size)
        place.moveCenter(free.center())
        self._put(screen, place, Qt.WindowType.Window)
        self.show()

    def _put(self, screen: QScreen, place: QRect, flags: Qt.WindowType) -> None:
        _lift(self)
        self.setWindowFlags(Qt.WindowType.Window | flags)
        self.setScreen(screen)
        self.setGeometry(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._console.activateWindow()
        QApplication.sendEvent(self._console.focusWidget() or self._console, event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        QApplication.sendEvent(self._console.focusWidget() or self._console, event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and not QApplication.activeWindow():
            self.left.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            self.dismissed.emit()


class Screens(QObject):
    changed = Signal()
    unsafe = Signal()  # whatever is secret must go now: the console may be on the TV
    disturbed = Signal()  # a cable has moved; `changed` follows once the screens are still
    met = Signal()  # screens that the host has not been asked about, or a console on the TV

    def __init__(self, console: QWidget, settings: Settings) -> None:
        super().__init__(console)
        self._console, self._settings = console, settings
        self.stage = StageWindow(console)
        self.stage.dismissed.connect(self._stage_closed, Qt.ConnectionType.QueuedConnection)
        self.stage.left.connect(self.unsafe)
        self.tv: QScreen | None = None
        self._floating = False
        self._pinned = False  # the console is full screen only to keep it off the TV
        self._was_doubled = False
        self._newest = self._last_tv = ""
        self._vouched_for: tuple[QScreen, QScreen | None] | None = None
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self.survey)
        self._mirror_check = QTimer(self, interval=_MIRROR_CHECK_MS)
        self._mirror_check.timeout.connect(self._notice_mirroring)
        if macos.IS_MACOS:  # where no signal tells of a mirror
            self._mirror_check.start()
        console.installEventFilter(self)
        _app().screenAdded.connect(self._plugged)
        _app().screenRemoved.connect(self._unplugged)
        for screen in QGuiApplication.screens():
            screen.geometryChanged.connect(self._disturbed)

    @property
    def separate(self) -> list[QScreen]:
        return detect.separate()

    @property
    def alone(self) -> bool:
        """Whether the stage has no window of its own."""
        return self.tv is None and not self._settings.windowed

    @property
    def doubled(self) -> bool:
        """Whether the system says that another screen shows the console's."""
        return detect.doubled(self._console.screen())

    @property
    def stranded(self) -> bool:
        """Whether the TV is the only screen left, as when the laptop's lid has been shut."""
        if len(screens := self.separate) != 1:
            return False
        return screens[0].name() == self._last_tv != "" and not detect.built_in(screens[0])

    @property
    def mirrored(self) -> bool:
        """Whether the TV shows the console."""
        return self.doubled or self.stranded or (self.tv is None and self._settings.mirrored)

    def set_mirrored(self, mirrored: bool) -> None:
        self._settings.mirrored, self._last_tv = mirrored, ""
        self._settings.save()
        self.changed.emit()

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
        overlaps = detect.places_known() and min(shared.width(), shared.height()) > _SLIVER
        return overlaps or self._console.screen() is self.tv

    def vouch(self) -> None:
        self._vouched_for = self._console.screen(), self.tv
        if self.tv:
            self._remember(self.tv)

    def swap(self) -> None:
        """Move the stage to the next screen, and the console out of its way."""
        screens = self.separate
        if self.tv and self.tv in screens:
            self._remember(screens[(screens.index(self.tv) + 1) % len(screens)])
            self.arrange()

    def use_tv(self, wanted: bool) -> None:
        """Either way, it is remembered for these screens."""
        self._settings.windowed = False
        if len(screens := self.separate) > 1:
            others = [screen for screen in screens if screen is not self._console.screen()]
            self._remember(self.tv or self._guess(others) if wanted else None)
        self._settings.save()
        self.arrange()

    def use_window(self, wanted: bool) -> None:
        self._settings.windowed = wanted
        self._settings.save()
        self.arrange()

    def keep_window(self) -> None:
        """Decline these screens for the stage, and do not ask about them again."""
        self._remember(None)

    def survey(self) -> None:
        """Arrange the windows, and say if the host should be asked about the screens."""
        self.arrange()
        if not self.separate:
            return
        self._was_doubled = self.doubled
        strange = len(self.separate) > 1 and detect.name() not in self._settings.rooms
        if strange or self.doubled or self.stranded:
            self.met.emit()

    def arrange(self) -> None:
        self._withdraw()
        self.tv = self._chosen()
        if not self.separate:  # the last one has gone, and the next to come brings a new survey
            return
        free = [screen for screen in self.separate if screen is not self.tv]
        if self.tv:
            self._last_tv = self.tv.name()
            self.stage.fill(self.tv)
        elif not self._settings.windowed:
            self.stage.hide()
        elif not (self._floating and _lies_on(self.stage, free)):
            self.stage.float_on(free[0])
        self._floating = self._settings.windowed
        self.reframe()
        astray = self.console_on_tv or not _lies_on(self._console, free)
        if astray or not self._console.isVisible():
            self._seat_console(free[0])
        elif self._pinned or self._must_pin:
            self._seat_console(self._console.screen())
        self._console.activateWindow()
        self.changed.emit()

    def reframe(self) -> None:
        """The margin and the rotation are the TV's, and no use to a window."""
        framing = (self._settings.margin, self._settings.rotation) if self.tv else (0, 0)
        self.stage.frame(*framing)

    def toggle_full_screen(self) -> None:
        self._pinned = False
        if self._console.isFullScreen() or (self.tv and macos.displays_share_a_space()):
            self._console.showMaximized()
        else:
            self._console.showFullScreen()

    def close_dialogs(self) -> None:
        """The system's own dialogs can be neither moved nor covered."""
        QToolTip.hideText()
        for dialog in self._console.findChildren(QDialog):
            dialog.reject()

    def release(self) -> None:
        self._settling.stop()
        self._mirror_check.stop()
        self.stage.dismissed.disconnect()
        self.stage.left.disconnect()
        _app().screenAdded.disconnect(self._plugged)
        _app().screenRemoved.disconnect(self._unplugged)
        for screen in QGuiApplication.screens():
            screen.geometryChanged.disconnect(self._disturbed)
        self.stage.close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and not self.safe_for_secrets:
            self.unsafe.emit()
        elif event.type() == QEvent.Type.ChildAdded and self.console_on_tv:
            # A dialog opens over its parent. It is not yet whole, so its type cannot be asked.
            child = event.child()  # type: ignore[attr-defined]
            if child.isWidgetType() and child.isWindow():
                self._seat_console(next(s for s in self.separate if s is not self.tv))
        return False

    def _chosen(self) -> QScreen | None:
        screens, chosen = self.separate, self._settings.rooms.get(detect.name())
        if len(screens) < 2 or self._settings.windowed or chosen == "":
            return None
        return next((s for s in screens if s.name() == chosen), None) or self._guess(screens)

    def _guess(self, screens: list[QScreen]) -> QScreen:
        return detect.likeliest_tv(screens, self._newest, self._settings.tv)

    def _remember(self, tv: QScreen | None) -> None:
        self._settings.rooms[detect.name()] = tv.name() if tv else ""
        if tv:
            self._settings.tv = tv.name()
        self._settings.save()

    @property
    def _must_pin(self) -> bool:
        """Under Wayland only a full-screen window can name its screen. Any other opens wherever
        the focus is, which may be under the stage."""
        return self.tv is not None and not detect.places_known()

    def _seat_console(self, screen: QScreen) -> None:
        console = self._console
        full = console.isFullScreen() and not self._pinned
        self._pinned = self._must_pin and not full
        _lift(console)
        console.setScreen(screen)
        console.setGeometry(screen.availableGeometry())
        if full or self._pinned:
            console.showFullScreen()
        else:
            console.showMaximized()

    def _withdraw(self) -> None:
        self._vouched_for = None
        self.close_dialogs()
        self.unsafe.emit()

    def _plugged(self, screen: QScreen) -> None:
        self._newest = screen.name()
        screen.geometryChanged.connect(self._disturbed)
        self._disturbed()

    def _unplugged(self, screen: QScreen) -> None:
        if screen is self.tv:
            self.tv = None
            self.stage.hide()  # or the system would drop it on top of the console
        self._disturbed()

    def _notice_mirroring(self) -> None:
        if self.separate and self.doubled != self._was_doubled:
            self._was_doubled = self.doubled
            self._disturbed()

    def _disturbed(self) -> None:
        self.disturbed.emit()
        self._withdraw()
        self._settling.start()

    def _stage_closed(self) -> None:
        if self.tv:
            self.use_tv(False)
        else:
            self.use_window(False)


def _lift(window: QWidget) -> None:
    """Take a window off its screen, to be shown as a new one. A window manager that is asked to
    hide and show the same one at once loses its state, and may put it back where it was."""
    window.hide()
    if handle := window.windowHandle():
        handle.destroy()
    window.setWindowState(Qt.WindowState.WindowNoState)


def _lies_on(window: QWidget, screens: list[QScreen]) -> bool:
    if not detect.places_known():
        return window.screen() in screens
    return any(screen.geometry().contains(window.geometry().center()) for screen in screens)


def _app() -> QGuiApplication:
    app = QGuiApplication.instance()
    assert isinstance(app, QGuiApplication)
    return app
