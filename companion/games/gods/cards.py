"""The deck. A card is its rank and its suit's initial, as in "10H"; a god is a face card."""

from functools import cache

SUITS = {"D": "Diamonds", "C": "Clubs", "H": "Hearts", "S": "Spades"}
COURT = {"K": "King", "Q": "Queen", "J": "Jack"}
RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
JOKER = "Joker"
ANY_SUIT = "?"  # of a real card that is no god, whose suit nobody is asked for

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
    rank, suit = rank_of(card), suit_of(card)
    name = ({"A": "Ace"} | COURT).get(rank, rank)
    return name if suit == ANY_SUIT else f"{name} of {SUITS[suit]}"


_NAMELESS = frozenset(map(card_name, FACES))


def in_a_sentence(name: str, *, first: bool = False) -> str:
    """A god who goes by a card's name takes an article: "the Queen of Spades"."""
    return f"{'The' if first else 'the'} {name}" if name in _NAMELESS else name


def a_card(card: Card) -> str:
    """The name with its article: "the 8 of Clubs", "an 8", "a Joker"."""
    if card in DECK and card not in JOKERS:
        return f"the {card_name(card)}"
    return f"{'an' if rank_of(card) in ('A', '8') else 'a'} {card_name(card)}"
