"""Builds a scenario from a file's tables, and checks that its parts fit together."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import ValidationError

from companion.errors import CompanionError
from companion.games.cage_match.scenarios.error_messages import Fault, first_fault, quoted, suggest
from companion.games.cage_match.scenarios.model import FORMAT, Node, Scenario

_COUNTED = ("stock-held", "stock-lost")
_ABOUT_OTHERS = ("no-majority", "no-joint-majority")
_MAJORITIES = ("stock-majority", *_ABOUT_OTHERS)
_ADD_COMPANY = 'Add company = "…" under [rules].', "Name a company under Special rules."


def checked_scenario(tables: dict[str, Any]) -> Scenario:
    _check_format(tables.get("format", FORMAT))
    try:
        scenario = Scenario.model_validate(tables)
    except ValidationError as invalid:
        raise first_fault(invalid, tables) from None
    _check_unique("cast", "short name", (member.short for member in scenario.cast))
    _check_unique("nicknames", "name", (nickname.name for nickname in scenario.nicknames))
    _check_stock(scenario)
    _check_sheet(scenario)
    return scenario


def _check_format(written: object) -> None:
    """Comes first, since a newer format's keys would all look like misspellings."""
    if isinstance(written, int) and written > FORMAT:
        raise CompanionError(
            f"its format is newer than this version reads ({FORMAT}). Update Table Companion."
        )
    if written != FORMAT:
        raise CompanionError(f"format must be the number {FORMAT}. Correct it, or leave it out.")


def _check_unique(place: str, what: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name.casefold() in seen:
            raise Fault(f"two entries have the {what} {quoted(name)}. Change one.", place=[place])
        seen.add(name.casefold())


def _check_stock(scenario: Scenario) -> None:
    total = sum(member.stock for member in scenario.cast)
    if total > 100:
        raise Fault(f"the stock adds up to {total}%. Bring it down to 100 or less.", place=["cast"])
    if total and not scenario.rules.company:
        raise Fault.fixed_by("stock needs a stock ledger.", _ADD_COMPANY, ["cast"])


def _check_sheet(scenario: Scenario) -> None:
    nodes = list(_walk(scenario.sheet))
    if not nodes:
        raise CompanionError("the sheet is empty. Add a [[sheet]] part with some lines.")
    if all(node.points is None for node, _ in nodes):
        fix = "Give its lines points, as in points = 3.", "Give its lines points."
        raise Fault.fixed_by("nothing on the sheet scores.", fix)
    for node, above in nodes:
        if fault := _who_fault(node, above, scenario) or _scoring_fault(node, above, scenario):
            fault.place = ["sheet", *(quoted(step.text) for step in (*above, node))]
            raise fault


def _walk(
    nodes: tuple[Node, ...], above: tuple[Node, ...] = ()
) -> Iterator[tuple[Node, tuple[Node, ...]]]:
    for node in nodes:
        yield node, above
        yield from _walk(node.lines, (*above, node))


def _who_fault(node: Node, above: tuple[Node, ...], scenario: Scenario) -> Fault | None:
    shorts = [member.short for member in scenario.cast]
    for key, name in [("who", node.who), *(("of", name) for name in node.of)]:
        if name is not None and name not in shorts:
            fix = suggest(name, shorts) if shorts else "Add a [[cast]] entry for them."
            return Fault(f"{key} names {quoted(name)}, which is no cast member's short name. {fix}")
    for parent in above:
        if node.who and parent.who and node.who != parent.who:
            return Fault(
                f"it is for {quoted(node.who)} but lies under a line for {quoted(parent.who)}, "
                "so nobody could claim it. Move it out."
            )
    return None


def _scoring_fault(node: Node, above: tuple[Node, ...], scenario: Scenario) -> Fault | None:
    mode = next((step.mode for step in (node, *reversed(above)) if step.mode), "once")
    auto = f'auto = "{node.auto}"'
    if node.points is None and not node.lines:
        return Fault("it has neither points nor lines. Add one or the other.")
    if node.auto in (*_COUNTED, *_MAJORITIES) and not scenario.rules.company:
        return Fault.fixed_by(f"{auto} needs a stock ledger.", _ADD_COMPANY)
    if node.auto in _COUNTED and mode != "each":
        fix = 'Add mode = "each".', "Choose Every time."
        return Fault.fixed_by(f"{auto} counts points of stock.", fix)
    if node.auto in _ABOUT_OTHERS and not node.of:
        fix = 'Add of = ["…"].', "Choose Whose stock."
        return Fault.fixed_by(f"{auto} must say whose stock it means.", fix)
    if node.of and node.auto not in _MAJORITIES:
        autos = ", ".join(_MAJORITIES)
        return Fault(f"of has no effect here. Remove it, or set auto to one of {autos}.")
    if len(set(node.of)) < len(node.of):
        return Fault("of names somebody twice. Name each once.")
    return None
