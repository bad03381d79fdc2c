"""The chances of each result, by die or by Gift, from the cards that are really left."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from companion.games.gods.cards import FACES, Face, pips
from companion.games.gods.rules.face_cards import side_of
from companion.games.gods.state import Saga
from companion.games.gods.tables import RESULTS, TRAITS, Trait, is_success, result_of
from companion.rules.model import Frozen
from companion.rules.seats import Seat

Worth = int | None  # what a face or a card counts; None is an outright Tragedy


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
    """The die's, then each Gift's. Gifts differ only in how the gods take to their giver."""
    hero, left = saga.heroes[seat], saga.cards_left(seat)
    gods = [card for card in left if card in FACES]
    numbers = Counter(pips(card) for card in left if card not in gods)

    def by_trait(values: Mapping[Worth, int], ruling: int = 0) -> dict[Trait, Odds]:
        counts = frozenset(values.items())
        return {trait: _with_bonus(counts, ruling, hero.traits[trait]) for trait in TRAITS}

    def by_card(giver: Face) -> dict[Trait, Odds]:
        sides = [side_of(saga, hero, god, giver)[0] for god in gods]
        # An allied god counts ten whatever the ruling.
        values = numbers.copy()
        values[10] += sides.count("allied")
        values[None] += sides.count("opposed")
        return by_trait(values, sides.count("other"))

    die: list[Worth] = [None if saga.setup.house.natural_one_tragedy else 1, 2, 3, 4, 5, 6]
    known = {giver: by_card(giver) for giver in {gift.giver for gift in hero.gifts}}
    return (by_trait(dict.fromkeys(die, 1)), *(known[gift.giver] for gift in hero.gifts))


@lru_cache(maxsize=512)
def _with_bonus(values: frozenset[tuple[Worth, int]], ruling: int, bonus: int) -> Odds:
    counts = dict.fromkeys(RESULTS, 0)
    for value, count in values:
        counts["Tragedy" if value is None else result_of(value + bonus)] += count
    return Odds(results=tuple(counts.values()), ruling=ruling)
