"""What is fixed for a whole match: its scenario, its house rules and its content filter."""

from collections.abc import Callable
from functools import cache, cached_property, partial
from typing import Annotated

from pydantic import Field

from companion.games.cage_match.scenarios.library import with_pictures
from companion.games.cage_match.scenarios.model import CastMember, Nickname, Scenario, Tag
from companion.games.cage_match.scenarios.score_sheet import ScoreSheet
from companion.rules.model import Frozen

MOST_STARTING_BEADS = 200

CONTENT: dict[Tag, str] = {
    "abuse": "Abuse",
    "self-harm": "Self-harm",
    "cruelty": "Cruelty",
    "sex": "Sex",
    "stereotype": "Stereotypes",
}


class HouseRules(Frozen):
    starting_beads: Annotated[int, Field(ge=1, le=MOST_STARTING_BEADS)] = 50  # C2
    passers_may_return: bool = False  # C23
    black_cancels_ending: bool = True  # C54


class Setup(Frozen):
    scenario: Scenario
    house: HouseRules = HouseRules()
    hidden: tuple[Tag, ...] = ("abuse", "self-harm")
    readers: tuple[str, ...] = ()  # who knows the sheet from the editor or another title, by name

    @cached_property
    def pictured(self) -> Scenario:
        """Where the backdrop, the wardrobe and the faces are read from."""
        return with_pictures(self.scenario)

    @cached_property
    def cast(self) -> dict[str, CastMember]:
        return {member.short: member for member in self.pictured.cast}

    @cached_property
    def nicknames(self) -> dict[str, Nickname]:
        hidden = set(self.hidden)
        return {n.name: n for n in self.scenario.nicknames if not hidden.intersection(n.tags)}

    @cached_property
    def score_sheet(self) -> Callable[[frozenset[str], bool], ScoreSheet]:
        """The sheet for the cast in play, blind or not."""
        return cache(partial(ScoreSheet, self.scenario, frozenset(self.hidden)))
