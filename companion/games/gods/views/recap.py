"""Builds the recap that opens a game night: what is unsettled between gods and heroes."""

from itertools import combinations

from companion.games.gods.cards import FACES, in_a_sentence
from companion.games.gods.rules.tapestry import link_in_words, standing_in_words
from companion.games.gods.tables import Standing
from companion.games.gods.views.models import SagaView
from companion.rules.wording import listed

_GRUDGES: tuple[Standing, ...] = ("Enemy", "Offended")


def debts(view: SagaView) -> list[str]:
    cloth = view.history.cloths[view.era]
    return [
        link_in_words(view.gods[god].name, view.gods[other].name, link)
        for god, other in combinations(FACES, 2)
        if (link := cloth.link(god, other)) in ("Owing", "Creditor")
    ]


def enmities(view: SagaView) -> list[str]:
    """The grudges against heroes, and then the gods' own feuds."""
    cloth = view.history.cloths[view.era]
    grudges = [
        standing_in_words(view.gods[god].name, listed(heroes), standing)
        for standing in _GRUDGES
        for god in FACES
        if (heroes := [hero.name for hero in view.heroes if hero.standing(god) == standing])
    ]
    return grudges + [
        f"{in_a_sentence(view.gods[god].name, first=True)} "
        f"against {in_a_sentence(view.gods[other].name)}"
        for god, other in combinations(FACES, 2)
        if cloth.link(god, other) == "Enemy"
    ]
