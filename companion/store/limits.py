"""How much a campaign may hold. Nothing beyond a limit is written, and none of it is read."""

from pathlib import Path
from typing import NamedTuple

from companion.errors import Refusal
from companion.store.errors import Unusable

KB, MB = 2**10, 2**20


class Limit(NamedTuple):
    what: str
    most: int
    counted: bool = False  # things, not bytes

    @property
    def amount(self) -> str:
        if self.counted:
            return f"{self.most:,}"
        return f"{self.most // MB:,} MB" if self.most >= MB else f"{self.most // KB} KB"

    def __str__(self) -> str:
        return f"the limit on {self.what} is {self.amount}"

    def allow(self, size: int) -> None:
        """Before writing."""
        if size > self.most:
            raise Refusal(f"That is too much to keep: {self}.")

    def broken_by(self, path: Path) -> Unusable:
        return Unusable(path, f"{path.name} holds too much: {self}. It has been left as it is.")


FILE = Limit("the whole file", 2048 * MB)
STATE = Limit("a game’s state", 2 * MB)
SETUP = Limit("a game’s set-up", 2 * MB)
TEXT = Limit("one note, journal line or keepsake", 256 * KB)
HEADING = Limit("a title, a player or a game’s summary", 16 * KB)
PICTURE = Limit("one picture", 32 * MB)
MARK = Limit("one mark", 1 * MB)
READ = Limit("one game’s journal or one map’s ink", 64 * MB)
ROWS = Limit("lines in one game’s journal", 500_000, counted=True)
TOLD_LINES = Limit("told lines and stars in one game", 100_000, counted=True)
PORTRAITS = Limit("chosen faces in one game", 500, counted=True)
MARKS = Limit("versions of marks on one map", 200_000, counted=True)
GAMES = Limit("games", 5000, counted=True)
MAPS = Limit("maps", 5000, counted=True)
PLAYERS = Limit("players", 500, counted=True)
PASSAGES = Limit("passages in one game", 20_000, counted=True)
PAGES = Limit("invented pages in one game", 5000, counted=True)
PAGE_PICTURES = Limit("invented pages with a picture", 500, counted=True)
WRITTEN = Limit("letters in one game’s passages", 20_000_000, counted=True)
OBJECTS = Limit("JSON objects in one state, set-up, fact or keepsake", 10_000, counted=True)
VALUES = Limit("JSON values in one state, set-up, fact or keepsake", 100_000, counted=True)


def allow_json(text: str, size: Limit) -> None:
    size.allow(len(text.encode()))
    for limit, count in _parts(text):
        limit.allow(count)


def checked_json(text: str, campaign: Path) -> str:
    """Validation reports every fault that it finds, so a small text of many could fill memory."""
    for limit, count in _parts(str(text)):
        if count > limit.most:
            raise limit.broken_by(campaign)
    return text


def _parts(text: str) -> list[tuple[Limit, int]]:
    return [(OBJECTS, text.count("{")), (VALUES, text.count(","))]
