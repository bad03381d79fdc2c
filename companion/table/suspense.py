"""Keeps a move's result from the console and the phones until the stage has shown it."""

from collections.abc import Callable, Sequence
from typing import Protocol

from companion.rules.happenings import Happening
from companion.rules.moments import Moment


class Presenter(Protocol):
    """Whatever shows a table's moments. It hears of a change before any watcher does."""

    def present(self, moments: Sequence[Moment]) -> None:
        """A move has been made, with these moments or none."""

    def drop(self) -> None:
        """The game has been rewound, or wound on."""


class Suspense:
    """The move is made and on disk. Only the telling waits."""

    def __init__(self, tell: Callable[[Sequence[Happening]], None]) -> None:
        self._tell = tell
        self.hiding = False
        self.on_begin: Callable[[], object] | None = None
        self._withheld: Sequence[Happening] = ()

    def begin(self) -> None:
        self.hiding = True
        if self.on_begin:
            self.on_begin()

    def tell(self, happenings: Sequence[Happening]) -> None:
        """Tells the watchers now, or once the result is revealed."""
        if self.hiding:
            self._withheld = happenings
        else:
            self._tell(happenings)

    def reveal(self) -> None:
        if self.hiding:
            withheld = self._withheld
            self.forget()
            self._tell(withheld)

    def forget(self) -> None:
        self.hiding, self._withheld = False, ()
