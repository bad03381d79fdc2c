"""A game's passages, and the pages that its table has invented. Both are outside the steps."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, TypeVar

from pydantic import AfterValidator

from companion.portraits.kit import Portrait
from companion.rules.happenings import day
from companion.rules.model import Frozen
from companion.rules.pages import PageKind, PassageKind
from companion.rules.seats import HOST, Seat
from companion.store import limits
from companion.store.file import CampaignFile
from companion.watched import Watched


def _dated(stamp: str) -> str:
    if stamp:
        day(stamp)
    return stamp


Stamp = Annotated[str, AfterValidator(_dated)]


class Writing(Frozen):
    """It is its author's secret until it is shown or handed on. `HOST` has no secrets."""

    key: str  # not a count, which would tell how many secret ones came before
    author: Seat
    written: Stamp  # when it was begun
    shown: Stamp = ""  # when, if it has been
    handed_to: tuple[Seat, ...] = ()
    deleted: str = ""  # when; it can be brought back

    def known_to(self, viewer: Seat | None) -> bool:
        return bool(self.shown) or viewer == self.author or viewer in self.handed_to

    def editable_by(self, viewer: Seat | None) -> bool:
        return self.author in (viewer, HOST) or viewer in self.handed_to


class Passage(Writing):
    page: str
    text: str
    kind: PassageKind = "note"
    links: dict[str, str] = {}  # the page that each name in it meant when it was saved
    step: int | None = None  # of the game, when it was begun


class Page(Writing):
    title: str
    kind: PageKind
    former: tuple[str, ...] = ()  # titles that it had while it was shown
    portrait: Portrait | None = None  # if one has been chosen


W = TypeVar("W", Passage, Page)


class Writings(Watched):
    """A game's passages and pages, secrets included, oldest first. Read on first use."""

    def __init__(self, file: CampaignFile, game: int) -> None:
        super().__init__()
        self._file, self._game = file, game
        self.revision = 0

    @cached_property
    def passages(self) -> dict[str, Passage]:
        return self._read("passages", Passage)

    @cached_property
    def pages(self) -> dict[str, Page]:
        return self._read("pages", Page)

    def save(self, passages: Iterable[Passage] = (), pages: Iterable[Page] = ()) -> None:
        """Stores those that have changed, in one transaction."""
        new_passages = {one.key: one for one in passages if one != self.passages.get(one.key)}
        new_pages = {one.key: one for one in pages if one != self.pages.get(one.key)}
        if not new_passages and not new_pages:
            return
        every_page = (self.pages | new_pages).values()
        limits.PAGES.allow(len(every_page))
        limits.PAGE_PICTURES.allow(sum(bool(p.portrait and p.portrait.picture) for p in every_page))
        standing = self.passages | new_passages
        limits.PASSAGES.allow(len(standing))
        limits.WRITTEN.allow(sum(len(one.text) for one in standing.values()))
        with self._file.writing() as db:
            for table, changed in (("passages", new_passages), ("pages", new_pages)):
                for key, one in changed.items():
                    data = one.model_dump_json(exclude_defaults=True)
                    limits.TEXT.allow(len(data.encode()))
                    db.execute(
                        f"""insert into {table} (game, key, data) values (?, ?, ?)
                        on conflict do update set data = excluded.data""",
                        [self._game, key, data],
                    )
        self.passages.update(new_passages)
        self.pages.update(new_pages)
        self.revision += 1
        self.tell_watchers()

    def verify(self) -> None:
        self._read("passages", Passage)
        self._read("pages", Page)

    def _read(self, table: str, kind: type[W]) -> dict[str, W]:
        sql = f"select data from {table} where game = ? order by id"
        most = limits.PASSAGES if kind is Passage else limits.PAGES
        rows = self._file.rows(sql, [self._game], most=most)
        try:
            found = [
                kind.model_validate_json(limits.checked_json(data, self._file.path))
                for (data,) in rows
            ]
        except (ValueError, OverflowError) as error:
            raise self._file.damaged(f"the {table} of game {self._game}") from error
        return {one.key: one for one in found}
