"""Sorts the cells of one pasted record into its wording, its score and any extra cells."""

import re
from dataclasses import dataclass, replace

from companion.games.cage_match.authoring.paste.points import Worth, worth_alone
from companion.games.cage_match.authoring.paste.warnings import Query
from companion.games.cage_match.scenarios.error_messages import quoted

_SCORE = re.compile(
    r"(?:points?|pts\.?|scores?|value|worth|vps?|punkte|punt(?:os|i|en))(?: ?\(.*\))?", re.I
)
_PART = re.compile(r"part|section|category|heading", re.I)
_NOTE = re.compile(r"notes?|comments?|remarks?|#|no\.?|id|number", re.I)


@dataclass(frozen=True)
class Columns:
    words: dict[int, str]  # by depth; all but the last name the parts that it lies in
    worth: Worth | None
    in_table: bool


def names_the_columns(cells: list[str]) -> bool:
    filled = [cell.strip() for cell in cells if cell.strip()]
    scored = any(_SCORE.fullmatch(cell) for cell in filled)
    return len(filled) > 1 and scored and not any(re.search(r"^\W*\d|\d\W*$", c) for c in filled)


def columns(
    number: int, cells: list[str], headings: list[str], queries: list[Query]
) -> Columns | None:
    """None if it has to be left out."""
    filled = {at: cell for at, cell in enumerate(cells) if cell.strip()}
    whole = _joined(list(filled.values()))

    def named(kind: re.Pattern[str]) -> list[int]:
        return [at for at in filled if at < len(headings) and kind.fullmatch(headings[at])]

    if len(filled) == 1 and not named(_PART):
        return Columns(filled, None, len(cells) > 1 and not cells[-1].strip())
    scores = {at: worth for at, cell in filled.items() if (worth := _worth_in(cell.strip()))}
    score = max(named(_SCORE) or scores.keys() - named(_NOTE), default=None)
    if score is not None and score not in scores:
        why = f"its points, {quoted(filled[score].strip())}, are not a plain number."
        queries.append(Query(number, why, whole))
        return None
    words = [at for at in filled if at not in (*scores, *named(_NOTE), *named(_PART))]
    words = [at for at in words if score is None or at < score] or words[:1]
    # A column of parts holds the others, wherever it stands.
    depths = {at - len(headings): at for at in named(_PART)} | {at: at for at in words}
    if not depths:
        queries.append(Query(number, "it has no wording.", whole))
        return None
    numbering = [at for at in named(_NOTE) if filled[at].strip().isdigit()]
    spare = [filled[at] for at in filled if at not in (*depths.values(), score, *numbering)]
    worth = None if score is None else scores[score]
    if worth and spare and (rated := worth_alone(f"1 {spare[0].strip()}")) and rated.mode:
        worth, spare = replace(worth, mode=rated.mode, wording=rated.wording), spare[1:]
    if spare:
        queries.append(Query(number, "it is in a spare column.", _joined(spare)))
    if worth and headings and re.fullmatch(r"\([0-9.,]+\)", filled[score or 0].strip()):
        worth = replace(worth, points=-worth.points)
        queries.append(Query(number, "the brackets are read as a spreadsheet’s minus."))
    return Columns({depth: filled[at] for depth, at in depths.items()}, worth, True)


def _worth_in(cell: str) -> Worth | None:
    if re.fullmatch(r"-?[1-9]\.000", cell):  # one in some countries, and a thousand in others
        return None
    if re.fullmatch(r"-?[0-9](?:\.[0-9]{1,9})?[eE][-+]?[0-9]{1,2}", cell):
        return Worth("", float(cell), "marked")
    cell = re.sub(r"^([0-9.,]+)-$", r"-\1", cell)
    return worth_alone(re.sub(r"(?<=[0-9])[ '’](?=[0-9]{3}$)", "", cell))


def _joined(cells: list[str]) -> str:
    return " ".join(" ".join(cells).split())
