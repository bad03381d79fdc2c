"""Reads each pasted record for its indent, its bullet, its wording and its score."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from statistics import median

from companion.games.cage_match.authoring.paste.cells import Record
from companion.games.cage_match.authoring.paste.columns import Columns, columns, names_the_columns
from companion.games.cage_match.authoring.paste.points import Worth, worth_alone, worth_of
from companion.games.cage_match.authoring.paste.warnings import Query
from companion.games.cage_match.scenarios.model import Mode

MOST_POINTS = 1000
_COLUMN = 8  # the indent of one tab or empty cell

# At one indent, a marker of a higher rank lies inside one of a lower.
_CAPITAL, _NUMBER, _BULLET, _LETTER, _HOLLOW, _ROMAN, _SQUARE = 1, 2, 20, 21, 22, 23, 24
_MARKER = re.compile(
    r"(?P<hashes>#{1,6}) +"
    r"|(?P<hollow>[◦○◇]|o(?= +\S)(?!\s+[0-9]+$))\s*"
    r"|(?P<square>[▪▫§\uf0a7])\ufe0f?\s*"
    r"|(?P<bullet>[•●◆♦■□‣⁃·∙►▶▸➢➤→✓✔☐☑❖★◊\ue000-\uf8ff]\ufe0f?\s*"
    r"|\[[ xX]?\] +|[*>]+ +|\+ +(?![0-9])"
    r"|(?:[-=]+>|[»›~Øü\u2190-\u21ff\u25a0-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]\ufe0f?) +"
    r"|(?P<dash>[-‐‑–—−]+)(?: +|(?=[^\W\d]))|\*(?=[^*]*$))"
    r"|(?P<number>[0-9]{1,3}(?:\.[0-9]{1,3})+\.?(?= +(?!p(?:oin)?ts?\b))|[0-9]{1,3}[.)](?![0-9])) *"
    r"|\(?(?P<letters>[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)] +"
)
_FURNITURE = re.compile(
    r"(?:page \d+(?: (?:of|/) \d+)?|[-–—] ?\d+ ?[-–—]|\d+ (?:of|/) \d+|score ?sheet:?"
    r"|do not (?:read|turn|look).*|\(?continued\b.{0,30}|```\w*)",
    re.I,
)
_COUNTED = re.compile(r"[(\[#]?([0-9]{1,3})(?:[)\]:]| [-–—])? +(?=\S)")
_LABEL = re.compile(r"\b(?:room|cabin|area|level|floor|deck|door|gate|number|no\.)$", re.I)
_TOTAL = re.compile(r"(?:grand |sub-?)?total(?: points| score)?:?", re.I)
JOINING = re.compile(r"(?:…|\.\.\.)? ?(?:and|but|which|who|where)\b")


@dataclass(eq=False)
class Row:
    line: int
    indent: int
    text: str
    rank: int = 0  # of its bullet or number; 0 without one
    ordinal: int = 0
    dashed: bool = False  # its bullet could be a minus
    hashes: int = 0
    stressed: bool = False  # bold, or underlined
    after_gap: bool = False
    in_table: bool = False
    worth: Worth | None = None
    points: int | None = None
    mode: Mode | None = None
    who: str | None = None
    lines: list["Row"] = field(default_factory=list)


def read_rows(records: list[Record], queries: list[Query]) -> list[Row]:
    rows = _marked_rows(records, queries)
    _take_numbering(rows)
    rows = _unwrapped(rows, queries)
    for row in rows:
        row.worth = row.worth or (None if row.hashes else worth_of(row.text))
    _settle_dashes(rows, queries)
    _settle_doubts(rows, queries)
    return [row for row in rows if _take_score(row, queries)]


def _marked_rows(records: list[Record], queries: list[Query]) -> list[Row]:
    rows: list[Row] = []
    headings: list[str] = []
    sections: dict[int, str] = {}
    gap = True
    for number, cells in records:
        whole = " ".join(" ".join(cells).split())
        if not any(letter.isalnum() for letter in whole) and not re.search(r"[^ -~—–─_•]", whole):
            if rows and not gap and re.fullmatch(r"[-=]{3,}", whole):
                rows[-1].stressed = True
            gap = True
            continue
        if names_the_columns(cells):
            above = [row.line for row in rows if not row.worth and not headings]
            guess = "it is above the columns’ names, so it may be no part of the sheet."
            queries += [Query(line, guess) for line in dict.fromkeys(above)]
            headings = [cell.strip() for cell in cells]
            queries.append(Query(number, "it names the columns.", whole))
        elif _FURNITURE.fullmatch(whole.strip("#*_ ")):
            queries.append(Query(number, "it belongs to the page, not to the sheet.", whole))
        elif record := columns(
            number, cells if headings else _without_bullet_cell(cells), headings, queries
        ):
            *parts, _ = record.words.values()
            if any((worth := worth_of(p.strip())) and worth.form == "signed" for p in parts):
                guess = "it has scoring lines side by side; each is put under the one to its left."
                queries.append(Query(number, guess))
            for row in _rows_of(number, record, sections):
                row.after_gap, gap = gap, False
                rows.append(row)
    return rows


def _rows_of(number: int, record: Columns, sections: dict[int, str]) -> list[Row]:
    """One row, after any that a spreadsheet names in columns to the left of it."""
    rows = []
    *parts, last = record.words
    for at, cell in record.words.items():
        name = cell.strip().rstrip(".:").casefold()
        if at != last and sections.get(at) == name:
            continue
        for deeper in [other for other in sections if other > at]:
            del sections[deeper]
        sections[at] = name
        rows.append(_row(number, at * _COLUMN, cell if at == last else cell.strip()))
        rows[-1].in_table = record.in_table or bool(parts)
    if worth := record.worth:
        wording = f"{rows[-1].text} {worth.wording}".strip()
        rows[-1].worth = replace(worth, wording=wording, form="marked")
    return rows


def _without_bullet_cell(cells: list[str]) -> list[str]:
    """A word processor puts a tab after its bullet."""
    first, *others = [at for at, cell in enumerate(cells) if cell.strip()]
    if not others or not _is_marker(cells[first].strip()):
        return cells
    return [*cells[:first], f"{cells[first]} {cells[others[0]]}", *cells[others[0] + 1 :]]


def _is_marker(cell: str) -> bool:
    a_score = re.fullmatch(r"\d+\.0+", cell)  # as a spreadsheet may show it
    return not a_score and (cell == "o" or bool(_MARKER.fullmatch(f"{cell} ")))


def _row(number: int, indent: int, cell: str) -> Row:
    text = cell.strip()
    row = Row(number, indent + len(cell) - len(cell.lstrip()), text)
    while (found := _MARKER.match(text)) and found.end() < len(text):
        if found["hashes"]:
            row.hashes = len(found["hashes"])
        elif row.rank and (found["letters"] or found["number"]):
            break  # an initial, or a figure in the wording
        else:
            row.rank, row.ordinal = _rank(found)
            row.dashed = bool(found["dash"])
        text = text[found.end() :]
    row.stressed = bool(re.fullmatch(r"(\*\*|__)[^*_]+\1:?", text))
    text = re.sub(r"(?<![\w*])(\*{1,3}|_{1,2})([^\s*_][^*_]*?)\1(?![\w*])", r"\2", text)
    row.text = re.sub(r" {3,}", "  ", re.sub(r"(?<=\S)  (?=\S)", " ", text.replace("\t", "   ")))
    return row


def _rank(marker: re.Match[str]) -> tuple[int, int]:
    if number := marker["number"]:
        parts = re.findall(r"[0-9]+", number)
        return _NUMBER + min(len(parts), 10) - 1, int(parts[-1])
    if letters := marker["letters"]:
        roman = not letters.strip("ivx")
        return _CAPITAL if letters.isupper() else _ROMAN if roman else _LETTER, ord(letters[0])
    return _HOLLOW if marker["hollow"] else _SQUARE if marker["square"] else _BULLET, 0


def _take_numbering(rows: list[Row]) -> None:
    """(1), #1, 1: and 1 - could be points, unless they count up and the points come after."""
    runs: list[list[tuple[Row, str]]] = []
    for row in rows:
        found = None if row.rank else _COUNTED.match(row.text)
        if not found or not (row.worth or worth_of(row.text[found.end() :])):
            continue
        if int(found[1]) == 1:
            runs.append([])
        if runs and int(found[1]) == len(runs[-1]) + 1:
            runs[-1].append((row, found[0]))
    for run in runs:
        for ordinal, (row, mark) in enumerate(run if len(run) > 1 else (), 1):
            if not mark.strip().isdigit():  # "1 gull", "2 gulls"
                row.rank, row.ordinal, row.text = _NUMBER, ordinal, row.text.removeprefix(mark)
                if row.worth:
                    row.worth = replace(row.worth, wording=row.worth.wording.removeprefix(mark))


