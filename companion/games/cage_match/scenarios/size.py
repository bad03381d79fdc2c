"""Whether a game can hold a scenario. One that is too big still opens, to be cut down."""

from collections.abc import Iterator

from companion.errors import Refusal
from companion.games.cage_match.scenarios.model import Scenario

LONGEST_TITLE = 2_000
LONGEST_TEXT = 30_000
# A little under what a campaign keeps of one game's set-up, counted as it counts them.
_MOST_BYTES, _MOST_OBJECTS, _MOST_VALUES = 2_000_000, 9_900, 99_000


def require_playable(scenario: Scenario) -> None:
    """Its refusals quote nothing from the sheet, and leave naming the scenario to the caller."""
    if len(scenario.title) > LONGEST_TITLE:
        raise Refusal(f"its title is over {LONGEST_TITLE:,} characters long. Shorten it.")
    for key, value in scenario.model_dump(exclude_defaults=True).items():
        if any(len(text) > LONGEST_TEXT for text in _texts(value)):
            raise Refusal(f"a text under {key} is over {LONGEST_TEXT:,} characters. Shorten it.")
    kept = scenario.model_dump_json().encode()
    if (
        len(kept) > _MOST_BYTES
        or kept.count(b"{") > _MOST_OBJECTS
        or kept.count(b",") > _MOST_VALUES
    ):
        raise Refusal("it is too big to play. A game has room for about 8,000 short lines.")


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)
