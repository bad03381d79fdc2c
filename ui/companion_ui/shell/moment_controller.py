"""Connects the moments and their sound to the console: keys, taps and the dialog."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QTextEdit

from companion.store.settings import Settings
from companion_ui.console.log import UNDO_KEY
from companion_ui.screens import blackout
from companion_ui.screens.moment_player import MomentPlayer
from companion_ui.screens.stage_director import StageDirector
from companion_ui.shell.moments_dialog import MUTE_KEY, moments_dialog
from companion_ui.sound.speaker import Speaker
from companion_ui.widgets import keys
from companion_ui.widgets.notice import Notice, notify
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import ConsoleWindow

WATCH = "Watch the stage. Any key shows the result."
_MODIFIERS = (Qt.Key.Key_Control, Qt.Key.Key_Shift, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)
_SAME_SPOT = 24  # pixels


class MomentController(QObject):
    def __init__(self, window: ConsoleWindow, director: StageDirector, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._swallowed = False
        self._last_tap: tuple[int, QPointF] | None = None  # when, and where
        self.speaker = Speaker(settings)
        self.player = MomentPlayer(director, settings, lambda sound: self.speaker.play(sound))
        self.player.hiding_changed.connect(self._say_to_watch)
        self._listen()
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusWindowChanged.connect(self._listen)
        window.closing.connect(lambda: self.speaker.hush())

    def show_settings(self) -> None:
        self._window.lay_over(moments_dialog(self._settings, self.speaker))

    def toggle_mute(self) -> None:
        muted = self._settings.muted = not self._settings.muted
        self._settings.save()
        self.speaker.hush()
        notify(self._window, f"The sound is {'off' if muted else 'on'}.", good=True)

    def _listen(self) -> None:
        """A window hears a key before any field in it can keep the key."""
        if handle := self._window.windowHandle():
            handle.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonDblClick:  # it follows its own press
            return self._swallowed
        if event.type() not in _PRESSES:
            return False
        key, repeats = self._key_of(event), isinstance(event, QKeyEvent) and event.isAutoRepeat()
        if key == MUTE_KEY and not self._window.shows("moments"):
            if not repeats:
                self.toggle_mute()
            return True
        if key is None or key in (UNDO_KEY, blackout.KEY):
            return False
        if isinstance(event, QMouseEvent) and self._taps_again(event) and self.player.item:
            self._swallowed = True
            return True
        hiding = self.player.hiding
        if not repeats:  # the key that made the move may still be down
            self.player.reveal() if hiding else self.player.skip()
        self._swallowed = hiding and not self._is_typing(event)
        return self._swallowed

    def _taps_again(self, event: QMouseEvent) -> bool:
        """The second half of a double tap is not meant for the moment that the first began."""
        last, self._last_tap = self._last_tap, (event.timestamp(), event.position())
        return (
            last is not None
            and 0 <= event.timestamp() - last[0] < QApplication.doubleClickInterval()
            and (event.position() - last[1]).manhattanLength() <= _SAME_SPOT
        )

    def _is_typing(self, event: QEvent) -> bool:
        """A phone's move may begin a moment in the middle of a word."""
        field = isinstance(self._window.focusWidget(), QLineEdit | QPlainTextEdit | QTextEdit)
        text = event.text() if isinstance(event, QKeyEvent) else ""
        return field and text != "" and text.isprintable()

    def _key_of(self, event: QEvent) -> str | None:
        """A tap counts as the key of the button under it. None is a modifier by itself."""
        if isinstance(event, QKeyEvent):
            return None if event.key() in _MODIFIERS else keys.key_name(event)
        assert isinstance(event, QMouseEvent)
        under = self._window.childAt(event.position().toPoint())
        return UNDO_KEY if isinstance(under, Tile) and under.key == UNDO_KEY else ""

    def _say_to_watch(self, hiding: bool) -> None:
        if hiding:
            self._listen()
            notify(self._window, WATCH, good=True)
        elif (notice := self._window.findChild(Notice)) and notice.text == WATCH:
            notice.withdraw()
