"""Parses pasted text into a score sheet, and lists by line whatever it skipped or guessed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from companion.errors import CompanionError
from companion.games.cage_match.authoring.paste.cells import records
from companion.games.cage_match.authoring.paste.rows import JOINING, Row, read_rows
from companion.games.cage_match.authoring.paste.warnings import Query
from companion.games.cage_match.scenarios.error_messages import quoted
from companion.games.cage_match.scenarios.model import CastMember, Node, Scenario
from companion.games.cage_match.scenarios.toml_file import MAX_LEVELS
from companion.rules.wording import counted

_FOR_ONE = re.compile(r"(?:special )?(?:scores?|scoring|points|lines) (?:only )?for (.+?):?", re.I)
_NOT_A_NAME = re.compile(r"\b(?:every\w*|all|any\w*|each|the|players?|\w+ing)\b", re.I)
_FIRSTS = re.compile(r"\bfirst(?: \w+){0,2} (?:to|who)\b|^firsts\W*$", re.I)
_REPEATED = re.compile(r"^(?:each|every) time\b", re.I)
_PENALTIES = re.compile(r"(?:penalt(?:y|ies)|deductions|(?:lose|minus) points(?: \w+)?)\W*", re.I)
_LEADS_ON = (":", "…", "...")


@dataclass(frozen=True)
class Pasted:
    title: str  # empty if the text has none
    sheet: tuple[Node, ...]
    cast: tuple[str, ...]  # those who have a section of their own
    queries: tuple[Query, ...]

    @property
    def summary(self) -> str:
        def scoring(nodes: Sequence[Node]) -> int:
            return sum((node.points is not None) + scoring(node.lines) for node in nodes)

        parts = sum(node.points is None for node in self.sheet)
        within = f" in {counted(parts, 'part')}" * bool(parts)
        out = sum(bool(query.left_out) for query in self.queries)
        return (
            f"{counted(scoring(self.sheet), 'scoring line')}{within}; "
            f"{out} left out, {len(self.queries) - out} to check"
        )

    def scenario(self, title: str) -> Scenario:
        cast = tuple(CastMember(name=name, short=name) for name in self.cast)
        return Scenario(title=title, cast=cast, sheet=self.sheet)


def read_paste(text: str) -> Pasted:
    """An error's message leaves naming the text to the caller."""
    queries: list[Query] = []
    rows = read_rows(records(text), queries)
    if all(row.points is None for row in rows):
        why = f" {min(queries)}" if queries else ""
        raise CompanionError(f"no line in it has points. Write them as in “Lost a hat +2”.{why}")
    headings = _headings(rows, queries)
    title = _title(rows, headings, queries)
    top = _pruned(_sections(rows, headings, queries), queries)
    cast: dict[str, str] = {}
    for row in top:
        _read_heading(row, cast, queries)
    return Pasted(title, tuple(map(_node, top)), tuple(cast.values()), tuple(sorted(queries)))


def _headings(rows: list[Row], queries: list[Query]) -> set[Row]:
    """Unbulleted lines without points, at the margin. Remarks among them are taken out."""
    margin = min(row.indent for row in rows)
    headings, remarks = set(), set()
    for row, after in pairwise([*rows, None]):
        assert row is not None
        if row.hashes:
            headings.add(row)
        elif row.points is None and not row.rank and (row.indent <= margin or _is_centred(row)):
            holds = after is not None and (after.indent > row.indent or bool(after.rank))
            if re.search(r"[^.][.!]$", row.text) and not (after and after.indent > row.indent + 1):
                queries.append(Query(row.line, "it has no points, and is no heading.", row.text))
                remarks.add(row)
                continue
            headings.add(row)
            plain = not (row.text.endswith(_LEADS_ON) or row.text.isupper() or row.stressed)
            if plain and not (row.after_gap or holds) and after and after.points is not None:
                queries.append(Query(row.line, "it has no points, so it is read as a heading."))
    rows[:] = [row for row in rows if row not in remarks]
    return headings


def _is_centred(row: Row) -> bool:
    return row.after_gap and row.text.isupper() and not row.in_table


def _style(row: Row) -> object:
    return row.hashes or (row.text.endswith(_LEADS_ON), row.text.isupper(), row.stressed)


def _title(rows: list[Row], headings: set[Row], queries: list[Query]) -> str:
    """A first heading that holds only headings, and has no fellow that does."""
    first, *rest = rows
    if first not in headings or _FOR_ONE.fullmatch(first.text) or first.text.endswith(_LEADS_ON):
        return ""
    if rest[0].points is not None or (rest[0] not in headings and not rest[0].after_gap):
        return ""
    if any(
        row in headings and after in headings and _style(row) == _style(first) != _style(after)
        for row, after in pairwise(rest[:-1])
        if not _FOR_ONE.fullmatch(row.text) and row.text != first.text
    ) or (rest[0] not in headings and len(headings) > 1):
        return ""
    queries.append(Query(first.line, f"{quoted(first.text)} is read as the title."))
    for row in [row for row in rest if row in headings and row.text == first.text]:
        queries.append(Query(row.line, "it repeats the title.", row.text))
        rows.remove(row)
    del rows[0]
    return first.text


