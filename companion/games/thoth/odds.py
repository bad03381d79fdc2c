"""The four tests: what three dice must show, and how likely that is."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Literal

from companion.rules.model import Frozen
from companion.rules.wording import signed

Test = Literal["Defend", "Stunt", "Cunning", "Rank"]
TESTS: dict[Test, str] = {
    "Defend": "Ward off a blow",
    "Stunt": "Be quick or tough",
    "Cunning": "Wits and charm",
    "Rank": "Manners, lore, will",
}

_WAYS = Counter(map(sum, product(range(1, 7), repeat=3)))


class Target(Frozen):
    number: int
    low: bool  # the dice must come to the number or less

    def met_by(self, total: int) -> bool:
        return total <= self.number if self.low else total >= self.number  # T-18

    @property
    def chance(self) -> Fraction:
        return Fraction(sum(n for total, n in _WAYS.items() if self.met_by(total)), _WAYS.total())

    @property
    def words(self) -> str:
        return f"{self.number} or {'less' if self.low else 'more'}"

    @property
    def odds(self) -> str:
        return _odds(self)

    def __str__(self) -> str:
        return f"{self.words} · {self.odds}"


@cache
def _odds(target: Target) -> str:
    percent = target.chance * 100
    # Rounded to 0% or 100%, a roll that can go either way would look settled.
    if 0 < percent < 1 or 99 < percent < 100:
        return f"{float(percent):.1f}%"
    return f"{int(percent + Fraction(1, 2))}%"


def target_for(test: Test, armour: int, status: int, *, swapped: bool = False) -> Target:
    if test in ("Defend", "Stunt"):
        return Target(number=armour, low=test == "Defend")
    return Target(number=status, low=(test == "Cunning") != swapped)  # T-17


def damage_words(bonus: int | None) -> str:
    if bonus is None:
        return "none"
    return "1D" + signed(bonus, zero="")
