"""The book's tables: results, standings, links, and the dice that make a quest."""

from collections.abc import Callable
from typing import Literal, get_args

Trait = Literal["Warfare", "Wisdom", "Craft", "Travel", "Speech"]
TRAITS: tuple[Trait, ...] = get_args(Trait)
BEST_TRAIT = 3

Result = Literal["Tragedy", "Failure", "Mortal success", "Heroic success", "Legendary success"]
RESULTS: tuple[Result, ...] = get_args(Result)
THREAT: dict[Result, int] = dict(zip(RESULTS, (3, 1, -1, -2, -3), strict=True))


def result_of(total: int) -> Result:
    """Totals off either end of the table fall in its first or last row (G-19)."""
    return RESULTS[sum(total >= lowest for lowest in (2, 4, 8, 12))]


def is_success(result: Result) -> bool:
    return THREAT[result] < 0


Link = Literal["Enemy", "Creditor", "Neutral", "Owing", "Ally"]
"""How the first of two gods stands to the second: "Owing" owes it, "Creditor" is owed by it."""
LINKS: tuple[Link, ...] = get_args(Link)


def mirrored(link: Link) -> Link:
    """The same fact, seen from the other god's end (G-3)."""
    return "Owing" if link == "Creditor" else "Creditor" if link == "Owing" else link


Standing = Literal["Patron", "Pleased", "Watching", "Apathetic", "Offended", "Enemy"]
STANDINGS: tuple[Standing, ...] = get_args(Standing)


def _ladder(*steps: Standing) -> dict[Standing, Standing]:
    return dict(zip(STANDINGS, steps, strict=True))


ACT_FOR = _ladder("Patron", "Patron", "Pleased", "Watching", "Watching", "Enemy")
ACT_AGAINST = _ladder("Pleased", "Watching", "Offended", "Watching", "Enemy", "Enemy")
QUEST_ENDS = _ladder("Patron", "Pleased", "Apathetic", "Apathetic", "Offended", "Enemy")
TIME_PASSES = _ladder("Patron", "Apathetic", "Apathetic", "Apathetic", "Apathetic", "Enemy")

DIE, TWO_DICE = range(1, 7), range(2, 13)

Purpose = Literal["Destroy", "Defeat", "Find", "Steal"]
Target = Literal["person", "item", "monster"]
PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
TARGETS: tuple[Target, ...] = get_args(Target)
A_TARGET: dict[Target, str] = {"person": "a person", "item": "an item", "monster": "a monster"}

_PURPOSE_BY_DIE: tuple[Purpose, ...] = ("Destroy", "Defeat", "Defeat", "Find", "Steal", "Steal")
# The lowest second die that means an item, and the lowest that means a monster (G-10).
_TARGET_FROM: dict[Purpose, tuple[int, int]] = {
    "Destroy": (2, 4),
    "Defeat": (4, 5),
    "Find": (3, 6),
    "Steal": (2, 6),
}


def purpose_of(die: int) -> Purpose:
    return _PURPOSE_BY_DIE[die - 1]


def target_of(purpose: Purpose, die: int) -> Target:
    return TARGETS[sum(die >= lowest for lowest in _TARGET_FROM[purpose])]


Reason = Literal["favourite", "offence", "evil", "prophecy", "worth", "needed", "chosen"]
REASONS: dict[Reason, str] = {
    "favourite": "{god} holds it dear",
    "offence": "it is an affront to {god}",
    "evil": "it is wicked, or has run wild",
    "prophecy": "so it was foretold",
    "worth": "the heroes must show their worth",
    "needed": "a later quest will need it",
    "chosen": "the heroes were chosen, and nobody says why",
}


def reason_of(total: int) -> Reason:
    return list(REASONS)[sum(total >= lowest for lowest in (4, 6, 7, 8, 9, 11))]


Terrain = Literal["river", "mountains", "sea", "desert", "swamp", "forest"]
Hazard = Literal["army", "creature", "obstacle", Terrain, "territory", "magic"]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
TERRAIN_DIE = 4
A_TERRAIN = "Hard country to cross"
HAZARD_BY_DIE: dict[int, Hazard] = {
    1: "army",
    2: "creature",
    3: "obstacle",
    5: "territory",
    6: "magic",
}
HAZARDS: dict[Hazard, str] = {
    "army": "An army or a battle",
    "creature": "Someone to appease or beat",
    "obstacle": "A problem for a builder",
    "river": "A river to cross",
    "mountains": "Mountains to cross",
    "sea": "A sea to cross",
    "desert": "A desert to cross",
    "swamp": "A swamp to cross",
    "forest": "A forest to cross",
    "territory": "Enemy country",
    "magic": "An enchantment",
}
PICTURES: tuple[Hazard | Target, ...] = (*HAZARDS, *TARGETS)
OBJECT_TOKENS = 3


def faces_for(result: object, read: Callable[[int], object], faces: range = DIE) -> list[int]:
    """What the dice must show for one row of a table."""
    return [face for face in faces if read(face) == result]


def opening_tokens(challenges: int) -> list[int]:
    """Counted from the end of the road, however short it is (G-15)."""
    return [max(1, 4 - from_end) for from_end in range(challenges, 0, -1)]
