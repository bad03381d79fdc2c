"""Filters, numbers and paginates a scenario's score sheet for one match."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import count, groupby, pairwise
from math import ceil

from companion.games.cage_match.scenarios.model import Mode, Needs, Node, Scenario, Tag
from companion.rules import wording

PAGE_ROWS = 9
_SIDE_BY_SIDE = 3  # pages
_LONGEST_BESIDE_OTHERS = 48  # characters of a line


@dataclass(frozen=True, eq=False)
class Line:
    number: int  # its place in the whole tree, whatever is hidden
    node: Node
    mode: Mode
    who: str | None
    theme: str
    ancestors: tuple["Line", ...]  # outermost first
    children: list["Line"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.node.text

    @property
    def points(self) -> int:
        return self.node.points or 0

    @property
    def scores(self) -> bool:
        return self.node.points is not None

    @property
    def needs(self) -> Needs | None:
        """Its own, or its heading's. A bonus is covered by the line that it hangs from."""
        above = self.ancestors[-1] if self.ancestors else None
        return self.node.needs or (above.needs if above and not above.scores else None)

    @property
    def checked(self) -> bool:
        """Whether the app knows something that a claim to it could go against."""
        return self.scores and bool(self.node.auto or self.needs)

    @property
    def depth(self) -> int:
        return sum(1 for above in self.ancestors if not above.is_part)

    @property
    def is_part(self) -> bool:
        return not self.ancestors and not self.scores

    @property
    def worth(self) -> str:
        if not self.scores:
            return ""
        if self.mode == "pool":
            return f"{self.points} shared"
        return signed(self.points) + (" each" if self.mode == "each" else "")

    def prize(self, count: int = 1) -> str:
        """What a claim is worth, for use in a sentence."""
        return f"a share of {self.points}" if self.mode == "pool" else signed(self.points * count)

    @property
    def full_text(self) -> str:
        """The wording with what it hangs from, for reading away from its page."""
        chain = [*self.ancestors, self]
        if chain[0].is_part and not chain[0].text.endswith("…"):
            chain = chain[1:]
        words = [line.text for line in chain if line.scores or not line.node.who]
        return reduce(_run_on, words)

    def family(self) -> Iterator["Line"]:
        yield self
        for child in self.children:
            yield from child.family()


@dataclass(frozen=True)
class Page:
    part: int
    title: str
    rows: tuple[Line, ...]

    @cached_property
    def lines(self) -> list[Line]:
        return [row for row in self.rows if row.scores]

    @cached_property
    def by_character(self) -> list[tuple[str | None, list[Line]]]:
        """Groups the rows by character, leaving out the headings that name them."""
        rows = (row for row in self.rows if row.scores or not row.node.who)
        return [(who, list(run)) for who, run in groupby(rows, key=lambda row: row.who)]

    @property
    def fits_beside_others(self) -> bool:
        """Personal lines need only one column of ticks."""
        return (
            bool(self.rows)
            and all(row.who and len(row.text) <= _LONGEST_BESIDE_OTHERS for row in self.rows)
            and sum(1 + len(rows) for _, rows in self.by_character) <= PAGE_ROWS + 1
        )


class ScoreSheet:
    def __init__(
        self, scenario: Scenario, hidden: frozenset[Tag], cast: frozenset[str], blind: bool
    ) -> None:
        numbers = count()

        def grow(node: Node, above: tuple[Line, ...]) -> Line | None:
            parent = above[-1] if above else None
            line = Line(
                number=next(numbers),
                node=node,
                mode=node.mode or (parent.mode if parent else "once"),
                who=node.who or (parent.who if parent else None),
                theme=node.theme or (parent.theme if parent else ""),
                ancestors=above,
            )
            line.children.extend(filter(None, [grow(n, (*above, line)) for n in node.lines]))
            unplayed = line.who is not None and line.who not in cast
            if unplayed or hidden.intersection(node.tags) or (node.blind and not blind):
                return None
            return line if line.scores or line.children else None

        tops = list(filter(None, [grow(node, ()) for node in scenario.sheet]))
        self.lines = {line.number: line for top in tops for line in top.family()}
        self.scoring = [line for line in self.lines.values() if line.scores]
        parts: dict[Line | None, list[Line]] = {}  # loose lines at the top share a part
        for top in tops:
            parts.setdefault(top if top.is_part else None, []).extend(top.family())
        self.parts = [part.text if part else "The score" for part in parts]
        self.pages = [
            Page(index, theme or self.parts[index], rows)
            for index, lines in enumerate(parts.values())
            for theme, themed in _by_theme(lines).items()
            for rows in paged(themed)
        ] or [Page(0, "No line is in play", ())]
        self.parts = self.parts or ["The score"]
        self.spreads = list(_spreads(self.pages))  # the numbers of pages that are shown together

    def spread_of(self, page: int) -> range:
        return next(spread for spread in self.spreads if page in spread)


def _spreads(pages: list[Page]) -> Iterator[range]:
    for fits, run in groupby(range(len(pages)), key=lambda page: pages[page].fits_beside_others):
        numbers = list(run)
        screens = ceil(len(numbers) / _SIDE_BY_SIDE) if fits else len(numbers)
        starts = (numbers[0] + len(numbers) * screen // screens for screen in range(screens + 1))
        yield from (range(start, stop) for start, stop in pairwise(starts))


def signed(points: int) -> str:
    """Even a line that is worth nothing has its sign, to read as a score."""
    return wording.signed(points, zero="+0")


def _run_on(stem: str, more: str) -> str:
    """A heading such as "First to…" makes one sentence with its line. A name keeps its capital."""
    if not stem.endswith("…"):
        return f"{stem} › {more}"
    if stem.endswith(" to…") or more.startswith(("A ", "An ", "The ")):
        return f"{stem[:-1]} {more[0].lower()}{more[1:]}"
    return f"{stem} {more}"


def paged(lines: list[Line], rows: int = PAGE_ROWS) -> list[tuple[Line, ...]]:
    """Scoring lines under their headings, on as few pages as can be, evenly filled."""
    fullest = _fill(lines, rows)
    if len(fullest) <= 1:
        return fullest
    evener = (_fill(lines, size) for size in range(1, rows))
    return next((pages for pages in evener if len(pages) <= len(fullest)), fullest)


def _fill(lines: list[Line], size: int) -> list[tuple[Line, ...]]:
    wanted = set(lines)
    pages: list[list[Line]] = []
    for line in lines:
        headed = [above for above in (*line.ancestors, line) if not above.is_part][-PAGE_ROWS:]
        bonuses = sum(1 for kin in line.family() if kin in wanted) - 1
        if len(headed) + bonuses > PAGE_ROWS or wanted.intersection(line.ancestors):
            bonuses = 0  # too many to keep together, or already allowed for
        fresh = [row for row in headed if not pages or row not in pages[-1]]
        beside_parent = bool(pages) and any(a in wanted and a in pages[-1] for a in line.ancestors)
        room = PAGE_ROWS if beside_parent else size
        if pages and len(pages[-1]) + len(fresh) + bonuses <= room:
            pages[-1] += fresh
        else:
            pages.append(headed)
    return [tuple(page) for page in pages]


def _by_theme(lines: list[Line]) -> dict[str, list[Line]]:
    themes: dict[str, list[Line]] = {}
    for line in lines:
        if line.scores:
            themes.setdefault(line.theme, []).append(line)
    return themes
