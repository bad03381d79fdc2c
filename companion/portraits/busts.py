"""From a game's characters to the faces that one viewer may see."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from companion.portraits.kit import Portrait, Wardrobe
from companion.portraits.seeding import seeded


class Subject(NamedTuple):
    """A character who has a face, as their game describes them."""

    key: str  # what a chosen face is stored under; it outlasts a change of name
    name: str
    wardrobe: Wardrobe
    seat: int | None = None  # its player; with none, only the console changes the face
    colour: int | None = None
    pinned: Mapping[str, str] | None = None
    seed: str = ""  # if not the name
    dead: bool = False
    hidden: bool = False  # from all but its player


class Bust(BaseModel):
    """A character's face, with all that it takes to draw it."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    key: str
    name: str
    portrait: Portrait
    wardrobe: Wardrobe = "modern"
    seat: int | None = None
    colour: int | None = None
    dead: bool = False
    chosen: bool = False  # by a player, rather than seeded


def busts_of(
    subjects: Iterable[Subject], chosen: Mapping[str, Portrait], viewer: int | None = None
) -> dict[str, Bust]:
    """The viewer's faces, by key. None depends on a hidden face, or on another's choice."""
    busts = {}
    earlier: dict[Wardrobe, list[Portrait]] = {}
    for one in subjects:
        if one.hidden and (viewer is None or viewer != one.seat):
            continue
        others = [] if one.hidden else earlier.setdefault(one.wardrobe, [])
        others.append(seeded(one.seed or one.name, one.wardrobe, one.pinned, others))
        busts[one.key] = Bust(
            key=one.key,
            name=one.name,
            portrait=chosen.get(one.key, others[-1]),
            wardrobe=one.wardrobe,
            seat=one.seat,
            colour=one.colour,
            dead=one.dead,
            chosen=one.key in chosen,
        )
    return busts
