"""A chronicle as the bytes of a file, in any of its formats."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any, TypeVar, cast

from companion.chronicle import as_text
from companion.chronicle.model import Plate, bound, chapter_of, games_in
from companion.chronicle.vault import Files, vault
from companion.store.campaign import Campaign

T = TypeVar("T")

# About these shares of the time have gone once the games are read, and once the maps are drawn.
_STAGES = {"pdf": (0.2, 0.5), "html": (0.4, 1.0)}


def exporting(
    campaign: Campaign,
    form: str,
    *,
    game: int | None = None,
    score_lines: bool = False,
    secrets: bool = False,
    before_drawing: Callable[[], object] = lambda: None,
) -> Generator[float, None, bytes]:
    """Yields the share that is done after each game, map and page, and may be closed at any of
    them. `before_drawing` starts Qt, for a caller that has not."""
    read, drawn = _STAGES.get(form, (1.0, 1.0))
    entries, chapters = games_in(campaign, game), []
    for entry in entries:
        chapters.append(chapter_of(campaign, entry, score_lines=score_lines, secrets=secrets))
        yield read * len(chapters) / len(entries)
    whole = game is None
    chronicle = bound(campaign, chapters, whole=whole, score_lines=score_lines, secrets=secrets)

    plates = [plate for chapter in chapters for plate in chapter.maps if form in _STAGES]
    pictures: dict[Plate, bytes] = {}
    for plate in plates:
        before_drawing()
        from companion_ui.chronicle.document import map_picture

        pictures[plate] = map_picture(campaign, plate, secrets=secrets)
        yield read + (drawn - read) * len(pictures) / len(plates)
    if form != "pdf":
        return as_text(chronicle, form, pictures.__getitem__).encode()

    before_drawing()
    from companion_ui.chronicle.pdf import printing

    pdf = bytearray()
    with closing(printing(chronicle, pictures.__getitem__, pdf)) as pages:
        for share in pages:
            yield drawn + (1 - drawn) * share
    return bytes(pdf)


def exporting_vault(
    campaign: Campaign,
    *,
    game: int | None = None,
    secrets: bool = False,
    before_drawing: Callable[[], object] = lambda: None,
) -> Generator[float, None, Files]:
    def draw(kind: str, name: str) -> bytes:
        before_drawing()
        from companion_ui.chronicle.book_pictures import art_as_png

        return art_as_png(kind, name)

    return vault(campaign, game, secrets=secrets, draw=draw)


def exported(campaign: Campaign, form: str, **choices: Any) -> bytes:
    return at_once(exporting(campaign, form, **choices))


def at_once(steps: Generator[float, None, T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return cast(T, end.value)
