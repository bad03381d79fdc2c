"""A challenge's page in the book, and its picture."""

from companion.games.gods.state import Saga

PHOTO = "photo:"  # begins the name of a picture that holds its own JPEG, in base64


def challenge_page(quest_page: str, number: int) -> str:
    return f"{quest_page}/{number}"


def picture_of(saga: Saga, page: str, drawn: str) -> str:
    """The Oracle's own picture for the challenge with that page, or else the one that is drawn."""
    own = saga.portraits.get(page)
    return PHOTO + own.picture if own else drawn
