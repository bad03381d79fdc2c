"""A campaign as it stands on paper: twelve gods, twenty links, three grown heroes, six quests."""

from itertools import combinations

from companion.games.gods.cards import FACES
from companion.games.gods.paper.sheets import HeroSheet, QuestSheet, Sheets
from companion.games.gods.tables import TRAITS

PLAYERS = ("Rachel", "Adam", "Tim", "Gage")
_GODS = """Aurex, Sun; Melisse, Harvest; Tavi, Roads; Brontor, Storms; Ilvane, Forests;
    Robernius the Far-Seeing, The Sky; Korrin, War; Sefa, Love; Pell, Wine; Ondros, Sea;
    Nyssa, Night; Morvane, The Dead"""
GODS = dict(zip(FACES, map(str.strip, _GODS.split(";")), strict=True))
_PAIRS = list(combinations(FACES, 2))[::3][:20]
LINKS = {pair: ("Ally", "Enemy", "Owing", "Creditor")[n % 4] for n, pair in enumerate(_PAIRS)}
HEROES = {
    2: ("Thalia", (1, 3, 1, 3, 2), ("a singing voice", "a sheaf, from Melisse")),
    3: ("Doran", (3, 1, 3, 2, 1), ("the unbreaking spear", "a ram's horn, from Brontor")),
    4: ("Ione", (0, 3, 3, 1, 3), ("a cloak of leaves", "a dark lamp, from Nyssa")),
}
STANDINGS = {
    2: {"JD": "Patron", "QD": "Pleased", "KS": "Offended", "KH": "Enemy"},
    3: {"KH": "Patron", "KC": "Pleased", "QH": "Offended"},
    4: {"QC": "Patron", "QS": "Pleased", "KC": "Enemy"},
}
QUESTS = (
    ("The Red Harvest", "3 March 2025", "Defeat the Bronze Boar"),
    ("The Ninth Wave", "17 March 2025", "Find the Veiled Sibyl"),
    ("The Stolen Dawn", "April 2025", "Steal the Sun-lamp"),
    ("Salt and Ashes", "2025-05-12", "Destroy the Salt Idol"),
    ("The Long Ferry", "Midsummer", "Find the ferryman"),
    ("The Last Vintage", "1 September 2025", "Capture the Vine Serpent"),
)
ABANDONED = 3


def sheets():
    filled = Sheets(gods=GODS)
    for (god, other), link in LINKS.items():
        filled.between(god, other).link = link
    for seat, (name, traits, gifts) in HEROES.items():
        filled.heroes[seat] = HeroSheet(
            name=name,
            traits=dict(zip(TRAITS, traits, strict=True)),
            gifts=list(gifts),
            standings=STANDINGS[seat],
        )
    filled.quests = [QuestSheet(title=title, date=date, goal=goal) for title, date, goal in QUESTS]
    filled.quests[ABANDONED].outcome = "Abandoned"
    return filled


def check_brought_in(saga):
    assert {card: f"{god.name}, {god.domain}" for card, god in saga.gods.items()} == GODS
    assert {pair: saga.link(*pair) for pair in LINKS} == LINKS and len(saga.links) == 20
    for seat, (name, traits, gifts) in HEROES.items():
        hero, (own, other) = saga.heroes[seat], saga.heroes[seat].gifts
        assert (hero.name, tuple(hero.traits.values())) == (name, traits)
        assert hero.standings == STANDINGS[seat] and hero.standing(own.giver) == "Patron"
        assert (own.name, f"{other.name}, from {saga.god_name(other.giver)}") == gifts
    assert tuple((tale.title, tale.date, tale.goal) for tale in saga.tales) == QUESTS
    assert [n for n, tale in enumerate(saga.tales) if tale.outcome != "Won"] == [ABANDONED]
