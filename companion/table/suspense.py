"""Keeps a move's result from the console and the phones until the stage has shown it."""

from collections.abc import Callable, Sequence

from companion.rules.happenings import Happening


class Suspense:
    """The move is made and on disk. Only the telling waits."""

    def __init__(self, tell: Callable[[Sequence[Happening]], None]) -> None:
        self._tell = tell
        self.hiding = False
        self._withheld: Sequence[Happening] = ()

    def begin(self) -> None:
        self.hiding = True

    def withhold(self, happenings: Sequence[Happening]) -> None:
        self._withheld = happenings

    def reveal(self) -> None:
        if self.hiding:
            withheld = self._withheld
            self.forget()
            self._tell(withheld)

    def forget(self) -> None:
        """The move has been taken back, so there is nothing to tell."""
        self.hiding, self._withheld = False, ()