def _sections(rows: list[Row], headings: set[Row], queries: list[Query]) -> list[Row]:
    """A heading lies inside another when one of that other's style is seen to hold headings."""
    styles = {row: _style(row) for row in headings}
    outer = set()
    last_score = max(row.line for row in rows if row.points is not None)
    for row, after in pairwise(rows):
        if row in headings and after in headings and after.line <= last_score:
            outer.add(styles[row])
            if styles[after] == styles[row] and not row.hashes:
                styles[after] = (True, False, False)  # it has only lost its colon
    sheet = Row(0, -1, "")
    open_headings: list[Row] = []
    path: list[Row] = []
    for row in rows:
        if row in headings:
            _close_headings(open_headings, row, styles, outer)
            (open_headings or [sheet])[-1].lines.append(row)
            open_headings.append(row)
            path = []
        else:
            while path and not _is_inside(row, path[-1]):
                path.pop()
            (path or open_headings or [sheet])[-1].lines.append(row)
            path.append(row)
        _require_shallow(row, len(open_headings) + len(path))
    _regroup(sheet, headings, queries, 0)
    return sheet.lines


def _close_headings(
    above: list[Row], row: Row, styles: dict[Row, object], outer: set[object]
) -> None:
    if _FOR_ONE.fullmatch(row.text) and not row.hashes:
        above.clear()
    for index, heading in enumerate(above):
        if styles[heading] == styles[row] or 0 < row.hashes < heading.hashes:
            del above[index:]
    while above and not (
        styles[above[-1]] in outer
        or 0 < above[-1].hashes < row.hashes
        or _FOR_ONE.fullmatch(above[-1].text)
    ):
        above.pop()


def _is_inside(row: Row, other: Row) -> bool:
    deeper = row.indent - other.indent
    if abs(deeper) == 1 and row.rank == other.rank and row.ordinal == other.ordinal + 1 > 1:
        return False  # numbers that are lined up on the right
    return deeper > 0 or (deeper == 0 and row.rank > other.rank)


def _require_shallow(row: Row, level: int) -> None:
    if level > MAX_LEVELS:
        raise CompanionError(
            f"line {row.line} is nested too deeply. Keep the sheet to {MAX_LEVELS} levels."
        )


def _regroup(parent: Row, headings: set[Row], queries: list[Query], level: int) -> None:
    """A scan keeps one level of indent at best, so the wording has to show the rest."""
    _require_shallow(parent, level)
    kept: list[Row] = []
    stem = None  # ends in a colon, and came with nothing under it
    for row in parent.lines:
        last = kept[-1] if kept and kept[-1] not in headings and row not in headings else None
        if last and stem and _is_next_item(row, stem):
            if not stem.lines:
                guess = f"put under line {stem.line} by its wording, with any items after it."
                queries.append(Query(row.line, guess))
            stem.lines.append(row)
            continue
        if last and _hangs_from(row, last):
            queries.append(Query(row.line, f"put under line {last.line} by its wording."))
            last.lines.append(row)
        else:
            kept.append(row)
        empty = row.points is None and not row.lines
        stem = row if empty and row.text.endswith(_LEADS_ON) else None
    parent.lines = kept
    for row in kept:
        _regroup(row, headings, queries, level + 1)


def _is_next_item(row: Row, stem: Row) -> bool:
    fellow = row.text.endswith(_LEADS_ON) or row.text.split()[0] == stem.text.split()[0]
    return not fellow and not (row.after_gap and stem.lines)


def _hangs_from(row: Row, last: Row) -> bool:
    if JOINING.match(row.text):
        return not JOINING.match(last.text)
    if not row.text[0].islower() or last.points is not None:
        return False
    if last.lines:  # a list that lost its indent at the end of a page
        return last.text[0].isupper() and last.lines[-1].text[0].islower()
    return bool(re.match(r"\w+ing\b", row.text))


def _pruned(rows: list[Row], queries: list[Query]) -> list[Row]:
    return list(_scoring(rows, queries))


def _scoring(rows: list[Row], queries: list[Query]) -> Iterator[Row]:
    for row in rows:
        row.lines = _pruned(row.lines, queries)
        if row.points is None and not row.lines:
            number = " The number in it is read as wording." * bool(re.search(r"\d", row.text))
            queries.append(Query(row.line, f"it has no points and no lines.{number}", row.text))
            continue
        first = row.lines[0] if row.points is None and len(row.lines) == 1 else None
        if first and first.mode == "pool" and re.match(r"(?i)\w+ \d", first.text) and row.rank:
            row.points, row.mode, row.lines = first.points, "pool", first.lines
            queries.append(Query(first.line, f"read as points to share for line {row.line}."))
        yield row


def _read_heading(
    row: Row, cast: dict[str, str], queries: list[Query], named: bool = False
) -> None:
    if row.points is not None:
        return
    one = _FOR_ONE.fullmatch(row.text)
    if one and not named and one[1][0].isupper() and not _NOT_A_NAME.search(one[1]):
        row.who = cast.setdefault(one[1].casefold(), one[1])
        queries.append(Query(row.line, f"only the cast member {quoted(row.who)} scores these."))
    elif _FIRSTS.search(row.text):
        row.mode = "sole"
        queries.append(Query(row.line, "these are firsts, so only one player scores each."))
    elif _REPEATED.search(row.text):
        row.mode = "each"
        queries.append(Query(row.line, "these score every time."))
    elif _PENALTIES.fullmatch(row.text) and all(map(_is_unsigned, row.lines)):
        for inner in row.lines:
            inner.points = -(inner.points or 0)
        queries.append(Query(row.line, "these are penalties, so their points are read as minus."))
    for inner in row.lines:
        _read_heading(inner, cast, queries, named or bool(row.who))


def _is_unsigned(row: Row) -> bool:
    return row.worth is not None and row.worth.form != "signed" and row.worth.points > 0


def _node(row: Row) -> Node:
    text = row.text.rstrip(": ") or row.text
    lines = tuple(map(_node, row.lines))
    return Node(text=text, points=row.points, mode=row.mode, who=row.who, lines=lines)
