"""The explorers, as characters who have faces. A sheet that is still folded has none."""

from collections.abc import Iterator

from companion.games.thoth.state import Expedition, Explorer
from companion.portraits.busts import Bust, Subject, busts_of


def explorer_key(number: int) -> str:
    return f"explorer:{number}"


def faces(trip: Expedition) -> dict[str, Bust]:
    return busts_of(subjects(trip), trip.portraits)


def explorer_face(trip: Expedition, explorer: Explorer) -> Bust:
    """An explorer's face, even if the explorer is now only in the journal."""
    key = explorer_key(explorer.number)
    return faces(trip).get(key) or busts_of([_subject(trip, explorer)], trip.portraits)[key]


def subjects(trip: Expedition) -> Iterator[Subject]:
    return (_subject(trip, explorer) for explorer in trip.explorers)


def _subject(trip: Expedition, explorer: Explorer) -> Subject:
    owner = explorer.owner
    return Subject(
        key=explorer_key(explorer.number),
        name=explorer.label,
        wardrobe="byzantine",
        seat=owner,
        colour=trip.place(owner).colour if owner else None,
        # A name comes only after the sheet is unfolded, and must not change the face.
        seed=f"{explorer.number}/{trip.shuffle}",
        dead=explorer.fate == "dead",
    )
