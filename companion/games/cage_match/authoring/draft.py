"""A scenario while it is being written: perhaps not yet valid, and with every change undoable.

It is held as the file's own tables, except that a line names a cast member by a number, so that
renaming one never loses their lines.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from companion.errors import Refusal
from companion.games.cage_match.authoring.paste.parser import Pasted
from companion.games.cage_match.scenarios.model import Node, Scenario
from companion.games.cage_match.scenarios.size import require_playable
from companion.games.cage_match.scenarios.toml_file import MAX_LEVELS
from companion.games.cage_match.scenarios.validation import checked_scenario
from companion.rules.offers import tidy

Spot = tuple[Any, ...]
"""Keys and indexes from the top, such as ("sheet", 0, "lines", 2)."""
Entry = dict[str, Any]

_UNDOS = 500
_NOTHING: tuple[object, ...] = ("", None, [], {})


class Draft:
    def __init__(self, tables: Entry) -> None:
        self.tables = tables
        self._undo: list[tuple[str, Spot]] = []
        self._redo: list[tuple[str, Spot]] = []
        self._typing_at: Spot | None = None

    @classmethod
    def blank(cls) -> "Draft":
        return cls({"setup": [""], "sheet": []})

    @classmethod
    def of(cls, scenario: Scenario) -> "Draft":
        draft = cls(scenario.model_dump(mode="json", exclude_defaults=True))
        for number, member in enumerate(draft.entries("cast"), 1):
            member["number"] = number
        _rename(draft.entries("sheet"), {short: n for n, short in draft.cast().items()})
        return draft

    def scenario(self) -> Scenario:
        """Raises what loading it from a file would. Entries left wholly blank are passed over."""
        scenario = checked_scenario(self.written())
        require_playable(scenario)
        return scenario

    def written(self) -> Entry:
        tables: Entry = json.loads(self.snapshot())
        _rename(tables["sheet"], {n: short or "(unnamed)" for n, short in self.cast().items()})
        for member in tables.get("cast", []):
            member["short"] = self.cast()[member.pop("number")]
        return {"title": "", "sheet": [], **_without_blanks(tables)}

    def snapshot(self) -> str:
        return json.dumps(self.tables)

    def cast(self) -> dict[int, str]:
        """Short names by number. Until one is given, the name serves."""
        return {
            member["number"]: tidy(member.get("short", "")) or tidy(member.get("name", ""))
            for member in self.entries("cast")
        }

    def get(self, spot: Spot, default: Any = None) -> Any:
        here: Any = self.tables
        try:
            for step in spot:
                here = here[step]
        except LookupError:
            return default
        return here

    def entries(self, *spot: Any) -> list[Any]:
        found: list[Any] = self.get(spot, [])
        return found

    def lines(self, spot: Spot = ("sheet",)) -> Iterator[tuple[Spot, Entry]]:
        """The whole sheet, in reading order."""
        for index, line in enumerate(self.entries(*spot)):
            yield (*spot, index), line
            yield from self.lines((*spot, index, "lines"))

    def inherited(self, spot: Spot, key: str) -> Any:
        """What passes down to a line from those above it."""
        above = (self.get((*spot[:end], key)) for end in range(len(spot) - 2, 0, -2))
        return next(filter(None, above), None)

    def put(self, spot: Spot, value: object, *, typed: bool = False) -> None:
        """A run of typing in one place is undone as one."""
        with self._change(spot, typed=typed):
            holder = self._made(spot[:-1], {})
            if isinstance(holder, dict) and (value in _NOTHING or value is False):
                holder.pop(spot[-1], None)
            else:
                holder[spot[-1]] = value

    def insert(self, spot: Spot, entry: Any) -> Spot:
        with self._change(spot):
            if spot[0] == "cast":
                entry = {**entry, "number": max(self.cast(), default=0) + 1}
            self._made(spot[:-1], []).insert(spot[-1], entry)
        return spot

    def append(self, spot: Spot, entry: Any) -> Spot:
        return self.insert((*spot, len(self.entries(*spot))), entry)

    def remove(self, spot: Spot) -> None:
        """A cast member takes their own lines with them."""
        with self._change(spot):
            entry = self.get(spot[:-1]).pop(spot[-1])
            if spot[0] == "cast":
                self.tables["sheet"] = _without_member(self.tables["sheet"], entry["number"])

    def shift(self, spot: Spot, by: int) -> Spot:
        entries, to = self.entries(*spot[:-1]), spot[-1] + by
        if not 0 <= to < len(entries):
            raise Refusal(f"It is the {'first' if by < 0 else 'last'} at its level already.")
        with self._change(spot):
            entries.insert(to, entries.pop(spot[-1]))
        return (*spot[:-1], to)

    def indent(self, spot: Spot) -> Spot:
        if spot[-1] == 0:
            raise Refusal("There is no line above it at its level to put it under.")
        under = (*spot[:-1], spot[-1] - 1, "lines")
        return self._move(spot, (*under, len(self.entries(*under))))

    def outdent(self, spot: Spot) -> Spot:
        if len(spot) == 2:
            raise Refusal("It is at the top level already.")
        return self._move(spot, (*spot[:-3], spot[-3] + 1))

    def paste(self, pasted: Pasted, *, replace: bool = False) -> Spot:
        """Adds a pasted sheet, and any cast member whom it names. Gives its first part."""
        spot = ("sheet", 0 if replace else len(self.entries("sheet")))
        with self._change(spot):
            numbers = {}
            for name in pasted.cast:
                known = (
                    member["number"]
                    for member in self.entries("cast")
                    if name.casefold() in (member.get(k, "").casefold() for k in ("name", "short"))
                )
                numbers[name] = next(known, max(self.cast(), default=0) + 1)
                if numbers[name] not in self.cast():
                    self._made(("cast",), []).append({"name": name, "number": numbers[name]})
            lines = [_entry(node) for node in pasted.sheet]
            _rename(lines, numbers)
            self.tables["sheet"][spot[1] :] = lines
            if pasted.title and not self.get(("title",)):
                self.tables["title"] = pasted.title
        return spot

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> Spot:
        """Gives the place of the change, so that the editor can show it."""
        return self._step(self._undo, self._redo, "undo")

    def redo(self) -> Spot:
        return self._step(self._redo, self._undo, "redo")

    def _step(self, back: list[tuple[str, Spot]], on: list[tuple[str, Spot]], verb: str) -> Spot:
        if not back:
            raise Refusal(f"There is nothing to {verb}.")
        snapshot, spot = back.pop()
        on.append((self.snapshot(), spot))
        self.tables, self._typing_at = json.loads(snapshot), None
        return spot

    def _move(self, spot: Spot, to: Spot) -> Spot:
        with self._change(spot):
            line = self.get(spot[:-1]).pop(spot[-1])
            self._made(to[:-1], []).insert(to[-1], line)
        return to

    def _made(self, spot: Spot, empty: Any) -> Any:
        if spot and self.get(spot) is None:
            self._made(spot[:-1], {})[spot[-1]] = empty
        return self.get(spot)

    @contextmanager
    def _change(self, spot: Spot, *, typed: bool = False) -> Iterator[None]:
        before = self.snapshot()
        yield
        if not typed and any(len(at) > 2 * MAX_LEVELS for at, _ in self.lines()):
            self.tables = json.loads(before)
            raise Refusal(f"A sheet is {MAX_LEVELS} levels deep at most.")
        if self.snapshot() != before:
            if not (typed and spot == self._typing_at):
                self._undo = [*self._undo[1 - _UNDOS :], (before, spot)]
            self._redo, self._typing_at = [], spot if typed else None


def _entry(node: Node) -> Entry:
    return node.model_dump(mode="json", exclude_defaults=True)


def _rename(lines: list[Entry], names: dict[Any, Any]) -> None:
    for line in lines:
        if "who" in line:
            line["who"] = names[line["who"]]
        if "of" in line:
            line["of"] = [names[name] for name in line["of"]]
        _rename(line.get("lines", []), names)


def _without_member(lines: list[Entry], number: int) -> list[Entry]:
    kept = []
    for line in lines:
        if line.get("who") == number or line.get("of") == [number]:
            continue
        if "of" in line:
            line["of"] = [other for other in line["of"] if other != number]
        if line.get("lines"):
            line["lines"] = _without_member(line["lines"], number)
            if not line["lines"] and "points" not in line:
                continue
        kept.append(line)
    return kept


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        pairs = ((key, _without_blanks(held)) for key, held in value.items())
        return {key: held for key, held in pairs if held not in _NOTHING}
    if isinstance(value, list):
        return [held for held in map(_without_blanks, value) if held not in _NOTHING]
    return tidy(value, lines=True) if isinstance(value, str) else value