def _unwrapped(rows: list[Row], queries: list[Query]) -> list[Row]:
    """Puts together what a page or a table broke over several lines."""
    alone = {row: worth for row in rows if not row.worth and (worth := worth_alone(row.text))}
    a_cell_a_line = 4 * len(alone) >= len(rows)
    kept: list[Row] = []
    letter = 0
    for row in rows:
        if row.rank == _ROMAN and row.ordinal == letter + 1:  # the "i." that follows "h."
            row.rank = _LETTER
        letter = row.ordinal if row.rank == _LETTER else letter
        last = kept[-1] if kept and _is_unfinished(kept[-1]) else None
        if worth := alone.get(row):
            if last and (worth.form != "bare" or a_cell_a_line):
                wording = f"{last.text.rstrip(':')} {worth.wording}".strip()
                last.worth = replace(worth, wording=wording, form="marked")
            else:
                queries.append(Query(row.line, "it is a number with no wording.", row.text))
        elif last and _runs_on(last, row):
            split_word = re.search(r"[^\W\d]-$", last.text) and row.text[0].islower()
            last.text = last.text[:-1] + row.text if split_word else f"{last.text} {row.text}"
            if row.worth:
                last.worth = replace(row.worth, wording=last.text)
            queries.append(Query(row.line, f"read as the rest of line {last.line}."))
        else:
            kept.append(row)
    return kept


