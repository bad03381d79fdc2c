"""Plays each move's moments and sounds over the game's scene, and holds the table in suspense."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from companion.rules.moments import Moment
from companion.store.settings import Settings
from companion.table.table import Table
from companion_ui.screens.stage_director import StageDirector
from companion_ui.sound.names import Sound
from companion_ui.stage.moments.item import MomentItem
from companion_ui.stage.moments.script import FADE, Script
from companion_ui.stage.scene import StageScene
from companion_ui.theme import accessibility, motion

HOLD = 3000  # after the last beat
_SHORT_HOLD = 1400  # before another moment, or once the game has moved on
_BRISK = 2  # times the speed
_FRAME = 16
_LONGEST_STEP = 100  # a slow frame delays the beats, and skips none
_FAINTEST = 0.01  # Qt would not paint a clearer item, and the first frame prepares the fade


class MomentPlayer(QObject):
    hiding_changed = Signal(bool)

    def __init__(
        self, director: StageDirector, settings: Settings, play: Callable[[Sound], object]
    ) -> None:
        super().__init__(director)
        self._director, self._settings, self._play = director, settings, play
        self._table: Table[Any] | None = None
        self._scene: StageScene | None = None
        self.item: MomentItem | None = None
        self._former: MomentItem | None = None  # stays under the next until that is opaque
        self._waiting: list[Script] = []
        self._sounds: list[tuple[int, Sound]] = []
        self._now, self._fade, self._hold = 0.0, FADE, HOLD
        self._hid = self.preparing = False
        self._watch = QElapsedTimer()
        self.clock = QTimer(self, interval=_FRAME, timerType=Qt.TimerType.PreciseTimer)
        self.clock.timeout.connect(self._tick)
        director.followed.connect(self._follow)
        director.switched.connect(self._skip_if_covered)
        accessibility.changes.changed.connect(self.skip)

    @property
    def hiding(self) -> bool:
        return self._table is not None and self._table.suspense.hiding

    def present(self, moments: Sequence[Moment]) -> None:
        """A move has been made. Its moments take the place of any that are left."""
        table, scene = self._table, self._scene
        assert table and scene
        self.reveal()
        self._waiting = []
        if self.item:  # a move from a phone does not cut the beats short for the whole room
            self._hold = max(_SHORT_HOLD, min(self._hold, round(self._now) - self.item.script.end))
        if moments and self._settings.moments != "off" and self._director.scene is scene:
            self._waiting = [scene.script_for(moment) for moment in moments]
            hides = any(script.reveals_at for script in self._waiting)
            if hides and not self._director.out_of_sight:
                table.suspense.begin()
                self._hid = True
                self.hiding_changed.emit(True)
            self._begin_next()

    def reveal(self) -> None:
        """Jump to the finished picture of the last moment that hides anything."""
        if not self._hid or not self.item:
            return
        while any(script.reveals_at for script in self._waiting):
            self._begin_next()
        self._sounds = self._sounds[-1:]
        self._now = self.item.script.end
        self.advance(0)

    def skip(self) -> None:
        """Ends all moments, and goes back to the stage at once."""
        self._waiting = []
        self._finish()
        self._end_suspense()

    def advance(self, milliseconds: float) -> None:
        if not (item := self.item):
            return
        script = item.script
        still = accessibility.now().reduced_motion
        now = self._now + milliseconds * (_BRISK if self._settings.moments == "brisk" else 1)
        # Between the fade and the first beat nothing moves, so the layers are painted then.
        self.preparing = self._now < 0 <= now and not still and not item.prepare(milliseconds)
        now = self._now = -1 if self.preparing else now
        leaves = script.end + (_SHORT_HOLD if self._waiting else self._hold)
        begun = script.end - self._fade if still else -self._fade
        opacity = min(now - begun, leaves + self._fade - now) / self._fade
        item.seek(script.end if still else now)
        item.setOpacity(min(max(opacity, _FAINTEST), 1))
        if opacity >= 1:
            self._remove_former()
        if self._scene:  # the stage catches up during the hold, when nothing moves
            self._scene.cover(opacity < 1 or now < script.end)
        while self._sounds and self._sounds[0][0] <= now:
            self._play(self._sounds.pop(0)[1])
        untold = any(later.reveals_at for later in self._waiting)
        if now >= max(script.reveals_at, begun + self._fade) and not untold:
            self._end_suspense()
        if now >= leaves and self._waiting:
            self._begin_next()
        elif now >= leaves + self._fade:
            self._finish()

    def _tick(self) -> None:
        self.advance(min(self._watch.restart(), _FRAME if self.preparing else _LONGEST_STEP))

    def _begin_next(self) -> None:
        assert self._scene
        script = self._waiting.pop(0)
        self._remove_former()
        self._former, self.item = self.item, self._scene.begin_moment(script)
        self._sounds, self._hold = sorted(script.sounds), HOLD
        self._now, self._fade = -FADE, FADE
        if accessibility.now().reduced_motion:
            self._fade, self._sounds = motion.CROSS_FADE, self._sounds[-1:]
            self._now = script.end - self._fade
        self.advance(0)
        self._watch.start()
        self.clock.start()

    def _end_suspense(self) -> None:
        hid, self._hid = self._hid, False
        if self._table:
            self._table.suspense.reveal()
        if hid:
            self.hiding_changed.emit(False)

    def _catch_up(self, _happenings: object) -> None:
        """Whatever else ends the suspense, such as a pulled cable, the stage is not left behind."""
        self.reveal()

    def _remove_former(self) -> None:
        if self._former and self._scene:
            self._scene.end_moment(self._former)
        self._former = None

    def _finish(self) -> None:
        self.clock.stop()
        if self._scene:
            self._scene.cover(False)
        self._remove_former()
        self._former, self.item = self.item, None
        self._remove_former()

    def drop(self) -> None:
        """The move has been taken back."""
        self.skip()

    def _skip_if_covered(self) -> None:
        if self._director.scene is not self._scene:
            self.skip()

    def _follow(self, table: Table[Any] | None) -> None:
        if self._table:
            self._table.suspense.forget()
            self._table.presenter = None
            self._table.unwatch(self._catch_up)
        self.drop()
        self._table, self._scene = table, self._director.game_scene if table else None
        if table and self._scene:
            table.presenter = self
            table.watch(self._catch_up)
            self._scene.sounded.connect(self._play)
