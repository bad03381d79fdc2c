"""The one passage or page that is on the TV in place of the game. It is not stored."""

from collections.abc import Callable

from companion.rules.model import Frozen
from companion.watched import Watched


class Card(Frozen):
    key: str  # of the passage or page
    paragraphs: tuple[str, ...]
    title: str = ""
    caption: str = ""
    aloud: bool = False  # it is being read aloud
    page: str = ""  # whose portrait goes with it


Source = Callable[[], Card | None]
"""Makes the card from what the whole table knows, or None once that is nothing."""


class TvCard(Watched):
    def __init__(self) -> None:
        super().__init__()
        self.card: Card | None = None
        self._source: Source | None = None

    @property
    def key(self) -> str:
        return self.card.key if self.card else ""

    def put_up(self, source: Source | None) -> None:
        self._source = source
        self.refresh()

    def take_down(self) -> None:
        self.put_up(None)

    def refresh(self) -> None:
        """What it shows may have been edited, hidden again or deleted."""
        before, self.card = self.card, self._source() if self._source else None
        if self.card is None:
            self._source = None
        if self.card != before:
            self.tell_watchers()
