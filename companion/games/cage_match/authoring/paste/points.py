"""Tells a pasted line's score from its wording, however the score is written."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from companion.games.cage_match.scenarios.model import Mode

Form = Literal[
    "signed",  # +5, −5, minus 5
    "marked",  # 5 points, (5), : 5, or a column of its own
    "dashed",  # – 5, which may be a minus or only a dash
    "bare",  # a number that merely ends the line
    "leading",  # or merely begins it
]


@dataclass(frozen=True)
class Worth:
    wording: str
    points: float  # the caller refuses what is not whole
    form: Form
    mode: Mode | None = None


_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELT = {word: size for size, word in enumerate(_SMALL.split())} | {
    word: 10 * size for size, word in enumerate(_TENS.split(), 2)
}
_WORDS = rf"(?:(?:{_TENS.replace(' ', '|')})[- ])?(?:{'|'.join(_SPELT)})"
_DASHES = r"\-‐‑‒–—―−"
_DASH = f"[{_DASHES}]"
_UNIT = r"(?:points?|pts?|pnts?|vps?|marks?)\b\.?"
_FIGURE = r"(?!00)[0-9]{1,9}(?:[.,][0-9]{1,9})?(?![0-9])"
_NUMBER = rf"(?P<number>{_FIGURE}|\b(?<!ty[- ])(?<!hundred )(?<!hundred and ){_WORDS}(?= {_UNIT}))"
_LOSS = r"minus|negative|loses?|costs?|deduct|subtract|penalty(?: of)?"
_LOST = r" (?:penalty|deduction|deducted|off)\b(?= for | if | ?[^\w ]|$)"
_VERB = rf"\b(?:{_LOSS}|plus|gains?|scores?|earns?|gets?|worth|add)"
_SIGN = (
    rf"(?P<sign>\+|(?<![^\W\d])\+ |(?<![\w{_DASHES}]){_DASH}"
    rf"|(?<![^(\[:=]){_DASH} |(?<=[:=] ){_DASH} "
    rf"|\b(?:minus|negative|plus) |{_VERB}:? (?=\w+ ?{_UNIT})|(?:(?<=[(\[])|(?<=[:,] )){_VERB} )"
)
_AMOUNT = (
    rf"{_SIGN}?(?(sign)|(?<![\w#$£€])(?<![0-9][.,:/{_DASHES}])){_NUMBER}"
    rf"(?P<unit>[ -]?{_UNIT}(?P<loss>{_LOST})?)?"
)
_EACH = r"(?:each|apiece|every|per|for (?:each|every))\b|/ ?[^\W\d]"
_SHARED = r"(?:shared|split|divided)\b"
_RATE = rf"(?P<rate> ?(?:{_EACH}|{_SHARED})[^()\[\]+]*?)?"

_LAST = re.compile(
    rf"(?P<open>[(\[{{] ?)?{_AMOUNT}{_RATE}(?(open) ?[)\]}}])(?P<aside> ?\([^()]*\))?[.,;!]?$", re.I
)
_FIRST = re.compile(
    rf"(?P<open>[(\[] ?)?{_AMOUNT}(?P<rate> (?:each|apiece|shared)\b)?(?(open) ?[)\]])"
    rf"(?P<gap> ?[:=|] ?| {_DASH} | )(?P<wording>.+)",
    re.I,
)
_POOL = re.compile(rf"\b(?:divide|split|share) {_NUMBER}(?: ?{_UNIT})? (?:by|among|between)", re.I)
_LEADER = re.compile(r"(?:(?:[.·_] ?){3,}|…[… .]*|(?<![0-9]):|: |=>?|[-=]>|→|\||  ) *$")
_JOINT = re.compile(rf"(?:[ ,;:=|→{_DASHES}]|[-=]>|(?:[.·_] ?){{2,}}|…)+$")
_NAMES_A_PART = re.compile(r"(?:part|round|act|chapter|section|scene|page|day|level)", re.I)
_TAIL = 160  # a score and its aside lie within this many characters of the end


@lru_cache(maxsize=8192)  # each line is asked about several times, and again at every keystroke
def worth_of(text: str) -> Worth | None:
    """The likeliest reading. Whether a doubtful form is a score depends on the whole sheet."""
    last, first = _at_the_end(text), _at_the_start(text)
    if last and last.form == "signed":
        return last
    if pool := _POOL.search(text):
        return Worth(text, _value(pool), "signed", "pool")
    readings = [reading for reading in (last, first) if reading]
    order = ("signed", "marked", "dashed", "bare", "leading")
    return min(readings, key=lambda reading: order.index(reading.form), default=None)


def worth_alone(cell: str) -> Worth | None:
    """The score in a cell or on a line that holds nothing else."""
    cell = re.sub(rf"^({_DASH}) ", r"\1", cell.lstrip("'="))
    found = _LAST.fullmatch(cell)
    if not found:
        return None
    form: Form = "signed" if found["sign"] else "marked" if found["unit"] else "bare"
    return Worth(_remainder(found), _value(found), form, _mode(found))


def _at_the_end(text: str) -> Worth | None:
    found = _LAST.search(text, max(0, len(text) - _TAIL))
    if not found:
        return None
    # In "+3 (up to 2)" the aside is no score, but in "Cabin 13 (+3)" it is the only one.
    if found["aside"] and not found["sign"] and (inner := _LAST.search(text, found.start("aside"))):
        found = inner
    before = text[: found.start()]
    form: Form
    if found["sign"]:
        form = "signed"
    elif re.search(rf"(?:\s{_DASH}+ |\w[—―] ?)$", before[-8:]) and not found["open"]:
        form = "dashed"
    elif found["unit"] or found["open"] or _LEADER.search(before[-12:]):
        form = "marked"
    elif found["aside"] or _NAMES_A_PART.fullmatch(before.strip()):
        return None
    else:
        form = "bare"
    wording = _JOINT.sub("", before[-_TAIL:])
    wording = before[:-_TAIL] + wording
    if not wording:
        return None
    return Worth(f"{wording} {_remainder(found)}".strip(), _value(found), form, _mode(found))


def _at_the_start(text: str) -> Worth | None:
    found = _FIRST.fullmatch(text)
    if not found:
        return None
    set_apart = found["unit"] or found["open"] or found["gap"].strip() or found["wording"][0] == " "
    form: Form = "signed" if found["sign"] else "marked" if set_apart else "leading"
    wording = found["wording"].strip()
    if found["unit"]:
        wording = re.sub(r"^(?:for|if) (?=\S)", "", wording)
    return Worth(wording, _value(found), form, _mode(found))


def _value(found: re.Match[str]) -> float:
    number = found["number"].lower()
    if number[0].isalpha():
        size = float(sum(_SPELT.get(word, 0) for word in re.split("[- ]", number)))
    else:
        size = float(re.sub(r"(?<=[1-9]),(?=[0-9]{3}$)", "", number).replace(",", "."))
    sign = found.groupdict().get("sign") or ""
    lost = found.groupdict().get("loss") or re.match(f"{_DASH}|{_LOSS}", sign, re.I)
    return -size if lost else size


def _mode(found: re.Match[str]) -> Mode | None:
    rate = (found["rate"] or found.groupdict().get("aside") or "").strip(" (")
    if re.match(_SHARED, rate, re.I):
        return "pool"
    return "each" if re.match(_EACH, rate, re.I) else None


def _remainder(found: re.Match[str]) -> str:
    """What followed the score and says more than its mode does."""
    rate = re.sub(r"^/ ?", "per ", (found["rate"] or "").strip())
    if re.fullmatch(r"(?:each|every|apiece|shared|split|divided)?(?: time)?", rate, re.I):
        rate = ""
    return " ".join(filter(None, [rate and f"({rate})", (found["aside"] or "").strip()]))
