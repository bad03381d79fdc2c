"""Districts sketched outside any game. They have a campaign file of their own."""

from pathlib import Path

from companion.errors import CompanionError
from companion.ink.map import Map
from companion.store.campaign import Campaign
from companion.store.folders import SKETCHBOOK, campaigns_folder, free_path
from companion.store.maps import MapEntry, Maps


def sketchbook_path() -> Path:
    return campaigns_folder() / f"{SKETCHBOOK}.campaign"


def open_sketchbook() -> Campaign:
    path = sketchbook_path()
    return Campaign.open(path) if path.exists() else Campaign.create(path, SKETCHBOOK)


def replace_sketchbook(restored: Path) -> None:
    """The present one, which must be closed, is put aside under another name."""
    path = sketchbook_path()
    try:
        if path.exists():
            path.rename(free_path(path.parent, "Sketchbook put aside"))
        restored.rename(path)
    except OSError as error:
        raise CompanionError(f"{path} cannot be replaced: {error.strerror}.") from error


def sketches() -> list[MapEntry]:
    """Those with something drawn on them."""
    if not sketchbook_path().exists():
        return []
    with Campaign.open(sketchbook_path(), writable=False) as book:
        return [entry for entry in book.maps.entries() if entry.marks and entry.game is None]


def bring_sketch(number: int, into: Maps, game: int) -> Map:
    """Give a game its own copy, so that the sketch is fresh for the next expedition."""
    with Campaign.open(sketchbook_path(), writable=False) as book:
        return into.copy_in(book.maps, number, game)