def _is_unfinished(row: Row) -> bool:
    worth = row.worth or worth_of(row.text)
    return not row.hashes and (worth is None or worth.form in ("bare", "leading"))


def _runs_on(last: Row, row: Row) -> bool:
    if row.rank or row.hashes or row.after_gap or last.in_table or last.stressed:
        return False
    if last.text.endswith((":", "…", "...")) or len(last.text) > 1000:
        return False
    deeper = row.indent - last.indent
    if last.rank >= _BULLET:
        heading = row.text.endswith(":") and row.text[0].isupper()
        return not heading and not (deeper > 2 and JOINING.match(row.text))
    if worth_of(last.text) and not last.rank:
        return False
    broken = last.text.endswith(("-", ",")) or (len(last.text) >= 30 and row.text[0].islower())
    return broken and (deeper <= 0 or (bool(last.rank) and not JOINING.match(row.text)))


def _settle_dashes(rows: list[Row], queries: list[Query]) -> None:
    """In "– 3 pts: Wept" the dash is no bullet if most scoring lines have none."""
    scored = [(row, row.worth) for row in rows if row.worth]
    dashed = [(row, worth) for row, worth in scored if row.dashed]
    if any(row.rank and not row.dashed for row, _ in scored) or 2 * len(dashed) > len(scored):
        return
    margin = min((row.indent for row, _ in scored), default=0)
    for row, worth in dashed:
        leads = row.text[0].isdigit() and not row.text.startswith(worth.wording)
        if leads and row.indent == margin:
            row.rank, row.worth = 0, replace(worth, points=-worth.points)
            queries.append(Query(row.line, f"the dash is read as a minus: −{worth.points:g}."))


def _settle_doubts(rows: list[Row], queries: list[Query]) -> None:
    """A doubtful number is read as the rest of the sheet writes its scores."""
    forms = Counter(row.worth.form for row in rows if row.worth)
    plus = sum(row.worth.form == "signed" and row.worth.points > 0 for row in rows if row.worth)
    sure = plus + forms["marked"] + forms["dashed"]
    loose = max(("bare", "leading"), key=lambda form: forms[form])  # type: ignore[index]
    usual = median([abs(row.worth.points) for row in rows if row.worth] or [0])
    told = set()
    for row in rows:
        if not (worth := row.worth):
            continue
        doubt, size = "", f"{worth.points:g}"
        if worth.form in ("bare", "leading"):
            if worth.form != loose or forms[worth.form] <= sure:
                row.worth = None
            else:
                end = "ends" if worth.form == "bare" else "begins"
                doubt = f"from here on, a number that {end} a line is read as its points."
                if _LABEL.search(worth.wording) or worth.points > max(12, 3 * usual):
                    queries.append(Query(row.line, f"{size} is read as points, not as wording."))
        elif worth.form == "dashed" and plus >= forms["dashed"]:
            row.worth = replace(worth, points=-worth.points)
            queries.append(Query(row.line, f"the dash is read as a minus, making −{size}."))
        elif worth.form == "dashed":
            doubt = f"from here on, a dash and a space is not read as a minus: this is +{size}."
        elif worth.form == "marked" and plus >= 4 * forms["marked"]:
            queries.append(Query(row.line, f"{size} is read as its points, though it has no sign."))
        if doubt and worth.form not in told:
            told.add(worth.form)
            queries.append(Query(row.line, doubt))


def _take_score(row: Row, queries: list[Query]) -> bool:
    """False if the row has to be left out."""
    worth, trouble = row.worth, ""
    if worth and _TOTAL.fullmatch(worth.wording):
        trouble = "it is a total."
    elif worth and not worth.points.is_integer():
        trouble = "points must be a whole number."
    elif worth and abs(worth.points) > MOST_POINTS:
        trouble = f"points must be from −{MOST_POINTS} to {MOST_POINTS}."
    if trouble:
        queries.append(
            Query(row.line, trouble, worth.wording if worth and row.in_table else row.text)
        )
        return False
    if worth:
        row.text, row.points, row.mode = worth.wording, int(worth.points), worth.mode
        if re.search(r"(?<!\w)\+[0-9]|(?<!\w)[-−–][0-9]+ ?(?:/|or|to)?$", row.text):
            guess = f"it has more than one signed number; {row.points:+} is read as its points."
            queries.append(Query(row.line, guess))
    elif inside := re.search(r"(?<!\S)[-+−–][0-9]+", row.text):
        queries.append(Query(row.line, f"the {inside[0][:9]} inside it is read as wording."))
    row.text = " ".join(row.text.split())
    return bool(row.text)
