"""Splits pasted text into numbered records of cells, and strips scanners' and editors' debris."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from companion.errors import CompanionError
from companion.games.cage_match.authoring.paste.columns import names_the_columns
from companion.games.cage_match.authoring.paste.points import worth_alone

MAX_LINES = 5_000
MAX_LINE_LENGTH = 2_000
MAX_CELLS = 30
_SAMPLE = 100  # lines, to tell a table by
_TALLEST_ROW = 50  # lines, so that a quote left open is soon given up

Record = tuple[int, list[str]]

_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\u2060\ufeff\u200e\u200f\ud800-\udfff]"
)
_SPACES = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_LIGATURES_AND_WIDE_FORMS = re.compile("[\ufb00-\ufb06\uff01-\uff5e\ufe62\ufe63]")


def records(text: str) -> list[Record]:
    """Each with the number of the line that it begins on. Prose has one cell, or a few by tabs."""
    lines = _lines(text)
    if named := re.fullmatch(r'sep=([^"])', lines[0]):  # Excel's own hint
        lines[0], delimiter = "", named[1]
    else:
        tabular = (mark for mark in ";,|" if _is_table(list(_split(lines[:_SAMPLE], mark))))
        delimiter = next(tabular, "\t")
    found = list(_split(lines, delimiter))
    for number, cells in found:
        if sum(bool(cell.strip()) for cell in cells) > MAX_CELLS:
            raise CompanionError(
                f"line {number} has over {MAX_CELLS} cells. Give only the wording and the points."
            )
    return found


def _lines(text: str) -> list[str]:
    # Word's line break inside a paragraph, and a page break, are not counted by Notepad either.
    text = re.sub("\r*\n|[\r\x85\u2028\u2029]", "\n", text).replace("\v", " ")
    text = re.sub("(?m)^\f+", "", text).replace("\f", "\n")
    lines = text.rstrip().split("\n")
    if len(lines) > MAX_LINES:
        raise CompanionError(f"it has over {MAX_LINES:,} lines. Give only the score sheet.")
    for number, line in enumerate(lines, 1):
        if len(line.rstrip()) > MAX_LINE_LENGTH:
            raise CompanionError(
                f"line {number} is over {MAX_LINE_LENGTH:,} characters long. "
                "Put each line of the sheet on a line of its own."
            )
    return [_cleaned(line.rstrip(" ")[:MAX_LINE_LENGTH]) for line in lines]


def _cleaned(line: str) -> str:
    line = _SPACES.sub(" ", _UNSEEN.sub("", re.sub("\xad$", "-", line).replace("\xad", "")))
    line = _LIGATURES_AND_WIDE_FORMS.sub(lambda odd: unicodedata.normalize("NFKC", odd[0]), line)
    return unicodedata.normalize("NFC", line)


def _split(lines: list[str], delimiter: str) -> Iterator[Record]:
    if delimiter == "|":
        lines = [re.sub(r"^\s*\| ?|\|\s*$", "", line) for line in lines]
    at = 0
    while at < len(lines):
        ahead = (f"{line}\n" for line in lines[at : at + _TALLEST_ROW])
        reader = csv.reader(ahead, delimiter=delimiter, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:  # it merely begins with a quotation
            cells, taken = [], 1
        if not cells or (len(cells) == 1 and delimiter == "\t"):  # prose keeps its quotes
            prose = csv.reader(lines[at : at + taken], delimiter=delimiter, quoting=csv.QUOTE_NONE)
            yield from enumerate((cells or [""] for cells in prose), at + 1)
        else:
            yield at + 1, [cell.replace("\n", " ") for cell in cells]
        at += taken


def _is_table(table: list[Record]) -> bool:
    """A spreadsheet gives every row as many cells, bar a title or a heading typed in by hand."""
    filled = [cells[:MAX_CELLS] for _, cells in table if any(cell.strip() for cell in cells)]
    widths = Counter(len(cells) for cells in filled if len(cells) > 1)
    if any(names_the_columns(cells) for cells in filled[:10]):
        return True
    if not widths or any("\t" in cell.strip() for cells in filled for cell in cells):
        return False
    width, rows = widths.most_common(1)[0]
    scored = sum(
        any(worth_alone(cell.strip()) for cell in cells) for cells in filled if len(cells) == width
    )
    return rows >= 0.9 * widths.total() and 2 * rows >= len(filled) and 5 * scored >= 2 * rows
