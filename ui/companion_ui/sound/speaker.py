"""Plays sounds through miniaudio. With no device it is silent, and the game goes on."""

import logging
import random
import threading
import time
from array import array
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import zip_longest
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from companion.data import RESOURCES
from companion.store.settings import LOUDEST, Settings
from companion_ui import APP_NAME
from companion_ui.sound.names import CHIMES, Sound

if TYPE_CHECKING:  # it is loaded with the first sound, so that the app starts no later
    import miniaudio

RATE = 22_050
_BUFFER_MS = 60
_FULL = 32_767
_DETUNE, _SOFTEST_TAKE = 0.025, 0.85
# A TV's own speakers take a second to wake, so the device stays open between a round's sounds.
_IDLE_MS = 180_000
_RETRY_SECONDS = 30  # each failure to open a device has ALSA print dozens of lines


class Speaker(QObject):
    """The device is opened, and sounds are mixed, on a thread that nothing waits for."""

    def __init__(self, settings: Settings, backends: Sequence["miniaudio.Backend"] = ()) -> None:
        super().__init__()
        self._settings, self._backends = settings, list(backends)
        self._worker = ThreadPoolExecutor(1, "sound")
        self._device: miniaudio.PlaybackDevice | None = None
        self._output = ""
        self._retry_at: dict[str, float] = {}  # for each output that has failed
        self._lock = threading.Lock()
        self._unplayed = array("h")
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self.hush)

    def outputs(self) -> list[str]:
        import miniaudio

        try:
            found = miniaudio.Devices(self._backends).get_playbacks()
        except miniaudio.MiniaudioError:
            return []
        return list(dict.fromkeys(each["name"] for each in found))

    def play(self, sound: Sound) -> "Future[None] | None":
        settings = self._settings
        if settings.muted:
            return None
        self._idle.start()
        gain = (settings.volume / LOUDEST) ** 2
        return self._worker.submit(self._play, sound, gain, settings.sound_output)

    def hush(self) -> "Future[None]":
        """Cut off whatever is sounding, and let go of the device."""
        self._idle.stop()
        return self._worker.submit(self._close)

    def pull(self, frames: int) -> "array[int]":
        """The next samples, for the device."""
        with self._lock:
            samples = self._unplayed[:frames]
            del self._unplayed[:frames]
        samples.frombytes(bytes(samples.itemsize * (frames - len(samples))))
        return samples

    def _play(self, sound: Sound, gain: float, output: str) -> None:
        import miniaudio

        if time.monotonic() < self._retry_at.get(output, 0):
            return
        try:
            if not (self._device and self._device.running and output == self._output):
                self._open(output)
            if self._device:
                self._mix(_take(sound, gain))
        except miniaudio.MiniaudioError as error:
            logging.getLogger(__name__).debug("No sound: %s", error)
            self._retry_at[output] = time.monotonic() + _RETRY_SECONDS
            self._close()

    def _open(self, output: str) -> None:
        """A chosen output that is not there means silence, not the laptop's own speakers."""
        import miniaudio

        self._close()
        chosen = None
        if output:
            found = miniaudio.Devices(self._backends).get_playbacks()
            chosen = next((each["id"] for each in found if each["name"] == output), None)
            if chosen is None:
                return
        self._device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MS,
            device_id=chosen,
            backends=self._backends,
            app_name=APP_NAME,
        )
        self._output = output
        next(stream := self._stream())
        self._device.start(stream)

    def _stream(self) -> Generator["array[int]", int, None]:
        frames = yield array("h")
        while True:
            frames = yield self.pull(frames)

    def _mix(self, take: "array[int]") -> None:
        with self._lock:
            pairs = zip_longest(self._unplayed[: len(take)], take, fillvalue=0)
            mixed = [one + other for one, other in pairs]
            if max(mixed) > _FULL or min(mixed) < -_FULL:
                mixed = [min(max(sample, -_FULL), _FULL) for sample in mixed]
            self._unplayed[: len(take)] = array("h", mixed)

    def _close(self) -> None:
        device, self._device = self._device, None
        if device:
            import miniaudio

            with suppress(miniaudio.MiniaudioError):  # it may have been unplugged
                device.close()
        with self._lock:
            del self._unplayed[:]


def _take(sound: Sound, gain: float) -> "array[int]":
    """Loads a sound with its pitch and volume varied a little. Chimes keep their pitch."""
    import miniaudio

    detune = 0 if sound in CHIMES else random.uniform(-_DETUNE, _DETUNE)
    data = (RESOURCES / "sounds" / f"{sound}.wav").read_bytes()
    samples = miniaudio.decode(data, nchannels=1, sample_rate=round(RATE * (1 + detune))).samples
    gain *= random.uniform(_SOFTEST_TAKE, 1)
    return array("h", [int(sample * gain) for sample in samples])
