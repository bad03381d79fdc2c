"""Something that tells its watchers when it has changed."""

import logging
from collections.abc import Callable


class Watched:
    def __init__(self) -> None:
        self._watchers: list[Callable[[], object]] = []

    def watch(self, watcher: Callable[[], object]) -> None:
        self._watchers.append(watcher)

    def unwatch(self, watcher: Callable[[], object]) -> None:
        self._watchers = [other for other in self._watchers if other != watcher]

    def tell_watchers(self) -> None:
        for watcher in list(self._watchers):
            try:
                watcher()
            except Exception:  # the change is made, and the others must still hear of it
                logging.getLogger(__name__).exception("A watcher failed")
