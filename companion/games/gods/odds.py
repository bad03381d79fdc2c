"""The chances of each result, by die or by Gift, from the cards that are really left."""

from collections import Counter
from functools import lru_cache

from companion.games.gods.cards import FACES, pips
from companion.games.gods.judgement import side_of
from companion.games.gods.state import Gift, Saga
from companion.games.gods.tables import RESULTS, TRAITS, Trait, is_success, result_of
from companion.rules.model import Frozen
from companion.rules.seats import Seat


class Odds(Frozen):
    """Counts of equally likely faces or cards."""

    results: tuple[int, ...]  # in the order of RESULTS
    ruling: int = 0  # gods whose worth the Oracle has yet to judge

    @property
    def whole(self) -> int:
        return sum(self.results) + self.ruling

    @property
    def successes(self) -> int:
        return sum(n for result, n in zip(RESULTS, self.results, strict=True) if is_success(result))

    def percent(self, count: int) -> str:
        return f"{count / self.whole:.0%}"

    @property
    def in_words(self) -> str:
        gods = f", {self.percent(self.ruling)} up to a god" if self.ruling else ""
        return f"{self.percent(self.successes)} success{gods}"


def odds_by_gift(saga: Saga, seat: Seat) -> tuple[dict[Trait, Odds], ...]:
    """The die's, then each Gift's. Gifts from one giver share theirs."""
    gifts = saga.heroes[seat].gifts
    one_each = {gift.giver: gift for gift in gifts}
    known = {giver: odds(saga, seat, gift) for giver, gift in one_each.items()}
    return (odds(saga, seat, None), *(known[gift.giver] for gift in gifts))


def odds(saga: Saga, seat: Seat, gift: Gift | None) -> dict[Trait, Odds]:
    hero, ruling = saga.heroes[seat], 0
    values: list[int | None] = []  # None is an outright Tragedy
    if gift is None:
        values = [None if saga.setup.house.natural_one_tragedy else 1, 2, 3, 4, 5, 6]
    else:
        for card in saga.cards_left(seat):
            side = side_of(saga, hero, card, gift.giver)[0] if card in FACES else None
            if side == "other":
                ruling += 1
            else:  # an allied god counts ten whatever the ruling
                values.append(10 if side == "allied" else pips(card))
    counted = frozenset(Counter(values).items())
    return {trait: _with_bonus(counted, ruling, hero.traits[trait]) for trait in TRAITS}


@lru_cache(maxsize=512)
def _with_bonus(values: frozenset[tuple[int | None, int]], ruling: int, bonus: int) -> Odds:
    counts = dict.fromkeys(RESULTS, 0)
    for value, count in values:
        counts["Tragedy" if value is None else result_of(value + bonus)] += count
    return Odds(results=tuple(counts.values()), ruling=ruling)
