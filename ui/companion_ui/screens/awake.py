"""Stops the screens from sleeping while people talk and nobody touches the laptop."""

import logging
import threading

_DELAY = 3.0  # seconds: no screen sleeps so soon, and the game opens first


class KeepAwake:
    """The desktop may be slow to answer, or never answer, so a thread does the asking."""

    def __init__(self, delay: float = _DELAY) -> None:
        self._delay = delay
        self._over: threading.Event | None = None

    def keep(self, awake: bool) -> None:
        if awake and self._over is None:
            self._over = threading.Event()
            threading.Thread(
                target=self._hold, args=[self._over], name="awake", daemon=True
            ).start()
        elif not awake and self._over:
            self._over.set()
            self._over = None

    def _hold(self, over: threading.Event) -> None:
        if over.wait(self._delay):
            return
        try:
            from wakepy import keep

            with keep.presenting(on_fail="error"):
                over.wait()
        except Exception as error:  # each desktop fails in its own way, and none may stop a game
            reason = str(error).partition("\n")[0]
            logging.getLogger(__name__).warning("The screen may go to sleep: %s", reason)
