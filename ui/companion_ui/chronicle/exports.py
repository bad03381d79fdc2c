"""A chronicle, or a part to hand out, as the bytes of a file."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar, cast

from companion.chronicle import as_text
from companion.chronicle.html import Paint, web_page
from companion.chronicle.model import Chapter, Plate, bound, chapter_of, games_in
from companion.chronicle.recap import Recap, checked_teaser
from companion.chronicle.vault import Files, vault
from companion.errors import CompanionError, Refusal
from companion.rules.seats import Seat
from companion.store.campaign import Campaign
from companion.table.table import Table

PAPERS = ("a4", "letter")
PART_FORMS = {"recap": ("pdf", "html", "png"), "sheets": ("pdf",)}
SAGA = "gods"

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
    paper: str = "a4",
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
        paint = _painter(chapters, before_drawing) if form == "html" else None
        return as_text(chronicle, form, pictures.__getitem__, paint).encode()

    before_drawing()
    from companion_ui.chronicle.pdf import between, chronicle_pdf

    return (yield from between(chronicle_pdf(chronicle, pictures.__getitem__, paper), drawn, 1))


def exporting_part(
    campaign: Campaign,
    part: str,
    form: str,
    *,
    game: int | None = None,
    secrets: bool = False,
    paper: str = "a4",
    teaser: str = "",
    oracle: Seat | None = None,
    before_drawing: Callable[[], object] = lambda: None,
) -> Generator[float, None, bytes]:
    """Of the latest game that has that part, unless one is named. The sheets of an `oracle` are
    the quests that they have prepared."""
    if form not in PART_FORMS[part]:
        raise Refusal(f"--part {part} is written as {' or '.join(PART_FORMS[part])}, not {form}.")
    if game is None and part == "sheets":
        game = next((one.number for one in campaign.games() if one.kind == SAGA), None)
    entry = campaign.game(game)
    if part == "recap":
        recap = Recap(chapter_of(campaign, entry), checked_teaser(teaser))
        if form == "html":
            paint = _painter([recap.chapter], before_drawing)
            return web_page(recap.title, [recap.blocks()], None, paint).encode()

    before_drawing()
    from companion_ui.chronicle.pdf import quests_pdf, recap_file, sheets_pdf

    if part == "recap":
        return (yield from recap_file(recap, form, paper))
    table = Table.open(campaign, entry.number)
    if oracle:
        return (yield from quests_pdf(table, paper, oracle))
    return (yield from sheets_pdf(table, paper, secrets=secrets))


def _painter(chapters: list[Chapter], before_drawing: Callable[[], object]) -> Paint | None:
    """A web page is whole without its challenges' pictures, so they alone do not require Qt."""
    if not any(one.pictures for chapter in chapters for one in chapter.narrative.episodes):
        return None
    try:
        before_drawing()
    except CompanionError:
        return None
    from companion_ui.chronicle.document import challenge_picture

    return challenge_picture


def exporting_vault(
    campaign: Campaign,
    *,
    game: int | None = None,
    secrets: bool = False,
    before_drawing: Callable[[], object] = lambda: None,
) -> Generator[float, None, Files]:
    def draw(kind: str, name: str) -> bytes:
        before_drawing()
        from companion_ui.games.book_pictures import art_as_png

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
