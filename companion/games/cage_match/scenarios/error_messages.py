"""Words an error in a scenario for its author: the place, the cause and the fix."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import ValidationError

from companion.errors import CompanionError
from companion.games.cage_match.scenarios.model import (
    Auto,
    CastMember,
    Mode,
    Names,
    Needs,
    Nickname,
    Node,
    Scenario,
    SpecialRules,
    Tag,
)
from companion.portraits.kit import Wardrobe
from companion.rules.model import Frozen

_TABLES: dict[str, type[Frozen]] = {
    "rules": SpecialRules,
    "cast": CastMember,
    "nicknames": Nickname,
    "names": Names,
    "sheet": Node,
    "lines": Node,
}
_CHOICES = {
    "mode": get_args(Mode),
    "tags": get_args(Tag),
    "auto": get_args(Auto),
    "needs": get_args(Needs),
    "wardrobe": get_args(Wardrobe),
}
_KINDS = {
    "string_type": "text in quotes",
    "int_type": "a whole number without quotes",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "tuple_type": "a list in [square brackets]",
    "model_type": "a table of keys in { braces }",
    "dict_type": "a table of keys in { braces }",
}
_NEEDS = {"text": "it needs its wording.", "name": "it needs a name.", "trait": "it needs a trait."}


def quoted(text: str) -> str:
    """Somebody's text, made safe and short enough for a one-line message."""
    line = "".join(c if c.isprintable() else " " for c in text[:46])
    return f"“{line}”" if len(line) < 46 else f"“{line[:44]}…”"


def suggest(word: str, known: Iterable[str]) -> str:
    """The fix for a word that is not one of those known."""
    spellings = {name.casefold(): name for name in known}
    if close := get_close_matches(word[:100].casefold(), spellings, n=1):
        return f"Did you mean {quoted(spellings[close[0]])}?"
    return f"Use one of {', '.join(map(quoted, spellings.values()))}."


class Fault(CompanionError):
    """What is wrong with a scenario, and where. The editor shows no keys, so may word it anew."""

    def __init__(self, words: str, *, place: Sequence[str] = (), in_editor: str = "") -> None:
        super().__init__(words)
        self.words, self.place, self.in_editor = words, place, in_editor or words

    def __str__(self) -> str:
        return f"in {' > '.join(self.place)}: {self.words}" if self.place else self.words

    @classmethod
    def fixed_by(cls, cause: str, fix: tuple[str, str], place: Sequence[str] = ()) -> "Fault":
        """`fix` is for a file, and then for the editor."""
        return cls(f"{cause} {fix[0]}", place=place, in_editor=f"{cause} {fix[1]}")


def first_fault(invalid: ValidationError, tables: dict[str, Any]) -> Fault:
    # A misspelt key is also a missing one, and the misspelling is the thing to fix.
    error = min(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
    steps, kind, value = error["loc"], error["type"], error["input"]
    at = max(index for index, step in enumerate(steps) if isinstance(step, str))
    key, parents = str(steps[at]), steps[:at]
    subject = key if at == len(steps) - 1 else f"entry {int(steps[-1]) + 1} of {key}"
    limits, in_editor = error.get("ctx", {}), ""

    if kind == "extra_forbidden":
        words = f"unknown key {quoted(key)}. {_key_fix(key, parents)}"
    elif kind == "missing":
        example = "a [[sheet]] part" if key == "sheet" else f'{key} = "…"'
        words = f"{key} is missing. Add {example}."
        in_editor = _NEEDS.get(key, "")
    elif kind == "string_too_short":
        words = f"{subject} is empty. Write something between the quotes."
    elif kind == "literal_error" and key in _CHOICES:
        fix = suggest(value if isinstance(value, str) else "", _CHOICES[key])
        words = f"{subject} cannot be {_shown(value)}. {fix}"
    elif kind == "value_error":
        words = f"{limits['error']}."
    elif kind == "greater_than_equal":
        words = f"{subject} is too low. Make it {limits['ge']} or more."
    elif kind == "less_than_equal":
        words = f"{subject} is too high. Make it {limits['le']} or less."
    elif kind == "tuple_type" and isinstance(value, dict) and key in _TABLES:
        words = f"{key} must be a list. Double the brackets of its heading: [[…]]."
    elif kind in _KINDS:
        words = f"{subject} must be {_KINDS[kind]}, not {_shown(value)}."
    else:
        words = f"{subject} cannot be {_shown(value)} ({error['msg']})."
    return Fault(words, place=_place(parents, tables), in_editor=in_editor)


def _key_fix(key: str, parents: Sequence[str | int]) -> str:
    table = next((_TABLES[step] for step in reversed(parents) if isinstance(step, str)), Scenario)
    if key in SpecialRules.model_fields:
        return "Move it under [rules]."
    if key in Scenario.model_fields and key != "title":
        return "Move it to the top of the file, above the first [heading]."
    return suggest(key, table.model_fields)


def _place(steps: Sequence[str | int], tables: dict[str, Any]) -> list[str]:
    """Names each entry on the way down by its own words, which its author can search for."""
    place = []
    here: Any = tables
    for step in steps:
        here = here[step]
        if isinstance(step, int):
            name = here.get("text") or here.get("name")
            place.append(
                quoted(name) if isinstance(name, str) and name.strip() else f"entry {step + 1}"
            )
        elif step != "lines":
            place.append(step)
    return place


def _shown(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    return str(value).lower()
