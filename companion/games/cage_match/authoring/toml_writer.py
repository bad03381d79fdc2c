"""A scenario as a TOML file, laid out as the shipped ones are so that it can be edited by hand."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import tomlkit

from companion.errors import CompanionError
from companion.games.cage_match.scenarios.model import Scenario
from companion.games.cage_match.scenarios.text_file import MAX_BYTES

_TABLES = ("rules", "names", "cast", "sheet")
_WIDTH = 100


def as_toml(scenario: Scenario, comments: Sequence[str] = ()) -> str:
    tables = scenario.model_dump(mode="json", exclude_defaults=True)
    blocks = [_keys({key: value for key, value in tables.items() if key not in _TABLES})]
    for name in _TABLES:
        held = tables.get(name, [])
        if isinstance(held, dict):
            blocks.append(f"[{name}]\n{_keys(held)}")
        else:
            blocks += [f"[[{name}]]\n{_keys(entry)}" for entry in held]
    if comments:
        blocks.append("\n".join("# " + re.sub(r"[\0-\x1f\x7f]", " ", line) for line in comments))
    text = "\n\n".join(blocks) + "\n"
    if len(text.encode()) > MAX_BYTES:
        raise CompanionError("The scenario would be over 1 MB, too big to load. Shorten it.")
    return text


def _keys(table: dict[str, Any]) -> str:
    return "\n".join(_pairs(table, ""))


def _pairs(table: dict[str, Any], indent: str) -> Iterator[str]:
    for key, value in table.items():
        yield f"{key} = {_value(value, indent)}"


def _value(value: Any, indent: str) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(_pairs(value, indent))} }}"
    if not isinstance(value, list):
        # tomlkit writes an escape as TOML 1.1's \e, which Python's own reader does not know.
        written: str = tomlkit.item(value).as_string()
        return re.sub(r"\\(.)", lambda pair: "\\u001b" if pair[1] == "e" else pair[0], written)
    items = [_value(item, indent + "  ") for item in value]
    if not isinstance(value[0], dict) and len(short := ", ".join(items)) < _WIDTH - 20:
        return f"[{short}]"
    return "[\n" + "".join(f"{indent}  {item},\n" for item in items) + f"{indent}]"
