"""The deck. A card is its rank and its suit's initial, as in "10H"; a god is a face card."""

from functools import cache

SUITS = {"D": "Diamonds", "C": "Clubs", "H": "Hearts", "S": "Spades"}
COURT = {"K": "King", "Q": "Queen", "J": "Jack"}
RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
JOKER = "Joker"

Card = str
Face = str

FACES: tuple[Face, ...] = tuple(rank + suit for suit in SUITS for rank in COURT)
JOKERS: tuple[Card, ...] = (f"{JOKER}1", f"{JOKER}2")
DECK: tuple[Card, ...] = (*(rank + suit for suit in SUITS for rank in RANKS), *JOKERS)  # G-21


def rank_of(card: Card) -> str:
    return card[:-1]


def suit_of(card: Card) -> str:
    return card[-1]


@cache
def pips(card: Card) -> int | None:
    """What a number card counts; None for an ace, a joker or a god."""
    return int(rank_of(card)) if rank_of(card).isdigit() else None


def card_name(card: Card) -> str:
    if card in JOKERS:
        return JOKER
    rank = rank_of(card)
    return f"{({'A': 'Ace'} | COURT).get(rank, rank)} of {SUITS[suit_of(card)]}"
